//! One texture that holds every sprite, so that the whole sea is one mesh.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Context, Pos2, Rect, TextureHandle, TextureId, TextureOptions};
use egui::{pos2, vec2};

use super::bake::{Baked, bake};
use super::drawing::Emitter;
use super::subject::Subject;
use crate::catalog::Catalog;

/// The side of the coarse map of a sprite's solid parts that the pointer is tested against.
const SOLID: usize = 16;

#[derive(Clone, Copy)]
pub struct Sprite {
    pub uv: Rect,
    /// In points, around the origin.
    pub rect: Rect,
    solid: [u16; SOLID],
}

impl Sprite {
    /// `point` is relative to the origin.
    pub fn is_solid_at(&self, point: Pos2) -> bool {
        let at = (point - self.rect.min) / self.rect.size() * SOLID as f32;
        let index = |at: f32| (at as usize).min(SOLID - 1);
        self.rect.contains(point) && self.solid[index(at.y)] & (1 << index(at.x)) != 0
    }
}

/// The frames of one cycle of movement.
pub struct Clip {
    pub frames: Vec<Sprite>,
    /// In points.
    pub emitters: Vec<Emitter>,
}

#[derive(Clone, Copy)]
pub struct ClipId(usize);

pub struct Atlas {
    texture: TextureHandle,
    points_per_unit: f32,
    pixels_per_point: f32,
    ids: HashMap<Subject, ClipId>,
    clips: Vec<Clip>,
    shelves: Vec<Shelf>,
    /// Set when a sprite did not fit. That sprite is blank until the atlas is made again.
    pub overflowed: bool,
}

struct Shelf {
    top: usize,
    height: usize,
    filled: usize,
}

impl Atlas {
    pub fn new(
        ctx: &Context,
        size: [usize; 2],
        points_per_unit: f32,
        pixels_per_point: f32,
    ) -> Self {
        let blank = ColorImage::filled(size, Color32::TRANSPARENT);
        Self {
            texture: ctx.load_texture("sprites", blank, TextureOptions::LINEAR),
            points_per_unit,
            pixels_per_point,
            ids: HashMap::new(),
            clips: Vec::new(),
            shelves: Vec::new(),
            overflowed: false,
        }
    }

    pub fn texture(&self) -> TextureId {
        self.texture.id()
    }

    pub fn size(&self) -> [usize; 2] {
        self.texture.resolution()
    }

    pub fn is_for(&self, points_per_unit: f32, pixels_per_point: f32) -> bool {
        (self.points_per_unit, self.pixels_per_point) == (points_per_unit, pixels_per_point)
    }

    /// Bakes the subject the first time that it is asked for.
    pub fn clip(&mut self, catalog: &Catalog, subject: Subject) -> ClipId {
        if let Some(&id) = self.ids.get(&subject) {
            return id;
        }
        let density = self.pixels_per_point * subject.oversampling(self.pixels_per_point);
        let mut clip = Clip {
            frames: Vec::new(),
            emitters: Vec::new(),
        };
        for frame in 0..subject.frames() {
            let drawing = subject.drawing(catalog, frame);
            let baked = bake(
                &drawing,
                self.points_per_unit * density,
                subject.water(catalog),
            );
            clip.frames.push(self.insert(baked, density));
            if frame == 0 {
                clip.emitters = drawing.emitters;
            }
        }
        for emitter in &mut clip.emitters {
            emitter.offset *= self.points_per_unit;
            emitter.reach *= self.points_per_unit;
        }
        let id = ClipId(self.clips.len());
        self.clips.push(clip);
        self.ids.insert(subject, id);
        id
    }

    fn insert(&mut self, Baked { image, corner }: Baked, density: f32) -> Sprite {
        let [width, height] = image.resolution();
        let extent = vec2(width as f32, height as f32);
        let mut sprite = Sprite {
            uv: Rect::ZERO,
            rect: Rect::from_min_size(corner.to_pos2(), extent) / density,
            solid: [0; SOLID],
        };
        for (y, row) in image.pixels().chunks(width).enumerate() {
            for (x, _) in row.iter().enumerate().filter(|(_, pixel)| pixel.a() > 200) {
                sprite.solid[y * SOLID / height] |= 1 << (x * SOLID / width);
            }
        }
        if let Some([x, y]) = self.find_room(width, height) {
            let size = self.texture.resolution_vec2();
            let corner = pos2(x as f32 / size.x, y as f32 / size.y);
            sprite.uv = Rect::from_min_size(corner, extent / size);
            self.texture
                .set_partial([x, y], image, TextureOptions::LINEAR);
        } else {
            self.overflowed = true;
        }
        sprite
    }

    /// Sprites carry their own clear margin, so they are packed edge to edge.
    fn find_room(&mut self, width: usize, height: usize) -> Option<[usize; 2]> {
        let [side, bottom] = self.size();
        let snug = height..=height + height / 4 + 2;
        let fits = |shelf: &Shelf| snug.contains(&shelf.height) && shelf.filled + width <= side;
        let index = self.shelves.iter().position(fits).or_else(|| {
            let top = self.shelves.last().map_or(0, |it| it.top + it.height);
            let height = height + height / 10;
            (top + height <= bottom && width <= side).then(|| {
                let filled = 0;
                self.shelves.push(Shelf {
                    top,
                    height,
                    filled,
                });
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        shelf.filled += width;
        Some([shelf.filled - width, shelf.top])
    }
}

impl std::ops::Index<ClipId> for Atlas {
    type Output = Clip;

    fn index(&self, id: ClipId) -> &Clip {
        &self.clips[id.0]
    }
}
