//! What is in the picture and where. It is worked out when the sea changes, not on every frame.

use std::collections::HashMap;

use egui::{Pos2, Vec2, vec2};

use super::SeaArt;
use super::atlas::{Atlas, Clip};
use super::geometry::SeaGeometry;
use super::seabed::richness;
use super::sprite_key::SpriteKey;
use crate::aquarium::catalog::{CreatureId, CreatureShape, ROWS, VisitorId, ZoneId};
use crate::aquarium::rules::{Cell, House, Sea};
use crate::paint::SeededRng;
use crate::paint::colour::{Colour, WHITE, ease};
use crate::paint::svg::{VARIANTS, Way};

/// What a figure is, and what stays the same about it when the sea changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    House(House),
    Creature {
        kind: CreatureId,
        home: Cell,
        place: usize,
        golden: bool,
    },
    /// A ghost of a house in the plan.
    Planned(House),
    Growth {
        zone: ZoneId,
        index: usize,
    },
    Backdrop,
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
        turns: bool,
    },
}

impl Motion {
    pub fn leaning(share: f32) -> Self {
        if share > 0.0 {
            Self::Sway(share)
        } else {
            Self::Still
        }
    }
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub role: Role,
    pub clip: Clip,
    pub origin: Pos2,
    /// Negative across for a mirrored one.
    pub scale: Vec2,
    pub tint: Colour,
    pub motion: Motion,
    /// Cycles a second, and where in its cycle it starts.
    pub tempo: f32,
    pub phase: f32,
    /// When it joined the sea, on the animation clock.
    pub arrived: f64,
    /// Whether it gives off light only. In a crowd, bubbles and smoke from all would be a blizzard.
    pub hushed: bool,
}

pub struct SeaLayout<'a> {
    pub sea: &'a Sea,
    pub art: &'a SeaArt,
    pub geometry: &'a SeaGeometry,
    pub atlas: &'a mut Atlas,
}

