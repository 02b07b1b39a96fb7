//! The save in the data folder: loading it whatever has happened, and never writing over a sea
//! that is kept nowhere else.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::migrations::VERSION;
use super::{DataFolder, ReadError, Reason, Save, disk};
use crate::catalog::Catalog;
use crate::economy::{Mend, Sea};

/// What went wrong with the save at start, and what was done about it.
#[derive(Debug)]
pub enum Trouble {
    SetAside {
        error: ReadError,
        kept_as: PathBuf,
    },
    /// The file stays as it is, so nothing is saved.
    LeftUntouched(ReadError),
    DamagedBackups(usize),
    LoadedBackup {
        age: Duration,
    },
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
    /// What the save's file may hold and be written over: what was loaded or last written.
    replaceable: Option<Vec<u8>>,
    /// Why any other readable file there is backed up first.
    owed_backup: Reason,
    /// The system lets go of it when the process ends, however it ends.
    _lock: Option<File>,
}

impl Store {
    /// `None` if another process has the folder.
    pub fn claim(folder: DataFolder) -> Option<Self> {
        // A folder that cannot be written or locked does not stop play: saving reports it.
        _ = fs::create_dir_all(folder.path());
        // Not truncated, which Windows may refuse while another process has it locked.
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(folder.lock_path());
        let lock = lock.or_else(|_| File::open(folder.lock_path())).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return None;
        }
        Some(Self {
            folder,
            replaceable: None,
            owed_backup: Reason::Overwrite,
            _lock: lock,
        })
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// Loads the save, else the newest good backup, else a new sea.
    pub fn open(&mut self, catalog: &Arc<Catalog>, now: Duration) -> Opened {
        let mut troubles = Vec::new();
        let found = self.load(catalog).unwrap_or_else(|error| {
            troubles.push(self.set_aside(error, now));
            None
        });
        let found = found.or_else(|| {
            let mut damaged = 0;
            let found = self
                .folder
                .backups()
                .newest_first()
                .into_iter()
                .find_map(|backup| {
                    let read = Save::read_stored(&backup.path, Arc::clone(catalog));
                    damaged += usize::from(
                        matches!(&read, Err(error) if !matches!(error, ReadError::Newer { .. })),
                    );
                    read.ok()
                });
            troubles.extend((damaged > 0).then_some(Trouble::DamagedBackups(damaged)));
            match &found {
                Some((save, _)) => troubles.push(Trouble::LoadedBackup {
                    age: now.saturating_sub(save.saved_at),
                }),
                None if !troubles.is_empty() => troubles.push(Trouble::NoBackup),
                None => {}
            }
            found
        });
        let new_sea = || (Save::new(Sea::new(Arc::clone(catalog)), now), Vec::new());
        let (save, mends) = found.unwrap_or_else(new_sea);
        Opened {
            save,
            mends,
            troubles,
        }
    }

    /// `None` if there is no save.
    fn stored(&self) -> Result<Option<Vec<u8>>, ReadError> {
        use io::ErrorKind::{NotADirectory, NotFound};
        match disk::read_stored(&self.folder.save_path()) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            read => read.map(Some).map_err(ReadError::Io),
        }
    }

    fn load(&mut self, catalog: &Arc<Catalog>) -> Result<Option<(Save, Vec<Mend>)>, ReadError> {
        let Some(bytes) = self.stored()? else {
            return Ok(None);
        };
        let (save, mends) = Save::parse(&bytes, Arc::clone(catalog))?;
        if Save::check(&bytes, catalog)? < VERSION {
            self.owed_backup = Reason::Migration;
        } else if mends.is_empty() {
            self.replaceable = Some(bytes);
        } else {
            self.owed_backup = Reason::Mend;
        }
        Ok(Some((save, mends)))
    }

    fn set_aside(&self, error: ReadError, now: Duration) -> Trouble {
        let path = |secs| self.folder.path().join(format!("unreadable-{secs}.json"));
        let mut secs = now.as_secs();
        while path(secs).exists() {
            secs += 1;
        }
        if matches!(error, ReadError::Newer { .. })
            || fs::rename(self.folder.save_path(), path(secs)).is_err()
        {
            return Trouble::LeftUntouched(error);
        }
        Trouble::SetAside {
            error,
            kept_as: path(secs),
        }
    }

    /// Looks before every write, as a person or a sync tool may have put another save there.
    fn make_way(&mut self, catalog: &Catalog, now: Duration) -> Result<(), WriteError> {
        fs::create_dir_all(self.folder.path())?;
        let error = match self.stored() {
            Ok(bytes) if bytes.is_none() || bytes == self.replaceable => return Ok(()),
            Ok(bytes) => match Save::check(bytes.as_deref().unwrap_or_default(), catalog) {
                Ok(_) => {
                    let backups = self.folder.backups();
                    backups.take(
                        bytes.as_deref().unwrap_or_default(),
                        self.owed_backup,
                        catalog,
                        now,
                    )?;
                    (self.replaceable, self.owed_backup) = (bytes, Reason::Overwrite);
                    return Ok(());
                }
                Err(error) => error,
            },
            // Such as a virus scanner holding it for a moment. It is tried again.
            Err(ReadError::Io(error)) => return Err(error.into()),
            Err(error) => error,
        };
        match self.set_aside(error, now) {
            Trouble::LeftUntouched(_) => Err(WriteError::Protected),
            trouble => {
                log::warn!("{trouble:?}");
                Ok(())
            }
        }
    }

    pub fn write(&mut self, save: &Save, now: Duration) -> Result<(), WriteError> {
        let (catalog, json) = (save.sea.catalog(), save.to_json().into_bytes());
        self.make_way(catalog, now)?;
        disk::write(&self.folder.save_path(), &json)?;
        // The sea is safe by now. A backup that fails is tried again with the next save.
        if let Err(error) = self.folder.backups().take_timed(&json, catalog, now) {
            log::warn!("no backup was taken: {error}");
        }
        self.replaceable = Some(json);
        Ok(())
    }

    /// Makes `new` the save, but only once `old` is backed up.
    pub fn replace(
        &mut self,
        old: &Save,
        new: &Save,
        reason: Reason,
        now: Duration,
    ) -> Result<(), WriteError> {
        let catalog = old.sea.catalog();
        self.make_way(catalog, now)?;
        self.folder
            .backups()
            .take(old.to_json().as_bytes(), reason, catalog, now)?;
        self.write(new, now)
    }
}
