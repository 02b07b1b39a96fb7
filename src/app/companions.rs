//! The windows beside a docked strip: one for each panel, and the small button in its corner.

use egui::{Align2, Context, Rect, Ui, ViewportBuilder, ViewportId};

use super::game::Game;
use super::{NAME, Shared};
use crate::dock::{self, Companion, Layout};
use crate::settings::Edge;
use crate::ui::{self, Handle, Panel};

pub fn show_panels(ctx: &Context, shared: &Shared, layout: Layout) {
    let mut game = shared.lock();
    let edge = game.settings.edge;
    let placed = ui::arrange(
        &mut game.screen.panels,
        layout.beside,
        layout.strip.right() - 6.0,
        edge,
    );
    if std::mem::take(&mut game.screen.keeps_keyboard)
        && let Some(last) = game.screen.panels.last().map(ViewportId::from_hash_of)
        && open_windows(ctx).contains(&last)
    {
        dock::give_keyboard(ctx, last);
    }
    let titled = |(panel, rect): (Panel, _)| (panel, rect, panel.title(&game.text));
    let placed: Vec<_> = placed.into_iter().map(titled).collect();
    drop(game);
    for (panel, rect, title) in placed {
        let window = Window {
            id: ViewportId::from_hash_of(panel),
            title,
            rect,
            takes_keyboard: true,
        };
        window.show(ctx, shared, layout, move |ui, game| {
            let ctx = ui.ctx().clone();
            if ctx.input(|input| input.viewport().close_requested()) {
                game.screen.close(panel);
            }
            // Prices come within reach and countdowns run without any input.
            ctx.request_repaint_after_secs(0.5);
            game.show(&ctx, |view, _| panel.show(ui, view, ui.max_rect()))
        });
    }
}

pub fn show_handle(ctx: &Context, shared: &Shared, layout: Layout, handle: Handle) {
    let game = shared.lock();
    // At the top, it would cover a maximised window's close button.
    let room = match (handle, game.settings.edge) {
        (Handle::Show, Edge::Top) => layout.beside,
        _ => layout.strip.shrink(4.0),
    };
    let window = Window {
        // Alone, it would hash as the panel with the same number does, and get that one's window.
        id: ViewportId::from_hash_of(("handle", handle)),
        title: handle.name(&game.text),
        rect: Align2::RIGHT_BOTTOM.align_size_within_rect(Handle::SIZE, room),
        takes_keyboard: false,
    };
    drop(game);
    window.show(ctx, shared, layout, move |ui, game| {
        game.show(&ui.ctx().clone(), |view, _| handle.show(ui, view))
    });
}

struct Window {
    id: ViewportId,
    title: String,
    rect: Rect,
    takes_keyboard: bool,
}

impl Window {
    /// eframe keeps `draw`, so that each window redraws at its own pace. It returns whether it
    /// changed anything that the others show.
    fn show(
        self,
        ctx: &Context,
        shared: &Shared,
        layout: Layout,
        draw: impl Fn(&mut Ui, &mut Game) -> bool + Send + Sync + 'static,
    ) {
        let builder = ViewportBuilder::default().with_title(format!("{NAME}: {}", self.title));
        let (shared, rect, takes_keyboard) = (shared.clone(), self.rect, self.takes_keyboard);
        ctx.show_viewport_deferred(self.id, dock::floating(builder, rect), move |ui, _| {
            let mut game = shared.lock();
            let companion = Companion {
                corner: rect.min * layout.scale,
                takes_keyboard,
                is_newest: game.screen.panels.last().map(ViewportId::from_hash_of)
                    == Some(ui.ctx().viewport_id()),
                hidden_from_captures: game.settings.hide_from_captures,
            };
            companion.tend(ui.ctx());
            if draw(ui, &mut game) {
                repaint_all(ui.ctx());
            }
        });
    }
}

pub fn open_windows(ctx: &Context) -> Vec<ViewportId> {
    ctx.input(|input| input.raw.viewports.keys().copied().collect())
}

/// Only windows that exist: asking for any other makes eframe open a blank one, and never close it.
pub fn repaint_all(ctx: &Context) {
    for viewport in open_windows(ctx) {
        ctx.request_repaint_of(viewport);
    }
}
