//! The sea's and the arcade's sound, made sample by sample from filtered noise and damped resonances. Nothing is
//! recorded and nothing loops. It knows of no device.

mod booth;
mod cry;
mod hiss;
mod juicer;
mod ring;
#[cfg(test)]
mod tests;
mod tunes;
mod wash;

use fastrand::Rng;

pub use booth::{Booth, Effect, Hum, Mix};
pub use juicer::Juicing;
use ring::Ring;
pub use tunes::Tune;
use wash::Wash;

const MOST_RINGS: usize = 48;
/// How quickly a change of volume takes effect. At once, it would click.
pub const FADE_SECS: f32 = 0.12;
/// C major pentatonic, in which no two notes clash.
const NOTES_HZ: [f32; 6] = [523.25, 587.33, 659.26, 783.99, 880.0, 1046.5];

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Touch,
    Buy,
    Build,
    Open,
}

pub struct Water {
    /// The seconds that a sample lasts.
    step: f32,
    random: Rng,
    washes: [Wash; 2],
    rings: Vec<Ring>,
    until_bubbles: u32,
    gain: f32,
    wanted_gain: f32,
}

impl Water {
    pub fn new(samples_per_sec: u32, seed: u64) -> Self {
        let step = 1.0 / samples_per_sec as f32;
        Self {
            step,
            random: Rng::with_seed(seed),
            washes: [Wash::new(step), Wash::new(step)],
            rings: Vec::with_capacity(MOST_RINGS),
            until_bubbles: samples_per_sec / 2,
            gain: 0.0,
            wanted_gain: 0.0,
        }
    }

    /// From 0 to 1. It is squared, so that equal steps sound about equal.
    pub fn set_volume(&mut self, volume: f32) {
        self.wanted_gain = volume * volume;
    }

    pub fn play(&mut self, cue: Cue) {
        match cue {
            Cue::Touch => self.bubbles(5, 0.26),
            Cue::Buy => {
                let note = NOTES_HZ[self.random.usize(..NOTES_HZ.len())];
                self.chime(note, 0.03);
                self.bubbles(2, 0.16);
            }
            Cue::Build => {
                self.add(Ring::struck(96.0, 0.4, 18.0, 0.0));
                self.add(Ring::struck(171.0, 0.2, 30.0, 0.0));
                self.bubbles(7, 0.14);
            }
            Cue::Open => {
                for (order, note) in [0, 2, 3, 5].into_iter().enumerate() {
                    self.chime(NOTES_HZ[note], order as f32 * 0.19);
                }
            }
        }
    }

    /// A free bar of glass. Its overtones are not harmonic, and the higher die sooner.
    fn chime(&mut self, hz: f32, delay_secs: f32) {
        for (ratio, loudness, damping) in
            [(1.0, 0.15, 2.6), (2.756, 0.04, 6.0), (5.404, 0.01, 14.0)]
        {
            self.add(Ring::struck(hz * ratio, loudness, damping, delay_secs));
        }
    }

    /// A string of them from one place, of about one size.
    fn bubbles(&mut self, count: usize, loudness: f32) {
        let (size, side) = (self.random.f32(), 0.2 + 0.6 * self.random.f32());
        let mut delay_secs = 0.0;
        for _ in 0..count {
            let hz = 300.0 * (size * 1.2 + self.random.f32() * 1.1).exp2();
            let loudness = loudness * (0.35 + 0.65 * self.random.f32());
            self.add(Ring::bubble(hz, loudness, delay_secs, side));
            delay_secs += 0.03 + 0.13 * self.random.f32();
        }
    }

    fn add(&mut self, ring: Ring) {
        if self.rings.len() < MOST_RINGS {
            self.rings.push(ring);
        }
    }

    /// Left and right, each between -1 and 1.
    pub fn next_frame(&mut self) -> [f32; 2] {
        if self.until_bubbles == 0 {
            self.until_bubbles = ((0.4 + 5.0 * self.random.f32().powi(2)) / self.step) as u32;
            let count = self.random.usize(1..6);
            self.bubbles(count, 0.11);
        }
        self.until_bubbles -= 1;
        let mut frame = self.washes.each_mut().map(|it| it.next(&mut self.random));
        self.rings
            .retain_mut(|ring| ring.add_to(&mut frame, self.step));
        let most = self.step / FADE_SECS;
        self.gain = self.wanted_gain.clamp(self.gain - most, self.gain + most);
        // Many cues at once are rounded off, not clipped.
        frame.map(|it| self.gain * 0.9 * it / (1.0 + it * it).sqrt())
    }
}
