//! The docking helper, which places the strip and the windows beside it.
//!
//! Each system has a folder that exports the same names. `docs/desktops.md` says what works where.

mod floating;
mod placement;
mod strip;

#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
mod system;

pub use floating::{PanelWindow, claim_keyboard, floating, give_keyboard};
pub use placement::Layout;
pub use strip::{Dock, Wishes};
pub use system::{CAN_HIDE_FROM_CAPTURES, CAN_RESERVE_SPACE, can_dock, prepare_event_loop};

/// Why no window can be opened.
#[cfg_attr(
    any(windows, target_os = "macos"),
    expect(dead_code, reason = "they lack neither")
)]
pub enum MissingSupport {
    Display,
    /// The missing libraries' files, and their Debian packages.
    Libraries {
        files: String,
        packages: String,
    },
}
