//! What the player hears and reads of events.

use crate::aquarium::catalog::{Catalog, Item, in_language};
use crate::aquarium::rules::{Event, First, Passage};
use crate::aquarium::ui::Note;
use crate::sound::Cue;
use crate::text::{Text, number, t};

/// For what the player did. What the plan buys makes no sound.
pub fn cue(event: Event) -> Cue {
    match event {
        Event::Bought { .. } | Event::StyleBought(_) => Cue::Buy,
        Event::Built(_) | Event::Moved { .. } | Event::Swapped(..) | Event::Arranged(_) => {
            Cue::Build
        }
        Event::ZoneOpened(_) | Event::Upgraded(_) => Cue::Open,
        Event::Removed(_)
        | Event::PutAway(_)
        | Event::Restyled(_)
        | Event::Released(_)
        | Event::PlanEdited(_)
        | Event::TakenBack => Cue::Touch,
    }
}

/// For what the player did, where the sea does not say it all.
pub fn answer(text: &Text, catalog: &Catalog, event: Event) -> Option<Note> {
    let Event::ZoneOpened(zone) = event else {
        return None;
    };
    let zone = catalog.name(Item::Zone(zone), text.language().code());
    Some(Note::passing(t!(text, "note-zone-opened", zone = zone)))
}

/// Time away and first sightings are one note, as a newer note takes an older one's place.
pub fn note(
    text: &Text,
    catalog: &Catalog,
    passage: Option<&Passage>,
    firsts: &[First],
) -> Option<Note> {
    let (mut lines, language) = (Vec::new(), text.language().code());
    if let Some(away) = passage.filter(|it| it.is_notable()) {
        let time = text.duration((away.length.as_secs() / 60 * 60) as f64);
        let (bubbles, count) = (number::balance(away.earned), away.purchases.len());
        lines.push(t!(text, "note-away", time = time, bubbles = bubbles));
        lines.extend((count > 0).then(|| t!(text, "note-away-plan", count = count)));
    }
    if let [first, rest @ ..] = firsts {
        let name = match *first {
            First::Visitor(id) => in_language(&catalog[id].name, language)
                .unwrap_or(&catalog[id].id)
                .to_owned(),
            First::Golden(id) => t!(
                text,
                "thing-golden",
                creature = catalog.name(Item::Creature(id), language)
            ),
        };
        lines.push(match rest.len() {
            0 => t!(text, "note-journal", name = name),
            count => t!(text, "note-journal-several", name = name, count = count),
        });
    }
    (!lines.is_empty()).then(|| Note::lingering(lines.join("\n")))
}
