//! How the game's native windows take the keyboard, follow the pointer and join the Spaces.

use std::cell::Cell;

use objc2::rc::Retained;
use objc2::runtime::{AnyClass, Bool, Imp, NSObjectProtocol as _, Sel};
use objc2::{AnyThread as _, MainThreadMarker, msg_send, sel};
use objc2_app_kit::{
    NSApplication, NSTrackingArea, NSTrackingAreaOptions, NSWindow,
    NSWindowCollectionBehavior as Behaviour,
};
use objc2_foundation::NSRect;

use crate::dock::Role;
use crate::dock::macos_decisions as decide;

/// Keeping out of the cycle of windows is also how a window is known to leave the keyboard alone.
const LEAVES_THE_KEYBOARD: Behaviour = Behaviour::IgnoresCycle;

thread_local! {
    static IS_INVITING: Cell<bool> = const { Cell::new(false) };
}

fn app() -> Option<Retained<NSApplication>> {
    MainThreadMarker::new().map(NSApplication::sharedApplication)
}

fn own_window(title: &str) -> Option<Retained<NSWindow>> {
    let mut windows = app()?.windows().to_vec().into_iter();
    // A window that has closed may stay in the list for a while, ahead of its successor.
    windows.rfind(|it| it.title().to_string() == title && it.isVisible())
}

pub fn adopt(title: &str, role: Role) {
    if let Some(window) = own_window(title) {
        teach(&window, role);
    }
}

pub fn teach(window: &NSWindow, role: Role) {
    let mut behaviour = Behaviour::CanJoinAllSpaces | Behaviour::Stationary;
    if decide::leaves_the_keyboard(role) {
        behaviour |= LEAVES_THE_KEYBOARD;
        // In the public API only a panel can take a click without coming to the front, and winit makes none.
        if window.respondsToSelector(sel!(_setPreventsActivation:)) {
            // SAFETY: the method exists, takes one BOOL and returns nothing.
            let () = unsafe { msg_send![window, _setPreventsActivation: true] };
        }
    }
    window.setCollectionBehavior(behaviour);
    // Otherwise only the window with the keyboard is told that the pointer moves.
    if let Some(view) = window.contentView() {
        let options = NSTrackingAreaOptions::MouseMoved
            | NSTrackingAreaOptions::MouseEnteredAndExited
            | NSTrackingAreaOptions::ActiveAlways
            | NSTrackingAreaOptions::InVisibleRect;
        // SAFETY: the owner is winit's view, which answers these events and outlives its own area.
        let area = unsafe {
            NSTrackingArea::initWithRect_options_owner_userInfo(
                NSTrackingArea::alloc(),
                NSRect::ZERO,
                options,
                Some(&view),
                None,
            )
        };
        view.addTrackingArea(&area);
    }
}

/// winit's windows always agree to take the keyboard, and it offers it to each window that it shows.
pub fn let_windows_refuse_the_keyboard() {
    type Question = extern "C-unwind" fn(&NSWindow, Sel) -> Bool;
    extern "C-unwind" fn answer(window: &NSWindow, _: Sel) -> Bool {
        let leaves_it = window.collectionBehavior().contains(LEAVES_THE_KEYBOARD);
        decide::may_become_key(leaves_it, IS_INVITING.get() || window.isKeyWindow()).into()
    }
    let class = AnyClass::get(c"WinitWindow");
    for question in [sel!(canBecomeKeyWindow), sel!(canBecomeMainWindow)] {
        if let Some(method) = class.and_then(|it| it.instance_method(question)) {
            // SAFETY: winit's class defines both methods, and each takes nothing and returns a BOOL.
            unsafe { method.set_implementation(std::mem::transmute::<Question, Imp>(answer)) };
        }
    }
}

pub fn take_keyboard(_: &egui::Context, title: &str) {
    if let Some((app, window)) = app().zip(own_window(title)) {
        #[expect(deprecated, reason = "its successor needs macOS 14")]
        app.activateIgnoringOtherApps(true);
        IS_INVITING.set(true);
        window.makeKeyAndOrderFront(None);
        IS_INVITING.set(false);
    }
}
