//! Copies of the save, named `SECONDS-REASON.json` and thinned out as they age.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::disk;

const TIMED: &str = "timed";
/// The length of a period in seconds, and how many of the latest periods keep their first backup.
const TIERS: [(u64, usize); 3] = [(600, 6), (3600, 12), (86_400, 14)];
/// How many of the backups taken before a change are kept.
const BEFORE_CHANGES: usize = 20;

pub struct Backups(pub PathBuf);

struct Backup {
    taken_secs: u64,
    timed: bool,
    path: PathBuf,
}

impl Backups {
    pub fn newest_first(&self) -> impl Iterator<Item = PathBuf> {
        self.oldest_first().into_iter().rev().map(|it| it.path)
    }

    /// Takes a backup unless this ten-minute period has one.
    pub fn take_timed(&self, bytes: &[u8], now: Duration) -> io::Result<()> {
        let period = |secs: u64| secs / TIERS[0].0;
        let mut all = self.oldest_first().into_iter();
        if all.any(|it| it.timed && period(it.taken_secs) == period(now.as_secs())) {
            return Ok(());
        }
        self.take(bytes, TIMED, now)
    }

    pub fn take(&self, bytes: &[u8], reason: &str, now: Duration) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let path = unused_path(&self.0, now, |secs| format!("{secs}-{reason}.json"));
        disk::write(&path, bytes)?;
        self.thin_out(&path);
        Ok(())
    }

    /// Counts periods that have a backup, not time gone by, so a long absence removes nothing.
    fn thin_out(&self, just_taken: &Path) {
        let all = self.oldest_first();
        let before_changes = all.iter().rev().filter(|it| !it.timed).take(BEFORE_CHANGES);
        let mut kept: HashSet<&Path> = before_changes.map(|it| it.path.as_path()).collect();
        kept.insert(just_taken);
        for (period_secs, periods) in TIERS {
            let mut firsts = BTreeMap::new();
            for backup in all.iter().filter(|it| it.timed) {
                let period = backup.taken_secs / period_secs;
                firsts.entry(period).or_insert(backup.path.as_path());
            }
            kept.extend(firsts.into_values().rev().take(periods));
        }
        for backup in all.iter().filter(|it| !kept.contains(it.path.as_path())) {
            // One that cannot be removed now is tried again with the next backup.
            _ = fs::remove_file(&backup.path);
        }
    }

    fn oldest_first(&self) -> Vec<Backup> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut all: Vec<_> = entries
            .filter_map(|entry| {
                let name = entry.file_name().into_string().ok()?;
                let (secs, reason) = name.strip_suffix(".json")?.split_once('-')?;
                Some(Backup {
                    taken_secs: secs.parse().ok()?,
                    timed: reason == TIMED,
                    path: entry.path(),
                })
            })
            .collect();
        all.sort_by_key(|backup| (backup.taken_secs, backup.timed));
        all
    }
}

/// A path named after `now`, or after the first later second that no file has taken.
pub fn unused_path(folder: &Path, now: Duration, name: impl Fn(u64) -> String) -> PathBuf {
    let mut secs = now.as_secs();
    while folder.join(name(secs)).exists() {
        secs += 1;
    }
    folder.join(name(secs))
}
