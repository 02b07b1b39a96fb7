//! Single pictures for the panels, baked at the size that they are shown.

use std::collections::HashMap;

use egui::{Color32, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2};

use super::bake::{Baked, bake, bounds};
use super::drawing::{Drawing, Style};
use super::icons::{self, Icon};
use super::kinds::{Art, Pose};
use super::tone::WHITE;
use super::visitors::Guest;
use crate::catalog::{Catalog, CreatureId, Item, VisitorId};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Picture {
    Icon(Icon),
    Portrait(Portrait),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Portrait {
    Item(Item),
    Golden(CreatureId),
    Visitor(VisitorId),
}

#[derive(Default)]
pub struct Pictures {
    /// By picture and side in pixels, with the way from its middle to its top left.
    baked: HashMap<(Picture, u32), (TextureHandle, Vec2)>,
}

impl Pictures {
    pub fn icon(&mut self, painter: &Painter, icon: Icon, centre: Pos2, side: f32, tint: Color32) {
        let tint = if icon.has_own_colours() {
            Color32::WHITE
        } else {
            tint
        };
        self.paint(painter, Picture::Icon(icon), centre, side, tint, |pixels| {
            bake(
                &Drawing::of(|d| icon.draw(d)),
                pixels / 100.0,
                WHITE.alpha(0.0),
            )
        });
    }

    pub fn item(
        &mut self,
        painter: &Painter,
        catalog: &Catalog,
        item: Item,
        rect: Rect,
        tint: Color32,
    ) {
        self.portrait(painter, catalog, Portrait::Item(item), rect, tint);
    }

    pub fn portrait(
        &mut self,
        painter: &Painter,
        catalog: &Catalog,
        of: Portrait,
        rect: Rect,
        tint: Color32,
    ) {
        let (centre, side) = (rect.center(), rect.size().min_elem());
        self.paint(
            painter,
            Picture::Portrait(of),
            centre,
            side,
            tint,
            |pixels| portrait(catalog, of, pixels),
        );
    }

    fn paint(
        &mut self,
        painter: &Painter,
        picture: Picture,
        centre: Pos2,
        side: f32,
        tint: Color32,
        bake: impl FnOnce(f32) -> Baked,
    ) {
        let density = painter.pixels_per_point();
        let pixels = (side * density).round();
        let (texture, corner) = self
            .baked
            .entry((picture, pixels as u32))
            .or_insert_with(|| {
                let Baked { image, corner } = bake(pixels);
                (
                    painter
                        .ctx()
                        .load_texture("picture", image, TextureOptions::LINEAR),
                    corner,
                )
            });
        let rect = Rect::from_min_size(
            (centre * density + *corner).round(),
            texture.resolution_vec2(),
        );
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(texture.id(), rect / density, whole, tint);
    }
}

/// It alone, without its shadow, centred and as large as fits a square of `pixels`.
fn portrait(catalog: &Catalog, of: Portrait, pixels: f32) -> Baked {
    let mut drawing = Drawing::of(|d| match of {
        Portrait::Item(Item::Creature(id)) | Portrait::Golden(id) => {
            (Art::of_creature(catalog, id).draw)(d, Pose::default());
        }
        Portrait::Item(Item::House(id)) => (Art::of_house(catalog, id).draw)(d, Pose::default()),
        Portrait::Item(Item::Upgrade(id)) => icons::upgrade(d, &catalog[id].id),
        Portrait::Item(Item::Zone(id)) => icons::zone(d, id),
        Portrait::Visitor(id) => (Guest::of(&catalog[id].id).draw)(d, Pose::default()),
    });
    if matches!(of, Portrait::Golden(_)) {
        drawing.gild();
    }
    drawing.layers.retain(|layer| layer.style != Style::Haze);
    let area = bounds(&drawing);
    let scale = pixels / area.size().max_side() as f32;
    let mut baked = bake(&drawing, scale, WHITE.alpha(0.0));
    baked.corner -= vec2(area.center().x as f32, area.center().y as f32) * scale;
    baked
}
