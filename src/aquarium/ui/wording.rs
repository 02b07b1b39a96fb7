//! Sentences about the rules that several views share.

use crate::aquarium::catalog::Item;
use crate::aquarium::rules::{Multiplier, Refusal, Sea};
use crate::text::{Text, number, t};

/// A longer wait for pearls is not told. Beauty grows so fast that it would be far from true.
pub const LONGEST_PEARL_WAIT_SECS: f64 = 24.0 * 3600.0;

pub fn multiplier(text: &Text, multiplier: Multiplier) -> String {
    match multiplier {
        Multiplier::Beauty => t!(text, "beauty-multiplier"),
        Multiplier::Upgrades => t!(text, "upgrade-multiplier"),
        Multiplier::Moving => t!(text, "moving-multiplier"),
    }
}

/// Why not, or how long until.
pub fn refusal(sea: &Sea, text: &Text, refusal: Refusal) -> String {
    let name = |zone| sea.catalog().name(Item::Zone(zone), text.language().code());
    match refusal {
        Refusal::TooDear { short } => {
            t!(
                text,
                "refusal-too-dear",
                time = text.duration(sea.secs_to_earn(short))
            )
        }
        Refusal::TooFewPearls { short } => match sea.secs_to_grow(short) {
            secs @ ..=LONGEST_PEARL_WAIT_SECS => {
                t!(text, "refusal-too-few-pearls", time = text.duration(secs))
            }
            _ => t!(text, "refusal-far-from-pearls", more = number::price(short)),
        },
        Refusal::CellPlanned => t!(text, "refusal-cell-planned"),
        Refusal::AlreadyPlanned => t!(text, "refusal-already-planned"),
        Refusal::PlanFull => t!(text, "refusal-plan-full"),
        Refusal::ZoneClosed(zone) => t!(text, "refusal-zone-closed", zone = name(zone)),
        Refusal::NeedsBeauty { zone, has, needs } => {
            let more = number::price(needs - has);
            t!(text, "refusal-needs-beauty", zone = name(zone), more = more)
        }
        Refusal::NoRoom { room } => t!(text, "refusal-no-room", room = room),
        Refusal::ZoneFull => t!(text, "refusal-zone-full"),
        Refusal::NoFreeCells => t!(text, "refusal-no-free-cells"),
        Refusal::BelongsIn(zone) => t!(text, "refusal-belongs-in", zone = name(zone)),
        Refusal::SticksOut => t!(text, "refusal-sticks-out"),
        Refusal::CellTaken => t!(text, "refusal-cell-taken"),
        Refusal::AlreadyOwned => t!(text, "refusal-already-owned"),
        Refusal::NoneOwned => t!(text, "refusal-none-owned"),
        Refusal::LastCreature => t!(text, "refusal-last-creature"),
        Refusal::WouldEvict { creatures } => t!(text, "refusal-would-evict", count = creatures),
    }
}

pub fn gain(text: &Text, bps: f64) -> String {
    t!(text, "bps-gain", bps = number::rate(bps))
}

pub fn exact_bubbles(text: &Text, bubbles: f64) -> String {
    t!(
        text,
        "exact-bubbles",
        bubbles = number::exact(bubbles.floor(), 0)
    )
}
