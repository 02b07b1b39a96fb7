//! The player that pacing is measured with. It plays through the same checks as a person.

use std::sync::Arc;
use std::time::Duration;

use super::{Bubbles, Prospect, Purchase, Sea, gardener};
use crate::aquarium::catalog::{Catalog, Item, ZoneId};

/// The game runs this long each day, and is closed for the rest.
pub const WORKING_HOURS: u32 = 8;
const WORKING_DAY: Duration = Duration::from_hours(WORKING_HOURS as u64);
/// With every upgrade, it moves once that would raise the moving multiplier by this factor.
const WORTH_MOVING: f64 = 1.25;
/// It thinks about rearranging a zone again once income has grown by this factor, or it has a special house to place.
const WORTH_TENDING: f64 = 1.5;
/// What a rearrangement must pay back within when nothing else is left to buy.
const LONGEST_PAYBACK_SECS: f64 = 30.0 * 86_400.0;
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
    // The bps at which each zone was last tended.
    let mut tended_at = vec![0.0; run.zone_opened_hours.len()];
    for day in 0..days {
        if day > 0 {
            run.sea.return_after(WORKING_DAY, DAY);
        }
        let mut purchases = 0;
        let mut worked = Duration::ZERO;
        while worked < WORKING_DAY {
            purchases += look_in(&mut run.sea, &mut tended_at);
            let hours = (WORKING_DAY * day + worked).as_secs_f64() / 3600.0;
            run.note_milestones(hours);
            if wants_to_move(&run.sea)
                && let Ok(moved) = run.sea.moved()
            {
                run.moves.push((hours, moved.income().moving_multiplier));
                run.sea = moved;
                tended_at.fill(0.0);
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
            .pieces()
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

/// Buys while that is better than saving up, and rearranges the zones that are due. Returns the purchases.
fn look_in(sea: &mut Sea, tended_at: &mut [f64]) -> u32 {
    let buy_all =
        |sea: &mut Sea| std::iter::from_fn(|| sea.apply(choose(sea)?.action()).ok()).count() as u32;
    let mut purchases = buy_all(sea);
    for zone in sea.catalog().zones().take(sea.zones_open()) {
        let has_special =
            sea.catalog().pieces_in(zone).map(Item::Piece).any(|it| {
                sea.is_special(it) && sea.owned(it) == 0 && sea.price(it, 1) <= sea.pearls()
            });
        let bps = sea.income().bps;
        if has_special || bps >= tended_at[zone.0] * WORTH_TENDING {
            tended_at[zone.0] = bps;
            let patience = sea
                .prospects()
                .iter()
                .map(|it| wait_and_payback(sea, it))
                .fold(LONGEST_PAYBACK_SECS, f64::min);
            if let Some(bought) = gardener::tend(sea, zone, patience, bps.to_bits() >> 32) {
                purchases += bought + buy_all(sea);
            }
        }
    }
    purchases
}

/// Counting the wait keeps it from idling for days before something only slightly better.
fn wait_and_payback(sea: &Sea, prospect: &Prospect) -> f64 {
    secs_until(sea, prospect.cost) + prospect.payback_secs()
}

fn secs_until(sea: &Sea, cost: Bubbles) -> f64 {
    sea.secs_to_earn(cost - sea.bubbles())
}

fn choose(sea: &Sea) -> Option<Purchase> {
    let catalog = sea.catalog();
    let payback = |it: &Prospect| wait_and_payback(sea, it);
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
                return Some(Purchase::Zone(zone));
            }
            let per_beauty = |it: &Prospect| it.cost / it.beauty_gain;
            let prospects = sea
                .prospects_in(before)
                .into_iter()
                .filter(|it| it.beauty_gain > 0.0);
            if let Some(prettiest) =
                prospects.min_by(|a, b| per_beauty(a).total_cmp(&per_beauty(b)))
            {
                return Some(prettiest.purchases[0]);
            }
        }
    }
    best.map(|it| it.purchases[0])
}

fn wants_to_move(sea: &Sea) -> bool {
    has_every_upgrade(sea)
        && sea.legacy_after_moving().multiplier() >= sea.legacy().multiplier() * WORTH_MOVING
}

fn has_every_upgrade(sea: &Sea) -> bool {
    sea.income().upgrades.iter().all(|term| term.owned)
}
