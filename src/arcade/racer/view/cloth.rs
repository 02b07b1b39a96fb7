//! The eight fabrics, woven pixel by pixel into tiles.

use std::f32::consts::{PI, TAU};

use egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions};

use crate::paint::SeededRng;
use crate::paint::colour::{Colour, WHITE, ease};
use crate::race::track::Fabric;

const PIXELS: usize = 512;
/// The side of a tile on the track.
pub const TILE: f64 = 176.0;

pub fn colour(fabric: Fabric) -> Colour {
    Colour::hex(
        [
            0xfbeedd, 0x7fa6d4, 0xfbd0d8, 0xbfe3c8, 0xd9cdb8, 0xf5d078, 0xbfe4f0, 0xd4a06e,
        ][fabric as usize],
    )
}

fn speck(x: usize, y: usize) -> f32 {
    SeededRng::new([x << 16 | y]).unit() - 0.5
}

/// Smooth noise with `cells` cells across a tile, which joins up at the tile's edges.
fn mottle(x: f32, y: f32, cells: usize) -> f32 {
    let (x, y) = (
        x * cells as f32 / PIXELS as f32,
        y * cells as f32 / PIXELS as f32,
    );
    let corner = |right: usize, down: usize| {
        speck((x as usize + right) % cells, (y as usize + down) % cells)
    };
    let row =
        |down| corner(0, down) + (corner(1, down) - corner(0, down)) * ease(0.0, 1.0, x.fract());
    row(0) + (row(1) - row(0)) * ease(0.0, 1.0, y.fract())
}

/// The threads are too fine to see from afar, so each fabric has a large pattern too, to show speed.
fn weave(fabric: Fabric, column: usize, row: usize) -> Colour {
    let (x, y, base) = (column as f32, row as f32, colour(fabric));
    let hump = |at: f32, width: f32| (at / width * PI).sin().abs() - 0.64;
    let plain = |width: usize| {
        if (column / width + row / width).is_multiple_of(2) {
            hump(x, width as f32)
        } else {
            hump(y, width as f32)
        }
    };
    let band = |at: usize, from: usize, to: usize| f32::from((from..to).contains(&(at % 256)));
    let spot = |radius: f32| {
        1.0 - ease(
            radius - 1.5,
            radius + 1.5,
            ((x + band(row / 2, 128, 256) * 128.0) % 256.0 - 128.0).hypot(y % 256.0 - 128.0),
        )
    };
    let sheen = ((x + y) / 512.0 * TAU + mottle(x, y, 3) * 3.0).sin();
    let (colour, light) = match fabric {
        Fabric::Cotton => (
            base.mix(0xf2b4a8, 0.26 * (band(column, 0, 128) + band(row, 0, 128))),
            plain(8) * 0.2,
        ),
        Fabric::Denim => (
            base.mix(0xc4dcf5, 0.2 + 0.36 * mottle(x, y, 6)),
            hump(x + y, 16.0) * 0.3 + speck(column / 2, row / 32) * 0.16,
        ),
        Fabric::Silk => (
            base.mix(WHITE, 0.25 + 0.22 * sheen)
                .mix(0xfff8f0, spot(13.0)),
            speck(column / 64, row) * 0.05,
        ),
        Fabric::Knit => {
            let slant = (x % 16.0 - 7.5).abs();
            (
                base.mix(0x86c4a8, 0.6 * band(row + slant as usize, 0, 64)),
                hump(y + slant * 1.5, 16.0) * 0.16 + hump(x, 8.0) * 0.2,
            )
        }
        Fabric::Wool => {
            let check = base
                .mix(0x8fb0a0, 0.34 * (band(column, 0, 96) + band(row, 0, 96)))
                .mix(
                    0xfff8e8,
                    0.6 * (band(column, 168, 178) + band(row, 168, 178)).min(1.0),
                );
            (
                check,
                hump(y + (x % 64.0 - 32.0).abs(), 16.0) * 0.22 + speck(column, row) * 0.12,
            )
        }
        Fabric::Felt => (
            base.mix(0xffe9b0, spot(34.0)),
            speck(column, row) * 0.12 + mottle(x, y, 96) * 0.1 + mottle(x, y, 12) * 0.06,
        ),
        Fabric::Satin => (
            base.mix(WHITE, 0.3 + 0.3 * sheen)
                .mix(0x8fc4e0, 0.45 * band(column, 0, 20)),
            speck(column, row / 64) * 0.05,
        ),
        Fabric::Leather => (
            base.mix(0xa8703f, 0.2 + 0.4 * mottle(x, y, 5)),
            (mottle(x, y, 72).abs() * 6.0).min(1.0) * 0.16 - 0.1,
        ),
    };
    if light > 0.0 {
        colour.lighter(light)
    } else {
        colour.darker(-light * 0.7)
    }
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
