//! The system's file dialog, waited for off the drawing thread.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use crate::aquarium::ui::Purpose;
use crate::text::{Text, t};

pub struct Dialog {
    purpose: Purpose,
    waiting: JoinHandle<Option<PathBuf>>,
}

impl Dialog {
    /// Call on the main thread: macOS builds its dialogs nowhere else.
    pub fn open(purpose: Purpose, text: &Text, folder: &Path) -> Self {
        let kind = match purpose {
            Purpose::Table => t!(text, "dialog-tables"),
            Purpose::Postcard => t!(text, "dialog-pictures"),
            Purpose::ExportTrack | Purpose::ImportTrack => t!(text, "dialog-tracks"),
            Purpose::Export | Purpose::Import => t!(text, "dialog-saves"),
        };
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(purpose.title(text))
            .set_directory(folder)
            .add_filter(kind, &[purpose.extension()]);
        let choice: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> =
            match purpose.suggested_name() {
                Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
                None => Box::pin(
                    dialog
                        .add_filter(t!(text, "dialog-all"), &["*"])
                        .pick_file(),
                ),
            };
        let waiting = std::thread::spawn(|| Some(pollster::block_on(choice)?.path().to_owned()));
        Self { purpose, waiting }
    }

    pub fn has_closed(&self) -> bool {
        self.waiting.is_finished()
    }

    /// The file, unless the player cancelled.
    pub fn answer(self) -> (Purpose, Option<PathBuf>) {
        (self.purpose, self.waiting.join().ok().flatten())
    }
}
