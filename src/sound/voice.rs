//! A voice with no words: a buzz, shaped by the two resonances that make a vowel.

use std::f32::consts::PI;

use super::noise_burst::Band;

/// Each vowel's two resonances, in Hz.
pub const AH: [f32; 2] = [950.0, 1400.0];
pub const EE: [f32; 2] = [420.0, 2800.0];
pub const OO: [f32; 2] = [430.0, 900.0];

pub struct Voice {
    /// The pitch and the vowel each glide from the first to the second.
    hz: [f32; 2],
    vowels: [[f32; 2]; 2],
    secs: f32,
    /// Negative until the voice begins.
    age_secs: f32,
    turns: f32,
    mouth: [Band; 2],
}

impl Voice {
    pub fn new(hz: [f32; 2], vowels: [[f32; 2]; 2], secs: f32, delay_secs: f32) -> Self {
        Self {
            hz,
            vowels,
            secs,
            age_secs: -delay_secs,
            turns: 0.0,
            mouth: Default::default(),
        }
    }

    /// Returns whether the voice still sounds.
    pub fn add_to(&mut self, frame: &mut [f32; 2], step: f32) -> bool {
        self.age_secs += step;
        let share = self.age_secs / self.secs;
        if (0.0..1.0).contains(&share) {
            let (glide, arch) = (
                |from: f32, to: f32| from + (to - from) * share,
                (share * PI).sin().max(0.0),
            );
            let hz = glide(self.hz[0], self.hz[1])
                * (1.0 + 0.18 * arch + 0.02 * (self.age_secs * 44.0).sin());
            self.turns = (self.turns + hz * step).fract();
            let resonate = |(index, band): (usize, &mut Band)| {
                band.pass(
                    self.turns - 0.5,
                    glide(self.vowels[0][index], self.vowels[1][index]),
                    4.0,
                    step,
                )
            };
            let sample =
                self.mouth.iter_mut().enumerate().map(resonate).sum::<f32>() * arch.sqrt() * 0.8;
            *frame = frame.map(|it| it + sample);
        }
        share < 1.0
    }
}
