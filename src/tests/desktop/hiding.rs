//! The strip out of sight: hidden, faded or covered.

use serde_json::json;

use crate::controls::*;
use crate::desktop::{Desktop, wait_until};
use crate::frames::FrameCounter;
use crate::game::{Game, SCREEN, Work, assert_earns_in_full_until_the_next_save};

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
    assert_earns_in_full_until_the_next_save(&desktop);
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

#[test]
#[ignore = "needs a desktop"]
fn wholly_covered_it_still_opens_the_arcade() {
    // With a compositor, X11 calls no window covered.
    let desktop = Desktop::bare(SCREEN);
    let _work = Work::open(&desktop);
    let game = Game::with_settings(&desktop, &json!({}));
    desktop.run("wmctrl -r Work -b add,fullscreen");
    wait_until("the strip to be covered", || {
        !desktop.is_in_sight(game.strip)
    });
    game.tell(&["arcade"]);
    desktop.window("Arcade");
}

#[test]
#[ignore = "needs a desktop"]
fn nothing_is_drawn_while_the_screen_is_locked_blanked_or_filled_and_it_earns_in_full() {
    let desktop = Desktop::start(SCREEN);
    let _work = Work::open(&desktop);
    let game = Game::with_settings(&desktop, &json!({}));
    let shop = game.open(SHOP_BUTTON, "Shop");
    desktop.run("xdotool mousemove 5 5");
    let wait_until_drawn = |windows: &[_], drawn| {
        let counters: Vec<_> = windows
            .iter()
            .map(|&it| FrameCounter::start(&desktop, it))
            .collect();
        wait_until(&format!("drawing to be {drawn}"), || {
            // This outlasts the two seconds at which a hidden game wakes.
            desktop.run("xdotool sleep 2.5");
            let frames: Vec<_> = counters.iter().map(FrameCounter::take).collect();
            frames
                .iter()
                .all(|&it| if drawn { it >= 3.0 } else { it == 0.0 })
        });
    };
    let locker = desktop.lock();
    wait_until_drawn(&[game.strip, shop], false);
    assert_earns_in_full_until_the_next_save(&desktop);
    drop(locker);
    wait_until_drawn(&[game.strip, shop], true);
    for (order, drawn) in [("xset s activate", false), ("xset s reset", true)] {
        desktop.run(order);
        wait_until_drawn(&[game.strip], drawn);
    }
    desktop.run("wmctrl -a Work");
    desktop.run("wmctrl -r Work -b add,fullscreen");
    game.wait_until_closed("Shop");
    let counter = FrameCounter::start(&desktop, game.strip);
    // It still looks at the desktop every two seconds.
    wait_until("the strip to slow", || {
        desktop.run("xdotool sleep 4");
        counter.take() < 4.0
    });
    desktop.run("wmctrl -r Work -b remove,fullscreen");
    wait_until_drawn(&[game.strip], true);
}
