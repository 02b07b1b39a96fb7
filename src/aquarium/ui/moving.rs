//! The shop's page for moving house: what goes, what is gained and what stays, and then the question.

use egui::{Align, Frame, Ui, vec2};

use super::table::{self, Heading, Row};
use super::{Request, View, wording};
use crate::aquarium::rules::Sea;
use crate::paint::theme::{self, bold, regular};
use crate::paint::widgets::{Button, Look, label, row_in};
use crate::text::{number, t};

pub fn show(ui: &mut Ui, view: &mut View) {
    let (sea, text) = (view.sea, view.text);
    let after = match sea.moved() {
        Ok(after) => after,
        Err(refusal) => {
            card(ui, t!(text, "moving-about"), theme::TEXT);
            return card(ui, wording::refusal(sea, text, refusal), theme::WARNING);
        }
    };
    let headings = [
        Heading::words(String::new(), 0.5),
        Heading::figures(t!(text, "what-if-now"), 0.25, theme::TEXT),
        Heading::figures(t!(text, "moving-after"), 0.25, theme::GOLD),
    ];
    let cells = |name: String, figure: fn(&Sea) -> String| [name, figure(sea), figure(&after)];
    let rows = [
        Row::strong(cells(t!(text, "moving-multiplier"), |it| {
            number::multiplier(it.income().moving_multiplier)
        })),
        Row::strong(cells(t!(text, "moving-columns"), |it| {
            it.columns().to_string()
        })),
        Row::plain(cells(t!(text, "compare-bubbles"), |it| {
            number::balance(it.bubbles())
        })),
        Row::plain(cells(t!(text, "compare-bps"), |it| {
            number::rate(it.income().bps)
        })),
        Row::plain(cells(t!(text, "compare-zones"), |it| {
            it.zones_open().to_string()
        })),
        Row::plain(cells(t!(text, "compare-houses"), |it| {
            it.houses().count().to_string()
        })),
        Row::plain(cells(t!(text, "compare-creatures"), |it| {
            it.income().residents().to_string()
        })),
        Row::plain(cells(t!(text, "shop-upgrades"), |it| {
            it.income().upgrades_owned().to_string()
        })),
    ];
    ui.scope(|ui| table::show(ui, view, &headings, rows));
    card(ui, t!(text, "moving-stays"), theme::TEXT);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 36.0));
    if !view.state.shop.is_asking_to_move {
        let button = Button::new(t!(text, "moving-ask")).size(150.0, 32.0);
        view.state.shop.is_asking_to_move =
            row_in(ui, rect, Align::Max, |ui| button.show(ui)).clicked();
        return;
    }
    // The harmless answer takes the first button's place, so that a double click moves nothing.
    row_in(ui, rect, Align::Max, |ui| {
        let stay = Button::new(t!(text, "compare-keep"))
            .size(150.0, 32.0)
            .show(ui)
            .clicked();
        let go = Button::new(t!(text, "moving-confirm"))
            .look(Look::Primary)
            .size(130.0, 32.0)
            .show(ui)
            .clicked();
        label(ui, t!(text, "moving-question"), bold(13.0), theme::TEXT);
        view.state.shop.is_asking_to_move = !stay && !go;
        if go {
            view.ask(Request::MoveHouse);
        }
    });
}

fn card(ui: &mut Ui, words: String, ink: egui::Color32) {
    Frame::new()
        .fill(theme::CARD)
        .corner_radius(9)
        .inner_margin(10)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            label(ui, words, regular(12.5), ink);
        });
}
