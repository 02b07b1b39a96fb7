//! The pictures on the arcade's buttons.

use super::Sprite;
use crate::paint::colour::WHITE;

/// Each glyph is an SVG path for one pen, within 50 units of the origin.
macro_rules! glyphs {
    ($($name:ident: $stroke:literal,)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Glyph {
            $($name,)*
        }

        const STROKES: &[&str] = &[$($stroke,)*];
    };
}

glyphs! {
    Pause: "M-22 -30H-14V30H-22ZM14 -30H22V30H14Z",
    Games: "M-34 -34H-10V-10H-34ZM10 -34H34V-10H10ZM-34 10H-10V34H-34ZM10 10H34V34H10Z",
    Sound: "M-40 -14H-24L-2 -34V34L-24 14H-40ZM16 -14Q26 0 16 14M30 -28Q50 0 30 28",
    Muted: "M-40 -14H-24L-2 -34V34L-24 14H-40ZM18 -13L44 13M44 -13L18 13",
    Play: "M-20 -30L28 0L-20 30ZM-12 -16L14 0L-12 16ZM-6 0H2",
    Back: "M14 -32L-18 0L14 32",
    On: "M-14 -32L18 0L-14 32",
    Help: "M-22 -18C-22 -46 24 -46 24 -18C24 -2 0 -2 0 16M0 38v.1",
    Settings: "M-40 -28H40M-40 0H40M-40 28H40M-16 -38V-18M18 -10V10M-6 18V38",
    Ghost: "M-32 38V-6A32 32 0 0 1 32 -6V38L16 26L0 38L-16 26ZM-12 -8v4M12 -8v4",
    Pen: "M-38 38L-32 12L18 -38L38 -18L-12 32ZM6 -26L26 -6",
    Eraser: "M-16 36L-40 12L8 -36L40 -4L0 36ZM-20 -8L12 24M0 36H38",
    Move: "M0 -42V42M-42 0H42M-12 -30L0 -42L12 -30M-12 30L0 42L12 30M-30 -12L-42 0L-30 12M30 -12L42 0L30 12",
    Export: "M-36 8V38H36V8M0 16V-38M-20 -18L0 -38L20 -18",
    Bin: "M-36 -24H36M-14 -24V-38H14V-24M-27 -24L-22 40H22L27 -24M0 -4V22",
    Undo: "M-16 -38L-40 -14L-16 10M-38 -14H12A26 26 0 0 1 12 38H-12",
    Redo: "M16 -38L40 -14L16 10M38 -14H-12A26 26 0 0 0 -12 38H12",
    Round: "M-30 40V-4A28 28 0 0 1 26 -4V28M8 12L26 30L44 12",
    Plus: "M-32 0H32M0 -32V32",
    Minus: "M-32 0H32",
    Fit: "M-36 -14V-36H-14M14 -36H36V-14M36 14V36H14M-14 36H-36V14",
    Trophy: "M-22 -36H22V-10A22 22 0 0 1 -22 -10ZM-22 -28H-40Q-40 -4 -20 -2M22 -28H40Q40 -4 20 -2M0 12V36M-20 38H20",
    Globe: "M0 -40A40 40 0 0 1 0 40A40 40 0 0 1 0 -40Q34 0 0 40Q-34 0 0 -40M-40 0H40",
    Heart: "M0 38C-72 -10 -22 -60 0 -20C22 -60 72 -10 0 38Z",
    FullHeart: "M0 38C-72 -10 -22 -60 0 -20C22 -60 72 -10 0 38ZM-20 -26H-8M8 -26H20M-30 -17H30M-30 -8H30M-26 1H26M-20 10H20M-11 19H11M0 28v.1",
    Check: "M-36 2L-11 28L37 -26",
}

impl Glyph {
    /// `side` is in a board's units.
    pub fn sprite(self, side: f64) -> Sprite {
        let sprite = Sprite::new("glyph", |d, glyph| d.line(STROKES[glyph], 11.0, WHITE));
        sprite.variant(self as usize).size(side / 100.0)
    }
}
