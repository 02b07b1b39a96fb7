//! The small things that grow on the seabed and on houses.

use std::f32::consts::TAU;

use super::drawing::{Drawing, Emission, Outline, at, dot, oval, scaled, slab};
use super::palette::{self, Water};
use super::tone::{Tone, WHITE};
use crate::catalog::ZoneId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ornament {
    Tuft,
    Pebbles,
    Shell,
    Starfish,
    Sprig,
    SeaFan,
    Sponges,
    GlowBulbs,
    Crystals,
}

impl Ornament {
    pub fn draw(self, d: &mut Drawing, tone: Tone) {
        match self {
            Self::Tuft => tuft(d, 0.0, 0.0, 0.85, tone),
            Self::Pebbles => pebbles(d, tone),
            Self::Shell => shell(d, tone),
            Self::Starfish => d.with(scaled(1.0, 0.72), |d| starfish(d, 0.0, -6.0, 12.0, tone)),
            Self::Sprig => sprig(d, 0.0, 0.0, 0.8, tone),
            Self::SeaFan => sea_fan(d, 0.0, 0.0, 0.75, tone),
            Self::Sponges => sponges(d, 0.0, 0.0, 0.7, tone),
            Self::GlowBulbs => {
                glow_bulbs(d, 0.0, 0.0, 0.85, tone);
                d.emit(0.0, -24.0, 30.0, Emission::Lamp(tone.alpha(0.6)));
            }
            Self::Crystals => crystals(d, 0.0, 0.0, 0.7, tone),
        }
    }

    pub fn sways(self) -> bool {
        matches!(self, Self::Tuft | Self::SeaFan | Self::GlowBulbs)
    }
}

/// One of three heaps of boulders, overgrown with what the zone grows.
pub fn outcrop(d: &mut Drawing, zone: ZoneId, index: usize) {
    const BOULDER: &str =
        "M-30 2Q-36 -14 -26 -27Q-18 -40 2 -38Q20 -40 28 -24Q36 -12 31 2Q0 7 -30 2Z";
    let water = Water::of(zone);
    let rock = water.near_sand.mix(0x9aa0c0, 0.5).darker(0.1);
    let boulders: &[_] = match index {
        0 => &[(-10.0, 1.25, 1.35), (34.0, 0.8, 0.75), (-48.0, 0.55, 0.45)],
        1 => &[(0.0, 1.0, 0.6), (-34.0, 0.5, 0.36)],
        _ => &[(14.0, 0.95, 1.0), (-28.0, 0.85, 0.62), (52.0, 0.45, 0.36)],
    };
    let grows = palette::ornaments(zone);
    let plant = |d: &mut Drawing, choice: usize, x, y, size| {
        let (ornament, tone) = grows[choice];
        d.with(planted(x, y, size), |d| ornament.draw(d, tone.into()));
    };
    d.shadow(56.0);
    plant(d, 2, -44.0, -4.0, 1.6);
    plant(d, 5, 42.0, -8.0, 1.3);
    for (&(x, wide, tall), choice) in boulders.iter().zip([7, 2, 4]) {
        plant(d, choice, x + 6.0, -34.0 * tall, 0.55 + wide * 0.5);
        d.with(at(x, 0.0, 0.0) * scaled(wide, tall), |d| {
            d.face(BOULDER, rock);
            d.mark(
                "M-36 -20Q-24 -16 -18 -25Q-8 -18 0 -27Q12 -22 18 -31L30 -44H-36Z",
                Tone::hex(grows[2].1).alpha(0.8),
            );
        });
    }
    plant(d, 2, 12.0, 5.0, 0.8);
}

fn planted(x: f32, y: f32, size: f32) -> kurbo::Affine {
    at(x, y, 0.0) * scaled(size, size)
}

pub fn tuft(d: &mut Drawing, x: f32, y: f32, size: f32, tone: impl Into<Tone>) {
    let tone = tone.into();
    d.with(planted(x, y, size), |d| {
        d.flat(
            "M-7 0Q-8 -16 -20 -29Q-2 -22 0 0ZM1 0Q4 -24 19 -33Q10 -16 8 0Z",
            tone.darker(0.12),
        );
        d.flat("M-4 1Q-9 -24 0 -46Q6 -22 4 1Z", tone.lighter(0.12));
    });
}

pub fn starfish(d: &mut Drawing, x: f32, y: f32, radius: f32, tone: impl Into<Tone>) {
    let tone = tone.into();
    let point = |fifth: f32, reach: f32| {
        let (sin, cos) = (fifth * TAU / 5.0 + 0.25).sin_cos();
        format!("{} {}", x + sin * radius * reach, y - cos * radius * reach)
    };
    let arms = (0..5_u8).map(f32::from).map(|arm| {
        let (left, right) = (point(arm - 0.1, 1.3), point(arm + 0.1, 1.3));
        format!("C{left} {right} {}", point(arm + 0.5, 0.48))
    });
    d.flat(
        format!("M{}{}Z", point(-0.5, 0.48), arms.collect::<String>()),
        tone,
    );
    d.mark(dot(x, y, radius * 0.24), tone.lighter(0.6));
}

