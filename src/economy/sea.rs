//! Everything the player owns.

use std::sync::Arc;
use std::time::Duration;

use super::income::Counts;
use super::{Bubbles, Cell, House, Income};
use crate::catalog::{Catalog, CreatureId, HouseId, Item, ZoneId};

/// A sea that obeys every rule. It changes only through [`Sea::apply`] and the passing of time.
#[derive(Clone, Debug)]
pub struct Sea {
    pub(super) catalog: Arc<Catalog>,
    pub(super) counts: Counts,
    /// In grid order.
    pub(super) houses: Vec<House>,
    pub(super) income: Income,
    pub(super) banked: Bubbles,
    pub(super) banked_lifetime: Bubbles,
    /// Full-rate time since income last changed. Summing time, which is exact, and not bubbles,
    /// which round, is what makes income independent of how time is sliced.
    pub(super) unbanked: Duration,
    /// All the full-rate time since it was loaded.
    pub(super) earned_for: Duration,
}

impl Sea {
    pub fn new(catalog: Arc<Catalog>) -> Self {
        let bubbles = catalog.start().bubbles;
        let mut sea = Self::empty(catalog, bubbles, bubbles);
        sea.give_starting_creatures();
        sea
    }

    pub(super) fn empty(catalog: Arc<Catalog>, bubbles: Bubbles, lifetime: Bubbles) -> Self {
        let counts = Counts::none(&catalog);
        Self {
            income: Income::of(&catalog, &counts),
            catalog,
            counts,
            houses: Vec::new(),
            banked: bubbles,
            banked_lifetime: lifetime,
            unbanked: Duration::ZERO,
            earned_for: Duration::ZERO,
        }
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    pub fn income(&self) -> &Income {
        &self.income
    }

    pub fn bubbles(&self) -> Bubbles {
        self.banked + self.earned_in(self.unbanked)
    }

    /// The starting bubbles and all income since. Refunds do not count.
    pub fn lifetime_bubbles(&self) -> Bubbles {
        self.banked_lifetime + self.earned_in(self.unbanked)
    }

    pub fn owned(&self, item: Item) -> u32 {
        self.counts.of(item)
    }

    pub fn zones_open(&self) -> usize {
        self.counts.zones_open
    }

    pub fn is_open(&self, zone: ZoneId) -> bool {
        zone.0 < self.zones_open()
    }

    pub fn next_zone(&self) -> Option<ZoneId> {
        self.catalog.zones().nth(self.zones_open())
    }

    /// In grid order.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The house whose back-left cell is `cell`.
    pub fn house_at(&self, cell: Cell) -> Option<House> {
        self.houses.iter().copied().find(|house| house.cell == cell)
    }

    /// Who lives where: each zone's houses in grid order, filled with creatures in catalog order.
    pub fn households(&self) -> Vec<(House, Vec<CreatureId>)> {
        let mut households = Vec::with_capacity(self.houses.len());
        for zone in self.catalog.zones() {
            let kinds = self.catalog.creatures_in(zone);
            let mut waiting =
                kinds.flat_map(|id| std::iter::repeat_n(id, self.counts.creatures[id.0] as usize));
            for &house in self.houses.iter().filter(|house| house.cell.zone == zone) {
                let places = self.catalog[house.kind].capacity as usize;
                households.push((house, waiting.by_ref().take(places).collect()));
            }
        }
        households
    }

    /// Every cell where a house of this kind could stand, in grid order.
    pub fn free_cells_for(&self, kind: HouseId) -> impl Iterator<Item = Cell> {
        Cell::all_in(self.catalog[kind].zone)
            .filter(move |&cell| self.check_site(House { cell, kind }, None).is_ok())
    }

    /// Whether the two differ in bubbles at most.
    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        self.counts == other.counts && self.houses == other.houses
    }

    pub(super) fn earned_in(&self, time: Duration) -> Bubbles {
        self.income.bps * time.as_secs_f64()
    }

    /// Makes a change to what is owned, and keeps the balance, counts and income in step with it.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) {
        (self.banked, self.banked_lifetime) = (self.bubbles(), self.lifetime_bubbles());
        self.unbanked = Duration::ZERO;
        change(self);
        self.houses.sort_unstable();
        self.counts.houses.fill(0);
        for house in &self.houses {
            self.counts.houses[house.kind.0] += 1;
        }
        self.income = Income::of(&self.catalog, &self.counts);
    }
}

impl PartialEq for Sea {
    fn eq(&self, other: &Self) -> bool {
        self.holds_the_same_as(other)
            && self.bubbles() == other.bubbles()
            && self.lifetime_bubbles() == other.lifetime_bubbles()
    }
}
