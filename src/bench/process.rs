//! The whole process on a real X server: CPU, memory and time to the first frame, beside an empty
//! Godot 3 window. With the argument `seas`, only three seas beside one. With `soak`, memory over
//! ten minutes of use instead.

#[expect(dead_code, reason = "shared with the desktop tests")]
#[path = "../tests/desktop/controls.rs"]
mod controls;
#[expect(dead_code, reason = "shared with the desktop tests")]
#[path = "../tests/desktop/desktop.rs"]
mod desktop;
#[expect(dead_code, reason = "shared with the desktop tests")]
#[path = "../tests/desktop/manager.rs"]
mod manager;

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use controls::{
    BUY_STONE, CLOSE, HEIGHT_300, INSPECTOR_BUTTON, PLACE_PAGE, SETTINGS_BUTTON, SHOP_BUTTON,
};
use desktop::{Desktop, Process, wait_until};

const NEW: &str = include_str!("../../assets/saves/new.json");
const MIDDLE: &str = include_str!("../../assets/saves/five-zones.json");
const FULL: &str = include_str!("../../assets/saves/full.json");
const YEAR: &str = include_str!("../../assets/saves/year.json");
const WARM_UP: Duration = Duration::from_secs(8);
const SPAN: Duration = Duration::from_secs(20);

/// User and system time of every thread. Linux counts it in hundredths of a second.
fn cpu_secs(process: &Process) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", process.0.id())).unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields
        .skip(11)
        .take(2)
        .map(|it| it.parse::<f64>().unwrap())
        .sum::<f64>()
        / 100.0
}

fn resident_mb(process: &Process) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    let kibibytes = status
        .split_once("VmRSS:")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// Returns the seconds until its window was shown too. eframe shows one only after painting it.
fn start(desktop: &Desktop, command: &mut Command) -> Option<(Process, f64)> {
    desktop.run("xdotool mousemove 1 1 sleep 1");
    let (before, began) = (desktop.stacking().len(), Instant::now());
    let process = Process(
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok()?,
    );
    while desktop.stacking().len() == before {
        assert!(began.elapsed() < SPAN, "{command:?} showed no window");
        sleep(Duration::from_millis(10));
    }
    Some((process, began.elapsed().as_secs_f64()))
}

/// The saves take turns, as the machine's own speed drifts.
fn starts(desktop: &Desktop) {
    const STARTS: usize = 15;
    let mut home_alone: serde_json::Map<_, _> = serde_json::from_str(YEAR).unwrap();
    home_alone.remove("seas");
    let home_alone = serde_json::to_string(&home_alone).unwrap();
    let saves = [
        ("Full", FULL),
        ("A year's home sea alone", &home_alone),
        ("A year's three seas", YEAR),
    ];
    let mut readings = saves.map(|_| [Vec::new(), Vec::new()]);
    for _ in 0..STARTS {
        for ((_, save), [secs, megabytes]) in saves.iter().zip(&mut readings) {
            desktop.prepare(save, "{}");
            let (process, shown) = start(desktop, &mut desktop.game()).unwrap();
            sleep(WARM_UP / 2);
            secs.push(shown);
            megabytes.push(resident_mb(&process));
        }
    }
    println!("Median of {STARTS} starts          First frame, s  Resident MB");
    for ((name, _), both) in saves.iter().zip(readings) {
        let [secs, megabytes] =
            both.map(|mut all| *all.select_nth_unstable_by(STARTS / 2, f64::total_cmp).1);
        println!("{name:<28}{secs:>15.3}{megabytes:>13.1}");
    }
}

fn measure(desktop: &Desktop, name: &str, mut command: Command, rasterising: bool, hidden: bool) {
    if !rasterising {
        command.env("GALLIUM_NOOP", "1");
    }
    let Some((process, _)) = start(desktop, &mut command) else {
        return println!("{name:<34} is not installed");
    };
    if hidden {
        assert!(desktop.game().arg("hide").status().unwrap().success());
    }
    sleep(WARM_UP);
    let cpu = cpu_secs(&process);
    sleep(SPAN);
    let percent = (cpu_secs(&process) - cpu) / SPAN.as_secs_f64() * 100.0;
    let drawing = if rasterising { "software" } else { "off" };
    println!(
        "{name:<34}{drawing:>12}{percent:>11.2}{:>13.1}",
        resident_mb(&process)
    );
}

