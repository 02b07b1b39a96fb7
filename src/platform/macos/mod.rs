//! macOS.

mod launcher;

pub use super::native_audio::open_speaker;
pub use super::unix::{
    attach_console, connect, listen_by_name, listen_in, on_termination, stop_listening,
};
pub use launcher::{has_launcher, set_launcher};

pub fn prepare_graphics() {}

/// A bare program is started through a terminal, which shows its errors.
pub fn alert(_message: &str) {}

/// The menu bar serves as the tray.
pub fn has_tray() -> bool {
    true
}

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

pub fn has_file_dialog() -> bool {
    true
}
