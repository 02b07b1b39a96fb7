//! The player that pacing is measured with. It plays through the same checks as a person.

use std::sync::Arc;
use std::time::Duration;

use super::{Action, Bubbles, Edit, House, Prospect, Purchase, Sea};
use crate::aquarium::catalog::{Catalog, HouseId, Item, ZoneId};

/// The game runs this long each day, and is closed for the rest.
pub const WORKING_HOURS: u32 = 8;
const WORKING_DAY: Duration = Duration::from_hours(WORKING_HOURS as u64);
/// With every upgrade, it moves once that would raise the moving multiplier by this factor.
const WORTH_MOVING: f64 = 1.25;
const DAY: Duration = Duration::from_hours(24);

pub struct Simulation {
    pub sea: Sea,
    /// Working hours until each zone first opened.
    pub zone_opened_hours: Vec<Option<f64>>,
    pub all_upgrades_hours: Option<f64>,
    pub first_special_hours: Option<f64>,
    /// When each move was made, and the multiplier that it brought.
    pub moves: Vec<(f64, f64)>,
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
        first_special_hours: None,
        moves: Vec::new(),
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
            let hours = (WORKING_DAY * day + worked).as_secs_f64() / 3600.0;
            run.note_milestones(hours);
            if wants_to_move(&run.sea)
                && let Ok(moved) = run.sea.moved()
            {
                run.moves.push((hours, moved.income().moving_multiplier));
                run.sea = moved;
                // The same look goes on in the new sea.
                continue;
            }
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
        if self
            .sea
            .houses()
            .iter()
            .any(|it| self.sea.catalog()[it.kind].special)
        {
            self.first_special_hours.get_or_insert(hours);
        }
        if has_every_upgrade(&self.sea) {
            self.all_upgrades_hours.get_or_insert(hours);
        }
    }
}

/// Makes the best purchase, or returns false when it is better to save up.
fn buy_best(sea: &mut Sea) -> bool {
    plan_special_houses(sea);
    let action = choose(sea).and_then(|item| match item {
        Item::Creature(kind) => Some(Action::Buy { kind, count: 1 }),
        Item::House(kind) => site_for(sea, kind).map(Action::Build),
        Item::Upgrade(id) => Some(Action::Upgrade(id)),
        Item::Zone(id) => Some(Action::OpenZone(id)),
    });
    action.is_some_and(|action| sea.apply(action).is_ok())
}

/// It keeps a place for each zone's special house, which the plan then buys.
fn plan_special_houses(sea: &mut Sea) {
    for kind in sea.catalog().houses() {
        let item = Item::House(kind);
        if sea.is_special(item)
            && sea.owned(item) + sea.planned(item) == 0
            && let Some(house) = site_for(sea, kind)
        {
            _ = sea.apply(Action::Plan(Edit::Add(Purchase::House(house))));
        }
    }
}

fn secs_until(sea: &Sea, cost: Bubbles) -> f64 {
    sea.secs_to_earn(cost - sea.bubbles())
}

fn choose(sea: &Sea) -> Option<Item> {
    let catalog = sea.catalog();
    // Counting the wait keeps it from idling for days before something only slightly better.
    let payback = |it: &Prospect| secs_until(sea, it.cost) + it.payback_secs();
    let best = sea
        .prospects()
        .into_iter()
        .min_by(|a, b| payback(a).total_cmp(&payback(b)));

    // A zone has no payback of its own. It comes first once saving for it is the quicker.
    if let Some(zone) = sea.next_zone() {
        let saving = secs_until(sea, catalog[zone].unlock_cost);
        if best.as_ref().is_none_or(|best| saving < payback(best)) {
            let before = ZoneId(zone.0 - 1);
            if sea.income().zone(before).beauty >= catalog[zone].require_beauty {
                return Some(Item::Zone(zone));
            }
            let per_beauty = |it: &Prospect| it.cost / it.beauty_gain;
            let prospects = sea.prospects_in(before).into_iter();
            if let Some(prettiest) =
                prospects.min_by(|a, b| per_beauty(a).total_cmp(&per_beauty(b)))
            {
                return Some(prettiest.purchases[0].item());
            }
        }
    }
    best.map(|it| it.purchases[0].item())
}

fn wants_to_move(sea: &Sea) -> bool {
    has_every_upgrade(sea)
        && sea.legacy_after_moving().multiplier() >= sea.legacy().multiplier() * WORTH_MOVING
}

fn has_every_upgrade(sea: &Sea) -> bool {
    sea.income().upgrades.iter().all(|term| term.owned)
}

/// Wide houses pack from the back and narrow ones from the front, so neither blocks the other.
fn site_for(sea: &Sea, kind: HouseId) -> Option<House> {
    let mut free = sea.unplanned_cells_for(kind);
    let wide = sea.catalog()[kind].size.cells() > 1;
    let cell = if wide { free.next() } else { free.last() };
    cell.map(|cell| House { cell, kind })
}
