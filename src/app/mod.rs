//! Reads the clock and connects the rest: the rules, the files, the views and the windows.
//!
//! The windows reach the [`game`] through [`shared`]. The game's parts know of neither.

mod arcade;
mod arcade_window;
mod dialog;
mod file_choice;
pub mod game;
mod launch;
mod logging;
pub mod messages;
mod meter;
mod news;
mod pace;
mod panel_windows;
mod preferences;
mod presence;
pub mod remote;
mod session;
mod shared;
mod speaker;
mod summaries;
mod tray;
mod windowed;
mod windows;

use std::sync::{Arc, LazyLock};

use chrono::Timelike as _;
use egui::IconData;

pub use launch::{Options, run};
pub use logging::remark;

const NAME: &str = "Blub Blub";

fn utc_offset_secs() -> i32 {
    chrono::Local::now().offset().local_minus_utc()
}

/// The local time of day, from 0 up to 24.
fn local_hour() -> f32 {
    chrono::Local::now().num_seconds_from_midnight() as f32 / 3600.0
}

fn icon() -> Arc<IconData> {
    static ICON: LazyLock<Arc<IconData>> = LazyLock::new(|| {
        let png = include_bytes!("../../assets/icon/blub-blub.png");
        Arc::new(eframe::icon_data::from_png_bytes(png).unwrap_or_default())
    });
    Arc::clone(&ICON)
}