pub fn barnacles(d: &mut Drawing, x: f32, y: f32) {
    for (right, down, radius) in [(3.0, -6.0, 4.2), (-4.0, 0.0, 5.2), (6.0, 2.0, 3.8)] {
        d.flat(dot(x + right, y + down, radius), 0xefe8da);
        d.spot(dot(x + right, y + down - 0.6, radius * 0.36), 0x6f6478);
    }
}

/// The branches of a staghorn coral, about 44 units tall.
pub const BRANCHES: &str = "M0 0V-18Q0 -28 4 -41M0 -10Q-14 -13 -16 -30M-13 -19L-23 -21\
                            M0 -14Q14 -16 18 -31M1 -26L-7 -36";

pub fn sprig(d: &mut Drawing, x: f32, y: f32, size: f32, tone: impl Into<Tone>) {
    let tone = tone.into();
    d.with(planted(x, y, size), |d| {
        d.limb(BRANCHES, 6.0, tone);
        let tips = "M4 -41h.1M-16 -30h.1M-23 -21h.1M18 -31h.1M-7 -36h.1";
        d.line(tips, 4.6, tone.lighter(0.6));
    });
}

/// The ribs of a sea fan, about 48 units tall.
pub const FAN: &str = "M0 0V-10L-2 -28L-6 -44M-2 -28L6 -45M0 -8L-13 -20L-26 -26M-13 -20L-17 -38\
                       M0 -8L13 -19L27 -24M13 -19L18 -37M-6 -14L-22 -14M7 -14L21 -12";

pub fn sea_fan(d: &mut Drawing, x: f32, y: f32, size: f32, tone: Tone) {
    d.with(planted(x, y, size), |d| {
        let web = "M0 -6L-22 -14L-26 -26Q-18 -28 -17 -38Q-10 -38 -6 -44Q0 -41 6 -45Q10 -38 18 -37Q20 -28 27 -24L21 -12Z";
        d.spot(web, tone.alpha(0.6));
        d.limb(FAN, 3.0, tone.lighter(0.1));
    });
}

pub fn sponges(d: &mut Drawing, x: f32, y: f32, size: f32, tone: Tone) {
    for (right, lean, height) in [(0.0, 2.0, 42.0), (-9.0, -14.0, 29.0), (9.0, 15.0, 22.0)] {
        d.with(planted(x, y, size) * at(right, 0.0, lean), |d| {
            d.face(slab([-6.5, -height, 6.5, 1.0], 5.0), tone);
            d.mark(oval(0.0, 4.5 - height, 4.0, 2.3), tone.darker(0.6));
        });
    }
}

pub fn glow_bulbs(d: &mut Drawing, x: f32, y: f32, size: f32, tone: Tone) {
    d.with(planted(x, y, size), |d| {
        d.limb(
            "M0 0Q-3 -18 2 -34M-2 0Q-6 -14 -14 -21M2 0Q6 -9 13 -15",
            1.8,
            tone.darker(0.35),
        );
        for (x, y, radius) in [(2.0, -36.0, 5.2), (-15.0, -23.0, 4.2), (14.0, -17.0, 3.6)] {
            d.haze(dot(x, y, radius * 2.8), tone.alpha(0.6));
            d.spot(dot(x, y, radius), tone);
            d.spot(dot(x, y, radius * 0.5), WHITE.alpha(0.9));
        }
    });
}

pub fn crystals(d: &mut Drawing, x: f32, y: f32, size: f32, tone: Tone) {
    for (right, lean, tall) in [(-6.0, -26.0, 0.7), (7.0, 24.0, 0.6), (0.0, -2.0, 1.0)] {
        d.with(
            planted(x, y, size) * at(right, 0.0, lean) * scaled(1.0, tall),
            |d| {
                d.flat("M-5 0L-7 -28L0 -41L7 -28L5 0Z", tone);
                d.mark("M0 2V-42L-9 -28V2Z", tone.lighter(0.45));
            },
        );
    }
}

fn pebbles(d: &mut Drawing, tone: Tone) {
    d.shadow(14.0);
    d.face("M-14 0Q-16 -14 -3 -15Q9 -15 8 0Q-3 3 -14 0Z", tone);
    d.face(oval(11.0, -2.0, 7.0, 5.0), tone.lighter(0.2));
}

fn shell(d: &mut Drawing, tone: Tone) {
    d.face(
        "M-4 1L-5 -3Q-15 -8 -11 -15Q-8 -21 -4 -19Q0 -23 4 -19Q8 -21 11 -15Q15 -8 5 -3L4 1Z",
        tone,
    );
    let ribs = [-8.0, -3.0, 3.0, 8.0].map(|x| Outline::from(format!("M0 -1L{x} -18")));
    d.score(
        ribs.into_iter().collect::<Outline>(),
        1.2,
        tone.darker(0.28),
    );
}
