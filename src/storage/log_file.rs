//! The log, which never grows past a small size, and the report of a crash.

use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::PathBuf;

use super::{DataFolder, disk};

/// A full log becomes `log.old.txt`, so the two files take twice this at most.
const MOST_BYTES: u64 = 64 << 10;
const LONGEST_LINE: usize = 600;

impl DataFolder {
    /// Whatever the words hold, they become one line.
    pub fn log(&self, words: &str) -> io::Result<()> {
        let letters = words
            .chars()
            .take(LONGEST_LINE)
            .map(|it| if it.is_control() { ' ' } else { it });
        let (line, path): (String, _) =
            (letters.chain(['\n']).collect(), self.path().join("log.txt"));
        if fs::metadata(&path).is_ok_and(|it| it.len() + line.len() as u64 > MOST_BYTES) {
            super::disk::rename(&path, &self.path().join("log.old.txt"))?;
        }
        File::options()
            .create(true)
            .append(true)
            .open(path)?
            .write_all(line.as_bytes())
    }

    pub fn report_crash(&self, report: &str) -> io::Result<PathBuf> {
        let path = self.path().join("crash.new.txt");
        disk::write(&path, report.as_bytes()).map(|()| path)
    }

    /// The report of a crash that the player has not been told of. Each report is returned only once.
    pub fn take_crash_report(&self) -> Option<PathBuf> {
        let kept = self.path().join("crash.txt");
        super::disk::rename(&self.path().join("crash.new.txt"), &kept)
            .ok()
            .map(|()| kept)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_keeps_its_newest_lines_within_its_size() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = DataFolder::find(Some(scratch.path().to_owned())).unwrap();
        for number in 0..400 {
            folder
                .log(&format!("{number}\n{}", "거품".repeat(5000)))
                .unwrap();
        }
        let logs = ["log.old.txt", "log.txt"]
            .map(|name| fs::read_to_string(scratch.path().join(name)).unwrap());
        assert!(logs.iter().all(|it| it.len() as u64 <= MOST_BYTES));
        assert!(logs[1].lines().last().unwrap().starts_with("399 거품"));
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 2);
    }
}
