//! The command line. Its subcommands need no display.

mod report;
mod track;

use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand, value_parser};

use crate::app::remote::{self, Message};
use crate::app::{self, Options, messages, wall_clock};
use crate::arcade::Title;
use crate::catalog::Catalog;
use crate::dock;
use crate::economy::{Sea, simulate};
use crate::save::{DataFolder, Reason, Save, Store, WriteError};
use crate::text::{Language, Text};
use crate::ui;

/// An idle aquarium that lives along the edge of your screen. With no command, opens the strip.
#[derive(Parser)]
#[command(name = "blub-blub", version)]
struct Arguments {
    /// Keep the save and settings in DIR, not in the usual per-user folder
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
    /// Open an ordinary window, not a docked strip
    #[arg(long)]
    windowed: bool,
    /// Put the strip back in its usual place, opaque and taking clicks
    #[arg(long)]
    reset_window: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the inspector's sums. Writes nothing
    Inspect {
        /// The file to read [default: the save in the data folder]
        save: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Include time away from when it was saved until then
        #[arg(long, value_name = "UNIX_SECONDS")]
        at: Option<u64>,
    },
    /// Write the sea to FILE
    Export { file: PathBuf },
    /// Replace the sea with the one in FILE, after backing it up
    Import { file: PathBuf },
    /// Play the reference player through the real rules
    Simulate {
        /// Days to play, of 8 working hours and 16 away (1 to 1000)
        #[arg(long, value_name = "N", default_value_t = 14, value_parser = value_parser!(u32).range(1..=1000))]
        days: u32,
        /// Minutes between looks at the sea (1 to 480)
        #[arg(long, value_name = "M", default_value_t = 10, value_parser = value_parser!(u64).range(1..=480))]
        glance_minutes: u64,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Write the final sea to FILE
        #[arg(long, value_name = "FILE")]
        save_to: Option<PathBuf>,
    },
    /// Open the arcade, starting the aquarium too if it is not running
    Arcade {
        /// The game to open [default: the list of games]
        game: Option<Title>,
    },
    /// Work with Seam Racer's track files
    Track {
        #[command(subcommand)]
        command: TrackCommand,
    },
    /// Show the running strip
    Show {
        /// Give it the keyboard too
        #[arg(long)]
        focus: bool,
    },
    /// Hide and mute the running strip. It goes on earning
    Hide,
    /// Show the running strip if it is hidden, else hide it
    Toggle,
}

#[derive(Subcommand)]
enum TrackCommand {
    /// Print a track's length, errors and warnings. Fails if it has errors
    Check {
        file: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run() -> ExitCode {
    dock::attach_console();
    let arguments = Arguments::parse();
    let shell = Shell {
        text: Text::new(Language::English),
        data_dir: arguments.data_dir,
    };
    let mut status = ExitCode::SUCCESS;
    let outcome = match arguments.command {
        None => shell.play(Options {
            windowed: arguments.windowed,
            command: if arguments.reset_window {
                ui::Command::ResetWindow
            } else {
                ui::Command::Show
            },
        }),
        Some(Command::Arcade { game }) => shell.play(Options {
            windowed: arguments.windowed,
            command: ui::Command::OpenArcade(game),
        }),
        Some(Command::Show { focus: false }) => shell.tell(ui::Command::Show),
        Some(Command::Show { focus: true }) => shell.tell(ui::Command::Focus),
        Some(Command::Track {
            command: TrackCommand::Check { file, json },
        }) => track::report(&shell.text, &file, json).map(|(report, sound)| {
            status = ExitCode::from(u8::from(!sound));
            report
        }),
        Some(Command::Hide) => shell.tell(ui::Command::Hide),
        Some(Command::Toggle) => shell.tell(ui::Command::Toggle),
        Some(Command::Inspect { save, json, at }) => shell.inspect(save.as_deref(), json, at),
        Some(Command::Export { file }) => shell.export(&file),
        Some(Command::Import { file }) => shell.import(&file),
        Some(Command::Simulate {
            days,
            glance_minutes,
            json,
            save_to,
        }) => shell.simulate(
            days,
            Duration::from_mins(glance_minutes),
            json,
            save_to.as_deref(),
        ),
    };
    let printed = outcome.and_then(
        |output| match std::io::stdout().write_all(output.as_bytes()) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                Err(format!("cannot print: {error}"))
            }
            _ => Ok(()),
        },
    );
    printed.map_or_else(
        |message| {
            remark(&message);
            ExitCode::FAILURE
        },
        |()| status,
    )
}

fn remark(message: &str) {
    _ = writeln!(std::io::stderr(), "blub-blub: {message}");
}

/// What to print, or why the command failed.
type Outcome = Result<String, String>;

struct Shell {
    text: Text,
    data_dir: Option<PathBuf>,
}

impl Shell {
    fn folder(&self) -> Result<DataFolder, String> {
        let folder = DataFolder::find(self.data_dir.clone())
            .ok_or("there is no home folder; give --data-dir")?;
        if folder.path().exists() && !folder.path().is_dir() {
            return Err(format!("{} is not a folder", folder.path().display()));
        }
        Ok(folder)
    }

