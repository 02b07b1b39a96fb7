//! Reads the clock and connects the rooms: the rules, the files, the views and the windows.

mod arcade;
mod commands;
mod companions;
mod dialog;
pub mod game;
mod launch;
mod logging;
pub mod messages;
mod meter;
mod news;
mod ordinary;
mod pace;
mod presence;
pub mod remote;
mod replacing;
mod session;
mod settings;
mod speaker;
#[cfg(test)]
mod tests;
mod transfer;
mod tray;
mod windows;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use chrono::Timelike as _;

use game::Game;
pub use launch::{Options, run};
pub use logging::remark;

const NAME: &str = "Blub Blub";
/// The exit status that Rust gives a panic.
const PANICKED: i32 = 101;

/// The game as its windows, the tray and the channel share it.
#[derive(Clone)]
struct Shared(Arc<Mutex<Game>>);

impl Shared {
    fn new(game: Game) -> Self {
        Self(Arc::new(Mutex::new(game)))
    }

    fn lock(&self) -> MutexGuard<'_, Game> {
        // A panic on another thread may have left the sea half changed, and that must not be saved.
        self.0
            .lock()
            .unwrap_or_else(|_| std::process::exit(PANICKED))
    }
}

/// Time since the Unix epoch. Unlike `Instant`, it goes on during sleep on every system.
pub fn wall_clock() -> Duration {
    let since_epoch = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
    since_epoch.unwrap_or_default()
}

fn utc_offset_secs() -> i32 {
    chrono::Local::now().offset().local_minus_utc()
}

/// The local time of day, from 0 up to 24.
fn local_hour() -> f32 {
    chrono::Local::now().num_seconds_from_midnight() as f32 / 3600.0
}
