//! Track files and their checks.

use kurbo::Vec2;
use serde_json::{Value, json};

use super::super::check::check;
use super::super::track::{Item, PowerUp};
use super::super::{file, official};
use super::*;

/// The kinds of the track's errors, marked `!`, and then those of its warnings, marked `?`.
fn verdict(track: Track) -> String {
    let mut found: Vec<_> = check(&Course::new(track))
        .iter()
        .map(|it| format!("{}{}", it.flaw.id(), if it.is_error { "!" } else { "?" }))
        .collect();
    found.dedup();
    found.join(" ")
}

/// A track that runs straight, turns `degrees` round a bend of `radius`, and runs straight again.
fn bend(radius: f64, degrees: u32) -> Track {
    let arc =
        (0..=degrees).map(|it| Vec2::from_angle((f64::from(it) - 90.0).to_radians()) * radius);
    let on = arc.clone().next_back().unwrap()
        + Vec2::from_angle(f64::from(degrees).to_radians()) * 1400.0;
    track(
        [Vec2::new(-1400.0, -radius)]
            .into_iter()
            .chain(arc)
            .chain([on])
            .map(Into::into),
    )
}

#[test]
fn the_official_tracks_are_as_listed_and_have_no_errors() {
    let lengths = [
        3206, 2897, 3238, 5901, 5905, 3545, 3344, 5903, 6201, 4497, 4359, 4683, 3734, 3429, 7297,
        2601, 3400, 4300, 5000, 6403,
    ];
    let index: Value =
        serde_json::from_str(include_str!("../../../assets/tracks/index.json")).unwrap();
    for (order, course) in official::courses().iter().enumerate() {
        let track = &course.track;
        assert_eq!(
            course.seam.length.round(),
            f64::from(lengths[order]),
            "{}",
            track.id
        );
        assert_eq!(
            index["tracks"][order],
            json!({"track_id": track.id, "name": track.name, "difficulty": track.difficulty})
        );
        assert_eq!(track.items.is_empty(), [0, 1, 2, 5, 6, 15].contains(&order));
        let (exported, warnings) = file::read(&file::export(course)).unwrap();
        assert!(warnings.is_empty() && matches!(exported.path[..], [Segment::Polyline(_)]));
        for track in [track.clone(), exported] {
            let verdict = verdict(track);
            assert!(
                !verdict.contains('!') && !verdict.contains("radius"),
                "{}: {verdict}",
                course.track.id
            );
        }
        assert_eq!(&file::read(&file::write(course)).unwrap().0, track);
    }
}

#[test]
fn each_check_has_its_error_and_its_warning() {
    let line = |length| track([(0.0, 0.0), (length, 0.0)]);
    let with = |count, s, lat| Track {
        items: vec![
            Item {
                s,
                power_up: PowerUp::Thimble,
                lat
            };
            count
        ],
        ..straight()
    };
    for (track, expected) in [
        (straight(), ""),
        (track([]), "points! length!"),
        (line(36.0), "points! length!"),
        (line(1499.0), "length!"),
        (line(1500.0), "length?"),
        (line(8000.0), "length?"),
        (line(8001.0), "length!"),
        (bend(24.0, 70), "radius!"),
        (bend(38.0, 70), "radius?"),
        (bend(50.0, 70), ""),
        (
            track([(0.0, 0.0), (1500.0, 0.0), (0.0, 0.0)]),
            "radius! self_approach!",
        ),
        (bend(40.0, 180), "self_approach! radius?"),
        (bend(60.0, 180), "self_approach?"),
        (bend(70.0, 180), ""),
        (bend(100.0, 270), "self_approach?"),
        (with(128, 2999.5, -90.0), ""),
        (with(129, 0.0, 0.0), "items!"),
        (with(1, 2999.6, 0.0), "items!"),
        (with(1, -1.0, 0.0), "items!"),
        (with(1, 9.0, 90.5), "items!"),
    ] {
        assert_eq!(verdict(track), expected);
    }
}

