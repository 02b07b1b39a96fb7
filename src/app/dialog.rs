//! The system's file dialog, waited for off the drawing thread.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use super::logging::DIALOG_FAILED;
use crate::text::{Text, t};
use crate::ui::Purpose;

/// Nobody cancels a dialog faster than this, so it never appeared.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// This desktop has no dialog.
    Unavailable,
}

pub struct Dialog {
    pub purpose: Purpose,
    answer: Receiver<Answer>,
}

impl Dialog {
    /// Call on the main thread: macOS builds its dialogs nowhere else.
    pub fn open(purpose: Purpose, text: &Text, folder: &Path) -> Self {
        DIALOG_FAILED.store(false, Ordering::Relaxed);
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
        let choice: std::pin::Pin<Box<dyn Future<Output = _> + Send>> =
            match purpose.suggested_name() {
                Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
                None => Box::pin(
                    dialog
                        .add_filter(t!(text, "dialog-all"), &["*"])
                        .pick_file(),
                ),
            };
        let (sender, answer) = channel();
        std::thread::spawn(move || {
            let opened = Instant::now();
            _ = sender.send(match pollster::block_on(choice) {
                Some(file) => Answer::Chosen(file.path().to_owned()),
                None if DIALOG_FAILED.load(Ordering::Relaxed)
                    || opened.elapsed() < QUICKEST_CANCEL =>
                {
                    Answer::Unavailable
                }
                None => Answer::Cancelled,
            });
        });
        Self { purpose, answer }
    }

    pub fn answer(&self) -> Option<Answer> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Answer::Unavailable),
        }
    }
}
