//! The sea under the pointer: hovering, building, dragging and touching the water.

use egui::{Align2, Color32, CursorIcon, Id, Key, Pos2, Rect, Response, Sense, Stroke};
use egui::{StrokeKind, Ui, WidgetInfo, vec2};

use super::cards::beside;
use super::placement_tool::{self, Held, PlacementTool};
use super::{Note, Request, View, wording};
use crate::aquarium::catalog::{Item, Size};
use crate::aquarium::rules::{Action, Cell, House};
use crate::aquarium::scene::{Emphasis, Role, Scene, SceneTime, SeaGeometry};
use crate::paint::theme::{self, bold, regular};
use crate::paint::widgets::{Button, label};
use crate::text::{number, t};

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    scene: &mut Scene,
    geometry: &SeaGeometry,
    time: SceneTime,
) {
    let response = ui.interact(geometry.rect, Id::unique("sea"), Sense::click_and_drag());
    response
        .widget_info(|| WidgetInfo::labeled(egui::Role::Canvas, true, t!(view.text, "sea-name")));
    if response.secondary_clicked() && view.state.tool != PlacementTool::Idle {
        view.state.clear_tool();
    } else if let PlacementTool::Holding(held) = view.state.tool {
        carry(ui, view, geometry, &response, held);
    } else {
        point(ui, view, scene, geometry, &response, time.now);
    }

    let painter = ui.painter_at(geometry.rect);
    let mut emphasis = Emphasis::default();
    scene.paint_water(&painter, time);
    match view.state.tool {
        PlacementTool::Holding(held) => {
            show_grid(ui, view, geometry, held);
            emphasis.lifted = held.from;
            emphasis.ghost =
                (!held.just_built).then(|| (held.ghost, show_site(ui, view, geometry, held)));
        }
        PlacementTool::Selected(cell) => match view.sea.house_at(cell) {
            Some(house) => {
                emphasis.highlighted = Some(Role::House(house));
                house_menu(ui, view, geometry, house);
            }
            None => view.state.clear_tool(),
        },
        PlacementTool::Idle => {
            let pointer = response.hover_pos();
            emphasis.highlighted = pointer.and_then(|at| scene.roles_at(at).next());
            if let Some((role, at)) = emphasis.highlighted.zip(pointer) {
                let near = Rect::from_center_size(at, vec2(geometry.unit, 0.0));
                beside(
                    ui.ctx(),
                    "hover",
                    near,
                    in_view(ui, geometry),
                    false,
                    |ui| {
                        describe(ui, view, role);
                    },
                );
            }
        }
    }
    scene.paint_figures(&painter, view.sea, time, emphasis);
    if response.has_focus() {
        let ring = Stroke::new(2.0, theme::TEXT);
        painter.rect_stroke(
            in_view(ui, geometry),
            theme::RADIUS,
            ring,
            StrokeKind::Inside,
        );
    }
}

/// The part of the sea that is not scrolled out of the window.
fn in_view(ui: &Ui, geometry: &SeaGeometry) -> Rect {
    geometry.rect.intersect(ui.max_rect())
}

/// The house painted at `point`, else the home of the creature there, else the house whose cells
/// it is over.
fn house_under(view: &View, scene: &Scene, geometry: &SeaGeometry, point: Pos2) -> Option<House> {
    let painted = scene.roles_at(point).find_map(|role| match role {
        Role::House(house) => Some(house),
        _ => None,
    });
    let home = || match scene.roles_at(point).next()? {
        Role::Creature { home, .. } => view.sea.house_at(home),
        _ => None,
    };
    let stands_on = |it: &House| {
        geometry
            .footprint(it.cell, view.sea.catalog()[it.kind].size)
            .contains(point)
    };
    painted
        .or_else(home)
        .or_else(|| view.sea.houses().iter().copied().find(stands_on))
}

