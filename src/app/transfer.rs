//! Export, import and postcards: from choosing a file to the note that says how it went.

use std::path::{Path, PathBuf};

use std::thread::JoinHandle;

use super::dialog::{Answer, Dialog};
use super::game::Game;
use super::messages;

use crate::save::{Reason, WriteError, encode_png};
use crate::text::{Text, t};
use crate::ui::{self, Chooser, Entry, Note, Panel, Purpose};

/// A larger folder is listed in part. A file in it can still be typed.
const MOST_ENTRIES: usize = 5000;

#[derive(Default)]
pub struct Transfer {
    dialog: Option<Dialog>,

    last_folder: Option<PathBuf>,
    /// Those that closed for the dialog, and come back after it.
    panels: Vec<Panel>,
    /// A table or a track, as it was when its export was asked for.
    pub outgoing: Vec<u8>,
    /// A postcard being painted, and its file's name.
    postcard: Option<(String, JoinHandle<Result<(), WriteError>>)>,
}

impl Transfer {
    /// Whether the system's dialog is open.
    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    fn folder(&self) -> PathBuf {
        let user = directories::UserDirs::new();
        let usual = user
            .iter()
            .flat_map(|it| [it.document_dir(), Some(it.home_dir())]);
        let mut folders = [self.last_folder.as_deref()]
            .into_iter()
            .chain(usual)
            .flatten();
        folders
            .find(|it| it.is_dir())
            .map_or_else(std::env::temp_dir, Path::to_owned)
    }
}

