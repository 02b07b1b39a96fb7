//! How time becomes bubbles.

use std::time::Duration;

use super::{Bubbles, Sea};

/// A longer gap between two readings of the clock means that the machine slept.
const LONGEST_TICK: Duration = Duration::from_mins(1);
/// The most that one absence is paid for.
pub const AWAY_LIMIT: Duration = Duration::from_hours(8);
/// The share of income earned while away.
pub const AWAY_RATE: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Absence {
    pub length: Duration,
    pub earned: Bubbles,
}

impl Sea {
    /// Earns at the full rate.
    pub fn earn(&mut self, time: Duration) {
        self.unbanked = self.unbanked.saturating_add(time);
        self.earned_for = self.earned_for.saturating_add(time);
    }

    /// Earns for the time between two wall-clock readings during which the game was closed.
    pub fn return_after(&mut self, left: Duration, now: Duration) -> Absence {
        let length = now.saturating_sub(left);
        let paid = length.min(AWAY_LIMIT).mul_f64(AWAY_RATE);
        self.earn(paid);
        Absence {
            length,
            earned: self.earned_in(paid),
        }
    }

    /// Earns for the time between two wall-clock readings of a running game.
    pub fn tick(&mut self, last: Duration, now: Duration) -> Option<Absence> {
        let gap = now.saturating_sub(last);
        if gap > LONGEST_TICK {
            return Some(self.return_after(last, now));
        }
        self.earn(gap);
        None
    }
}

impl Absence {
    /// A quick restart is paid like any absence, but is not worth telling.
    pub fn is_notable(self) -> bool {
        self.length > LONGEST_TICK
    }
}
