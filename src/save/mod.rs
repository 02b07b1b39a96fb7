//! The player's files: the save, its backups, the settings and the arcade's shelf.

mod backups;
mod disk;
mod error;
mod export;
mod field;
mod folder;
mod format;
mod json;
mod loading;
mod lock;
mod log_file;
mod long_game;
mod migrations;
mod picture;
mod place;
mod settings_file;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
pub mod words;

pub use backups::Reason;
pub use disk::read_json;
pub use error::{Fault, ReadError, WriteError};
pub use export::would_replace;
pub use folder::DataFolder;
pub use format::{LATEST_SECS, Save};
#[cfg(feature = "server")]
pub use json::parse as parse_json;
pub use loading::Trouble;
pub use picture::encode_png;
pub use place::Place;
pub use settings_file::SettingsFile;
pub use shelf::{Kept, Mishap, Shelf};
pub use store::Store;