fn point(
    ui: &Ui,
    view: &mut View,
    scene: &mut Scene,
    geometry: &SeaGeometry,
    response: &Response,
    now: f64,
) {
    let pressed_at = ui.input(|input| input.pointer.press_origin());
    if let Some(at) = pressed_at.filter(|_| response.drag_started_by(egui::PointerButton::Primary))
    {
        if let Some(house) = house_under(view, scene, geometry, at) {
            let footprint = geometry.footprint(house.cell, view.sea.catalog()[house.kind].size);
            view.state.tool = PlacementTool::moving(house, Some(footprint.center() - at));
        }
    } else if let Some(at) = response.interact_pointer_pos()
        && (response.clicked() || response.secondary_clicked())
    {
        let house = house_under(view, scene, geometry, at);
        view.state.tool = house.map_or(PlacementTool::Idle, |house| {
            PlacementTool::Selected(house.cell)
        });
        if house.is_none() {
            scene.touch_at(at, now);
            view.ask(Request::Touch);
        }
    } else if response.has_focus() {
        step_through_houses(ui, view, response.id);
    }
}

/// With the keyboard on the sea, left and right select each house in turn.
fn step_through_houses(ui: &Ui, view: &mut View, sea: Id) {
    let keep_arrows = egui::EventFilter {
        horizontal_arrows: true,
        ..Default::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(sea, keep_arrows));
    let houses = view.sea.houses();
    let selected = houses
        .iter()
        .position(|house| PlacementTool::Selected(house.cell) == view.state.tool);
    for (key, step) in [(Key::ArrowRight, 1), (Key::ArrowLeft, houses.len() - 1)] {
        if ui.input(|input| input.key_pressed(key)) {
            let next = selected.map_or(0, |index| (index + step) % houses.len());
            view.state.tool = PlacementTool::Selected(houses[next].cell);
        }
    }
}

fn carry(ui: &Ui, view: &mut View, geometry: &SeaGeometry, response: &Response, mut held: Held) {
    let released = response.clicked() || response.drag_stopped();
    let pointer = response.interact_pointer_pos().or(response.hover_pos());
    // A pointer at rest leaves the ghost to the arrow keys.
    let moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    if let Some(at) = pointer.filter(|_| moved || released) {
        let size = view.sea.catalog()[held.ghost.kind].size;
        let cell = geometry.cell_at(at + held.grip.unwrap_or_default(), size);
        held.just_built &= cell == held.ghost.cell;
        held.ghost.cell = cell;
        view.state.tool = PlacementTool::Holding(held);
    }
    if held.grip.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        if !response.dragged() {
            if let Err(refusal) = view.sea.check(held.action()) {
                view.state.tell(Note::passing(wording::refusal(
                    view.sea, view.text, refusal,
                )));
            }
            placement_tool::put_down(view, held);
            view.state.clear_tool();
        }
    } else if released && pointer.is_some() {
        placement_tool::put_down(view, held);
    }
}

fn show_grid(ui: &Ui, view: &View, geometry: &SeaGeometry, held: Held) {
    let (sea, painter) = (view.sea, ui.painter());
    let entry = &sea.catalog()[held.ghost.kind];
    let line = Stroke::new(1.0, Color32::from_white_alpha(150));
    let floor = geometry
        .zone_rect(entry.zone)
        .with_min_y(geometry.floor_top - 2.0);
    painter.rect_filled(floor, 6, theme::PANEL.gamma_multiply(0.4));
    for cell in Cell::all_in(entry.zone, sea.columns()) {
        let rect = geometry.footprint(cell, Size::default()).shrink(1.0);
        painter.rect(
            rect,
            3,
            Color32::from_white_alpha(26),
            line,
            StrokeKind::Inside,
        );
    }
    let others = sea
        .houses()
        .iter()
        .copied()
        .chain(sea.planned_houses())
        .filter(|it| it.cell.zone == entry.zone && Some(it.cell) != held.from);
    for other in others {
        let rect = geometry.footprint(other.cell, sea.catalog()[other.kind].size);
        painter.rect_filled(rect.shrink(1.0), 3, theme::PANEL.gamma_multiply(0.6));
    }
}

