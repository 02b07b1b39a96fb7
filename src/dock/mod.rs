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

use egui::{Context, Rect, ViewportBuilder, ViewportCommand, WindowLevel, X11WindowType};
use winit::window::Window;

use crate::settings::Settings;
pub use placement::Layout;
use placement::PixelRect;
pub use system::{can_dock, choose_backend};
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
    // A window is mapped after its first frame. The window manager may hand the keyboard on just
    // afterwards, if another panel closed for this one, so the request is repeated for a moment.
    const SETTLING: std::ops::Range<u64> = 3..9;
    let frame = ctx.cumulative_frame_nr();
    if frame < SETTLING.end {
        ctx.request_repaint_after_secs(0.06);
    }
    if frame == SETTLING.start {
        ctx.send_viewport_cmd(ViewportCommand::WindowLevel(WindowLevel::AlwaysOnTop));
        ctx.data_mut(|data| data.insert_temp(newly_mapped(), true));
    }
    let (pressed, focused) = ctx.input(|input| (input.pointer.any_pressed(), input.focused));
    let new_panel = ctx.viewport_id() != egui::ViewportId::ROOT && SETTLING.contains(&frame);
    if takes_keyboard && !focused && (pressed || new_panel) {
        ctx.send_viewport_cmd(ViewportCommand::Focus);
    }
}

fn newly_mapped() -> egui::Id {
    egui::Id::unique("newly mapped")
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
        };
        dock.read_desktop();
        dock.place(settings);
        dock
    }

    /// Whether clear pixels show the desktop. Where they do not, they come out black.
    pub fn is_transparent(&self) -> bool {
        self.composited
    }

    /// Call on each frame of the strip.
    pub fn keep(&mut self, ctx: &Context, settings: &Settings, now: f64) -> Layout {
        if now - self.checked_at > RECHECK_SECS {
            self.checked_at = now;
            self.read_desktop();
        }
        if ctx
            .data_mut(|data| data.remove_temp::<bool>(newly_mapped()))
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
