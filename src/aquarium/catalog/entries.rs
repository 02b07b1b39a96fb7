//! The keys of a sea's `catalog.json`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ZoneId;

/// Words by language code.
pub type Names = BTreeMap<String, String>;

#[derive(Debug, Deserialize, PartialEq)]
pub struct ZoneEntry {
    pub id: String,
    pub unlock_cost: f64,
    /// Asked of the zone before this one.
    pub require_beauty: f64,
    #[serde(default)]
    pub name: Names,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct CreatureEntry {
    pub id: String,
    pub zone: ZoneId,
    pub shape: CreatureShape,
    /// In cells above the seabed, so it includes the water under a swimmer.
    pub height: f32,
    pub base_cost: f64,
    pub bps: f64,
    pub beauty: f64,
    #[serde(default)]
    pub name: Names,
    /// For the journal.
    #[serde(default)]
    pub line: Names,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct HouseEntry {
    pub id: String,
    pub zone: ZoneId,
    pub shape: HouseShape,
    /// In cells above the seabed.
    pub height: f32,
    /// In pearls, for a special house.
    #[serde(alias = "pearl_cost")]
    pub base_cost: f64,
    /// Whether it is listed under `special_houses`.
    #[serde(skip)]
    pub special: bool,
    pub beauty: f64,
    #[serde(default)]
    pub size: Size,
    #[serde(default = "usual_capacity")]
    pub capacity: u32,
    #[serde(default)]
    pub name: Names,
    #[serde(default)]
    pub line: Names,
}

fn usual_capacity() -> u32 {
    3
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct UpgradeEntry {
    pub id: String,
    pub cost: f64,
    pub multiplier: f64,
    #[serde(default)]
    pub name: Names,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct VisitorEntry {
    pub id: String,
    pub zone: ZoneId,
    /// The id of a creature or house, and how many of it draw the visitor.
    pub needs: Option<(String, u32)>,
    /// The local hours from which and until which it comes.
    pub hours: Option<[u8; 2]>,
    /// It comes in one of this many ten-minute turns that suit it.
    pub rarity: u64,
    pub name: Names,
    pub line: Names,
    pub hint: Names,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum CreatureShape {
    Plant,
    Rock,
    Fish,
    Glow,
}

impl CreatureShape {
    pub fn swims(self) -> bool {
        matches!(self, Self::Fish | Self::Glow)
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum HouseShape {
    Vessel,
    Wreck,
    Pillar,
}

/// A house's footprint, written `[columns, rows]`.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
pub struct Size {
    pub columns: u32,
    pub rows: u32,
}

impl Size {
    pub fn cells(self) -> u32 {
        self.columns * self.rows
    }
}

impl Default for Size {
    fn default() -> Self {
        Self {
            columns: 1,
            rows: 1,
        }
    }
}