/// The footprint, and what setting the house down would cost or why it cannot be done.
fn show_site(ui: &Ui, view: &View, geometry: &SeaGeometry, held: Held) -> bool {
    let (sea, text, painter) = (view.sea, view.text, ui.painter());
    let verdict = sea.check(held.action());
    let (colour, words) = match verdict {
        Err(refusal) => (theme::WARNING, wording::refusal(sea, text, refusal)),
        Ok(_) if held.from.is_some() => (theme::INCOME, t!(text, "site-move")),
        Ok(_) if held.planned => (theme::SELECTED, t!(text, "site-plan")),
        Ok(_) if sea.is_special(Item::House(held.ghost.kind)) => {
            (theme::INCOME, t!(text, "site-special"))
        }
        Ok(change) => (
            theme::INCOME,
            t!(text, "site-build", price = number::price(-change)),
        ),
    };
    let footprint = geometry.footprint(held.ghost.cell, sea.catalog()[held.ghost.kind].size);
    let outline = Stroke::new(2.0, colour);
    painter.rect(
        footprint,
        4,
        colour.gamma_multiply(0.55),
        outline,
        StrokeKind::Middle,
    );
    let near = footprint
        .translate(vec2(0.0, -geometry.unit * 0.5))
        .expand(8.0);
    beside(ui.ctx(), "site", near, in_view(ui, geometry), false, |ui| {
        _ = label(ui, words, bold(12.5), colour);
    });
    verdict.is_ok()
}

/// A thing's name and what it contributes.
fn describe(ui: &mut Ui, view: &View, role: Role) {
    let (catalog, text) = (view.sea.catalog(), view.text);
    let (item, contribution) = match role {
        Role::Creature { kind, .. } => {
            let bps = number::rate(view.sea.income().multiplied(catalog[kind].bps));
            let beauty = number::rate(catalog[kind].beauty);
            (
                Item::Creature(kind),
                t!(text, "thing-creature", bps = bps, beauty = beauty),
            )
        }
        Role::House(house) => {
            let households = view.sea.households();
            let household = households.iter().find(|(it, _)| *it == house);
            let residents = household.map_or(0, |(_, residents)| residents.len());
            let entry = &catalog[house.kind];
            let beauty = number::rate(entry.beauty);
            let words = t!(
                text,
                "thing-house",
                beauty = beauty,
                residents = residents,
                capacity = entry.capacity
            );
            (Item::House(house.kind), words)
        }
        Role::Planned(house) => (Item::House(house.kind), t!(text, "thing-planned")),
        Role::Growth { .. } | Role::Backdrop | Role::Glimpse => return,
    };
    ui.spacing_mut().item_spacing.y = 3.0;
    match role {
        Role::Creature { golden: true, .. } => label(
            ui,
            t!(text, "thing-golden", creature = view.name(item)),
            bold(13.5),
            theme::GOLD,
        ),
        _ => label(ui, view.name(item), bold(13.5), theme::TEXT),
    };
    label(ui, contribution, regular(12.5), theme::MUTED);
}

fn house_menu(ui: &Ui, view: &mut View, geometry: &SeaGeometry, house: House) {
    let footprint = geometry.footprint(house.cell, view.sea.catalog()[house.kind].size);
    let outline = Stroke::new(2.0, theme::GOLD);
    ui.painter().rect(
        footprint,
        6,
        theme::GOLD.gamma_multiply(0.3),
        outline,
        StrokeKind::Middle,
    );
    let near = Align2::CENTER_BOTTOM
        .align_size_within_rect(footprint.size() + vec2(24.0, geometry.unit), footprint);
    beside(ui.ctx(), "house", near, in_view(ui, geometry), true, |ui| {
        describe(ui, view, Role::House(house));
        let (text, demolish) = (view.text, Action::Demolish(house.cell));
        let verdict = view.sea.check(demolish);
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            if Button::new(t!(text, "house-move")).show(ui).clicked() {
                view.state.tool = PlacementTool::moving(house, None);
            }
            let words = match verdict {
                _ if view.sea.is_special(Item::House(house.kind)) => t!(text, "house-put-away"),
                Ok(refund) => t!(text, "house-demolish-for", refund = number::balance(refund)),
                Err(_) => t!(text, "house-demolish"),
            };
            if Button::new(words)
                .enabled(verdict.is_ok())
                .show(ui)
                .clicked()
            {
                view.ask(Request::Act(demolish));
            }
        });
        if let Err(refusal) = verdict {
            label(
                ui,
                wording::refusal(view.sea, text, refusal),
                regular(12.0),
                theme::WARNING,
            );
        }
    });
}
