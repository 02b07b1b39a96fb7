//! The arcade's games by name, for whatever asks to open one.

use serde::{Deserialize, Serialize};

use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Title {
    BrickBreaker,
    FruitSpinner,
    SeamRacer,
}

impl Title {
    pub const ALL: [Self; 3] = [Self::BrickBreaker, Self::FruitSpinner, Self::SeamRacer];

    /// As the records know it.
    pub fn id(self) -> &'static str {
        match self {
            Self::BrickBreaker => "brick-breaker",
            Self::FruitSpinner => "fruit-spinner",
            Self::SeamRacer => "seam-racer",
        }
    }

    pub fn name(self, text: &Text) -> String {
        match self {
            Self::BrickBreaker => t!(text, "bricks"),
            Self::FruitSpinner => t!(text, "spinner"),
            Self::SeamRacer => t!(text, "racer"),
        }
    }
}
