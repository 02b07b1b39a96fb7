//! What things look like and how they move. Nothing here reads input or changes the sea.
//!
//! Art is written as outlined polygons ([`drawing`], [`kinds`]), baked into an [`atlas`] for the
//! present size, and painted by the [`scene`] as one Y-sorted mesh.

mod atlas;
mod backdrop;
pub mod bake;
mod canvas;
mod cast;
mod dice;
pub mod drawing;
mod figures;
mod icons;
mod kinds;
mod moments;
mod palette;
mod pictures;
mod raster;
mod scene;
mod scenery;
mod seabed;
mod stage;
mod subject;
pub mod tone;
mod visitors;
mod water;

pub use cast::Role;
pub use dice::Dice;
pub use icons::Icon;
pub use palette::{Daylight, ornaments};
pub use pictures::{Pictures, Portrait};
pub use raster::Raster;
pub use scene::{Emphasis, Instant, Scene};
pub use stage::Stage;

/// The colour of a zone's water, for the tile behind a picture.
pub fn water_colour(zone: crate::catalog::ZoneId) -> egui::Color32 {
    let water = palette::Water::of(zone);
    water.horizon.mix(water.surface, 0.35).paint()
}
