//! The main window: the bar, the sea beneath it, and whatever floats over the sea.

use egui::{Align, Rect, Ui, Vec2, pos2, vec2};

use super::widgets::{Button, Look, row_in};
use super::{View, arrange, bar, cards, plaque, sea_view, theme};
use crate::art::{Icon, Instant, Scene, Stage};
use crate::settings::Edge;
use crate::text::t;

const GAP_BELOW_BAR: f32 = 6.0;
/// The corner that still takes clicks while the rest of the strip lets them through.
pub const HANDLE_SIZE: Vec2 = vec2(44.0, 36.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    Docked(Edge),
    /// An ordinary window, whose panels float in the water above the seabed.
    Windowed,
}

pub fn strip(ui: &mut Ui, view: &mut View, scene: &mut Option<Scene>, instant: Instant) {
    let area = ui.max_rect();
    let bar = bar::show(ui, view, area);
    let rect = area.with_min_y(bar.bottom() + GAP_BELOW_BAR);
    let round_below = view.placement == Placement::Docked(Edge::Top);
    let zones = view.sea.catalog().zones().len();
    let stage = Stage::new(rect, zones, ui.pixels_per_point(), round_below);
    let scene = scene.get_or_insert_with(|| Scene::new(ui.ctx(), view.sea, stage));
    scene.follow(ui.ctx(), view.sea, stage, instant.now);
    sea_view::show(ui, view, scene, &stage, instant);
    plaque::show_all(ui, view, &stage);

    let mut clear = rect;
    if view.placement == Placement::Windowed {
        let water = rect
            .with_max_y(stage.horizon() - stage.unit * 0.6)
            .shrink(10.0);
        for (panel, place) in arrange(&mut view.screen.panels, water, Edge::Bottom) {
            let area = egui::Area::new(egui::Id::unique(panel)).fixed_pos(place.min);
            area.show(ui.ctx(), |ui| {
                ui.set_min_size(place.size());
                panel.show(ui, view, place);
            });
            clear.max.x = place.left();
        }
        if clear.width() < cards::WIDTH {
            clear = rect.with_min_y(water.bottom());
        }
    }
    cards::show(ui.ctx(), view, &stage, clear, instant.now);
}

/// Fills the small window that brings control back from click-through.
pub fn handle(ui: &mut Ui, view: &mut View) {
    let rect = Rect::from_min_size(pos2(0.0, 0.0), HANDLE_SIZE);
    ui.painter().rect_filled(rect, 10, theme::PANEL);
    let button = Button::icon_only(Icon::ClickThrough, t!(view.text, "click-through-stop"));
    let inner = rect.shrink(3.0);
    let button = button
        .look(Look::Primary)
        .size(inner.width(), inner.height());
    if row_in(ui, inner, Align::Min, |ui| button.show(ui, view)).clicked() {
        view.change(|settings| settings.click_through = false);
    }
}
