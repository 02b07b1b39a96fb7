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
    pub pearls: f64,
    /// The purchases that the plan made.
    pub bought: u32,
    /// What those cost.
    pub spent: Bubbles,
}

impl Sea {
    /// Earns at the full rate, and buys from the plan at the very moments that it can.
    pub fn earn(&mut self, mut time: Duration) {
        while let Some((due, entry)) = self.due
            && let wait = due.saturating_sub(self.unbanked)
            && let Some(left) = time.checked_sub(wait)
        {
            self.pass(wait);
            self.buy_from_plan(entry);
            time = left;
        }
        self.pass(time);
    }

    pub(super) fn pass(&mut self, time: Duration) {
        self.unbanked = self.unbanked.saturating_add(time);
        self.earned_for = self.earned_for.saturating_add(time);
    }

    /// Earns for the time between two wall-clock readings during which the game was closed.
    pub fn return_after(&mut self, left: Duration, now: Duration) -> Absence {
        let length = now.saturating_sub(left);
        Absence {
            length,
            ..self.run_for(length.min(AWAY_LIMIT).mul_f64(AWAY_RATE))
        }
    }

    /// Earns at the full rate, and says what came of it.
    pub fn run_for(&mut self, length: Duration) -> Absence {
        let (bubbles, pearls, bought) = (
            self.lifetime_bubbles(),
            self.lifetime_pearls(),
            self.bought_by_plan,
        );
        let steady = (self.earned_in(length), self.pearls_in(length));
        let spent = self.spent_by_plan;
        self.earn(length);
        let bought = self.bought_by_plan - bought;
        // A difference of two large sums is the less exact, so it serves only where income changed.
        let (earned, pearls) = if bought == 0 {
            steady
        } else {
            (
                self.lifetime_bubbles() - bubbles,
                self.lifetime_pearls() - pearls,
            )
        };
        Absence {
            length,
            earned,
            pearls,
            bought,
            spent: self.spent_by_plan - spent,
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
