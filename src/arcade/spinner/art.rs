//! Six fruit, each with an outline of its own, and the things of the juice bar.

use super::cluster::Fruit;
use crate::arcade::base::Sprite;
use crate::paint::colour::{Colour, INK, WHITE};
use crate::paint::drawing::{Drawing, at, dot, oval, slab};

const COLOURS: [u32; 6] = [0xff4d62, 0xff9d2e, 0xa468f0, 0x86d444, 0xffe14d, 0x4f96ff];
const LEAF: u32 = 0x4fb85c;
const STALK: u32 = 0x8a5a3c;
pub const STEEL: u32 = 0xc4d6e4;
pub const GLASS: Colour = Colour::hex(0xcdf0ff);

pub fn juice(fruit: Fruit) -> Colour {
    Colour::hex(COLOURS[usize::from(fruit)])
}

fn smile(d: &mut Drawing, x: f32, y: f32) {
    for side in [-1.0, 1.0] {
        d.eye(x + side * 4.2, y, 1.6);
    }
    d.line(format!("M{} {}q1.8 2 3.6 0", x - 1.8, y + 2.6), 1.1, INK);
}

fn draw_fruit(d: &mut Drawing, kind: usize) {
    let colour = Colour::hex(COLOURS[kind]);
    match kind {
        0 => {
            d.face("M0 14.5C-7 13 -14 2 -13 -4C-12 -12 -4 -11 0 -10C4 -11 12 -12 13 -4C14 2 7 13 0 14.5Z", colour);
            for (x, y) in [
                (-9.0, -3.0),
                (9.0, -3.0),
                (-6.0, 5.5),
                (6.0, 5.5),
                (0.0, 10.0),
            ] {
                d.mark(oval(x, y, 0.8, 1.2), 0xffeaa8);
            }
            d.flat(
                "M0 -14.5L2.5 -11.5L9 -12L5.5 -8.5L6 -6L0 -8L-6 -6L-5.5 -8.5L-9 -12L-2.5 -11.5Z",
                LEAF,
            );
            smile(d, 0.0, 0.0);
        }
        1 => {
            d.face(dot(0.0, 1.0, 13.2), colour);
            d.score("M-8 -4Q-7 -7.5 -3.5 -8.5", 1.7, WHITE.alpha(0.65));
            d.flat("M0 -10Q2 -16 10 -14Q8 -8 0 -10Z", LEAF);
            smile(d, 0.0, 1.5);
        }
        2 => {
            d.limb("M0 -9Q0 -13 3 -14", 1.6, LEAF);
            for (x, y) in [
                (0.0, 9.3),
                (-6.0, 4.0),
                (6.0, 4.0),
                (-8.6, -4.5),
                (8.6, -4.5),
                (0.0, -6.0),
            ] {
                d.face(dot(x, y, 5.4), colour);
            }
            d.spot(oval(0.0, 0.5, 7.5, 5.2), colour.lighter(0.1));
            smile(d, 0.0, -0.5);
        }
        3 => {
            d.limb("M0 -11L2 -15", 1.5, STALK);
            d.face(
                "M0 -13C7 -13 6 -6 9.5 -2C17 7 10 14.5 0 14.5S-17 7 -9.5 -2C-6 -6 -7 -13 0 -13Z",
                colour,
            );
            d.score("M-8.5 3Q-8 0.5 -6.5 -1", 1.6, WHITE.alpha(0.65));
            smile(d, 0.0, 4.0);
        }
        4 => {
            d.with(at(0.0, 0.0, -32.0), |d| {
                d.face("M-16 0Q-16 -2.5 -13 -3.5C-9 -14 9 -14 13 -3.5Q16 -2.5 16 0T13 3.5C9 14 -9 14 -13 3.5Q-16 2.5 -16 0Z", colour);
                d.score("M-6 -6.5Q-1 -9 4 -7.5", 1.6, WHITE.alpha(0.8));
            });
            smile(d, 0.0, 0.5);
        }
        _ => {
            d.face(oval(0.0, 2.5, 13.8, 11.6), colour);
            d.flat(
                "M-5 -6L-8 -13L-3 -11L0 -14.5L3 -11L8 -13L5 -6Q0 -4 -5 -6Z",
                colour.darker(0.4),
            );
            smile(d, 0.0, 3.0);
        }
    }
}

pub fn fruit(fruit: Fruit) -> Sprite {
    Sprite::new("fruit", draw_fruit).variant(fruit.into())
}

pub const PIVOT: Sprite = Sprite::new("pivot", |d, _| {
    for spoke in 0..6_u8 {
        d.with(at(0.0, 0.0, f32::from(spoke) * 60.0), |d| {
            d.flat(slab([6.0, -3.2, 14.5, 3.2], 2.0), STEEL);
        });
    }
    d.face(dot(0.0, 0.0, 10.5), STEEL);
    d.face(dot(0.0, 0.0, 4.5), 0x6f8aa3);
});

