//! The docking helper: keeps the strip on its edge of the work area, on top, and clickable or not.
//!
//! All that differs by operating system is here, one file for each.

mod placement;
mod termination;

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
mod system;

use std::sync::Arc;

use egui::{
    Context, Id, Rect, ViewportBuilder, ViewportCommand, ViewportId, WindowLevel, X11WindowType,
};
use winit::window::Window;

use crate::settings::Settings;
pub use placement::Layout;
use placement::PixelRect;
pub use system::{can_dock, choose_backend, on_battery, prepare_graphics};
pub use termination::on_termination;

/// How often the work area is read again, to follow a moved taskbar or a new resolution.
const RECHECK_SECS: f64 = 2.0;

/// What the strip, its panels and its handle share: no frame, no shadow, no taskbar entry, on top.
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

/// Call on each frame of a floating window. X11 forgets the level that a window asks for before
/// it is mapped, and gives a dock the keyboard only when it asks.
pub fn tend(ctx: &Context, takes_keyboard: bool) {
    const MAPPED_BY_FRAME: u64 = 3;
    let (frame, viewport) = (ctx.cumulative_frame_nr(), ctx.viewport_id());
    if frame == MAPPED_BY_FRAME {
        ctx.send_viewport_cmd(ViewportCommand::WindowLevel(WindowLevel::AlwaysOnTop));
        ctx.data_mut(|data| data.insert_temp(Id::NULL, NewlyMapped));
        if takes_keyboard && viewport != ViewportId::ROOT {
            give_keyboard(ctx, viewport);
        }
    }
    let owed = ctx.data(|data| data.get_temp::<KeyboardOwed>(Id::NULL));
    let owed = owed.is_some_and(|it| it.viewport == viewport && ctx.time() < it.until);
    if owed || frame < MAPPED_BY_FRAME {
        ctx.request_repaint_after_secs(0.05);
    }
    let (pressed, focused) = ctx.input(|input| (input.pointer.any_pressed(), input.focused));
    if takes_keyboard && !focused && (pressed || owed) {
        ctx.send_viewport_cmd(ViewportCommand::Focus);
    }
}

/// The window keeps asking for a moment: if another has just closed, the window manager is about
/// to hand the keyboard on by its own rules.
pub fn give_keyboard(ctx: &Context, viewport: ViewportId) {
    let until = ctx.time() + 0.4;
    ctx.data_mut(|data| data.insert_temp(Id::NULL, KeyboardOwed { viewport, until }));
    ctx.request_repaint_of(viewport);
}

#[derive(Clone)]
struct KeyboardOwed {
    viewport: ViewportId,
    until: f64,
}

#[derive(Clone, Default)]
struct NewlyMapped;

/// OpenGL's name for what draws the window.
#[expect(unsafe_code)]
pub fn renderer(creation: &eframe::CreationContext) -> Option<String> {
    use eframe::glow::{HasContext as _, RENDERER};

    // SAFETY: eframe's context is current while the app is created, and this only reads a name.
    creation
        .gl
        .as_ref()
        .map(|gl| unsafe { gl.get_parameter_string(RENDERER) })
}

pub struct Dock {
    window: Arc<Window>,
    desktop: system::Desktop,
    work_area: PixelRect,
    composited: bool,
    checked_at: f64,
    /// What the window was last told.
    placed: Option<PixelRect>,
    click_through: bool,
    giving_way: bool,
}

impl Dock {
    /// Places the window before it is first shown.
    pub fn new(window: Arc<Window>, settings: &Settings) -> Self {
        let mut dock = Self {
            window,
            desktop: system::Desktop::new(),
            work_area: PixelRect::default(),
            composited: true,
            checked_at: 0.0,
            placed: None,
            click_through: false,
            giving_way: false,
        };
        dock.read_desktop();
        dock.place(settings);
        dock
    }

    /// Whether clear pixels show the desktop. Where they do not, they come out black.
    pub fn is_transparent(&self) -> bool {
        self.composited
    }

    pub fn is_click_through(&self) -> bool {
        self.click_through
    }

    /// Call on each frame of the strip. It stops staying on top to `give_way` to a dialog.
    pub fn keep(&mut self, ctx: &Context, settings: &Settings, give_way: bool) -> Layout {
        let now = ctx.time();
        if std::mem::replace(&mut self.giving_way, give_way) != give_way {
            let level = if give_way {
                system::ORDINARY_LEVEL
            } else {
                WindowLevel::AlwaysOnTop
            };
            ctx.send_viewport_cmd(ViewportCommand::WindowLevel(level));
        }
        if now - self.checked_at > RECHECK_SECS {
            self.checked_at = now;
            self.read_desktop();
        }
        if ctx
            .data_mut(|data| data.remove_temp::<NewlyMapped>(Id::NULL))
            .is_some()
        {
            self.desktop.show_on_every_workspace(&self.window);
            // A window manager may have placed the strip by its own rules.
            self.placed = None;
        }
        if self.click_through != settings.click_through {
            self.click_through = settings.click_through;
            ctx.send_viewport_cmd(ViewportCommand::MousePassthrough(self.click_through));
        }
        tend(ctx, true);
        self.place(settings)
    }

    fn read_desktop(&mut self) {
        let monitor = self
            .window
            .primary_monitor()
            .or_else(|| self.window.available_monitors().next());
        if let Some(monitor) = monitor {
            let (corner, size) = (monitor.position(), monitor.size());
            let whole = PixelRect::new(corner.x, corner.y, size.width as i32, size.height as i32);
            let usable = self.desktop.work_area(&monitor);
            self.work_area = usable
                .and_then(|it| it.intersection(whole))
                .unwrap_or(whole);
        }
        self.composited = self.desktop.is_composited();
    }

    fn place(&mut self, settings: &Settings) -> Layout {
        let scale = self.window.scale_factor() as f32;
        let strip = placement::strip(self.work_area, settings, scale);
        if self.placed.replace(strip) != Some(strip) {
            let size = winit::dpi::PhysicalSize::new(strip.width, strip.height);
            _ = self.window.request_inner_size(size);
            self.window
                .set_outer_position(winit::dpi::PhysicalPosition::new(strip.left, strip.top));
        }
        Layout::new(self.work_area, strip, settings.edge, scale)
    }
}
