//! The locks that keep a second process out of a data folder.
//!
//! The system releases the locks when the process ends, however it ends. The folder itself is locked too where a folder
//! can be, since the lock file may be deleted, or impossible to create.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::DataFolder;

/// Another process has the folder.
#[derive(Debug)]
pub struct Taken;

#[derive(Default)]
pub struct Lock {
    handles: [Option<Handle>; 2],
    /// Whether another process had the folder at the last try.
    pub is_lost: bool,
}

impl Lock {
    /// Takes each lock that is not held, or is held on something that has since been deleted or moved. Returns whether
    /// any lock was taken. A lock that cannot be made at all does not stop play.
    pub fn secure(&mut self, folder: &DataFolder) -> Result<bool, Taken> {
        _ = fs::create_dir_all(folder.path());
        let mut renewed = false;
        for (held, path) in self.handles.iter_mut().zip(folder.locked_paths()) {
            let Some(found) = open(&path).filter(|it| held.as_ref() != Some(it)) else {
                continue;
            };
            if matches!(found.as_file().try_lock(), Err(TryLockError::WouldBlock)) {
                // Holding one of the two locks would keep the other process from saving as well.
                (self.handles, self.is_lost) = ([None, None], true);
                return Err(Taken);
            }
            (*held, renewed) = (Some(found), true);
        }
        self.is_lost = false;
        Ok(renewed)
    }
}

fn open(path: &Path) -> Option<Handle> {
    // The file is not truncated, which Windows may refuse while another process has it locked.
    let mut options = File::options();
    let file = options.create(true).write(true).truncate(false).open(path);
    Handle::from_file(file.or_else(|_| File::open(path)).ok()?).ok()
}

impl DataFolder {
    fn locked_paths(&self) -> [PathBuf; 2] {
        [self.path().join("."), self.lock_path()]
    }

    /// Whether some process has the folder. Asking creates nothing.
    pub fn is_claimed(&self) -> bool {
        let mut files = self.locked_paths().into_iter().flat_map(File::open);
        files.any(|it| matches!(it.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
