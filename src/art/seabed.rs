//! What makes beauty visible: a zone's rocks, and the growth and colour that spread over its sand.

use egui::{Pos2, pos2, vec2};

use super::canvas::Canvas;
use super::cast::{Casting, Figure, Motion, Role};
use super::dice::Dice;
use super::palette;
use super::subject::Subject;
use super::tone::Tone;
use crate::catalog::{COLUMNS, ROWS, ZoneId};
use crate::economy::{House, Sea};

/// From 0 to 1: a zone's beauty against that of the zone filled with its average kinds.
pub fn richness(sea: &Sea, zone: ZoneId) -> f32 {
    let catalog = sea.catalog();
    let each: Vec<f64> = catalog
        .creatures_in(zone)
        .map(|id| catalog[id].beauty)
        .collect();
    let average = each.iter().sum::<f64>() / each.len().max(1) as f64;
    let full = (average * f64::from(4 * COLUMNS * ROWS)).max(1.0);
    (sea.income().zone(zone).beauty / full).min(1.0).sqrt() as f32
}

impl Casting<'_> {
    /// Rocks along the back, clear of the grid, so that even an empty zone is a place.
    pub(super) fn outcrops(&mut self, zone: ZoneId, out: &mut Vec<Figure>) {
        let stage = self.stage;
        let places: [&[(f32, f32)]; 3] = [
            &[(0.16, 1.35), (0.36, 0.7), (0.82, 1.0)],
            &[(0.3, 0.8), (0.72, 1.3)],
            &[(0.14, 0.9), (0.56, 1.2)],
        ];
        for (index, &(across, size)) in places[zone.0 % 3].iter().enumerate() {
            let x = egui::lerp(stage.zone_rect(zone).x_range(), across);
            // The larger stand nearer, and none breaks the surface.
            let origin = pos2(x, stage.floor_top + stage.row_depth * (size - 1.0) * 0.8);
            let size = size.min((origin.y - stage.rect.top() - 8.0) / stage.unit);
            let subject = Subject::Outcrop {
                zone,
                index: (index + zone.0) % 3,
            };
            let scale = vec2(
                if (index + zone.0).is_multiple_of(2) {
                    size
                } else {
                    -size
                },
                size,
            );
            out.push(Figure {
                scale,
                ..self.figure(Role::Backdrop, subject, origin)
            });
        }
    }

    /// Each has a fixed spot and a fixed turn to appear, so more beauty adds to them and moves none.
    pub(super) fn ornaments(&mut self, zone: ZoneId, richness: f32, out: &mut Vec<Figure>) {
        let (stage, choices) = (self.stage, palette::ornaments(zone));
        let spread = (stage.cell_width / stage.unit).max(1.0).sqrt();
        for index in 0..((20.0 + 40.0 * richness) * spread) as usize {
            let mut dice = Dice::new([4, zone.0, index]);
            let choice = dice.below((4 + index / 4).min(choices.len()));
            // They gather in beds, as they would on a real seabed.
            let bed = index % 7;
            let across = (bed as f32 + Dice::new([5, zone.0, bed]).unit()) / 7.0;
            let near = (bed as f32 * 0.382 + zone.0 as f32 * 0.27).fract();
            let scatter = 0.03 + index as f32 * 0.002;
            let across = (across + dice.within(-scatter..scatter)).rem_euclid(1.0);
            let near = (near + dice.within(-scatter..scatter) * 2.0).rem_euclid(1.0);
            let x = egui::lerp(stage.zone_rect(zone).shrink(8.0).x_range(), across);
            let y = egui::lerp(stage.floor_top..=stage.rect.bottom() - 2.0, near);
            // Most give way to a house that is built on their spot.
            let footprint = |it: &House| stage.footprint(it.cell, self.sea.catalog()[it.kind].size);
            if index % 3 != 0
                && self
                    .sea
                    .houses()
                    .iter()
                    .any(|it| footprint(it).contains(pos2(x, y)))
            {
                continue;
            }
            let subject = Subject::Ornament {
                zone,
                index: choice,
            };
            let mut figure = self.figure(Role::Ornament { zone, index }, subject, pos2(x, y));
            figure.scale *= (0.75 + 0.5 * near) * dice.within(0.8..1.15);
            figure.scale.x *= if dice.flip() { 1.0 } else { -1.0 };
            figure.phase = dice.unit();
            if choices[choice].0.sways() {
                figure.motion = Motion::Sway(0.12);
            }
            out.push(figure);
        }
    }
}

/// Patches of colour that spread over a zone's sand as its beauty rises.
pub fn paint_meadows(canvas: &mut Canvas, richness: &[f32]) {
    let stage = canvas.stage;
    for (zone, &richness) in richness.iter().enumerate() {
        let colours = palette::ornaments(ZoneId(zone));
        for patch in 0..(richness * 7.0) as usize {
            let mut dice = Dice::new([10, zone, patch]);
            let across = (patch as f32 * 0.382 + 0.2).fract() * 0.8 + 0.1;
            let x = egui::lerp(stage.zone_rect(ZoneId(zone)).x_range(), across);
            let y = stage.floor_top + stage.row_depth * dice.within(1.2..4.8);
            let tone = Tone::hex(colours[[0, 5, 2, 7, 4, 6, 0][patch]].1).lit(canvas.light_at(x));
            let radii = vec2(
                stage.cell_width * dice.within(1.5..2.2),
                stage.row_depth * 1.3,
            );
            canvas.speck(
                canvas.specks.glow.uv,
                Pos2::new(x, y),
                radii,
                tone.alpha(0.42).paint(),
            );
        }
    }
}
