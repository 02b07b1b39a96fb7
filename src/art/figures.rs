//! Moves each figure to where it is now, and paints it with what it gives off.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Vec2, vec2};

use super::atlas::{Atlas, Sprite};
use super::canvas::{Canvas, Clock, sine};
use super::cast::{Figure, Motion, Role};
use super::drawing::{Emission, Emitter};
use super::tone::{Tone, WHITE, ease};

const ORBIT_RADIANS_PER_SEC: f32 = 0.5;
/// A swimmer's size and opacity when it is right behind its house.
const BEHIND_SCALE: f32 = 0.72;
const BEHIND_OPACITY: f32 = 0.45;
const ARRIVAL_SECS: f32 = 0.7;

/// A figure at one instant.
#[derive(Clone, Copy)]
pub struct Placed {
    /// What figures are sorted by: the point on the seabed that it stands on or swims over.
    pub ground_y: f32,
    origin: Pos2,
    scale: Vec2,
    lean: f32,
    opacity: f32,
    phase: f32,
}

impl Placed {
    /// `now` times arrivals, and goes on even when `clock` is held still.
    pub fn new(figure: &Figure, clock: Clock, now: f64) -> Self {
        let mut placed = Self {
            ground_y: figure.origin.y,
            origin: figure.origin,
            scale: figure.scale,
            lean: 0.0,
            opacity: 1.0,
            phase: clock.cycle(figure.tempo, figure.phase),
        };
        match figure.motion {
            Motion::Still => {}
            Motion::Sway(share) => {
                // One slow swell passes along the whole seabed.
                let delay = figure.origin.x.abs() * 0.003 + figure.phase * 0.3;
                placed.lean = share * clock.wave(0.16, delay);
            }
            Motion::Orbit {
                radii,
                start,
                way,
                lift,
            } => {
                let turn = clock.cycle(ORBIT_RADIANS_PER_SEC / TAU, start);
                let (across, ahead) = (sine(turn) * way, sine(turn + 0.25));
                let behind = ease(0.0, 0.9, -ahead);
                placed.ground_y += ahead * radii.y;
                let bob = sine(turn * 3.0 + figure.phase) * radii.y * 0.16;
                placed.origin += vec2(across * radii.x, ahead * radii.y - lift + bob);
                placed.scale *= egui::lerp(1.0..=BEHIND_SCALE, behind);
                // It narrows as it turns about, but never to a sliver.
                placed.scale.x *= way * (0.4 + ahead.abs() * 3.0).min(1.0).copysign(ahead);
                placed.opacity = egui::lerp(1.0..=BEHIND_OPACITY, behind);
            }
        }
        let age = (now - figure.arrived) as f32 / ARRIVAL_SECS;
        if age < 1.0 {
            placed.scale *= 0.6 + 0.4 * egui::emath::easing::back_out(age.max(0.0));
            placed.opacity *= ease(0.0, 0.5, age);
        }
        placed
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        self.opacity *= opacity;
        self
    }

    fn sprite<'a>(&self, figure: &Figure, atlas: &'a Atlas) -> &'a Sprite {
        let frames = &atlas[figure.clip].frames;
        &frames[((self.phase * frames.len() as f32) as usize).min(frames.len() - 1)]
    }

    /// Flipped when the figure is mirrored.
    fn rect(&self, sprite: &Sprite) -> Rect {
        let corner = |at: Pos2| self.origin + at.to_vec2() * self.scale;
        Rect::from_min_max(corner(sprite.rect.min), corner(sprite.rect.max))
    }

    pub fn covers(&self, figure: &Figure, atlas: &Atlas, point: Pos2) -> bool {
        let local = (point - self.origin) / self.scale;
        self.sprite(figure, atlas).is_solid_at(local.to_pos2())
    }

    pub fn paint(&self, figure: &Figure, atlas: &Atlas, canvas: &mut Canvas, highlight: bool) {
        let (sprite, emitters) = (self.sprite(figure, atlas), &atlas[figure.clip].emitters);
        let rect = self.rect(sprite);
        let lean = self.lean * rect.height();
        // Figures keep more of their colour than the water does, so they stand out by night.
        let mut light = canvas.light_at(self.origin.x).mix(WHITE, 0.3);
        let mut opacity = self.opacity;
        if figure.role == Role::Glimpse {
            light = light.lit(Tone::hex(0xdce0ec));
            opacity *= 0.9;
        } else if emitters
            .iter()
            .any(|it| matches!(it.emission, Emission::Glow(_)))
        {
            light = light.mix(WHITE, 0.4);
        }
        canvas.quad(
            rect,
            sprite.uv,
            lean,
            figure.tint.lit(light).alpha(opacity).paint(),
        );
        if highlight {
            canvas.quad(rect, sprite.uv, lean, WHITE.alpha(0.3).glow());
        }
        for emitter in emitters {
            self.emit(emitter, figure.phase, light.alpha(opacity), canvas);
        }
    }

    fn emit(&self, emitter: &Emitter, phase: f32, light: Tone, canvas: &mut Canvas) {
        let source = self.origin + emitter.offset * self.scale;
        let (reach, opacity) = (emitter.reach * self.scale.y, light.0[3]);
        let (clock, night) = (canvas.clock, canvas.lighting.daylight.night);
        match emitter.emission {
            Emission::Glow(tone) => {
                let breath = 0.85 + 0.15 * clock.wave(0.22, phase);
                canvas.glow(
                    source,
                    reach,
                    tone.alpha((0.42 + 0.3 * night) * breath * opacity),
                );
            }
            Emission::Lamp(tone) => {
                canvas.glow(source, reach * 1.25, tone.alpha(0.75 * night * opacity));
            }
            Emission::Bubbles => {
                // A breath of two bubbles, then a rest.
                for (lag, size) in [(0.0, 0.13), (0.88, 0.09)] {
                    let rise = clock.cycle(0.17, phase + lag) * 2.0;
                    if rise < 1.0 {
                        let drift = vec2(sine(rise * 1.5 + phase) * 0.08, -rise * 1.2) * reach;
                        let tone = light.alpha(ease(1.0, 0.6, rise));
                        canvas.bubble(source + drift, reach * size * (0.6 + rise * 0.7), tone);
                    }
                }
            }
            Emission::Smoke => {
                for puff in 0..3_u8 {
                    let rise = clock.cycle(0.13, phase + f32::from(puff) / 3.0);
                    let drift = vec2(rise * rise * 0.3 + sine(rise + phase) * 0.06, -rise) * reach;
                    let tone = Tone::hex(0xffb080).mix(0x9a86b0, ease(0.0, 0.45, rise));
                    let density = ease(0.0, 0.12, rise) * (1.0 - rise) * 0.75 * opacity;
                    let radii = Vec2::splat(reach * (0.15 + rise * 0.3));
                    canvas.speck(
                        canvas.specks.glow.uv,
                        source + drift,
                        radii,
                        tone.alpha(density).paint(),
                    );
                }
            }
        }
    }
}
