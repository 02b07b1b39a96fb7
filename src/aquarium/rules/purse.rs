//! The player's pearls, which the beauty of all seas grows.

use std::time::Duration;

/// Every sea holds a copy, so that it can price and plan alone. [`super::Seas`] keeps the copies alike.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Purse {
    pub banked: f64,
    /// Since it was loaded.
    pub spent: f64,
    pub per_hour: f64,
    /// Full-rate time since it was banked.
    pub unbanked: Duration,
}

impl Purse {
    pub fn pearls(self) -> f64 {
        self.pearls_at(self.unbanked)
    }

    pub fn pearls_at(self, unbanked: Duration) -> f64 {
        self.banked + self.grown_in(unbanked)
    }

    pub fn grown_in(self, time: Duration) -> f64 {
        self.per_hour * time.as_secs_f64() / 3600.0
    }

    /// Those in hand, and those spent since it was loaded.
    pub fn lifetime(self) -> f64 {
        self.pearls() + self.spent
    }

    pub fn bank(&mut self) {
        (self.banked, self.unbanked) = (self.pearls(), Duration::ZERO);
    }

    pub fn spend(&mut self, pearls: f64) {
        self.banked -= pearls;
        self.spent += pearls;
    }
}
