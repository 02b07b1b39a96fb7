//! What never moves: the water, the distant scenery and the sand. Baked once for each size.

use egui::{Color32, ColorImage, vec2};
use tiny_skia::Pixmap;

use super::bake::{blank, image_of, paint_onto};
use super::dice::Dice;
use super::drawing::{Drawing, at, oval, scaled};
use super::palette::Water;
use super::scenery::{BRANCHES, FAN};
use super::stage::Stage;
use super::tone::{INK, Tone, WHITE, ease};
use crate::catalog::ZoneId;

pub const CORNER_RADIUS: f32 = 12.0;
/// The mean level of the surface, below the top of the stage.
pub const SURFACE_DEPTH: f32 = 3.0;

/// The three planes share one pixmap as its red, green and blue, each painted over those behind.
const FAR: Tone = Tone::hex(0xff0000);
const NEAR: Tone = Tone::hex(0x00ff00);
const SAND: Tone = Tone::hex(0x0000ff);

/// The stage in drawing units, with the origin at the left end of the horizon.
struct Extent {
    zone: f32,
    width: f32,
    above: f32,
    below: f32,
}

/// `density` is pixels per point.
pub fn bake(stage: &Stage, density: f32) -> ColorImage {
    let size = (stage.rect.size() * density).round();
    let horizon = (stage.horizon() - stage.rect.top()) * density;
    let scale = stage.unit * density / 100.0;
    let extent = Extent {
        zone: stage.zone_width() * density / scale,
        width: size.x / scale,
        above: horizon / scale,
        below: (size.y - horizon) / scale,
    };
    let paint = |pixmap: &mut Pixmap, draw: fn(&mut Drawing, &Extent)| {
        let place = at(0.0, horizon, 0.0) * scaled(scale, scale);
        paint_onto(
            pixmap,
            &Drawing::of(|d| d.with(place, |d| draw(d, &extent))),
        );
    };
    let mut pixmap = blank(size.x as u32, size.y as u32);
    paint(&mut pixmap, planes);
    colour_planes(&mut pixmap, stage.zones, horizon);
    paint(&mut pixmap, sand_marks);
    let mut image = image_of(&pixmap);
    cut_out(
        &mut image,
        horizon,
        CORNER_RADIUS * density,
        stage.round_below,
    );
    image
}

fn colour_planes(pixmap: &mut Pixmap, zones: usize, horizon: f32) {
    let (width, height) = (pixmap.width() as usize, pixmap.height() as f32);
    let depth = |x: usize| x as f32 / width as f32 * zones as f32;
    // Open water blends over a whole zone, or a tall window would show it as five stripes.
    let column = |x| Water {
        surface: Water::blended(depth(x), 0.5).surface,
        ..Water::at(depth(x))
    };
    let columns: Vec<Water> = (0..width).map(column).collect();
    let mut grain = Dice::new([1]);
    for (y, row) in pixmap
        .data_mut()
        .as_chunks_mut()
        .0
        .chunks_mut(width)
        .enumerate()
    {
        let down = (y as f32 / horizon).min(1.0).powf(0.75);
        let near = ((y as f32 - horizon) / (height - horizon))
            .clamp(0.0, 1.0)
            .powf(0.8);
        for (pixel, water) in row.iter_mut().zip(&columns) {
            let [far_share, near_share, sand_share, _] = pixel.map(|it| f32::from(it) / 255.0);
            let shade = (far_share * 0.3 + near_share * 0.62) * (0.35 + 0.65 * down);
            let sea = water
                .surface
                .mix(water.horizon, down)
                .mix(water.shade, shade);
            let tone = sea.mix(water.far_sand.mix(water.near_sand, near), sand_share);
            // A little noise keeps dark gradients from banding, and gives the sand its grain.
            let noise = 0.5 + (grain.unit() - 0.5) * (1.0 + 5.0 * near * sand_share);
            let [r, g, b, _] = tone.0.map(|part| (part * 255.0 + noise) as u8);
            *pixel = [r, g, b, 255];
        }
    }
}

