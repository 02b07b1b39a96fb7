//! The eframe app: each pass it earns, keeps the windows and the tray in step, and draws.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Ui, ViewportCommand, ViewportId};
use winit::window::Window;

use super::companions::{repaint_all, show_handle, show_panels};
use super::meter::Meter;
use super::ordinary::Ordinary;
use super::pace::{self, Circumstances};
use super::speaker::Speaker;
use super::tray::TrayMenu;
use super::{Shared, arcade, local_hour, utc_offset_secs, wall_clock};
use crate::art::Scene;
use crate::dock::{self, Channel, Dock, Tray, Wishes};
use crate::ui::{Handle, theme};

/// Hidden, it wakes this often to earn, save and look at the desktop.
const HIDDEN_BEAT_SECS: f32 = 2.0;

pub struct App {
    game: Shared,
    dock: Option<Dock>,
    ordinary: Ordinary,
    channel: Channel,
    tray: Option<TrayMenu>,
    /// Whether there was a tray when the strip was hidden by its own button.
    had_tray: Option<bool>,
    speaker: Speaker,
    meter: Meter,
    /// Whether frames are drawn on the CPU.
    software: bool,
    circumstances: Circumstances,
    last_frame: Instant,
    frame_due: Instant,
    passes: u64,
    /// Whether the sea has been drawn since `logic` last ran.
    drawn: bool,
}

impl App {
    /// With a `strip` window, the game docks.
    pub fn new(
        game: Shared,
        strip: Option<Arc<Window>>,
        channel: Channel,
        renderer: Option<&str>,
    ) -> Self {
        let settings = game.lock().settings.clone();
        let app = Self {
            game,
            dock: strip.map(|window| Dock::new(window, &settings)),
            ordinary: Ordinary::default(),
            channel,
            tray: None,
            had_tray: None,
            speaker: Speaker::default(),
            meter: Meter::start(),
            software: renderer.is_some_and(pace::is_software),
            circumstances: Circumstances::default(),
            last_frame: Instant::now(),
            frame_due: Instant::now(),
            passes: 0,
            drawn: false,
        };
        let mut game = app.game.lock();
        game.read_launchers();
        game.screen.host.can_reserve_space = dock::CAN_RESERVE_SPACE;
        game.screen.host.can_hide_from_captures = dock::CAN_HIDE_FROM_CAPTURES;
        drop(game);
        app.describe_desktop();
        app
    }

    fn describe_desktop(&self) {
        if let Some(dock) = &self.dock {
            let mut game = self.game.lock();
            game.see_fullscreen(dock.sees_fullscreen());
            game.screen.host.monitors = dock.monitor_names().map(str::to_owned).collect();
            game.screen.host.lacks_compositor = !dock.is_composited();
        }
    }

    /// The game is not locked during calls to the window system, which may call back into it.
    fn keep_docked(&mut self, ctx: &Context) {
        let settings = self.game.lock().settings.clone();
        if self.dock.as_mut().is_some_and(|dock| dock.watch(&settings)) {
            self.describe_desktop();
        }
        let mut game = self.game.lock();
        let Some(dock) = &mut self.dock else {
            return self.ordinary.keep(ctx, &mut game.presence);
        };
        let shown = game.presence.is_shown();
        if std::mem::take(&mut game.screen.strip_wants_keyboard) {
            dock::give_keyboard(ctx, ViewportId::ROOT);
        }
        let wishes = Wishes {
            shown,
            give_way: game.transfer.is_asking() || (game.visit.is_some() && arcade::is_in_use(ctx)),
            hears_escape: shown && game.screen.is_holding(),
        };
        drop(game);
        self.circumstances.holding = wishes.hears_escape;
        if dock.keep(ctx, &settings, wishes) {
            self.game.lock().screen.empty_hand();
            repaint_all(ctx);
        }
    }

    /// Spaces out the frames that input causes. Returns how long it waited.
    fn hold_back(&mut self) -> Duration {
        let shortest =
            Duration::from_secs_f32(1.0 / pace::most_frames_per_sec(&self.game.lock().settings));
        let wait = shortest.saturating_sub(self.last_frame.elapsed());
        std::thread::sleep(wait);
        self.last_frame = Instant::now();
        wait
    }

