//! The real program, with its folder deleted, its process stopped, and its terminal or display gone.

use std::fs;
use std::os::unix::fs::PermissionsExt as _;

use serde_json::json;

use crate::desktop::{Desktop, Process, wait_for, wait_until};
use crate::faults::confined;
use crate::game::{Game, NEW, SCREEN, read};

const FIVE_ZONES: &str = include_str!("../../../assets/saves/five-zones.json");

impl Game<'_> {
    fn signal(&self, name: &str) {
        let pid = self.process.0.id();
        self.desktop.run(&format!("kill -{name} {pid}"));
    }

    fn import(&self, save: &str) -> std::process::Output {
        let file = self.desktop.path("sea.json");
        fs::write(&file, save).unwrap();
        let mut command = self.desktop.game();
        command.arg("import").arg(file).output().unwrap()
    }

    /// A second launch ends by itself, and an import reaches the one game that there is.
    #[track_caller]
    fn assert_is_the_only_one(&self, serial: usize) {
        let mut second = Process(self.desktop.game().spawn().unwrap());
        assert!(wait_for("the second launch to end", || second.0.try_wait().unwrap()).success());
        let marked = FIVE_ZONES.replacen('{', &format!("{{\"serial\": {serial},"), 1);
        assert!(self.import(&marked).status.success());
        let file = self.desktop.path("out.json");
        self.tell(&["export", file.to_str().unwrap()]);
        let live = read(&file).unwrap();
        assert_eq!(live["serial"], serial);
        assert!(live["saved_at"] != 1_798_156_800, "it is not the game's");
    }
}

#[test]
#[ignore = "needs a desktop"]
fn with_its_lock_or_its_folder_deleted_it_is_still_the_only_game() {
    let desktop = Desktop::start(SCREEN);
    let game = Game::with_settings(&desktop, &json!({}));
    game.tell(&["show"]);
    let deletions = ["data/lock", "data", "data/channel", "data"];
    for (serial, name) in deletions.into_iter().enumerate() {
        desktop.run(&format!("rm -r {}", desktop.path(name).display()));
        game.assert_is_the_only_one(serial);
        wait_until("the lock and the channel", || {
            desktop.path("data/lock").exists()
                && (name == "data/channel" || desktop.path("data/channel/socket").exists())
        });
    }
}

#[test]
#[ignore = "needs a desktop"]
fn in_a_folder_that_becomes_writable_it_is_still_the_only_game() {
    let desktop = Desktop::start(SCREEN);
    desktop.prepare(NEW, "{}");
    let set_mode =
        |mode| fs::set_permissions(desktop.path("data"), fs::Permissions::from_mode(mode));
    set_mode(0o555).unwrap();
    let game = confined(
        &desktop,
        &["--map-current-user"],
        "exec setpriv --bounding-set -all",
    );
    desktop.run("xdotool sleep 2");
    assert!(!desktop.path("data/lock").exists());
    set_mode(0o755).unwrap();
    game.assert_is_the_only_one(1);
}

#[test]
#[ignore = "needs a desktop"]
fn an_import_that_a_stopped_game_did_not_answer_never_happens() {
    let desktop = Desktop::start(SCREEN);
    let mut game = Game::with_settings(&desktop, &json!({}));
    game.tell(&["show"]);
    game.signal("STOP");
    let output = game.import(FIVE_ZONES);
    game.signal("CONT");
    assert_eq!(output.status.code(), Some(1));
    desktop.run("xdotool sleep 2");
    assert!(game.process.terminate());
    assert_eq!(game.saved()["zones_unlocked"], 1);
}

#[test]
#[ignore = "needs a desktop"]
fn a_game_that_plays_a_placeholder_leaves_an_export_alone() {
    let desktop = Desktop::start(SCREEN);
    desktop.prepare(&NEW.replace("\"version\": 1", "\"version\": 999"), "{}");
    let game = Game::start(&desktop, &mut desktop.game());
    game.tell(&["show"]);
    let file = desktop.path("old-export.json");
    fs::write(&file, FIVE_ZONES).unwrap();
    let output = desktop.game().arg("export").arg(&file).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(file).unwrap(), FIVE_ZONES);
}

#[test]
#[ignore = "needs a desktop"]
fn under_nohup_it_outlives_its_terminal_and_otherwise_saves() {
    let desktop = Desktop::start(SCREEN);
    let mut command = desktop.command("nohup");
    command.args([env!("CARGO_BIN_EXE_blub-blub"), "--data-dir"]);
    let game = Game::start(
        &desktop,
        command
            .arg(desktop.path("data"))
            .current_dir(desktop.path("")),
    );
    game.tell(&["show"]);
    game.signal("HUP");
    desktop.run("xdotool sleep 1");
    game.tell(&["show"]);
    drop(game);

    let mut command = desktop.command("env");
    command.args([
        "--default-signal",
        env!("CARGO_BIN_EXE_blub-blub"),
        "--data-dir",
    ]);
    let mut game = Game::start(&desktop, command.arg(desktop.path("data")));
    game.tell(&["show"]);
    fs::remove_file(desktop.path("data/save.json")).unwrap();
    game.signal("HUP");
    game.wait_for_exit();
    assert!(desktop.path("data/save.json").exists());
}

#[test]
#[ignore = "needs a desktop"]
fn when_the_x_server_dies_it_saves_first() {
    for (arguments, command) in [(&[][..], "show"), (&[], "hide"), (&["--windowed"], "show")] {
        let desktop = Desktop::start(SCREEN);
        let mut game = Game::start(&desktop, desktop.game().args(arguments));
        game.tell(&[command]);
        desktop.run("xdotool sleep 1");
        fs::remove_file(desktop.path("data/save.json")).unwrap();
        desktop.end_x_server();
        wait_for("the game to end", || game.process.0.try_wait().unwrap());
        assert!(read(&desktop.path("data/save.json")).is_some());
        assert!(!desktop.path("data/crash.new.txt").exists());
    }
}
