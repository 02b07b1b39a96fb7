//! Commands: what the player can ask of the game as a whole.

use super::game::Game;
use crate::dock;
use crate::settings::{Launcher, Settings};
use crate::ui::{Command, Panel};

impl Game {
    pub fn obey(&mut self, command: Command) {
        self.stirred = true;
        let now = self.settings.clone();
        match command {
            Command::Show => self.presence.show(),
            Command::Focus => {
                self.presence.show();
                self.screen.strip_wants_keyboard = true;
            }
            Command::Hide | Command::HideFromStrip => {
                self.presence.hide(command == Command::HideFromStrip);
                if let Some(visit) = self.visit.as_mut().filter(|_| command == Command::Hide) {
                    visit.wanted = Some(false);
                }
                self.screen.empty_hand();
                // Opening again, they would take the keyboard.
                self.screen.panels.retain(|_| self.windowed);
            }
            Command::Toggle if self.presence.is_shown() => self.obey(Command::Hide),
            Command::Toggle => self.obey(Command::Show),
            Command::ToggleClickThrough => self.change(Settings {
                click_through: !now.click_through,
                ..now
            }),
            Command::ToggleMute => self.change(Settings {
                muted: !now.muted,
                ..now
            }),
            Command::OpenShop => {
                self.presence.show();
                self.screen.open(Panel::Shop);
                self.screen.keeps_keyboard = true;
            }
            Command::OpenArcade(title) => self.open_arcade(title),
            Command::ResetWindow => {
                self.presence.show();
                self.screen.forget_passing_notes();
                self.change(now.with_window_reset());
            }
            Command::Quit => self.quitting = true,
        }
    }

    pub(super) fn see_fullscreen(&mut self, seen: bool) {
        let was_shown = self.presence.is_shown();
        self.presence.see_fullscreen(seen);
        if self.presence.is_shown() != was_shown {
            self.stirred = true;
            self.screen.empty_hand();
            self.screen.panels.clear();
        }
    }

    pub(super) fn read_launchers(&mut self) {
        let folder = self.session.folder().path();
        let found = Launcher::ALL.map(|it| Some((it, dock::has_launcher(it, folder)?)));
        self.screen.host.launchers = found.into_iter().flatten().collect();
    }

    pub(super) fn set_launcher(&mut self, launcher: Launcher, wanted: bool) {
        if let Err(error) = dock::set_launcher(launcher, self.session.folder().path(), wanted) {
            self.warn_of_unsaved_settings(&error.into());
        }
        self.read_launchers();
    }
}
