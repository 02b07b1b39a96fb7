//! macOS.
#![expect(
    unsafe_code,
    reason = "some of what the strip needs has no safe binding"
)]

mod desktop;
mod launcher;

use winit::platform::macos::{ActivationPolicy, EventLoopBuilderExtMacOS as _};
use winit::window::WindowLevel;

use super::Lack;
pub use super::native_audio::open_speaker;
pub use super::unix::{attach_console, connect, listen, on_termination, stop_listening};
pub use desktop::Desktop;
pub use launcher::{has_launcher, set_launcher};

pub const CAN_RESERVE_SPACE: bool = false;
pub const CAN_HIDE_FROM_CAPTURES: bool = true;
/// One grid of points spans all monitors.
pub const PLACES_IN_PIXELS: bool = false;
pub const ORDINARY_LEVEL: WindowLevel = WindowLevel::Normal;

#[expect(
    clippy::unnecessary_wraps,
    reason = "every system has the same functions"
)]
pub fn can_dock() -> Result<bool, Lack> {
    Ok(true)
}

/// For a docked strip: no icon in the Dock, and the app in front stays there.
pub fn prepare_event_loop(event_loop: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    event_loop
        .with_activation_policy(ActivationPolicy::Accessory)
        .with_activate_ignoring_other_apps(false);
}

pub fn prepare_graphics() {}

/// A bare program is started through a terminal, which shows its errors.
pub fn alert(_message: &str) {}

/// The menu bar.
pub fn has_tray() -> bool {
    true
}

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
