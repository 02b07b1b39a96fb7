//! X11, and Wayland through its X server.

use std::path::Path;

use winit::monitor::MonitorHandle;
use winit::platform::x11::EventLoopBuilderExtX11 as _;
use winit::window::Window;
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

use super::PixelRect;

/// A dock comes down among ordinary windows only by asking to be below them.
pub const ORDINARY_LEVEL: egui::WindowLevel = egui::WindowLevel::AlwaysOnBottom;

/// Wayland lets no window choose its place or stay on top, so docking needs an X server.
pub fn can_dock() -> bool {
    std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty())
}

pub fn choose_backend(event_loop: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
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

/// A connection of our own, as winit keeps its to itself.
pub struct Desktop(Option<Server>);

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        client_list: b"_NET_CLIENT_LIST".as_slice(),
        current_desktop: b"_NET_CURRENT_DESKTOP".as_slice(),
        window_desktop: b"_NET_WM_DESKTOP".as_slice(),
        work_area: b"_NET_WORKAREA".as_slice(),
    }
}

struct Server {
    connection: RustConnection,
    root: u32,
    atoms: Atoms,
    /// The selection that a compositor owns.
    compositor: Atom,
}

impl Server {
    fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let name = format!("_NET_WM_CM_S{screen}");
        let compositor = connection
            .intern_atom(false, name.as_bytes())
            .ok()?
            .reply()
            .ok()?
            .atom;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        Some(Self {
            connection,
            root,
            atoms,
            compositor,
        })
    }

    fn root_numbers(&self, property: Atom) -> Option<Vec<u32>> {
        let request =
            self.connection
                .get_property(false, self.root, property, AtomEnum::ANY, 0, 1024);
        Some(request.ok()?.reply().ok()?.value32()?.collect())
    }
}

impl Desktop {
    pub fn new() -> Self {
        Self(Server::connect())
    }

    /// It spans all monitors, and is absent without a window manager.
    pub fn work_area(&self, _monitor: &MonitorHandle) -> Option<PixelRect> {
        let server = self.0.as_ref()?;
        let current = server
            .root_numbers(server.atoms.current_desktop)
            .and_then(|it| it.first().copied());
        let areas = server.root_numbers(server.atoms.work_area)?;
        let areas = areas.as_chunks::<4>().0;
        let area = areas.get(current.unwrap_or(0) as usize).or(areas.first())?;
        let [left, top, width, height] = area.map(u32::cast_signed);
        Some(PixelRect::new(left, top, width, height))
    }

    pub fn is_composited(&self) -> bool {
        let owner = |it: &Server| {
            Some(
                it.connection
                    .get_selection_owner(it.compositor)
                    .ok()?
                    .reply()
                    .ok()?
                    .owner,
            )
        };
        self.0.as_ref().and_then(owner) != Some(x11rb::NONE)
    }

    /// For the strip and its other windows, which winit makes on the same connection.
    pub fn show_on_every_workspace(&self, strip: &Window) -> Option<()> {
        const EVERY_WORKSPACE: u32 = u32::MAX;
        const FROM_APPLICATION: u32 = 1;
        let server = self.0.as_ref()?;
        let connection = &server.connection;
        let setup = connection.setup();
        let client = |window: u32| window & !setup.resource_id_mask;
        let ours = client(u64::from(strip.id()) as u32);
        let (root, property) = (server.root, server.atoms.window_desktop);
        for window in server
            .root_numbers(server.atoms.client_list)?
            .into_iter()
            .filter(|&it| client(it) == ours)
        {
            let request = ClientMessageEvent::new(
                32,
                window,
                property,
                [EVERY_WORKSPACE, FROM_APPLICATION, 0, 0, 0],
            );
            let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            connection
                .send_event(false, root, to_manager, request)
                .ok()?;
        }
        connection.flush().ok()
    }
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
}
