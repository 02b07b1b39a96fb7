//! Blub Blub, an idle aquarium that lives along the edge of the screen.
//!
//! The program's interface is its command line and its files. `docs/architecture.md` is the map.

mod app;
mod arcade;
mod art;
mod catalog;
mod cli;
mod dock;
mod economy;
#[cfg(test)]
mod samples;
mod save;
#[cfg(feature = "server")]
mod server;
mod settings;
#[cfg(any(unix, feature = "server"))]
mod signals;
mod sound;
mod text;
mod ui;

/// Runs the program with this process's arguments.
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