fn mixed() -> Value {
    json!({
        "track_id": "a", "name": "Mixed", "difficulty": "expert", "fabric": "silk", "length": 1,
        "width": {"perfect": 14, "safe": 34, "fail": 72},
        "path": [
            {"p0": [0, 0], "p1": [100, 0], "p2": [800, 0], "p3": [900, 0]},
            {"type": "polyline", "points": [[900, 0], [2600.5, 0]], "closed": true},
        ],
        "items": [{"s": 10, "type": "autopilot"}], "modifiers": [{"any": 1}],
    })
}

#[test]
fn segment_forms_mix_and_what_is_unknown_is_assumed_aloud() {
    let (track, warnings) = file::read(&mixed()).unwrap();
    assert_eq!((track.items[0].lat, warnings.len()), (0.0, 0));
    assert!((Course::new(track).seam.length - 2600.5).abs() < 1e-6);
    let mut json = mixed();
    (json["fabric"], json["items"][0]["type"], json["name"]) =
        (json!("tweed"), json!("rocket"), json!(" a\u{1b}\nb "));
    let (track, warnings) = file::read(&json).unwrap();
    assert_eq!(
        (
            track.fabric,
            track.items.len(),
            warnings.len(),
            &*track.name
        ),
        (Fabric::Cotton, 0, 2, "a  b")
    );
}

#[test]
fn a_bad_field_is_named() {
    for (pointer, value, expected) in [
        ("/path/0/p2", json!(null), "\"path[0].p2\", error: NotAList"),
        (
            "/path/0",
            json!({"p0": [0, 0]}),
            "\"path[0].p1\", error: Missing",
        ),
        (
            "/path/0/p1/1",
            json!("0"),
            "\"path[0].p1[1]\", error: NotANumber",
        ),
        (
            "/path/1/points/0",
            json!([1, 2, 3]),
            "\"path[1].points[0]\", error: NotLike",
        ),
        (
            "/path/1/points/1/0",
            json!(-1e300),
            "\"path[1].points[1][0]\", error: Under",
        ),
        (
            "/path/1/points/1/0",
            json!(-99_999),
            "\"length\", error: Over",
        ),
        (
            "/path/1/type",
            json!("arc"),
            "\"path[1].type\", error: NotLike",
        ),
        ("/width/safe", json!(14), "\"width\", error: NotLike"),
        ("/items", json!({}), "\"items\", error: NotAList"),
        ("/fabric", json!(3), "\"fabric\", error: NotText"),
        ("", json!([]), "NotATrack"),
    ] {
        let mut json = mixed();
        *json.pointer_mut(pointer).unwrap() = value;
        let error = format!("{:?}", file::read(&json).unwrap_err());
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_fingerprint_changes_with_what_decides_a_race_and_with_nothing_else() {
    let print = |json: &Value| file::read(json).unwrap().0.fingerprint();
    for (pointer, value, differs) in [
        ("/name", json!("Other"), false),
        ("/track_id", json!("b"), false),
        ("/path/0/p1/1", json!(0.1), true),
        ("/width/fail", json!(73), true),
        ("/fabric", json!("wool"), true),
        ("/items/0/s", json!(11), true),
    ] {
        let mut json = mixed();
        *json.pointer_mut(pointer).unwrap() = value;
        assert_eq!(print(&json) != print(&mixed()), differs, "{pointer}");
    }
}

#[test]
fn no_scribble_makes_the_checks_or_a_race_panic() {
    for seed in 0..150 {
        let mut random = fastrand::Rng::with_seed(seed);
        let reach = [0.0, 1e-9, 5.0, 900.0][seed as usize % 4];
        let points: Vec<_> = (0..random.usize(..12))
            .map(|_| {
                (
                    f64::from(random.i8(-1..=1)) * reach,
                    f64::from(random.i8(-1..=1)) * reach,
                )
            })
            .collect();
        let mut race = race_on(track(points), 5);
        check(&race.course);
        race.slots = vec![PowerUp::Autopilot];
        hold(&mut race, USE, 300);
        assert!(
            race.foot.at.is_finite() && race.outcome().score().is_finite(),
            "seed {seed}"
        );
    }
}
