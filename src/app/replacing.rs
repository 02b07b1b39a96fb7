//! Putting another sea in this one's place: an import, a backup, a new start, or an undo.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use chrono::{Datelike as _, TimeZone as _, Timelike as _};

use super::game::Game;
use super::messages;
use super::session::Firsts;
use crate::economy::Sea;
use crate::save::{ReadError, Reason, Save, WriteError};
use crate::sound::Cue;
use crate::text::{Text, number, t};
use crate::ui::{BackupRow, Comparison, Note, Panel, Undoable};

impl Game {
    /// Reads a file and shows it beside the present sea.
    pub(super) fn offer_file(
        &mut self,
        path: &Path,
        name: String,
        reason: Reason,
    ) -> Result<(), ReadError> {
        let (save, mends) = Save::read_stored(path, Arc::clone(self.session.sea().catalog()))?;
        let remarks = messages::remarks(&self.text, &save, &mends);
        self.offer(name, save, remarks, reason);
        Ok(())
    }

    pub(super) fn offer_backup(&mut self, path: &Path) {
        if let Err(error) =
            self.offer_file(path, t!(self.text, "compare-backup-name"), Reason::Restore)
        {
            let cause = messages::read(&self.text, &error);
            self.screen.tell(Note::failure(t!(
                self.text,
                "note-restore-failed",
                cause = cause
            )));
            self.screen.backups = None;
        }
    }

    pub(super) fn offer_new_sea(&mut self) {
        let sea = Sea::new(Arc::clone(self.session.sea().catalog()));
        let save = Save::new(sea, self.session.save().saved_at);
        self.offer(
            t!(self.text, "compare-new-sea"),
            save,
            Vec::new(),
            Reason::Reset,
        );
    }

    fn offer(&mut self, name: String, save: Save, remarks: Vec<String>, reason: Reason) {
        let saved = date(&self.text, save.saved_at);
        self.screen.comparison = Some(Comparison {
            name,
            sea: save.sea.clone(),
            journal: save.journal.clone(),
            saved,
            remarks,
        });
        self.offered = Some((save, reason));
        self.screen.forget_passing_notes();
        // The list of backups stays, so that several can be looked at in turn.
        self.screen
            .panels
            .retain(|&it| reason == Reason::Restore && it == Panel::Settings);
        self.screen.open(Panel::Comparison);
        self.stirred = true;
    }

    pub(super) fn accept_offer(&mut self) {
        self.screen.close(Panel::Comparison);
        self.screen.keeps_keyboard = true;
        if let Some((save, reason)) = self.offered.take()
            && let Err(error) = self.replace_sea(save, reason)
        {
            self.tell_not_replaced(&error);
        }
    }

    pub(super) fn replace_sea(&mut self, save: Save, reason: Reason) -> Result<(), WriteError> {
        let absence = self.session.replace(save, reason)?;
        log::info!("the sea was replaced: {reason:?}");
        self.screen.tell(Note::passing(if absence.is_notable() {
            t!(
                self.text,
                "note-replaced-after",
                bubbles = number::balance(absence.earned)
            )
        } else {
            t!(self.text, "note-replaced")
        }));
        self.begin_afresh();
        Ok(())
    }

    pub(super) fn move_house(&mut self) {
        let mut save = self.session.save().clone();
        let Ok(moved) = save.sea.moved() else {
            return;
        };
        let multiplier = number::multiplier(moved.income().moving_multiplier);
        save.sea = moved;
        match self.replace_sea(save, Reason::Move) {
            Ok(()) => {
                self.screen.tell(Note::lingering(t!(
                    self.text,
                    "note-moved",
                    multiplier = multiplier
                )));
                self.screen.open(Panel::Plan);
                self.cue = Some(Cue::Open);
            }
            Err(error) => self.tell_not_replaced(&error),
        }
    }

    pub(super) fn undo(&mut self) {
        match self.session.undo() {
            Ok(None) => {}
            Ok(Some(undone)) => {
                let what = undone.words(self.session.sea().catalog(), &self.text);
                self.screen
                    .tell(Note::passing(t!(self.text, "note-undone", what = what)));
                self.screen.empty_hand();
                if matches!(undone, Undoable::Replacement | Undoable::MovingHouse) {
                    self.begin_afresh();
                }
            }
            Err(error) => self.tell_not_replaced(&error),
        }
    }

    fn begin_afresh(&mut self) {
        self.screen.forget_the_sea();
        self.session.firsts = Firsts::default();
        // A whole new sea should not play a moment for every difference.
        (self.scene, self.screen.backups, self.stirred) = (None, None, true);
    }

    fn tell_not_replaced(&mut self, error: &WriteError) {
        let cause = messages::write(&self.text, error);
        self.screen.tell(Note::failure(t!(
            self.text,
            "note-replace-failed",
            cause = cause
        )));
    }

    pub(super) fn list_backups(&mut self) {
        let (text, catalog) = (&self.text, self.session.sea().catalog());
        let rows = self
            .session
            .folder()
            .backups()
            .newest_first()
            .into_iter()
            .map(|backup| BackupRow {
                date: date(text, backup.taken_at),
                reason: messages::reason(text, backup.reason),
                sea: Save::read_stored(&backup.path, Arc::clone(catalog))
                    .map(|(save, _)| (save.sea.zones_open(), save.sea.income().bps))
                    .map_err(|error| messages::read(text, &error)),
                path: backup.path,
            });
        self.screen.backups = Some(rows.collect());
    }
}

/// In the local time zone.
fn date(text: &Text, since_epoch: Duration) -> String {
    let secs = since_epoch
        .as_secs()
        .min(crate::save::LATEST_SECS)
        .cast_signed();
    let at = chrono::Local
        .timestamp_opt(secs, 0)
        .earliest()
        .unwrap_or_default();
    let (year, time) = (
        at.year().to_string(),
        format!("{:02}:{:02}", at.hour(), at.minute()),
    );
    t!(
        text,
        "date",
        year = year,
        month = at.month(),
        day = at.day(),
        time = time
    )
}
