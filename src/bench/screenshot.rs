//! Takes the README's pictures from the real window. Needs `import` and `convert` too.

#[expect(dead_code, reason = "shared with the desktop tests")]
#[path = "../tests/desktop/controls.rs"]
mod controls;
#[expect(dead_code, reason = "shared with the desktop tests")]
#[path = "../tests/desktop/desktop.rs"]
mod desktop;

use desktop::{Desktop, Process};

const NEW: &str = include_str!("../../assets/saves/new.json");
const TOWN: &str = include_str!("../../assets/saves/town.json");

fn main() {
    let desktop = Desktop::start([1920, 1080]);
    let shoot = |name: &str, save: &str, light: &str, buttons: &[[i32; 2]], area: &str| {
        desktop.prepare(
            save,
            &format!(r#"{{"light": "{light}", "hints": false, "height": 300}}"#),
        );
        let _game = Process(desktop.game().spawn().unwrap());
        let strip = desktop.window("Blub Blub");
        for &button in buttons {
            desktop.click(strip, button);
        }
        desktop.run("xdotool mousemove 1 1 sleep 5");
        let mut import = desktop.command("import");
        import
            .args(["-window", "root", "-crop", area, "+repage"])
            .arg(desktop.path(name));
        assert!(import.status().unwrap().success());
        desktop.path(name)
    };
    let join = |parts: &[std::path::PathBuf], name: &str| {
        let file = format!("{}/docs/images/{name}", env!("CARGO_MANIFEST_DIR"));
        let mut convert = desktop.command("convert");
        assert!(
            convert
                .args(parts)
                .args(["-append", "-strip", &file])
                .status()
                .unwrap()
                .success()
        );
        println!("wrote {file}");
    };
    let strip = "1920x306+0+744";
    let day = shoot("day.png", TOWN, "day", &[], strip);
    let night = shoot("night.png", TOWN, "night", &[], strip);
    let new = shoot("new.png", NEW, "day", &[], strip);
    join(&[day, night, new], "sea.png");
    join(
        &[shoot(
            "panels.png",
            TOWN,
            "day",
            &[controls::SHOP_BUTTON, controls::INSPECTOR_BUTTON],
            "1920x918+0+132",
        )],
        "panels.png",
    );
}
