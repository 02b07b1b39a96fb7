//! The design's figures, from the simulation.

use fastrand::Rng;

use super::super::seam::radius_through;
use super::*;

#[test]
fn each_gear_and_the_drift_turn_in_their_radius_at_any_sensitivity() {
    for (gear, drift, radius) in [
        (1, false, 24.0),
        (2, false, 36.0),
        (3, false, 52.0),
        (4, false, 70.0),
        (5, false, 75.0),
        (5, true, 30.0),
    ] {
        for softness in [Softness::LEAST, Softness::MOST] {
            let mut race = race_on(straight(), gear);
            (race.softness, race.thimble) = (Softness(softness), 1000);
            let [a, b, c] = [200, 10, 10].map(|ticks| {
                hold(&mut race, Input { drift, ..RIGHT }, ticks);
                race.foot.at
            });
            assert_eq!(radius_through(a, b, c).round(), radius);
        }
    }
}

#[test]
fn a_six_tick_tap_in_top_gear_turns_3_3_degrees() {
    for (softness, tenths) in [(55, 33.0), (0, 63.0)] {
        let mut race = race_on(straight(), 5);
        race.softness = Softness(softness);
        hold(&mut race, RIGHT, 6);
        hold(&mut race, Input::default(), 180);
        assert_eq!((race.foot.heading.to_degrees() * 10.0).round(), tenths);
    }
}

#[test]
fn each_fabric_warns_and_winds_up_on_time() {
    let times = [
        (0.63, 2.08),
        (0.97, 2.78),
        (0.5, 1.57),
        (0.63, 2.12),
        (0.75, 2.43),
        (0.9, 2.62),
        (0.55, 1.78),
        (0.9, 2.7),
    ];
    for (fabric, (warning, wind_up)) in Fabric::ALL.into_iter().zip(times) {
        let mut race = race_on(
            Track {
                fabric,
                ..straight()
            },
            5,
        );
        for (event, secs) in [(Event::Warned, warning), (Event::WoundUp, wind_up)] {
            until(&mut race, RIGHT, event);
            assert_eq!(
                race.tally.ticks as f64,
                f64::round(secs * 60.0),
                "{fabric:?} {event:?}"
            );
        }
    }
}

#[test]
fn the_first_two_gears_never_injure() {
    for seed in 0..80 {
        let mut random = Rng::with_seed(seed);
        let mut race = race_on(
            Track {
                fabric: Fabric::ALL[seed as usize % 8],
                ..straight()
            },
            2,
        );
        for _ in 0..300 {
            let shift = if race.foot.gear == 1 {
                random.i8(0..=1)
            } else {
                -i8::from(random.u8(..9) == 0)
            };
            let input = Input {
                steer: random.i8(-1..=1),
                drift: random.u8(..4) > 0,
                ..Input::default()
            };
            hold(&mut race, Input { shift, ..input }, 1);
            hold(&mut race, input, random.u32(..30));
            assert_eq!((race.risk, race.tally.injuries), (0.0, 0));
        }
    }
}

#[test]
fn an_injury_follows_twelve_ticks_of_wind_up_and_locks_the_controls_for_two_seconds() {
    let mut race = race_on(straight(), 5);
    until(&mut race, RIGHT, Event::WoundUp);
    assert_eq!(until(&mut race, RIGHT, Event::Injured), 12);
    assert_eq!(
        (race.risk, race.foot.gear, race.outcome().cuts),
        (0.0, 1, 1)
    );
    race.slots = vec![super::super::track::PowerUp::Thimble];
    let everything = Input {
        steer: 1,
        shift: 1,
        drift: true,
        use_item: true,
    };
    hold(&mut race, everything, 30);
    assert!((race.foot.target - 0.45).abs() < 1e-9 && !race.foot.drifting);
    assert_eq!(until(&mut race, everything, Event::Shifted), 91);
}

#[test]
fn every_input_has_one_code() {
    for code in 0..=255 {
        assert_eq!(
            Input::try_from(code).ok().map(u8::from),
            (code < 36).then_some(code)
        );
    }
    assert_eq!([Input::default(), RIGHT, USE].map(u8::from), [4, 5, 22]);
}
