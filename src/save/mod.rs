//! The player's files: the save, its backups and the settings.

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
mod store;
#[cfg(test)]
mod tests;

pub use backups::Reason;
pub use disk::write as write_file;
pub use error::{Fault, ReadError};
pub use folder::{DataFolder, Unread};
pub use format::{LATEST_SECS, Save};
pub use picture::write_picture;
pub use store::{Store, Trouble, WriteError};
