//! The sea as a picture: baked for its size, laid out for what is owned, and painted as three meshes.

use std::sync::Arc;

use egui::{Context, Mesh, Painter, Pos2, TextureHandle, TextureId, TextureOptions, Vec2, vec2};

use super::SeaArt;
use super::atlas::Atlas;
use super::canvas::{Canvas, Clock, Lighting, Specks};
use super::daylight::Daylight;
use super::figures::{Lit, Placed, share_outdoors};
use super::geometry::SeaGeometry;
use super::layout::{Company, Figure, Role, SeaLayout};
use super::moments::{MOST_AT_ONCE, Moment, Moments};
use super::seabed::{paint_meadows, richness};
use super::{Season, backdrop, water};

use crate::aquarium::rules::{Cell, Event, Look, Piece, Sea};
use crate::paint::STRIP_TEXTURE;
use crate::paint::colour::{Colour, ease};
use crate::paint::drawing::UNITS_PER_CELL;

const HIGHLIGHT: Colour = Colour([1.0, 1.0, 1.0, 0.3]);
const OPENING_SECS: f32 = 2.5;
/// In cells.
const TOUCH_SPREAD: Vec2 = vec2(0.5, 0.3);

/// When a frame is painted.
#[derive(Clone, Copy)]
pub struct SceneTime {
    /// Seconds on a clock that always advances.
    pub now: f64,
    /// Whether anything moves. If not, the sea holds one pose and changes take effect at once.
    pub animated: bool,
    pub daylight: Daylight,
    pub season: Option<Season>,
}

impl SceneTime {
    pub fn still(now: f64, daylight: Daylight) -> Self {
        Self {
            now,
            animated: false,
            daylight,
            season: None,
        }
    }

    fn clock(self) -> Clock {
        Clock(if self.animated { self.now } else { 0.0 })
    }

    /// What arrivals and moments are timed by. Without animation, all of them are long over.
    fn age_clock(self) -> f64 {
        if self.animated { self.now } else { f64::MAX }
    }
}

/// What the player's pointer adds to a frame.
#[derive(Clone, Copy, Default)]
pub struct Emphasis<'a> {
    pub highlighted: Option<Role>,
    /// A piece being carried, which fades where it stood.
    pub lifted: Option<Cell>,
    /// Where a piece would stand, how it looks, and whether it may.
    pub ghost: Option<(Piece, Look, bool)>,
    /// The houses whose charm would change, and by how much.
    pub changed: &'a [(Piece, f64)],
}

pub struct Scene {
    geometry: SeaGeometry,
    /// From the geometry to the screen. It is not zero while the sea is scrolled.
    shift: Vec2,
    art: Arc<SeaArt>,
    /// What has happened since `figures` were laid out.
    events: Vec<Event>,
    zones_open: usize,
    company: Company,
    backdrop: TextureHandle,
    net: TextureHandle,
    atlas: Atlas,
    specks: Specks,
    figures: Vec<Figure>,
    richness: Vec<f32>,
    /// Each figure's colours, and the light that they are for.
    lit: Vec<Lit>,
    lit_by: Option<(Daylight, f32)>,
    /// The figures that were outdoors in the last frame, with their indices, and their places in this list from back to front.
    placed: Vec<(Placed, u32)>,
    order: Vec<u64>,
    moments: Moments,
    zone_opened: f64,
    /// Kept between frames for their buffers.
    meshes: [Arc<Mesh>; 3],
}

impl Scene {
    pub fn new(ctx: &Context, sea: &Sea, art: &Arc<SeaArt>, geometry: SeaGeometry) -> Self {
        let (atlas, specks) = fresh_atlas(ctx, sea, art, &geometry, None);
        let mut scene = Self {
            geometry,
            shift: Vec2::ZERO,
            art: Arc::clone(art),
            events: Vec::new(),
            zones_open: 0,
            company: Company::default(),
            backdrop: bake_backdrop(ctx, art, &geometry),
            net: ctx.load_texture(
                STRIP_TEXTURE,
                water::net_tile(),
                TextureOptions::LINEAR_REPEAT,
            ),
            atlas,
            specks,
            figures: Vec::new(),
            richness: Vec::new(),
            lit: Vec::new(),
            lit_by: None,
            placed: Vec::new(),
            order: Vec::new(),
            moments: Moments::default(),
            zone_opened: f64::NEG_INFINITY,
            meshes: Default::default(),
        };
        scene.lay_out(ctx, sea, 0.0);
        scene
    }

    /// The next frame shows what happened. While nothing is drawn, only the latest events wait for it.
    pub fn note(&mut self, event: Event) {
        if self.events.len() == MOST_AT_ONCE {
            self.events.remove(0);
        }
        self.events.push(event);
    }

