//! What the strip, its panels and its handle have in common as windows.

use std::time::{Duration, Instant};

use egui::{
    Context, Id, Pos2, Rect, ViewportBuilder, ViewportCommand, ViewportId, WindowLevel,
    X11WindowType,
};

use super::system;

/// No frame, no shadow, no taskbar entry, on top, and opened without taking the keyboard.
pub fn floating(builder: ViewportBuilder, rect: Rect) -> ViewportBuilder {
    builder
        .with_position(rect.min)
        .with_inner_size(rect.size())
        .with_transparent(true)
        .with_decorations(false)
        .with_resizable(false)
        .with_has_shadow(false)
        .with_taskbar(false)
        .with_active(false)
        .with_always_on_top()
        .with_window_type(X11WindowType::Dock)
}

/// A window beside the strip, which only egui has a handle to.
#[derive(Clone, Copy)]
pub struct PanelWindow {
    /// In pixels. Points would do only if every monitor had the same scale.
    pub corner: Pos2,
    pub takes_keyboard: bool,
    /// Of several windows that open at once, only the newest takes the keyboard unasked.
    pub is_newest: bool,
    pub hidden_from_captures: bool,
}

impl PanelWindow {
    /// Call on each of the window's frames. X11 forgets the level that a window asks for before it is mapped, and gives
    /// a dock the keyboard only when the dock asks.
    pub fn tend(self, ctx: &Context) {
        const MAPPED_BY_FRAME: u64 = 3;
        let frame = ctx.cumulative_frame_nr();
        if frame <= MAPPED_BY_FRAME && system::PLACES_IN_PIXELS {
            let corner = self.corner / ctx.pixels_per_point();
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(corner));
        }
        if frame < MAPPED_BY_FRAME {
            ctx.request_repaint_after_secs(0.05);
        }
        if frame == MAPPED_BY_FRAME {
            ctx.send_viewport_cmd(ViewportCommand::WindowLevel(WindowLevel::AlwaysOnTop));
            ctx.data_mut(|data| data.insert_temp(Id::NULL, NewlyMapped));
            if self.takes_keyboard && self.is_newest {
                give_keyboard(ctx, ctx.viewport_id());
            }
        }
        let id = Id::unique(("captures", ctx.viewport_id()));
        let wanted = self.hidden_from_captures;
        if frame == 0 || ctx.data(|data| data.get_temp(id)) != Some(wanted) {
            ctx.data_mut(|data| data.insert_temp(id, wanted));
            ctx.send_viewport_cmd(ViewportCommand::ContentProtected(wanted));
        }
        if self.takes_keyboard && ctx.input(|it| it.pointer.any_pressed() && !it.focused) {
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
        claim_keyboard(ctx);
    }
}

/// The window keeps asking for the keyboard for a moment: if another window has just closed, the window manager is
/// about to hand the keyboard on by its own rules.
pub fn give_keyboard(ctx: &Context, viewport: ViewportId) {
    let until = Instant::now() + Duration::from_millis(500);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, KeyboardOwed { viewport, until }));
    ctx.request_repaint_of(viewport);
}

/// Takes the keyboard if it was given to this window.
pub fn claim_keyboard(ctx: &Context) {
    let owed = ctx.data(|data| data.get_temp::<KeyboardOwed>(Id::NULL));
    if owed.is_some_and(|it| it.viewport == ctx.viewport_id() && Instant::now() < it.until) {
        ctx.request_repaint_after_secs(0.05);
        if !ctx.input(|input| input.focused) {
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }
}

/// Whether a window beside the strip has appeared since the last call.
pub(super) fn take_newly_mapped(ctx: &Context) -> bool {
    ctx.data_mut(|data| data.remove_temp::<NewlyMapped>(Id::NULL))
        .is_some()
}

#[derive(Clone)]
struct KeyboardOwed {
    viewport: ViewportId,
    until: Instant,
}

#[derive(Clone, Default)]
struct NewlyMapped;
