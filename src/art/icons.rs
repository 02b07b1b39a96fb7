//! Pictures for buttons, upgrades and zones.

use super::drawing::{Drawing, Outline, at, dot, oval, scaled, slab};
use super::palette::{self, Water};
use super::tone::WHITE;
use crate::catalog::ZoneId;

/// Drawn within 50 units of the origin. Those without colours of their own are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Bubbles,
    Beauty,
    Room,
    Pearl,
    Shop,
    Journal,
    Arcade,
    Plan,
    Moving,
    Plus,
    Up,
    Down,
    First,
    Inspector,
    Settings,
    ClickThrough,
    Hide,
    Undo,
    Close,
    Lock,
    Minus,
    Check,
    Wait,
    Hint,
    Warning,
    Folder,
    File,
}

impl Icon {
    pub fn has_own_colours(self) -> bool {
        matches!(
            self,
            Self::Bubbles | Self::Beauty | Self::Room | Self::Pearl
        )
    }

    pub fn draw(self, d: &mut Drawing) {
        let mut pen = |outline: Outline| d.line(outline, 9.0, WHITE);
        match self {
            Self::Bubbles => {
                for (x, y, radius) in [(-10.0, 10.0, 33.0), (30.0, -29.0, 15.0)] {
                    d.spot(dot(x, y, radius + 4.0), 0x1f7fb8);
                    d.spot(dot(x, y, radius - 3.0), 0x7fdcf7);
                    d.spot(
                        dot(x - radius * 0.3, y - radius * 0.35, radius * 0.25),
                        WHITE,
                    );
                }
            }
            Self::Beauty => {
                d.spot(
                    "M-8 -36Q-2 2 34 8Q-2 14 -8 50Q-14 14 -50 8Q-14 2 -8 -36Z",
                    0xffa8cc,
                );
                d.spot(
                    "M30 -50Q33 -33 50 -30Q33 -27 30 -10Q27 -27 10 -30Q27 -33 30 -50Z",
                    0xffe0ee,
                );
            }
            Self::Room => d.spot(
                "M0 -44L48 0H36V42H13V20A13 13 0 0 0 -13 20V42H-36V0H-48Z",
                0xffd88f,
            ),
            Self::Pearl => {
                d.spot(dot(0.0, 0.0, 41.0), 0x9a84d9);
                d.spot(dot(-2.0, -3.0, 35.0), 0xf5e6fb);
                d.spot(dot(-13.0, -15.0, 11.0), WHITE);
            }
            Self::Journal => {
                pen("M0 -26Q-20 -40 -43 -33V30Q-20 23 0 37Q20 23 43 30V-33Q20 -40 0 -26V37".into());
            }
            Self::Arcade => pen("M-22 -28H22Q40 -28 44 16Q44 38 26 28L14 16H-14L-26 28Q-44 38 -44 16Q-40 -28 -22 -28ZM-27 -6H-11M-19 -14V2M14 -2h.1M25 -11h.1".into()),
Self::Plan => pen("M-40 -32H40M-40 -4H6M-40 24H-8M26 8V42M9 25H43".into()),
            Self::Moving => pen("M-40 -14H40V38H-40ZM-40 -14L-28 -38H28L40 -14M-12 8H12".into()),
            Self::Plus => d.line("M-30 0H30M0 -30V30", 13.0, WHITE),
            Self::Up => pen("M-28 14L0 -14L28 14".into()),
            Self::Down => pen("M-28 -14L0 14L28 -14".into()),
            Self::First => pen("M-28 26L0 -2L28 26M-28 -26H28".into()),
            Self::Shop => pen("M-34 -16H34L39 42H-39ZM-17 0V-24A17 17 0 0 1 17 -24V0".into()),
            Self::Inspector => pen([
                dot(-8.0, -8.0, 32.0),
                "M16 16L42 42M-20 3v-8M-8 3v-24M4 3v-15".into(),
            ]
            .into_iter()
            .collect()),
            Self::Settings => {
                pen("M-42 -28H42M-42 0H42M-42 28H42".into());
                d.line("M-16 -28h.1M20 0h.1M-6 28h.1", 25.0, WHITE);
            }
            Self::ClickThrough => {
                pen("M-40 -18V-40H-18M4 -40H26V-20M-40 4V26H-20".into());
                d.spot("M-12 -12L48 12L22 22L12 48Z", WHITE);
            }
            Self::Hide => pen("M-42 -14Q0 34 42 -14M0 12V32M-24 5L-34 22M24 5L34 22".into()),
            Self::Undo => pen("M-16 -38L-40 -14L-16 10M-38 -14H12A26 26 0 0 1 12 38H-12".into()),
            Self::Close => pen("M-28 -28L28 28M28 -28L-28 28".into()),
            Self::Lock => {
                pen("M-20 -6V-22A20 20 0 0 1 20 -22V-6".into());
                d.spot(slab([-35.0, -8.0, 35.0, 44.0], 10.0), WHITE);
            }
            Self::Minus => d.line("M-30 0H30", 13.0, WHITE),
            Self::Check => d.line("M-36 2L-11 28L37 -26", 14.0, WHITE),
            Self::Wait => pen([dot(0.0, 0.0, 40.0), "M0 -22V2L17 13".into()]
                .into_iter()
                .collect()),
            Self::Hint => pen(
                "M-14 22C-14 8 -29 4 -29 -15A29 29 0 0 1 29 -15C29 4 14 8 14 22ZM-10 41H10".into(),
            ),
            Self::Warning => pen("M0 -40L44 38H-44ZM0 -10V10M0 25v.1".into()),
            Self::Folder => d.spot("M-44 -34H-10L0 -22H44V36H-44Z", WHITE),
            Self::File => pen("M-28 -40H8L28 -20V40H-28ZM-10 0H10M-10 18H10".into()),
        }
    }
}

