//! A sea being played: earning as the clock moves, and saved when that is due.

use std::time::Duration;

use crate::economy::{Absence, Action, Refusal, Sea};
use crate::save::{DataFolder, Save, Store, WriteError};

const AUTOSAVE: Duration = Duration::from_secs(30);
/// Long enough that a run of clicks is one write.
const AFTER_ACTION: Duration = Duration::from_secs(1);
const AFTER_FAILURE: Duration = Duration::from_secs(5);

pub struct Session {
    store: Store,
    /// Its `saved_at` is the last reading of the clock, so that it is always ready to write.
    save: Save,
    /// A countdown and not a deadline, which a clock set back would put off.
    until_save: Duration,
}

impl Session {
    pub fn resume(store: Store, save: Save, now: Duration) -> (Self, Absence) {
        let until_save = Duration::ZERO;
        let mut session = Self {
            store,
            save,
            until_save,
        };
        let absence = session.come_back(now);
        (session, absence)
    }

    fn come_back(&mut self, now: Duration) -> Absence {
        let left = std::mem::replace(&mut self.save.saved_at, now);
        self.until_save = Duration::ZERO;
        self.save.sea.return_after(left, now)
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn sea(&self) -> &Sea {
        &self.save.sea
    }

    pub fn folder(&self) -> &DataFolder {
        self.store.folder()
    }

    pub fn tick(&mut self, now: Duration) -> Option<Absence> {
        let last = std::mem::replace(&mut self.save.saved_at, now);
        self.until_save = self.until_save.saturating_sub(now.abs_diff(last));
        self.save.sea.tick(last, now)
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.save.sea.apply(action)?;
        self.until_save = self.until_save.min(AFTER_ACTION);
        Ok(())
    }

    pub fn is_save_due(&self) -> bool {
        self.until_save.is_zero()
    }

    pub fn write(&mut self) -> Result<(), WriteError> {
        let written = self.store.write(&self.save, self.save.saved_at);
        self.until_save = if written.is_ok() {
            AUTOSAVE
        } else {
            AFTER_FAILURE
        };
        written
    }

    /// Changes nothing unless the present sea was backed up and the new one written.
    pub fn replace(&mut self, new: Save) -> Result<Absence, WriteError> {
        let now = self.save.saved_at;
        self.store.replace(&self.save, &new, now)?;
        self.save = new;
        Ok(self.come_back(now))
    }
}
