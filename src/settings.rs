//! Preferences. They are kept apart from the save, so an imported sea never moves the strip.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub edge: Edge,
    pub height: Height,
    pub click_through: bool,
    pub hints: bool,
    pub light: Light,
    pub motion: Motion,
    /// The most frames a second. `None` leaves it to the game.
    pub frame_cap: Option<NonZeroU8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            edge: Edge::Bottom,
            height: Height::Medium,
            click_through: false,
            hints: true,
            light: Light::Clock,
            motion: Motion::Full,
            frame_cap: None,
        }
    }
}

impl Settings {
    /// A field that is missing or bad falls back alone.
    pub fn from_json(json: &Value) -> Self {
        let fields = json.as_object().into_iter().flatten();
        let fields = fields.map(|(key, value)| (key.clone(), value.clone()));
        let good =
            fields.filter(|field| Self::deserialize(Value::from_iter([field.clone()])).is_ok());
        Self::deserialize(good.collect::<Value>()).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    Top,
    Bottom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Light {
    /// Follows the local time of day.
    Clock,
    Day,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    Full,
    /// The sea holds still, and nothing is animated.
    Reduced,
}

/// The strip's height, stored as its number of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "f32", into = "u16")]
pub enum Height {
    Low = 160,
    Medium = 220,
    Tall = 300,
}

impl Height {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::Tall];

    pub fn points(self) -> f32 {
        u16::from(self).into()
    }
}

impl From<Height> for u16 {
    fn from(height: Height) -> Self {
        height as Self
    }
}

impl TryFrom<f32> for Height {
    type Error = &'static str;

    fn try_from(points: f32) -> Result<Self, Self::Error> {
        let found = Self::ALL.into_iter().find(|it| it.points() == points);
        found.ok_or("not one of the strip's heights")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_bad_field_falls_back_alone() {
        let json = json!({"edge": "left", "height": 300, "language": "ko", "hints": 3, "new": 1});
        let expected = Settings {
            height: Height::Tall,
            language: Some(Language::Korean),
            ..Settings::default()
        };
        assert_eq!(Settings::from_json(&json), expected);
        assert_eq!(Settings::from_json(&json!(expected)), expected);
        assert_eq!(Settings::from_json(&json!([1])), Settings::default());
    }
}
