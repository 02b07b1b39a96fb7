//! Which sea a data folder holds. Nothing here writes, so the game and the command line agree.

use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{DataFolder, ReadError, Save, disk};
use crate::catalog::Catalog;
use crate::economy::Mend;

/// What was wrong in the save's place, and what was done about it.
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
    /// Something else put a good save there during play. It is now among the backups.
    FoundAnother,
}

impl DataFolder {
    /// The save's bytes, or `None` if there is no save.
    pub fn stored(&self) -> Result<Option<Vec<u8>>, ReadError> {
        match disk::read_stored(&self.save_path()) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            read => read.map(Some).map_err(ReadError::Io),
        }
    }

    /// For when the save will not do. It adds what came of the search to `troubles`.
    pub fn newest_good_backup(
        &self,
        catalog: &Arc<Catalog>,
        now: Duration,
        troubles: &mut Vec<Trouble>,
    ) -> Option<(Save, Vec<Mend>)> {
        let (backups, mut damaged) = (self.backups().newest_first(), 0);
        let found = backups.iter().find_map(|backup| {
            let read = Save::read_stored(&backup.path, Arc::clone(catalog));
            damaged += usize::from(!matches!(read, Ok(_) | Err(ReadError::Newer { .. })));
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
    }

    /// Whether a save that could not be read has ever been kept here.
    pub(super) fn has_set_a_save_aside(&self) -> bool {
        disk::files_in(self.path()).any(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.strip_prefix("unreadable-")
                .is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
        })
    }
}
