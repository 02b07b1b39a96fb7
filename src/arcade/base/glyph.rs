//! The pictures on the arcade's buttons.

use super::Sprite;
use crate::art::tone::WHITE;

/// Each is one stroke of a pen, within 50 units of the origin.
#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Pause,
    Games,
    Sound,
    Muted,
}

const STROKES: [&str; 4] = [
    "M-22 -30H-14V30H-22ZM14 -30H22V30H14Z",
    "M-34 -34H-10V-10H-34ZM10 -34H34V-10H10ZM-34 10H-10V34H-34ZM10 10H34V34H10Z",
    "M-40 -14H-24L-2 -34V34L-24 14H-40ZM16 -14Q26 0 16 14M30 -28Q50 0 30 28",
    "M-40 -14H-24L-2 -34V34L-24 14H-40ZM18 -13L44 13M44 -13L18 13",
];

impl Glyph {
    /// `side` is in a board's units.
    pub fn sprite(self, side: f64) -> Sprite {
        let sprite = Sprite::new("glyph", |d, glyph| d.line(STROKES[glyph], 11.0, WHITE));
        sprite.variant(self as usize).size(side / 100.0)
    }
}
