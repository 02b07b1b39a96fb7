//! What a track is.

use std::sync::Arc;

use kurbo::Point;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::seam::Seam;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fabric {
    #[default]
    Cotton,
    Denim,
    Silk,
    Knit,
    Wool,
    Felt,
    Satin,
    Leather,
}

/// The factors by which a fabric multiplies the foot's handling.
#[derive(Clone, Copy)]
pub struct Feel {
    pub speed: f64,
    pub lag: f64,
    pub risk: f64,
}

impl Fabric {
    pub const ALL: [Self; 8] = [
        Self::Cotton,
        Self::Denim,
        Self::Silk,
        Self::Knit,
        Self::Wool,
        Self::Felt,
        Self::Satin,
        Self::Leather,
    ];

    pub fn feel(self) -> Feel {
        let (speed, lag, risk) = match self {
            Self::Cotton => (1.0, 1.0, 1.0),
            Self::Denim => (0.94, 0.9, 0.85),
            Self::Silk => (1.04, 1.15, 1.1),
            Self::Knit => (0.98, 1.08, 0.95),
            Self::Wool => (0.95, 1.0, 0.9),
            Self::Felt => (0.96, 0.88, 0.9),
            Self::Satin => (1.02, 1.1, 1.05),
            Self::Leather => (0.92, 0.95, 0.85),
        };
        Feel { speed, lag, risk }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Beginner,
    #[default]
    Normal,
    Expert,
    Master,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Normal, Self::Expert, Self::Master];

    /// The widths that the editor gives a track. Official master tracks are a little wider.
    pub fn widths(self) -> Widths {
        let (perfect, safe, fail) = match self {
            Self::Beginner => (22.0, 52.0, 108.0),
            Self::Normal => (18.0, 42.0, 90.0),
            Self::Expert => (14.0, 34.0, 72.0),
            Self::Master => (12.0, 28.0, 60.0),
        };
        Widths {
            perfect,
            safe,
            fail,
        }
    }
}

/// Distances from the seam.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "super::file::WidthKeys")]
pub struct Widths {
    pub perfect: f64,
    pub safe: f64,
    pub fail: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Segment {
    Cubic([Point; 4]),
    Polyline(Vec<Point>),
}

impl Segment {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Cubic(points) => points,
            Self::Polyline(points) => points,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PowerUp {
    Thimble,
    Autopilot,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Item {
    pub s: f64,
    #[serde(rename = "type")]
    pub power_up: PowerUp,
    /// The item's distance to the right of the seam.
    pub lat: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub id: String,
    pub name: String,
    pub difficulty: Difficulty,
    pub fabric: Fabric,
    pub widths: Widths,
    pub path: Vec<Segment>,
    pub items: Vec<Item>,
}

pub fn hex(bytes: &[u8]) -> String {
    let digits: Vec<_> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    digits.concat()
}

pub fn checksum(bytes: &[u8]) -> String {
    format!("sha256:{}", hex(&Sha256::digest(bytes)))
}

impl Track {
    /// A checksum of all that decides a race, and nothing else. Records store it, so its recipe must not change.
    pub fn fingerprint(&self) -> String {
        let shape = |segment: &Segment| {
            let points: Vec<_> = segment.points().iter().map(|it| [it.x, it.y]).collect();
            (matches!(segment, Segment::Cubic(_)), points)
        };
        let path: Vec<_> = self.path.iter().map(shape).collect();
        checksum(
            serde_json::json!([path, self.widths, self.fabric, self.items])
                .to_string()
                .as_bytes(),
        )
    }
}

/// A track made ready to race.
#[derive(Debug, PartialEq)]
pub struct Course {
    pub track: Track,
    pub seam: Seam,
    pub item_places: Vec<Point>,
    pub fingerprint: String,
}

impl Course {
    pub fn new(track: Track) -> Arc<Self> {
        let seam = Seam::bake(&track.path);
        let item_places = track
            .items
            .iter()
            .map(|it| seam.beside(it.s, it.lat))
            .collect();
        Arc::new(Self {
            fingerprint: track.fingerprint(),
            track,
            seam,
            item_places,
        })
    }
}
