//! The racer's things, in words.

use super::rules::check::{
    Flaw, GOOD_LENGTHS, GOOD_RADIUS, LEAST_POINTS, LEAST_RADIUS, LENGTHS, MOST_ITEMS, Problem,
};
use super::rules::track::{Aid, Difficulty, Fabric, Track};
use crate::text::{Text, number, t};

pub fn clock(millis: u64) -> String {
    format!(
        "{}:{:02}.{:03}",
        millis / 60_000,
        millis / 1000 % 60,
        millis % 1000
    )
}

pub fn track_name(track: &Track, text: &Text) -> String {
    match &*track.id {
        "warm_up" => t!(text, "track-warm-up"),
        "heart" => t!(text, "track-heart"),
        "cat" => t!(text, "track-cat"),
        "t_shirt" => t!(text, "track-t-shirt"),
        "flower_button" => t!(text, "track-flower-button"),
        "star" => t!(text, "track-star"),
        "fish" => t!(text, "track-fish"),
        "bow_tie" => t!(text, "track-bow-tie"),
        "sock" => t!(text, "track-sock"),
        "bobbin_ring" => t!(text, "track-bobbin-ring"),
        "silk_road" => t!(text, "track-silk-road"),
        "purl_park" => t!(text, "track-purl-park"),
        "needle_eye" => t!(text, "track-needle-eye"),
        "tangle" => t!(text, "track-tangle"),
        "zigzag_ridge" => t!(text, "track-zigzag-ridge"),
        _ if track.name.trim().is_empty() => t!(text, "track-unnamed"),
        _ => track.name.clone(),
    }
}

pub fn difficulty(difficulty: Difficulty, text: &Text) -> String {
    match difficulty {
        Difficulty::Beginner => t!(text, "racer-beginner"),
        Difficulty::Normal => t!(text, "racer-normal"),
        Difficulty::Expert => t!(text, "racer-expert"),
        Difficulty::Master => t!(text, "racer-master"),
    }
}

/// Its name, and how it handles.
pub fn fabric(fabric: Fabric, text: &Text) -> (String, String) {
    match fabric {
        Fabric::Cotton => (t!(text, "fabric-cotton"), t!(text, "fabric-cotton-line")),
        Fabric::Denim => (t!(text, "fabric-denim"), t!(text, "fabric-denim-line")),
        Fabric::Silk => (t!(text, "fabric-silk"), t!(text, "fabric-silk-line")),
        Fabric::Knit => (t!(text, "fabric-knit"), t!(text, "fabric-knit-line")),
        Fabric::Wool => (t!(text, "fabric-wool"), t!(text, "fabric-wool-line")),
        Fabric::Felt => (t!(text, "fabric-felt"), t!(text, "fabric-felt-line")),
        Fabric::Satin => (t!(text, "fabric-satin"), t!(text, "fabric-satin-line")),
        Fabric::Leather => (t!(text, "fabric-leather"), t!(text, "fabric-leather-line")),
    }
}

pub fn aid(aid: Aid, text: &Text) -> String {
    match aid {
        Aid::Thimble => t!(text, "racer-thimble"),
        Aid::Autopilot => t!(text, "racer-autopilot"),
    }
}

pub fn problem(problem: &Problem, text: &Text) -> String {
    let whole = |value: f64| number::exact(value.floor(), 0);
    match (&problem.flaw, problem.is_error) {
        (Flaw::Points(count), _) => t!(text, "flaw-points", count = *count, least = LEAST_POINTS),
        (Flaw::Length(length), true) => {
            t!(
                text,
                "flaw-length",
                length = number::exact(*length, 1),
                least = whole(*LENGTHS.start()),
                most = whole(*LENGTHS.end())
            )
        }
        (Flaw::Length(length), false) => {
            t!(
                text,
                "flaw-length-odd",
                length = number::exact(*length, 1),
                least = whole(*GOOD_LENGTHS.start()),
                most = whole(*GOOD_LENGTHS.end())
            )
        }
        (Flaw::Radius(radius), true) => t!(
            text,
            "flaw-radius",
            radius = whole(*radius),
            least = LEAST_RADIUS
        ),
        (Flaw::Radius(radius), false) => t!(
            text,
            "flaw-radius-tight",
            radius = whole(*radius),
            least = GOOD_RADIUS
        ),
        (Flaw::Approach(apart), true) => t!(text, "flaw-approach", apart = whole(*apart)),
        (Flaw::Approach(apart), false) => t!(text, "flaw-approach-near", apart = whole(*apart)),
        (Flaw::ItemCount(count), _) => {
            t!(text, "flaw-item-count", count = *count, most = MOST_ITEMS)
        }
        (Flaw::ItemBeyondEnds(number), _) => t!(text, "flaw-item-beyond", number = *number),
        (Flaw::ItemTooFarOut(number), _) => t!(text, "flaw-item-out", number = *number),
        (Flaw::Gap(gap), _) => t!(text, "flaw-gap", gap = whole(*gap)),
        (
            Flaw::Assumed {
                field,
                value: Some(value),
            },
            _,
        ) => t!(
            text,
            "flaw-assumed",
            field = field.as_str(),
            value = value.as_str()
        ),
        (Flaw::Assumed { field, value: None }, _) => {
            t!(text, "flaw-left-out", field = field.as_str())
        }
    }
}
