//! The arcade while it is open: its games, their time, and where their window goes.

use std::time::Duration;

use egui::{Rect, Ui, Vec2, vec2};

use crate::arcade::base::ArcadeStore;
use crate::arcade::{Arcade, Ask, FrameInfo};
use crate::clock::wall_clock;
use crate::settings::{Motion, Settings};
use crate::sound::Mix;
use crate::storage::DataFolder;
use crate::text::Text;
use crate::title::Title;

/// Room for the window's frame, whose size is not known before it opens.
const FRAME: Vec2 = vec2(8.0, 44.0);
/// A window that is minimised, or a computer that sleeps, draws no frame in which to notice.
const LONGEST_GAP_SECS: f64 = 1.5;

pub struct OpenArcade {
    pub games: Arcade,
    /// Set when a command wants the window in front, or else out of sight.
    pub wanted_in_front: Option<bool>,
    last_frame_secs: Option<f64>,
    /// Where the window was put, and for which game. Once the player resizes it, it stays.
    placed: Option<(Option<Title>, Rect)>,
}

pub struct ArcadePlacement {
    pub title: String,
    pub rect: Rect,
    pub wanted_in_front: Option<bool>,
}

impl OpenArcade {
    pub fn new(folder: &DataFolder) -> Self {
        Self {
            games: Arcade::open(ArcadeStore::of(folder), wall_clock().as_nanos() as u64),
            wanted_in_front: None,
            last_frame_secs: None,
            placed: None,
        }
    }

    /// Returns what is to be heard, and what the games ask for.
    pub fn show(&mut self, ui: &mut Ui, text: &Text, settings: &Settings) -> (Mix, Vec<Ask>) {
        let now_secs = ui.time();
        let since = now_secs - self.last_frame_secs.replace(now_secs).unwrap_or(now_secs);
        let lost_focus = egui::Event::WindowFocused(false);
        let info = FrameInfo {
            frame: Duration::from_secs_f64(since.max(0.0)).min(crate::race::steps::LONGEST_FRAME),
            now_secs,
            focused: since < LONGEST_GAP_SECS
                && ui.input(|it| it.focused && !it.events.contains(&lost_focus)),
            animated: settings.motion == Motion::Full,
            muted: settings.muted,
        };
        self.games.show(ui, text, info);
        let context = &mut self.games.context;
        (
            std::mem::take(&mut context.mix),
            std::mem::take(&mut context.asks),
        )
    }

    /// Centres the window in `room`, in the shape of the game that is showing.
    pub fn place(&mut self, text: &Text, room: Rect, size_now: Option<Vec2>) -> ArcadePlacement {
        let showing = self.games.showing;
        let was_resized =
            |placed: Rect| size_now.is_some_and(|it| (it - placed.size()).length() > 4.0);
        let kept = self
            .placed
            .filter(|&(title, rect)| title == showing || was_resized(rect));
        let centred = || {
            let (size, free) = (self.games.window_size(), room.size() - FRAME);
            let size = (size * (free / size).min_elem().clamp(0.5, 1.0)).round();
            let corner = (room.center() - (size + FRAME) / 2.0).max(room.min);
            Rect::from_min_size(corner.round(), size)
        };
        let rect = kept.map_or_else(centred, |(_, rect)| rect);
        self.placed = Some((showing, rect));
        ArcadePlacement {
            title: self.games.window_title(text),
            rect,
            wanted_in_front: self.wanted_in_front.take(),
        }
    }
}
