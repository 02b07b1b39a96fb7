//! Reads the clock and connects the rooms: the rules, the files, the views and the windows.

mod dialog;
mod game;
pub mod messages;
mod session;
#[cfg(test)]
mod tests;
mod transfer;
mod windows;

use std::time::{Duration, SystemTime};

pub use windows::run;

/// Time since the Unix epoch. Unlike `Instant`, it goes on during sleep on every system.
pub fn wall_clock() -> Duration {
    let since_epoch = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
    since_epoch.unwrap_or_default()
}
