//! Controls that hold a value: a switch, a slider, a text field, a pager, and words that scroll.

use egui::{Align, Id, Key, Role, Sense, TextEdit, WidgetInfo};
use kurbo::Rect;

use super::{Board, Glyph, Look, block};
use crate::art::tone::Tone;
use crate::text::t;

impl Board<'_> {
    /// Returns whether it was pressed.
    pub fn switch(&mut self, rect: Rect, name: &str, on: bool) -> bool {
        let (pressed, track) = (
            self.control(rect, name, Some(on)).clicked(),
            rect.inflate(-6.0, -6.0),
        );
        let radius = track.height() / 2.0;
        self.fill(
            track,
            radius,
            if on {
                self.skin.accent
            } else {
                self.skin.control
            },
        );
        let x = if on {
            track.x1 - radius
        } else {
            track.x0 + radius
        };
        self.disc(
            (x, track.center().y),
            radius - 4.0,
            if on {
                self.skin.ground
            } else {
                self.skin.muted
            },
        );
        pressed
    }

    /// From 0 to `most`. Returns another value if it was moved.
    pub fn slider(&mut self, rect: Rect, name: &str, value: u8, most: u8) -> Option<u8> {
        let sense = if self.takes_input() {
            Sense::click_and_drag()
        } else {
            Sense::empty()
        };
        let (response, track) = (
            self.ui.interact(self.place(rect), Id::unique(name), sense),
            rect.inflate(-14.0, 0.0),
        );
        response.widget_info(|| WidgetInfo {
            value: Some(value.into()),
            ..WidgetInfo::labeled(Role::Slider, true, name)
        });
        let mut wanted = f64::from(value);
        if let Some(at) = response.interact_pointer_pos() {
            wanted = (self.unplace(at).x - track.x0) / track.width() * f64::from(most);
        }
        if response.has_focus() {
            let filter = egui::EventFilter {
                horizontal_arrows: true,
                ..Default::default()
            };
            self.ui
                .memory_mut(|it| it.set_focus_lock_filter(response.id, filter));
            wanted +=
                self.presses(&[Key::ArrowRight]) as f64 - self.presses(&[Key::ArrowLeft]) as f64;
            self.frame(rect, 13.0, 2.0, self.skin.text);
        }
        let (wanted, y) = ((wanted.round() as u8).min(most), rect.center().y);
        let share = f64::from(wanted) / f64::from(most);
        self.fill(
            block(track.x0, y - 5.0, track.width(), 10.0),
            5.0,
            self.skin.control,
        );
        self.fill(
            block(track.x0, y - 5.0, track.width() * share, 10.0),
            5.0,
            self.skin.accent,
        );
        self.disc((track.x0 + track.width() * share, y), 14.0, self.skin.text);
        (wanted != value).then_some(wanted)
    }

    /// One line of at most `limit` characters. Returns whether Enter was pressed in it.
    pub fn field(&mut self, rect: Rect, name: &str, value: &mut String, limit: usize) -> bool {
        let (id, skin, font) = (
            Id::unique(("arcade field", name)),
            self.skin,
            self.font(20.0, false),
        );
        let focused = self.ui.memory(|it| it.has_focus(id));
        self.fill(rect, 10.0, skin.ground.darker(0.3));
        self.frame(
            rect,
            10.0,
            2.0,
            if focused { skin.accent } else { skin.border },
        );
        let hint = egui::RichText::new(name)
            .font(font.clone())
            .color(skin.muted.alpha(0.7).paint());
        let edit = TextEdit::singleline(value)
            .id(id)
            .font(font)
            .hint_text(hint)
            .char_limit(limit)
            .text_color(skin.text.paint());
        let edit = edit
            .frame(egui::Frame::NONE)
            .align(egui::Align2::LEFT_CENTER)
            .interactive(self.takes_input());
        let place = self.place(rect.inflate(-12.0, -2.0));
        let response = self
            .ui
            .place(place, edit.desired_width(place.width()))
            .accessible_name(name);
        response.lost_focus() && self.pressed(&[Key::Enter])
    }

    pub fn scrolling_words(&mut self, rect: Rect, words: &str, size: f64, tone: Tone) {
        let (place, words) = (
            self.place(rect),
            egui::RichText::new(words)
                .font(self.font(size, false))
                .color(tone.paint()),
        );
        let mut ui = self.ui.new_child(egui::UiBuilder::new().max_rect(place));
        egui::ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .auto_shrink(false)
            .show(&mut ui, |ui| ui.label(words));
    }

    /// `page` counts from 0. Returns -1, 0 or 1.
    pub fn pager(&mut self, rect: Rect, page: usize, pages: usize) -> isize {
        let (text, square) = (self.text, |x| {
            block(x, rect.y0, rect.height(), rect.height())
        });
        self.label(
            rect.inflate(-rect.height(), 0.0),
            Align::Center,
            &format!("{} / {pages}", page + 1),
            20.0,
            self.skin.muted,
        );
        let back = self.glyph_button(
            square(rect.x0),
            Glyph::Back,
            &t!(text, "arcade-previous"),
            Look::Plain.only_if(page > 0),
        );
        let on = self.glyph_button(
            square(rect.x1 - rect.height()),
            Glyph::On,
            &t!(text, "arcade-next"),
            Look::Plain.only_if(page + 1 < pages),
        );
        isize::from(on) - isize::from(back)
    }
}
