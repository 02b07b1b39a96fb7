//! The docking helper, and all else that differs by operating system.
//!
//! Each system has a folder that exports the same names. `docs/desktops.md` says what works where.

mod channel;
mod floating;
#[cfg(any(windows, target_os = "macos"))]
mod native_audio;
mod placement;
mod strip;
mod tray;

#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
mod system;
#[cfg(unix)]
mod unix;

pub use channel::{Answerer, Channel, NoAnswer, ask};
pub use floating::{Companion, claim_keyboard, floating, give_keyboard};
pub use placement::Layout;
pub use strip::{Dock, Wishes};
pub use system::{
    CAN_HIDE_FROM_CAPTURES, CAN_RESERVE_SPACE, alert, attach_console, can_dock, has_launcher,
    on_battery, on_termination, open_speaker, prepare_event_loop, prepare_graphics, set_launcher,
};
pub use tray::{Tray, TrayEntry};

/// Why no window can be opened.
#[cfg_attr(
    any(windows, target_os = "macos"),
    expect(dead_code, reason = "they lack neither")
)]
pub enum Lack {
    Display,
    /// Their files, and their Debian packages.
    Libraries {
        files: String,
        packages: String,
    },
}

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

/// The words that start this program again with this data folder.
fn command_line(data_folder: &std::path::Path) -> std::io::Result<[String; 3]> {
    let word = |path: &std::path::Path| {
        let word = path.to_str().filter(|it| !it.contains(char::is_control));
        word.map(str::to_owned)
            .ok_or(std::io::ErrorKind::InvalidFilename)
    };
    let program = word(&std::env::current_exe()?)?;
    Ok([program, "--data-dir".to_owned(), word(data_folder)?])
}

/// Elsewhere the game brings its own, as the system's would need a `-dev` package to build.
pub const HAS_OWN_TLS: bool = cfg!(any(windows, target_os = "macos"));
