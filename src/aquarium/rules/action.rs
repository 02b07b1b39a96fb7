//! The one entrance for change: a read-only check, then execution.

use super::{Bubbles, Cell, Edit, Event, House, Sea, price};
use crate::aquarium::catalog::{CreatureId, Item, UpgradeId, ZoneId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Buy { kind: CreatureId, count: u32 },
    Release(CreatureId),
    Build(House),
    Move { from: Cell, to: Cell },
    Demolish(Cell),
    Upgrade(UpgradeId),
    OpenZone(ZoneId),
    Plan(Edit),
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// These two are always the last reasons checked.
    TooDear {
        short: Bubbles,
    },
    TooFewPearls {
        short: f64,
    },
    ZoneClosed(ZoneId),
    NeedsBeauty {
        zone: ZoneId,
        has: f64,
        needs: f64,
    },
    NoRoom {
        room: u32,
    },
    /// No room, and no cell for another house.
    ZoneFull,
    NoFreeCells,
    BelongsIn(ZoneId),
    SticksOut,
    CellTaken,
    CellPlanned,
    AlreadyOwned,
    AlreadyPlanned,
    PlanFull,
    NoneOwned,
    LastCreature,
    WouldEvict {
        creatures: u32,
    },
}

impl Refusal {
    pub(super) fn unless(self, holds: bool) -> Result<(), Self> {
        holds.then_some(()).ok_or(self)
    }

    /// Whether waiting is all that it takes.
    pub fn passes_with_time(self) -> bool {
        matches!(self, Self::TooDear { .. } | Self::TooFewPearls { .. })
    }
}

impl Sea {
    /// Returns what the action would do to the bubbles: less than zero for a purchase.
    pub fn check(&self, action: Action) -> Result<Bubbles, Refusal> {
        match action {
            Action::Buy { kind, count } => self.check_purchase(Item::Creature(kind), count),
            Action::Upgrade(id) => self.check_purchase(Item::Upgrade(id), 1),
            Action::OpenZone(id) => self.check_purchase(Item::Zone(id), 1),
            Action::Build(house) => {
                self.check_site(house, None)?;
                self.check_purchase(Item::House(house.kind), 1)
            }
            Action::Move { from, to } => {
                let kind = self.house_at(from).ok_or(Refusal::NoneOwned)?.kind;
                self.check_site(House { cell: to, kind }, Some(from))?;
                Ok(0.0)
            }
            Action::Plan(edit) => self.check_edit(edit).map(|()| 0.0),
            Action::Release(kind) => {
                let owned = self.owned(Item::Creature(kind));
                Refusal::NoneOwned.unless(owned > 0)?;
                Refusal::LastCreature.unless(self.income.residents() > 1)?;
                Ok(price::refund(self.catalog[kind].base_cost, owned))
            }
            Action::Demolish(cell) => {
                let kind = self.house_at(cell).ok_or(Refusal::NoneOwned)?.kind;
                let entry = &self.catalog[kind];
                let room = self.income.zone(cell.zone).room();
                let creatures = entry.capacity.saturating_sub(room);
                Refusal::WouldEvict { creatures }.unless(creatures == 0)?;
                // A special house is put away, not sold.
                Ok(if entry.special {
                    0.0
                } else {
                    price::refund(entry.base_cost, self.owned(Item::House(kind)))
                })
            }
        }
    }