impl Game {
    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        if self.transfer.dialog.is_some() {
            return self
                .screen
                .tell(Note::passing(t!(self.text, "note-dialog-open")));
        }
        // Panels stay on top, and would cover the dialog.
        self.transfer.panels = std::mem::take(&mut self.screen.panels);
        self.transfer.dialog = Some(Dialog::open(purpose, &self.text, &self.transfer.folder()));
    }

    pub(super) fn export(&mut self, purpose: Purpose, contents: Vec<u8>) {
        // A dialog that is already open is for what was there before.
        if !self.transfer.is_asking() {
            self.transfer.outgoing = contents;
        }
        self.ask_for_file(purpose);
    }

    pub(super) fn hear_from_dialog(&mut self) {
        let dialog = self.transfer.dialog.as_ref();
        let Some((purpose, answer)) = dialog.and_then(|it| Some((it.purpose, it.answer()?))) else {
            return;
        };
        self.transfer.dialog = None;
        match answer {
            Answer::Chosen(path) => self.use_dialogs_file(purpose, &path),
            Answer::Cancelled => {}
            Answer::Unavailable => self.open_chooser(purpose, self.transfer.folder()),
        }
        let panels = std::mem::take(&mut self.transfer.panels);
        if self.screen.panels.is_empty() && self.presence.is_shown() {
            self.screen.panels = panels;
        }
    }

    /// The dialog has asked about replacing the name as it was typed, but not about that with an extension.
    pub(super) fn use_dialogs_file(&mut self, purpose: Purpose, typed: &Path) {
        let path = purpose.completed(typed);
        if path == typed || !path.exists() {
            self.use_file(purpose, &path);
            return;
        }
        self.open_chooser(purpose, typed.parent().unwrap_or(typed).to_owned());
        self.choose(path);
    }

    pub(super) fn open_chooser(&mut self, purpose: Purpose, folder: PathBuf) {
        let typed = purpose.suggested_name().unwrap_or_default().to_owned();
        self.screen.chooser = Some(Chooser {
            typed,
            ..Chooser::default()
        });
        self.screen.open(Panel::Chooser(purpose));
        self.choose(folder);
    }

    /// The built-in chooser's answer: a folder to enter, or a file.
    pub(super) fn choose(&mut self, path: PathBuf) {
        let purpose = self.screen.panels.iter().find_map(|panel| match panel {
            Panel::Chooser(purpose) => Some(*purpose),
            _ => None,
        });
        let (Some(purpose), Some(chooser)) = (purpose, &mut self.screen.chooser) else {
            return;
        };
        let path = purpose.completed(&path);
        if path.is_dir() {
            let listing = list(&path, purpose.extension());
            chooser.warning = listing
                .as_ref()
                .err()
                .map(|error| messages::io(&self.text, error));
            if chooser.folder.join(chooser.typed.trim()) == path {
                chooser.typed.clear();
            }
            (chooser.entries, chooser.folder) = (listing.unwrap_or_default(), path);
        } else if purpose.suggested_name().is_some()
            && path.exists()
            && chooser.replacing.as_ref() != Some(&path)
        {
            chooser.warning = Some(t!(self.text, "chooser-exists", file = file_name(&path)));
            let within = path.strip_prefix(&chooser.folder).unwrap_or(&path);
            chooser.typed = within.to_string_lossy().into_owned();
            chooser.replacing = Some(path);
        } else if self.use_file(purpose, &path) {
            self.screen.close(Panel::Chooser(purpose));
        }
    }

    /// Returns whether it went well. Either way the player is told.
    pub(super) fn use_file(&mut self, purpose: Purpose, path: &Path) -> bool {
        self.transfer.last_folder = path.parent().map(Path::to_owned);
        let (text, file) = (&self.text, file_name(path));
        let failure = match purpose {
            Purpose::Postcard => {
                let (sea, daylight) = (self.session.sea().clone(), self.daylight());
                let (language, path) = (text.language(), path.to_owned());
                let folder = self.session.folder().clone();
                let painting = std::thread::spawn(move || {
                    let image = ui::postcard(&sea, &Text::new(language), daylight);
                    let rgb: Vec<_> = image
                        .pixels()
                        .iter()
                        .flat_map(|it| [it.r(), it.g(), it.b()])
                        .collect();
                    folder.export(&path, &encode_png(image.resolution(), &rgb)?)
                });
                self.transfer.postcard = Some((file, painting));
                return true;
            }
            Purpose::ImportTrack | Purpose::ExportTrack => {
                return self.use_track_file(purpose, path);
            }
            Purpose::Export | Purpose::Table => {
                let (written, words) = match purpose {
                    Purpose::Table => (
                        self.session.folder().export(path, &self.transfer.outgoing),
                        t!(text, "note-table", file = file.as_str()),
                    ),
                    _ => (
                        self.session.export(path),
                        t!(text, "note-exported", file = file.as_str()),
                    ),
                };
                let Err(error) = written else {
                    self.screen.tell(Note::passing(words));
                    return true;
                };
                t!(
                    text,
                    "note-export-failed",
                    file = file,
                    cause = messages::write(text, &error)
                )
            }
            Purpose::Import => match self.offer_file(path, file.clone(), Reason::Import) {
                Ok(()) => return true,
                Err(error) => t!(
                    self.text,
                    "note-import-failed",
                    file = file,
                    cause = messages::read(&self.text, &error)
                ),
            },
        };
        self.screen.tell(Note::failure(failure));
        false
    }

    pub(super) fn hear_from_postcard(&mut self) {
        let Some((file, painting)) = self.transfer.postcard.take_if(|it| it.1.is_finished()) else {
            return;
        };
        let text = &self.text;
        self.screen.tell(
            match painting
                .join()
                .unwrap_or_else(|_| Err(WriteError::Io(std::io::ErrorKind::Other.into())))
            {
                Ok(()) => Note::passing(t!(text, "note-postcard", file = file)),
                Err(error) => Note::failure(t!(
                    text,
                    "note-export-failed",
                    file = file,
                    cause = messages::write(text, &error)
                )),
            },
        );
    }
}

pub(super) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// Folders, then the files with this extension, leaving out hidden ones.
fn list(folder: &Path, extension: &str) -> std::io::Result<Vec<Entry>> {
    let paths = folder
        .read_dir()?
        .take(MOST_ENTRIES)
        .flatten()
        .map(|it| it.path());
    let entries = paths.map(|path| Entry {
        is_folder: path.is_dir(),
        path,
    });
    let is_wanted = |path: &Path| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(extension))
    };
    let shown =
        |it: &Entry| !file_name(&it.path).starts_with('.') && (it.is_folder || is_wanted(&it.path));
    let mut entries: Vec<_> = entries.filter(shown).collect();
    entries.sort_by_cached_key(|it| (!it.is_folder, file_name(&it.path).to_lowercase()));
    Ok(entries)
}