    /// These are shown from the next frame on.
    pub fn welcome(&mut self, company: &Company) {
        if self.company != *company {
            self.company.clone_from(company);
            self.note(Event::TakenBack);
        }
    }

    /// Catches up with the events and the geometry. It costs nothing if there is no change.
    pub fn follow(&mut self, ctx: &Context, sea: &Sea, geometry: SeaGeometry, now: f64) {
        if geometry != self.geometry {
            if !self
                .atlas
                .is_for(geometry.unit / UNITS_PER_CELL, geometry.pixels_per_point)
            {
                (self.atlas, self.specks) = fresh_atlas(ctx, sea, &self.art, &geometry, None);
            }
            self.backdrop = bake_backdrop(ctx, &self.art, &geometry);
            self.geometry = geometry;
            self.figures.clear();
        } else if !self.atlas.overflowed && self.events.is_empty() {
            return;
        }
        let old_figures = self.lay_out(ctx, sea, now);
        for event in std::mem::take(&mut self.events) {
            self.begin_moments(event, &old_figures, now);
        }
    }

    /// Moves the picture left by a number of zones. Returns the geometry as it then lies on the screen.
    pub fn scroll_by(&mut self, zones: f32) -> SeaGeometry {
        self.shift = self
            .geometry
            .snap(Pos2::new(-zones * self.geometry.zone_width(), 0.0))
            .to_vec2();
        SeaGeometry {
            rect: self.geometry.rect.translate(self.shift),
            ..self.geometry
        }
    }

    /// Returns the figures that it replaced.
    fn lay_out(&mut self, ctx: &Context, sea: &Sea, now: f64) -> Vec<Figure> {
        let (art, geometry) = (&*self.art, &self.geometry);
        let catalog = sea.catalog();
        let mut figures = loop {
            let atlas = &mut self.atlas;
            let figures = SeaLayout {
                company: &self.company,
                sea,
                art,
                geometry,
                atlas,
            }
            .figures(&self.figures, now);
            self.atlas.bake_waiting(art);
            let cluttered = self
                .atlas
                .is_cluttered(figures.iter().map(|figure| figure.clip));
            let [width, height] = self.atlas.size();
            // At the largest texture there is, a blank sprite is better than no sea.
            let hopeless = !cluttered && height >= largest_texture(ctx);
            if !std::mem::take(&mut self.atlas.overflowed) || hopeless {
                break figures;
            }
            let size = [width, if cluttered { height } else { height * 3 / 2 }];
            (self.atlas, self.specks) = fresh_atlas(ctx, sea, art, geometry, Some(size));
        };
        // A frame then reads them nearly in order, which matters when other programs have emptied the cache.
        figures.sort_by(|a, b| (a.origin.y + a.nearer).total_cmp(&(b.origin.y + b.nearer)));
        self.richness = catalog.zones().map(|zone| richness(sea, zone)).collect();
        self.zones_open = sea.zones_open();
        self.order.clear();
        self.lit_by = None;
        std::mem::replace(&mut self.figures, figures)
    }

    fn begin_moments(&mut self, event: Event, old_figures: &[Figure], now: f64) {
        let (unit, moments) = (self.geometry.unit, &mut self.moments);
        let origin_of = |house, figures: &[Figure]| {
            let figure = figures.iter().find(|it| it.role == Role::Piece(house));
            figure.map(|it| it.origin)
        };
        if let Event::Built(house) | Event::Moved { to: house, .. } | Event::Swapped(house, _) =
            event
            && let Some(at) = origin_of(house, &self.figures)
        {
            let columns = self.art.catalog[house.kind].size.columns as f32;
            moments.begin(Moment::Sand, at, vec2(columns * 0.5, 0.06) * unit, now);
        }
        if let Event::Removed(house) | Event::PutAway(house) | Event::Moved { from: house, .. } =
            event
            && let Some(at) = origin_of(house, old_figures)
        {
            moments.begin(
                Moment::Bubbles,
                at - vec2(0.0, unit * 0.3),
                TOUCH_SPREAD * unit,
                now,
            );
        }
        if let Event::Bought { kind: bought, .. } = event {
            // Buying one can shift others along. Only the kind that was bought sparkles.
            for figure in self.figures.iter().filter(|figure| figure.arrived == now) {
                if matches!(figure.role, Role::Creature { kind, .. } if kind == bought) {
                    let at = figure.origin - vec2(0.0, unit * 0.4);
                    moments.begin(Moment::Sparkles, at, vec2(0.45, 0.35) * unit, now);
                }
            }
        }
        // A house that has just been given something by an ornament sparkles.
        for figure in self.figures.iter().filter(|it| {
            it.arrived == now
                && matches!(
                    event,
                    Event::Built(_) | Event::Moved { .. } | Event::Swapped(..)
                )
        }) {
            if matches!(figure.role, Role::Trimming(house, kind, _) if house.kind != kind) {
                moments.begin(
                    Moment::Sparkles,
                    figure.origin - vec2(0.0, unit * 0.3),
                    vec2(0.3, 0.3) * unit,
                    now,
                );
            }
        }
        if let Event::ZoneOpened(zone) = event
            && zone.0 + 1 == self.zones_open
        {
            let zone = self.geometry.zone_rect(zone);
            self.zone_opened = now;
            moments.begin(Moment::Sparkles, zone.center(), zone.size() * 0.42, now);
        }
    }

