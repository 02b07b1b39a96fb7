//! The one entrance for change: a read-only check, then execution.

use super::{Bubbles, Cell, House, Sea, price};
use crate::catalog::{CreatureId, Item, UpgradeId, ZoneId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Buy { kind: CreatureId, count: u32 },
    Release(CreatureId),
    Build(House),
    Move { from: Cell, to: Cell },
    Demolish(Cell),
    Upgrade(UpgradeId),
    OpenZone(ZoneId),
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Always the last reason checked, so waiting is all that it takes.
    TooDear {
        short: Bubbles,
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
    AlreadyOwned,
    NoneOwned,
    LastCreature,
    WouldEvict {
        creatures: u32,
    },
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}

impl Sea {
    /// Returns what the action would do to the balance: less than zero for a purchase.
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
            Action::Release(kind) => {
                let owned = self.owned(Item::Creature(kind));
                require(owned > 0, Refusal::NoneOwned)?;
                require(self.income.residents() > 1, Refusal::LastCreature)?;
                Ok(price::refund(self.catalog[kind].base_cost, owned))
            }
            Action::Demolish(cell) => {
                let kind = self.house_at(cell).ok_or(Refusal::NoneOwned)?.kind;
                let entry = &self.catalog[kind];
                let room = self.income.zone(cell.zone).room();
                let creatures = entry.capacity.saturating_sub(room);
                require(creatures == 0, Refusal::WouldEvict { creatures })?;
                Ok(price::refund(
                    entry.base_cost,
                    self.owned(Item::House(kind)),
                ))
            }
        }
    }

    /// Carries the action out, or refuses and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let balance_change = self.check(action)?;
        self.change(|sea| {
            sea.banked += balance_change;
            match action {
                Action::Buy { kind, count } => sea.counts.add(Item::Creature(kind), count),
                Action::Upgrade(id) => sea.counts.add(Item::Upgrade(id), 1),
                Action::OpenZone(id) => sea.counts.add(Item::Zone(id), 1),
                Action::Release(kind) => sea.counts.creatures[kind.0] -= 1,
                Action::Build(house) => sea.houses.push(house),
                Action::Demolish(cell) => sea.houses.retain(|house| house.cell != cell),
                Action::Move { from, to } => {
                    for house in sea.houses.iter_mut().filter(|house| house.cell == from) {
                        house.cell = to;
                    }
                }
            }
        });
        Ok(())
    }

    /// The cost of `count` more of an item.
    pub fn price(&self, item: Item, count: u32) -> Bubbles {
        match item {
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
                require(
                    room > 0 || self.income.zone(zone).free_cells > 0,
                    Refusal::ZoneFull,
                )?;
                require(count <= room, Refusal::NoRoom { room })?;
            }
            Item::House(id) => {
                self.check_open(self.catalog[id].zone)?;
                let fits = self.free_cells_for(id).next().is_some();
                require(fits, Refusal::NoFreeCells)?;
            }
            Item::Upgrade(_) => require(self.owned(item) == 0, Refusal::AlreadyOwned)?,
            Item::Zone(id) => {
                require(!self.is_open(id), Refusal::AlreadyOwned)?;
                let zone = ZoneId(id.0 - 1);
                self.check_open(zone)?;
                let has = self.income.zone(zone).beauty;
                let needs = self.catalog[id].require_beauty;
                require(has >= needs, Refusal::NeedsBeauty { zone, has, needs })?;
            }
        }
        let cost = self.price(item, count);
        let short = cost - self.bubbles();
        require(short <= 0.0, Refusal::TooDear { short })?;
        Ok(-cost)
    }

    fn check_open(&self, zone: ZoneId) -> Result<(), Refusal> {
        require(self.is_open(zone), Refusal::ZoneClosed(zone))
    }

    /// Whether `house` may stand there, once the house at `leaving` has left.
    pub(super) fn check_site(&self, house: House, leaving: Option<Cell>) -> Result<(), Refusal> {
        let home = self.catalog[house.kind].zone;
        require(house.cell.zone == home, Refusal::BelongsIn(home))?;
        self.check_open(home)?;
        require(house.is_inside_zone(&self.catalog), Refusal::SticksOut)?;
        let mut others = self.houses.iter().filter(|it| Some(it.cell) != leaving);
        let taken = others.any(|other| other.overlaps(house, &self.catalog));
        require(!taken, Refusal::CellTaken)
    }
}
