//! The player that pacing is measured with. It plays through the same checks as a person.

use std::sync::Arc;
use std::time::Duration;

use super::{Action, Bubbles, House, Sea};
use crate::catalog::{Catalog, CreatureId, HouseId, Item, ZoneId};

/// The game runs this long each day, and is closed for the rest.
pub const WORKING_HOURS: u32 = 8;
const WORKING_DAY: Duration = Duration::from_hours(WORKING_HOURS as u64);
const DAY: Duration = Duration::from_hours(24);

pub struct Simulation {
    pub sea: Sea,
    /// Working hours until each zone opened.
    pub zone_opened_hours: Vec<Option<f64>>,
    pub all_upgrades_hours: Option<f64>,
    pub purchases_per_day: Vec<u32>,
    /// At the end of each working day.
    pub bps_per_day: Vec<f64>,
}

/// Plays a new sea for `days` days, looking in on arrival and after every `glance`.
pub fn simulate(catalog: Arc<Catalog>, days: u32, glance: Duration) -> Simulation {
    let mut run = Simulation {
        zone_opened_hours: vec![None; catalog.zones().len()],
        sea: Sea::new(catalog),
        all_upgrades_hours: None,
        purchases_per_day: Vec::new(),
        bps_per_day: Vec::new(),
    };
    for day in 0..days {
        if day > 0 {
            run.sea.return_after(WORKING_DAY, DAY);
        }
        let mut purchases = 0;
        let mut worked = Duration::ZERO;
        while worked < WORKING_DAY {
            while buy_best(&mut run.sea) {
                purchases += 1;
            }
            run.note_milestones((WORKING_DAY * day + worked).as_secs_f64() / 3600.0);
            let wait = glance.min(WORKING_DAY.saturating_sub(worked));
            run.sea.earn(wait);
            worked += wait;
        }
        run.purchases_per_day.push(purchases);
        run.bps_per_day.push(run.sea.income().bps);
    }
    run
}

impl Simulation {
    fn note_milestones(&mut self, hours: f64) {
        for opened in &mut self.zone_opened_hours[..self.sea.zones_open()] {
            opened.get_or_insert(hours);
        }
        if self.sea.income().upgrades.iter().all(|term| term.owned) {
            self.all_upgrades_hours.get_or_insert(hours);
        }
    }
}

/// A way to spend: what to buy first, and the cost and gain of all that it leads to.
struct Plan {
    first: Item,
    cost: Bubbles,
    bps_gain: f64,
    beauty_gain: f64,
}

/// Makes the best purchase, or returns false when it is better to save up.
fn buy_best(sea: &mut Sea) -> bool {
    let Some(item) = choose(sea) else {
        return false;
    };
    let action = match item {
        Item::Creature(kind) => Some(Action::Buy { kind, count: 1 }),
        Item::House(kind) => site_for(sea, kind).map(Action::Build),
        Item::Upgrade(id) => Some(Action::Upgrade(id)),
        Item::Zone(id) => Some(Action::OpenZone(id)),
    };
    action.is_some_and(|action| sea.apply(action).is_ok())
}

fn choose(sea: &Sea) -> Option<Item> {
    let catalog = sea.catalog();
    let wait = |cost: Bubbles| sea.secs_to_earn(cost - sea.bubbles());
    // Counting the wait keeps it from idling for days before something only slightly better.
    let payback = |plan: &Plan| wait(plan.cost) + plan.cost / plan.bps_gain;
    let open_zones = catalog.zones().filter(|&zone| sea.is_open(zone));
    let upgrades = catalog.upgrades().map(Item::Upgrade);
    let upgrades = upgrades.filter(|&item| sea.owned(item) == 0);
    let best = open_zones
        .flat_map(|zone| plans_in(sea, zone))
        .chain(upgrades.filter_map(|item| plan(sea, &[(item, 1)])))
        .min_by(|a, b| payback(a).total_cmp(&payback(b)));

    // A zone has no payback of its own. It comes first once saving for it is the quicker.
    if let Some(zone) = sea.next_zone() {
        let saving = wait(catalog[zone].unlock_cost);
        if best.as_ref().is_none_or(|best| saving < payback(best)) {
            let before = ZoneId(zone.0 - 1);
            if sea.income().zone(before).beauty >= catalog[zone].require_beauty {
                return Some(Item::Zone(zone));
            }
            let per_beauty = |plan: &Plan| plan.cost / plan.beauty_gain;
            let plans = plans_in(sea, before).into_iter();
            if let Some(prettiest) = plans.min_by(|a, b| per_beauty(a).total_cmp(&per_beauty(b))) {
                return Some(prettiest.first);
            }
        }
    }
    best.map(|plan| plan.first)
}

/// Each house alone, and each creature: alone if there is room, else filling a new house.
fn plans_in(sea: &Sea, zone: ZoneId) -> Vec<Plan> {
    let catalog = sea.catalog();
    let houses = catalog.houses_in(zone);
    let houses: Vec<HouseId> = houses.filter(|&id| site_for(sea, id).is_some()).collect();
    let creatures: Vec<CreatureId> = catalog.creatures_in(zone).collect();
    let full = sea.income().zone(zone).room() == 0;
    let mut plans = Vec::new();
    for &house in &houses {
        plans.extend(plan(sea, &[(Item::House(house), 1)]));
        for &creature in creatures.iter().filter(|_| full) {
            let tenants = (Item::Creature(creature), catalog[house].capacity);
            plans.extend(plan(sea, &[(Item::House(house), 1), tenants]));
        }
    }
    for &creature in creatures.iter().filter(|_| !full) {
        plans.extend(plan(sea, &[(Item::Creature(creature), 1)]));
    }
    plans
}

/// `None` unless the shop lists everything in it.
fn plan(sea: &Sea, purchases: &[(Item, u32)]) -> Option<Plan> {
    let listed = purchases.iter().all(|&(item, _)| sea.is_revealed(item));
    listed.then(|| {
        let after = sea.income_with(purchases);
        Plan {
            first: purchases[0].0,
            cost: purchases.iter().map(|&(it, n)| sea.price(it, n)).sum(),
            bps_gain: after.bps - sea.income().bps,
            beauty_gain: after.beauty - sea.income().beauty,
        }
    })
}

/// Wide houses pack from the back and narrow ones from the front, so neither blocks the other.
fn site_for(sea: &Sea, kind: HouseId) -> Option<House> {
    let mut free = sea.free_cells_for(kind);
    let wide = sea.catalog()[kind].size.cells() > 1;
    let cell = if wide { free.next() } else { free.last() };
    cell.map(|cell| House { cell, kind })
}
