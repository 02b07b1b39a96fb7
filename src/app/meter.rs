//! What the program itself costs, averaged over a couple of seconds.

use std::time::{Duration, Instant};

use crate::aquarium::ui::Cost;

const PERIOD: Duration = Duration::from_secs(2);

pub struct Meter {
    began: Instant,
    cpu_at_start: Duration,
    frames: u32,
    building_secs: f32,
}

fn cpu_time() -> Duration {
    cpu_time::ProcessTime::try_now().map_or(Duration::ZERO, |it| it.as_duration())
}

impl Meter {
    pub fn start() -> Self {
        Self {
            began: Instant::now(),
            cpu_at_start: cpu_time(),
            frames: 0,
            building_secs: 0.0,
        }
    }

    /// Counts one of the strip's frames. Returns a reading when a period is up.
    pub fn count(&mut self, frame_secs: f32) -> Option<Cost> {
        self.frames += 1;
        self.building_secs += frame_secs;
        let elapsed = self.began.elapsed();
        (elapsed >= PERIOD).then(|| {
            let period = std::mem::replace(self, Self::start());
            let cpu = self.cpu_at_start.saturating_sub(period.cpu_at_start);
            Cost {
                frames_per_sec: period.frames as f32 / elapsed.as_secs_f32(),
                frame_secs: period.building_secs.max(0.0) / period.frames as f32,
                core_share: cpu.div_duration_f32(elapsed),
                memory_bytes: memory_stats::memory_stats().map(|it| it.physical_mem),
            }
        })
    }
}
