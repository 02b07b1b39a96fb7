//! Seam Racer. This file leads from one screen to the next.

mod basket;
mod cards;
mod choosing;
mod controls;
pub mod driving;
pub mod editor;
mod results;
pub mod rules;
mod view;
pub mod wording;

use std::path::Path;
use std::sync::Arc;

use egui::Align;
use kurbo::{Point, Vec2};

use super::Title;
use super::base::{Ask, Board, Card, Commons, Cupboard, Glyph, Look, block};
use crate::save::{self, words};
use crate::sound::Tune;
use crate::text::{Text, t};
use basket::Basket;
use choosing::{Choice, Choosing};
use driving::{Driving, Exit};
use editor::{Draft, Editor, Request};
use rules::check::check;
use rules::file;
use rules::track::{Course, Track};
pub use view::SIZE;
use view::cloth::Bolts;
use view::{PLUM, STITCH, THREAD, things};

enum Over {
    Tutorial(usize),
    Settings,
    /// Asking whether to delete the track with this id.
    Deleting(String),
}

/// A race lies over the editor, and the editor over the choice of a track.
pub struct SeamRacer {
    pub basket: Basket,
    pub driving: Option<Driving>,
    pub editor: Option<Editor>,
    choosing: Choosing,
    over: Option<Over>,
    bolts: Bolts,
    touched: bool,
}

fn export(course: &Course) -> Ask {
    Ask::ExportTrack(format!("{}\n", file::export(course)).into_bytes())
}

/// The game's picture in the list of games.
pub fn poster(b: &mut Board) {
    let (area, cloth) = (b.area, view::cloth::colour(rules::track::Fabric::Cotton));
    b.gradient(area, cloth.mix(THREAD, 0.45), cloth);
    let seam = |share: f64| {
        Point::new(
            area.center().x + (share * 5.0).sin() * 60.0 * share,
            160.0 - 170.0 * share,
        )
    };
    b.line(
        (-9..=30).map(|it| seam(f64::from(it) / 30.0)),
        34.0,
        THREAD.alpha(0.18),
    );
    b.line((0..=30).map(|it| seam(f64::from(it) / 30.0)), 4.0, THREAD);
    for stitch in 0..4 {
        let at = seam(-0.09 * f64::from(stitch) - 0.04);
        b.line([at, at + Vec2::new(0.0, 10.0)], 4.0, STITCH);
    }
    b.sprite(things::PROP.size(0.6), (34.0, 74.0));
    b.sprite(
        things::aid(rules::track::Aid::Thimble).size(0.6),
        (190.0, 120.0),
    );
    b.sprite(things::FOOT.size(0.62), seam(0.06));
    b.sprite(things::NEEDLE.size(0.7), seam(0.08));
}

impl SeamRacer {
    pub fn new(cupboard: &mut Cupboard) -> Self {
        Self {
            basket: Basket::open(cupboard),
            driving: None,
            editor: None,
            choosing: Choosing::default(),
            over: (!cupboard.was_taught(Title::SeamRacer)).then_some(Over::Tutorial(0)),
            bolts: Bolts::default(),
            touched: false,
        }
    }

    pub fn put_away(&mut self, cupboard: &mut Cupboard) {
        if let Some(driving) = &mut self.driving {
            driving.paused = driving.finish.is_none();
        }
        if let Some(editor) = &mut self.editor {
            editor.keep(&mut self.basket, cupboard);
        }
    }

    pub fn race(&mut self, course: &Arc<Course>) {
        self.driving = Some(Driving::new(course, &self.basket, self.editor.is_some()));
    }

    pub fn show(&mut self, b: &mut Board) {
        b.letterbox(&[SIZE], &PLUM);
        let racing = self.driving.as_ref().is_some_and(|it| !it.shows_results());
        if !racing && self.basket.preferences.music && !b.moment.muted && b.moment.focused {
            b.commons.mix.hum.tune = Some(Tune::Menu);
            // The tune stops unless it is asked for again.
            b.ui.ctx().request_repaint_after_secs(0.25);
        }
        let screens = (
            self.driving.is_some(),
            self.editor.is_some(),
            self.over.is_some(),
        );
        let over = self.over.take();
        b.enabled = over.is_none();
        if self.driving.is_some() {
            self.drive(b);
        } else if self.editor.is_some() {
            self.edit(b);
        } else {
            self.choose(b);
        }
        b.enabled = true;
        if let Some(over) = over {
            self.over = self.show_over(b, over);
        }
        if screens
            != (
                self.driving.is_some(),
                self.editor.is_some(),
                self.over.is_some(),
            )
        {
            b.keep_moving();
        }
    }

    fn drive(&mut self, b: &mut Board) {
        let Some(driving) = &mut self.driving else {
            return;
        };
        let (course, had_results) = (
            Arc::clone(&driving.run.rules.course),
            driving.shows_results(),
        );
        let cloth = self.bolts.texture(b.ui.ctx(), course.track.fabric);
        let mut exit = driving.show(b, &mut self.basket, cloth, &mut self.touched);
        // The key that skips to the results must not leave them too.
        if had_results {
            exit = results::show(b, driving);
        }
        match exit {
            Some(Exit::Again) => self.race(&course),
            Some(Exit::Back) => self.driving = None,
            None => return,
        }
        b.keep_moving();
    }