/// Lets the desktop show faintly through the upper water, and rounds the outer corners.
fn cut_out(image: &mut ColorImage, horizon: f32, radius: f32, round_below: bool) {
    let [width, height] = image.resolution();
    for (y, row) in image.pixels_mut().chunks_mut(width).enumerate() {
        let opacity = 0.88 + 0.12 * ease(0.0, horizon * 0.8, y as f32);
        // The upper corners begin at the surface, which lies a little below the top.
        let from_top = y as f32 - radius * SURFACE_DEPTH / CORNER_RADIUS;
        let from_edge = if round_below {
            from_top.min((height - 1 - y) as f32)
        } else {
            from_top
        };
        let rise = radius - from_edge - 0.5;
        if opacity >= 1.0 && rise <= 0.0 {
            continue;
        }
        for (x, pixel) in row.iter_mut().enumerate() {
            let run = radius - x.min(width - 1 - x) as f32 - 0.5;
            let inside = match run.min(rise) {
                0.0.. => (radius + 0.5 - vec2(run, rise).length()).clamp(0.0, 1.0),
                _ => 1.0,
            };
            *pixel = Color32::gamma_multiply(*pixel, opacity * inside);
        }
    }
}

/// A rolling line across the whole sea, filled below.
fn ridge(extent: &Extent, seed: f32, y: f32, height: f32, length: f32) -> String {
    let steps = (0..=extent.width as usize / 12 + 1).map(|step| {
        let x = step as f32 * 12.0;
        let turn = x / length;
        let swell = (turn + seed).sin() * 0.55 + (turn * 2.3 + seed * 3.0).sin() * 0.3;
        format!(
            "L{x} {:.1}",
            y + height * (swell + (turn * 5.1 + seed).sin() * 0.1)
        )
    });
    let (bottom, right) = (extent.below + 9.0, extent.width + 24.0);
    format!(
        "M0 {bottom}{}H{right}V{bottom}Z",
        steps.collect::<Vec<_>>().concat()
    )
}

fn planes(d: &mut Drawing, extent: &Extent) {
    for (plane, tone, rise, spacing) in [(0, FAR, 40.0, 105.0), (1, NEAR, 14.0, 135.0)] {
        d.spot(
            ridge(extent, 2.0 + plane as f32 * 3.0, -rise, rise * 0.6, 130.0),
            tone,
        );
        let mut dice = Dice::new([2, plane]);
        let mut x = 30.0;
        while x < extent.width {
            let zone = ZoneId(((x + dice.within(-50.0..50.0)) / extent.zone) as usize);
            let size = dice.within(0.7..1.15) * (extent.above / 135.0).min(2.6);
            let side = if dice.flip() { size } else { -size };
            d.with(at(x, -rise * 0.3, 0.0) * scaled(side, size), |d| {
                landmark(d, zone, tone, &mut dice);
            });
            x += spacing * dice.within(0.55..1.45) * if zone.0 == 2 { 0.45 } else { 1.0 };
        }
    }
    d.spot(ridge(extent, 1.0, 0.0, 8.0, 95.0), SAND);
}