    /// Carries the action out and says what happened, or refuses and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Event, Refusal> {
        let (balance_change, mut event) = (self.check(action)?, None);
        self.change(|sea| {
            sea.banked += balance_change;
            match action {
                Action::Plan(edit) => sea.edit_plan(edit),
                Action::Build(house) if sea.catalog[house.kind].special => {
                    sea.pay_pearls_for(house);
                }
                _ => {}
            }
            event = sea.holdings.apply(action);
            if let Some(Event::Removed(house)) = event {
                sea.stored[house.kind.0] += u32::from(sea.catalog[house.kind].special);
            }
        });
        event.ok_or(Refusal::NoneOwned)
    }

    /// One that was put away comes out for nothing.
    fn pay_pearls_for(&mut self, house: House) {
        self.unplan_stored(house);
        let pearls = self.price(Item::House(house.kind), 1);
        self.banked_pearls -= pearls;
        self.spent_pearls += pearls;
        self.stored[house.kind.0] = self.stored(house.kind).saturating_sub(1);
    }

    /// The cost of `count` more of an item: in pearls for a special house, of which those put away are free.
    pub fn price(&self, item: Item, count: u32) -> Bubbles {
        match item {
            Item::House(kind) if self.catalog[kind].special => {
                let stored = self.stored(kind);
                price::special(
                    self.base_cost(item),
                    self.owned(item) + stored,
                    count.saturating_sub(stored),
                )
            }
            Item::Creature(_) | Item::House(_) => {
                price::total(self.base_cost(item), self.owned(item), count)
            }
            Item::Upgrade(_) | Item::Zone(_) => self.base_cost(item),
        }
    }

    pub(super) fn base_cost(&self, item: Item) -> Bubbles {
        match item {
            Item::Creature(id) => self.catalog[id].base_cost,
            Item::House(id) => self.catalog[id].base_cost,
            Item::Upgrade(id) => self.catalog[id].cost,
            Item::Zone(id) => self.catalog[id].unlock_cost,
        }
    }

    /// Everything about a purchase but the cell that a house would stand on.
    pub(super) fn check_purchase(&self, item: Item, count: u32) -> Result<Bubbles, Refusal> {
        match item {
            Item::Creature(id) => {
                let zone = self.catalog[id].zone;
                self.check_open(zone)?;
                let room = self.income.zone(zone).room();
                Refusal::ZoneFull.unless(room > 0 || self.income.zone(zone).free_cells > 0)?;
                Refusal::NoRoom { room }.unless(count <= room)?;
            }
            Item::House(id) => {
                self.check_open(self.catalog[id].zone)?;
                let fits = self.free_cells_for(id).next().is_some();
                Refusal::NoFreeCells.unless(fits)?;
            }
            Item::Upgrade(_) => Refusal::AlreadyOwned.unless(self.owned(item) == 0)?,
            Item::Zone(id) => {
                Refusal::AlreadyOwned.unless(!self.is_open(id))?;
                let zone = ZoneId(id.0 - 1);
                self.check_open(zone)?;
                let has = self.income.zone(zone).beauty;
                let needs = self.catalog[id].require_beauty;
                Refusal::NeedsBeauty { zone, has, needs }.unless(has >= needs)?;
            }
        }
        let cost = self.price(item, count);
        if self.is_special(item) {
            let short = cost - self.pearls();
            return Refusal::TooFewPearls { short }
                .unless(short <= 0.0)
                .map(|()| 0.0);
        }
        let short = cost - self.bubbles();
        Refusal::TooDear { short }.unless(short <= 0.0)?;
        Ok(-cost)
    }

    fn check_open(&self, zone: ZoneId) -> Result<(), Refusal> {
        Refusal::ZoneClosed(zone).unless(self.is_open(zone))
    }

    /// Whether `house` may stand there, once the house at `leaving` has left.
    pub(super) fn check_site(&self, house: House, leaving: Option<Cell>) -> Result<(), Refusal> {
        self.check_cells(house, leaving)?;
        self.check_open(house.cell.zone)
    }

    pub(super) fn check_cells(&self, house: House, leaving: Option<Cell>) -> Result<(), Refusal> {
        let home = self.catalog[house.kind].zone;
        Refusal::BelongsIn(home).unless(house.cell.zone == home)?;
        Refusal::SticksOut.unless(house.is_inside_zone(&self.catalog, self.columns()))?;
        let mut others = self
            .holdings
            .houses
            .iter()
            .filter(|it| Some(it.cell) != leaving);
        let taken = others.any(|other| other.overlaps(house, &self.catalog));
        Refusal::CellTaken.unless(!taken)
    }
}
