//! What the player hears and reads of events.

use super::session::News;
use crate::aquarium::catalog::{Catalog, Item, VisitorId, in_language};
use crate::aquarium::rules::{Event, First, Seas};
use crate::aquarium::ui::{Note, rare_name};
use crate::sound::Cue;
use crate::text::{Text, number, t};

/// As many as a note has room for.
const MOST_NAMED: usize = 6;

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
pub fn answer(text: &Text, seas: &Seas, event: Event) -> Option<Note> {
    let (Event::ZoneOpened(zone), language) = (event, text.language().code()) else {
        return None;
    };
    let opened = t!(
        text,
        "note-zone-opened",
        zone = seas.shown().catalog().name(Item::Zone(zone), language)
    );
    Some(
        match seas
            .destination()
            .filter(|_| seas.newest().check_moving().is_ok() && seas.shown().next_zone().is_none())
        {
            Some(next) => Note::lingering(format!(
                "{opened}\n{}",
                t!(text, "note-can-move-on", sea = next.title(language))
            )),
            None => Note::passing(opened),
        },
    )
}

/// Time away and first sightings are one note, as a newer note takes an older one's place.
pub fn note(
    text: &Text,
    seas: &Seas,
    News {
        passages, firsts, ..
    }: &News,
) -> Option<Note> {
    let mut lines = Vec::new();
    let title = |index: usize| seas.all()[index].catalog().title(text.language().code());
    if let Some(away) = passages
        .get(seas.shown_index())
        .filter(|it| it.is_notable())
    {
        let time = text.duration((away.length.as_secs() / 60 * 60) as f64);
        let count: usize = passages.iter().map(|it| it.purchases.len()).sum();
        let bubbles = number::balance(away.earned);
        lines.push(match seas.all() {
            [_] => t!(text, "note-away", time = time, bubbles = bubbles),
            _ => t!(
                text,
                "note-away-in-sea",
                time = time,
                bubbles = bubbles,
                sea = title(seas.shown_index())
            ),
        });
        lines.extend((count > 0).then(|| t!(text, "note-away-plan", count = count)));
    }
    // One that both came and settled is named once.
    let has_settled = |sea, first| matches!(first, First::Visitor(id) if firsts.contains(&(sea, First::Settler(id))));
    let firsts: Vec<_> = firsts
        .iter()
        .filter(|it| !has_settled(it.0, it.1))
        .collect();
    let named = firsts.iter().take(MOST_NAMED).map(|&&(sea, first)| {
        let name = name(text, seas.all()[sea].catalog(), first);
        if sea == seas.shown_index() {
            name
        } else {
            t!(text, "note-elsewhere", name = name, sea = title(sea))
        }
    });
    if let Some(names) = named.reduce(|all, next| format!("{all}, {next}")) {
        lines.push(match firsts.len().saturating_sub(MOST_NAMED) {
            0 => t!(text, "note-journal", names = names),
            count => t!(text, "note-journal-several", names = names, count = count),
        });
    }
    (!lines.is_empty()).then(|| Note::lingering(lines.join("\n")))
}

fn name(text: &Text, catalog: &Catalog, first: First) -> String {
    let language = text.language().code();
    let visitor =
        |id: VisitorId| in_language(&catalog[id].name, language).unwrap_or(&catalog[id].id);
    match first {
        First::Visitor(id) => visitor(id).to_owned(),
        First::Settler(id) => t!(text, "note-settler", name = visitor(id)),
        First::Colouring(id, colouring) => {
            rare_name(text, colouring, catalog.name(Item::Creature(id), language))
        }
    }
}
