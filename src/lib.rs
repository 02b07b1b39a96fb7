//! Blub Blub, an idle aquarium that lives along the edge of the screen.
//!
//! The program's interface is its command line and its files. `docs/architecture.md` is the map.
//! The modules are `pub(crate)` for the benchmarks, which compile this file as a module of their own.
#![cfg_attr(
    not(feature = "game"),
    allow(
        dead_code,
        unused_imports,
        reason = "the server uses only part of what is shared"
    )
)]

#[cfg(feature = "game")]
pub(crate) mod app;
#[cfg(feature = "game")]
pub(crate) mod aquarium;
#[cfg(feature = "game")]
pub(crate) mod arcade;
#[cfg(feature = "game")]
pub(crate) mod cli;
pub(crate) mod clock;
#[cfg(feature = "game")]
pub(crate) mod dock;
#[cfg(test)]
mod layers;
#[cfg(feature = "game")]
pub(crate) mod paint;
#[cfg(feature = "game")]
pub(crate) mod platform;
pub(crate) mod race;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(feature = "server")]
pub(crate) mod server;
#[cfg(feature = "game")]
pub(crate) mod settings;
#[cfg(any(unix, feature = "server"))]
pub(crate) mod signals;
#[cfg(feature = "game")]
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod text;
#[cfg(feature = "game")]
pub(crate) mod title;

/// Runs the program with this process's arguments.
#[cfg(feature = "game")]
#[must_use]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// Runs Seam Racer's server with this process's arguments.
#[cfg(feature = "server")]
#[must_use]
pub fn serve() -> std::process::ExitCode {
    server::run()
}
