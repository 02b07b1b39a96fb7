//! A zone's water, backdrop and scenery: `zones/ID.json`, and the drawings that it names in `zones/ID.svg`.

use std::ops::Index;

use serde::Deserialize;

use crate::paint::colour::Colour;
use crate::paint::svg::Sketch;

/// The drawing that stands for the zone in the shop and the bar.
const PORTHOLE: &str = "porthole";

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Water {
    pub surface: Colour,
    pub horizon: Colour,
    /// The colour of distant scenery.
    pub shade: Colour,
    pub far_sand: Colour,
    pub near_sand: Colour,
    /// How much of the sun reaches here, from 0 to 1.
    pub sun: f32,
    /// From 0 to 1. Night takes less from water that is dark already.
    pub darkness: f32,
}

impl Water {
    pub fn mix(&self, other: &Self, share: f32) -> Self {
        Self {
            surface: self.surface.mix(other.surface, share),
            horizon: self.horizon.mix(other.horizon, share),
            shade: self.shade.mix(other.shade, share),
            far_sand: self.far_sand.mix(other.far_sand, share),
            near_sand: self.near_sand.mix(other.near_sand, share),
            sun: egui::lerp(self.sun..=other.sun, share),
            darkness: egui::lerp(self.darkness..=other.darkness, share),
        }
    }
}

/// Its drawings are found by indexing it with their names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ZoneArt {
    pub water: Water,
    /// What the seabed grows: the plainest first, the most colourful last.
    pub growth: Vec<String>,
    /// The patches of colour that spread over the sand as beauty rises, in their order.
    pub meadows: Vec<Colour>,
    pub rocks: Vec<Rock>,
    #[serde(default)]
    pub scenery: Vec<Scenery>,
    /// Silhouettes for the horizon. One that is listed twice comes twice as often.
    pub far: Vec<String>,
    /// Under 1, the silhouettes stand closer together.
    #[serde(default = "usual_spacing")]
    pub far_spacing: f32,
    #[serde(default)]
    pub sand_marks: Vec<SandMark>,
    /// The colour of sparks that rise among the falling specks.
    pub embers: Option<Colour>,
    #[serde(skip)]
    pub sketches: Vec<Sketch>,
}

fn usual_spacing() -> f32 {
    1.0
}

/// A rock that stands behind the grid.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rock {
    pub drawing: String,
    /// From 0 at the zone's left to 1 at its right.
    pub across: f32,
    pub size: f32,
    #[serde(default)]
    pub mirrored: bool,
}

/// What floats at the surface or hangs in the water, behind all else.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub drawing: String,
    pub across: f32,
    /// From 0 at the surface to 1 at the back edge of the seabed.
    #[serde(default)]
    pub down: f32,
    pub size: f32,
    #[serde(default)]
    pub mirrored: bool,
}

/// A drawing that is scattered flat over the sand.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SandMark {
    pub drawing: String,
    pub count: u8,
}

impl ZoneArt {
    pub fn parse(json: &str, sketches: Vec<Sketch>) -> Result<Self, String> {
        let zone = Self {
            sketches,
            ..serde_json::from_str(json).map_err(|error| error.to_string())?
        };
        if zone.growth.is_empty() || zone.far.is_empty() || zone.far_spacing < 0.1 {
            return Err(
                "growth and far must name a drawing, and far_spacing be 0.1 or more".into(),
            );
        }
        let rocks = zone.rocks.iter().map(|it| &it.drawing);
        let marks = zone.sand_marks.iter().map(|it| &it.drawing);
        let names = zone
            .growth
            .iter()
            .chain(&zone.far)
            .chain(rocks)
            .chain(zone.scenery.iter().map(|it| &it.drawing))
            .chain(marks);
        let missing = names
            .map(String::as_str)
            .chain([PORTHOLE])
            .find(|name| zone.find(name).is_none());
        match missing {
            Some(name) => Err(format!("the zone's SVG file has no group `{name}`")),
            None => Ok(zone),
        }
    }

    fn find(&self, name: &str) -> Option<&Sketch> {
        self.sketches.iter().find(|sketch| sketch.name == name)
    }

    pub fn porthole(&self) -> &Sketch {
        &self[PORTHOLE]
    }
}

impl Index<&str> for ZoneArt {
    type Output = Sketch;

    fn index(&self, name: &str) -> &Sketch {
        self.find(name).expect("the names were checked on reading")
    }
}
