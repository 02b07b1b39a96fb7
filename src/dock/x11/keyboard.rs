//! Asking the window manager for the keyboard.

use egui::{Context, ViewportCommand};
use x11rb::protocol::xproto::{ConnectionExt as _, InputFocus};
use x11rb::wrapper::ConnectionExt as _;

use super::server::{BY_THE_USER, Server};

/// winit asks as a program would, which KDE's manager refuses for a dock. So it asks only on Wayland.
pub fn take_keyboard(ctx: &Context, title: &str) {
    let found = Server::connect().and_then(|server| Some((server.own_window(title)?, server)));
    let Some((window, server)) = found else {
        return ctx.send_viewport_cmd(ViewportCommand::Focus);
    };
    let types = server
        .numbers_of_each(&[window], server.atoms.window_type)
        .concat();
    if types.contains(&server.atoms.dock) && server.tiles_docks() {
        _ = server.connection.set_input_focus(
            InputFocus::POINTER_ROOT,
            window,
            x11rb::CURRENT_TIME,
        );
    } else {
        server.ask_manager(
            window,
            server.atoms.active_window,
            [BY_THE_USER, 0, 0, 0, 0],
        );
    }
    // The server may drop what it has not read from a connection that closes.
    _ = server.connection.sync();
}
