//! Track files, in and out.

use std::path::Path;

use super::editor::Draft;
use super::rules::check::{Flaw, check};
use super::rules::file;
use super::rules::track::{Course, Track};
use super::{SeamRacer, wording};
use crate::arcade::base::{Ask, Commons};
use crate::save::{self, words};
use crate::text::{Text, t};

pub fn export(course: &Course) -> Ask {
    Ask::ExportTrack(format!("{}\n", file::export(course)).into_bytes())
}

impl SeamRacer {
    /// Returns whether the file was read. Either way the player is told.
    pub fn import(&mut self, commons: &mut Commons, text: &Text, path: &Path) -> bool {
        let file = words::plain(&path.file_name().unwrap_or_default().to_string_lossy());
        let (track, assumed) = match save::read_json(path, true).and_then(|json| file::read(&json))
        {
            Ok(found) => found,
            Err(error) => {
                commons.cupboard.say(t!(
                    text,
                    "racer-import-failed",
                    file = file,
                    cause = words::read(text, &error)
                ));
                return false;
            }
        };
        let (id, imported) = (
            self.basket.fresh_id(commons),
            t!(text, "racer-imported", file = file.as_str()),
        );
        let course = Course::new(Track {
            id: id.clone(),
            ..track
        });
        let (errors, warnings): (Vec<_>, Vec<_>) =
            check(&course).into_iter().partition(|it| it.is_error);
        let first = if errors.is_empty() {
            if !self.basket.save(&mut commons.cupboard, &course) {
                return false;
            }
            imported
        } else {
            self.basket
                .keep_draft(&mut commons.cupboard, &id, &Draft::of(&course));
            t!(text, "racer-imported-draft", file = file)
        };
        // Of the warnings, only those that say how the track differs from its file.
        let changes = warnings
            .iter()
            .filter(|it| matches!(it.flaw, Flaw::Gap(_)))
            .chain(&assumed);
        let mut remarks: Vec<_> = errors
            .iter()
            .take(2)
            .chain(changes)
            .map(|it| wording::problem(it, text))
            .collect();
        if remarks.len() > 6 {
            let count = remarks.drain(5..).count();
            remarks.push(t!(text, "editor-more", count = count));
        }
        commons.cupboard.say(
            [first]
                .into_iter()
                .chain(remarks)
                .collect::<Vec<_>>()
                .join("\n"),
        );
        self.choosing.point_at_own(&self.basket, &id);
        true
    }
}
