//! Paints egui's meshes on the CPU: for pictures that go to a file, and for the strip where there is no graphics card.

mod face;
mod shade;
#[cfg(test)]
mod tests;
mod texture;

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, Primitive};
use egui::{Color32, ColorImage, Pos2, Rect, TextureId, TexturesDelta, pos2};
use egui::{Context, RawInput, Ui, Vec2, ViewportId};

use texture::Texture;

#[derive(Default)]
pub struct Raster(HashMap<TextureId, Texture>);

impl Raster {
    /// Runs one frame of `size` points in a context of its own, so it needs no window and may run on any thread.
    pub fn picture(size: Vec2, pixels_per_point: f32, paint: impl FnMut(&mut Ui)) -> ColorImage {
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(8192),
            ..RawInput::default()
        };
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(pixels_per_point);
        let (ctx, mut raster) = (Context::default(), Self::default());
        super::theme::install(&ctx);
        let mut output = ctx.run_ui(input, paint);
        raster.upload(&output.textures_delta);
        output.textures_delta.clear();
        let pixels = size * pixels_per_point;
        let primitives = ctx.tessellate(output.shapes, pixels_per_point);
        raster.paint(
            &primitives,
            pixels_per_point,
            [pixels.x as usize, pixels.y as usize],
        )
    }

    pub fn upload(&mut self, deltas: &TexturesDelta) {
        for (id, deltas) in &deltas.set {
            for delta in deltas {
                if delta.is_whole() {
                    self.0.insert(*id, Texture::new(delta));
                } else if let Some(texture) = self.0.get_mut(id) {
                    texture.patch(delta);
                }
            }
        }
    }

    /// Call once the frame that frees them has been painted.
    pub fn free(&mut self, deltas: &TexturesDelta) {
        self.0.retain(|id, _| !deltas.free.contains(id));
    }

    /// Onto an opaque ground of `size` pixels.
    pub fn paint(
        &self,
        primitives: &[ClippedPrimitive],
        pixels_per_point: f32,
        size: [usize; 2],
    ) -> ColorImage {
        let mut image = ColorImage::filled(size, Color32::BLACK);
        self.paint_onto(&mut image, primitives, pixels_per_point);
        image
    }

    pub fn paint_onto(
        &self,
        image: &mut ColorImage,
        primitives: &[ClippedPrimitive],
        pixels_per_point: f32,
    ) {
        let whole = Rect::from_min_max(
            Pos2::ZERO,
            pos2(image.width() as f32, image.height() as f32),
        );
        for ClippedPrimitive {
            clip_rect,
            primitive,
        } in primitives
        {
            let clip = (*clip_rect * pixels_per_point).intersect(whole);
            let clip = Rect::from_min_max(clip.min.round(), clip.max.round());
            if let Primitive::Mesh(mesh) = primitive
                && let Some(texture) = self.0.get(&mesh.texture_id)
                && clip.is_positive()
            {
                shade::paint(image, clip, mesh, pixels_per_point, texture);
            }
        }
    }
}