    fn edit(&mut self, b: &mut Board) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        let cloth = self.bolts.texture(b.ui.ctx(), editor.draft.fabric);
        match editor.show(b, &mut self.basket, cloth) {
            Some(Request::Test(course)) => self.race(&course),
            Some(Request::Leave) => {
                self.choosing.point_at_own(&self.basket, &editor.id);
                self.editor = None;
            }
            None => {}
        }
    }

    fn choose(&mut self, b: &mut Board) {
        let (text, button) = (b.text, |order: f64| {
            block(1268.0 - 60.0 * order, 18.0, 52.0, 50.0)
        });
        b.label(
            block(22.0, 12.0, 240.0, 46.0),
            Align::Min,
            &t!(text, "racer"),
            36.0,
            b.skin.text,
        );
        for stitch in 0..11 {
            b.fill(
                block(24.0 + f64::from(stitch) * 19.0, 62.0, 13.0, 3.5),
                2.0,
                STITCH.lighter(0.15),
            );
        }
        let choice = self.choosing.show(b, &mut self.basket);
        b.commons.leaving |= b.glyph_button(
            button(4.0),
            Glyph::Games,
            &t!(text, "arcade-all-games"),
            Look::Plain,
        );
        if b.glyph_button(
            button(3.0),
            Glyph::Help,
            &t!(text, "arcade-help"),
            Look::Plain,
        ) {
            self.over = Some(Over::Tutorial(0));
        }
        if b.glyph_button(
            button(2.0),
            Glyph::Settings,
            &t!(text, "settings"),
            Look::Plain,
        ) {
            self.over = Some(Over::Settings);
        }
        b.sound_button(button(1.0));
        match choice {
            Some(Choice::Race(course)) => self.race(&course),
            Some(Choice::New) => {
                self.editor = Some(Editor::new(
                    self.basket.fresh_id(b.commons),
                    Draft::default(),
                    &self.basket,
                ));
            }
            Some(Choice::Copy(course)) => {
                let draft = Draft {
                    name: wording::track_name(&course.track, text),
                    ..Draft::of(&course)
                };
                self.editor = Some(Editor::new(
                    self.basket.fresh_id(b.commons),
                    draft,
                    &self.basket,
                ));
            }
            Some(Choice::Edit(id)) => {
                let draft = self.basket.own.get(&id).and_then(|own| {
                    own.draft
                        .clone()
                        .or_else(|| own.course.as_deref().map(Draft::of))
                });
                self.editor = draft.map(|draft| Editor::new(id, draft, &self.basket));
            }
            Some(Choice::Delete(id)) => self.over = Some(Over::Deleting(id)),
            None => {}
        }
    }

    /// Returns what stays open.
    fn show_over(&mut self, b: &mut Board, over: Over) -> Option<Over> {
        match over {
            Over::Tutorial(page) => {
                let page = cards::tutorial(b, page);
                if page.is_none() {
                    b.commons.cupboard.teach(Title::SeamRacer);
                }
                page.map(Over::Tutorial)
            }
            Over::Settings => cards::settings(b, &mut self.basket).then_some(over),
            Over::Deleting(id) => {
                let (lines, buttons) = (
                    vec![(None, t!(b.text, "racer-delete-line"))],
                    vec![t!(b.text, "racer-keep"), t!(b.text, "racer-delete-yes")],
                );
                let pressed = Card {
                    title: t!(b.text, "racer-delete-title"),
                    lines,
                    buttons,
                    ..Card::default()
                }
                .show(b);
                if pressed == Some(1) {
                    self.basket.delete(&mut b.commons.cupboard, &id);
                }
                (pressed.is_none() && !b.pressed(&[egui::Key::Escape]))
                    .then_some(Over::Deleting(id))
            }
        }
    }

    /// Returns whether the file was read. Either way the player is told.
    pub fn import(&mut self, commons: &mut Commons, text: &Text, path: &Path) -> bool {
        let file = words::plain(&path.file_name().unwrap_or_default().to_string_lossy());
        let (track, assumed) = match save::read_json(path, true).and_then(|json| file::read(&json))
        {
            Ok(found) => found,
            Err(error) => {
                commons.cupboard.say(t!(
                    text,
                    "racer-import-failed",
                    file = file,
                    cause = words::read(text, &error)
                ));
                return false;
            }
        };
        let (id, imported) = (
            self.basket.fresh_id(commons),
            t!(text, "racer-imported", file = file.as_str()),
        );
        let course = Course::new(Track {
            id: id.clone(),
            ..track
        });
        let errors: Vec<_> = check(&course)
            .into_iter()
            .filter(|it| it.is_error)
            .collect();
        let first = if errors.is_empty() {
            if !self.basket.save(&mut commons.cupboard, &course) {
                return false;
            }
            imported
        } else {
            self.basket
                .keep_draft(&mut commons.cupboard, &id, &Draft::of(&course));
            t!(text, "racer-imported-draft", file = file)
        };
        let remarks = errors
            .iter()
            .take(3)
            .chain(assumed.iter().take(3))
            .map(|it| wording::problem(it, text));
        commons.cupboard.say(
            [first]
                .into_iter()
                .chain(remarks)
                .collect::<Vec<_>>()
                .join("\n"),
        );
        self.choosing.point_at_own(&self.basket, &id);
        true
    }
}
