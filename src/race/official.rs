//! The tracks that come with the game. Servers know each by its file's checksum, so a released
//! file must never change.

use std::sync::Arc;

use super::file;
use super::track::Course;

macro_rules! files {
    ($($id:literal),*) => {
        [$(include_str!(concat!("../../assets/tracks/", $id, ".json"))),*]
    };
}

/// In the order of `index.json`.
pub const FILES: [&str; 20] = files![
    "warm_up",
    "heart",
    "cat",
    "t_shirt",
    "flower_button",
    "star",
    "fish",
    "bow_tie",
    "sock",
    "bobbin_ring",
    "silk_road",
    "purl_park",
    "needle_eye",
    "tangle",
    "zigzag_ridge",
    "easy_hem",
    "little_cloud",
    "mitten",
    "whale",
    "maple_leaf"
];

pub fn courses() -> Vec<Arc<Course>> {
    let read = |text| file::read(&serde_json::from_str(text).ok()?).ok();
    FILES
        .map(|text| Course::new(read(text).expect("the official tracks are valid").0))
        .into()
}
