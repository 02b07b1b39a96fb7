//! How time becomes bubbles.

use std::time::Duration;

use super::{Bubbles, Event, Sea};

/// A longer gap between two readings of the clock means that the machine slept.
const LONGEST_TICK: Duration = Duration::from_mins(1);
/// The most that one absence is paid for.
pub const AWAY_LIMIT: Duration = Duration::from_hours(8);
/// The share of income earned while away.
pub const AWAY_RATE: f64 = 0.5;

/// What came of a stretch of time.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub length: Duration,
    pub earned: Bubbles,
    pub pearls: f64,
    /// What the plan bought, in order.
    pub purchases: Vec<Event>,
    /// What those cost.
    pub spent: Bubbles,
}

impl Sea {
    /// Earns at the full rate, and buys from the plan at the very moments that it can.
    pub fn earn(&mut self, length: Duration) -> Passage {
        let before = (self.lifetime_bubbles(), self.lifetime_pearls());
        let mut passage = Passage {
            length,
            earned: self.earned_in(length),
            pearls: self.pearls_in(length),
            purchases: Vec::new(),
            spent: 0.0,
        };
        let mut time = length;
        while let Some((due, entry)) = self.due
            && let wait = due.saturating_sub(self.unbanked)
            && let Some(left) = time.checked_sub(wait)
        {
            self.pass(wait);
            if let Some((event, cost)) = self.buy_from_plan(entry) {
                passage.purchases.push(event);
                passage.spent += cost;
            }
            time = left;
        }
        self.pass(time);
        // A difference of two large sums is the less exact, so it serves only where income changed.
        if !passage.purchases.is_empty() {
            passage.earned = self.lifetime_bubbles() - before.0;
            passage.pearls = self.lifetime_pearls() - before.1;
        }
        passage
    }

    pub(super) fn pass(&mut self, time: Duration) {
        self.unbanked = self.unbanked.saturating_add(time);
        self.earned_for = self.earned_for.saturating_add(time);
    }

    /// Earns for the time between two wall-clock readings during which the game was closed.
    pub fn return_after(&mut self, left: Duration, now: Duration) -> Passage {
        let length = now.saturating_sub(left);
        Passage {
            length,
            ..self.earn(length.min(AWAY_LIMIT).mul_f64(AWAY_RATE))
        }
    }

    /// Earns for the time between two wall-clock readings of a running game.
    pub fn tick(&mut self, last: Duration, now: Duration) -> Passage {
        let gap = now.saturating_sub(last);
        if gap > LONGEST_TICK {
            return self.return_after(last, now);
        }
        self.earn(gap)
    }
}

impl Passage {
    /// Whether it was an absence worth telling of. A quick restart is paid like one, but is not told.
    pub fn is_notable(&self) -> bool {
        self.length > LONGEST_TICK
    }
}