    /// Repeats every figure until there are `times` as many, for the benchmark.
    #[cfg(test)]
    #[allow(dead_code, reason = "tests share this switch with the benchmark")]
    pub fn multiply_figures(&mut self, times: usize) {
        let copies = (0..times).flat_map(|copy| {
            let shift = vec2(1.7, -0.9) * copy as f32;
            self.figures.iter().map(move |it| Figure {
                origin: it.origin + shift,
                ..*it
            })
        });
        self.figures = copies.collect();
        self.lit_by = None;
    }

    /// Scatters a few bubbles.
    pub fn touch_at(&mut self, point: Pos2, now: f64) {
        let spread = TOUCH_SPREAD * self.geometry.unit;
        self.moments
            .begin(Moment::Bubbles, point - self.shift, spread, now);
    }

    /// Whether something that the player caused is still playing out.
    pub fn is_lively(&self) -> bool {
        !self.moments.is_empty()
    }

    /// The houses and creatures painted at `point` in the last frame, nearest first.
    pub fn roles_at(&self, point: Pos2) -> impl Iterator<Item = Role> {
        self.front_to_back()
            .filter(|(figure, _)| {
                matches!(
                    figure.role,
                    Role::Piece(_) | Role::Landmark(_) | Role::Planned(_) | Role::Creature { .. }
                )
            })
            .filter(move |(figure, placed)| placed.covers(figure, &self.atlas, point - self.shift))
            .map(|(figure, _)| figure.role)
    }

    pub fn front_to_back(&self) -> impl Iterator<Item = (&Figure, &Placed)> {
        let placed = self
            .order
            .iter()
            .rev()
            .map(|&key| &self.placed[key as u32 as usize]);
        placed.map(|(placed, index)| (&self.figures[*index as usize], placed))
    }

