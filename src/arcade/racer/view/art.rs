//! The one who sews, Mum, the machine, and the things on the sewing table.

use crate::arcade::base::Sprite;
use crate::race::track::PowerUp;

const FILE: &str = include_str!("../../../../assets/arcade/racer.svg");

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Worried,
    Startled,
    Tearful,
    Pleased,
    Overjoyed,
}

/// Head and shoulders, about 60 from the origin each way.
pub fn sewist(mood: Mood) -> Sprite {
    Sprite::in_svg(FILE, "sewist").variant(mood as usize)
}

pub fn power_up(power_up: PowerUp) -> Sprite {
    Sprite::in_svg(FILE, "power-up").variant(power_up as usize)
}

/// Variant 0 is smiling, and variant 1 is cross.
pub const MUM: Sprite = Sprite::in_svg(FILE, "mum");

/// A rolled-up paper pattern, held at the origin.
pub const PATTERN: Sprite = Sprite::in_svg(FILE, "pattern");

/// The left hand, flat on the cloth, with its palm at the origin. Variant 1 wears a plaster.
pub const HAND: Sprite = Sprite::in_svg(FILE, "hand");

/// The presser foot from behind and above, with the needle's hole at the origin. Variant 1 is the ghost's.
pub const FOOT: Sprite = Sprite::in_svg(FILE, "foot");

/// The needle's point is at the origin. The needle is short, so as not to hide the seam ahead.
pub const NEEDLE: Sprite = Sprite::in_svg(FILE, "needle");

/// The things on the sewing table. Each stands on the origin.
pub const PROP: Sprite = Sprite::in_svg(FILE, "prop");

/// A sewn-on badge. The variant is the grade.
pub const ROSETTE: Sprite = Sprite::in_svg(FILE, "rosette");
