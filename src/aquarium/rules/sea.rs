//! Everything the player owns.

use std::sync::Arc;
use std::time::Duration;

use super::{Bubbles, Cell, Holdings, House, Income, Purchase};
use crate::aquarium::catalog::{Catalog, CreatureId, HouseId, Item, ZoneId};

/// A sea that obeys every rule. It changes only through [`Sea::apply`] and the passing of time.
#[derive(Clone, Debug)]
pub struct Sea {
    pub(super) catalog: Arc<Catalog>,
    pub(super) holdings: Holdings,
    /// By kind: the special houses that are owned but do not stand.
    pub(super) stored: Vec<u32>,
    pub(super) plan: Vec<Purchase>,
    /// The plan's next purchase: at what reading of `unbanked`, and of which entry.
    pub(super) due: Option<(Duration, usize)>,
    pub(super) former: Vec<Purchase>,
    pub(super) income: Income,
    pub(super) banked_pearls: f64,
    pub(super) spent_pearls: f64,
    pub(super) banked: Bubbles,
    pub(super) banked_lifetime: Bubbles,
    /// Full-rate time since income last changed. Summing time, which is exact, and not bubbles,
    /// which round, is what makes income independent of how time is sliced.
    pub(super) unbanked: Duration,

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
        let holdings = Holdings::none(&catalog);
        Self {
            income: Income::of(&catalog, &holdings),
            stored: vec![0; catalog.houses().len()],
            plan: Vec::new(),
            due: None,
            former: Vec::new(),
            banked_pearls: 0.0,
            spent_pearls: 0.0,
            catalog,
            holdings,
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
        self.bubbles_at(self.unbanked)
    }

    pub(super) fn bubbles_at(&self, unbanked: Duration) -> Bubbles {
        self.banked + self.earned_in(unbanked)
    }

    pub fn pearls(&self) -> f64 {
        self.pearls_at(self.unbanked)
    }

    pub(super) fn pearls_at(&self, unbanked: Duration) -> f64 {
        self.banked_pearls + self.pearls_in(unbanked)
    }

    pub(super) fn pearls_in(&self, time: Duration) -> f64 {
        self.income.pearls_per_hour * time.as_secs_f64() / 3600.0
    }

    /// Those in hand, and those spent since it was loaded.
    pub(super) fn lifetime_pearls(&self) -> f64 {
        self.pearls() + self.spent_pearls
    }

    /// Whether it is bought with pearls.
    pub fn is_special(&self, item: Item) -> bool {
        matches!(item, Item::House(kind) if self.catalog[kind].special)
    }

    /// How many of a special house wait to be placed.
    pub fn stored(&self, kind: HouseId) -> u32 {
        self.stored[kind.0]
    }

    /// The full-rate time since it was loaded.
    pub fn earned_for(&self) -> Duration {
        self.earned_for
    }

    /// This sea's starting bubbles and all its income since. Refunds do not count.
    pub fn lifetime_bubbles(&self) -> Bubbles {
        self.banked_lifetime + self.earned_in(self.unbanked)
    }

    pub fn owned(&self, item: Item) -> u32 {
        self.holdings.of(item)
    }

    pub fn zones_open(&self) -> usize {
        self.holdings.zones_open
    }

    pub fn is_open(&self, zone: ZoneId) -> bool {
        zone.0 < self.zones_open()
    }

    pub fn next_zone(&self) -> Option<ZoneId> {
        self.catalog.zones().nth(self.zones_open())
    }

    /// In grid order.
    pub fn houses(&self) -> &[House] {
        &self.holdings.houses
    }

    /// The house whose back-left cell is `cell`.
    pub fn house_at(&self, cell: Cell) -> Option<House> {
        self.holdings
            .houses
            .iter()
            .copied()
            .find(|house| house.cell == cell)
    }

    /// Who lives where: each zone's houses in grid order, filled with creatures in catalog order.
    pub fn households(&self) -> Vec<(House, Vec<CreatureId>)> {
        let mut households = Vec::with_capacity(self.holdings.houses.len());
        for zone in self.catalog.zones() {
            let kinds = self.catalog.creatures_in(zone);
            let mut waiting = kinds
                .flat_map(|id| std::iter::repeat_n(id, self.holdings.creatures[id.0] as usize));
            for &house in self
                .holdings
                .houses
                .iter()
                .filter(|house| house.cell.zone == zone)
            {
                let places = self.catalog[house.kind].capacity as usize;
                households.push((house, waiting.by_ref().take(places).collect()));
            }
        }
        households
    }

    /// Every cell where a house of this kind could stand, in grid order.
    pub fn free_cells_for(&self, kind: HouseId) -> impl Iterator<Item = Cell> {
        Cell::all_in(self.catalog[kind].zone, self.columns())
            .filter(move |&cell| self.check_site(House { cell, kind }, None).is_ok())
    }

    /// Whether the two differ in bubbles and pearls at most.
    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        self.holdings == other.holdings && self.stored == other.stored && self.plan == other.plan
    }

    /// Whether nothing has been done in it since it began.
    pub fn is_as_new(&self) -> bool {
        self.holds_the_same_as(&Self::new(Arc::clone(&self.catalog)))
    }

    /// Whether only waiting has come between the two, so that their futures are the same.
    pub fn is_on_the_course_of(&self, other: &Self) -> bool {
        let banks = |it: &Self| {
            (
                it.banked,
                it.banked_pearls,
                it.earned_for.saturating_sub(it.unbanked),
            )
        };
        self.holds_the_same_as(other) && banks(self) == banks(other)
    }

    pub(super) fn earned_in(&self, time: Duration) -> Bubbles {
        self.income.bps * time.as_secs_f64()
    }

    /// Makes a change to what is owned, and keeps the balance, income and plan in step with it.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) {
        (self.banked, self.banked_lifetime) = (self.bubbles(), self.lifetime_bubbles());
        self.banked_pearls = self.pearls();
        self.unbanked = Duration::ZERO;
        change(self);
        self.holdings.tidy();
        self.income = Income::of(&self.catalog, &self.holdings);
        let mut plan = std::mem::take(&mut self.plan);
        plan.retain(|&entry| !self.is_fulfilled(entry));
        self.plan = plan;
        self.due = self.next_due();
    }
}

impl PartialEq for Sea {
    fn eq(&self, other: &Self) -> bool {
        self.holds_the_same_as(other)
            && self.former == other.former
            && self.pearls() == other.pearls()
            && self.bubbles() == other.bubbles()
            && self.lifetime_bubbles() == other.lifetime_bubbles()
    }
}
