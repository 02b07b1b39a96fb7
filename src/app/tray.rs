//! What the tray's menu says and does.

use std::time::{Duration, Instant};

use egui::Context;

use super::game::Game;
use super::{NAME, Shared};
use crate::dock::{Tray, TrayEntry};
use crate::text::{number, t};
use crate::ui::Command;

/// Each change is a message to the desktop, so the figures are not kept up to the frame.
const FIGURES_LAST: Duration = Duration::from_secs(5);

fn menu(game: &Game) -> Vec<(Command, TrayEntry)> {
    let (text, settings) = (&game.text, &game.settings);
    let toggle = if game.presence.is_shown() {
        t!(text, "hide")
    } else {
        t!(text, "show")
    };
    let entries = [
        (Command::Toggle, toggle, None),
        (
            Command::ToggleClickThrough,
            t!(text, "click-through"),
            Some(settings.click_through),
        ),
        (Command::OpenShop, t!(text, "shop"), None),
        (Command::OpenArcade(None), t!(text, "arcade"), None),
        (
            Command::ToggleMute,
            t!(text, "tray-mute"),
            Some(settings.muted),
        ),
        (Command::Quit, t!(text, "settings-quit"), None),
    ];
    let applies = |it: &(Command, _, _)| !(game.windowed && it.0 == Command::ToggleClickThrough);
    let entries = entries.into_iter().filter(applies);
    entries
        .map(|(command, label, checked)| (command, TrayEntry { label, checked }))
        .collect()
}

pub struct TrayMenu {
    tray: Tray,
    updated: Option<Instant>,
}

impl TrayMenu {
    pub fn open(ctx: &Context, game: &Shared) -> Option<Self> {
        let (commands, entries): (Vec<_>, Vec<_>) = menu(&game.lock()).into_iter().unzip();
        let (ctx, game) = (ctx.clone(), game.clone());
        let chosen = move |index: usize| {
            if let Some(&command) = commands.get(index) {
                game.lock().obey(command);
                ctx.request_repaint_of(egui::ViewportId::ROOT);
            }
        };
        let tray = Tray::open(NAME, &super::launch::icon(), &entries, chosen)?;
        Some(Self {
            tray,
            updated: None,
        })
    }

    pub fn keep(&mut self, game: &Shared, changed: bool) {
        if !changed && self.updated.is_some_and(|it| it.elapsed() < FIGURES_LAST) {
            return;
        }
        self.updated = Some(Instant::now());
        let game = game.lock();
        let (sea, entries) = (game.session.sea(), menu(&game));
        let (bubbles, bps) = (
            number::balance(sea.bubbles()),
            number::rate(sea.income().bps),
        );
        let heading = t!(game.text, "tray-figures", bubbles = bubbles, bps = bps);
        // The tray's thread may be waiting for the game, and updating waits for that thread.
        drop(game);
        let entries: Vec<_> = entries.into_iter().map(|it| it.1).collect();
        self.tray.update(&heading, &entries);
    }
}
