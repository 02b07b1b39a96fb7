//! The rules: what the player owns, what it earns and how it may change.
//!
//! Nothing here knows of egui, files or the clock. Time is passed in.

mod action;
mod grid;
mod history;
mod income;
mod mend;
mod offer;
mod price;
#[cfg(test)]
pub mod properties;
mod reference_player;
mod sea;
#[cfg(test)]
mod tests;
mod time;

pub use action::{Action, Refusal};
pub use grid::{Cell, House};
pub use history::{History, UNDO_WITHIN};
pub use income::{BEAUTY_FACTOR, Income};
pub use mend::{Mend, Stated};
pub use offer::{Amount, Offer};
pub use reference_player::{Simulation, WORKING_HOURS, simulate};
pub use sea::Sea;
pub use time::{AWAY_LIMIT, AWAY_RATE, Absence};

/// An amount of the game's currency. Prices and refunds are whole; a balance need not be.
pub type Bubbles = f64;
