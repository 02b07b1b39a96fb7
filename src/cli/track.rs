//! `track check`.

use std::fmt::Write as _;
use std::path::Path;

use serde_json::{Value, json};

use crate::race::check::{Problem, check};
use crate::race::file::{self, to_tenths};
use crate::race::track::Course;
use crate::race::wording;
use crate::storage::{self, words};
use crate::text::Text;

/// The report, and whether the track is free of errors.
pub fn report(text: &Text, path: &Path, as_json: bool) -> Result<(String, bool), String> {
    let read = storage::read_json(path, false).and_then(|json| file::read(&json));
    let (track, assumed) = read.map_err(|error| {
        format!(
            "cannot read {}: {}",
            path.display(),
            words::read(text, &error)
        )
    })?;
    let course = Course::new(track);
    let (errors, warnings): (Vec<_>, Vec<_>) = check(&course)
        .into_iter()
        .chain(assumed)
        .partition(|it| it.is_error);
    let length = (course.seam.length * 1000.0).round() / 1000.0;
    if as_json {
        let entry = |it: &Problem| json!({"check": it.flaw.id(), "message": wording::problem(it, text), "s": it.s.map(to_tenths)});
        let [listed_errors, warnings] =
            [&errors, &warnings].map(|it| it.iter().map(entry).collect::<Value>());
        let report = json!({"length": length, "errors": listed_errors, "warnings": warnings});
        return Ok((format!("{report:#}\n"), errors.is_empty()));
    }
    let mut report = format!("length: {length:.1}\n");
    for (name, problems) in [("errors", &errors), ("warnings", &warnings)] {
        _ = writeln!(report, "{name}: {}", problems.len());
        for problem in problems {
            let place = problem
                .s
                .map(|s| format!("At {s:.0}: "))
                .unwrap_or_default();
            _ = writeln!(report, "  {place}{}", wording::problem(problem, text));
        }
    }
    Ok((report, errors.is_empty()))
}
