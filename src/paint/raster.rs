//! Paints egui's meshes without a graphics card, for pictures that go to a file.

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, ImageData, Primitive, Vertex};
use egui::{Color32, ColorImage, Pos2, Rect, TextureId, TextureWrapMode, TexturesDelta, pos2};
use egui::{Context, RawInput, Ui, Vec2, ViewportId};

struct Texture {
    image: ColorImage,
    repeats: bool,
}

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
        for (id, delta) in deltas
            .set
            .iter()
            .flat_map(|(id, all)| all.iter().map(move |it| (id, it)))
        {
            let ImageData::Color(image) = &delta.image;
            if let (Some([x, y]), Some(texture)) = (delta.pos, self.0.get_mut(id)) {
                let width = texture.image.width();
                let rows = texture.image.pixels_mut().chunks_mut(width).skip(y);
                for (row, patch) in rows.zip(image.pixels().chunks(image.width())) {
                    row[x..x + patch.len()].copy_from_slice(patch);
                }
            } else {
                let repeats = delta.options.wrap_mode == TextureWrapMode::Repeat;
                let image = ColorImage::clone(image);
                self.0.insert(*id, Texture { image, repeats });
            }
        }
    }

    /// Onto an opaque ground of `size` pixels.
    pub fn paint(
        &self,
        primitives: &[ClippedPrimitive],
        pixels_per_point: f32,
        size: [usize; 2],
    ) -> ColorImage {
        let mut image = ColorImage::filled(size, Color32::BLACK);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(size[0] as f32, size[1] as f32));
        for ClippedPrimitive {
            clip_rect,
            primitive,
        } in primitives
        {
            let Primitive::Mesh(mesh) = primitive else {
                continue;
            };
            let Some(texture) = self.0.get(&mesh.texture_id) else {
                continue;
            };
            let clip = (*clip_rect * pixels_per_point).intersect(whole);
            for corners in mesh.triangles() {
                let corners = corners.map(|index| {
                    let vertex = mesh.vertices[index as usize];
                    Vertex {
                        pos: vertex.pos * pixels_per_point,
                        ..vertex
                    }
                });
                fill(&mut image, clip, corners, texture);
            }
        }
        image
    }
}

fn fill(image: &mut ColorImage, clip: Rect, corners: [Vertex; 3], texture: &Texture) {
    // Whole numbers make two triangles agree exactly on their shared edge, which then shows no seam.
    let fixed = |at: Pos2| [at.x, at.y].map(|it| (it * 256.0).round() as i64);
    let side = |[ax, ay]: [i64; 2], [bx, by]: [i64; 2], [x, y]: [i64; 2]| {
        (bx - ax) * (y - ay) - (by - ay) * (x - ax)
    };
    let points = corners.map(|it| fixed(it.pos));
    let area = side(points[0], points[1], points[2]);
    let edges = [1, 2, 0].map(|from| (points[from], points[(from + 1) % 3]));
    let bounds = Rect::from_points(&corners.map(|it| it.pos)).intersect(clip);
    let (width, colours) = (image.width(), corners.map(|it| it.color.to_array()));
    for y in bounds.top() as usize..bounds.bottom().ceil() as usize {
        for x in bounds.left() as usize..bounds.right().ceil() as usize {
            let centre = fixed(pos2(x as f32 + 0.5, y as f32 + 0.5));
            let sides = edges.map(|(from, to)| side(from, to, centre) * area.signum());
            let owns = |edge: usize| (edges[edge].0 < edges[edge].1) == (area > 0);
            if area == 0 || (0..3).any(|edge| sides[edge] < 0 || (sides[edge] == 0 && !owns(edge)))
            {
                continue;
            }
            let shares = sides.map(|it| it as f32 / area.abs() as f32);
            let blend =
                |of: &dyn Fn(usize) -> f32| (0..3).map(|it| of(it) * shares[it]).sum::<f32>();
            let texel =
                texture.sample(blend(&|it| corners[it].uv.x), blend(&|it| corners[it].uv.y));
            let source = [0, 1, 2, 3]
                .map(|part| texel[part] * blend(&|it| colours[it][part].into()) / 255.0);
            let pixel = &mut image.pixels_mut()[y * width + x];
            let over = |part: usize| {
                (source[part] + f32::from(pixel[part]) * (1.0 - source[3] / 255.0) + 0.5) as u8
            };
            *pixel = Color32::from_rgb(over(0), over(1), over(2));
        }
    }
}

impl Texture {
    /// Bilinear, from 0 to 255.
    fn sample(&self, u: f32, v: f32) -> [f32; 4] {
        let [width, height] = self.image.resolution();
        let neighbours = |at: f32, extent: usize| {
            let (at, extent) = (at * extent as f32 - 0.5, extent as i32);
            let (first, share) = (at.floor() as i32, at - at.floor());
            let wrap = |it: i32| {
                if self.repeats {
                    it.rem_euclid(extent)
                } else {
                    it.clamp(0, extent - 1)
                }
            };
            [
                (wrap(first) as usize, 1.0 - share),
                (wrap(first + 1) as usize, share),
            ]
        };
        let mut sum = [0.0; 4];
        for (y, down) in neighbours(v, height) {
            for (x, across) in neighbours(u, width) {
                for (sum, part) in sum
                    .iter_mut()
                    .zip(self.image.pixels()[y * width + x].to_array())
                {
                    *sum += f32::from(part) * down * across;
                }
            }
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_see_through_square_shows_no_seam_along_its_diagonal() {
        let image = ColorImage::filled([1, 1], Color32::WHITE);
        let raster = Raster(
            [(
                TextureId::default(),
                Texture {
                    image,
                    repeats: false,
                },
            )]
            .into(),
        );
        let mut mesh = egui::Mesh::default();
        mesh.add_colored_rect(
            Rect::from_min_max(Pos2::ZERO, pos2(4.0, 4.0)),
            Color32::from_white_alpha(100),
        );
        let (clip_rect, primitive) = (Rect::EVERYTHING, Primitive::Mesh(mesh));
        let painted = raster.paint(
            &[ClippedPrimitive {
                clip_rect,
                primitive,
            }],
            2.0,
            [8, 8],
        );
        assert_eq!(painted.pixels(), [Color32::from_gray(100); 64]);
    }
}
