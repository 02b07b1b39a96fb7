//! Specks that fly from something broken. They never use a game's random numbers, so no game depends on them.

use kurbo::{Point, Vec2};

use super::Board;
use crate::paint::colour::Colour;

const MOST: usize = 400;
const LIFE_SECS: f64 = 0.6;

struct Spark {
    at: Point,
    velocity: Vec2,
    radius: f64,
    colour: Colour,
    left_secs: f64,
}

#[derive(Default)]
pub struct Sparks(Vec<Spark>);

impl Sparks {
    pub fn burst(&mut self, b: &mut Board, at: Point, colour: Colour, count: usize, speed: f64) {
        let count = if b.info.animated {
            count.min(MOST - self.0.len())
        } else {
            0
        };
        let random = &mut b.context.random;
        self.0.extend((0..count).map(|_| Spark {
            at,
            velocity: Vec2::from_angle(random.f64() * std::f64::consts::TAU)
                * speed
                * (0.3 + random.f64()),
            radius: 1.5 + 2.2 * random.f64(),
            colour: colour.lighter(random.f32() * 0.5),
            left_secs: LIFE_SECS * (0.5 + 0.5 * random.f64()),
        }));
    }

    pub fn show(&mut self, b: &Board, secs: f64) {
        self.0.retain_mut(|spark| {
            spark.velocity.y += 420.0 * secs;
            spark.at += spark.velocity * secs;
            spark.left_secs -= secs;
            let share = (spark.left_secs / LIFE_SECS * 2.0).clamp(0.0, 1.0);
            b.disc(spark.at, spark.radius * share, spark.colour);
            spark.left_secs > 0.0
        });
    }
}
