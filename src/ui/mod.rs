//! The bar, the sea's controls and the panels. Views read the game and ask; the app acts.

mod bar;
mod cards;
mod chooser;
mod command;
mod compare;
mod hand;
mod handle;
mod hints;
mod inspector;
mod journal;
mod moving;
mod panel;
mod plan;
mod plaque;
mod postcard;
mod preferences;
mod scroll;
mod sea_view;
mod shop;
mod shop_row;
mod strip;
mod table;
pub mod theme;
mod undo;
mod widgets;
mod wording;

use std::path::PathBuf;

pub use cards::Note;
pub use chooser::{Chooser, Entry, Purpose};
pub use command::Command;
pub use compare::Comparison;
pub use handle::Handle;
pub use inspector::Cost;
pub use panel::{Panel, arrange};
pub use postcard::postcard;
pub use preferences::BackupRow;
pub use strip::{Placement, strip};
pub use undo::Undoable;
pub use wording::refusal;

use crate::art::Pictures;
use crate::catalog::Item;
use crate::economy::{Action, Chronicle, Journal, Sea};
use crate::settings::{Launcher, Settings};
use crate::text::{Text, t};

/// What the player asked for.
#[derive(Debug)]
pub enum Request {
    Act(Action),
    Change(Settings),
    /// Export, import or a postcard, starting with the choice of a file.
    Transfer(Purpose),
    /// From the built-in chooser: a folder to show or a file to use.
    Choose(PathBuf),
    OfferNewSea,
    OfferBackup(PathBuf),
    /// A file was dropped on one of the windows.
    Dropped(PathBuf),
    ListBackups,
    MoveHouse,
    /// With the CSV to write.
    ExportTable(Vec<u8>),
    Undo,
    /// Yes to the comparison that is showing.
    Replace,
    Command(Command),
    SetLauncher(Launcher, bool),
    /// The water was touched, which only makes a sound.
    Touch,
}

/// What the views remember between frames. None of it is saved.
#[derive(Default)]
pub struct Screen {
    /// Oldest first.
    pub panels: Vec<Panel>,
    pub chooser: Option<Chooser>,
    pub comparison: Option<Comparison>,
    /// Why the sea is not being saved, for as long as it is not.
    pub unsaved: Option<String>,
    pub cost: Option<Cost>,
    /// Newest first. `None` until the list is needed, and again when it may have changed.
    pub backups: Option<Vec<BackupRow>>,
    pub host: preferences::Host,
    pub strip_wants_keyboard: bool,
    /// The last panel should have the keyboard, as when a key has closed another.
    pub keeps_keyboard: bool,
    pub requests: Vec<Request>,
    notes: cards::Notes,
    hand: hand::Hand,
    shop: shop::Shop,
    scroll: scroll::Scroll,
    inspector: inspector::Inspector,
    forecast: plan::Forecast,
    journal_page: journal::Page,
    settings_page: preferences::Page,
    pictures: Pictures,
}

impl Screen {
    pub fn open(&mut self, panel: Panel) {
        self.close(panel);
        self.panels.push(panel);
    }

    pub fn close(&mut self, panel: Panel) {
        self.panels.retain(|&open| open != panel);
    }

    fn toggle(&mut self, panel: Panel) {
        if self.panels.contains(&panel) {
            self.close(panel);
        } else {
            self.open(panel);
        }
    }

    pub fn tell(&mut self, note: Note) {
        self.notes.push(note);
    }

    pub fn forget_passing_notes(&mut self) {
        self.notes.forget_passing();
    }

    /// Takes back a warning that no longer holds.
    pub fn retract(&mut self, words: &str) {
        self.notes.retract(words);
    }

    /// Differs when something changed that another window shows too.
    pub fn fingerprint(&self) -> impl PartialEq + use<> {
        let hand = std::mem::discriminant(&self.hand);
        (self.panels.clone(), hand, self.shop.sought)
    }

    pub fn is_holding(&self) -> bool {
        matches!(self.hand, hand::Hand::Holding(_))
    }

    /// For when another sea has taken this one's place.
    pub fn forget_the_sea(&mut self) {
        (self.hand, self.shop) = Default::default();
        self.inspector.forget_the_sea();
    }

    /// Lets go of whatever was held or selected.
    pub fn empty_hand(&mut self) {
        self.hand = hand::Hand::Empty;
    }
}

/// All that a view is given.
pub struct View<'a> {
    pub sea: &'a Sea,
    pub journal: &'a Journal,
    pub chronicle: &'a Chronicle,
    /// Since the Unix epoch.
    pub now: std::time::Duration,
    pub undoable: Option<Undoable>,
    pub text: &'a Text,
    pub settings: &'a Settings,
    pub placement: Placement,
    pub data_folder: &'a std::path::Path,
    pub screen: &'a mut Screen,
}

impl<'a> View<'a> {
    fn name(&self, item: Item) -> &'a str {
        self.sea.catalog().name(item, self.text.language().code())
    }

    fn ask(&mut self, request: Request) {
        self.screen.requests.push(request);
    }

    fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.ask(Request::Change(settings));
    }

    /// A save dropped on any of the game's windows is offered for import.
    pub fn take_dropped_file(&mut self, ctx: &egui::Context) {
        let (dropped, hovering) = ctx.input_mut(|input| {
            (
                std::mem::take(&mut input.raw.dropped_files),
                !input.raw.hovered_files.is_empty(),
            )
        });
        match &dropped[..] {
            [] if hovering => cards::invite_drop(ctx, self.text),
            [] => {}
            [file] => self.ask(Request::Dropped(file.path().to_owned())),
            _ => self
                .screen
                .tell(Note::failure(t!(self.text, "note-drop-one"))),
        }
    }

    /// Keys that work in whichever of the game's windows has the keyboard.
    pub fn shortcuts(&mut self, ctx: &egui::Context) {
        let pressed = |key| ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        for panel in [
            Panel::Shop,
            Panel::Inspector,
            Panel::Settings,
            Panel::Plan,
            Panel::Journal,
        ] {
            if panel.key().is_some_and(pressed) {
                self.screen.toggle(panel);
                self.screen.keeps_keyboard = !self.screen.panels.contains(&panel);
            }
        }
        let undo_keys = |input: &mut egui::InputState| {
            input.consume_key(egui::Modifiers::COMMAND, egui::Key::Z)
        };
        if !ctx.text_edit_focused() && ctx.input_mut(undo_keys) {
            self.ask(Request::Undo);
        }
        if pressed(egui::Key::F6) {
            self.ask(Request::Command(Command::Focus));
        }
        if pressed(egui::Key::Escape) {
            match self.screen.hand {
                hand::Hand::Empty => {
                    self.screen.panels.pop();
                    self.screen.keeps_keyboard = !self.screen.panels.is_empty();
                }
                _ => self.screen.empty_hand(),
            }
        }
        hand::steer(self, pressed);
    }
}
