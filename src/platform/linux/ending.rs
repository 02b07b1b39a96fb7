//! Saving when the X server goes. Left alone, Xlib would exit at once, or winit would panic.

use std::ffi::{c_int, c_void};
use std::time::Duration;

use winit::raw_window_handle::{HasWindowHandle as _, RawWindowHandle};
use winit::window::Window;

use crate::platform::unix;

/// The wait is limited, as the thread that met the fault may hold the game, and then the save would never begin.
const TIME_TO_SAVE: Duration = Duration::from_secs(10);

/// Runs `farewell` and exits at a log-out, or when the X server goes.
pub fn on_termination(window: &Window, farewell: impl FnOnce() + Send + 'static) {
    unix::on_termination(window, farewell);
    let handle = window.window_handle().map(|it| it.as_raw());
    if !matches!(handle, Ok(RawWindowHandle::Xlib(_))) {
        return;
    }
    _ = handle_xlib_errors();
    // winit's own requests do not go through Xlib, and winit panics if one fails.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if x11rb::connect(None).is_err() {
            leave();
        }
        usual(panic);
    }));
}

#[expect(unsafe_code)]
fn handle_xlib_errors() -> Result<(), libloading::Error> {
    type Handler = extern "C" fn(*mut c_void) -> c_int;
    extern "C" fn connection_lost(_display: *mut c_void) -> c_int {
        leave()
    }
    // SAFETY: winit keeps the library loaded, and the function has this type in Xlib.h.
    unsafe {
        let xlib = libloading::Library::new("libX11.so.6")?;
        let set =
            xlib.get::<unsafe extern "C" fn(Handler) -> *const c_void>(b"XSetIOErrorHandler")?;
        set(connection_lost);
    }
    Ok(())
}

fn leave() -> ! {
    std::thread::spawn(|| {
        log::warn!("the X server has gone");
        unix::say_farewell_and_exit(1)
    });
    std::thread::sleep(TIME_TO_SAVE);
    signal_hook::low_level::exit(1)
}
