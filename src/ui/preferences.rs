//! The settings panel, with the sea's files and the way out.

use std::num::NonZeroU8;

use egui::{Align, ScrollArea, Ui, vec2};

use super::theme::{self, regular};
use super::widgets::{Button, choice, label, row_in};
use super::{Placement, Purpose, Request, View};
use crate::settings::{Edge, Height, Light, Motion, Settings};
use crate::text::{Language, t};

pub fn show(ui: &mut Ui, view: &mut View) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        window(ui, view);
        picture(ui, view);
        files(ui, view);
    });
}

fn window(ui: &mut Ui, view: &mut View) {
    let (text, now) = (view.text, view.settings);
    let switch = [(true, t!(text, "on")), (false, t!(text, "off"))];
    let languages = Language::ALL.map(|it| (Some(it), it.own_name().to_owned()));
    let languages = [(None, t!(text, "settings-system"))]
        .into_iter()
        .chain(languages);
    setting(
        ui,
        view,
        t!(text, "settings-language"),
        now.language,
        languages,
        |it, to| it.language = to,
    );
    if view.placement != Placement::Windowed {
        let edges = [
            (Edge::Top, t!(text, "settings-top")),
            (Edge::Bottom, t!(text, "settings-bottom")),
        ];
        setting(
            ui,
            view,
            t!(text, "settings-edge"),
            now.edge,
            edges,
            |it, to| it.edge = to,
        );
        let heights = Height::ALL.map(|it| (it, it.points().to_string()));
        setting(
            ui,
            view,
            t!(text, "settings-height"),
            now.height,
            heights,
            |it, to| it.height = to,
        );
        setting(
            ui,
            view,
            t!(text, "click-through"),
            now.click_through,
            switch,
            |it, to| it.click_through = to,
        );
    }
}

fn picture(ui: &mut Ui, view: &mut View) {
    let (text, now) = (view.text, view.settings);
    let lights = [
        (Light::Clock, t!(text, "settings-light-clock")),
        (Light::Day, t!(text, "settings-light-day")),
        (Light::Night, t!(text, "settings-light-night")),
    ];
    setting(
        ui,
        view,
        t!(text, "settings-light"),
        now.light,
        lights,
        |it, to| it.light = to,
    );
    let motions = [
        (Motion::Full, t!(text, "settings-motion-full")),
        (Motion::Reduced, t!(text, "settings-motion-reduced")),
    ];
    setting(
        ui,
        view,
        t!(text, "settings-motion"),
        now.motion,
        motions,
        |it, to| it.motion = to,
    );
    let caps = [5, 10, 20, 60].map(|cap| (NonZeroU8::new(cap), cap.to_string()));
    let caps = [(None, t!(text, "settings-automatic"))]
        .into_iter()
        .chain(caps);
    setting(
        ui,
        view,
        t!(text, "settings-frame-cap"),
        now.frame_cap,
        caps,
        |it, to| it.frame_cap = to,
    );
    line(ui, t!(text, "settings-picture"), |ui| {
        if Button::new(t!(text, "settings-postcard"))
            .size(92.0, 26.0)
            .show(ui, view)
            .clicked()
        {
            view.ask(Request::Transfer(Purpose::Postcard));
        }
    });
}

fn files(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    line(ui, t!(text, "settings-your-sea"), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (words, request) in [
            (
                t!(text, "settings-export"),
                Request::Transfer(Purpose::Export),
            ),
            (
                t!(text, "settings-import"),
                Request::Transfer(Purpose::Import),
            ),
            (t!(text, "settings-new-sea"), Request::OfferNewSea),
        ] {
            if Button::new(words).size(92.0, 26.0).show(ui, view).clicked() {
                view.ask(request);
            }
        }
    });
    line(ui, t!(text, "settings-folder"), |ui| {
        label(
            ui,
            view.data_folder.to_string_lossy(),
            regular(12.0),
            theme::MUTED,
        );
    });
    line(
        ui,
        t!(
            text,
            "settings-version",
            version = env!("CARGO_PKG_VERSION")
        ),
        |ui| {
            if Button::new(t!(text, "settings-quit"))
                .size(92.0, 26.0)
                .show(ui, view)
                .clicked()
            {
                view.ask(Request::Quit);
            }
        },
    );
}

fn line(ui: &mut Ui, name: String, controls: impl FnOnce(&mut Ui)) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 36.0));
    ui.painter().rect_filled(rect, 9, theme::CARD);
    let (left, right) = rect
        .shrink2(vec2(12.0, 0.0))
        .split_left_right_at_x(rect.left() + 164.0);
    row_in(ui, left, Align::Min, |ui| ui.label(name));
    row_in(ui, right, Align::Min, controls);
}

fn setting<T: Copy + PartialEq>(
    ui: &mut Ui,
    view: &mut View,
    name: String,
    current: T,
    options: impl IntoIterator<Item = (T, String)>,
    set: fn(&mut Settings, T),
) {
    line(ui, name, |ui| {
        if let Some(chosen) = choice(ui, view, current, options) {
            view.change(|settings| set(settings, chosen));
        }
    });
}