    /// Measures the last frame and asks for the next.
    fn pace(&mut self, ctx: &Context, frame: &eframe::Frame, waited: Duration) {
        /// A pointer that has rested this long was left there, and is not being watched.
        const POINTER_REST_SECS: f32 = 15.0;
        let (mut game, now) = (self.game.lock(), &mut self.circumstances);
        // eframe counts a wait into its frame's time, and reports that a frame later.
        let frame_secs = frame.info().cpu_usage.unwrap_or(0.0) - waited.as_secs_f32();
        if let Some(cost) = self.meter.count(frame_secs) {
            game.screen.cost = Some(cost);
            (game.hour, game.session.utc_offset_secs) = (local_hour(), utc_offset_secs());
            now.on_battery = dock::on_battery();
            now.software_frame_secs = self.software.then(|| cost.core_share / cost.frames_per_sec);
        }
        let pointed = ctx.input(|it| {
            it.pointer.has_pointer() && it.pointer.time_since_last_movement() < POINTER_REST_SECS
        });
        now.watched = pointed || game.scene.as_ref().is_some_and(Scene::is_lively);
        let interval = Duration::from_secs_f32(1.0 / pace::frames_per_sec(&game.settings, *now));
        self.frame_due = pace::next_due(self.frame_due, Instant::now(), interval);
        ctx.request_repaint_after(self.frame_due.saturating_duration_since(Instant::now()));
    }

    /// The button that brings the strip, or its clicks, back.
    fn handle(&mut self) -> Option<Handle> {
        let game = self.game.lock();
        let (shown, click_through) = (game.presence.is_shown(), game.settings.click_through);
        let needs_way_back = game.presence.needs_way_back();
        drop(game);
        let has_tray = || self.tray.is_some() && Tray::is_on_show();
        self.had_tray = needs_way_back.then(|| self.had_tray.unwrap_or_else(has_tray));
        if shown {
            click_through.then_some(Handle::TakeClicks)
        } else {
            (self.had_tray == Some(false)).then_some(Handle::Show)
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.game.lock().tick(wall_clock());
        self.keep_docked(ctx);
        let mut game = self.game.lock();
        if game.session.store.take_relocked() {
            // If it fails, the listeners that there are go on.
            _ = self.channel.listen();
        }
        if game.quitting {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        let (shown, changed) = (game.presence.is_shown(), std::mem::take(&mut game.stirred));
        let playing = game.visit.is_some() && arcade::is_in_use(ctx);
        let volume =
            ((shown || playing) && !game.settings.muted).then(|| game.settings.volume.share());
        self.speaker.keep(volume, game.cue.take(), playing);
        drop(game);
        if changed {
            repaint_all(ctx);
        }
        // The tray waits for the first frames, so that it cannot delay them.
        self.passes += 1;
        if self.passes == 3 {
            self.tray = TrayMenu::open(ctx, &self.game);
        }
        if let Some(tray) = &mut self.tray {
            tray.keep(&self.game, changed);
        }
        // While nothing is drawn, this keeps the sea earning and saving. Otherwise `ui` asks for the
        // next frame, and a second request would cost a round trip to the window system.
        let covered = ctx.input(|input| input.viewport().visible() == Some(false));
        if !std::mem::take(&mut self.drawn) || covered || !shown {
            ctx.request_repaint_after_secs(HIDDEN_BEAT_SECS);
        }
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        // egui wakes this much early. Its own guess, a whole refresh, would draw each frame twice.
        input.predicted_dt = 0.001;
        // egui makes its texture of letters as wide as the driver allows, however few there are.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(8192));
        // A window that lets clicks through is never told that the pointer left it.
        if input.viewport_id == ViewportId::ROOT
            && self.dock.as_ref().is_some_and(Dock::is_click_through)
        {
            input.events.push(egui::Event::PointerGone);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        // eframe goes on calling this for a window that is hidden.
        let shown = self.dock.is_none() || self.game.lock().presence.is_shown();
        if shown {
            self.drawn = true;
            // A wait here would hold the arcade up too.
            let waited = if arcade::is_in_use(&ctx) {
                Duration::ZERO
            } else {
                self.hold_back()
            };
            if self.game.lock().show_strip(ui) {
                repaint_all(&ctx);
            }
            self.pace(&ctx, frame, waited);
        }
        let layout = self.dock.as_ref().and_then(Dock::layout);
        if layout.is_some() || self.dock.is_none() {
            arcade::show_window(
                &ctx,
                &self.game,
                &self.speaker.feed,
                layout.map(|it| it.beside),
            );
        }
        if let Some(layout) = layout {
            if self.game.lock().presence.is_shown() {
                show_panels(&ctx, &self.game, layout);
            }
            if let Some(handle) = self.handle() {
                show_handle(&ctx, &self.game, layout, handle);
            }
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.game.lock().leave(&self.channel);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        match &self.dock {
            Some(dock) if dock.is_composited() && !self.game.lock().settings.opaque => [0.0; 4],
            _ => theme::WELL.to_normalized_gamma_f32(),
        }
    }
}
