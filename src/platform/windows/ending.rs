//! The end of a log-in, which winit does not pass on. The game hears of it by subclassing the window.

use std::sync::{Mutex, PoisonError};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_ENDSESSION;
use winit::window::Window;

use super::handle_of;

static FAREWELL: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Runs `farewell` and exits when the user logs out or the computer shuts down.
pub fn on_termination(window: &Window, farewell: impl FnOnce() + Send + 'static) {
    *FAREWELL.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(farewell));
    // SAFETY: the window is alive and belongs to this thread.
    unsafe { SetWindowSubclass(handle_of(window), Some(hear_log_out), 0, 0) };
}

unsafe extern "system" fn hear_log_out(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    let is_ending = message == WM_ENDSESSION && first != 0;
    if is_ending && let Some(farewell) = FAREWELL.lock().ok().and_then(|mut it| it.take()) {
        farewell();
        std::process::exit(0);
    }
    // SAFETY: the message goes on as it came.
    unsafe { DefSubclassProc(window, message, first, second) }
}
