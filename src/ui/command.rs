//! What can be asked of the game as a whole. The strip, the tray and the command line share it.

use serde::{Deserialize, Serialize};

use crate::arcade::Title;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Show,
    /// Shows the strip and gives it the keyboard, which it never takes by itself.
    Focus,
    Hide,
    /// Leaves a button to come back by, if there is no tray.
    HideFromStrip,
    Toggle,
    ToggleClickThrough,
    ToggleMute,
    OpenShop,
    /// At a game, or else as it was.
    OpenArcade(Option<Title>),
    ResetWindow,
    Quit,
}
