//! Reserved space, as an application desktop toolbar, and what the shell says of other bars.

use std::cell::Cell;
use std::sync::LazyLock;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Shell::{
    ABE_BOTTOM, ABE_LEFT, ABE_RIGHT, ABE_TOP, ABM_ACTIVATE, ABM_GETAUTOHIDEBAREX, ABM_NEW,
    ABM_QUERYPOS, ABM_REMOVE, ABM_SETPOS, ABM_WINDOWPOSCHANGED, APPBARDATA, DefSubclassProc,
    RemoveWindowSubclass, SHAppBarMessage, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    RegisterWindowMessageW, WM_ACTIVATE, WM_APP, WM_WINDOWPOSCHANGED,
};
use windows_sys::w;

use super::pixels;
use crate::dock::placement::{PixelRect, Place};
use crate::dock::windows_decisions as decide;
use crate::settings::Edge;

/// Carries the shell's notices: another bar has moved, or a fullscreen window has come or gone.
const NOTICE: u32 = WM_APP + 1;
/// Sent to every window when Explorer starts again, having forgotten all bars.
// SAFETY: the name ends in a zero.
static TASKBAR_CREATED: LazyLock<u32> =
    LazyLock::new(|| unsafe { RegisterWindowMessageW(w!("TaskbarCreated")) });

thread_local! {
    static HAS_NEWS: Cell<bool> = const { Cell::new(false) };
    static IS_FORGOTTEN: Cell<bool> = const { Cell::new(false) };
}

/// The space is released when this is dropped.
pub struct AppBar {
    window: HWND,
    place: Place,
    granted: PixelRect,
}

impl AppBar {
    pub fn new(window: HWND, place: Place) -> Self {
        // SAFETY: the window is alive and belongs to this thread.
        unsafe { SetWindowSubclass(window, Some(hear), 0, 0) };
        let mut bar = Self {
            window,
            place,
            granted: place.strip,
        };
        bar.register();
        bar
    }

    fn register(&mut self) {
        let band = decide::band_for(self.place);
        self.send(ABM_NEW, band);
        let cut = self.send(ABM_QUERYPOS, band);
        self.granted = self.send(ABM_SETPOS, decide::restore_height(cut, self.place));
    }

    /// Whether the shell has said that the desktop changed, since the last [`Self::take_news`].
    pub fn has_news() -> bool {
        HAS_NEWS.get()
    }

    pub fn take_news(&mut self) {
        if IS_FORGOTTEN.take() {
            // The message also comes when a scale changes, and the old bar is still there then.
            self.send(ABM_REMOVE, self.granted);
            self.register();
        }
        HAS_NEWS.set(false);
    }

    pub fn strip(&self) -> PixelRect {
        decide::strip_in(self.granted, self.place)
    }

    /// A monitor's work area as it would be without this bar.
    pub fn left_out_of(&self, area: PixelRect, monitor: PixelRect) -> PixelRect {
        if monitor.intersection(self.place.monitor).is_none() {
            return area;
        }
        decide::without_own_band(area, self.send(ABM_QUERYPOS, monitor), self.place)
    }

    fn send(&self, message: u32, rect: PixelRect) -> PixelRect {
        let edge = match self.place.edge {
            Edge::Top => ABE_TOP,
            Edge::Bottom => ABE_BOTTOM,
        };
        ask_shell(message, self.window, edge, rect).1
    }
}

impl Drop for AppBar {
    fn drop(&mut self) {
        self.send(ABM_REMOVE, self.granted);
        // SAFETY: the call only fails if the window is gone.
        unsafe { RemoveWindowSubclass(self.window, Some(hear), 0) };
        HAS_NEWS.set(false);
    }
}

/// Whether a bar that hides itself is at the monitor's left, top, right and bottom.
pub fn hidden_bars(monitor: PixelRect) -> [bool; 4] {
    [ABE_LEFT, ABE_TOP, ABE_RIGHT, ABE_BOTTOM]
        .map(|edge| ask_shell(ABM_GETAUTOHIDEBAREX, std::ptr::null_mut(), edge, monitor).0 != 0)
}

/// Returns the shell's answer, and the rectangle as the shell left it.
fn ask_shell(message: u32, window: HWND, edge: u32, rect: PixelRect) -> (usize, PixelRect) {
    let mut data = APPBARDATA {
        cbSize: size_of::<APPBARDATA>() as u32,
        hWnd: window,
        uCallbackMessage: NOTICE,
        uEdge: edge,
        rc: RECT {
            left: rect.left,
            top: rect.top,
            right: rect.right(),
            bottom: rect.bottom(),
        },
        lParam: 0,
    };
    // SAFETY: `data` is writable and states its size.
    let answer = unsafe { SHAppBarMessage(message, &raw mut data) };
    (answer, pixels(data.rc))
}

unsafe extern "system" fn hear(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    let tell_shell = |news| _ = ask_shell(news, window, 0, PixelRect::default());
    match message {
        WM_ACTIVATE => tell_shell(ABM_ACTIVATE),
        WM_WINDOWPOSCHANGED => tell_shell(ABM_WINDOWPOSCHANGED),
        NOTICE => HAS_NEWS.set(true),
        _ if message == *TASKBAR_CREATED => {
            HAS_NEWS.set(true);
            IS_FORGOTTEN.set(true);
        }
        _ => {}
    }
    // SAFETY: the message goes on as it came.
    unsafe { DefSubclassProc(window, message, first, second) }
}
