//! The open zones as a picture, with a border and a caption.

use egui::{Align2, Color32, ColorImage, Context, Pos2, RawInput, Rect, ViewportId, pos2, vec2};

use super::theme::{self, bold, regular};
use crate::art::{Daylight, Emphasis, Instant, Raster, Scene, Stage};
use crate::economy::Sea;
use crate::text::{Text, number, t};

const PAPER: Color32 = Color32::from_rgb(0xfb, 0xf3, 0xe0);
const ZONE: egui::Vec2 = vec2(400.0, 270.0);
const BORDER: f32 = 14.0;
const CAPTION: f32 = 48.0;
const SCALE: f32 = 2.0;

/// It has a context of its own, so it needs no window and may run on any thread.
pub fn postcard(sea: &Sea, text: &Text, daylight: Daylight) -> ColorImage {
    let zones = sea.catalog().zones().len();
    let corner = pos2(BORDER, BORDER);
    let stage = Stage::new(
        Rect::from_min_size(corner, ZONE * vec2(zones as f32, 1.0)),
        (zones, sea.columns()),
        SCALE,
        false,
    );
    let picture = Rect::from_min_size(corner, ZONE * vec2(sea.zones_open() as f32, 1.0));
    let card = Rect::from_min_max(Pos2::ZERO, picture.max + vec2(BORDER, CAPTION));
    let mut input = RawInput {
        screen_rect: Some(card),
        max_texture_side: Some(8192),
        ..RawInput::default()
    };
    input
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .native_pixels_per_point = Some(SCALE);

    let ctx = Context::default();
    theme::install(&ctx);
    let mut scene = None;
    let mut output = ctx.run_ui(input, |ui| {
        let instant = Instant::still(0.0, daylight);
        let scene = scene.insert(Scene::new(ui.ctx(), sea, stage));
        let (painter, water) = (ui.painter(), ui.painter_at(picture));
        painter.rect_filled(card.expand(2.0), 0, PAPER);
        scene.paint_water(&water, instant);
        scene.paint_figures(&water, instant, Emphasis::default());
        let (income, middle) = (sea.income(), picture.bottom() + CAPTION / 2.0);
        let figures = t!(
            text,
            "postcard-figures",
            residents = income.residents(),
            beauty = number::rate(income.beauty)
        );
        painter.text(
            pos2(picture.left() + 2.0, middle),
            Align2::LEFT_CENTER,
            t!(text, "postcard-greeting"),
            bold(16.0),
            theme::CONTROL,
        );
        painter.text(
            pos2(picture.right() - 2.0, middle),
            Align2::RIGHT_CENTER,
            figures,
            regular(12.0),
            theme::CONTROL,
        );
    });
    let mut raster = Raster::default();
    raster.upload(&output.textures_delta);
    output.textures_delta.clear();
    let size = card.size() * SCALE;
    raster.paint(
        &ctx.tessellate(output.shapes, SCALE),
        SCALE,
        [size.x as usize, size.y as usize],
    )
}
