//! A sea being played: earning as the clock moves, and saved when that is due.

use std::path::Path;
use std::time::Duration;

use crate::aquarium::catalog::VisitorId;
use crate::aquarium::rules::{
    Action, Arrangement, Event, First, History, Passage, Refusal, Sea, UNDO_WITHIN,
};
use crate::aquarium::save::{Reason, Save, Store};
use crate::aquarium::ui::Undoable;
use crate::storage::{DataFolder, WriteError};

const AUTOSAVE: Duration = Duration::from_secs(30);
/// Long enough that a run of clicks is one write.
const AFTER_ACTION: Duration = Duration::from_secs(1);
const AFTER_FAILURE: Duration = Duration::from_secs(5);
/// A script may import without pause, and each sea takes memory.
const MOST_REPLACED: usize = 20;

struct Replaced {
    save: Save,
    history: History,
    reason: Reason,
    /// How much longer it can be brought back.
    time_left: Duration,
}

pub struct Session {
    pub store: Store,
    /// The `saved_at` of this is the last reading of the clock, so that it is always ready to write.
    save: Save,
    /// A countdown and not a deadline, which a clock set back would put off.
    until_save: Duration,
    history: History,
    /// The seas that this one replaced, oldest first, until that is too long ago to undo.
    replaced: Vec<Replaced>,
    /// The local time zone, which some visitors keep to.
    pub utc_offset_secs: i32,
}

/// What happened by itself while time passed.
pub struct News {
    pub passage: Passage,
    pub firsts: Vec<First>,
}

impl Session {
    pub fn resume(store: Store, save: Save, now: Duration, utc_offset_secs: i32) -> (Self, News) {
        let mut session = Self {
            store,
            save,
            until_save: Duration::ZERO,
            history: History::default(),
            replaced: Vec::new(),
            utc_offset_secs,
        };
        let news = session.come_back(now);
        (session, news)
    }

    fn come_back(&mut self, now: Duration) -> News {
        let left = std::mem::replace(&mut self.save.saved_at, now);
        self.until_save = Duration::ZERO;
        // Residents that were there already are no news.
        self.save.journal.note_residents(&self.save.sea);
        let passage = self.save.sea.return_after(left, now);
        self.keep_records(left, passage)
    }

    /// Brings the journal and the chronicle from `last` up to the present.
    fn keep_records(&mut self, last: Duration, passage: Passage) -> News {
        let Save {
            sea,
            saved_at,
            journal,
            chronicle,
            ..
        } = &mut self.save;
        let visits = journal.watch(sea, last, *saved_at, self.utc_offset_secs);
        chronicle.note(sea.income(), *saved_at);
        let visitors = visits
            .iter()
            .filter(|it| it.is_first)
            .map(|it| First::Visitor(it.visitor));
        let golden = passage
            .purchases
            .iter()
            .filter_map(|&event| journal.note(sea, event));
        let firsts = visitors.chain(golden).collect();
        News { passage, firsts }
    }

    pub fn visitors(&self) -> Vec<VisitorId> {
        self.save
            .journal
            .on_show(self.sea(), self.save.saved_at, self.utc_offset_secs)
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

    pub fn tick(&mut self, now: Duration) -> News {
        let last = std::mem::replace(&mut self.save.saved_at, now);
        self.until_save = self.until_save.saturating_sub(now.abs_diff(last));
        self.replaced.retain_mut(|it| {
            it.time_left = it.time_left.saturating_sub(now.saturating_sub(last));
            !it.time_left.is_zero()
        });
        self.history.forget_old(&self.save.sea);
        let passage = self.save.sea.tick(last, now);
        self.keep_records(last, passage)
    }

    pub fn act(&mut self, action: Action) -> Result<(Event, Option<First>), Refusal> {
        let event = self.history.apply(&mut self.save.sea, action)?;
        self.until_save = self.until_save.min(AFTER_ACTION);
        Ok((event, self.save.journal.note(&self.save.sea, event)))
    }

    pub fn arrange(&mut self, arrangement: &Arrangement) -> Result<Event, Refusal> {
        self.until_save = self.until_save.min(AFTER_ACTION);
        self.history.arrange(&mut self.save.sea, arrangement)
    }

    /// Lets a visitor settle if the player would rather it did not, and the other way about.
    pub fn toggle_settling(&mut self, visitor: VisitorId) {
        let (id, wild) = (
            &self.save.sea.catalog()[visitor].id,
            &mut self.save.journal.kept_wild,
        );
        if !wild.remove(id) {
            wild.insert(id.clone());
        }
        self.until_save = self.until_save.min(AFTER_ACTION);
    }

    pub fn undoable(&self) -> Option<Undoable> {
        let action = self.history.last(self.sea()).map(Undoable::Event);
        action.or(self.replaced.last().map(|it| {
            if it.reason == Reason::Move {
                Undoable::MovingHouse
            } else {
                Undoable::Replacement
            }
        }))
    }

    /// Returns what was undone.
    pub fn undo(&mut self) -> Result<Option<Undoable>, WriteError> {
        let undone = self.undoable();
        if self.history.undo(&mut self.save.sea).is_some() {
            self.until_save = self.until_save.min(AFTER_ACTION);
        } else if let Some(old) = self.replaced.last() {
            let now = self.save.saved_at;
            (self.store).replace(&self.save, &old.save, Reason::Undo, now)?;
            if let Some(old) = self.replaced.pop() {
                (self.save, self.history) = (old.save, old.history);
            }
            self.come_back(now);
        }
        Ok(undone)
    }

    pub fn export(&self, path: &Path) -> Result<(), WriteError> {
        self.store.check_sea_is_real()?;
        self.folder().export_sea(path, &self.save)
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
    pub fn replace(&mut self, new: Save, reason: Reason) -> Result<News, WriteError> {
        let (now, was_real) = (self.save.saved_at, self.store.check_sea_is_real().is_ok());
        self.store.replace(&self.save, &new, reason, now)?;
        if self.replaced.len() == MOST_REPLACED {
            self.replaced.remove(0);
        }
        let old = Replaced {
            save: std::mem::replace(&mut self.save, new),
            history: std::mem::take(&mut self.history),
            reason,
            time_left: UNDO_WITHIN,
        };
        // Undo must not bring a placeholder back to be saved as the player's sea.
        self.replaced.extend(was_real.then_some(old));
        Ok(self.come_back(now))
    }
}
