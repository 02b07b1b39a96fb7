//! X11, and Wayland through its X server.

mod audio;
mod desktop;
mod ending;
mod launcher;
mod server;
mod struts;

use std::path::Path;
use std::time::Duration;

use winit::platform::x11::EventLoopBuilderExtX11 as _;
use winit::window::WindowLevel;

use super::Lack;
pub use super::unix::{attach_console, connect, listen, stop_listening};
pub use audio::open_speaker;
pub use desktop::Desktop;
pub use ending::on_termination;
pub use launcher::{has_launcher, set_launcher};

pub const CAN_RESERVE_SPACE: bool = true;
pub const CAN_HIDE_FROM_CAPTURES: bool = false;
pub const PLACES_IN_PIXELS: bool = true;
/// A dock comes down among ordinary windows only by asking to be below them.
pub const ORDINARY_LEVEL: WindowLevel = WindowLevel::AlwaysOnBottom;

/// Each with its Debian package. winit loads them as it goes, and panics if some are missing.
const X11_LIBRARIES: &[(&str, &str)] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
const WAYLAND_LIBRARIES: &[(&str, &str)] = &[
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libwayland-egl.so.1", "libwayland-egl1"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
];

/// Wayland lets no window choose its place or stay on top, so docking needs an X server. Some
/// compositors have one, but refuse its windows the same things.
pub fn can_dock() -> Result<bool, Lack> {
    let is_set = |name| std::env::var_os(name).is_some_and(|it| !it.is_empty());
    let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    match server::Server::connect() {
        Some(server) if !wayland || server.keeps_windows_on_top() => {
            require(X11_LIBRARIES).map(|()| true)
        }
        _ if wayland => require(WAYLAND_LIBRARIES).map(|()| false),
        _ => Err(Lack::Display),
    }
}

#[expect(unsafe_code)]
fn require(libraries: &[(&str, &str)]) -> Result<(), Lack> {
    let loads = |file| {
        // SAFETY: it is the system's own, and stays loaded for winit, which is about to use it.
        let library = unsafe { libloading::Library::new(file) };
        library.map(std::mem::forget).is_ok()
    };
    let (files, packages): (Vec<_>, Vec<_>) =
        libraries.iter().copied().filter(|it| !loads(it.0)).unzip();
    if files.is_empty() {
        return Ok(());
    }
    Err(Lack::Libraries {
        files: files.join(", "),
        packages: packages.join(" "),
    })
}

/// For a docked strip. Left alone, winit would prefer Wayland.
pub fn prepare_event_loop(event_loop: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    event_loop.with_x11();
}

/// Call before any thread is started.
#[expect(unsafe_code)]
pub fn prepare_graphics() {
    // Mesa hands draw calls to a helper thread. For a dozen calls a frame, that only costs wake-ups.
    const HELPER_THREAD: &str = "GALLIUM_THREAD";
    if std::env::var_os(HELPER_THREAD).is_none() {
        // SAFETY: there is no other thread yet to read the environment.
        unsafe { std::env::set_var(HELPER_THREAD, "0") };
    }
}

/// Standard error is all there is: whatever stopped the window would stop a dialog.
pub fn alert(_message: &str) {}

pub fn has_tray() -> bool {
    const WATCHER: &str = "org.kde.StatusNotifierWatcher";
    let ask = || -> zbus::Result<bool> {
        let bus = zbus::blocking::connection::Builder::session()?;
        let reply = bus
            .method_timeout(Duration::from_secs(1))
            .build()?
            .call_method(
                Some(WATCHER),
                "/StatusNotifierWatcher",
                Some("org.freedesktop.DBus.Properties"),
                "Get",
                &(WATCHER, "IsStatusNotifierHostRegistered"),
            )?;
        Ok(reply
            .body()
            .deserialize::<zbus::zvariant::OwnedValue>()?
            .try_into()?)
    };
    ask().unwrap_or(false)
}

pub fn on_battery() -> bool {
    any_discharging(Path::new("/sys/class/power_supply"))
}

fn any_discharging(supplies: &Path) -> bool {
    supplies
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .any(|supply| {
            let says = |name, value| {
                std::fs::read_to_string(supply.path().join(name)).is_ok_and(|it| it.trim() == value)
            };
            // A wireless mouse has a battery too, with the scope of a device.
            says("type", "Battery") && !says("scope", "Device") && says("status", "Discharging")
        })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_computers_own_discharging_battery_counts() {
        let supplies = tempfile::tempdir().unwrap();
        for (name, scope, status, expected) in [
            ("mouse", "Device", "Discharging", false),
            ("BAT0", "System", "Charging", false),
            ("BAT0", "System", "Discharging", true),
        ] {
            let supply = supplies.path().join(name);
            std::fs::create_dir_all(&supply).unwrap();
            for (file, value) in [("type", "Battery"), ("scope", scope), ("status", status)] {
                std::fs::write(supply.join(file), format!("{value}\n")).unwrap();
            }
            assert_eq!(super::any_discharging(supplies.path()), expected);
        }
    }

    #[test]
    fn a_missing_library_is_named_with_its_package() {
        let found = super::require(&[("libno-such-thing.so.1", "no-such-thing1")]);
        assert!(
            matches!(found, Err(super::Lack::Libraries { files, packages })
            if files == "libno-such-thing.so.1" && packages == "no-such-thing1")
        );
    }
}
