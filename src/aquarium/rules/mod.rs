//! The rules: what the player owns, what it earns and how it may change.
//!
//! Nothing here knows of egui, files or the clock. Time is passed in.

mod action;
mod advice;
mod chronicle;
mod event;
mod grid;
mod history;
mod holdings;
mod income;
mod journal;
#[cfg(test)]
mod long_game_tests;
mod mend;
mod moving;
mod offer;
mod plan;
mod price;
#[cfg(test)]
pub mod properties;
mod reference_player;
mod sea;
#[cfg(test)]
mod tests;
mod time;

pub use action::{Action, Refusal};
pub use advice::{Prospect, WhatIf};
pub use chronicle::{Chronicle, Reading};
pub use event::Event;
pub use grid::{Cell, House};
pub use history::{History, UNDO_WITHIN};
use holdings::Holdings;
pub use income::{BEAUTY_FACTOR, BEAUTY_PER_PEARL, Income, Multiplier, beauty_multiplier};
pub use journal::{First, Journal, MOST_LEAPS, Sighting, Visit};
pub use mend::{Mend, UncheckedSea};
pub use moving::{Legacy, MOVING_POWER, MOVING_SCALE};
pub use offer::{Amount, Offer};
pub use plan::{Edit, MOST_ENTRIES, Outlook, Purchase};
pub use reference_player::{Simulation, WORKING_HOURS, simulate};
pub use sea::Sea;
pub use time::{AWAY_LIMIT, AWAY_RATE, Passage};

/// An amount of the game's currency. Prices and refunds are whole; a balance need not be.
pub type Bubbles = f64;
