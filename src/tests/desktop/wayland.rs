//! The game on Wayland with no X server of its own, where it is an ordinary window. Sway runs in a window of the X server's.

use std::os::unix::fs::DirBuilderExt as _;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::controls::*;
use crate::desktop::{Desktop, Process, Window, wait_for, wait_until};
use crate::game::{Game, NEW, SCREEN, STRIP, assert_earns_in_full_until_the_next_save};

struct Sway<'a> {
    desktop: &'a Desktop,
    /// A window that is alone on its workspace fills this one.
    screen: Window,
    _process: Process,
}

impl<'a> Sway<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        let mut private = std::fs::DirBuilder::new();
        private.mode(0o700).create(desktop.path("run")).unwrap();
        let config = "xwayland disable\ndefault_border none\nswaybg_command -\n";
        std::fs::write(desktop.path("sway.conf"), config).unwrap();
        // Sway will not run as root, as tests in a container do.
        let mut command = within(desktop, desktop.command("unshare"));
        command
            .args(["--map-user=1000", "--map-group=1000", "sway", "-c"])
            .arg(desktop.path("sway.conf"));
        command.envs([("WLR_BACKENDS", "x11"), ("WLR_RENDERER", "pixman")]);
        let process = Process(command.stderr(Stdio::null()).spawn().unwrap());
        let screen = desktop.window("wlroots - X11-1");
        desktop.run(&format!("wmctrl -i -r {} -b add,fullscreen", screen.0));
        let sway = Self {
            desktop,
            screen,
            _process: process,
        };
        wait_until("sway to fill the screen", || {
            sway.ask(&["-t", "get_outputs"])[0]["rect"]["width"] == SCREEN[0]
        });
        sway
    }

    fn ask(&self, arguments: &[&str]) -> Value {
        let mut command = within(self.desktop, self.desktop.command("swaymsg"));
        serde_json::from_slice(&command.args(arguments).output().unwrap().stdout)
            .unwrap_or_default()
    }

    #[track_caller]
    fn order(&self, order: &str) {
        assert_eq!(self.ask(&[order])[0]["success"], true, "{order}");
    }

    fn find(&self, title: &str) -> Option<Value> {
        let mut nodes = vec![self.ask(&["-t", "get_tree"])];
        while let Some(node) = nodes.pop() {
            if node["name"] == title {
                return Some(node);
            }
            nodes.extend(
                ["nodes", "floating_nodes"]
                    .iter()
                    .filter_map(|it| node[it].as_array())
                    .flatten()
                    .cloned(),
            );
        }
        None
    }

    #[track_caller]
    fn wait_for_keyboard(&self, title: &str) {
        wait_until(title, || {
            self.find(title).is_some_and(|it| it["focused"] == true)
        });
    }

    /// With a new sea and 5,000 bubbles.
    fn play(&self) -> Game<'a> {
        self.desktop.prepare(&NEW.replace(": 20,", ": 5000,"), "{}");
        let mut command = within(self.desktop, self.desktop.game());
        command
            .env_remove("DISPLAY")
            .env("WAYLAND_DISPLAY", "wayland-1");
        let process = Process(command.spawn().unwrap());
        assert_eq!(wait_for(STRIP, || self.find(STRIP))["shell"], "xdg_shell");
        self.wait_for_keyboard(STRIP);
        self.desktop.run("xdotool sleep 2");
        Game {
            process,
            desktop: self.desktop,
            strip: self.screen,
        }
    }
}

fn within(desktop: &Desktop, mut command: Command) -> Command {
    command
        .env("XDG_RUNTIME_DIR", desktop.path("run"))
        .env("SWAYSOCK", desktop.path("run/sway"));
    command
}

#[test]
#[ignore = "needs a desktop"]
fn it_takes_clicks_and_keys_and_opens_the_arcade() {
    let desktop = Desktop::bare(SCREEN);
    let sway = Sway::start(&desktop);
    let mut game = sway.play();
    desktop.click(sway.screen, WINDOWED_BUY_STONE);
    game.wait_for_saved("/creatures/bubble_stone", &json!(2));
    desktop.run("xdotool key ctrl+z");
    game.wait_for_saved("/creatures/bubble_stone", &json!(1));

    game.tell(&["arcade", "brick-breaker"]);
    sway.wait_for_keyboard("Brick Breaker");
    sway.order("kill");
    sway.wait_for_keyboard(STRIP);
    sway.order("kill");
    game.wait_for_exit();
}

#[test]
#[ignore = "needs a desktop"]
fn on_another_workspace_it_earns_in_full_and_saves_and_answers() {
    let desktop = Desktop::bare(SCREEN);
    let sway = Sway::start(&desktop);
    let mut game = sway.play();
    sway.order("workspace 2");
    assert_eq!(sway.find(STRIP).unwrap()["visible"], false);
    // Together these outlast the minute after which a gap counts as time away.
    for _ in 0..3 {
        assert_earns_in_full_until_the_next_save(&desktop);
    }
    game.tell(&["export", desktop.path("sea.json").to_str().unwrap()]);
    sway.order("workspace 1");
    desktop.click(sway.screen, WINDOWED_BUY_STONE);
    game.wait_for_saved("/creatures/bubble_stone", &json!(2));
    assert!(game.process.terminate());
}
