//! The windows beside a docked strip: one for each panel, and the small button in its corner.

use egui::{Align2, Context, Rect, Ui, ViewportBuilder, ViewportId};

use super::NAME;
use super::shared::{Shared, open_windows};
use crate::aquarium::ui::{Handle, View};
use crate::dock::{self, Layout, PanelWindow};
use crate::settings::Edge;

pub fn show_panels(ctx: &Context, shared: &Shared, layout: Layout) {
    let (placed, keeps_keyboard) = shared.with(|game| game.place_panels(layout));
    let newest = placed.last().map(|it| ViewportId::from_hash_of(it.0));
    if let Some(newest) = newest.filter(|it| keeps_keyboard && open_windows(ctx).contains(it)) {
        dock::give_keyboard(ctx, newest);
    }
    for (panel, rect, title) in placed {
        let id = ViewportId::from_hash_of(panel);
        let window = Window {
            id,
            title,
            rect,
            takes_keyboard: true,
            is_newest: Some(id) == newest,
        };
        window.show(ctx, shared, layout, move |ui, view| {
            if ui.input(|input| input.viewport().close_requested()) {
                view.state.close(panel);
            }
            // Prices come within reach and countdowns run without any input.
            ui.ctx().request_repaint_after_secs(0.5);
            panel.show(ui, view, ui.max_rect());
        });
    }
}

pub fn show_handle(ctx: &Context, shared: &Shared, layout: Layout, handle: Handle) {
    let (edge, title) = shared.with(|game| (game.settings().edge, handle.name(game.text())));
    // At the top, it would cover a maximised window's close button.
    let room = match (handle, edge) {
        (Handle::Show, Edge::Top) => layout.beside,
        _ => layout.strip.shrink(4.0),
    };
    let window = Window {
        // Alone, it would hash as the panel with the same number does, and get that one's window.
        id: ViewportId::from_hash_of(("handle", handle)),
        title,
        rect: Align2::RIGHT_BOTTOM.align_size_within_rect(Handle::SIZE, room),
        takes_keyboard: false,
        is_newest: false,
    };
    window.show(ctx, shared, layout, move |ui, view| handle.show(ui, view));
}

struct Window {
    id: ViewportId,
    title: String,
    rect: Rect,
    takes_keyboard: bool,
    is_newest: bool,
}

impl Window {
    /// eframe keeps `draw`, so that each window redraws at its own pace.
    fn show(
        self,
        ctx: &Context,
        shared: &Shared,
        layout: Layout,
        draw: impl Fn(&mut Ui, &mut View) + Send + Sync + 'static,
    ) {
        let builder = ViewportBuilder::default().with_title(format!("{NAME}: {}", self.title));
        let shared = shared.clone();
        ctx.show_viewport_deferred(self.id, dock::floating(builder, self.rect), move |ui, _| {
            shared.with(|game| {
                let window = PanelWindow {
                    corner: self.rect.min * layout.scale,
                    takes_keyboard: self.takes_keyboard,
                    is_newest: self.is_newest,
                    hidden_from_captures: game.settings().hide_from_captures,
                };
                window.tend(ui.ctx());
                game.show(&ui.ctx().clone(), |view, _| draw(ui, view));
            });
        });
    }
}