    /// Those indoors too.
    #[cfg(test)]
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter()
    }

    fn lighting<'a>(&self, art: &'a SeaArt, time: SceneTime) -> Lighting<'a> {
        let opening = ease(
            0.0,
            OPENING_SECS,
            (time.age_clock() - self.zone_opened) as f32,
        );
        let open = self.zones_open;
        // With every zone open, the veil's soft edge has to leave the strip too.
        let beyond = if open == self.geometry.zones {
            0.1
        } else {
            0.0
        };
        Lighting {
            art,
            daylight: time.daylight,
            lit_zones: open as f32 - 1.0 + opening * (1.0 + beyond),
        }
    }

    /// The water and the seabed. What is painted next lies on the sand, under every figure.
    pub fn paint_water(&mut self, painter: &Painter, time: SceneTime) {
        let art = &*Arc::clone(&self.art);
        let (clock, lighting) = (time.clock(), self.lighting(art, time));
        let [back, net, _] = &mut self.meshes;
        water::backdrop(
            reuse(back, self.backdrop.id()),
            &self.geometry,
            clock,
            lighting,
        );
        water::net(reuse(net, self.net.id()), &self.geometry, clock, lighting);
        hand_over(painter, back, self.shift);
        hand_over(painter, net, self.shift);
    }

    pub fn paint_figures(
        &mut self,
        painter: &Painter,
        sea: &Sea,
        time: SceneTime,
        emphasis: Emphasis,
    ) {
        let art = &*Arc::clone(&self.art);
        let (clock, lighting) = (time.clock(), self.lighting(art, time));
        self.sort(clock, time.age_clock());
        if time.animated {
            self.atlas.bake_more(art);
        }
        let light = (lighting.daylight, lighting.lit_zones);
        if self.lit_by.replace(light) != Some(light) {
            let lit = |figure| Lit::new(figure, &self.atlas, &self.geometry, lighting);
            self.lit = self.figures.iter().map(lit).collect();
        }
        let ghost = emphasis.ghost.map(|(piece, look, allowed)| {
            let (geometry, atlas) = (&self.geometry, &mut self.atlas);
            let tint = Colour::hex(if allowed { 0xffffff } else { 0xff8080 });
            Figure {
                tint,
                ..SeaLayout {
                    company: &self.company,
                    sea,
                    art,
                    geometry,
                    atlas,
                }
                .piece(piece, look)
            }
        });
        self.atlas.bake_waiting(art);
        let mut canvas = Canvas {
            mesh: reuse(&mut self.meshes[2], self.atlas.texture()),
            geometry: &self.geometry,
            specks: &self.specks,
            clock,
            lighting,
        };
        water::shoals(&mut canvas);
        paint_meadows(&mut canvas, &self.richness);
        for &key in &self.order {
            let (mut placed, index) = self.placed[key as u32 as usize];
            let (figure, lit) = (&self.figures[index as usize], self.lit[index as usize]);
            if matches!(figure.role, Role::Piece(house) if Some(house.cell) == emphasis.lifted) {
                placed = placed.faded(0.35);
            }
            placed.paint(figure, lit, &self.atlas, &mut canvas);
            // A ghost shines a little, or it would be lost in dark water.
            if emphasis.highlighted == Some(figure.role) || matches!(figure.role, Role::Planned(_))
            {
                placed.highlight(figure, &self.atlas, &mut canvas, HIGHLIGHT);
            }
            if let Some((_, change)) = emphasis
                .changed
                .iter()
                .find(|it| Role::Piece(it.0) == figure.role)
            {
                let light = Colour::hex(if *change > 0.0 { 0xffe070 } else { 0xff2020 });
                placed.highlight(figure, &self.atlas, &mut canvas, light.alpha(0.5));
            }
        }
        if let Some(ghost) = ghost {
            let placed = Placed::new(&ghost, clock, time.age_clock()).faded(0.85);
            let lit = Lit::new(&ghost, &self.atlas, &self.geometry, lighting);
            placed.paint(&ghost, lit, &self.atlas, &mut canvas);
            placed.highlight(&ghost, &self.atlas, &mut canvas, HIGHLIGHT);
        }
        water::shafts(&mut canvas);
        water::snow(&mut canvas);
        if let Some(season) = time.season {
            season.paint(&mut canvas);
        }
        self.moments.paint(&mut canvas, time.age_clock());
        water::surface(&mut canvas);
        hand_over(painter, &mut self.meshes[2], self.shift);
    }

    fn sort(&mut self, clock: Clock, now: f64) {
        self.placed.clear();
        let outdoors = self
            .figures
            .iter()
            .zip(0..)
            .filter(|it| share_outdoors(it.0, clock, now) > 0.0);
        self.placed
            .extend(outdoors.map(|(figure, index)| (Placed::new(figure, clock, now), index)));
        // A key is Y above the index. The bits of a float that is not negative sort as it does.
        let key = |((placed, _), index): (&(Placed, u32), u64)| {
            u64::from(placed.ground_y.max(0.0).to_bits()) << 32 | index
        };
        self.order.clear();
        self.order.extend(self.placed.iter().zip(0..).map(key));
        self.order.sort_unstable();
    }
}

fn reuse(mesh: &mut Arc<Mesh>, texture: TextureId) -> &mut Mesh {
    let mesh = Arc::make_mut(mesh);
    // `Mesh::clear` would drop the vertex buffer.
    mesh.vertices.clear();
    mesh.indices.clear();
    mesh.texture_id = texture;
    mesh
}

fn hand_over(painter: &Painter, mesh: &mut Arc<Mesh>, shift: Vec2) {
    if shift != Vec2::ZERO {
        Arc::make_mut(mesh).translate(shift);
    }
    painter.add(Arc::clone(mesh));
}

fn largest_texture(ctx: &Context) -> usize {
    ctx.input(|input| input.max_texture_side)
}

fn bake_backdrop(ctx: &Context, art: &SeaArt, geometry: &SeaGeometry) -> TextureHandle {
    let most = largest_texture(ctx) as f32 / geometry.rect.size().max_elem();
    let image = backdrop::bake(art, geometry, geometry.pixels_per_point.min(most));
    ctx.load_texture(STRIP_TEXTURE, image, TextureOptions::LINEAR)
}

/// Sized to suit what is owned, unless a `size` is given.
fn fresh_atlas(
    ctx: &Context,
    sea: &Sea,
    art: &SeaArt,
    geometry: &SeaGeometry,
    size: Option<[usize; 2]>,
) -> (Atlas, Specks) {
    let cell = geometry.unit * geometry.pixels_per_point.max(1.3);
    let kinds = sea.income().kinds.iter().filter(|it| it.count > 0).count();
    let rows = 9.0 + 2.0 * sea.zones_open() as f32 + 0.3 * kinds as f32;
    let likely = [cell * 20.0, cell * rows].map(|side| side as usize + 64);
    let size = size
        .unwrap_or(likely)
        .map(|side| side.min(largest_texture(ctx)));
    let mut atlas = Atlas::new(
        ctx,
        size,
        geometry.unit / UNITS_PER_CELL,
        geometry.pixels_per_point,
    );
    let specks = Specks::bake(&mut atlas, art);
    (atlas, specks)
}
