//! What best play comes to: how fast it goes, and whether it makes gardens.

use std::sync::Arc;
use std::time::Duration;

use super::search::Worth;
use super::tests::HOUR;
use super::*;
use crate::aquarium::catalog::{COLUMNS, Catalog, Item, PieceId, ROWS, ZoneId};

const GLANCE: Duration = Duration::from_mins(10);

#[track_caller]
fn assert_garden(catalog: &Catalog, pieces: &[Piece], zone: ZoneId, columns: u32) {
    let covered = |kind: PieceId| {
        pieces.iter().filter(|it| it.kind == kind).count() as u32 * catalog[kind].size.cells()
    };
    let houses = catalog
        .pieces_in(zone)
        .filter(|&it| !catalog[it].is_ornament());
    let shares: Vec<_> = houses
        .map(|it| f64::from(covered(it)) / f64::from(columns * ROWS))
        .filter(|&it| it > 0.0)
        .collect();
    let is_garden = shares.iter().sum::<f64>() <= 0.7
        && shares.len() >= 4
        && shares.iter().all(|&it| it <= 0.35);
    assert!(is_garden, "{}: {shares:?}", catalog[zone].id);
}

#[test]
fn the_reference_player_meets_the_pacing_targets() {
    let run = simulate(Catalog::home(), 12, GLANCE);
    let hours = |zone: usize| run.zone_opened_hours[zone].unwrap();
    let day = |hours: f64| (hours / f64::from(WORKING_HOURS)) as u32 + 1;
    assert!((0.5..=1.5).contains(&hours(1)), "reef: {}", hours(1));
    assert!((3.0..=8.0).contains(&hours(2)), "forest: {}", hours(2));
    assert!((2..=4).contains(&day(hours(3))), "deep: {}", hours(3));
    assert!((5..=8).contains(&day(hours(4))), "vent: {}", hours(4));
    let upgrades = run.all_upgrades_hours.unwrap();
    assert!((8..=12).contains(&day(upgrades)), "upgrades: {upgrades}");
    assert!(
        run.purchases_per_day[..10].iter().all(|&it| it >= 10),
        "{:?}",
        run.purchases_per_day
    );
    assert!(day(run.first_special_hours.unwrap()) <= 2);
    assert!((2.3..3.5).contains(&run.moves[0].1), "{:?}", run.moves);
    let hourly = simulate(Catalog::home(), 8, HOUR).zone_opened_hours[4].unwrap();
    assert!(
        hourly - hours(4) <= f64::from(2 * WORKING_HOURS),
        "{hourly}"
    );
}

#[test]
fn the_reference_players_older_zones_are_gardens_on_days_3_and_9() {
    for days in [3, 9] {
        let sea = simulate(Catalog::home(), days, GLANCE).sea;
        assert!(sea.zones_open() >= 4);
        for zone in sea.catalog().zones().take(sea.zones_open() - 1) {
            assert_garden(sea.catalog(), sea.pieces(), zone, sea.columns());
        }
    }
}

#[test]
fn the_most_beautiful_zone_is_a_garden_and_half_as_beautiful_again_as_a_packed_one() {
    let catalog = Catalog::home();
    for zone in catalog.zones() {
        let best = |with_ornaments: bool| {
            let mut worth = Worth::of_beauty(&Sea::new(Arc::clone(&catalog)), zone);
            worth
                .kinds
                .retain(|it| with_ornaments || !catalog[it.0].is_ornament());
            let layout = worth.search(&catalog, &[], 150_000, 1);
            (
                worth.of(&catalog, &layout, &mut Vec::new()).unwrap(),
                layout,
            )
        };
        let ((garden, layout), (packed, _)) = (best(true), best(false));
        println!(
            "{}: {garden} is {:.2} times {packed}",
            catalog.id(Item::Zone(zone)),
            garden / packed
        );
        assert_garden(&catalog, &layout, zone, COLUMNS);
        assert!(
            garden >= 1.5 * packed,
            "{}: {garden} against {packed}",
            catalog[zone].id
        );
    }
}

#[test]
fn a_year_of_play_stays_finite_and_lawful() {
    let run = simulate(Catalog::home(), 365, HOUR * 8);
    super::properties::assert_lawful(&run.sea);
    assert!(run.bps_per_day.iter().all(|it| it.is_finite()) && run.sea.columns() == 12);
}
