//! The sample saves, for tests.

use crate::catalog::Catalog;
use crate::save::Save;

pub const NEW: &str = include_str!("../assets/saves/new.json");
pub const FIVE_ZONES: &str = include_str!("../assets/saves/five-zones.json");
pub const FULL: &str = include_str!("../assets/saves/full.json");

pub fn save(sample: &str) -> Save {
    let parsed = Save::parse(sample.as_bytes(), Catalog::built_in());
    parsed.expect("a sample loads").0
}
