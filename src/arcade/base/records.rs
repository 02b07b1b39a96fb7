//! Best scores, and access to the arcade's other files. Trouble with any file becomes a notice.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::arcade::base::{ArcadeStore, StoredFile, UnreadFile};
use crate::storage::{WriteError, words};
use crate::text::{Text, t};
use crate::title::Title;

const FILE: &str = "records";

/// Records are keyed by the games' ids, so that those of games from a later release are kept.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Records {
    best: BTreeMap<String, u64>,
    /// The games whose controls have been explained.
    taught: BTreeSet<String>,
}

impl StoredFile for Records {
    const FORMAT: &str = "blub-blub-arcade";
}

enum Notice {
    Unread(UnreadFile),
    Unwritten(String, WriteError),
    Said(String),
}

pub struct ArcadeRecords {
    pub store: ArcadeStore,
    records: Records,
    written: Records,
    notices: Vec<Notice>,
}

impl ArcadeRecords {
    pub fn open(store: ArcadeStore) -> Self {
        let (records, unread) = store.load::<Records>(FILE);
        let records = records.unwrap_or_default();
        Self {
            store,
            written: records.clone(),
            records,
            notices: unread.map(Notice::Unread).into_iter().collect(),
        }
    }

    pub fn best(&self, title: Title) -> u64 {
        self.records.best.get(title.id()).copied().unwrap_or(0)
    }

    pub fn offer_score(&mut self, title: Title, score: u64) {
        if score > self.best(title) {
            self.records.best.insert(title.id().to_owned(), score);
        }
    }

    pub fn was_taught(&self, title: Title) -> bool {
        self.records.taught.contains(title.id())
    }

    pub fn teach(&mut self, title: Title) {
        self.records.taught.insert(title.id().to_owned());
        self.write_records();
    }

    /// Writes the records if they have changed. Writing waits for the disk, so call this in a break in play.
    pub fn write_records(&mut self) {
        if self.records != self.written && self.store(FILE, &self.records.clone()) {
            self.written = self.records.clone();
        }
    }

    pub fn load<T: StoredFile>(&mut self, name: &str) -> Option<T> {
        let (found, unread) = self.store.load(name);
        self.notices.extend(unread.map(Notice::Unread));
        found
    }

    /// Loads every file in a folder, each with its name.
    pub fn load_all<T: StoredFile>(&mut self, folder: &str) -> Vec<(String, T)> {
        let names = self.store.list(folder).into_iter();
        names
            .filter_map(|name| self.load(&format!("{folder}/{name}")).map(|it| (name, it)))
            .collect()
    }

    /// Returns whether the file is gone.
    pub fn remove(&mut self, name: &str) -> bool {
        let outcome = self.store.remove(name);
        self.report(name, outcome)
    }

    pub fn say(&mut self, sentence: String) {
        self.notices.push(Notice::Said(sentence));
    }

    /// Returns whether the file was written.
    pub fn store<T: StoredFile>(&mut self, name: &str, content: &T) -> bool {
        let outcome = self.store.store(name, content);
        self.report(name, outcome)
    }

    fn report(&mut self, name: &str, outcome: Result<(), WriteError>) -> bool {
        self.notices
            .retain(|it| !matches!(it, Notice::Unwritten(file, _) if file == name));
        let Err(error) = outcome else { return true };
        log::warn!("writing the arcade's {name} failed: {error:?}");
        self.notices.push(Notice::Unwritten(name.to_owned(), error));
        false
    }

    /// The oldest notice that has not been dismissed.
    pub fn notice(&self, text: &Text) -> Option<String> {
        Some(match self.notices.first()? {
            Notice::Unread(unread) => unread.words(text),
            Notice::Unwritten(name, error) => {
                let cause = match error {
                    WriteError::Protected => t!(text, "arcade-file-protected"),
                    error => words::write(text, error),
                };
                t!(
                    text,
                    "arcade-file-unwritten",
                    file = format!("{name}.json"),
                    cause = cause
                )
            }
            Notice::Said(sentence) => sentence.clone(),
        })
    }

    pub fn dismiss(&mut self) {
        self.notices.drain(..self.notices.len().min(1));
    }
}
