//! The strip's window style, which is kept by subclassing winit's window.

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_EXSTYLE, GetWindowLongW, MA_NOACTIVATE, STYLESTRUCT, SetWindowLongW, WM_MOUSEACTIVATE,
    WM_STYLECHANGING, WS_EX_APPWINDOW, WS_EX_LAYERED, WS_EX_NOACTIVATE, WS_EX_TOOLWINDOW,
};

/// Keeps the strip from taking the keyboard and out of Alt+Tab. Only a `layered` window has an opacity.
pub fn keep_style(window: HWND, layered: bool) {
    let kept = WS_EX_NOACTIVATE | WS_EX_TOOLWINDOW | if layered { WS_EX_LAYERED } else { 0 };
    // SAFETY: the window is alive and belongs to this thread. Subclassing again only changes `kept`.
    unsafe {
        SetWindowSubclass(window, Some(guard_style), 0, kept as usize);
        let style = GetWindowLongW(window, GWL_EXSTYLE) as u32;
        SetWindowLongW(window, GWL_EXSTYLE, (style | kept) as i32);
    }
}

/// Puts the `kept` styles back, as winit writes the whole style anew whenever it changes any part.
unsafe extern "system" fn guard_style(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    kept: usize,
) -> LRESULT {
    match message {
        WM_MOUSEACTIVATE => return MA_NOACTIVATE as LRESULT,
        WM_STYLECHANGING if first as i32 == GWL_EXSTYLE => {
            // SAFETY: with this message, the second parameter points to styles that may be changed.
            if let Some(styles) = unsafe { (second as *mut STYLESTRUCT).as_mut() } {
                styles.styleNew = styles.styleNew & !WS_EX_APPWINDOW | kept as u32;
            }
        }
        _ => {}
    }
    // SAFETY: the message goes on as it came.
    unsafe { DefSubclassProc(window, message, first, second) }
}
