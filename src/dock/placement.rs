//! Where the strip goes: a pure function of the work area and the settings.

use egui::{Rect, pos2, vec2};

use crate::settings::{Edge, Settings};

/// In the desktop's physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl PixelRect {
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let right = |it: Self| it.left.saturating_add(it.width);
        let bottom = |it: Self| it.top.saturating_add(it.height);
        let width = right(self).min(right(other)).saturating_sub(left);
        let height = bottom(self).min(bottom(other)).saturating_sub(top);
        (width > 0 && height > 0).then_some(Self::new(left, top, width, height))
    }

    fn in_points(self, scale: f32) -> Rect {
        let corner = pos2(self.left as f32, self.top as f32);
        Rect::from_min_size(corner, vec2(self.width as f32, self.height as f32)) / scale
    }
}

pub fn strip(work_area: PixelRect, settings: &Settings, scale: f32) -> PixelRect {
    let height = ((settings.height.points() * scale).round() as i32).min(work_area.height);
    let top = match settings.edge {
        Edge::Top => work_area.top,
        Edge::Bottom => work_area.top + work_area.height - height,
    };
    PixelRect::new(work_area.left, top, work_area.width.max(1), height.max(1))
}

/// In points on the desktop.
#[derive(Clone, Copy)]
pub struct Layout {
    pub strip: Rect,
    /// The rest of the work area, where panels may stand.
    pub beside: Rect,
}

impl Layout {
    pub(super) fn new(work_area: PixelRect, strip: PixelRect, edge: Edge, scale: f32) -> Self {
        let (area, strip) = (work_area.in_points(scale), strip.in_points(scale));
        let beside = match edge {
            Edge::Top => area.with_min_y(strip.bottom()),
            Edge::Bottom => area.with_max_y(strip.top()),
        };
        Self {
            strip,
            beside: beside.shrink(6.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Height::{Low, Medium, Tall};

    #[test]
    fn the_strip_spans_the_work_area_and_rests_on_its_edge() {
        let rect = |[left, top, width, height]: [i32; 4]| PixelRect::new(left, top, width, height);
        for (area, edge, height, scale, expected) in [
            (
                [0, 0, 1920, 1050],
                Edge::Bottom,
                Medium,
                1.0,
                [0, 830, 1920, 220],
            ),
            ([0, 28, 1366, 740], Edge::Top, Low, 1.0, [0, 28, 1366, 160]),
            (
                [72, 0, 2488, 1440],
                Edge::Bottom,
                Tall,
                1.5,
                [72, 990, 2488, 450],
            ),
            (
                [-1920, -200, 1920, 1040],
                Edge::Bottom,
                Low,
                1.25,
                [-1920, 640, 1920, 200],
            ),
            ([0, 0, 640, 400], Edge::Bottom, Tall, 2.0, [0, 0, 640, 400]),
        ] {
            let settings = Settings {
                edge,
                height,
                ..Settings::default()
            };
            let placed = strip(rect(area), &settings, scale);
            assert_eq!(placed, rect(expected));
            let layout = Layout::new(rect(area), placed, edge, scale);
            assert!(!layout.beside.is_positive() || !layout.beside.intersects(layout.strip));
        }
    }

    #[test]
    fn a_work_area_that_spans_monitors_is_cut_to_one() {
        let (both, right) = (
            PixelRect::new(0, 0, 3840, 1050),
            PixelRect::new(1920, 0, 1920, 1080),
        );
        assert_eq!(
            both.intersection(right),
            Some(PixelRect::new(1920, 0, 1920, 1050))
        );
        assert_eq!(PixelRect::new(0, 0, 1920, 1080).intersection(right), None);
    }
}
