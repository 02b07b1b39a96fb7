//! The small pictures on buttons and beside figures.

use egui::{Color32, Painter, Pos2};

use super::bake::bake;
use super::colour::{CLEAR, WHITE};
use super::drawing::{Drawing, Outline, dot, slab};
use super::pictures;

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
    pub fn paint(self, painter: &Painter, centre: Pos2, side: f32, tint: Color32) {
        let tint = if self.has_own_colours() {
            Color32::WHITE
        } else {
            tint
        };
        pictures::paint(painter, self, centre, side, tint, |pixels| {
            bake(&Drawing::of(|d| self.draw(d)), pixels / 100.0, CLEAR)
        });
    }

    fn has_own_colours(self) -> bool {
        matches!(
            self,
            Self::Bubbles | Self::Beauty | Self::Room | Self::Pearl
        )
    }

    fn draw(self, d: &mut Drawing) {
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
