//! Desktop entries, in the autostart folder and in the applications menu.

use std::io;
use std::path::{Path, PathBuf};

use crate::platform::command_line;
use crate::platform::unix::keep_file;
use crate::settings::Launcher;

const ENTRY: &str = include_str!("../../../assets/blub-blub.desktop");
const ICON: &[u8] = include_bytes!("../../../assets/icon/blub-blub.svg");

/// The entry's path, and the icon's.
fn paths(launcher: Launcher) -> Option<[PathBuf; 2]> {
    let home = directories::BaseDirs::new()?;
    let folder = match launcher {
        Launcher::LogIn => home.config_dir().join("autostart"),
        Launcher::Menu => home.data_dir().join("applications"),
    };
    let icon = home
        .data_dir()
        .join("icons/hicolor/scalable/apps/blub-blub.svg");
    Some([folder.join("blub-blub.desktop"), icon])
}

/// The Desktop Entry Specification escapes a word twice: within its quotes, and as a value.
fn exec_line(words: &[String]) -> String {
    let escape = |letter| match letter {
        '\\' => r"\\\\".to_owned(),
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '%' => "%%".to_owned(),
        _ => letter.to_string(),
    };
    let quoted = words
        .iter()
        .map(|word| format!("\"{}\"", word.chars().map(escape).collect::<String>()));
    format!("Exec={}", quoted.collect::<Vec<_>>().join(" "))
}

/// Whether the launcher starts this very program with this data folder. `None` if the system has no such launcher.
pub fn has_launcher(launcher: Launcher, data_folder: &Path) -> Option<bool> {
    let entry = std::fs::read_to_string(&paths(launcher)?[0]).unwrap_or_default();
    let has = |line: &str| entry.lines().any(|it| it == line);
    // The last two lines are how a desktop's own settings switch an entry off.
    Some(
        command_line(data_folder).is_ok_and(|it| has(&exec_line(&it)))
            && !has("Hidden=true")
            && !has("X-GNOME-Autostart-enabled=false"),
    )
}

pub fn set_launcher(launcher: Launcher, data_folder: &Path, wanted: bool) -> io::Result<()> {
    let [entry, icon] = paths(launcher).ok_or(io::ErrorKind::NotFound)?;
    let words = ENTRY.replace("Exec=blub-blub", &exec_line(&command_line(data_folder)?));
    keep_file(&entry, wanted.then_some(words.as_bytes()))?;
    let mut entries = Launcher::ALL.into_iter().filter_map(paths);
    keep_file(
        &icon,
        entries.any(|[entry, _]| entry.exists()).then_some(ICON),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_stays_one_plain_word() {
        let words = ["/내 바다/blub-blub", r#"$(x) `y` "z" \ %u"#].map(str::to_owned);
        let expected = r#"Exec="/내 바다/blub-blub" "\\$(x) \\`y\\` \\"z\\" \\\\ %%u""#;
        assert_eq!(super::exec_line(&words), expected);
    }
}
