//! The eframe app: the strip, and a window of its own for each panel and for the handle.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use egui::{Align2, Context, IconData, Ui, ViewportBuilder, ViewportCommand, ViewportId};
use egui::{Pos2, Rect, pos2};

use super::game::Game;
use super::meter::Meter;
use super::pace::{self, Circumstances};
use super::{local_hour, wall_clock};
use crate::art::{Scene, portrait};
use crate::catalog::{Catalog, Item};
use crate::dock::{self, Dock, Layout};
use crate::save::Store;
use crate::text::t;
use crate::ui::{self, Note, Panel, theme};

const NAME: &str = "Blub Blub";

/// Panels are drawn by callbacks that eframe keeps, so that each redraws at its own pace.
#[derive(Clone)]
struct Shared(Arc<Mutex<Game>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Game> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct App {
    game: Shared,
    dock: Option<Dock>,
    meter: Meter,
    /// Whether frames are drawn on the CPU.
    software: bool,
    circumstances: Circumstances,
    last_frame: Instant,
    frame_due: Instant,
    /// Whether `ui` has run since `logic` last did.
    drawn: bool,
}

pub fn run(store: Store, windowed: bool) -> eframe::Result {
    dock::prepare_graphics();
    let (catalog, docked) = (Catalog::built_in(), !windowed && dock::can_dock());
    let builder = ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("blub-blub");
    let builder = builder.with_icon(icon(&catalog));
    let mut options = eframe::NativeOptions::default();
    if docked {
        // Any position will do until the dock sets it. With none, X11 would centre the window first.
        options.viewport =
            dock::floating(builder, Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 220.0)));
        options.event_loop_builder = Some(Box::new(dock::choose_backend));
    } else {
        options.viewport = builder
            .with_inner_size([1340.0, 720.0])
            .with_min_inner_size([1000.0, 600.0]);
    }
    let create = move |creation: &eframe::CreationContext| {
        theme::install(&creation.egui_ctx);
        let mut game = Game::open(store, &catalog, !docked, wall_clock());
        game.hour = local_hour();
        if !docked && !windowed {
            game.screen
                .tell(Note::warning(t!(game.text, "note-cannot-dock")));
        }
        let window = creation.winit_window().filter(|_| docked);
        let dock = window.map(|window| Dock::new(Arc::clone(window), &game.settings));
        let game = Shared(Arc::new(Mutex::new(game)));
        let ending = game.clone();
        dock::on_termination(move || {
            let mut game = ending.lock();
            game.save_before_exit(wall_clock());
            // Kept locked until the exit, so that no other write can begin.
            std::mem::forget(game);
        });
        let app = App {
            game,
            dock,
            meter: Meter::start(),
            software: dock::renderer(creation).is_some_and(|name| pace::is_software(&name)),
            circumstances: Circumstances::default(),
            last_frame: Instant::now(),
            frame_due: Instant::now(),
            drawn: false,
        };
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native(NAME, options, Box::new(create))
}

fn icon(catalog: &Catalog) -> IconData {
    let image = portrait(catalog, Item::House(catalog.start().house), 60.0).image;
    let pixels = image.pixels().iter();
    IconData {
        rgba: pixels
            .flat_map(egui::Color32::to_srgba_unmultiplied)
            .collect(),
        width: image.width() as u32,
        height: image.height() as u32,
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let mut game = self.game.lock();
        game.tick(wall_clock());
        if game.quitting {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        // While nothing is drawn, this keeps the sea earning and saving. Otherwise `ui` asks for the
        // next frame, and a second request would cost a round trip to the window system.
        let hidden = ctx.input(|input| input.viewport().visible() == Some(false));
        if hidden || !std::mem::take(&mut self.drawn) {
            ctx.request_repaint_after_secs(1.0);
        }
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        // egui wakes this much early. Its own guess, a whole refresh, would draw each frame twice.
        input.predicted_dt = 0.001;
        // A window that lets clicks through is never told that the pointer left it.
        if input.viewport_id == ViewportId::ROOT
            && self.dock.as_ref().is_some_and(Dock::is_click_through)
        {
            input.events.push(egui::Event::PointerGone);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.drawn = true;
        let waited = self.hold_back();
        let changed = self.game.lock().show_strip(ui);
        self.pace(&ctx, frame, waited);
        let game = self.game.lock();
        if changed {
            repaint_all(&ctx);
        }
        let layout = self
            .dock
            .as_mut()
            .map(|dock| dock.keep(&ctx, &game.settings, game.transfer.is_asking()));
        drop(game);
        if let Some(layout) = layout {
            self.show_panels(&ctx, layout);
            self.show_handle(&ctx, layout);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.game.lock().save_before_exit(wall_clock());
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        match &self.dock {
            Some(dock) if dock.is_transparent() => [0.0; 4],
            _ => theme::WELL.to_normalized_gamma_f32(),
        }
    }
}

impl App {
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
            game.hour = local_hour();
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

    fn show_panels(&self, ctx: &Context, layout: Layout) {
        let mut game = self.game.lock();
        let edge = game.settings.edge;
        let placed = ui::arrange(&mut game.screen.panels, layout.beside, edge);
        if std::mem::take(&mut game.screen.keeps_keyboard) {
            let next = game.screen.panels.last().map(ViewportId::from_hash_of);
            dock::give_keyboard(ctx, next.unwrap_or(ViewportId::ROOT));
        }
        let titled = |(panel, rect): (Panel, _)| (panel, rect, panel.title(&game.text));
        let placed: Vec<_> = placed.into_iter().map(titled).collect();
        drop(game);
        for (panel, rect, title) in placed {
            let builder = child(rect, &title);
            let shared = self.game.clone();
            ctx.show_viewport_deferred(ViewportId::from_hash_of(panel), builder, move |ui, _| {
                let (ctx, mut game) = (ui.ctx().clone(), shared.lock());
                dock::tend(&ctx, true);
                let closing = ctx.input(|input| input.viewport().close_requested());
                if closing {
                    game.screen.close(panel);
                }
                if game.show(&ctx, |view, _| panel.show(ui, view, ui.max_rect())) {
                    repaint_all(&ctx);
                }
                // Prices come within reach and countdowns run without any input.
                ctx.request_repaint_after_secs(0.5);
            });
        }
    }

    fn show_handle(&self, ctx: &Context, layout: Layout) {
        let game = self.game.lock();
        if !game.settings.click_through {
            return;
        }
        let title = t!(game.text, "click-through-stop");
        drop(game);
        let rect =
            Align2::RIGHT_BOTTOM.align_size_within_rect(ui::HANDLE_SIZE, layout.strip.shrink(4.0));
        let builder = child(rect, &title);
        let shared = self.game.clone();
        ctx.show_viewport_deferred(ViewportId::from_hash_of("handle"), builder, move |ui, _| {
            let (ctx, mut game) = (ui.ctx().clone(), shared.lock());
            dock::tend(&ctx, false);
            if game.show(&ctx, |view, _| ui::handle(ui, view)) {
                repaint_all(&ctx);
            }
        });
    }
}

fn child(rect: Rect, title: &str) -> ViewportBuilder {
    dock::floating(
        ViewportBuilder::default().with_title(format!("{NAME}: {title}")),
        rect,
    )
}

/// Only windows that exist: asking for any other makes eframe open a blank one, and never close it.
fn repaint_all(ctx: &Context) {
    let open: Vec<_> = ctx.input(|input| input.raw.viewports.keys().copied().collect());
    for viewport in open {
        ctx.request_repaint_of(viewport);
    }
}
