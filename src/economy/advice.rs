//! Questions about what a sea could be: what pays back soonest, and what a change would do.

use super::{Bubbles, Income, Sea, price};
use crate::catalog::{Item, ZoneId};

/// One thing to buy, or a house and the creatures to fill it.
#[derive(Clone, Debug)]
pub struct Prospect {
    /// In the order that they must be bought.
    pub purchases: Vec<(Item, u32)>,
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
        let creatures = || catalog.creatures_in(zone).map(Item::Creature);
        let mut all = Vec::new();
        for kind in catalog.houses_in(zone).filter(|&it| !catalog[it].special) {
            if self.unplanned_cells_for(kind).next().is_some() {
                let house = (Item::House(kind), 1);
                all.push(vec![house]);
                all.extend(
                    creatures()
                        .filter(|_| full)
                        .map(|it| vec![house, (it, catalog[kind].capacity)]),
                );
            }
        }
        all.extend(creatures().filter(|_| !full).map(|it| vec![(it, 1)]));
        all.into_iter().filter_map(|it| self.prospect(it)).collect()
    }

    /// Every purchase for bubbles that the shop lists and waiting would allow, best payback first.
    pub fn prospects(&self) -> Vec<Prospect> {
        let upgrades = self
            .catalog
            .upgrades()
            .map(Item::Upgrade)
            .filter(|&it| self.owned(it) == 0);
        let open = self.catalog.zones().take(self.zones_open());
        let mut all: Vec<_> = open.flat_map(|zone| self.prospects_in(zone)).collect();
        all.extend(upgrades.filter_map(|it| self.prospect(vec![(it, 1)])));
        all.sort_by(|a, b| a.payback_secs().total_cmp(&b.payback_secs()));
        all
    }

    fn prospect(&self, purchases: Vec<(Item, u32)>) -> Option<Prospect> {
        purchases.iter().all(|it| self.is_revealed(it.0)).then(|| {
            let after = self.income_with(&purchases);
            Prospect {
                cost: purchases
                    .iter()
                    .map(|&(item, count)| self.price(item, count))
                    .sum(),
                bps_gain: after.bps - self.income.bps,
                beauty_gain: after.beauty - self.income.beauty,
                purchases,
            }
        })
    }

    /// With each of these items at the given count. Zones cannot be among them.
    pub fn what_if(&self, wanted: impl IntoIterator<Item = (Item, u32)>) -> WhatIf {
        let (mut counts, mut bubbles, mut pearls) = (self.counts.clone(), 0.0, 0.0);
        for (item, count) in wanted {
            let owned = self.owned(item);
            counts.set(item, count);
            let more = if count > owned {
                self.price(item, count - owned)
            } else {
                0.0
            };
            if self.is_special(item) {
                pearls += more;
            } else if matches!(item, Item::Upgrade(_)) {
                bubbles += more;
            } else {
                bubbles += more
                    - (count + 1..=owned)
                        .map(|it| price::refund(self.base_cost(item), it))
                        .sum::<f64>();
            }
        }
        let income = Income::of(&self.catalog, &counts);
        let is_crowded = |zone: &ZoneId| {
            let cells = self
                .catalog
                .houses_in(*zone)
                .map(|it| counts.houses[it.0] * self.catalog[it].size.cells());
            income.zone(*zone).residents > income.zone(*zone).capacity
                || cells.sum::<u32>() > counts.cells()
        };
        WhatIf {
            crowded: self.catalog.zones().filter(is_crowded).collect(),
            income,
            bubbles,
            pearls,
        }
    }
}
