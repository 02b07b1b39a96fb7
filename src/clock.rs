//! The wall clock. The rules never read it: they are given the time.

use std::time::{Duration, SystemTime};

/// Time since the Unix epoch. Unlike `Instant`, it goes on during sleep on every system.
pub fn wall_clock() -> Duration {
    let since_epoch = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
    since_epoch.unwrap_or_default()
}
