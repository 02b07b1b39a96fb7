//! Screens and the strip's native window.
//!
//! macOS counts points upward from the bottom left of the first screen. winit turns pixels into
//! points by the strip's present scale, so that scale serves for every screen here.
#![expect(clippy::unused_self, reason = "every system has the same methods")]

use std::sync::Arc;

use objc2::rc::Retained;
use objc2::runtime::NSObjectProtocol as _;
use objc2::{MainThreadMarker, msg_send, sel};
use objc2_app_kit::{
    NSApplication, NSApplicationPresentationOptions, NSEvent, NSScreen, NSView, NSWindow,
    NSWindowCollectionBehavior,
};
use objc2_foundation::{NSRect, NSSize};
use winit::raw_window_handle::{HasWindowHandle as _, RawWindowHandle};
use winit::window::Window;

use crate::dock::placement::{Monitor, PixelRect, Place};

pub struct Desktop {
    window: Arc<Window>,
    native: Option<Retained<NSWindow>>,
}

fn native_of(window: &Window) -> Option<Retained<NSWindow>> {
    let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the handle is the window's view, which lives as long as the window does.
    unsafe { handle.ns_view.cast::<NSView>().as_ref() }.window()
}

impl Desktop {
    pub fn new(window: &Arc<Window>) -> Self {
        let native = native_of(window);
        // In the public API only a panel can take a click without coming to the front, and winit makes none.
        if let Some(native) = native
            .as_ref()
            .filter(|it| it.respondsToSelector(sel!(_setPreventsActivation:)))
        {
            // SAFETY: the method exists, takes one BOOL and returns nothing.
            let () = unsafe { msg_send![&**native, _setPreventsActivation: true] };
        }
        Self {
            window: Arc::clone(window),
            native,
        }
    }

    fn pixels(&self, rect: NSRect) -> Option<PixelRect> {
        let first = NSScreen::screens(MainThreadMarker::new()?).firstObject()?;
        let top = first.frame().size.height - rect.origin.y - rect.size.height;
        let points = [rect.origin.x, top, rect.size.width, rect.size.height];
        let [left, top, width, height] =
            points.map(|it| (it * self.window.scale_factor()).round() as i32);
        Some(PixelRect::new(left, top, width, height))
    }

    pub fn monitors(&mut self) -> Vec<Monitor> {
        let screens = MainThreadMarker::new().map(|it| NSScreen::screens(it).to_vec());
        let monitors = screens
            .into_iter()
            .flatten()
            .enumerate()
            .filter_map(|(index, screen)| {
                Some(Monitor {
                    name: screen.localizedName().to_string(),
                    is_main: index == 0,
                    bounds: self.pixels(screen.frame())?,
                    work_area: self.pixels(screen.visibleFrame())?,
                    scale: self.window.scale_factor() as f32,
                })
            });
        monitors.collect()
    }

    pub fn is_composited(&self) -> bool {
        true
    }

    /// Whether the app in front is full screen, whichever screen it is on.
    pub fn is_fullscreen(&self, _monitor: PixelRect) -> bool {
        MainThreadMarker::new().is_some_and(|main| {
            let options = NSApplication::sharedApplication(main).currentSystemPresentationOptions();
            options.contains(NSApplicationPresentationOptions::FullScreen)
        })
    }

    pub fn pointer(&self) -> Option<[i32; 2]> {
        let at = self.pixels(NSRect::new(NSEvent::mouseLocation(), NSSize::ZERO))?;
        Some([at.left, at.top])
    }

    /// macOS keeps space for its own Dock and menu bar alone.
    pub fn reserve(&mut self, _place: Option<Place>) {}

    pub fn set_opacity(&self, opacity: f32) {
        if let Some(native) = &self.native {
            native.setAlphaValue(opacity.into());
        }
    }

    /// Puts the strip in every Space.
    pub fn settle_windows(&self) {
        if let Some(native) = &self.native {
            native.setCollectionBehavior(
                NSWindowCollectionBehavior::CanJoinAllSpaces
                    | NSWindowCollectionBehavior::Stationary
                    | NSWindowCollectionBehavior::IgnoresCycle,
            );
        }
    }

    pub fn heard_escape(&mut self, listening: bool) -> bool {
        /// `kCGEventSourceStateCombinedSessionState`
        const WHOLE_SESSION: i32 = 0;
        /// `kVK_Escape`
        const ESCAPE: u16 = 0x35;
        // SAFETY: the function takes two numbers and returns whether that key is down.
        #[link(name = "CoreGraphics", kind = "framework")]
        unsafe extern "C" {
            safe fn CGEventSourceKeyState(state: i32, key: u16) -> bool;
        }
        listening && CGEventSourceKeyState(WHOLE_SESSION, ESCAPE)
    }
}
