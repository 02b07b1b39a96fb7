//! Quiet notes of what happened by itself: time away, and first sightings.

use super::game::Game;
use crate::catalog::{Item, in_language};
use crate::economy::Absence;
use crate::text::{number, t};
use crate::ui::Note;

impl Game {
    /// One note has it all, as a newer note takes an older one's place.
    pub(super) fn tell_news(&mut self, absence: Option<Absence>) {
        let firsts = std::mem::take(&mut self.session.firsts);
        let (text, catalog, language) = (
            &self.text,
            self.session.sea().catalog(),
            self.text.language().code(),
        );
        let mut lines = Vec::new();
        if let Some(absence) = absence.filter(|it| it.is_notable()) {
            let time = text.duration((absence.length.as_secs() / 60 * 60) as f64);
            lines.push(t!(
                text,
                "note-away",
                time = time,
                bubbles = number::balance(absence.earned)
            ));
            lines.extend(
                (absence.bought > 0).then(|| t!(text, "note-away-plan", count = absence.bought)),
            );
        }
        let visitors = firsts
            .visits
            .iter()
            .filter_map(|it| in_language(&catalog[it.visitor].name, language));
        let golden = firsts
            .golden
            .iter()
            .map(|&it| catalog.name(Item::Creature(it), language));
        let names = visitors
            .map(str::to_owned)
            .chain(golden.map(|it| t!(text, "thing-golden", creature = it)));
        let names: Vec<_> = names.collect();
        match &names[..] {
            [] => {}
            [name] => lines.push(t!(text, "note-journal", name = name.as_str())),
            [name, rest @ ..] => lines.push(t!(
                text,
                "note-journal-several",
                name = name.as_str(),
                count = rest.len()
            )),
        }
        if !lines.is_empty() {
            self.screen.tell(Note::lingering(lines.join("\n")));
        }
    }
}
