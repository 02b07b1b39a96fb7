//! The player's files: the save, its backups and the settings.

mod backups;
mod disk;
mod error;
mod format;
mod json;
mod picture;
mod store;
#[cfg(test)]
mod tests;

pub use error::{Fault, ReadError};
pub use format::Save;
pub use picture::write_picture;
pub use store::{DataFolder, Store, Trouble, Unread, WriteError};
