//! Everything that can be a sprite, and how each is drawn.

use super::{SeaArt, SeaGeometry};
use crate::aquarium::catalog::{CreatureId, PieceId, ROWS, UpgradeId, VisitorId, ZoneId};
use crate::aquarium::rules::{FREE_STYLES, Look};
use crate::paint::colour::{CLEAR, Colour, WHITE};
use crate::paint::drawing::{Drawing, dot, oval, scaled};
use crate::paint::svg::Pose;

const FRAMES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpriteKey {
    /// Baked for its row, so that it is shown pixel for pixel and hazier toward the back.
    House {
        kind: PieceId,
        look: Look,
        row: u32,
        /// Percent of its full size.
        size: u32,
    },
    Ornament {
        kind: PieceId,
        style: u8,
    },
    Link(PieceId),
    Gift(PieceId),
    Sign(UpgradeId),
    Creature {
        kind: CreatureId,
        variant: usize,
        golden: bool,
    },
    Visitor(VisitorId),
    /// `index` is in the zone's list, here and for a rock.
    Growth {
        zone: ZoneId,
        index: usize,
    },
    Rock {
        zone: ZoneId,
        index: usize,
    },
    /// The rest are white, to be tinted and sized when shown.
    Glow,
    Sparkle,
    Minnow,
    Bubble,
}

impl SpriteKey {
    pub fn frames(self, art: &SeaArt) -> usize {
        let moves = match self {
            Self::Creature { .. } | Self::Visitor(_) => true,
            Self::Ornament { kind, .. } => art[kind].tempo > 0.0,
            Self::Sign(id) => art.signs[id.0].as_ref().is_some_and(|it| it.tempo > 0.0),
            _ => false,
        };
        if moves { FRAMES } else { 1 }
    }

    /// What moves between pixels is baked larger, or filtering would blur it on a coarse screen.
    pub fn oversampling(self, pixels_per_point: f32) -> f32 {
        match self {
            // Visitors are large, and would fill the atlas.
            Self::House { .. } | Self::Visitor(_) | Self::Sign(_) => 1.0,
            _ => (1.4 / pixels_per_point).max(1.0),
        }
    }

    /// The water between the sprite and the viewer.
    pub fn water(self, art: &SeaArt) -> Colour {
        let catalog = &art.catalog;
        match self {
            Self::House {
                kind, row, size, ..
            } => {
                // Houses are small only in a built-up zone, whose rows need more water between them.
                let haze = 0.3 + 100_u32.saturating_sub(size) as f32 * 0.007;
                let haze = if catalog[kind].special { 0.12 } else { haze };
                let distance = 1.0 - row as f32 / (ROWS - 1) as f32;
                art[catalog[kind].zone]
                    .water
                    .far_sand
                    .alpha(haze * distance.powf(1.2))
            }
            Self::Rock { zone, .. } => art[zone].water.horizon.alpha(0.36),
            Self::Growth { zone, .. } => art[zone].water.far_sand.alpha(0.22),
            _ => CLEAR,
        }
    }

    pub fn drawing(self, art: &SeaArt, frame: usize) -> Drawing {
        let catalog = &art.catalog;
        let phase = frame as f32 / FRAMES as f32;
        Drawing::of(|d| match self {
            Self::House {
                kind,
                look,
                row,
                size,
            } => {
                let height = art.height(kind) * SeaGeometry::perspective(row) * size as f32 / 100.0;
                d.with(scaled(if look.flipped { -1.0 } else { 1.0 }, 1.0), |d| {
                    art[kind].draw_at_height(d, pose_of(look.style, 0.0), height);
                });
                finish(d, look.style);
            }
            Self::Ornament { kind, style } => art[kind].draw(d, pose_of(style, phase)),
            Self::Link(kind) => art.links[kind.0]
                .iter()
                .for_each(|it| it.draw(d, Pose::default())),
            Self::Gift(kind) => art.gifts[kind.0]
                .iter()
                .for_each(|it| it.draw(d, Pose::default())),
            Self::Sign(id) => art.signs[id.0]
                .iter()
                .for_each(|it| it.draw(d, Pose { variant: 0, phase })),
            Self::Visitor(id) => art[id].draw(d, Pose { variant: 0, phase }),
            Self::Creature {
                kind,
                variant,
                golden,
            } => {
                let pose = Pose { variant, phase };
                art[kind].draw_at_height(d, pose, catalog[kind].height);
                if golden {
                    d.gild();
                }
            }
            Self::Growth { zone, index } => {
                art[zone][&art[zone].growth[index]].draw(d, Pose::default());
            }
            Self::Rock { zone, index } => {
                art[zone][&art[zone].rocks[index].drawing].draw(d, Pose::default());
            }
            Self::Glow => d.haze(dot(0.0, 0.0, 50.0), WHITE),
            Self::Sparkle => {
                d.haze(dot(0.0, 0.0, 50.0), WHITE.alpha(0.5));
                d.spot("M0 -50Q5 -5 50 0Q5 5 0 50Q-5 5 -50 0Q-5 -5 0 -50Z", WHITE);
            }
            Self::Minnow => d.with(scaled(0.3, 0.3), |d| {
                d.spot(
                    "M50 0Q16 -32 -26 -4L-50 -20L-42 0L-50 20L-26 4Q16 32 50 0Z",
                    WHITE,
                );
            }),
            Self::Bubble => {
                d.spot(dot(0.0, 0.0, 9.0), WHITE.alpha(0.16));
                d.line(dot(0.0, 0.0, 9.0), 2.4, WHITE.alpha(0.85));
                d.spot(oval(-3.0, -3.5, 2.8, 2.2), WHITE);
            }
        })
    }
}

pub fn pose_of(style: u8, phase: f32) -> Pose {
    Pose {
        variant: usize::from(style % FREE_STYLES),
        phase,
    }
}

/// The styles that cost pearls are gold and mother-of-pearl.
pub fn finish(drawing: &mut Drawing, style: u8) {
    match style.checked_sub(FREE_STYLES) {
        None => {}
        Some(0) => drawing.gild(),
        Some(_) => drawing.plate([0x9f8fe0, 0xf3d2ee, 0xeafcff]),
    }
}
