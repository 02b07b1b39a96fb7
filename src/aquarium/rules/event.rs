//! What happened to a sea. The picture, the sound, notes, the journal and undo all read these.

use super::{Edit, Piece};
use crate::aquarium::catalog::{CreatureId, PieceId, UpgradeId, ZoneId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Bought {
        kind: CreatureId,
        count: u32,
    },
    Released(CreatureId),
    Built(Piece),
    Moved {
        from: Piece,
        to: Piece,
    },
    /// Each is given in its new place.
    Swapped(Piece, Piece),
    Removed(Piece),
    PutAway(Piece),
    Restyled(Piece),
    StyleBought(PieceId),
    Arranged(ZoneId),
    Upgraded(UpgradeId),
    ZoneOpened(ZoneId),
    PlanEdited(Edit),
    /// Something was undone that has no opposite among these.
    TakenBack,
}

impl Event {
    /// What undoing it looks like.
    pub fn reversed(self) -> Self {
        match self {
            Self::Released(kind) => Self::Bought { kind, count: 1 },
            Self::Built(piece) => Self::Removed(piece),
            Self::Removed(piece) | Self::PutAway(piece) => Self::Built(piece),
            Self::Moved { from, to } => Self::Moved { from: to, to: from },
            _ => Self::TakenBack,
        }
    }
}
