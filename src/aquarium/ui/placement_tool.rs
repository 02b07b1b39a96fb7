//! What the player is holding over the sea.

use egui::{Key, Vec2};

use super::{Request, View};
use crate::aquarium::catalog::{HouseId, Item, ROWS};
use crate::aquarium::rules::{Action, Cell, Edit, House, Purchase, Sea};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PlacementTool {
    #[default]
    Idle,
    /// The house at this cell shows its menu.
    Selected(Cell),
    Holding(Held),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    /// Where it would go.
    pub ghost: House,
    /// Where it stands, unless it is a new one.
    pub from: Option<Cell>,
    /// While it is dragged: from the pointer to the middle of its footprint.
    pub grip: Option<Vec2>,
    /// Set from building until the ghost moves on, so that it is not refused by its own house.
    pub just_built: bool,
    /// It goes into the plan, and is built when it can be afforded.
    pub planned: bool,
}

impl Held {
    pub fn action(self) -> Action {
        match self.from {
            Some(from) => Action::Move {
                from,
                to: self.ghost.cell,
            },
            None if self.planned => Action::Plan(Edit::Add(Purchase::House(self.ghost))),
            None => Action::Build(self.ghost),
        }
    }
}

impl PlacementTool {
    /// A new house, over the free cell nearest the middle of its zone.
    pub fn building(sea: &Sea, kind: HouseId, planned: bool) -> Self {
        let middle = Cell {
            zone: sea.catalog()[kind].zone,
            row: ROWS / 2,
            column: sea.columns() / 2,
        };
        let distance = |cell: &Cell| cell.steps_to(middle);
        let nearest = sea
            .unplanned_cells_for(kind)
            .min_by_key(distance)
            .or_else(|| sea.free_cells_for(kind).min_by_key(distance));
        nearest.map_or(Self::Idle, |cell| {
            Self::Holding(Held {
                ghost: House { cell, kind },
                from: None,
                grip: None,
                just_built: false,
                planned,
            })
        })
    }

    pub fn moving(house: House, grip: Option<Vec2>) -> Self {
        Self::Holding(Held {
            ghost: house,
            from: Some(house.cell),
            grip,
            just_built: false,
            planned: false,
        })
    }
}

/// Sets down what is held, if it may go there. Building goes on while another can be bought.
pub fn put_down(view: &mut View, held: Held) {
    let mut after = view.sea.clone();
    if after.apply(held.action()).is_err() {
        return;
    }
    view.ask(Request::Act(held.action()));
    let kind = held.ghost.kind;
    // Not for a special house, where a stray click would cost five times as much.
    let repeats = held.from.is_none() && !after.is_special(Item::House(kind));
    view.state.tool = if repeats && (held.planned || after.can_buy(Item::House(kind))) {
        PlacementTool::Holding(Held {
            just_built: true,
            ..held
        })
    } else {
        PlacementTool::Idle
    };
}

/// The arrow keys move what is held, and Enter sets it down.
pub fn steer(view: &mut View, pressed: impl Fn(Key) -> bool) {
    let PlacementTool::Holding(held) = &mut view.state.tool else {
        return;
    };
    let (size, cell) = (
        view.sea.catalog()[held.ghost.kind].size,
        &mut held.ghost.cell,
    );
    let step = |less, more| i32::from(pressed(more)) - i32::from(pressed(less));
    let across = step(Key::ArrowLeft, Key::ArrowRight);
    let down = step(Key::ArrowUp, Key::ArrowDown);
    cell.column = cell
        .column
        .saturating_add_signed(across)
        .min(view.sea.columns() - size.columns);
    cell.row = cell.row.saturating_add_signed(down).min(ROWS - size.rows);
    held.just_built &= (across, down) == (0, 0);
    if pressed(Key::Enter) {
        let held = *held;
        put_down(view, held);
    }
}
