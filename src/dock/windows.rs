//! Windows.
#![expect(clippy::unused_self, reason = "every system has the same methods")]

use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, HMONITOR, MONITORINFO};
use windows_sys::Win32::System::Power::{GetSystemPowerStatus, SYSTEM_POWER_STATUS};
use winit::monitor::MonitorHandle;
use winit::platform::windows::MonitorHandleExtWindows as _;

use super::PixelRect;

pub const ORDINARY_LEVEL: egui::WindowLevel = egui::WindowLevel::Normal;

pub fn prepare_graphics() {}

pub fn can_dock() -> bool {
    true
}

pub fn choose_backend(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

#[expect(unsafe_code)]
pub fn on_battery() -> bool {
    const OFFLINE: u8 = 0;
    let mut status = SYSTEM_POWER_STATUS::default();
    // SAFETY: `status` is writable, and is all that the call touches.
    let found = unsafe { GetSystemPowerStatus(&raw mut status) };
    found != 0 && status.ACLineStatus == OFFLINE
}

pub struct Desktop;

impl Desktop {
    pub fn new() -> Self {
        Self
    }

    /// Not done here: the strip stays on the workspace where it was opened.
    pub fn show_on_every_workspace(&self, _strip: &winit::window::Window) {}

    /// In physical pixels, as winit makes the process aware of each monitor's scale.
    #[expect(unsafe_code)]
    pub fn work_area(&self, monitor: &MonitorHandle) -> Option<PixelRect> {
        let mut info = MONITORINFO {
            cbSize: size_of::<MONITORINFO>() as u32,
            ..MONITORINFO::default()
        };
        // SAFETY: `info` is writable and states its size. A stale handle only makes the call fail.
        let found = unsafe { GetMonitorInfoW(monitor.hmonitor() as HMONITOR, &raw mut info) };
        let area = info.rcWork;
        let (width, height) = (area.right - area.left, area.bottom - area.top);
        (found != 0).then(|| PixelRect::new(area.left, area.top, width, height))
    }

    /// Composition cannot be switched off since Windows 8.
    pub fn is_composited(&self) -> bool {
        true
    }
}
