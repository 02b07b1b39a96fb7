//! What happened to a sea. The picture, the sound, notes, the journal and undo all read these.

use super::{Edit, House};
use crate::aquarium::catalog::{CreatureId, UpgradeId, ZoneId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Bought {
        kind: CreatureId,
        count: u32,
    },
    Released(CreatureId),
    Built(House),
    Moved {
        from: House,
        to: House,
    },
    /// It was demolished or, if special, put away.
    Removed(House),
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
            Self::Built(house) => Self::Removed(house),
            Self::Removed(house) => Self::Built(house),
            Self::Moved { from, to } => Self::Moved { from: to, to: from },
            _ => Self::TakenBack,
        }
    }
}
