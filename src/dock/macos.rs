//! macOS.
#![expect(clippy::unused_self, reason = "every system has the same methods")]

use objc2::MainThreadMarker;
use objc2_app_kit::NSScreen;
use winit::monitor::MonitorHandle;

use super::PixelRect;

pub const ORDINARY_LEVEL: egui::WindowLevel = egui::WindowLevel::Normal;

pub fn prepare_graphics() {}

pub fn can_dock() -> bool {
    true
}

pub fn choose_backend(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

#[expect(unsafe_code)]
pub fn on_battery() -> bool {
    /// `kIOPSTimeRemainingUnlimited`: the computer is on mains power.
    const UNLIMITED: f64 = -2.0;
    // SAFETY: the function takes nothing and returns a number of seconds.
    #[link(name = "IOKit", kind = "framework")]
    unsafe extern "C" {
        safe fn IOPSGetTimeRemainingEstimate() -> f64;
    }
    IOPSGetTimeRemainingEstimate() != UNLIMITED
}

pub struct Desktop;

impl Desktop {
    pub fn new() -> Self {
        Self
    }

    /// Not done here: the strip stays on the workspace where it was opened.
    pub fn show_on_every_workspace(&self, _strip: &winit::window::Window) {}

    /// The primary screen without its menu bar and Dock. It is the first in the list, and its
    /// bottom left is the origin, from which points count upward.
    pub fn work_area(&self, monitor: &MonitorHandle) -> Option<PixelRect> {
        let screen = NSScreen::screens(MainThreadMarker::new()?).firstObject()?;
        let (whole, usable) = (screen.frame(), screen.visibleFrame());
        let top = whole.size.height - usable.origin.y - usable.size.height;
        let points = [usable.origin.x, top, usable.size.width, usable.size.height];
        let [left, top, width, height] =
            points.map(|it| (it * monitor.scale_factor()).round() as i32);
        Some(PixelRect::new(left, top, width, height))
    }

    pub fn is_composited(&self) -> bool {
        true
    }
}
