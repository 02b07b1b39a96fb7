//! The data folder: where each file lives.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::backups::Backups;
use super::{disk, json};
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

    pub fn backups(&self) -> Backups {
        Backups(self.0.join("backups"))
    }

    /// Settings forgive: whatever cannot be read falls back to its default.
    pub fn read_settings(&self) -> (Settings, Option<Unread>) {
        let path = self.settings_path();
        match disk::read_stored(&path)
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

    pub(super) fn lock_path(&self) -> PathBuf {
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
