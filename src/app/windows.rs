//! The eframe app: the strip, and a window of its own for each panel and for the handle.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::{Align2, Context, IconData, Ui, ViewportBuilder, ViewportCommand, ViewportId};
use egui::{Pos2, Rect, pos2};

use super::game::Game;
use super::wall_clock;
use crate::art::portrait;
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
}

pub fn run(store: Store, windowed: bool) -> eframe::Result {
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
            .with_inner_size([1340.0, 700.0])
            .with_min_inner_size([1000.0, 520.0]);
    }
    let create = move |creation: &eframe::CreationContext| {
        theme::install(&creation.egui_ctx);
        let mut game = Game::open(store, &catalog, !docked, wall_clock());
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
        Ok(Box::new(App { game, dock }) as Box<dyn eframe::App>)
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
        // Keeps earning and saving while minimised, when `ui` does not run.
        ctx.request_repaint_after_secs(1.0);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let mut game = self.game.lock();
        let changed = game.show_strip(ui);
        let lively = ctx.pointer_hover_pos().is_some()
            || game
                .scene
                .as_ref()
                .is_some_and(crate::art::Scene::is_lively);
        ctx.request_repaint_after_secs(if lively { 1.0 / 30.0 } else { 1.0 / 12.0 });
        if changed {
            repaint_all(&ctx, &game);
        }
        let layout = self
            .dock
            .as_mut()
            .map(|dock| dock.keep(&ctx, &game.settings, ctx.time()));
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
    fn show_panels(&self, ctx: &Context, layout: Layout) {
        let mut game = self.game.lock();
        let edge = game.settings.edge;
        let placed = ui::arrange(&mut game.screen.panels, layout.beside, edge);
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
                    repaint_all(&ctx, &game);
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
                repaint_all(&ctx, &game);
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

fn repaint_all(ctx: &Context, game: &Game) {
    ctx.request_repaint_of(ViewportId::ROOT);
    for &panel in game.screen.panels.iter().filter(|_| !game.windowed) {
        ctx.request_repaint_of(ViewportId::from_hash_of(panel));
    }
}
