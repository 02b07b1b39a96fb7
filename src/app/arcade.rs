//! The arcade's window, which is an ordinary one.

use std::path::Path;
use std::time::Duration;

use egui::{Context, Rect, Ui, Vec2, ViewportBuilder, ViewportCommand, ViewportId, vec2};

use super::companions::{open_windows, repaint_all};
use super::game::Game;
use super::speaker::Feed;
use super::transfer::file_name;
use super::{Shared, wall_clock};
use crate::arcade::{Arcade, Ask, Moment, Title};
use crate::save::{Shelf, words};
use crate::settings::Motion;
use crate::sound::Mix;
use crate::text::t;
use crate::ui::{Command, Purpose};

/// Room for the window's frame, whose size is not known before it opens.
const FRAME: Vec2 = vec2(8.0, 44.0);

/// A window that is minimised, or a computer that sleeps, draws no frame in which to notice.
const LONGEST_GAP_SECS: f64 = 1.5;

pub struct Visit {
    pub arcade: Arcade,
    last_frame_secs: Option<f64>,
    /// Where the window was put, and for which game. Once the player resizes it, it stays.
    placed: Option<(Option<Title>, Rect)>,
    /// A command wants the window in front, or else out of sight.
    pub wanted: Option<bool>,
}

impl Game {
    pub(super) fn open_arcade(&mut self, title: Option<Title>) {
        let visit = self.visit.get_or_insert_with(|| {
            let arcade = Arcade::open(
                Shelf::of(self.session.folder()),
                wall_clock().as_nanos() as u64,
            );
            Box::new(Visit {
                arcade,
                last_frame_secs: None,
                placed: None,
                wanted: None,
            })
        });
        visit.arcade.switch_to(title.or(visit.arcade.showing));
        visit.wanted = Some(true);
        if self.windowed && !self.presence.is_shown() {
            // A minimised window opens no other.
            self.presence.show();
        } else if !self.windowed {
            // They stay on top, and would cover it.
            self.screen.panels.clear();
        }
    }

    pub(super) fn close_arcade(&mut self) {
        if let Some(mut visit) = self.visit.take() {
            visit.arcade.put_away();
            self.stirred = true;
        }
    }

    /// Returns whether it went well. The arcade tells the player, and opens again for that if need be.
    pub(super) fn use_track_file(&mut self, purpose: Purpose, path: &Path) -> bool {
        self.open_arcade(Some(Title::SeamRacer));
        self.stirred = true;
        let (Some(visit), text, file) = (&mut self.visit, &self.text, file_name(path)) else {
            return false;
        };
        if purpose == Purpose::ImportTrack {
            return visit.arcade.import_track(text, path);
        }
        let written = self.session.folder().export(path, &self.transfer.outgoing);
        visit.arcade.commons.cupboard.say(match &written {
            Ok(()) => t!(text, "racer-exported", file = file),
            Err(error) => t!(
                text,
                "note-export-failed",
                file = file,
                cause = words::write(text, error)
            ),
        });
        written.is_ok()
    }

    /// Returns what is to be heard.
    pub fn show_arcade(&mut self, ui: &mut Ui) -> Mix {
        let Some(visit) = &mut self.visit else {
            return Mix::default();
        };
        let now_secs = ui.time();
        let since = now_secs - visit.last_frame_secs.replace(now_secs).unwrap_or(now_secs);
        let moment = Moment {
            frame: Duration::from_secs_f64(since.max(0.0)),
            now_secs,
            focused: since < LONGEST_GAP_SECS
                && ui.input(|it| {
                    it.focused && !it.events.contains(&egui::Event::WindowFocused(false))
                }),
            animated: self.settings.motion == Motion::Full,
            muted: self.settings.muted,
        };
        let before = visit.arcade.showing;
        visit.arcade.show(ui, &self.text, moment);
        self.stirred |= visit.arcade.showing != before;
        let mix = std::mem::take(&mut visit.arcade.commons.mix);
        for ask in std::mem::take(&mut visit.arcade.commons.asks) {
            match ask {
                Ask::ToggleMute => self.obey(Command::ToggleMute),
                Ask::ImportTrack => self.ask_for_file(Purpose::ImportTrack),
                Ask::ExportTrack(contents) => self.export(Purpose::ExportTrack, contents),
            }
        }
        for file in ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            self.use_track_file(Purpose::ImportTrack, file.path());
        }
        mix
    }
}

fn id() -> ViewportId {
    ViewportId::from_hash_of("arcade")
}

pub fn is_in_use(ctx: &Context) -> bool {
    ctx.input(|input| {
        input
            .raw
            .viewports
            .get(&id())
            .is_some_and(|it| it.focused == Some(true))
    })
}

/// `room` is the part of the screen that the strip leaves free, if that is known.
pub fn show_window(ctx: &Context, shared: &Shared, feed: &Feed, room: Option<Rect>) {
    let mut game = shared.lock();
    let Game {
        visit: Some(visit),
        text,
        ..
    } = &mut *game
    else {
        return;
    };
    let (showing, title) = (visit.arcade.showing, visit.arcade.window_title(text));
    let size_now = ctx.input(|input| Some(input.raw.viewports.get(&id())?.inner_rect?.size()));
    let was_resized = |placed: Rect| size_now.is_some_and(|it| (it - placed.size()).length() > 4.0);
    let kept = visit
        .placed
        .filter(|it| it.0 == showing || was_resized(it.1));
    let placed = kept.map_or_else(
        || {
            let screen = ctx
                .input(|input| input.viewport().monitor_size)
                .unwrap_or(vec2(1280.0, 720.0));
            let room = room.unwrap_or(Rect::from_center_size(
                (screen / 2.0).to_pos2(),
                screen * 0.9,
            ));
            let (size, free) = (visit.arcade.window_size(), room.size() - FRAME);
            let size = (size * (free / size).min_elem().clamp(0.5, 1.0)).round();
            (
                showing,
                Rect::from_min_size(
                    (room.center() - (size + FRAME) / 2.0).max(room.min).round(),
                    size,
                ),
            )
        },
        |it| (showing, it.1),
    );
    visit.placed = Some(placed);
    let wanted = visit
        .wanted
        .take()
        .filter(|_| open_windows(ctx).contains(&id()));
    drop(game);
    if let Some(in_front) = wanted {
        ctx.send_viewport_cmd_to(id(), ViewportCommand::Minimized(!in_front));
        if in_front {
            crate::dock::give_keyboard(ctx, id());
        }
    }
    let builder = ViewportBuilder::default()
        .with_title(title)
        .with_app_id("blub-blub")
        .with_icon(super::launch::icon())
        .with_position(placed.1.min)
        .with_inner_size(placed.1.size())
        .with_min_inner_size([280.0, 280.0]);
    let (shared, feed) = (shared.clone(), feed.clone());
    ctx.show_viewport_deferred(id(), builder, move |ui, _| {
        crate::dock::claim_keyboard(ui.ctx());
        let mut game = shared.lock();
        if ui.input(|input| input.viewport().close_requested()) {
            game.close_arcade();
        }
        feed.send(game.show_arcade(ui));
        if game.stirred {
            repaint_all(ui.ctx());
        }
    });
}
