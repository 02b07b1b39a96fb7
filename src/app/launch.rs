//! Opens the game's window, or says what is missing for that.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};

use egui::{IconData, Pos2, Rect, ViewportBuilder, pos2};

use super::game::Game;
use super::remote::Running;
use super::windows::App;
use super::{NAME, Shared, local_hour, logging, messages, wall_clock};
use crate::catalog::Catalog;
use crate::dock::{self, Channel, Lack};
use crate::save::Store;
use crate::text::{Language, Text, t};
use crate::ui::{Command, Note, theme};

#[derive(Clone, Copy)]
pub struct Options {
    pub windowed: bool,
    /// What to do first.
    pub command: Command,
}

enum Failure {
    Lack(Lack),
    /// With the graphics library's own words.
    Graphics(String),
    Other(String),
}

impl Failure {
    fn words(&self, language: Language) -> String {
        let text = Text::new(language);
        match self {
            Self::Lack(Lack::Display) => t!(text, "start-no-display"),
            Self::Lack(Lack::Libraries { files, packages }) => {
                t!(
                    text,
                    "start-no-libraries",
                    files = files.as_str(),
                    packages = packages.as_str()
                )
            }
            Self::Graphics(detail) => {
                t!(
                    text,
                    "start-no-graphics",
                    system = std::env::consts::OS,
                    detail = detail.as_str()
                )
            }
            Self::Other(detail) => t!(text, "io-other", detail = detail.as_str()),
        }
    }
}

/// An error is a sentence for the command line.
pub fn run(store: Store, options: Options) -> Result<(), String> {
    dock::prepare_graphics();
    logging::start(store.folder());
    open(store, options).map_err(|failure| {
        log::error!("{}", failure.words(Language::English));
        dock::alert(&failure.words(Language::of_system()));
        failure.words(Language::English)
    })
}

fn open(store: Store, options: Options) -> Result<(), Failure> {
    let docked = dock::can_dock().map_err(Failure::Lack)? && !options.windowed;
    let builder = ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("blub-blub")
        .with_icon(icon());
    let mut native = eframe::NativeOptions::default();
    if docked {
        // Any position will do until the dock sets it. With none, X11 would centre the window first.
        native.viewport =
            dock::floating(builder, Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 220.0)));
        native.event_loop_builder = Some(Box::new(dock::prepare_event_loop));
    } else {
        native.viewport = builder
            .with_inner_size([1340.0, 720.0])
            .with_min_inner_size([900.0, 600.0]);
    }
    let mut created = false;
    let create = |creation: &eframe::CreationContext| {
        created = true;
        Ok(Box::new(create(creation, store, options, docked)) as Box<dyn eframe::App>)
    };
    match catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native(NAME, native, Box::new(create))
    })) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            Err(Failure::Other(error.to_string()))
        }
        Ok(Err(error)) => Err(Failure::Graphics(error.to_string())),
        // eframe panics if OpenGL offers it no pixel format.
        Err(_) if !created => Err(Failure::Graphics("no usable pixel format".to_owned())),
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

fn create(creation: &eframe::CreationContext, store: Store, options: Options, docked: bool) -> App {
    theme::install(&creation.egui_ctx);
    logging::report_panics(store.folder());
    let folder = store.folder().path().to_owned();
    let mut game = Game::open(store, &Catalog::built_in(), !docked, wall_clock());
    game.hour = local_hour();
    if options.command != Command::Show {
        game.obey(options.command);
    }
    if !docked && !options.windowed {
        game.screen
            .tell(Note::warning(t!(game.text, "note-cannot-dock")));
    }
    let game = Shared::new(game);

    let channel = Channel::new(&folder, Running(game.clone(), creation.egui_ctx.clone()));
    if let Err(error) = &channel.listen() {
        let mut game = game.lock();
        let words = t!(
            game.text,
            "note-no-channel",
            cause = messages::io(&game.text, error)
        );
        game.screen.tell(Note::failure(words));
    }
    if let Some(window) = creation.winit_window() {
        let (ending, channel) = (game.clone(), channel.clone());
        dock::on_termination(window, move || {
            let mut game = ending.lock();
            game.leave(&channel);
            // Kept locked until the exit, so that no other write can begin.
            std::mem::forget(game);
        });
    }
    let strip = creation.winit_window().filter(|_| docked).map(Arc::clone);
    App::new(game, strip, channel, dock::renderer(creation).as_deref())
}

pub fn icon() -> Arc<IconData> {
    static ICON: LazyLock<Arc<IconData>> = LazyLock::new(|| {
        let png = include_bytes!("../../assets/icon/blub-blub.png");
        Arc::new(eframe::icon_data::from_png_bytes(png).unwrap_or_default())
    });
    Arc::clone(&ICON)
}
