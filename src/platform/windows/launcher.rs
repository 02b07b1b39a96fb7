//! Starting at log-in, by a value in the user's Run key.

use std::io;
use std::path::Path;

use windows_registry::CURRENT_USER;

use crate::platform::command_line;
use crate::settings::Launcher;

const RUN: &str = r"Software\Microsoft\Windows\CurrentVersion\Run";
const NAME: &str = "Blub Blub";

fn command(data_folder: &Path) -> io::Result<String> {
    // No path has a quote in it, but a backslash at its end would escape the closing one.
    let quote =
        |word: String| format!("\"{word}{}\"", if word.ends_with('\\') { "\\" } else { "" });
    Ok(command_line(data_folder)?.map(quote).join(" "))
}

/// Whether the launcher starts this very program with this data folder. `None` if the system has no such launcher.
pub fn has_launcher(launcher: Launcher, data_folder: &Path) -> Option<bool> {
    (launcher == Launcher::LogIn).then(|| {
        let found = CURRENT_USER.open(RUN).and_then(|key| key.get_string(NAME));
        found.is_ok_and(|found| command(data_folder).is_ok_and(|it| it == found))
    })
}

pub fn set_launcher(_: Launcher, data_folder: &Path, wanted: bool) -> io::Result<()> {
    let key = CURRENT_USER.create(RUN).map_err(io::Error::other)?;
    let done = if wanted {
        key.set_string(NAME, command(data_folder)?)
    } else {
        key.remove_value(NAME)
    };
    done.map_err(io::Error::other)
}
