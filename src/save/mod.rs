//! The player's files: the save, its backups, the settings and the arcade's shelf.

mod backups;
mod disk;
mod error;
mod field;
mod folder;
mod format;
mod json;
mod log_file;
mod long_game;
mod migrations;
mod picture;
mod place;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
pub mod words;

pub use backups::Reason;
pub use disk::{read_json, write as write_file};
pub use error::{Fault, ReadError};
pub use folder::{DataFolder, Unread};
pub use format::{LATEST_SECS, Save};
#[cfg(feature = "server")]
pub use json::parse as parse_json;
pub use picture::write_picture;
pub use place::Place;
pub use shelf::{Kept, Mishap, Shelf};
pub use store::{Store, Trouble, WriteError};
