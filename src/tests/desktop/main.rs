//! The real program on a real X server, with real clicks. `.ci/run` installs what these need.
#![cfg(target_os = "linux")]

mod desktop;

use std::path::Path;
use std::process::Command;

use desktop::{Desktop, Process, Window, wait_for, wait_until};
use serde_json::{Value, json};

const SCREEN: [i32; 2] = [1600, 900];
const STRIP: &str = "Blub Blub";
const HANDLE: &str = "Blub Blub: Take clicks again";

// Where the controls are, within their windows.
const SHOP_BUTTON: [i32; 2] = [-300, 15];
const SETTINGS_BUTTON: [i32; 2] = [-90, 15];
const CLICK_THROUGH_BUTTON: [i32; 2] = [-21, 15];
const BUY_STONE: [i32; 2] = [-74, 102];
const BUY_GUPPY: [i32; 2] = [-74, 178];
const BUILD_JAR: [i32; 2] = [-74, 254];
const COLUMN_1_ROW_4: [i32; 2] = [53, 187];
const TOP_EDGE: [i32; 2] = [196, 104];
const HEIGHT_300: [i32; 2] = [294, 146];
const EXPORT: [i32; 2] = [220, -116];
const IMPORT: [i32; 2] = [316, -116];
const QUIT: [i32; 2] = [220, -32];
const REPLACE: [i32; 2] = [-86, -29];

struct Game<'a> {
    process: Process,
    desktop: &'a Desktop,
    strip: Window,
}

fn read(path: &Path) -> Option<Value> {
    serde_json::from_slice(&std::fs::read(path).ok()?).ok()
}

impl<'a> Game<'a> {
    fn start(desktop: &'a Desktop, command: &mut Command) -> Self {
        let process = Process(command.spawn().unwrap());
        let strip = desktop.window(STRIP);
        Self {
            process,
            desktop,
            strip,
        }
    }

    fn panel(&self, title: &str) -> Window {
        let panel = self.desktop.window(&format!("Blub Blub: {title}"));
        wait_until("the panel to take the keyboard", || {
            self.desktop.has_keyboard(panel)
        });
        panel
    }

    fn open(&self, button: [i32; 2], title: &str) -> Window {
        self.desktop.click(self.strip, button);
        self.panel(title)
    }

    fn answer_dialog(&self, file: &Path) {
        let is_dialog = |it: &Window| self.desktop.properties(*it).contains("\"zenity\"");
        let dialog = wait_for("the file dialog", || {
            self.desktop.stacking().into_iter().find(is_dialog)
        });
        wait_until("the dialog to take the keyboard", || {
            self.desktop.has_keyboard(dialog)
        });
        self.desktop.enter(file.to_str().unwrap());
    }

    fn saved(&self) -> Value {
        wait_for("a save", || read(&self.desktop.path("data/save.json")))
    }

    #[track_caller]
    fn wait_for_saved(&self, pointer: &str, expected: &Value) {
        wait_until(pointer, || self.saved().pointer(pointer) == Some(expected));
    }
}

#[test]
#[ignore = "needs an X server, a window manager, a panel and zenity"]
fn a_sea_is_played_exported_imported_and_found_again() {
    let desktop = Desktop::start(SCREEN);
    let seed = include_str!("../../../assets/saves/new.json").replace(": 20,", ": 5000,");
    desktop.prepare(&seed, "{}");
    let mut game = Game::start(&desktop, &mut desktop.game());

    let shop = game.open(SHOP_BUTTON, "Shop");
    let [_, top, _, height] = desktop.geometry(shop);
    assert!(
        top + height <= desktop.geometry(game.strip)[1],
        "the shop covers the sea"
    );
    desktop.click(shop, BUY_STONE);
    game.wait_for_saved("/creatures/bubble_stone", &json!(2));
    desktop.click(shop, BUILD_JAR);
    desktop.click(game.strip, COLUMN_1_ROW_4);
    game.wait_for_saved("/houses/1", &json!({"id": "jar", "column": 1, "row": 4}));
    desktop.run("xdotool key Escape");

    let file = desktop.path("exported.json");
    desktop.click(game.open(SETTINGS_BUTTON, "Settings"), EXPORT);
    // The strip is not frozen: it opens the shop while the dialog waits.
    wait_until("the dialog", || {
        !desktop
            .run("xdotool search --onlyvisible --class zenity")
            .is_empty()
    });
    wait_until("the strip to give way", || {
        !desktop.properties(game.strip).contains("STATE_ABOVE")
    });
    let shop = game.open(SHOP_BUTTON, "Shop");
    desktop.run("xdotool search --onlyvisible --class zenity windowactivate");
    game.answer_dialog(&file);
    let exported = wait_for("the export", || read(&file));
    assert_eq!(
        exported["creatures"],
        json!({"bubble_stone": 2, "guppy": 1})
    );

    wait_until("the strip to be on top again", || {
        desktop.properties(game.strip).contains("STATE_ABOVE")
    });
    desktop.click(shop, BUY_GUPPY);
    game.wait_for_saved("/creatures/guppy", &json!(2));
    desktop.click(game.open(SETTINGS_BUTTON, "Settings"), IMPORT);
    game.answer_dialog(&file);
    desktop.click(game.panel("Replace your sea?"), REPLACE);
    game.wait_for_saved("/creatures/guppy", &json!(1));
    desktop.click(game.open(SETTINGS_BUTTON, "Settings"), QUIT);
    assert!(wait_for("the game to quit", || game.process.0.try_wait().unwrap()).success());

    wait_until("the strip to go", || desktop.find(STRIP).is_none());
    let mut game = Game::start(&desktop, &mut desktop.game());
    // What it writes on SIGTERM can then only come from the sea that it loaded.
    std::fs::remove_file(desktop.path("data/save.json")).unwrap();
    assert!(game.process.terminate());
    let found = read(&desktop.path("data/save.json")).unwrap();
    for key in ["creatures", "houses", "upgrades", "zones_unlocked"] {
        assert_eq!(found[key], exported[key]);
    }
    assert!(found["bubbles"].as_f64() > exported["bubbles"].as_f64());
}

