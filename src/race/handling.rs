//! The presser foot: gears, steering and risk.

use kurbo::Point;
use serde::{Deserialize, Serialize};

use super::TICK_SECS;
use super::steps::direction;
use super::track::Feel;

pub const TOP_GEAR: u8 = 5;
const SPEEDS: [f64; 5] = [80.0, 120.0, 170.0, 230.0, 300.0];
const TURNS: [f64; 5] = [3.3, 3.3, 3.3, 3.3, 4.0];
const LAG_SECS: f64 = 0.16;
const DRIFT_TURN: f64 = 2.5;

/// One tick's input, the same from any device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Input {
    /// -1 for left, 0, or 1 for right.
    pub steer: i8,
    /// The change of gear: -1, 0 or 1.
    pub shift: i8,
    pub drift: bool,
    pub use_item: bool,
}

impl From<Input> for u8 {
    fn from(input: Input) -> Self {
        (input.steer + 1 + 3 * (input.shift + 1)) as Self
            + 9 * Self::from(input.drift)
            + 18 * Self::from(input.use_item)
    }
}

impl TryFrom<u8> for Input {
    type Error = &'static str;

    fn try_from(code: u8) -> Result<Self, Self::Error> {
        let input = Self {
            steer: (code % 3) as i8 - 1,
            shift: (code / 3 % 3) as i8 - 1,
            drift: code / 9 % 2 == 1,
            use_item: code >= 18,
        };
        (code < 36)
            .then_some(input)
            .ok_or("an input's code is at most 35")
    }
}

/// How much gentler a small turn is than a large one: the curve's k, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "u8")]
pub struct Softness(pub u8);

impl Softness {
    pub const LEAST: u8 = 25;
    pub const MOST: u8 = 65;
}

impl Default for Softness {
    fn default() -> Self {
        Self(55)
    }
}

impl TryFrom<u8> for Softness {
    type Error = &'static str;

    fn try_from(hundredths: u8) -> Result<Self, Self::Error> {
        (Self::LEAST..=Self::MOST)
            .contains(&hundredths)
            .then_some(Self(hundredths))
            .ok_or("softness is from 25 to 65")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foot {
    pub at: Point,
    /// Clockwise from the right, in radians.
    pub heading: f64,
    /// From 1.
    pub gear: u8,
    /// Where the player is steering, and where the cloth has got to. Both are from -1 to 1.
    pub target: f64,
    pub actual: f64,
    pub drifting: bool,
}

impl Foot {
    pub fn new(at: Point, heading: f64) -> Self {
        Self {
            at,
            heading,
            gear: 1,
            target: 0.0,
            actual: 0.0,
            drifting: false,
        }
    }

    fn base_speed(&self) -> f64 {
        SPEEDS[usize::from(self.gear - 1)]
    }

    pub fn speed(&self, feel: Feel) -> f64 {
        self.base_speed() * feel.speed
    }

    /// `held` is `None` while the controls are locked.
    pub fn steer(&mut self, held: Option<i8>, feel: Feel) {
        let (aim, rate) = match held.map(f64::from) {
            None => (0.0, 1.1),
            Some(0.0) => (0.0, 4.5),
            Some(aim) => (aim, if aim * self.target < 0.0 { 6.4 } else { 3.2 }),
        };
        self.target += (aim - self.target).clamp(-rate * TICK_SECS, rate * TICK_SECS);
        self.actual +=
            (self.target - self.actual) * (1.0 - libm::exp(-TICK_SECS / (LAG_SECS * feel.lag)));
    }

    pub fn advance(&mut self, softness: Softness, feel: Feel) {
        let slack = 1.0 - self.actual.abs();
        let share = self.actual * (1.0 - f64::from(softness.0) / 100.0 * slack * slack);
        let turn = TURNS[usize::from(self.gear - 1)] * if self.drifting { DRIFT_TURN } else { 1.0 };
        self.heading += share * turn * TICK_SECS;
        self.at += direction(self.heading) * (self.speed(feel) * TICK_SECS);
    }

    /// How fast risk is rising, if it is.
    pub fn strain(&self, feel: Feel) -> Option<f64> {
        let lock = self.target.abs().max(self.actual.abs());
        let (pressure, floor) = if self.drifting {
            (1.0, 0.18)
        } else {
            (0.35 + 0.65 * lock, 0.09)
        };
        let pace = libm::pow((self.base_speed() - 80.0) / 220.0, 1.1);
        let strain = pace * lock * pressure * ((self.target - self.actual).abs() + floor);
        // By the formula alone, a drifting zigzag in second gear would strain a little.
        (strain > 0.07 && self.gear > 2).then_some(3.6 * strain * feel.risk)
    }
}