/// It points up, and turns about the origin.
pub const LAUNCHER: Sprite = Sprite::new("launcher", |d, _| {
    d.face("M0 -40L11 -24H5V-10H-5V-24H-11Z", 0xffd47f);
    d.face(dot(0.0, 0.0, 18.0), STEEL);
    d.flat(dot(0.0, 0.0, 15.0), 0x35506b);
});

/// A drop of juice, or the place of one that is spent.
pub const CHANCE: Sprite = Sprite::new("chance", |d, spent| {
    let drop = "M0 -10C3 -5 7 -2 7 2.5A7 7 0 0 1 -7 2.5C-7 -2 -3 -5 0 -10Z";
    if spent == 0 {
        d.face(drop, 0x8ce0e8);
    } else {
        d.spot(drop, WHITE.alpha(0.14));
    }
});

/// Its mouth is at the origin, and faces right.
pub const FUNNEL: Sprite = Sprite::new("funnel", |d, _| {
    d.face("M0 -30Q-8 -17 -26 -16V16Q-8 17 0 30Z", 0xff8f8a);
    d.flat(oval(0.0, 0.0, 8.0, 30.0), 0xffc4b8);
    d.spot(oval(1.0, 0.0, 5.0, 24.0), 0x4a2438);
});

/// All of the blender that is before its juice. The origin is the middle of the jar's bottom.
pub const BLENDER: Sprite = Sprite::new("blender", |d, _| {
    d.limb("M-42 -92C-70 -94 -66 -36 -35 -32", 7.0, STEEL);
    d.spot("M-44 -110H44L32 0H-32Z", GLASS.alpha(0.16));
    d.line("M-44 -110L-32 0H32L44 -110", 2.5, GLASS);
    d.line("M-34 -96L-28 -40M-27 -29v1", 3.5, WHITE.alpha(0.45));
    d.line("M24 -84h12M25 -62h9M20 -40h12", 1.6, WHITE.alpha(0.55));
    d.face(slab([-50.0, -122.0, 50.0, -108.0], 6.0), 0xff8f8a);
    d.face(slab([-19.0, -132.0, 19.0, -119.0], 4.0), STEEL);
    d.limb("M0 58V80", 13.0, STEEL);
    d.limb("M6 74H20", 4.0, STEEL);
    d.face(oval(22.0, 74.0, 4.0, 8.0), 0xffd47f);
    d.face(slab([-10.0, 82.0, 10.0, 90.0], 3.0), STEEL);
    d.face(
        "M-34 -2H34Q42 0 44 14L50 50Q51 62 38 62H-38Q-51 62 -50 50L-44 14Q-42 0 -34 -2Z",
        0xff8f8a,
    );
    d.mark(slab([-60.0, -4.0, 60.0, 9.0], 0.0), STEEL);
    d.face(dot(0.0, 34.0, 15.0), 0xfff4e0);
});

pub const BLADES: Sprite = Sprite::new("blades", |d, _| {
    d.flat(
        "M-22 -12L-4 -6H4L22 -12Q16 0 3 -1V5H-3V-1Q-16 0 -22 -12Z",
        STEEL,
    );
});

/// The origin is the middle of its bottom.
pub const CUP: Sprite = Sprite::new("cup", |d, _| {
    d.limb("M-10 -10L-27 -104L-42 -110", 4.5, 0xfff4e0);
    d.spot("M-37 -88H37L28 0H-28Z", GLASS.alpha(0.16));
    d.line("M-37 -88L-28 -2Q0 3 28 -2L37 -88", 2.6, GLASS);
    d.line(oval(0.0, -88.0, 37.0, 4.5), 2.0, GLASS);
    d.line("M26 -72L22 -30", 3.2, WHITE.alpha(0.45));
    d.face(dot(37.0, -86.0, 12.0), 0xff9d2e);
    d.mark(dot(37.0, -86.0, 9.0), 0xffdf9a);
    d.score(
        "M28 -86H46M32.5 -94L41.5 -78M41.5 -94L32.5 -78",
        1.2,
        0xff9d2e,
    );
});

pub const LEAVES: Sprite = Sprite::new("leaves", |d, _| {
    for (turn, length) in [(8.0, 1.0), (82.0, 0.9), (45.0, 1.25)] {
        d.with(
            at(-6.0, -6.0, turn) * crate::paint::drawing::scaled(length, length),
            |d| {
                d.spot(
                    "M0 0Q50 -30 108 0Q50 30 0 0Z",
                    Colour::hex(0x2f8f80).alpha(0.3),
                );
                d.line(
                    "M4 0H96M28 0l16 -11M28 0l16 11M54 0l14 -9M54 0l14 9",
                    1.3,
                    Colour::hex(0x0f3a48).alpha(0.5),
                );
            },
        );
    }
});
