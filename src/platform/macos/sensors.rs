//! What macOS says of the screen. Its lock covers every window, and eframe draws none that is covered.
#![expect(unsafe_code)]

use std::time::Duration;

use crate::platform::Audience;

const COMBINED_SESSION: i32 = 0;
const ANY_INPUT: u32 = u32::MAX;

// SAFETY: each takes and returns plain numbers, and may be called on any thread.
#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGEventSourceSecondsSinceLastEventType(source: i32, event: u32) -> f64;
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayIsAsleep(display: u32) -> i32;
}

pub struct Sensors;

impl Sensors {
    pub fn new() -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "every system has the same methods")]
    pub fn read(&mut self) -> Audience {
        let idle_secs = CGEventSourceSecondsSinceLastEventType(COMBINED_SESSION, ANY_INPUT);
        Audience {
            idle: Duration::try_from_secs_f64(idle_secs).unwrap_or_default(),
            is_shut_out: CGDisplayIsAsleep(CGMainDisplayID()) != 0,
        }
    }
}
