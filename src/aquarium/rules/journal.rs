//! Visitors and golden residents, and the record of those seen. None of it touches income.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::visitors::{TURN_SECS, VISITS_TO_SETTLE};
use super::{Event, Sea, luck};
use crate::aquarium::catalog::{CreatureId, Item, VisitorId};

/// Of a longer absence, only this much of the end has visits.
const LOOKS_BACK: Duration = Duration::from_hours(14 * 24);
/// How many leaps of the clock are remembered.
pub const MOST_LEAPS: usize = 8;
const GOLDEN_ONE_IN: u64 = 90;

impl Sea {
    /// Whether the resident with this number among its kind, from 0, is a golden one.
    pub fn is_golden(&self, kind: CreatureId, number: u32) -> bool {
        let occasion = u64::from(self.legacy().moves) << 32 | u64::from(number);
        luck(&self.catalog[kind].id, occasion, GOLDEN_ONE_IN) == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub visits: u32,
    /// Since the Unix epoch.
    pub first: Duration,
}

/// A new entry in the journal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum First {
    Visitor(VisitorId),
    Golden(CreatureId),
}

/// By id, so that those which this version does not know are kept too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    pub visitors: BTreeMap<String, Sighting>,
    pub golden: BTreeSet<String>,
    /// The visitors that the player would rather did not settle.
    pub kept_wild: BTreeSet<String>,
    /// The times from which the clock leapt back, or far ahead, oldest leap first. The days before
    /// each have had their visits, so if the clock returns, counting goes on from there.
    pub watched_until: Vec<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub visitor: VisitorId,
    pub is_first: bool,
}

fn turn(time: Duration) -> u64 {
    time.as_secs() / TURN_SECS
}

impl Journal {
    /// When the visits up to `to` were last counted. A wrong clock thus neither drops nor repeats any.
    fn unwatched_since(&mut self, from: Duration, to: Duration) -> Duration {
        let earliest = to.saturating_sub(LOOKS_BACK);
        let has_leapt = turn(to) < turn(from) || from < earliest;
        if has_leapt {
            self.watched_until.push(Duration::from_secs(from.as_secs()));
        }
        let marks = self.watched_until.iter().copied();
        let marks = marks.filter(|it| it.saturating_sub(LOOKS_BACK) <= to);
        let since = marks.chain((!has_leapt).then_some(from)).max();
        self.watched_until
            .retain(|it| !(earliest..=to).contains(it));
        let spare = self.watched_until.len().saturating_sub(MOST_LEAPS);
        self.watched_until.drain(..spare);
        since.map_or(to, |it| it.max(earliest))
    }

    /// Whether the visitor has come often enough to settle, whatever the player wishes.
    pub fn could_settle(&self, id: &str) -> bool {
        self.visitors
            .get(id)
            .is_some_and(|it| it.visits >= VISITS_TO_SETTLE)
    }

    /// How many of its entries `other` lacks.
    pub fn entries_not_in(&self, other: &Self) -> usize {
        let visitors = self.visitors.keys();
        let visitors = visitors.filter(|it| !other.visitors.contains_key(*it));
        visitors.count() + self.golden.difference(&other.golden).count()
    }

    pub fn entries(&self) -> usize {
        self.visitors.len() + self.golden.len()
    }

    /// Records the visits that began after `from` and by `to`, and returns them, oldest first.
    pub fn watch(
        &mut self,
        sea: &Sea,
        from: Duration,
        to: Duration,
        utc_offset_secs: i32,
    ) -> Vec<Visit> {
        let turns = turn(self.unwatched_since(from, to)) + 1..=turn(to);
        let arrivals = turns.flat_map(|turn| {
            sea.arriving_in(turn, utc_offset_secs)
                .map(move |it| (it, turn))
        });
        let visits = arrivals.map(|(visitor, turn)| {
            let began = Duration::from_secs(turn * TURN_SECS);
            let entry = self.visitors.entry(sea.catalog[visitor].id.clone());
            let sighting = entry.or_insert(Sighting {
                visits: 0,
                first: began,
            });
            sighting.visits = sighting.visits.saturating_add(1);
            Visit {
                visitor,
                is_first: sighting.visits == 1,
            }
        });
        visits.collect()
    }

    /// Records a golden resident among those that the event brought, if it is the first of its kind.
    pub fn note(&mut self, sea: &Sea, event: Event) -> Option<First> {
        let Event::Bought { kind, .. } = event else {
            return None;
        };
        self.look_for_gold(sea, kind).then_some(First::Golden(kind))
    }

    /// For a sea that was loaded, whose residents came with no event.
    pub fn note_residents(&mut self, sea: &Sea) {
        for kind in sea.catalog.creatures() {
            self.look_for_gold(sea, kind);
        }
    }

    fn look_for_gold(&mut self, sea: &Sea, kind: CreatureId) -> bool {
        let id = &sea.catalog[kind].id;
        !self.golden.contains(id)
            && (0..sea.owned(Item::Creature(kind))).any(|number| sea.is_golden(kind, number))
            && self.golden.insert(id.clone())
    }
}