/// A porthole onto the zone, with three things that grow there.
pub fn zone(d: &mut Drawing, zone: ZoneId) {
    let water = Water::of(zone);
    d.face(dot(0.0, 0.0, 48.0), water.horizon.mix(water.surface, 0.4));
    d.mark("M-50 22Q-20 10 6 18T50 14V50H-50Z", water.near_sand);
    for (index, x, y) in [(5, 20.0, 24.0), (0, -16.0, 26.0), (4, 4.0, 38.0)] {
        let (ornament, tone) = palette::ornaments(zone)[index];
        d.with(at(x, y, 0.0) * scaled(1.15, 1.15), |d| {
            ornament.draw(d, tone.into());
        });
    }
}

pub fn upgrade(d: &mut Drawing, id: &str) {
    match id {
        "air_pump" => {
            d.limb("M14 22Q40 26 34 -2", 6.0, 0x9fe0d0);
            d.face(slab([-44.0, 0.0, 18.0, 42.0], 12.0), 0xf2a65a);
            d.face(dot(-13.0, 20.0, 12.0), 0xfff6e0);
            d.line("M-13 20L-7 13", 3.0, 0xd9483f);
            d.with(at(22.0, -28.0, 0.0) * scaled(0.48, 0.48), |d| {
                Icon::Bubbles.draw(d);
            });
        }
        "sunbeam" => {
            for ray in 0..8_u8 {
                d.with(at(0.0, 0.0, f32::from(ray) * 45.0), |d| {
                    d.limb("M0 -35V-45", 7.0, 0xffb84d);
                });
            }
            d.face(dot(0.0, 0.0, 25.0), 0xffd95c);
        }
        "plankton_bloom" => {
            for (x, y, size, turn) in [
                (-20.0, -18.0, 1.0, 30.0),
                (24.0, -8.0, 0.8, -40.0),
                (-4.0, 28.0, 0.85, 100.0),
            ] {
                d.with(at(x, y, turn) * scaled(size, size), |d| {
                    d.line("M-6 -16L-13 -30M6 -16L13 -30M0 16V28", 3.0, 0xc9f5a8);
                    d.face(oval(0.0, 0.0, 14.0, 19.0), 0x8fe08a);
                    d.mark(dot(0.0, 2.0, 6.0), 0xf5ffb8);
                });
            }
        }
        "warm_current" => {
            for (y, tone) in [(-26.0, 0xffd27a), (0.0, 0xff9a62), (26.0, 0xff7f96)] {
                d.limb(format!("M-42 {y}q14 -16 28 0t28 0t28 0"), 10.0, tone);
            }
        }
        "spring_tide" => {
            d.face(dot(4.0, -14.0, 32.0), 0xfff0b8);
            d.mark(
                [dot(-6.0, -24.0, 7.0), dot(18.0, -10.0, 5.0)]
                    .into_iter()
                    .collect::<Outline>(),
                0xe8cf8f,
            );
            d.face(
                "M-46 16q12 -16 23 -2q12 -16 23 0q12 -16 23 0q12 -14 23 2Q44 44 0 44T-46 16Z",
                0x4fb0f0,
            );
        }
        "whale_song" => {
            d.face("M46 16C46 -12 14 -16 -6 0Q-22 12 -30 -2Q-20 -10 -22 -20Q-32 -18 -35 -11Q-40 -17 -49 -14Q-48 -4 -40 0C-38 30 -10 42 14 42Q46 42 46 16Z", 0x6fa8f0);
            d.mark("M-20 34Q14 20 50 26V50H-20Z", 0xe0f0ff);
            d.eye(26.0, 14.0, 3.6);
            d.line("M14 -24V-46L32 -50V-28", 3.5, 0xffe08a);
            d.line("M10 -23h.1M28 -27h.1", 11.0, 0xffe08a);
        }
        _ => Icon::Beauty.draw(d),
    }
}
