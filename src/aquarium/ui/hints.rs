//! The first minute: fill the first house, build a house, see beauty lift income.

use super::{Panel, View};
use crate::text::{number, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    FillHouse,
    BuildHouse,
    SeeBeauty,
}

/// Read off the sea itself, so a hint goes as soon as its step is done, in any order.
pub fn current(view: &View) -> Option<Hint> {
    let (sea, income) = (view.sea, view.sea.income());
    if !view.settings.hints || sea.zones_open() > 1 || sea.legacy().moves > 0 {
        return None;
    }
    match (sea.houses().len(), income.room(), income.residents()) {
        (1, 0, _) => Some(Hint::BuildHouse),
        (1, _, _) => Some(Hint::FillHouse),
        (2, _, ..6) => Some(Hint::SeeBeauty),
        _ => None,
    }
}

impl Hint {
    /// The panel whose button it lights.
    pub fn panel(self) -> Panel {
        match self {
            Self::FillHouse | Self::BuildHouse => Panel::Shop,
            Self::SeeBeauty => Panel::Inspector,
        }
    }

    pub fn words(self, view: &View) -> String {
        let (text, income) = (view.text, view.sea.income());
        match self {
            Self::FillHouse => t!(text, "hint-fill-house"),
            Self::BuildHouse => t!(text, "hint-build-house"),
            Self::SeeBeauty => {
                let multiplier = number::multiplier(income.beauty_multiplier);
                t!(
                    text,
                    "hint-see-beauty",
                    beauty = number::rate(income.beauty),
                    multiplier = multiplier
                )
            }
        }
    }
}
