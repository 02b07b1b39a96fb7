//! What the games share: the fixed step, the letterboxed board and its controls, records and sound.

mod board;
mod cabinet;
mod card;
mod glyph;
mod inputs;
mod records;
pub mod run;
mod sparks;
mod sprites;
mod widgets;

use std::time::Duration;

pub use board::{Board, Skin, block};
pub use cabinet::{Cabinet, ScoreGame};
pub use card::Card;
pub use glyph::Glyph;
pub use records::Cupboard;
pub use sparks::Sparks;
pub use sprites::Sprite;
pub use widgets::Look;

use crate::sound::Mix;

/// What the app tells the arcade with each frame.
#[derive(Clone, Copy)]
pub struct Moment {
    /// Since the last frame.
    pub frame: Duration,
    pub now_secs: f64,
    pub focused: bool,
    /// Whether things may move for decoration alone.
    pub animated: bool,
    pub muted: bool,
}

/// What the arcade asks of the app.
#[derive(Debug, PartialEq)]
pub enum Ask {
    ToggleMute,
    ImportTrack,
    /// With the file's contents.
    ExportTrack(Vec<u8>),
}

/// What outlasts a change of game.
pub struct Commons {
    pub cupboard: Cupboard,
    pub random: fastrand::Rng,
    pub mix: Mix,
    pub asks: Vec<Ask>,
    /// The player has asked for the list of games.
    pub leaving: bool,
    sprites: sprites::Sprites,
}

impl Commons {
    pub fn new(cupboard: Cupboard, seed: u64) -> Self {
        Self {
            cupboard,
            random: fastrand::Rng::with_seed(seed),
            mix: Mix::default(),
            asks: Vec::new(),
            leaving: false,
            sprites: sprites::Sprites::default(),
        }
    }

    pub fn forget_sprites(&mut self) {
        self.sprites = sprites::Sprites::default();
    }
}