fn godot(desktop: &Desktop) -> Command {
    let project = "config_version=4\n[application]\nrun/main_scene=\"res://main.tscn\"\n\
                   [debug]\nsettings/fps/force_fps=30\n\
                   [display]\nwindow/size/width=1920\nwindow/size/height=220\n";
    std::fs::write(desktop.path("project.godot"), project).unwrap();
    std::fs::write(
        desktop.path("main.tscn"),
        "[gd_scene format=2]\n[node name=\"Main\" type=\"Node2D\"]\n",
    )
    .unwrap();
    let mut command = desktop.command("godot3");
    command
        .args(["--audio-driver", "Dummy", "--path"])
        .arg(desktop.path(""));
    command
}

fn compare(desktop: &Desktop) {
    let game = |save, settings| {
        desktop.prepare(save, settings);
        desktop.game()
    };
    println!("Program                            Rasterising  % of core  Resident MB");
    measure(
        desktop,
        "Godot 3, empty, 30 fps",
        godot(desktop),
        false,
        false,
    );
    for (name, save) in [("New", NEW), ("Middle", MIDDLE), ("Full", FULL)] {
        measure(desktop, name, game(save, "{}"), false, false);
    }
    measure(
        desktop,
        "Full, reduced motion",
        game(FULL, r#"{"motion": "reduced"}"#),
        false,
        false,
    );
    measure(
        desktop,
        "Godot 3, empty, 30 fps",
        godot(desktop),
        true,
        false,
    );
    for light in ["day", "night"] {
        desktop.prepare(FULL, &format!(r#"{{"light": "{light}"}}"#));
        measure(
            desktop,
            &format!("Full, {light}"),
            desktop.game(),
            true,
            false,
        );
    }
    measure(desktop, "Full, hidden", game(FULL, "{}"), true, true);
    measure(
        desktop,
        "Full, hidden, watching fullscreen",
        game(FULL, r#"{"hide_for_fullscreen": true}"#),
        true,
        true,
    );
}

/// With rasterising on, as Mesa's switch for turning it off leaks the buffers that it is handed.
fn soak(desktop: &Desktop) {
    desktop.prepare(FULL, "{}");
    let process = Process(desktop.game().spawn().unwrap());
    let (strip, began) = (desktop.window("Blub Blub"), Instant::now());
    println!("Minutes  Rounds  Resident MB");
    let panel = |title: &str| desktop.window(&format!("Blub Blub: {title}"));
    let close = |window| {
        desktop.click(window, CLOSE);
        wait_until("a panel to close", || !desktop.stacking().contains(&window));
    };
    for round in 0.. {
        desktop.click(strip, SHOP_BUTTON);
        for release_then_buy in [[-178, 102], BUY_STONE] {
            desktop.click(panel("Shop"), release_then_buy);
        }
        close(panel("Shop"));
        desktop.click(strip, INSPECTOR_BUTTON);
        close(panel("Inspector"));
        desktop.click(strip, SETTINGS_BUTTON);
        desktop.click(panel("Settings"), PLACE_PAGE);
        for (button, height) in [(HEIGHT_300, 300), ([250, 190], 220)] {
            desktop.click(panel("Settings"), button);
            wait_until("the resize", || {
                let ([_, top, _, tall], [_, above, _, panel]) =
                    (desktop.geometry(strip), desktop.geometry(panel("Settings")));
                tall == height && (0..10).contains(&(top - above - panel))
            });
        }
        close(panel("Settings"));
        for touch in 1..=5 {
            desktop.click(strip, [touch * 60, 50]);
        }
        let minutes = began.elapsed().as_secs_f64() / 60.0;
        println!(
            "{minutes:>7.1}{:>8}{:>13.2}",
            round + 1,
            resident_mb(&process)
        );
        if minutes >= 10.0 {
            break;
        }
    }
}

fn main() {
    if !cfg!(target_os = "linux") {
        return println!("This benchmark runs on Linux only.");
    }
    let desktop = Desktop::start([1920, 1080]);
    if std::env::args().any(|it| it == "soak") {
        soak(&desktop);
    } else {
        starts(&desktop);
        if std::env::args().all(|it| it != "seas") {
            compare(&desktop);
        }
    }
}
