//! The data folder: where each file lives, and what happens when the save cannot be read.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::backups::{Backups, unused_path};
use super::{ReadError, Save, disk, json};
use crate::catalog::Catalog;
use crate::economy::{Mend, Sea};
use crate::settings::Settings;

#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// `None` only if nothing was chosen and the user has no home folder.
    pub fn find(chosen: Option<PathBuf>) -> Option<Self> {
        let usual = || directories::ProjectDirs::from("", "", "blub-blub");
        let path = chosen.or_else(|| Some(usual()?.data_dir().to_owned()))?;
        Some(Self(std::path::absolute(&path).unwrap_or(path)))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn save_path(&self) -> PathBuf {
        self.0.join("save.json")
    }

    fn settings_path(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    fn backups(&self) -> Backups {
        Backups(self.0.join("backups"))
    }

    /// Settings forgive: whatever cannot be read falls back to its default.
    pub fn read_settings(&self) -> (Settings, Option<Unread>) {
        let path = self.settings_path();
        match disk::read(&path)
            .ok()
            .and_then(|bytes| json::parse(&bytes).ok())
        {
            Some(json) if json.is_object() => {
                let (settings, bad) = Settings::from_json(&json);
                (settings, (!bad.is_empty()).then_some(Unread::Fields(bad)))
            }
            _ => (Settings::default(), path.exists().then_some(Unread::File)),
        }
    }

    fn lock_path(&self) -> PathBuf {
        self.0.join("lock")
    }

    /// Whether some process has the folder. Asking creates nothing.
    pub fn is_claimed(&self) -> bool {
        let lock = File::open(self.lock_path());
        lock.is_ok_and(|it| matches!(it.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    pub fn write_settings(&self, settings: &Settings) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        disk::write(&self.settings_path(), &serde_json::to_vec_pretty(settings)?)
    }
}

/// What of the settings fell back to its default.
#[derive(Debug, PartialEq)]
pub enum Unread {
    File,
    Fields(Vec<String>),
}

/// What went wrong with the save at start, and what was done about it.
#[derive(Debug)]
pub enum Trouble {
    SetAside {
        error: ReadError,
        kept_as: PathBuf,
    },
    /// The file stays as it is, so nothing is saved.
    LeftUntouched(ReadError),
    LoadedBackup(PathBuf),
    NoBackup,
}

#[derive(Debug)]
pub enum WriteError {
    /// See [`Trouble::LeftUntouched`].
    Protected,
    Io(io::Error),
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub struct Opened {
    pub save: Save,
    pub mends: Vec<Mend>,
    pub troubles: Vec<Trouble>,
}

/// The right to write in a data folder. One process has it at a time.
pub struct Store {
    folder: DataFolder,
    protected: bool,
    /// The system lets go of it when the process ends, however it ends.
    _lock: Option<File>,
}

impl Store {
    /// `None` if another process has the folder.
    pub fn claim(folder: DataFolder) -> Option<Self> {
        // A folder that cannot be written or locked does not stop play: saving reports it.
        _ = fs::create_dir_all(&folder.0);
        // Not truncated, which Windows may refuse while another process has it locked.
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(folder.lock_path())
            .ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return None;
        }
        Some(Self {
            folder,
            protected: false,
            _lock: lock,
        })
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// Loads the save, else the newest good backup, else a new sea.
    pub fn open(&mut self, catalog: &Arc<Catalog>, now: Duration) -> Opened {
        let path = self.folder.save_path();
        let mut troubles = Vec::new();
        let read = |path: &Path| Save::read(path, Arc::clone(catalog));
        let found = match read(&path) {
            Ok((save, mends)) => {
                if let (false, Ok(original)) = (mends.is_empty(), disk::read(&path)) {
                    // Mending loses nothing, so play goes on even if the copy cannot be made.
                    _ = self.folder.backups().take(&original, "before-mending", now);
                }
                Some((save, mends))
            }
            Err(ReadError::Io(_)) if !path.exists() => None,
            Err(error) => {
                troubles.push(self.set_aside(error, now));
                None
            }
        };
        let found = found.or_else(|| {
            let backups = self.folder.backups();
            let mut newest_first = backups.newest_first();
            let (found, path) = newest_first.find_map(|path| Some((read(&path).ok()?, path)))?;
            troubles.push(Trouble::LoadedBackup(path));
            Some(found)
        });
        if found.is_none() && !troubles.is_empty() {
            troubles.push(Trouble::NoBackup);
        }
        let new_sea = || (Save::new(Sea::new(Arc::clone(catalog)), now), Vec::new());
        let (save, mends) = found.unwrap_or_else(new_sea);
        Opened {
            save,
            mends,
            troubles,
        }
    }

    fn set_aside(&mut self, error: ReadError, now: Duration) -> Trouble {
        let name = |secs| format!("unreadable-{secs}.json");
        let kept_as = unused_path(&self.folder.0, now, name);
        self.protected = matches!(error, ReadError::Newer { .. })
            || fs::rename(self.folder.save_path(), &kept_as).is_err();
        if self.protected {
            Trouble::LeftUntouched(error)
        } else {
            Trouble::SetAside { error, kept_as }
        }
    }

    pub fn write(&self, save: &Save, now: Duration) -> Result<(), WriteError> {
        self.prepare()?;
        let json = save.to_json();
        disk::write(&self.folder.save_path(), json.as_bytes())?;
        // The sea is safe by now. A backup that fails is tried again with the next save.
        _ = self.folder.backups().take_timed(json.as_bytes(), now);
        Ok(())
    }

    /// Makes `new` the save, but only once `old` is backed up.
    pub fn replace(&self, old: &Save, new: &Save, now: Duration) -> Result<(), WriteError> {
        self.prepare()?;
        let backups = self.folder.backups();
        backups.take(old.to_json().as_bytes(), "before-replacing", now)?;
        self.write(new, now)
    }

    fn prepare(&self) -> Result<(), WriteError> {
        if self.protected {
            return Err(WriteError::Protected);
        }
        Ok(fs::create_dir_all(&self.folder.0)?)
    }
}
