//! What the command line says to a running game, and how the game answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::{Shared, messages, wall_clock};
use crate::dock::{self, Answerer, Channel, NoAnswer};
use crate::save::{DataFolder, Reason, Save};
use crate::text::{Language, Text};
use crate::ui::Command;

/// A game locks its folder a moment before it listens.
const STARTING_TIME: Duration = Duration::from_secs(5);

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    Command(Command),
    /// The answer is a save's text.
    Export,
    /// With a save's text.
    Import(String),
}

/// An error is a sentence for the command line.
pub type Answer = Result<String, String>;

/// `None` if no game is running with this folder.
pub fn send(folder: &DataFolder, message: &Message) -> Option<Answer> {
    const SILENT: &str = "the game is running but does not answer";
    let (line, began) = (serde_json::json!(message).to_string(), Instant::now());
    loop {
        match dock::ask(folder.path(), line.clone()) {
            Ok(answer) => return Some(serde_json::from_str(&answer).unwrap_or(Err(SILENT.into()))),
            Err(NoAnswer::Absent) if !folder.is_claimed() => return None,
            Err(NoAnswer::Absent) if began.elapsed() < STARTING_TIME => {
                std::thread::sleep(Duration::from_millis(40));
            }
            Err(_) => return Some(Err(SILENT.into())),
        }
    }
}

/// The game, and what wakes its window once a command has changed it.
pub(super) struct Running(pub Shared, pub egui::Context);

impl Answerer for Running {
    fn wait_until_ready(&self) {
        drop(self.0.lock());
    }

    fn answer(&self, line: &str) -> String {
        let answer = self.0.lock().answer(line, wall_clock());
        self.1.request_repaint_of(egui::ViewportId::ROOT);
        answer
    }
}

impl Game {
    pub(super) fn answer(&mut self, line: &str, now: Duration) -> String {
        self.tick(now);
        let answer: Answer = match serde_json::from_str(line) {
            Ok(Message::Command(command)) => {
                self.obey(command);
                Ok(String::new())
            }
            Ok(Message::Export) => match self.session.store.check_sea_is_real() {
                Ok(()) => Ok(self.session.save().to_json()),
                Err(error) => Err(messages::write(&Text::new(Language::English), &error)),
            },
            Ok(Message::Import(json)) => self.import_sent(&json).map(|()| String::new()),
            Err(_) => {
                Err("the running game is another version, and does not know this command".into())
            }
        };
        serde_json::json!(answer).to_string()
    }

    /// Saves for the last time. The channel closes first, so that no command comes after that.
    pub(super) fn leave(&mut self, channel: &Channel) {
        // Otherwise the sockets are another game's.
        if self.session.store.has_the_folder() {
            channel.close();
        }
        self.save_before_exit(wall_clock());
    }

    fn import_sent(&mut self, json: &str) -> Result<(), String> {
        let english = Text::new(Language::English);
        let read = Save::parse(json.as_bytes(), Arc::clone(self.session.sea().catalog()));
        let (save, _) = read.map_err(|error| messages::read(&english, &error))?;
        self.replace_sea(save, Reason::Import)
            .map_err(|error| messages::write(&english, &error))
    }
}
