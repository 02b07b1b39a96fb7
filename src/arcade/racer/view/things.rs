//! The machine, the items and the things on the sewing table.

use super::{CREAM, STITCH, THREAD, people};
use crate::arcade::base::Sprite;
use crate::paint::colour::{Colour, INK, WHITE};
use crate::paint::drawing::{Drawing, at, dot, oval, scaled, slab};
use crate::race::track::PowerUp;

const STEEL: Colour = Colour::hex(0xd4dcea);

/// Seen from behind and above, with the needle's hole at the origin. The variant is the ghost's.
pub const FOOT: Sprite = Sprite::new("foot", |d, ghost| {
    let metal = if ghost == 0 { STEEL } else { THREAD };
    let sole = "M-9 -42Q-9 -54 -22 -54T-37 -40L-42 26Q-42 42 -26 42H26Q42 42 42 26L37 -40Q35 -54 22 -54T9 -42V4Q0 14 -9 4Z";
    d.haze(oval(5.0, 8.0, 64.0, 62.0), INK.alpha(0.3));
    d.with(at(0.0, 5.0, 0.0), |d| d.flat(sole, metal.darker(0.35)));
    d.face(sole, metal);
    d.mark(slab([-40.0, -60.0, 40.0, -38.0], 0.0), WHITE.alpha(0.5));
    d.score("M-28 -30L-31 18M28 -30L31 18", 3.0, WHITE.alpha(0.75));
    d.face(slab([-24.0, 16.0, 24.0, 36.0], 7.0), metal.darker(0.15));
    for side in [-1.0, 1.0] {
        d.face(
            dot(side * 14.0, 26.0, 4.5),
            if ghost == 0 {
                Colour::hex(0xffd47f)
            } else {
                metal
            },
        );
    }
});

/// Its point is at the origin. It is short, so as not to hide the seam ahead.
pub const NEEDLE: Sprite = Sprite::new("needle", |d, _| {
    d.flat("M0 0L-2.8 -14L-3.4 -62H3.4L2.8 -14Z", STEEL.lighter(0.4));
    d.spot(oval(0.0, -12.0, 1.0, 3.4), INK);
    d.line("M0 -12Q11 -36 8 -66", 2.0, STITCH);
    d.face(slab([-7.0, -104.0, 7.0, -70.0], 4.0), STEEL);
    d.face(slab([11.0, -73.0, 24.0, -60.0], 4.0), 0xffd47f);
    d.face(slab([-12.0, -77.0, 13.0, -56.0], 5.0), STEEL.darker(0.12));
});

pub fn power_up(power_up: PowerUp) -> Sprite {
    let draw = |d: &mut Drawing, power_up: usize| {
        d.face(dot(0.0, 0.0, 30.0), [0x7fd4e8, 0xffb8cc][power_up]);
        d.score(dot(0.0, 0.0, 26.0), 1.5, WHITE.alpha(0.8));
        if power_up == PowerUp::Autopilot as usize {
            return d.with(at(0.0, 4.0, 0.0) * scaled(0.34, 0.34), |d| {
                people::mum_head(d, false);
            });
        }
        d.face("M-14 14L-11 -10Q-10 -21 0 -21T11 -10L14 14Z", 0xffd05c);
        for (x, y) in [
            (-4.0, -13.0),
            (4.0, -13.0),
            (-7.0, -6.0),
            (0.0, -6.0),
            (7.0, -6.0),
            (-4.0, 1.0),
            (4.0, 1.0),
        ] {
            d.mark(dot(x, y, 1.6), 0xb87a1c);
        }
        d.face(slab([-17.0, 9.0, 17.0, 19.0], 4.0), 0xffe08a);
    };
    Sprite::new("aid", draw).variant(power_up as usize)
}

/// Each stands on the origin.
pub const PROP: Sprite = Sprite::new("prop", |d, which| {
    let colour =
        Colour::hex([0x9a5ce0, 0xf0606c, 0x5cc4b8, 0xffc45c, 0xff9ab8, 0x6f9af0][which % 6]);
    match which % 3 {
        1 => {
            for (turn, head) in [(-32.0, 0xffe08a), (4.0, 0x8ce0e8), (30.0, 0xfff3df)] {
                d.with(at(0.0, -30.0, turn), |d| {
                    d.line("M0 0V-50", 2.0, STEEL);
                    d.face(dot(0.0, -52.0, 5.5), head);
                });
            }
            d.face(oval(0.0, -27.0, 42.0, 28.0), colour);
            d.score(
                "M0 -55V0M-6 -55Q-34 -30 -14 0M6 -55Q34 -30 14 0",
                1.6,
                colour.darker(0.3),
            );
        }
        2 if which < 3 => {
            d.face(dot(0.0, -40.0, 40.0), colour);
            d.score("M-40 -50Q0 -70 34 -30M-40 -36Q-4 -54 26 -14M-34 -20Q-8 -36 12 -2M-12 -80Q16 -74 40 -44", 2.0, colour.darker(0.3));
        }
        _ => {
            d.face(slab([-24.0, -82.0, 24.0, -8.0], 5.0), colour);
            for row in 0..8_u8 {
                d.score(
                    format!("M-26 {}l52 -4", -14.0 - f32::from(row) * 8.5),
                    1.3,
                    colour.darker(0.25),
                );
            }
            for top in [-92.0, -12.0] {
                d.face(slab([-33.0, top, 33.0, top + 12.0], 5.0), 0xe8bf8f);
            }
        }
    }
});

/// A sewn-on badge. The variant is the grade.
pub const ROSETTE: Sprite = Sprite::new("rosette", |d, grade| {
    let colour = Colour::hex([0xffc94d, 0xff8fa8, 0x7fd4e8, 0x9fdc8f, 0xc4b8cc][grade]);
    for side in [-1.0, 1.0] {
        d.with(scaled(side, 1.0), |d| {
            d.face("M4 20L16 78L28 64L46 68L28 14Z", THREAD.lighter(0.15));
        });
    }
    for petal in 0..14_u8 {
        d.with(at(0.0, 0.0, f32::from(petal) * 360.0 / 14.0), |d| {
            d.flat(dot(0.0, -42.0, 12.0), colour.darker(0.08));
        });
    }
    d.face(dot(0.0, 0.0, 42.0), colour);
    d.flat(dot(0.0, 0.0, 34.0), CREAM);
    for stitch in 0..16_u8 {
        d.with(at(0.0, 0.0, f32::from(stitch) * 22.5), |d| {
            d.line("M-3 -29.5H3", 1.7, STITCH);
        });
    }
});
