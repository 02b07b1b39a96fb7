//! Who is on the stage and where: worked out when the sea changes, not on every frame.

use std::collections::HashMap;

use egui::{Pos2, Vec2, pos2, vec2};

use super::atlas::{Atlas, ClipId};
use super::dice::Dice;
use super::kinds::{Art, VARIANTS};
use super::palette::{self, Water};
use super::stage::Stage;
use super::subject::Subject;
use super::tone::{Tone, WHITE};
use crate::catalog::{COLUMNS, Catalog, CreatureId, CreatureShape, ROWS, ZoneId};
use crate::economy::{Cell, House, Sea};

/// What a figure on the stage is, and what stays the same about it when the sea changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    House(House),
    Creature {
        kind: CreatureId,
        home: Cell,
        place: usize,
    },
    Ornament {
        zone: ZoneId,
        index: usize,
    },
    /// Shown dimly in a zone that is not open yet.
    Glimpse,
}

#[derive(Clone, Copy)]
pub enum Motion {
    Still,
    /// Leans by this share of its height.
    Sway(f32),
    /// Circles `origin`. `start` is in turns, and `way` is 1 or -1.
    Orbit {
        radii: Vec2,
        start: f32,
        way: f32,
        lift: f32,
    },
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub role: Role,
    pub clip: ClipId,
    pub origin: Pos2,
    /// Negative across for a mirrored one.
    pub scale: Vec2,
    pub tint: Tone,
    pub motion: Motion,
    /// Cycles a second, and where in its cycle it starts.
    pub tempo: f32,
    pub phase: f32,
    /// When it joined the sea, on the animation clock.
    pub arrived: f64,
}

pub struct Casting<'a> {
    pub catalog: &'a Catalog,
    pub stage: &'a Stage,
    pub atlas: &'a mut Atlas,
}

