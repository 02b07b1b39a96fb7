//! Questions about what a sea could be: what pays back soonest, and what a change would do.

use super::{Action, Bubbles, House, Income, Purchase, Sea, price};
use crate::aquarium::catalog::{Item, ZoneId};

/// One thing to buy, or a house and the creatures to fill it.
#[derive(Clone, Debug)]
pub struct Prospect {
    /// In the order that they must be bought.
    pub purchases: Vec<Purchase>,
    pub cost: Bubbles,
    /// Counting what the added beauty does for everyone.
    pub bps_gain: f64,
    pub beauty_gain: f64,
}

impl Prospect {
    /// How long its gain takes to earn its cost.
    pub fn payback_secs(&self) -> f64 {
        self.cost / self.bps_gain
    }
}

/// A copy of the sea with more or fewer of things, which need not obey the rules.
pub struct WhatIf {
    pub income: Income,
    /// What the change would take. Refunds can make the bubbles less than zero.
    pub bubbles: Bubbles,
    pub pearls: f64,
    /// The zones that would lack places or cells.
    pub crowded: Vec<ZoneId>,
}

impl Sea {
    /// Everything in a zone that bubbles could buy: each house that has a site off the plan, and each
    /// creature, alone if there is room, else filling a new house.
    pub(super) fn prospects_in(&self, zone: ZoneId) -> Vec<Prospect> {
        let (catalog, full) = (&self.catalog, self.income.zone(zone).room() == 0);
        let creatures = |count| {
            catalog
                .creatures_in(zone)
                .map(move |it| Purchase::Creatures(it, count))
        };
        let mut all = Vec::new();
        for kind in catalog.houses_in(zone).filter(|&it| !catalog[it].special) {
            if let Some(cell) = self.unplanned_cells_for(kind).next() {
                let house = Purchase::House(House { cell, kind });
                all.push(vec![house]);
                all.extend(
                    creatures(catalog[kind].capacity)
                        .filter(|_| full)
                        .map(|it| vec![house, it]),
                );
            }
        }
        all.extend(creatures(1).filter(|_| !full).map(|it| vec![it]));
        all.into_iter().filter_map(|it| self.prospect(it)).collect()
    }

    /// Every purchase for bubbles that the shop lists and waiting would allow, best payback first.
    pub fn prospects(&self) -> Vec<Prospect> {
        let upgrades = self
            .catalog
            .upgrades()
            .map(Purchase::Upgrade)
            .filter(|it| self.owned(it.item()) == 0);
        let open = self.catalog.zones().take(self.zones_open());
        let mut all: Vec<_> = open.flat_map(|zone| self.prospects_in(zone)).collect();
        all.extend(upgrades.filter_map(|it| self.prospect(vec![it])));
        all.sort_by(|a, b| a.payback_secs().total_cmp(&b.payback_secs()));
        all
    }

    fn prospect(&self, purchases: Vec<Purchase>) -> Option<Prospect> {
        purchases
            .iter()
            .all(|it| self.is_revealed(it.item()))
            .then(|| {
                let after = self.preview(purchases.iter().map(|it| it.action_for_all()));
                Prospect {
                    cost: purchases
                        .iter()
                        .map(|it| self.price(it.item(), it.count()))
                        .sum(),
                    bps_gain: after.bps - self.income.bps,
                    beauty_gain: after.beauty - self.income.beauty,
                    purchases,
                }
            })
    }

    /// With each of these items at the given count. Zones cannot be among them.
    pub fn what_if(&self, wanted: impl IntoIterator<Item = (Item, u32)>) -> WhatIf {
        let (mut actions, mut bubbles, mut pearls) = (Vec::new(), 0.0, 0.0);
        let mut dropped = Vec::new();
        for (item, count) in wanted {
            let owned = self.owned(item);
            actions.extend(self.actions_to_own(item, count));
            let more = if count > owned {
                self.price(item, count - owned)
            } else {
                0.0
            };
            if self.is_special(item) {
                pearls += more;
            } else if let Item::Upgrade(id) = item {
                dropped.extend((count == 0).then_some(id));
                bubbles += more;
            } else {
                bubbles += more
                    - (count + 1..=owned)
                        .map(|it| price::refund(self.base_cost(item), it))
                        .sum::<f64>();
            }
        }
        let mut holdings = self.holdings_after(actions);
        // No action gives an upgrade back.
        for id in dropped {
            holdings.upgrades[id.0] = false;
        }
        let income = Income::of(&self.catalog, &holdings);
        let is_crowded = |zone: &ZoneId| {
            let cells = self
                .catalog
                .houses_in(*zone)
                .map(|it| holdings.of(Item::House(it)) * self.catalog[it].size.cells());
            income.zone(*zone).residents > income.zone(*zone).capacity
                || cells.sum::<u32>() > holdings.cells()
        };
        WhatIf {
            crowded: self.catalog.zones().filter(is_crowded).collect(),
            income,
            bubbles,
            pearls,
        }
    }

    fn actions_to_own(&self, item: Item, count: u32) -> Vec<Action> {
        let owned = self.owned(item);
        let more = count.saturating_sub(owned) as usize;
        let fewer = owned.saturating_sub(count) as usize;
        match item {
            Item::Creature(kind) if fewer > 0 => vec![Action::Release(kind); fewer],
            Item::House(kind) if fewer > 0 => {
                let houses = self
                    .houses()
                    .iter()
                    .rev()
                    .filter(|house| house.kind == kind);
                houses
                    .take(fewer)
                    .map(|house| Action::Demolish(house.cell))
                    .collect()
            }
            _ => vec![self.purchase_of(item, 1).action(); more],
        }
    }
}
