//! How a run went, beside its stitching.

use egui::{Align, Key};
use kurbo::Rect;

use super::driving::{Driving, Exit, Finish};
use super::view::art::{self, Mood};
use super::view::{BAD, GOOD};
use super::wording::{self, clock};
use crate::arcade::base::{Board, Look, block};
use crate::race::outcome::{Grade, INJURY_MS, Outcome, RESET_MS};
use crate::text::t;

const LEFT: f64 = 764.0;
const WIDTH: f64 = 468.0;
/// The place of the button that sends a run to the leaderboard, and of its result.
pub const SENDING: Rect = block(LEFT, 550.0, WIDTH, 58.0);

pub fn show(b: &mut Board, driving: &Driving) -> Option<Exit> {
    let (text, skin, race, finish) = (b.text, b.skin, &driving.run.rules, driving.finish.as_ref()?);
    let track = &race.course.track;
    b.panel(block(LEFT - 28.0, 20.0, WIDTH + 56.0, 680.0), 22.0);
    b.label(
        block(LEFT, 34.0, WIDTH - 130.0, 40.0),
        Align::Min,
        &wording::track_name(track, text),
        30.0,
        skin.text,
    );
    let facts = format!(
        "{} · {}",
        wording::difficulty(track.difficulty, text),
        wording::fabric(track.fabric, text).0
    );
    b.label(
        block(LEFT, 72.0, WIDTH, 24.0),
        Align::Min,
        &facts,
        17.0,
        skin.muted,
    );
    headline(b, finish, driving.is_test);
    breakdown(b, &finish.run.outcome, race.tally.resets);
    let back = if driving.is_test {
        t!(text, "racer-to-editor")
    } else {
        t!(text, "racer-to-tracks")
    };
    let again = b.button(
        block(LEFT, 624.0, 228.0, 56.0),
        &t!(text, "racer-again"),
        Look::Primary,
    ) || b.pressed(&[Key::R])
        || b.confirmed();
    let back = b.button(block(LEFT + 240.0, 624.0, 228.0, 56.0), &back, Look::Plain)
        || b.pressed(&[Key::Escape]);
    again.then_some(Exit::Again).or(back.then_some(Exit::Back))
}

fn headline(b: &mut Board, finish: &Finish, is_test: bool) {
    let (skin, grade, flag) = (
        b.skin,
        finish.run.outcome.grade(),
        block(LEFT + 254.0, 186.0, 214.0, 28.0),
    );
    let mood = [
        Mood::Overjoyed,
        Mood::Pleased,
        Mood::Calm,
        Mood::Worried,
        Mood::Tearful,
    ][grade as usize];
    b.sprite(art::sewist(mood), (LEFT + 60.0, 172.0));
    b.sprite(art::ROSETTE.variant(grade as usize), (LEFT + 190.0, 164.0));
    b.caption((LEFT + 190.0, 164.0), grade.letter(), 44.0, skin.panel);
    b.label(
        block(LEFT + 254.0, 132.0, 214.0, 54.0),
        Align::Max,
        &clock(finish.run.outcome.final_time_ms()),
        46.0,
        skin.primary,
    );
    if is_test {
        b.label(
            flag,
            Align::Max,
            &t!(b.text, "racer-unrecorded"),
            20.0,
            skin.muted,
        );
    } else if finish.is_record {
        b.label(flag, Align::Max, &t!(b.text, "racer-record"), 20.0, GOOD);
    }
}

fn breakdown(b: &Board, outcome: &Outcome, resets: u32) {
    let (text, skin, [accuracy, perfect, injuries]) = (b.text, b.skin, outcome.terms());
    // Figures are rounded down, so that a score never seems to earn the next grade up.
    let tenths = |value: f64| format!("{:.1}", (value * 10.0).floor() / 10.0 + 0.0);
    let above = Grade::LADDER.iter().rev().find(|it| it.0 < outcome.grade());
    let score = above.map_or_else(
        || t!(text, "arcade-score"),
        |it| {
            t!(
                text,
                "racer-score-next",
                grade = it.0.letter(),
                score = it.1
            )
        },
    );
    let penalty = |millis: u64| {
        (
            format!("+{:.3}", millis as f64 / 1000.0),
            if millis > 0 { BAD } else { skin.muted },
        )
    };
    let rows = [
        (
            t!(text, "racer-accuracy", share = tenths(outcome.accuracy)),
            (tenths(accuracy), skin.text),
        ),
        (
            t!(
                text,
                "racer-perfect-rate",
                share = tenths(outcome.perfect_rate)
            ),
            (tenths(perfect), skin.text),
        ),
        (
            t!(text, "racer-injuries", count = outcome.cuts),
            (
                tenths(injuries),
                if outcome.cuts > 0 { BAD } else { skin.muted },
            ),
        ),
        (score, (tenths(outcome.score()), skin.primary)),
        (
            t!(text, "racer-run-time"),
            (clock(outcome.time_ms), skin.text),
        ),
        (
            t!(text, "racer-off-seam-time"),
            penalty(outcome.off_seam_ms / 2),
        ),
        (
            t!(text, "racer-injuries", count = outcome.cuts),
            penalty(INJURY_MS * u64::from(outcome.cuts)),
        ),
        (
            t!(text, "racer-resets", count = resets),
            penalty(RESET_MS * u64::from(resets)),
        ),
    ];
    for top in [256.0, 400.0] {
        b.fill(
            block(LEFT - 8.0, top, WIDTH + 16.0, 134.0),
            12.0,
            skin.ground.alpha(0.55),
        );
    }
    for (order, (name, (value, colour))) in rows.iter().enumerate() {
        let y = 263.0 + order as f64 * 30.0 + (order / 4) as f64 * 24.0;
        b.label(
            block(LEFT + 8.0, y, 330.0, 30.0),
            Align::Min,
            name,
            18.0,
            skin.muted,
        );
        b.label(
            block(LEFT + 340.0, y, WIDTH - 348.0, 30.0),
            Align::Max,
            value,
            19.0,
            *colour,
        );
    }
}
