//! Windows.
#![expect(unsafe_code, reason = "all of Win32 is")]

mod app_bar;
mod desktop;
mod style;

use winit::window::WindowLevel;

use super::MissingSupport;
pub use desktop::Desktop;

pub const CAN_RESERVE_SPACE: bool = true;
pub const CAN_HIDE_FROM_CAPTURES: bool = true;
pub const PLACES_IN_PIXELS: bool = true;
pub const ORDINARY_LEVEL: WindowLevel = WindowLevel::Normal;

#[expect(
    clippy::unnecessary_wraps,
    reason = "every system has the same functions"
)]
pub fn can_dock() -> Result<bool, MissingSupport> {
    Ok(true)
}

pub fn prepare_event_loop(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}
