//! Single pictures for bars and panels, baked once at the size that they are shown.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use egui::{Color32, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2};

use super::bake::Baked;

/// A texture, and the way from the picture's middle to its top left.
type Cached = Arc<(TextureHandle, Vec2)>;

/// `bake` is given the side in pixels, and is called only the first time for each `key` and size.
pub fn paint(
    painter: &Painter,
    key: impl Hash + Debug,
    centre: Pos2,
    side: f32,
    tint: Color32,
    bake: impl FnOnce(f32) -> Baked,
) {
    let (ctx, density) = (painter.ctx(), painter.pixels_per_point());
    let pixels = (side * density).round();
    let id = Id::unique((key, pixels as u32));
    let cached = ctx
        .data(|data| data.get_temp::<Cached>(id))
        .unwrap_or_else(|| {
            let Baked { image, corner } = bake(pixels);
            let cached = Arc::new((
                ctx.load_texture("picture", image, TextureOptions::LINEAR),
                corner,
            ));
            ctx.data_mut(|data| data.insert_temp(id, Arc::clone(&cached)));
            cached
        });
    let (texture, corner) = &*cached;
    let rect = Rect::from_min_size(
        (centre * density + *corner).round(),
        texture.resolution_vec2(),
    );
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    painter.image(texture.id(), rect / density, whole, tint);
}
