//! What each visitor looks like, and how it passes by. All face right.

mod deep;
mod sunlit;

use super::drawing::Drawing;
use super::kinds::Pose;

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// Along the front of the seabed. It is drawn standing on the origin.
    Walks,
    /// Over the houses. It is drawn around the origin.
    Swims,
    /// Like a swimmer, but behind everything.
    Looms,
}

#[derive(Clone, Copy)]
pub struct Guest {
    pub draw: fn(&mut Drawing, Pose),
    /// Cycles of movement a second.
    pub tempo: f32,
    pub way: Way,
}

impl Guest {
    /// A visitor with no drawing of its own passes as a shadow.
    pub fn of(id: &str) -> Self {
        let (draw, tempo, way): (fn(&mut Drawing, Pose), _, _) = match id {
            "sea_turtle" => (sunlit::sea_turtle, 0.35, Way::Swims),
            "hermit_crab" => (sunlit::hermit_crab, 0.8, Way::Walks),
            "dolphin" => (sunlit::dolphin, 0.5, Way::Swims),
            "pufferfish" => (sunlit::pufferfish, 0.7, Way::Swims),
            "manta" => (sunlit::manta, 0.3, Way::Swims),
            "octopus" => (sunlit::octopus, 0.4, Way::Walks),
            "sea_otter" => (sunlit::sea_otter, 0.4, Way::Swims),
            "sea_dragon" => (deep::sea_dragon, 0.35, Way::Swims),
            "sunfish" => (deep::sunfish, 0.35, Way::Swims),
            "dumbo_octopus" => (deep::dumbo_octopus, 0.5, Way::Swims),
            "oarfish" => (deep::oarfish, 0.3, Way::Swims),
            "yeti_crab" => (deep::yeti_crab, 0.6, Way::Walks),
            "nautilus" => (deep::nautilus, 0.4, Way::Swims),
            _ => (deep::whale_shadow, 0.2, Way::Looms),
        };
        Self { draw, tempo, way }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::bake::bounds;
    use crate::catalog::Catalog;

    #[test]
    fn every_visitor_has_a_drawing_of_its_own_that_moves() {
        let (catalog, mut seen) = (Catalog::built_in(), Vec::new());
        for id in catalog.visitors().map(|it| &catalog[it].id) {
            let [first, later] = [0.0, 0.25]
                .map(|phase| Drawing::of(|d| (Guest::of(id).draw)(d, Pose { variant: 0, phase })));
            assert!(!seen.contains(&bounds(&first)), "{id} is a copy");
            assert!(
                first
                    .layers
                    .iter()
                    .zip(&later.layers)
                    .any(|(a, b)| a.path != b.path),
                "{id} is still"
            );
            seen.push(bounds(&first));
        }
    }
}
