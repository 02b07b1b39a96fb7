//! Seam Racer. This file leads from one screen to the next.

mod basket;
mod cards;
mod choosing;
mod controls;
pub mod driving;
pub mod editor;
mod importing;
pub mod online;
mod over;
mod results;
pub mod rules;
mod view;
pub mod wording;

use std::sync::Arc;

use egui::Align;
use kurbo::{Point, Vec2};

use super::Title;
use super::base::{Board, Cupboard, Glyph, Look, block};
use crate::sound::Tune;
use crate::text::t;
use basket::Basket;
use choosing::{Choice, Choosing};
use driving::{Driving, Exit};
use editor::{Draft, Editor, Request};
use importing::export;
use online::Link;
use online::ranking::{self, Sending};
use over::{Errand, Over};
use rules::track::Course;
pub use view::SIZE;
use view::cloth::Bolts;
use view::{PLUM, STITCH, THREAD, things};

/// A race lies over the editor, and the editor over the choice of a track.
pub struct SeamRacer {
    pub basket: Basket,
    pub driving: Option<Driving>,
    pub editor: Option<Editor>,
    pub link: Link,
    /// Of the run whose results are showing.
    sending: Sending,
    choosing: Choosing,
    over: Option<Over>,
    bolts: Bolts,
    touched: bool,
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
            link: Link::open(cupboard),
            sending: Sending::default(),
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
        self.basket.retry_drafts(cupboard);
    }

    pub fn race(&mut self, course: &Arc<Course>) {
        self.sending = Sending::default();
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
            self.offer_leaderboard(b, &course);
        }
        match exit {
            Some(Exit::Again) => self.race(&course),
            Some(Exit::Back) => self.driving = None,
            None => return,
        }
        b.keep_moving();
    }

    /// On the results of an official track.
    fn offer_leaderboard(&mut self, b: &mut Board, course: &Arc<Course>) {
        let finish = self.driving.as_ref().and_then(|it| it.finish.as_ref());
        let Some(finish) = finish.filter(|it| {
            self.basket
                .official
                .iter()
                .any(|it| it.track.id == course.track.id)
                && it.run.recording.is_some()
        }) else {
            return;
        };
        let (text, run) = (b.text, || {
            ranking::submission(&self.basket, &self.link, course, &finish.run)
        });
        let needs_server = self.sending.show(
            b,
            results::SENDING,
            &self.link,
            &t!(text, "net-submit"),
            run,
        );
        if b.glyph_button(
            block(1120.0, 36.0, 52.0, 50.0),
            Glyph::Trophy,
            &t!(text, "net-leaderboard"),
            Look::Plain,
        ) {
            self.over = Some(self.run_errand(b, Errand::Rank(Arc::clone(course))));
        }
        if b.glyph_button(
            block(1180.0, 36.0, 52.0, 50.0),
            Glyph::Globe,
            &t!(text, "net-title"),
            Look::Plain,
        ) || needs_server
        {
            self.over = Some(self.join(b, None));
        }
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
        let choice = self.choosing.show(b, &mut self.basket, &self.link);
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
            Some(Choice::Join) => self.over = Some(self.join(b, None)),
            Some(Choice::Errand(errand)) => self.over = Some(self.run_errand(b, errand)),
            Some(Choice::Delete(id)) => self.over = Some(Over::Deleting(id)),
            None => {}
        }
    }
}
