//! macOS.
#![expect(clippy::unused_self, reason = "every system has the same methods")]

use objc2::MainThreadMarker;
use objc2_app_kit::NSScreen;
use winit::monitor::MonitorHandle;

use super::PixelRect;

pub fn can_dock() -> bool {
    true
}

pub fn choose_backend(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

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
