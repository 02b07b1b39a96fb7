//! How long the real program takes to refuse hostile files, and to mend the worst that it accepts.

#[path = "../tests/hostile.rs"]
mod hostile;

use std::time::Instant;

use serde_json::{Value, json};

fn main() {
    let mut heap: Value =
        serde_json::from_str(include_str!("../../assets/saves/full.json")).unwrap();
    let kinds = ["jar", "coral_arch", "shipwreck", "diving_bell", "temple"].repeat(200);
    heap["houses"] = kinds
        .iter()
        .map(|id| json!({"id": id, "column": 0, "row": 0}))
        .collect();
    let mendable = ("1,000 houses in one heap", heap.to_string(), "");
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("save.json");
    println!("{:<28}{:>9}{:>20}", "File", "Outcome", "Slowest of 5, ms");
    for (name, contents, _) in hostile::files().into_iter().chain([mendable]) {
        std::fs::write(&file, contents).unwrap();
        let run = |_| {
            let began = Instant::now();
            let status = hostile::inspect(&file).output().unwrap().status;
            (began.elapsed(), status.code())
        };
        let (slowest, code) = (0..5).map(run).max().unwrap();
        let outcome = match code {
            Some(0) => "mended",
            Some(1) => "refused",
            _ => "CRASHED",
        };
        println!("{name:<28}{outcome:>9}{:>20}", slowest.as_millis());
    }
}
