//! The strip beside someone's work: clicks, keys and hiding.

use serde_json::json;

use crate::controls::*;
use crate::desktop::{Desktop, wait_until};
use crate::game::{Game, SCREEN, Work};

const TAKE_CLICKS: &str = "Take clicks again";

#[test]
#[ignore = "needs a desktop"]
fn clicks_pass_through_until_the_handle_is_pressed_before_and_after_hiding() {
    let desktop = Desktop::start(SCREEN);
    let work = Work::open(&desktop);
    let game = Game::with_settings(&desktop, &json!({}));
    for (round, hiding) in [false, true].into_iter().enumerate() {
        // The shop closes as the handle opens, and the keyboard must not pass from one to the other.
        game.open(SHOP_BUTTON, "Shop");
        desktop.click(game.strip, CLICK_THROUGH_BUTTON);
        desktop.window(&format!("Blub Blub: {TAKE_CLICKS}"));
        wait_until("the keyboard to return", || {
            desktop.has_keyboard(work.window)
        });
        if hiding {
            game.tell(&["hide"]);
            game.wait_until_shown(false);
            game.wait_until_closed(TAKE_CLICKS);
            game.tell(&["show"]);
        }
        let handle = desktop.window(&format!("Blub Blub: {TAKE_CLICKS}"));
        desktop.click(game.strip, COLUMN_1_ROW_4);
        wait_until("the click to pass through", || work.clicks() == round + 1);
        wait_until("the handle to be in sight", || {
            desktop.stacking().last() == Some(&handle)
        });
        desktop.click(handle, HANDLE);
        game.wait_until_closed(TAKE_CLICKS);
        desktop.click(game.open(SETTINGS_BUTTON, "Settings"), CLOSE);
        assert_eq!(work.clicks(), round + 1);
    }

    let [left, top, ..] = desktop.geometry(game.open(SHOP_BUTTON, "Shop"));
    desktop.run(&format!(
        "xdotool mousemove {} {} click 1",
        left - 1,
        top + 40
    ));
    wait_until("a click beside a panel to reach the work", || {
        work.clicks() == 3
    });
}

#[test]
#[ignore = "needs a desktop"]
fn typing_goes_on_across_starting_clicking_hiding_and_showing() {
    let desktop = Desktop::start(SCREEN);
    let work = Work::open(&desktop);
    let game = Game::with_settings(&desktop, &json!({}));
    desktop.run("xdotool sleep 1 key a");
    desktop.click(game.strip, COLUMN_1_ROW_4);
    desktop.run("xdotool key b");
    for shown in [false, true] {
        game.tell(&["toggle"]);
        game.wait_until_shown(shown);
    }
    desktop.run("xdotool sleep 1 key c");

    // A panel takes the keyboard, and gives it back. Esc then still cancels building.
    let shop = game.open(SHOP_BUTTON, "Shop");
    desktop.run("xdotool key x");
    desktop.click(shop, BUILD_JAR);
    desktop.click(shop, CLOSE);
    wait_until("the keyboard to return", || {
        desktop.has_keyboard(work.window)
    });
    desktop.run("xdotool key d key Escape sleep 1");
    desktop.click(game.strip, COLUMN_1_ROW_4);
    desktop.run("xdotool key Escape");
    wait_until("the keys", || work.typed().ends_with("Escape"));
    assert_eq!(work.typed(), "abcdEscape");
    desktop.click(game.open(SHOP_BUTTON, "Shop"), BUY_STONE);
    game.wait_for_saved("/creatures/bubble_stone", &json!(2));
    assert_eq!(game.saved()["houses"].as_array().unwrap().len(), 1);
}

#[test]
#[ignore = "needs a desktop"]
fn the_keyboard_alone_reaches_the_strip_and_its_panels() {
    let desktop = Desktop::start(SCREEN);
    let game = Game::with_settings(&desktop, &json!({}));
    let wait_for_strip = || {
        wait_until("the strip to have the keyboard", || {
            desktop.has_keyboard(game.strip)
        });
    };
    game.tell(&["show", "--focus"]);
    wait_for_strip();
    desktop.run("xdotool key F3");
    game.panel("Inspector");
    desktop.run("xdotool key F4");
    game.panel("Settings");
    desktop.run("xdotool key Escape");
    game.wait_until_closed("Settings");
    game.panel("Inspector");
    desktop.run("xdotool key F6");
    wait_for_strip();
    desktop.click(game.strip, INSPECTOR_BUTTON);
    game.wait_until_closed("Inspector");
}

#[test]
#[ignore = "needs a desktop"]
fn hidden_it_earns_in_full_and_saves_and_with_no_tray_leaves_a_way_back() {
    let desktop = Desktop::start(SCREEN);
    let work = Work::open(&desktop);
    let game = Game::with_settings(&desktop, &json!({}));
    game.open(SHOP_BUTTON, "Shop");
    desktop.click(game.strip, HIDE_BUTTON);
    game.wait_until_shown(false);
    game.wait_until_closed("Shop");
    wait_until("the keyboard to return", || {
        desktop.has_keyboard(work.window)
    });
    let before = game.saved();
    wait_until("the autosave", || game.saved() != before);
    let gained = |key| game.saved()[key].as_f64().unwrap() - before[key].as_f64().unwrap();
    // The stamps are whole seconds.
    assert!((gained("bubbles") / 1.144 - gained("saved_at")).abs() < 1.0);
    desktop.click(desktop.window("Blub Blub: Show the sea"), HANDLE);
    game.wait_until_shown(true);
    game.wait_until_closed("Show the sea");
}

#[test]
#[ignore = "needs a desktop"]
fn it_hides_for_a_fullscreen_window_and_fades_from_under_the_pointer() {
    let desktop = Desktop::start(SCREEN);
    let _work = Work::open(&desktop);
    let settings =
        json!({"hide_for_fullscreen": true, "click_through": true, "fade": true, "opacity": 80});
    let game = Game::with_settings(&desktop, &settings);
    for (change, shown) in [("add", false), ("remove", true)] {
        desktop.run(&format!("wmctrl -r Work -b {change},fullscreen"));
        game.wait_until_shown(shown);
    }
    for (y, expected) in [(100, 80), (800, 12), (100, 80)] {
        desktop.run(&format!("xdotool mousemove 300 {y}"));
        wait_until("the opacity", || {
            let property = desktop.run(&format!(
                "xprop -id {} _NET_WM_WINDOW_OPACITY",
                game.strip.0
            ));
            let value = property
                .split_once("= ")
                .and_then(|it| it.1.trim().parse::<f64>().ok());
            value.is_some_and(|it| (it / f64::from(u32::MAX) * 100.0).round() as i32 == expected)
        });
    }
}
