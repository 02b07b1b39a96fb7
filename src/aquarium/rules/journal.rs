//! Visitors and golden residents, and the record of those seen. None of it touches income.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{Event, Sea};
use crate::aquarium::catalog::{CreatureId, Item, VisitorId};

/// Time is cut into turns of this many seconds, each with one visitor at most.
const TURN_SECS: u64 = 600;
/// How much of its turn a visitor takes to pass by.
const PASSAGE_SECS: f32 = 240.0;
/// Of a longer absence, only this much of the end has visits.
const LOOKS_BACK: Duration = Duration::from_hours(14 * 24);
/// How many leaps of the clock are remembered.
pub const MOST_LEAPS: usize = 8;
const GOLDEN_ONE_IN: u64 = 90;

/// Chance that is the same on every run, from 0 up to `count`.
fn luck(id: &str, occasion: u64, count: u64) -> u64 {
    // FNV-1a, then SplitMix64's last step, as neighbouring occasions differ in so few bits.
    let bytes = id.bytes().chain(occasion.to_le_bytes());
    let z = bytes.fold(0xcbf29ce484222325, |z: u64, byte| {
        (z ^ u64::from(byte)).wrapping_mul(0x100000001b3)
    });
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
    (z ^ (z >> 27)) % count
}

impl Sea {
    /// Whether the resident with this number among its kind, from 0, is a golden one.
    pub fn is_golden(&self, kind: CreatureId, number: u32) -> bool {
        let occasion = u64::from(self.legacy().moves) << 32 | u64::from(number);
        luck(&self.catalog[kind].id, occasion, GOLDEN_ONE_IN) == 0
    }

    fn visitor_in(&self, turn: u64, utc_offset_secs: i32) -> Option<VisitorId> {
        let hour =
            ((turn * TURN_SECS).saturating_add_signed(utc_offset_secs.into()) / 3600 % 24) as u8;
        self.catalog.visitors().find(|&id| {
            let visitor = &self.catalog[id];
            let is_met = |(id, count): &(String, u32)| {
                self.catalog
                    .find_kind(id)
                    .is_some_and(|it| self.owned(it) >= *count)
            };
            luck(&visitor.id, turn, visitor.rarity) == 0
                && self.is_open(visitor.zone)
                && visitor.needs.as_ref().is_none_or(is_met)
                && visitor
                    .hours
                    .is_none_or(|[from, to]| (hour + 24 - from) % 24 < (to + 24 - from) % 24)
        })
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
    /// The times from which the clock leapt back, or far ahead, oldest leap first. The days before
    /// each have had their visits, so if the clock returns, counting goes on from there.
    pub watched_until: Vec<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub visitor: VisitorId,
    pub began: Duration,
    pub is_first: bool,
}

impl Visit {
    /// From 0 to 1 across its passage. `None` once it has gone.
    pub fn progress(self, now: Duration) -> Option<f32> {
        Some(now.checked_sub(self.began)?.as_secs_f32() / PASSAGE_SECS).filter(|&it| it < 1.0)
    }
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
        let visits = turns.filter_map(|turn| {
            let (visitor, began) = (
                sea.visitor_in(turn, utc_offset_secs)?,
                Duration::from_secs(turn * TURN_SECS),
            );
            let entry = self.visitors.entry(sea.catalog[visitor].id.clone());
            let sighting = entry.or_insert(Sighting {
                visits: 0,
                first: began,
            });
            sighting.visits = sighting.visits.saturating_add(1);
            Some(Visit {
                visitor,
                began,
                is_first: sighting.visits == 1,
            })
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
