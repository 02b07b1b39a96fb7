//! Preferences. They are kept apart from the save, so an imported sea never moves the strip.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate switches")]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub hints: bool,
    pub light: Light,
    pub motion: Motion,
    /// The most frames a second. `None` leaves it to the game.
    pub frame_cap: Option<NonZeroU8>,
    pub muted: bool,
    pub volume: Percent,
    /// The system's name for it. `None`, or one that is not plugged in, means the main monitor.
    pub monitor: Option<String>,
    pub edge: Edge,
    pub height: Height,
    /// The strip's share of the work area's width.
    pub width: Percent,
    pub align: Align,
    pub reserve_space: bool,
    pub click_through: bool,
    pub opacity: Percent,
    /// While clicks pass through, the strip fades from under the pointer.
    pub fade: bool,
    /// Paints the clear parts too, for desktops that show them black.
    pub opaque: bool,
    pub hide_for_fullscreen: bool,
    pub hide_from_captures: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            hints: true,
            light: Light::Clock,
            motion: Motion::Full,
            frame_cap: None,
            muted: true,
            volume: Percent(50),
            monitor: None,
            edge: Edge::Bottom,
            height: Height::Medium,
            width: Percent::WHOLE,
            align: Align::Right,
            reserve_space: false,
            click_through: false,
            opacity: Percent::WHOLE,
            fade: false,
            opaque: false,
            hide_for_fullscreen: false,
            hide_from_captures: false,
        }
    }
}

impl Settings {
    /// A field that is missing or bad falls back alone. Returns the names of the bad ones too.
    pub fn from_json(json: &Value) -> (Self, Vec<String>) {
        let fields = json.as_object().into_iter().flatten();
        let fields = fields.map(|(key, value)| (key.clone(), value.clone()));
        let (good, bad): (Vec<_>, _) =
            fields.partition(|field| Self::deserialize(Value::from_iter([field.clone()])).is_ok());
        let settings = Self::deserialize(Value::from_iter(good)).unwrap_or_default();
        (settings, bad.into_iter().map(|(key, _)| key).collect())
    }

    /// The defaults for all that decides where the strip is and whether it can be seen or clicked.
    pub fn with_window_reset(&self) -> Self {
        Self {
            language: self.language,
            hints: self.hints,
            light: self.light,
            motion: self.motion,
            frame_cap: self.frame_cap,
            muted: self.muted,
            volume: self.volume,
            ..Self::default()
        }
    }
}

/// A way of starting the game. The system's own entry is the setting, so none is stored here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Launcher {
    LogIn,
    /// The list of applications.
    Menu,
}

impl Launcher {
    pub const ALL: [Self; 2] = [Self::LogIn, Self::Menu];
}

/// From 20 to 100. Any less of a width or an opacity, and the strip could not be found again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "f32")]
pub struct Percent(pub u8);

impl Percent {
    pub const WHOLE: Self = Self(100);

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl TryFrom<f32> for Percent {
    type Error = &'static str;

    fn try_from(percent: f32) -> Result<Self, Self::Error> {
        let allowed = (20.0..=100.0).contains(&percent);
        allowed
            .then(|| Self(percent.round() as u8))
            .ok_or("not from 20 to 100")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    Left,
    #[serde(alias = "center")]
    Centre,
    Right,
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
        let json = json!({
            "edge": "left", "height": 300, "language": "ko", "hints": 3, "new": 1,
            "opacity": 0, "width": 50.0, "align": "center", "monitor": 2,
        });
        let expected = Settings {
            height: Height::Tall,
            language: Some(Language::Korean),
            width: Percent(50),
            align: Align::Centre,
            ..Settings::default()
        };
        let (read, bad) = Settings::from_json(&json);
        assert_eq!(read, expected);
        assert_eq!(bad, ["edge", "hints", "opacity", "monitor"]);
        assert_eq!(Settings::from_json(&json!(expected)), (expected, vec![]));
        assert_eq!(Settings::from_json(&json!([1])).0, Settings::default());
    }
}
