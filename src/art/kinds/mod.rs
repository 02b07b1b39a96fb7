//! What each kind of house and creature looks like.

mod deep_sea;
mod families;
mod kelp_forest;
mod reef;
mod shallows;
mod showpieces;
mod vent;

use std::f32::consts::TAU;

use super::drawing::{Drawing, scaled};
use super::tone::Tone;
use crate::catalog::{Catalog, CreatureId, HouseId};

/// How many looks each kind has.
pub const VARIANTS: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub variant: usize,
    /// How far through its cycle of movement, from 0 up to 1.
    pub phase: f32,
}

impl Pose {
    fn pick<T: Copy>(self, choices: [T; VARIANTS]) -> T {
        choices[self.variant % VARIANTS]
    }

    fn tone(self, choices: [u32; VARIANTS]) -> Tone {
        Tone::hex(self.pick(choices))
    }

    /// From -1 to 1 and back, `lag` of a cycle behind.
    pub fn wave(self, lag: f32) -> f32 {
        ((self.phase - lag) * TAU).sin()
    }
}

#[derive(Clone, Copy)]
pub struct Art {
    pub draw: fn(&mut Drawing, Pose),
    /// The height in cells that `draw` is written for.
    height: f32,
    /// Cycles of movement a second.
    pub tempo: f32,
    /// How far a house leans with the swell, as a share of its height.
    pub rocking: f32,
    /// Whether a swimmer has a front, and so turns about.
    pub faces: bool,
}

impl Art {
    const fn new(draw: fn(&mut Drawing, Pose), height: f32, tempo: f32) -> Self {
        Self {
            draw,
            height,
            tempo,
            rocking: 0.0,
            faces: true,
        }
    }

    const fn rocking(self, rocking: f32) -> Self {
        Self { rocking, ..self }
    }

    /// The drawing made for this id, if there is one.
    fn own(id: &str) -> Option<Self> {
        Some(match id {
            "bubble_stone" => Self::new(shallows::bubble_stone, 0.75, 0.25),
            "guppy" => Self::new(shallows::guppy, 0.75, 1.1),
            "jar" => Self::new(shallows::jar, 1.05, 0.0),
            "rowboat" => Self::new(shallows::rowboat, 1.1, 0.0).rocking(0.035),
            "clownfish" => Self::new(reef::clownfish, 0.8, 1.0),
            "anemone" => Self::new(reef::anemone, 0.75, 0.4),
            "bottle" => Self::new(reef::bottle, 1.15, 0.0),
            "coral_arch" => Self::new(reef::coral_arch, 1.8, 0.0),
            "kelp" => Self::new(kelp_forest::kelp, 1.4, 0.35),
            "seahorse" => Self::new(kelp_forest::seahorse, 0.95, 0.6),
            "piling" => Self::new(kelp_forest::piling, 1.3, 0.0),
            "shipwreck" => Self::new(kelp_forest::shipwreck, 2.15, 0.0).rocking(0.018),
            "moon_jelly" => Self {
                faces: false,
                ..Self::new(deep_sea::moon_jelly, 1.05, 0.5)
            },
            "anglerfish" => Self::new(deep_sea::anglerfish, 0.9, 0.6),
            "diving_bell" => Self::new(deep_sea::diving_bell, 1.05, 0.0),
            "whale_fall" => Self::new(deep_sea::whale_fall, 1.3, 0.0),
            "tube_worm" => Self::new(vent::tube_worm, 0.75, 0.35),
            "ember_squid" => Self::new(vent::ember_squid, 0.85, 0.7),
            "chimney" => Self::new(vent::chimney, 1.15, 0.0),
            "temple" => Self::new(vent::temple, 1.85, 0.0),
            "sandcastle" => Self::new(showpieces::sandcastle, 2.0, 0.0),
            "pearl_clam" => Self::new(showpieces::pearl_clam, 1.8, 0.0),
            "lighthouse" => Self::new(showpieces::lighthouse, 2.35, 0.0),
            "submarine" => Self::new(showpieces::submarine, 1.75, 0.0).rocking(0.015),
            "dragon_palace" => Self::new(showpieces::dragon_palace, 2.25, 0.0),
            _ => return None,
        })
    }

    pub fn of_creature(catalog: &Catalog, id: CreatureId) -> Self {
        Self::own(&catalog[id].id).unwrap_or_else(|| families::of_creature(catalog[id].shape))
    }

    pub fn of_house(catalog: &Catalog, id: HouseId) -> Self {
        Self::own(&catalog[id].id).unwrap_or_else(|| families::of_house(catalog[id].shape))
    }

    /// Draws it scaled, uniformly, to the height that the catalog gives it.
    pub fn draw_at_height(self, drawing: &mut Drawing, pose: Pose, height: f32) {
        let scale = height / self.height;
        drawing.with(scaled(scale, scale), |d| (self.draw)(d, pose));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::bake::bounds;
    use crate::art::drawing::UNITS_PER_CELL;

    #[test]
    fn every_kind_has_its_own_drawing_within_its_height_and_cells() {
        let catalog = Catalog::built_in();
        let creatures = catalog.creatures().map(|id| &catalog[id]);
        let houses = catalog.houses().map(|id| &catalog[id]);
        let specials = houses.filter(|it| it.special);
        let houses = catalog
            .houses()
            .map(|id| &catalog[id])
            .take(10)
            .chain(specials);
        let creatures = creatures.map(|it| (&it.id, it.height, 1));
        let houses = houses.map(|it| (&it.id, it.height, it.size.columns));
        let mut silhouettes = Vec::new();
        // The starting catalog has ten of each. Later entries may use their family's drawing.
        for (id, height, columns) in creatures.take(10).chain(houses) {
            let art = Art::own(id).expect(id);
            for (variant, phase) in (0..VARIANTS).zip([0.0, 0.25, 0.5, 0.75]) {
                let drawing =
                    Drawing::of(|d| art.draw_at_height(d, Pose { variant, phase }, height));
                let area = bounds(&drawing);
                let cells = |units: f64| units as f32 / UNITS_PER_CELL;
                assert!(
                    cells(-area.y0) <= height * 1.05,
                    "{id} is {} tall",
                    -area.y0
                );
                assert!(
                    cells(area.width()) <= columns as f32 * 1.2,
                    "{id} is too wide"
                );
                assert!(
                    variant > 0 || !silhouettes.contains(&area),
                    "{id} is a copy"
                );
                silhouettes.push(area);
            }
        }
    }
}
