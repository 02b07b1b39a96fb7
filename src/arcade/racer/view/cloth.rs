//! The eight fabrics, woven pixel by pixel into tiles.

use egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions};

use super::weaves;
use crate::paint::colour::Colour;
use crate::race::track::Fabric;

const PIXELS: usize = weaves::SIDE as usize;
/// The side of a tile on the track.
pub const TILE: f64 = 176.0;

pub fn colour(fabric: Fabric) -> Colour {
    Colour::hex(
        [
            0xfbdfd0, 0x6890c8, 0xfbc4d2, 0xaadfc0, 0xd9cdb8, 0xf5d078, 0xa4d8ee, 0xcc9660,
        ][fabric as usize],
    )
}

fn weave(fabric: Fabric, column: usize, row: usize) -> Colour {
    let weave = match fabric {
        Fabric::Cotton => weaves::cotton,
        Fabric::Denim => weaves::denim,
        Fabric::Silk => weaves::silk,
        Fabric::Knit => weaves::knit,
        Fabric::Wool => weaves::wool,
        Fabric::Felt => weaves::felt,
        Fabric::Satin => weaves::satin,
        Fabric::Leather => weaves::leather,
    };
    weave(
        egui::vec2(column as f32 + 0.5, row as f32 + 0.5),
        colour(fabric),
    )
}

/// Each fabric's texture is woven when it is first needed.
#[derive(Default)]
pub struct FabricTextures([Option<TextureHandle>; 8]);

impl FabricTextures {
    pub fn texture(&mut self, ctx: &Context, fabric: Fabric) -> TextureId {
        let weave = || {
            let pixels =
                (0..PIXELS * PIXELS).map(|at| weave(fabric, at % PIXELS, at / PIXELS).paint());
            let options = TextureOptions {
                mipmap_mode: Some(TextureFilter::Linear),
                ..TextureOptions::LINEAR_REPEAT
            };
            ctx.load_texture(
                "cloth",
                ColorImage::new([PIXELS; 2], pixels.collect()),
                options,
            )
        };
        self.0[fabric as usize].get_or_insert_with(weave).id()
    }
}