/// One far-off shape that tells which zone this is.
fn landmark(d: &mut Drawing, zone: ZoneId, tone: Tone, dice: &mut Dice) {
    match (zone.0, dice.below(3)) {
        (0, 0) if dice.below(3) == 0 => d.spot("M-70 9Q-64 -52 -20 -62Q30 -76 52 -44Q70 -26 72 9H34Q32 -34 0 -36Q-32 -34 -34 9Z", tone),
        (0, 1) => d.spot("M-52 9Q-50 -34 -22 -36Q-6 -58 18 -42Q50 -44 54 9Z", tone),
        (0, _) => d.line("M-18 9Q-26 -30 -16 -56M-4 9Q4 -34 -4 -74M10 9Q8 -26 22 -52M22 9Q26 -14 36 -30", 5.0, tone),
        (1, 0) => d.with(scaled(1.9, 1.9), |d| d.line(BRANCHES, 6.0, tone)),
        (1, 1) => d.with(scaled(1.6, 1.6), |d| d.line(FAN, 5.0, tone)),
        (1, _) => d.spot("M-12 9L-8 -26Q-50 -28 -54 -40Q-30 -48 -6 -44V-56Q-30 -58 -32 -68Q4 -78 38 -68Q36 -58 8 -56V-44Q34 -46 52 -38Q44 -26 10 -26L14 9Z", tone),
        (2, _) => {
            d.line("M0 9Q-10 -30 0 -66T2 -136", 3.5, tone);
            for blade in 0..8_u8 {
                let (y, side) = (-12.0 - f32::from(blade) * 16.0, f32::from(blade % 2) * 2.0 - 1.0);
                let place = at((y / 22.0).sin() * 4.0, y, side * dice.within(24.0..50.0));
                d.with(place, |d| d.spot("M0 0Q-12 -16 0 -38Q10 -16 0 0Z", tone));
            }
        }
        (3, 0) => d.spot("M-46 9L-34 -40L-24 -48L-18 -102L-6 -116L4 -98L10 -58L22 -72L32 -44L46 9Z", tone),
        (3, 1) => d.spot("M-64 9L-52 -42L-30 -56L8 -52L20 -30L48 -26L62 9Z", tone),
        (3, _) => d.line("M0 9Q-8 -40 4 -78M4 -78l-14 -12M4 -78l2 -19M4 -78l16 -10M22 9Q28 -24 22 -48l-10 -10m10 10l11 -11", 4.0, tone),
        (_, 0) => d.spot("M-96 9Q-40 -26 -18 -84L-6 -78L4 -83L16 -80Q40 -26 96 9Z", tone),
        (_, 1) => d.spot("M-26 9L-16 -40L-14 -92H0L4 -44L12 -40L14 -64H25L34 9Z", tone),
        (_, _) => d.spot("M-48 9V-58H-54V-70H8L14 -58H4V9H-10V-58H-34V9ZM26 9V-34L34 -42L40 -36V9Z", tone),
    }
}

/// Low dunes, ripples and grit.
fn sand_marks(d: &mut Drawing, extent: &Extent) {
    for dune in 1..5_u8 {
        let (seed, y) = (f32::from(dune) * 2.4, extent.below * f32::from(dune) * 0.2);
        let (height, length) = (7.0 + f32::from(dune) * 2.0, 110.0 + f32::from(dune) * 26.0);
        d.spot(
            ridge(extent, seed, y - 5.0, height, length),
            INK.alpha(0.035),
        );
        d.spot(
            ridge(extent, seed, y, height, length),
            Tone::hex(0xfff0d9).alpha(0.04),
        );
    }
    let mut dice = Dice::new([3]);
    for _ in 0..(extent.width * extent.below / 3200.0) as usize {
        let (x, near) = (dice.within(0.0..extent.width), dice.within(0.06..1.0));
        let sun = Water::at(x / extent.zone).sun;
        let size = (0.5 + near * 0.7) * dice.within(0.6..1.2);
        d.with(at(x, near * extent.below, 0.0) * scaled(size, size), |d| {
            if dice.below(3) == 0 {
                let ripple = "M-26 0q9 -5 18 0t18 0t18 0";
                d.line(ripple, 2.6, INK.alpha(0.07));
                d.with(at(0.0, -2.6, 0.0), |d| {
                    d.line(ripple, 2.2, WHITE.alpha(0.05 + sun * 0.14));
                });
            } else {
                d.spot(oval(0.0, 0.0, 4.6, 2.6), INK.alpha(0.13));
                d.spot(oval(-0.6, -1.2, 3.4, 1.7), WHITE.alpha(0.08 + sun * 0.2));
            }
        });
    }
    // The vent's floor is cracked, and glows from beneath.
    for _ in 0..14 {
        let (x, y) = (
            extent.zone * dice.within(4.12..5.0),
            extent.below * dice.within(0.1..0.95),
        );
        d.with(at(x, y, dice.within(-12.0..12.0)), |d| {
            d.haze(oval(0.0, 0.0, 62.0, 20.0), Tone::hex(0xff5a2c).alpha(0.22));
            d.line(
                "M-34 2l14 -5l10 5l16 -4l12 4l14 -3M-10 2l-4 7",
                2.0,
                Tone::hex(0xff9a4d).alpha(0.6),
            );
        });
    }
}
