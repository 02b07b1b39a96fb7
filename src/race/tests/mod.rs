mod driving;
mod racing;
mod tracks;

use std::sync::Arc;

use kurbo::Point;

use super::handling::{Input, Softness};
use super::simulation::{Event, Race};
use super::track::{Course, Difficulty, Fabric, Segment, Track};
use crate::race::steps::Rules as _;

const RIGHT: Input = Input {
    steer: 1,
    shift: 0,
    drift: false,
    use_item: false,
};
const USE: Input = Input {
    steer: 0,
    shift: 0,
    drift: false,
    use_item: true,
};

fn track(points: impl IntoIterator<Item = (f64, f64)>) -> Track {
    Track {
        id: "test".to_owned(),
        name: "Test".to_owned(),
        difficulty: Difficulty::Normal,
        fabric: Fabric::Cotton,
        widths: Difficulty::Normal.widths(),
        path: vec![Segment::Polyline(
            points.into_iter().map(Point::from).collect(),
        )],
        items: Vec::new(),
    }
}

fn straight() -> Track {
    track([(0.0, 0.0), (3000.0, 0.0)])
}

fn race_on(track: Track, gear: u8) -> Race {
    let mut race = Race::new(Course::new(track), Softness::default());
    race.foot.gear = gear;
    race
}

fn hold(race: &mut Race, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| race.step(input, &mut events));
    events
}

/// The ticks that it takes for `event` to happen.
fn until(race: &mut Race, input: Input, event: Event) -> u32 {
    (1..10_000)
        .find(|_| hold(race, input, 1).contains(&event))
        .unwrap()
}

fn on(course: &Course, fabric: Fabric) -> Arc<Course> {
    Course::new(Track {
        fabric,
        ..course.track.clone()
    })
}
