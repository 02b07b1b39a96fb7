//! What the Undo button would take back, in words.

use crate::catalog::{Catalog, Item};
use crate::economy::{Action, Cell, Sea};
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undoable {
    Purchase(Item, u32),
    Removal(Item),
    Move(Item),
    Plan,
    MovingHouse,
    /// By an import, a backup or a new start.
    Replacement,
}

impl Undoable {
    /// `None` unless the action could have been taken in the sea `before`.
    pub fn of(action: Action, before: &Sea) -> Option<Self> {
        let house_at = |cell: Cell| Some(Item::House(before.house_at(cell)?.kind));
        Some(match action {
            Action::Buy { kind, count } => Self::Purchase(Item::Creature(kind), count),
            Action::Build(house) => Self::Purchase(Item::House(house.kind), 1),
            Action::Upgrade(id) => Self::Purchase(Item::Upgrade(id), 1),
            Action::OpenZone(id) => Self::Purchase(Item::Zone(id), 1),
            Action::Plan(_) => Self::Plan,
            Action::Release(kind) => Self::Removal(Item::Creature(kind)),
            Action::Demolish(cell) => Self::Removal(house_at(cell)?),
            Action::Move { from, .. } => Self::Move(house_at(from)?),
        })
    }

    pub fn words(self, catalog: &Catalog, text: &Text) -> String {
        let name = |item| catalog.name(item, text.language().code());
        match self {
            Self::Purchase(item @ Item::Zone(_), _) => t!(text, "undo-open", zone = name(item)),
            Self::Purchase(item @ Item::House(_), _) => t!(text, "undo-build", house = name(item)),
            Self::Purchase(item, 1) => t!(text, "undo-buy", item = name(item)),
            Self::Purchase(item, count) => {
                t!(text, "undo-buy-several", item = name(item), count = count)
            }
            Self::Removal(item @ Item::House(_)) => t!(text, "undo-demolish", house = name(item)),
            Self::Removal(item) => t!(text, "undo-release", creature = name(item)),
            Self::Move(item) => t!(text, "undo-move", house = name(item)),
            Self::Plan => t!(text, "undo-plan"),
            Self::MovingHouse => t!(text, "undo-moving"),
            Self::Replacement => t!(text, "undo-replace"),
        }
    }
}