impl Casting<'_> {
    /// Those not among `before` arrive `now`, unless there is no before.
    pub fn sea(&mut self, sea: &Sea, before: &[Figure], now: f64) -> Vec<Figure> {
        let mut figures = Vec::new();
        for (house, residents) in sea.households() {
            let crowd = sea.income().zone(house.cell.zone).residents;
            self.household(house, &residents, crowd, &mut figures);
        }
        for zone in self.catalog.zones() {
            self.ornaments(zone, richness(sea, zone), &mut figures);
            if !sea.is_open(zone) {
                self.glimpse(zone, &mut figures);
            }
        }
        if !before.is_empty() {
            let known: HashMap<_, _> = before.iter().map(|it| (it.role, it.arrived)).collect();
            for figure in &mut figures {
                figure.arrived = known.get(&figure.role).copied().unwrap_or(now);
            }
        }
        figures
    }

    fn figure(&mut self, role: Role, subject: Subject, origin: Pos2) -> Figure {
        Figure {
            role,
            clip: self.atlas.clip(self.catalog, subject),
            origin,
            scale: Vec2::splat(1.0),
            tint: WHITE,
            motion: Motion::Still,
            tempo: 0.0,
            phase: 0.0,
            arrived: f64::NEG_INFINITY,
        }
    }

    pub fn house(&mut self, house: House) -> Figure {
        let House { cell, kind } = house;
        let (size, stage) = (self.catalog[kind].size, self.stage);
        let mut dice = dice_for(cell, 0);
        // Alternate rows lean opposite ways, so that houses in one column do not form a tower.
        let lean = if cell.row % 2 == 0 { -0.2 } else { 0.2 } / size.rows.pow(2) as f32;
        let across = (lean + dice.within(-0.13..0.13)) * stage.cell_width;
        let back = dice.within(0.1..0.5) * stage.row_depth;
        let mut origin = stage.footprint(cell, size).center_bottom() + vec2(across, -back);
        let margin = stage.unit * size.columns as f32 * 0.46;
        origin.x = origin
            .x
            .max(stage.rect.left() + margin)
            .min(stage.rect.right() - margin);
        let subject = Subject::House {
            kind,
            // Next-door neighbours never share a look.
            variant: (cell.column + cell.row + 1) as usize % 2 + 2 * dice.below(VARIANTS / 2),
            mirrored: dice.flip(),
            row: cell.row + size.rows - 1,
        };
        Figure {
            phase: dice.unit(),
            ..self.figure(Role::House(house), subject, stage.snap(origin))
        }
    }

    fn household(
        &mut self,
        house: House,
        residents: &[CreatureId],
        crowd: u32,
        out: &mut Vec<Figure>,
    ) {
        let home = self.house(house);
        out.push(home);
        let (catalog, cell) = (self.catalog, house.cell);
        let size = catalog[house.kind].size;
        let row = cell.row + size.rows - 1;
        let reach = self.stage.unit * Stage::perspective(row) * size.columns as f32 / 2.0;
        let swims = |kind: CreatureId| catalog[kind].shape.swims();
        let swimmers = residents.iter().filter(|&&kind| swims(kind)).count();
        // In a crowded zone creatures are drawn smaller, so that the houses still show.
        let room = 1.0 - 0.3 * (crowd as f32 / (3 * COLUMNS * ROWS) as f32).min(1.0);
        let distance = 1.0 - row as f32 / (ROWS - 1) as f32;
        let (mut circling, mut standing) = (0, 0);
        for (place, &kind) in residents.iter().enumerate() {
            let mut dice = dice_for(cell, 1 + place);
            let role = Role::Creature {
                kind,
                home: cell,
                place,
            };
            let variant = dice.below(VARIANTS);
            let mut figure = self.figure(role, Subject::Creature { kind, variant }, home.origin);
            figure.scale *= Stage::perspective(row) * room * dice.within(0.92..1.1);
            figure.tint = WHITE.mix(Water::of(cell.zone).surface.lighter(0.3), distance * 0.45);
            figure.tempo = Art::of_creature(catalog, kind).tempo * dice.within(0.85..1.15);
            figure.phase = dice.unit();
            if swims(kind) {
                let tall = (catalog[house.kind].height - 0.8).max(0.0);
                figure.motion = Motion::Orbit {
                    radii: vec2(reach + self.stage.unit * 0.14, self.stage.row_depth * 0.42),
                    start: home.phase + circling as f32 / swimmers as f32,
                    way: if (cell.column + cell.row) % 2 == 0 {
                        1.0
                    } else {
                        -1.0
                    },
                    lift: dice.within(-0.14..0.16 + tall * 0.4) * self.stage.unit,
                };
                circling += 1;
            } else {
                // Either side of the door first, then behind the house's shoulders.
                let side = if (standing % 2 == 0) == (home.phase < 0.5) {
                    -1.0
                } else {
                    1.0
                };
                let (across, ahead) = if standing < 2 {
                    (0.8, 0.16)
                } else {
                    (1.1, -0.26)
                };
                let across = side * reach * (across + dice.within(-0.1..0.1));
                figure.origin += vec2(
                    across,
                    self.stage.row_depth * (ahead + dice.within(-0.05..0.1)),
                );
                figure.scale.x *= side;
                if catalog[kind].shape == CreatureShape::Plant {
                    figure.motion = Motion::Sway(0.07);
                }
                standing += 1;
            }
            out.push(figure);
        }
    }

    /// Each has a fixed spot and a fixed turn to appear, so more beauty only ever adds to them.
    fn ornaments(&mut self, zone: ZoneId, richness: f32, out: &mut Vec<Figure>) {
        let (stage, choices) = (self.stage, palette::ornaments(zone));
        let spread = (stage.cell_width / stage.unit).max(1.0);
        for index in 0..((15.0 + 50.0 * richness) * spread) as usize {
            let mut dice = Dice::new([4, zone.0, index]);
            let choice = dice.below((4 + index / 4).min(choices.len()));
            // They gather in beds, as they would on a real seabed.
            let bed = index % 7;
            let across = (bed as f32 + Dice::new([5, zone.0, bed]).unit()) / 7.0;
            let near = (bed as f32 * 0.382 + zone.0 as f32 * 0.27).fract();
            let scatter = 0.04 + index as f32 * 0.003;
            let across = (across + dice.within(-scatter..scatter)).rem_euclid(1.0);
            let near = (near + dice.within(-scatter..scatter) * 2.0).rem_euclid(1.0);
            let x = egui::lerp(stage.zone_rect(zone).shrink(8.0).x_range(), across);
            let y = egui::lerp(stage.floor_top..=stage.rect.bottom() - 2.0, near);
            let subject = Subject::Ornament {
                zone,
                index: choice,
            };
            let mut figure = self.figure(Role::Ornament { zone, index }, subject, pos2(x, y));
            figure.scale *= (0.7 + 0.35 * near) * dice.within(0.8..1.15);
            figure.scale.x *= if dice.flip() { 1.0 } else { -1.0 };
            figure.phase = dice.unit();
            if choices[choice].0.sways() {
                figure.motion = Motion::Sway(0.12);
            }
            out.push(figure);
        }
    }

    /// A few of the zone's own houses and creatures, to show what opening it would bring.
    fn glimpse(&mut self, zone: ZoneId, out: &mut Vec<Figure>) {
        let first = out.len();
        let residents: Vec<_> = self.catalog.creatures_in(zone).take(2).collect();
        for (kind, (column, row)) in self.catalog.houses_in(zone).zip([(1, 1), (5, 0)]) {
            let house = House {
                cell: Cell { zone, row, column },
                kind,
            };
            if house.is_inside_zone(self.catalog) {
                self.household(house, &residents, 0, out);
            }
        }
        for figure in &mut out[first..] {
            figure.role = Role::Glimpse;
        }
    }
}

fn dice_for(cell: Cell, salt: usize) -> Dice {
    Dice::new([cell.zone.0, cell.row as usize, cell.column as usize, salt])
}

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
