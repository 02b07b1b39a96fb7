//! Best scores, and the way to the arcade's other files. Trouble with any becomes a notice.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::arcade::Title;
use crate::save::{Kept, Mishap, Shelf, WriteError, words};
use crate::text::{Text, t};

const FILE: &str = "records";

/// By the games' ids, so that those of a later release are kept.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Records {
    best: BTreeMap<String, u64>,
    /// The games whose controls have been explained.
    taught: BTreeSet<String>,
}

impl Kept for Records {
    const FORMAT: &str = "blub-blub-arcade";
}

enum Notice {
    Unread(Mishap),
    Unwritten(String, WriteError),
    Said(String),
}

pub struct Cupboard {
    pub shelf: Shelf,
    records: Records,
    written: Records,
    notices: Vec<Notice>,
}

impl Cupboard {
    pub fn open(shelf: Shelf) -> Self {
        let (records, mishap) = shelf.load::<Records>(FILE);
        let records = records.unwrap_or_default();
        Self {
            shelf,
            written: records.clone(),
            records,
            notices: mishap.map(Notice::Unread).into_iter().collect(),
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

    /// Writes only what is new. It waits for the disk, so it belongs in a break in play.
    pub fn write_records(&mut self) {
        if self.records != self.written && self.store(FILE, &self.records.clone()) {
            self.written = self.records.clone();
        }
    }

    pub fn load<T: Kept>(&mut self, name: &str) -> Option<T> {
        let (found, mishap) = self.shelf.load(name);
        self.notices.extend(mishap.map(Notice::Unread));
        found
    }

    /// All that is in a folder, by name.
    pub fn load_all<T: Kept>(&mut self, folder: &str) -> Vec<(String, T)> {
        let names = self.shelf.list(folder).into_iter();
        names
            .filter_map(|name| self.load(&format!("{folder}/{name}")).map(|it| (name, it)))
            .collect()
    }

    /// Returns whether it is gone.
    pub fn remove(&mut self, name: &str) -> bool {
        let outcome = self.shelf.remove(name);
        self.report(name, outcome)
    }

    pub fn say(&mut self, sentence: String) {
        self.notices.push(Notice::Said(sentence));
    }

    /// Returns whether it went well.
    pub fn store<T: Kept>(&mut self, name: &str, content: &T) -> bool {
        let outcome = self.shelf.store(name, content);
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

    /// The oldest that has not been dismissed.
    pub fn notice(&self, text: &Text) -> Option<String> {
        Some(match self.notices.first()? {
            Notice::Unread(mishap) => words::mishap(text, mishap),
            Notice::Unwritten(name, error) => {
                let cause = match error {
                    WriteError::Protected => t!(text, "shelf-protected"),
                    error => words::write(text, error),
                };
                t!(
                    text,
                    "shelf-unwritten",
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
