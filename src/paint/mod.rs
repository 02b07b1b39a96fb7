//! What the aquarium and the arcade both paint with: drawings, the theme and the widgets.

pub mod bake;
pub mod colour;
pub mod drawing;
mod icons;
pub mod pictures;
mod png;
mod raster;
mod rng;
pub mod svg;
pub mod theme;
pub mod widgets;

pub use icons::Icon;
pub use png::encode_png;
pub use raster::Raster;
pub use rng::SeededRng;
