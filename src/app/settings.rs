//! Keeps the settings and their file in step, whichever of the two is changed.

use std::time::Duration;

use super::game::Game;
use super::messages;
use super::transfer::file_name;
use crate::save::{DataFolder, ReadError, SettingsFile, WriteError};
use crate::settings::{Misread, Settings};
use crate::text::{Language, Text, t};
use crate::ui::Note;

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub struct SettingsWatch {
    file: SettingsFile,
    looked_at: Duration,
    /// What is wrong with the file: some of its entries, or all of it.
    faults: Result<Vec<Misread>, ReadError>,
    /// What the player was told of that, so that it can be taken back.
    warning: Option<String>,
}

impl SettingsWatch {
    pub fn start(folder: &DataFolder, now: Duration) -> (Self, Settings, Text) {
        let mut watch = Self {
            file: SettingsFile::of(folder),
            looked_at: now,
            faults: Ok(Vec::new()),
            warning: None,
        };
        let settings = watch.look().flatten().unwrap_or_default();
        let text = text_for(&settings);
        (watch, settings, text)
    }

    /// `None` if the file has not changed, and otherwise its settings if it has any.
    #[expect(clippy::option_option)]
    fn look(&mut self) -> Option<Option<Settings>> {
        let (settings, faults) = match self.file.read_if_changed()? {
            Ok((settings, misread)) => (Some(settings), Ok(misread)),
            Err(error) => (None, Err(error)),
        };
        self.faults = faults;
        Some(settings)
    }
}

fn text_for(settings: &Settings) -> Text {
    Text::new(settings.language.unwrap_or_else(Language::of_system))
}

impl Game {
    /// For a change made in the game.
    pub(super) fn change(&mut self, settings: Settings) {
        let (old, now) = (self.settings.clone(), self.session.save().saved_at);
        self.adopt(settings);
        match self.settings_watch.file.change(&old, &self.settings, now) {
            Ok(None) => {}
            Ok(Some(kept_as)) => {
                let file = file_name(&kept_as);
                let words = t!(self.text, "trouble-settings-set-aside", file = file);
                self.screen.tell(Note::warning(words));
            }
            Err(error) => self.warn_of_unsaved_settings(&error),
        }
    }

    pub(super) fn hear_from_settings_file(&mut self, now: Duration) {
        let watch = &mut self.settings_watch;
        if watch.looked_at.abs_diff(now) < LOOK_EVERY {
            return;
        }
        watch.looked_at = now;
        if let Some(settings) = watch.look() {
            settings.into_iter().for_each(|it| self.adopt(it));
            self.warn_of_misread_settings();
        }
    }

    fn adopt(&mut self, settings: Settings) {
        if settings.language != self.settings.language {
            (self.text, self.screen.backups) = (text_for(&settings), None);
        }
        if settings.click_through && !self.settings.click_through {
            self.screen.empty_hand();
            self.screen
                .tell(Note::passing(t!(self.text, "note-click-through")));
        }
        if !settings.click_through {
            self.screen.retract(&t!(self.text, "note-click-through"));
        }
        (self.settings, self.stirred) = (settings, true);
    }

    pub(super) fn warn_of_misread_settings(&mut self) {
        let watch = &mut self.settings_watch;
        let warning = messages::settings_faults(&self.text, &watch.faults);
        if warning == watch.warning {
            return;
        }
        if let Some(outdated) = std::mem::replace(&mut watch.warning, warning) {
            self.screen.retract(&outdated);
        }
        if let Some(words) = watch.warning.clone() {
            log::warn!("{words}");
            self.screen.tell(Note::warning(words));
        }
    }

    pub(super) fn warn_of_unsaved_settings(&mut self, error: &WriteError) {
        let cause = messages::write(&self.text, error);
        let words = t!(self.text, "note-settings-unsaved", cause = cause);
        self.screen.tell(Note::warning(words));
    }
}
