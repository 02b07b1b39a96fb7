//! Counts a window's frames, by how much of it the X server sees drawn.

use x11rb::connection::Connection as _;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::desktop::{Desktop, Window};

pub struct FrameCounter(RustConnection);

impl FrameCounter {
    pub fn start(desktop: &Desktop, window: Window) -> Self {
        let server = desktop.connect();
        server.damage_query_version(1, 1).unwrap().reply().unwrap();
        let id = server.generate_id().unwrap();
        server
            .damage_create(id, window.0 as u32, ReportLevel::RAW_RECTANGLES)
            .unwrap()
            .check()
            .unwrap();
        let counter = Self(server);
        // The server begins by reporting the whole window.
        counter.take();
        counter
    }

    /// The frames since the last call.
    pub fn take(&self) -> f64 {
        self.0.get_input_focus().unwrap().reply().unwrap();
        let area =
            |it: x11rb::protocol::xproto::Rectangle| f64::from(it.width) * f64::from(it.height);
        let shares =
            std::iter::from_fn(|| self.0.poll_for_event().unwrap()).map(|event| match event {
                Event::DamageNotify(it) => area(it.area) / area(it.geometry),
                _ => 0.0,
            });
        shares.fold(0.0, |sum, it| sum + it)
    }
}
