//! Moving water: low noise that swells and brightens at uneven times.

use std::f32::consts::TAU;

use fastrand::Rng;

pub struct Ambience {
    step: f32,
    /// Three low-pass stages, and a far lower fourth that is subtracted to spare small speakers.
    stages: [f32; 4],
    /// From 0 to 1. Two stages chase the aim, so that the swell has no corners.
    swell: [f32; 2],
    aim: f32,
    samples_to_next_aim: u32,
}

impl Ambience {
    pub fn new(step: f32) -> Self {
        Self {
            step,
            stages: [0.0; 4],
            swell: [0.3; 2],
            aim: 0.3,
            samples_to_next_aim: 0,
        }
    }

    pub fn next(&mut self, random: &mut Rng) -> f32 {
        if self.samples_to_next_aim == 0 {
            self.samples_to_next_aim = ((0.8 + 2.5 * random.f32()) / self.step) as u32;
            self.aim = random.f32();
        }
        self.samples_to_next_aim -= 1;
        self.swell[0] += (self.aim - self.swell[0]) * self.step * 1.6;
        self.swell[1] += (self.swell[0] - self.swell[1]) * self.step * 1.6;
        let cut_off_hz = 320.0 + 760.0 * self.swell[1];
        // The noise is scaled to be equally loud at any sample rate.
        let mut signal = (random.f32() - 0.5) * 0.0042 / self.step.sqrt();
        for (stage, hz) in self
            .stages
            .iter_mut()
            .zip([cut_off_hz, cut_off_hz, 2400.0, 70.0])
        {
            let turn = TAU * hz * self.step;
            *stage += (signal - *stage) * turn / (1.0 + turn);
            signal = *stage;
        }
        (self.stages[2] - self.stages[3]) * (0.4 + 0.6 * self.swell[1])
    }
}
