//! Two players and a server.

use serde_json::json;

use crate::controls::{LEAVE_EDITOR, SAVE_TRACK};
use crate::desktop::{Desktop, wait_for, wait_until};
use crate::game::Game;
use crate::hosting::Host;
use crate::racer::{TALL_SCREEN, draw_and_name, kept, open_my_tracks};

const HUB: [i32; 2] = [696, 43];
const PUBLISH_TRACK: [i32; 2] = [1147, 583];
const CHOOSE_SERVER: [i32; 2] = [640, 480];
const SERVER_ADDRESS: [i32; 2] = [550, 296];
const JOINED: [i32; 2] = [640, 573];
const PUBLISH: [i32; 2] = [480, 647];
const DOWNLOAD: [i32; 2] = [805, 652];

#[test]
#[ignore = "needs a desktop"]
fn a_track_is_published_from_one_data_folder_and_downloaded_into_another() {
    let desktop = Desktop::start(TALL_SCREEN);
    let host = Host::start(&desktop.path("server.db"));
    let join = |window| {
        desktop.click(window, SERVER_ADDRESS);
        desktop.enter(&host.address);
        desktop.click(window, JOINED);
    };

    let mut author = Game::with_settings(&desktop, &json!({}));
    let window = open_my_tracks(&author);
    draw_and_name(&desktop, window, "Wave");
    for button in [SAVE_TRACK, LEAVE_EDITOR, PUBLISH_TRACK] {
        desktop.click(window, button);
    }
    join(window);
    desktop.click(window, PUBLISH);
    wait_until("the delete token", || kept(&desktop, "posts").len() == 1);
    let drawn = kept(&desktop, "tracks").remove(0);
    assert!(author.process.terminate());
    std::fs::rename(desktop.path("data"), desktop.path("author")).unwrap();

    let reader = Game::with_settings(&desktop, &json!({}));
    let window = open_my_tracks(&reader);
    desktop.click(window, HUB);
    desktop.click(window, CHOOSE_SERVER);
    join(window);
    let downloaded = wait_for("the download", || {
        desktop.click(window, DOWNLOAD);
        kept(&desktop, "tracks").pop()
    });
    assert_eq!(
        (&downloaded["name"], &downloaded["path"]),
        (&json!("Wave"), &drawn["path"])
    );
    assert!(downloaded["track_id"] != drawn["track_id"] && kept(&desktop, "posts").is_empty());
}
