//! Reserved space, as an application desktop toolbar.

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::UI::Shell::{
    ABE_BOTTOM, ABE_TOP, ABM_NEW, ABM_QUERYPOS, ABM_REMOVE, ABM_SETPOS, APPBARDATA, SHAppBarMessage,
};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_APP;

use crate::dock::placement::{PixelRect, Place};
use crate::settings::Edge;

/// The space is released when this is dropped.
pub struct AppBar {
    window: HWND,
    place: Place,
}

impl AppBar {
    pub fn new(window: HWND, place: Place) -> Self {
        let (bar, area, strip) = (Self { window, place }, place.work_area, place.strip);
        // A work area is a rectangle, so a narrow strip still takes its whole edge.
        let band = PixelRect::new(area.left, strip.top, area.width, strip.height);
        bar.send(ABM_NEW, band);
        bar.send(ABM_SETPOS, band);
        bar
    }

    /// A monitor's work area as it would be without this bar.
    pub fn left_out_of(&self, area: PixelRect, monitor: PixelRect) -> PixelRect {
        if monitor.intersection(self.place.monitor).is_none() {
            return area;
        }
        // The shell cuts a proposal down by the taskbar and every other bar.
        let (free, strip) = (self.send(ABM_QUERYPOS, monitor), self.place.strip);
        let (top, bottom) = match self.place.edge {
            Edge::Top if area.top > strip.top => (free.top, area.bottom()),
            Edge::Bottom if area.bottom() < strip.bottom() => (area.top, free.bottom),
            _ => return area,
        };
        PixelRect::between(area.left, top, area.right(), bottom)
    }

    fn send(&self, message: u32, rect: PixelRect) -> RECT {
        let mut data = APPBARDATA {
            cbSize: size_of::<APPBARDATA>() as u32,
            hWnd: self.window,
            // The shell's notices are ignored, as the work area is read every two seconds anyway.
            uCallbackMessage: WM_APP + 1,
            uEdge: if self.place.edge == Edge::Top {
                ABE_TOP
            } else {
                ABE_BOTTOM
            },
            rc: RECT {
                left: rect.left,
                top: rect.top,
                right: rect.right(),
                bottom: rect.bottom(),
            },
            lParam: 0,
        };
        // SAFETY: `data` is writable and states its size.
        unsafe { SHAppBarMessage(message, &raw mut data) };
        data.rc
    }
}

impl Drop for AppBar {
    fn drop(&mut self) {
        self.send(ABM_REMOVE, self.place.strip);
    }
}