#[test]
#[ignore = "needs an X server, a window manager and a panel"]
fn the_strip_rests_on_the_panel_above_other_windows_and_lets_clicks_through() {
    let mut desktop = Desktop::start(SCREEN);
    desktop.keep_running(&format!(
        "xlogo -title Work -geometry {}x{}+0+0",
        SCREEN[0], SCREEN[1]
    ));
    let work = desktop.window("Work");
    let game = Game::start(&desktop, &mut desktop.game());
    let (strip, [_, _, width, height]) = (game.strip, desktop.work_area().unwrap());
    assert_eq!(
        desktop.geometry(strip),
        [0, height - 220, width, 220],
        "from the first moment"
    );
    wait_until("it to be on top of every workspace", || {
        let properties = desktop.properties(strip);
        properties.contains("_NET_WM_STATE_ABOVE")
            && properties.contains("DESKTOP(CARDINAL) = 4294967295")
    });
    assert!(
        desktop
            .properties(strip)
            .contains("_NET_FRAME_EXTENTS(CARDINAL) = 0, 0, 0, 0")
    );
    assert!(
        desktop
            .run(&format!("xwininfo -id {}", strip.0))
            .contains("Depth: 32")
    );
    desktop.run(&format!(
        "xdotool windowactivate --sync {0} windowraise {0}",
        work.0
    ));
    let level = |window| {
        desktop
            .stacking()
            .iter()
            .position(|&it| it == window)
            .unwrap()
    };
    assert!(level(strip) > level(work));

    desktop.click(strip, CLICK_THROUGH_BUTTON);
    let handle = desktop.window(HANDLE);
    assert!(desktop.has_keyboard(strip));
    desktop.click(strip, COLUMN_1_ROW_4);
    wait_until("the click to reach the window beneath", || {
        desktop.has_keyboard(work)
    });
    desktop.click(handle, [22, 18]);
    wait_until("the handle to go", || desktop.find(HANDLE).is_none());
    desktop.click(strip, COLUMN_1_ROW_4);
    wait_until("the click to reach the strip", || {
        desktop.has_keyboard(strip)
    });

    desktop.run("xdotool key F3");
    game.panel("Inspector");
    desktop.run("xdotool key F4");
    game.panel("Settings");
    desktop.run("xdotool key Escape");
    wait_until("every settings window to close", || {
        desktop.find("Blub Blub: Settings").is_none()
    });
    game.panel("Inspector");
    desktop.run("xdotool key F3");
    wait_until("the keyboard to stay with the game", || {
        desktop.has_keyboard(strip)
    });
    wait_until("the inspector to close", || {
        desktop.find("Blub Blub: Inspector").is_none()
    });
    let settings = game.open(SETTINGS_BUTTON, "Settings");
    desktop.click(settings, HEIGHT_300);
    wait_until("a taller strip", || {
        desktop.geometry(strip) == [0, height - 300, width, 300]
    });
    wait_until("the panel to follow", || {
        desktop.geometry(settings)[1] + desktop.geometry(settings)[3] < height - 300
    });
    desktop.click(settings, TOP_EDGE);
    wait_until("the top edge", || {
        desktop.geometry(strip) == [0, 0, width, 300]
    });
}

#[test]
#[ignore = "needs an X server, a window manager and a panel"]
fn with_no_dialog_on_the_desktop_the_built_in_chooser_exports() {
    let desktop = Desktop::start(SCREEN);
    let game = Game::start(
        &desktop,
        desktop.game().env("PATH", desktop.path("nothing")),
    );
    desktop.click(game.open(SETTINGS_BUTTON, "Settings"), EXPORT);
    game.panel("Export your sea");
    desktop.enter("typed.json");
    let exported = wait_for("the export", || read(&desktop.path("typed.json")));
    assert_eq!(exported["houses"], game.saved()["houses"]);
}

#[test]
#[ignore = "needs an X server, a window manager and a panel"]
fn windowed_is_an_ordinary_window() {
    let desktop = Desktop::start(SCREEN);
    let game = Game::start(&desktop, desktop.game().arg("--windowed"));
    let properties = desktop.properties(game.strip);
    assert!(
        properties.contains("_NET_WM_WINDOW_TYPE_NORMAL") && !properties.contains("STATE_ABOVE")
    );
    assert!(!properties.contains("_NET_FRAME_EXTENTS(CARDINAL) = 0, 0, 0, 0"));
}
