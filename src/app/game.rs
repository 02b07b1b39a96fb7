//! The running game: it shows the views and carries out what they ask.

use std::sync::Arc;
use std::time::Duration;

use super::arcade::Visit;
use super::messages;
use super::presence::Presence;
use super::session::Session;
use super::settings::SettingsWatch;
use super::transfer::Transfer;
use crate::art::{Daylight, Instant, Scene};
use crate::catalog::{Catalog, Item};
use crate::economy::{Action, Edit};
use crate::save::{Reason, Save, Store, WriteError};
use crate::settings::{Light, Motion, Settings};
use crate::sound::Cue;
use crate::text::{Text, t};
use crate::ui::{self, Note, Panel, Placement, Purpose, Request, Screen, View, theme};

pub struct Game {
    pub session: Session,
    pub settings: Settings,
    pub(super) settings_watch: SettingsWatch,
    pub text: Text,
    pub screen: Screen,
    pub scene: Option<Scene>,
    pub transfer: Transfer,
    /// The sea that the comparison shows, and why.
    pub offered: Option<(Save, Reason)>,
    pub presence: Presence,
    /// The arcade, while it is open.
    pub visit: Option<Box<Visit>>,
    /// The sound for what the player just did, until it is played.
    pub cue: Option<Cue>,
    /// A command or a setting has changed what other windows or the tray show.
    pub stirred: bool,
    pub windowed: bool,
    pub quitting: bool,
    /// The local time of day, which the sea is lit by.
    pub hour: f32,
}

impl Game {
    pub fn open(mut store: Store, catalog: &Arc<Catalog>, windowed: bool, now: Duration) -> Self {
        let (settings_watch, settings, text) = SettingsWatch::start(store.folder(), now);
        let opened = store.open(catalog, now);
        for trouble in &opened.troubles {
            log::warn!("{trouble:?}");
        }
        for mend in &opened.mends {
            log::warn!("mended: {mend:?}");
        }
        let troubles = opened
            .troubles
            .iter()
            .map(|it| messages::trouble(&text, it));
        let mut warnings: Vec<_> = troubles.collect();
        warnings.extend(messages::mends(&text, catalog, &opened.mends));
        if let Some(report) = store.folder().take_crash_report() {
            warnings.push(t!(
                text,
                "trouble-crashed",
                file = report.display().to_string()
            ));
        }
        let (session, absence) = Session::resume(store, opened.save, now, super::utc_offset_secs());
        let mut game = Self {
            session,
            settings,
            settings_watch,
            text,
            screen: Screen::default(),
            scene: None,
            transfer: Transfer::default(),
            offered: None,
            presence: Presence::default(),
            visit: None,
            cue: None,
            stirred: false,
            windowed,
            quitting: false,
            hour: 12.0,
        };
        game.tell_news(Some(absence));
        if game.settings.click_through && !windowed {
            game.screen
                .tell(Note::lingering(t!(game.text, "note-click-through")));
        }
        game.save();
        game.warn_of_misread_settings();
        if !warnings.is_empty() {
            game.screen.tell(Note::warning(warnings.join("\n")));
        }
        if windowed {
            game.screen.open(Panel::Shop);
        }
        game
    }

    /// Earns and saves. It runs whether or not anything is drawn.
    pub fn tick(&mut self, now: Duration) {
        let absence = self.session.tick(now);
        self.tell_news(absence);
        if self.session.is_save_due() {
            self.save();
        }
        self.tell_what_saving_found();
        self.hear_from_settings_file(now);
        self.hear_from_dialog();
        self.hear_from_postcard();
    }

    pub fn save_before_exit(&mut self, now: Duration) {
        self.session.tick(now);
        log::info!("closing");
        self.close_arcade();
        if let Err(error) = self.session.write() {
            log::error!("the last save failed: {error:?}");
            super::remark(&self.why_not_saved(&error));
        }
        for trouble in self.session.store.take_troubles() {
            log::warn!("{trouble:?}");
            super::remark(&messages::trouble(&self.text, &trouble));
        }
    }

    fn tell_what_saving_found(&mut self) {
        for trouble in self.session.store.take_troubles() {
            log::warn!("{trouble:?}");
            let words = messages::trouble(&self.text, &trouble);
            self.screen.tell(Note::warning(words));
        }
    }

    fn why_not_saved(&self, error: &WriteError) -> String {
        match self.session.store.check_sea_is_real() {
            Ok(()) => messages::not_saved(&self.text, error),
            Err(_) => t!(self.text, "note-placeholder"),
        }
    }

