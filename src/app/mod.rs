//! Reads the clock and connects the rooms: the rules, the files, the views and the windows.

mod dialog;
pub mod game;
pub mod messages;
mod meter;
mod pace;
mod session;
#[cfg(test)]
mod tests;
mod transfer;
mod windows;

use std::time::{Duration, SystemTime};

use chrono::Timelike as _;

pub use windows::run;

/// Time since the Unix epoch. Unlike `Instant`, it goes on during sleep on every system.
pub fn wall_clock() -> Duration {
    let since_epoch = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
    since_epoch.unwrap_or_default()
}

/// The local time of day, from 0 up to 24.
fn local_hour() -> f32 {
    chrono::Local::now().num_seconds_from_midnight() as f32 / 3600.0
}