impl SeaLayout<'_> {
    /// Figures that are not among `before` arrive `now`. If `before` is empty, all were there already.
    pub fn figures(&mut self, before: &[Figure], now: f64) -> Vec<Figure> {
        let sea = self.sea;
        let mut figures = Vec::new();
        let mut numbers = vec![0; sea.catalog().creatures().len()];
        for (house, residents) in sea.households() {
            let with_colour = |kind: CreatureId| {
                numbers[kind.0] += 1;
                (kind, sea.is_golden(kind, numbers[kind.0] - 1))
            };
            self.household(
                house,
                &residents.into_iter().map(with_colour).collect::<Vec<_>>(),
                &mut figures,
            );
        }
        for house in sea.planned_houses().filter(|it| sea.is_open(it.cell.zone)) {
            figures.push(Figure {
                role: Role::Planned(house),
                tint: Colour::hex(0x2f8fff).alpha(0.55),
                hushed: true,
                ..self.house(house)
            });
        }
        for zone in self.sea.catalog().zones() {
            self.rocks(zone, &mut figures);
            self.growth(zone, richness(sea, zone), &mut figures);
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

    pub(super) fn figure(&mut self, role: Role, key: SpriteKey, origin: Pos2) -> Figure {
        Figure {
            role,
            clip: self.atlas.clip(self.art, key),
            origin,
            scale: Vec2::splat(1.0),
            tint: WHITE,
            motion: Motion::Still,
            tempo: 0.0,
            phase: 0.0,
            arrived: f64::NEG_INFINITY,
            hushed: false,
        }
    }

    /// A house's share of its full size. In a built-up zone houses are smaller and differ more,
    /// so that sand and neighbours show between them.
    fn house_size(&self, house: House) -> f32 {
        if self.sea.catalog()[house.kind].special {
            return 1.12;
        }
        // As a share of a first sea's cells.
        let cells = self.geometry.columns * ROWS;
        let taken = (cells - self.sea.income().zone(house.cell.zone).free_cells) * 54 / cells;
        let crowding = (taken.saturating_sub(14) / 10) as f32 / 4.0 * self.geometry.tightness();
        // One in seven stays large, as a landmark for its neighbours.
        let own =
            [0.0, 0.0, 0.2, 0.2, 0.3, 0.3, -0.22][rng_for(house.cell, LOOK_SALT + 1).below(7)];
        let narrow = self.sea.catalog()[house.kind].size.cells() == 1;
        1.0 - own * 0.2
            - crowding
                * if narrow {
                    0.1 + own * 0.8
                } else {
                    0.08 + own * 0.4
                }
    }

    pub fn house(&mut self, house: House) -> Figure {
        let House { cell, kind } = house;
        let (size, geometry) = (self.sea.catalog()[kind].size, self.geometry);
        let mut rng = rng_for(cell, 0);
        // Houses draw together into hamlets with winding lanes between, and rows roll like dunes.
        // Alternate rows lean opposite ways, so that a column does not form a tower.
        let (column, row) = (cell.column as f32, cell.row as f32);
        let along = column + (cell.zone.0 as u32 * geometry.columns) as f32;
        let huddle = (along * 1.45 + row * 0.75).sin() * 0.3;
        let side = if (cell.row / size.rows) % 2 == 0 {
            -1.0
        } else {
            1.0
        };
        let across = if size.rows == 1 {
            huddle + side * 0.16
        } else {
            side * 0.42
        } * geometry.cell_width;
        let back = (0.36 + (along * 0.8 + row * 0.5).sin() * 0.26 + rng.within(-0.08..0.08))
            * geometry.row_depth;
        let mut origin = geometry.footprint(cell, size).center_bottom() + vec2(across, -back);
        let margin = geometry.unit * size.columns as f32 * 0.42 * self.house_size(house);
        let zone = geometry.zone_rect(cell.zone);
        origin.x = origin
            .x
            .max(zone.left() + margin)
            .min(zone.right() - margin);
        // A tall house at the back must not break the surface.
        let height = self.sea.catalog()[kind].height
            * SeaGeometry::perspective(cell.row + size.rows - 1)
            * geometry.unit;
        let tallest = ((origin.y - geometry.rect.top() - 5.0) / height * 20.0)
            .floor()
            .max(8.0)
            / 20.0;
        let key = SpriteKey::House {
            kind,

            size: (self.house_size(house).min(tallest) * 100.0).round() as u32,
            // Next-door neighbours never share a look.
            variant: (cell.column / size.columns + cell.row / size.rows + 1) as usize % 2
                + 2 * rng_for(cell, LOOK_SALT).below(VARIANTS / 2),
            mirrored: rng.flip(),
            row: cell.row + size.rows - 1,
        };
        Figure {
            phase: rng.unit(),
            motion: Motion::leaning(self.art[kind].lean),
            ..self.figure(Role::House(house), key, geometry.snap(origin))
        }
    }

    /// Each resident comes with whether it is golden.
    fn household(&mut self, house: House, residents: &[(CreatureId, bool)], out: &mut Vec<Figure>) {
        let home = self.house(house);
        let (catalog, cell) = (self.sea.catalog(), house.cell);
        let size = catalog[house.kind].size;
        let row = cell.row + size.rows - 1;
        let reach = self.geometry.unit
            * SeaGeometry::perspective(row)
            * self.house_size(house)
            * size.columns as f32
            / 2.0;
        let swims = |kind: CreatureId| catalog[kind].shape.swims();
        let swimmers = residents.iter().filter(|it| swims(it.0)).count();
        // In a crowded zone creatures are drawn smaller, and fainter toward the back, so that the houses still show.
        let crowd = self.sea.income().zone(cell.zone).residents;
        let crowd = (crowd as f32 / (3 * self.geometry.columns * ROWS) as f32).min(1.0)
            * self.geometry.tightness();
        out.push(Figure {
            hushed: home.phase < 0.6 * crowd,
            ..home
        });
        let distance = 1.0 - row as f32 / (ROWS - 1) as f32;
        let (mut circling, mut standing) = (0, 0);
        for (place, &(kind, golden)) in residents.iter().enumerate() {
            let mut rng = rng_for(cell, 1 + place);
            let role = Role::Creature {
                kind,
                home: cell,
                place,
                golden,
            };
            let variant = rng.below(VARIANTS) * usize::from(!golden);
            let mut figure = self.figure(
                role,
                SpriteKey::Creature {
                    kind,
                    variant,
                    golden,
                },
                home.origin,
            );
            figure.scale *= SeaGeometry::perspective(row)
                * (1.0 - crowd * if swims(kind) { 0.2 } else { 0.33 })
                * rng.within(0.92..1.1);
            figure.tint = WHITE.mix(
                self.art[cell.zone].water.surface.lighter(0.3),
                distance * 0.45,
            );
            figure.tint = figure.tint.alpha(1.0 - 0.42 * crowd * distance);
            figure.tempo = self.art[kind].tempo * rng.within(0.85..1.15);
            figure.phase = rng.unit();
            figure.hushed = figure.phase < 0.6 * crowd && !golden;
            if swims(kind) {
                // In a low strip swimmers are drawn larger, or they could not be told apart.
                figure.scale *= (44.0 / self.geometry.unit).clamp(1.0, 1.5).sqrt();
                // One in three circles above the roof, as far as the surface allows.
                let roof = catalog[house.kind].height * self.house_size(house);
                let levels = if place % 3 == 1 {
                    roof * 0.5..roof * 0.5 + 0.45
                } else {
                    -0.14..roof * 0.25
                };
                let body = catalog[kind].height * figure.scale.y * self.geometry.unit;
                let headroom = home.origin.y
                    - self.geometry.rect.top()
                    - body
                    - self.geometry.row_depth * 0.5
                    - 6.0;
                figure.motion = Motion::Orbit {
                    radii: vec2(
                        reach + self.geometry.unit * 0.14,
                        self.geometry.row_depth * 0.42,
                    ),
                    turns: self.art[kind].turns,
                    start: home.phase + circling as f32 / swimmers as f32,
                    way: if (cell.column + cell.row) % 2 == 0 {
                        1.0
                    } else {
                        -1.0
                    },
                    lift: (rng.within(levels) * self.geometry.unit).min(headroom),
                };
                circling += 1;
            } else {
                self.stand(&mut figure, house, (standing, reach), home.phase, &mut rng);
                if catalog[kind].shape == CreatureShape::Plant {
                    figure.motion = Motion::Sway(0.07);
                }
                standing += 1;
            }
            out.push(figure);
        }
    }

    /// Places the `standing`th resident that does not swim, beside a house that is `reach` to each side.
    fn stand(
        &self,
        figure: &mut Figure,
        house: House,
        (standing, reach): (usize, f32),
        house_phase: f32,
        rng: &mut SeededRng,
    ) {
        // Either side of the door first, then behind the house's shoulders.
        let side = if (standing % 2 == 0) == (house_phase < 0.5) {
            -1.0
        } else {
            1.0
        };
        let (across, ahead) = if standing < 2 {
            (0.9, 0.16)
        } else {
            (1.25, -0.26)
        };
        let across = side * reach * (across + rng.within(-0.1..0.1));
        figure.origin += vec2(
            across,
            self.geometry.row_depth * (ahead + rng.within(-0.05..0.1)),
        );
        figure.scale *= self.house_size(house).sqrt();
        figure.scale.x *= side;
    }

    /// A visitor that is `progress` of the way across its zone. It comes out of the haze, and goes into it.
    pub fn visitor(&mut self, id: VisitorId, progress: f32) -> (Figure, Way) {
        let (entry, geometry) = (&self.sea.catalog()[id], self.geometry);
        let (sketch, way) = (
            &self.art[id],
            if id.0.is_multiple_of(2) { 1.0 } else { -1.0 },
        );
        let zone = geometry.zone_rect(entry.zone);
        let y = match sketch.way {
            Way::Walks => zone.bottom() - geometry.row_depth * 0.3,
            Way::Swims | Way::Looms => {
                (geometry.horizon() - geometry.unit * 0.35).max(zone.top() + geometry.unit * 0.75)
                    + (progress * 40.0).sin() * geometry.unit * 0.1
            }
        };
        let origin = Pos2::new(
            zone.center().x + way * (progress - 0.5) * zone.width() * 0.95,
            y,
        );
        let figure = Figure {
            scale: vec2(way, 1.0),
            tint: WHITE.alpha(ease(0.0, 0.04, progress.min(1.0 - progress))),
            tempo: sketch.tempo,
            ..self.figure(Role::Backdrop, SpriteKey::Visitor(id), origin)
        };
        (figure, sketch.way)
    }

    /// A few of the zone's own houses and creatures, to show what opening it would bring.
    fn glimpse(&mut self, zone: ZoneId, out: &mut Vec<Figure>) {
        let first = out.len();
        let residents: Vec<_> = self
            .sea
            .catalog()
            .creatures_in(zone)
            .take(2)
            .map(|it| (it, false))
            .collect();
        for (kind, (column, row)) in self.sea.catalog().houses_in(zone).zip([(2, 2), (5, 1)]) {
            let house = House {
                cell: Cell { zone, row, column },
                kind,
            };
            if house.is_inside_zone(self.sea.catalog(), self.geometry.columns) {
                self.household(house, &residents, out);
            }
        }
        for figure in &mut out[first..] {
            figure.role = Role::Glimpse;
        }
    }
}

/// Chosen so that the starting house looks as it does in the shop.
const LOOK_SALT: usize = 101;

fn rng_for(cell: Cell, salt: usize) -> SeededRng {
    SeededRng::new([cell.zone.0, cell.row as usize, cell.column as usize, salt])
}
