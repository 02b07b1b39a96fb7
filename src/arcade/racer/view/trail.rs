//! What the needle leaves behind: stitches, and puckers where it drifted.

use std::collections::VecDeque;

use kurbo::{Point, Vec2};

use super::STITCH;
use super::camera::Ink;
use crate::arcade::base::Board;
use crate::paint::colour::{INK, WHITE};

const STITCH_LENGTH: f64 = 10.0;
/// Enough stitches for three times the longest track. Past that, the oldest are dropped.
const MOST: usize = 2400;

struct Stitch {
    from: Point,
    to: Point,
    puckered: bool,
}

#[derive(Default)]
pub struct Trail {
    stitches: VecDeque<Stitch>,
    /// Where the needle last went in.
    hole: Option<Point>,
}

impl Trail {
    pub fn cut_thread(&mut self) {
        self.hole = None;
    }

    pub fn sew_to(&mut self, at: Point, drifting: bool) {
        let hole = self.hole.get_or_insert(at);
        while hole.distance(at) >= STITCH_LENGTH {
            let from = std::mem::replace(hole, *hole + (at - *hole).normalize() * STITCH_LENGTH);
            self.stitches.push_back(Stitch {
                from,
                to: *hole,
                puckered: drifting,
            });
        }
        self.stitches
            .drain(..self.stitches.len().saturating_sub(MOST));
    }

    /// `weight` thickens the trail, so that it can be seen from afar.
    pub fn paint(&self, b: &Board, ink: &mut Ink, weight: f64) {
        for stitch in self.stitches.iter().filter(|it| it.puckered) {
            let (along, wobble) = (
                (stitch.to - stitch.from) / STITCH_LENGTH,
                (stitch.from.x * 7.0).sin(),
            );
            for side in [-1.0, 1.0] {
                let out = along.turn_90() * side;
                let fold = |lift: f64| {
                    [4.0, 14.0, 24.0 + 6.0 * wobble * side].map(|reach| {
                        (
                            stitch.from + out * reach + along * (lift - reach * reach / 70.0),
                            along,
                        )
                    })
                };
                ink.band(b, fold(0.0), 1.1 * weight, INK.alpha(0.2));
                ink.band(b, fold(2.0), 0.9 * weight, WHITE.alpha(0.55));
            }
        }
        for Stitch { from, to, .. } in &self.stitches {
            let (from, to, shade) = (
                from.lerp(*to, 0.12),
                from.lerp(*to, 0.88),
                Vec2::new(0.5, 0.6),
            );
            ink.dash(b, from + shade, to + shade, 1.2 * weight, INK.alpha(0.3));
            ink.dash(b, from, to, 1.1 * weight, STITCH);
        }
    }
}