    fn save(&mut self) {
        let failure = self.session.write().err();
        if let Some(error) = &failure {
            log::warn!("saving failed: {error:?}");
        } else if self.screen.unsaved.is_some() {
            log::info!("saving again");
        }
        // It may have taken a backup.
        self.screen.backups = None;
        let failure = failure.map(|error| self.why_not_saved(&error));
        match (&self.screen.unsaved, &failure) {
            (None, Some(reason)) => self.screen.tell(Note::warning(reason.clone())),
            (Some(reason), None) => {
                self.screen.retract(&reason.clone());
                self.screen
                    .tell(Note::passing(t!(self.text, "note-saving-again")));
            }
            _ => {}
        }
        self.screen.unsaved = failure;
    }

    /// Runs a view, then does what it asked. Returns whether it changed anything.
    pub fn show(
        &mut self,
        ctx: &egui::Context,
        view: impl FnOnce(&mut View, &mut Option<Scene>),
    ) -> bool {
        let before = self.screen.fingerprint();
        let placement = if self.windowed {
            Placement::Windowed
        } else {
            Placement::Docked(self.settings.edge)
        };
        let save = self.session.save();
        let mut given = View {
            sea: self.session.sea(),
            undoable: self.session.undoable(),
            journal: &save.journal,
            chronicle: &save.chronicle,
            now: save.saved_at,
            text: &self.text,
            settings: &self.settings,
            placement,
            data_folder: self.session.folder().path(),
            screen: &mut self.screen,
        };
        given.shortcuts(ctx);
        given.take_dropped_file(ctx);
        view(&mut given, &mut self.scene);
        let requests = std::mem::take(&mut self.screen.requests);
        let changed = !requests.is_empty() || self.screen.fingerprint() != before;
        for request in requests {
            self.carry_out(request);
        }
        changed
    }

    pub fn show_strip(&mut self, ui: &mut egui::Ui) -> bool {
        let (ctx, now) = (ui.ctx().clone(), ui.time());
        let animated = self.settings.motion == Motion::Full;
        let instant = Instant {
            now,
            animated,
            daylight: self.daylight(),
            visit: self
                .session
                .visit()
                .and_then(|it| Some((it.visitor, it.progress(self.session.save().saved_at)?))),
        };
        theme::set_animated(&ctx, animated);
        self.show(&ctx, |view, scene| ui::strip(ui, view, scene, instant))
    }

    pub(super) fn daylight(&self) -> Daylight {
        Daylight::at(match self.settings.light {
            Light::Clock => self.hour,
            Light::Day => 12.0,
            Light::Night => 0.0,
        })
    }

    pub fn carry_out(&mut self, request: Request) {
        match request {
            Request::Act(action) => self.act(action),
            Request::Change(settings) => self.change(settings),
            Request::Transfer(purpose) => self.ask_for_file(purpose),
            Request::Choose(path) => self.choose(path),
            Request::OfferNewSea => self.offer_new_sea(),
            Request::OfferBackup(path) => self.offer_backup(&path),
            Request::Dropped(path) => _ = self.use_file(Purpose::Import, &path),
            Request::ListBackups => self.list_backups(),
            Request::MoveHouse => self.move_house(),
            Request::ExportTable(csv) => self.export(Purpose::Table, csv),
            Request::Undo => self.undo(),
            Request::Replace => self.accept_offer(),
            Request::Command(command) => self.obey(command),
            Request::SetLauncher(launcher, wanted) => self.set_launcher(launcher, wanted),
            Request::Touch => self.cue = Some(Cue::Touch),
        }
    }

    fn act(&mut self, action: Action) {
        let had_no_plan = self.session.sea().plan().is_empty();
        let outcome = self.session.act(action);
        self.cue = outcome.is_ok().then_some(match action {
            Action::Buy { .. } => Cue::Buy,
            Action::Build(_) | Action::Move { .. } => Cue::Build,
            Action::OpenZone(_) | Action::Upgrade(_) => Cue::Open,
            Action::Demolish(_) | Action::Release(_) | Action::Plan(_) => Cue::Touch,
        });
        let (sea, text) = (self.session.sea(), &self.text);
        match (outcome, action) {
            (Err(refusal), _) => self
                .screen
                .tell(Note::passing(ui::refusal(sea, text, refusal))),
            (Ok(()), Action::OpenZone(zone)) => {
                let zone = sea.catalog().name(Item::Zone(zone), text.language().code());
                self.screen
                    .tell(Note::passing(t!(text, "note-zone-opened", zone = zone)));
            }
            // The first entry opens the plan, so that it is seen where entries go.
            (Ok(()), Action::Plan(Edit::Add(_)))
                if had_no_plan && !self.screen.panels.contains(&Panel::Plan) =>
            {
                self.screen.open(Panel::Plan);
            }
            (Ok(()), _) => {}
        }
    }
}