    fn read(&self, path: &Path) -> Result<Save, String> {
        let cannot = |error| {
            format!(
                "cannot read {}: {}",
                path.display(),
                messages::read(&self.text, &error)
            )
        };
        let (save, mends) = Save::read(path, Catalog::built_in()).map_err(cannot)?;
        for message in messages::remarks(&self.text, &save, &mends) {
            remark(&message);
        }
        Ok(save)
    }

    fn write(&self, save: &Save, path: &Path) -> Result<(), String> {
        let cannot = |error| {
            format!(
                "cannot write {}: {}",
                path.display(),
                messages::io(&self.text, &error)
            )
        };
        save.write(path).map_err(cannot)
    }

    /// The save in the data folder, or the new sea that the game would begin with.
    fn present(&self) -> Result<Save, String> {
        let path = self.folder()?.save_path();
        if let Ok(false) = path.try_exists() {
            remark(&format!(
                "there is no save at {}, so this is a new sea",
                path.display()
            ));
            return Ok(Save::new(Sea::new(Catalog::built_in()), wall_clock()));
        }
        self.read(&path)
    }

    /// The right to write in the data folder, unless a running game has it and answers `message`.
    fn claim_or_send(&self, message: &Message) -> Result<Option<Store>, String> {
        let folder = self.folder()?;
        // The game may end between the two questions.
        for _ in 0..5 {
            if let Some(store) = Store::claim(folder.clone()) {
                return Ok(Some(store));
            }
            if let Some(answer) = remote::send(&folder, message) {
                return answer.map(|_| None);
            }
        }
        Err(format!("{} is in use", folder.path().display()))
    }

    fn play(&self, options: Options) -> Outcome {
        match self.claim_or_send(&Message::Command(options.command))? {
            Some(store) => app::run(store, options)
                .map_err(|cause| format!("cannot open a window. {cause}"))?,
            None => remark("it is running with this data folder already, and is now on show"),
        }
        Ok(String::new())
    }

    fn tell(&self, command: ui::Command) -> Outcome {
        let folder = self.folder()?;
        let absent = || {
            format!(
                "the game is not running with the data folder {}",
                folder.path().display()
            )
        };
        remote::send(&folder, &Message::Command(command)).ok_or_else(absent)?
    }

    fn inspect(&self, path: Option<&Path>, json: bool, at: Option<u64>) -> Outcome {
        let mut save = path.map_or_else(|| self.present(), |path| self.read(path))?;
        let absence = at.map(|at| {
            save.sea
                .return_after(save.saved_at, Duration::from_secs(at))
        });
        let report = if json {
            report::sums_as_json
        } else {
            report::sums
        };
        Ok(report(&save.sea, absence))
    }

    fn export(&self, file: &Path) -> Outcome {
        let folder = self.folder()?;
        // If the game does not answer, its last save is the next best.
        let live = remote::send(&folder, &Message::Export)
            .and_then(|it| it.inspect_err(|why| remark(why)).ok());
        let live = live.and_then(|json| Save::parse(json.as_bytes(), Catalog::built_in()).ok());
        let source = folder.save_path();
        // A mistyped data folder must not put a new sea over an old export.
        if live.is_none() && !source.exists() && file.metadata().is_ok_and(|old| old.len() > 0) {
            return Err(format!(
                "there is no save at {}, so {} is left as it is",
                source.display(),
                file.display()
            ));
        }
        self.write(
            &live.map_or_else(|| self.present(), |(save, _)| Ok(save))?,
            file,
        )?;
        remark(&format!("exported to {}", file.display()));
        Ok(String::new())
    }

    fn import(&self, file: &Path) -> Outcome {
        let new = self.read(file)?;
        let cannot = |cause| format!("cannot import: {cause}");
        if let Some(store) = self
            .claim_or_send(&Message::Import(new.to_json()))
            .map_err(cannot)?
        {
            self.import_into(store, &new)
                .map_err(|error| cannot(messages::write(&self.text, &error)))?;
        }
        remark(&format!("imported {}", file.display()));
        Ok(String::new())
    }

    fn import_into(&self, mut store: Store, new: &Save) -> Result<(), WriteError> {
        let now = wall_clock();
        let had_save = store.folder().save_path().exists();
        let old = store.open(&Catalog::built_in(), now);
        if let Some(trouble) = old.troubles.first().filter(|_| had_save) {
            remark(&messages::trouble(&self.text, trouble));
        }
        if had_save {
            store.replace(&old.save, new, Reason::Import, now)
        } else {
            store.write(new, now)
        }
    }

    fn simulate(&self, days: u32, glance: Duration, json: bool, save_to: Option<&Path>) -> Outcome {
        let run = simulate(Catalog::built_in(), days, glance);
        if let Some(path) = save_to {
            self.write(&Save::new(run.sea.clone(), wall_clock()), path)?;
        }
        Ok(if json {
            report::pacing_as_json(&run)
        } else {
            report::pacing(&run)
        })
    }
}
