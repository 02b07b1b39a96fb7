//! Games for a break. They never touch the sea, and nothing of them exists while the arcade is closed.

pub mod base;
pub mod bricks;
mod menu;
pub mod racer;
pub mod spinner;

use egui::{Ui, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::save::Shelf;
use crate::text::{Text, t};
pub use base::{Ask, Moment};
use base::{Board, Cabinet, Card, Commons, Cupboard};
use bricks::BrickBreaker;
use racer::SeamRacer;
use spinner::FruitSpinner;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Title {
    BrickBreaker,
    FruitSpinner,
    SeamRacer,
}

impl Title {
    pub const ALL: [Self; 3] = [Self::BrickBreaker, Self::FruitSpinner, Self::SeamRacer];

    /// As the records know it.
    fn id(self) -> &'static str {
        match self {
            Self::BrickBreaker => "brick-breaker",
            Self::FruitSpinner => "fruit-spinner",
            Self::SeamRacer => "seam-racer",
        }
    }

    pub fn name(self, text: &Text) -> String {
        match self {
            Self::BrickBreaker => t!(text, "bricks"),
            Self::FruitSpinner => t!(text, "spinner"),
            Self::SeamRacer => t!(text, "racer"),
        }
    }
}

/// A game that was left is kept, paused, until the arcade closes.
pub struct Arcade {
    /// `None` is the list of games.
    pub showing: Option<Title>,
    pub commons: Commons,
    pub bricks: Option<Cabinet<BrickBreaker>>,
    pub spinner: Option<Cabinet<FruitSpinner>>,
    pub racer: Option<SeamRacer>,
}

impl Arcade {
    pub fn open(shelf: Shelf, seed: u64) -> Self {
        Self {
            showing: None,
            commons: Commons::new(Cupboard::open(shelf), seed),
            bricks: None,
            spinner: None,
            racer: None,
        }
    }

    pub fn switch_to(&mut self, title: Option<Title>) {
        if self.showing != title {
            self.put_away();
            self.bricks.iter_mut().for_each(Cabinet::pause);
            self.spinner.iter_mut().for_each(Cabinet::pause);
            self.commons.forget_sprites();
            self.showing = title;
        }
    }

    /// Writes whatever has not been written.
    pub fn put_away(&mut self) {
        self.commons.cupboard.write_records();
        if let Some(racer) = &mut self.racer {
            racer.put_away(&mut self.commons.cupboard);
        }
    }

    /// Returns whether the file was read. Either way the player is told.
    pub fn import_track(&mut self, text: &Text, path: &std::path::Path) -> bool {
        let racer = self
            .racer
            .get_or_insert_with(|| SeamRacer::new(&mut self.commons.cupboard));
        racer.import(&mut self.commons, text, path)
    }

    pub fn window_title(&self, text: &Text) -> String {
        self.showing
            .map_or_else(|| t!(text, "arcade"), |it| it.name(text))
    }

    /// In points, where the screen has room for it.
    pub fn window_size(&self) -> Vec2 {
        match self.showing {
            None => vec2(menu::SIZE.width as f32, menu::SIZE.height as f32),
            Some(Title::BrickBreaker) => vec2(470.0, 800.0),
            Some(Title::FruitSpinner) => vec2(908.0, 766.0),
            Some(Title::SeamRacer) => vec2(racer::SIZE.width as f32, racer::SIZE.height as f32),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, text: &Text, moment: Moment) {
        let notice = self.commons.cupboard.notice(text);
        let mut board = Board::new(ui, text, &mut self.commons, moment);
        let b = &mut board;
        b.covered = notice.is_some();
        let mut wanted = self.showing;
        match self.showing {
            None => wanted = menu::show(b),
            Some(Title::SeamRacer) => self
                .racer
                .get_or_insert_with(|| SeamRacer::new(&mut b.commons.cupboard))
                .show(b),
            Some(Title::BrickBreaker) => self
                .bricks
                .get_or_insert_with(|| Cabinet::new(b.commons))
                .show(b),
            Some(Title::FruitSpinner) => self
                .spinner
                .get_or_insert_with(|| Cabinet::new(b.commons))
                .show(b),
        }
        if let Some(notice) = notice {
            (b.covered, b.enabled) = (false, true);
            let card = Card {
                lines: vec![(None, notice)],
                buttons: vec![t!(text, "close")],
                ..Card::default()
            };
            if card.show(b).is_some() || b.pressed(&[egui::Key::Escape]) {
                b.commons.cupboard.dismiss();
                b.keep_moving();
            }
        }
        if std::mem::take(&mut b.commons.leaving) {
            wanted = None;
        }
        if wanted != self.showing {
            b.keep_moving();
            self.switch_to(wanted);
        }
    }
}
