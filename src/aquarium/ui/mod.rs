//! The bar, the sea's controls and the panels. A view reads the game, keeps its own state, and
//! leaves what the player asked for in an outbox. The app acts on that.

mod bar;
mod cards;
mod chooser;
mod command;
mod compare;
mod handle;
mod hints;
mod inspector;
mod journal;
mod moving;
mod panel;
mod piece_card;
mod placement_tool;
mod plan;
mod plaque;
mod postcard;
mod preferences;
mod rearranging;
mod scroll;
mod sea_view;
mod shop;
mod shop_row;
mod sites;
mod state;
mod strip;
mod table;
mod undo;
mod view;
mod wording;

pub use cards::Note;
pub use chooser::{Chooser, Entry, Purpose};
pub use command::Command;
pub use compare::Comparison;
pub use handle::Handle;
pub use inspector::Cost;
pub use panel::{Panel, arrange};
pub use postcard::postcard;
pub use preferences::BackupRow;
pub use state::UiState;
pub use strip::{Placement, strip};
pub use undo::Undoable;
pub use view::{Request, Status, View};
pub use wording::refusal;
