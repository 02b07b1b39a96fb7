//! Track JSON.

use kurbo::Point;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::check::{Flaw, Problem};
use super::seam::length_of;
use super::track::{Course, Difficulty, Item, Segment, Track, Widths};
use crate::save::{Fault, Place, ReadError};

pub const LONGEST_NAME: usize = 80;
pub const WIDEST: f64 = 1000.0;
/// Far past any track that can be raced. It bounds the work of baking one.
pub const FURTHEST: f64 = 100_000.0;

/// With a warning for each thing that had to be assumed.
pub fn read(json: &Value) -> Result<(Track, Vec<Problem>), ReadError> {
    let top = Place::top(json);
    if json.get("path").is_none() {
        return Err(ReadError::NotATrack);
    }
    let mut warnings = Vec::new();
    let text = |key| top.optional(key)?.map_or(Ok(""), |it| it.text());
    let (id, name) = (text("track_id")?, text("name")?);
    let difficulty: Difficulty = word(&top, "difficulty", &mut warnings)?;
    let fabric = word(&top, "fabric", &mut warnings)?;
    let widths = top
        .optional("width")?
        .map(|it| widths(&it))
        .transpose()?
        .unwrap_or_else(|| {
            let Widths {
                perfect,
                safe,
                fail,
            } = difficulty.widths();
            warnings.push(assumed(
                "width".to_owned(),
                Some(format!("{perfect}/{safe}/{fail}")),
            ));
            difficulty.widths()
        });
    let path: Vec<_> = top
        .key("path")?
        .list()?
        .map(|it| segment(&it))
        .collect::<Result<_, _>>()?;
    let outline: Vec<_> = path.iter().flat_map(Segment::points).copied().collect();
    if length_of(&outline) > FURTHEST {
        return Err(Fault::Over(FURTHEST).at("length"));
    }
    let mut items = Vec::new();
    if let Some(list) = top.optional("items")? {
        for item in list.list()? {
            let (s, kind) = (item.key("s")?.number(FURTHEST)?, item.key("type")?);
            let lat = item
                .optional("lat")?
                .map_or(Ok(0.0), |it| it.number(FURTHEST))?;
            match serde_json::from_value(kind.text()?.into()) {
                Ok(aid) => items.push(Item { s, aid, lat }),
                Err(_) if warnings.len() < 20 => warnings.push(assumed(kind.path, None)),
                Err(_) => {}
            }
        }
    }

    Ok((
        Track {
            id: tidy(id),
            name: tidy(name),
            difficulty,
            fabric,
            widths,
            path,
            items,
        },
        warnings,
    ))
}

/// One line, of a length that can be shown.
pub fn tidy(name: &str) -> String {
    let spaced = name
        .trim()
        .chars()
        .map(|it| if it.is_control() { ' ' } else { it });
    spaced.take(LONGEST_NAME).collect()
}

fn assumed(field: String, value: Option<String>) -> Problem {
    Problem {
        flaw: Flaw::Assumed { field, value },
        is_error: false,
        s: None,
    }
}

fn word<T: Default + Serialize + DeserializeOwned>(
    top: &Place,
    key: &str,
    warnings: &mut Vec<Problem>,
) -> Result<T, ReadError> {
    let given = top.optional(key)?.map(|it| it.text()).transpose()?;
    Ok(serde_json::from_value(given.into()).unwrap_or_else(|_| {
        warnings.push(assumed(
            key.to_owned(),
            json!(T::default()).as_str().map(str::to_owned),
        ));
        T::default()
    }))
}

pub fn widths(place: &Place) -> Result<Widths, ReadError> {
    let width = |key| place.key(key)?.number(WIDEST);
    let (perfect, safe, fail) = (width("perfect")?, width("safe")?, width("fail")?);
    let in_order = 0.0 < perfect && perfect < safe && safe < fail;
    place.or(
        in_order.then_some(Widths {
            perfect,
            safe,
            fail,
        }),
        Fault::NotLike("0 < perfect < safe < fail"),
    )
}

fn point(place: &Place) -> Result<Point, ReadError> {
    let parts: Vec<_> = place.list()?.take(3).collect();
    let [x, y] = &parts[..] else {
        return Err(Fault::NotLike("[x, y]").at(&place.path));
    };
    Ok(Point::new(x.number(FURTHEST)?, y.number(FURTHEST)?))
}

fn segment(place: &Place) -> Result<Segment, ReadError> {
    let kind = place.optional("type")?;
    match kind.as_ref().map_or(Ok("bezier"), Place::text)? {
        "bezier" => {
            let [a, b, c, d] = ["p0", "p1", "p2", "p3"].map(|key| point(&place.key(key)?));
            Ok(Segment::Cubic([a?, b?, c?, d?]))
        }
        "polyline" => place
            .key("points")?
            .list()?
            .map(|it| point(&it))
            .collect::<Result<_, _>>()
            .map(Segment::Polyline),
        _ => Err(Fault::NotLike("\"bezier\" | \"polyline\"").at(&format!("{}.type", place.path))),
    }
}

pub fn to_tenths(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 10.0).round() / 10.0 + 0.0
}

/// A player's track, with its path as it is.
pub fn write(course: &Course) -> Value {
    let (track, pair) = (&course.track, |it: &Point| json!([it.x, it.y]));
    let segment = |segment: &Segment| match segment {
        Segment::Cubic([a, b, c, d]) => {
            json!({"type": "bezier", "p0": pair(a), "p1": pair(b), "p2": pair(c), "p3": pair(d)})
        }
        Segment::Polyline(points) => {
            json!({"type": "polyline", "points": points.iter().map(pair).collect::<Value>(), "closed": false})
        }
    };
    json!({
        "track_id": track.id,
        "name": track.name,
        "difficulty": track.difficulty,
        "fabric": track.fabric,
        "length": to_tenths(course.seam.length),
        "width": track.widths,
        "path": track.path.iter().map(segment).collect::<Value>(),
        "items": track.items,
        "modifiers": [],
        "is_custom": true,
        "editor_version": "0.1.0",
        "checksum": course.fingerprint,
    })
}

/// As the editor exports it: one polyline, in tenths.
pub fn export(course: &Course) -> Value {
    let points = match &course.track.path[..] {
        [Segment::Polyline(points)] if points.len() <= 2 * course.seam.points.len() => points,
        _ => &course.seam.points,
    };
    let points: Vec<_> = points
        .iter()
        .map(|it| Point::new(to_tenths(it.x), to_tenths(it.y)))
        .collect();
    // Chords are a little shorter than the curve, which must not leave an item past the end.
    let last = to_tenths(length_of(&points) - 0.6);
    let items = course
        .track
        .items
        .iter()
        .map(|&it| Item {
            s: it.s.min(last),
            ..it
        })
        .collect();
    write(&Course::new(Track {
        path: vec![Segment::Polyline(points)],
        items,
        ..course.track.clone()
    }))
}
