//! Six fruit, each with an outline of its own, and the things of the juice bar.

use super::cluster::Fruit;
use crate::arcade::base::Sprite;
use crate::paint::colour::Colour;

const FILE: &str = include_str!("../../../assets/arcade/spinner.svg");

const COLOURS: [u32; 6] = [0xff4d62, 0xff9d2e, 0xa468f0, 0x86d444, 0xffe14d, 0x4f96ff];
pub const GLASS: Colour = Colour::hex(0xcdf0ff);

pub fn juice(fruit: Fruit) -> Colour {
    Colour::hex(COLOURS[usize::from(fruit)])
}

pub fn fruit(fruit: Fruit) -> Sprite {
    Sprite::in_svg(FILE, "fruit").variant(fruit.into())
}

pub const PIVOT: Sprite = Sprite::in_svg(FILE, "pivot");

/// The launcher points up, and turns about the origin.
pub const LAUNCHER: Sprite = Sprite::in_svg(FILE, "launcher");

/// Variant 0 is a drop of juice, and variant 1 the place of one that is spent.
pub const CHANCE: Sprite = Sprite::in_svg(FILE, "chance");

/// The funnel's mouth is at the origin, and faces right.
pub const FUNNEL: Sprite = Sprite::in_svg(FILE, "funnel");

/// The parts of the blender that are drawn in front of its juice. The origin is the middle of the jar's bottom.
pub const BLENDER: Sprite = Sprite::in_svg(FILE, "blender");

pub const BLADES: Sprite = Sprite::in_svg(FILE, "blades");

/// The origin is the middle of the cup's bottom.
pub const CUP: Sprite = Sprite::in_svg(FILE, "cup");

pub const LEAVES: Sprite = Sprite::in_svg(FILE, "leaves");
