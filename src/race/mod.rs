//! Seam Racer's tracks, simulation and protocol, which the game and the server share. It has no egui.
//!
//! A race must give the same bits on every system. So it uses only arithmetic, `sqrt` and `libm`,
//! and never the platform's `sin`, `exp` or `powf`.

#[cfg(test)]
pub mod bot;
pub mod check;
pub mod file;
pub mod ghost;
pub mod handling;
pub mod official;
pub mod outcome;
pub mod protocol;
pub mod seam;
pub mod simulation;
pub mod steps;
#[cfg(test)]
mod tests;
pub mod track;
pub mod wording;

pub const HZ: u32 = 60;
pub const TICK_SECS: f64 = 1.0 / HZ as f64;
/// Raise this with any change to how a tape plays out. Older ghosts are then left out.
pub const PHYSICS_VERSION: u32 = 1;
