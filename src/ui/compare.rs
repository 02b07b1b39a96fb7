//! Shows a sea beside the present one, and asks before it replaces it.

use egui::{Align, ScrollArea, Ui, UiBuilder};

use super::table::{self, Heading, Row};
use super::theme::{self, regular};
use super::widgets::{Button, Look, label, row_in};
use super::{Panel, Request, View};
use crate::economy::Sea;
use crate::text::{number, t};

pub struct Comparison {
    /// The file's name, or whatever else the sea goes by.
    pub name: String,
    pub sea: Sea,
    /// Its date, in words.
    pub saved: String,
    /// What was mended in it.
    pub remarks: Vec<String>,
}

pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(other) = &view.screen.comparison else {
        return;
    };
    let (text, remarks) = (view.text, other.remarks.clone());
    let headings = [
        Heading::words(String::new(), 0.28),
        Heading::figures(t!(text, "compare-present"), 0.3, theme::TEXT),
        Heading::figures(other.name.clone(), 0.42, theme::GOLD),
    ];
    let row = |name: String, figure: fn(&Sea) -> String| {
        Row::plain([name, figure(view.sea), figure(&other.sea)])
    };

    let rows = [
        row(t!(text, "compare-zones"), |sea| {
            sea.zones_open().to_string()
        }),
        row(t!(text, "compare-houses"), |sea| {
            sea.houses().len().to_string()
        }),
        row(t!(text, "compare-creatures"), |sea| {
            sea.income().residents().to_string()
        }),
        row(t!(text, "beauty"), |sea| number::rate(sea.income().beauty)),
        row(t!(text, "compare-bps"), |sea| {
            number::rate(sea.income().bps)
        }),
        row(t!(text, "compare-bubbles"), |sea| {
            number::balance(sea.bubbles())
        }),
        Row::plain([
            t!(text, "compare-saved"),
            t!(text, "compare-now"),
            other.saved.clone(),
        ]),
    ];
    let (body, buttons) = ui
        .max_rect()
        .split_top_bottom_at_y(ui.max_rect().bottom() - 34.0);
    ScrollArea::vertical().show(&mut ui.new_child(UiBuilder::new().max_rect(body)), |ui| {
        ui.scope(|ui| table::show(ui, view, &headings, rows));
        ui.add_space(4.0);
        for remark in remarks {
            label(ui, remark, regular(12.5), theme::WARNING);
        }
        label(ui, t!(text, "compare-backup"), regular(12.5), theme::MUTED);
    });
    // From the left, so that Tab comes to the harmless answer first.
    row_in(
        ui,
        buttons.with_min_x(buttons.right() - 308.0),
        Align::Min,
        |ui| {
            if Button::new(t!(text, "compare-keep"))
                .size(150.0, 30.0)
                .show(ui, view)
                .clicked()
            {
                view.screen.close(Panel::Comparison);
            }
            let replace = Button::new(t!(text, "compare-replace")).look(Look::Primary);
            if replace.size(150.0, 30.0).show(ui, view).clicked() {
                view.ask(Request::Replace);
            }
        },
    );
}
