//! The optional keys of a save: pearls, moves, plans, the journal and the chronicle.
//!
//! A key is written only if it has something to say.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::field::Field;
use super::format::{LATEST_SECS, MAX_BUBBLES, house};
use super::{Fault, ReadError};
use crate::catalog::Catalog;
use crate::economy::{
    Chronicle, Journal, Legacy, MOST_ENTRIES, MOST_LEAPS, Purchase, Reading, Sea, Sighting, Stated,
};

const MAX_MOVES: f64 = 1e9;
/// Far more visitors than there are, yet few enough to leave the save room.
const MAX_JOURNAL_ENTRIES: usize = 100;
const LONGEST_ID: usize = 64;

/// What these keys hold that this version does not know.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub struct Strangers {
    stored: Map<String, Value>,
    plan: Vec<Value>,
    former: Vec<Value>,
}

#[derive(Default)]
pub struct LongGame {
    pub journal: Journal,
    pub chronicle: Chronicle,
    pub strangers: Strangers,
}

/// Takes its keys out of `keys`. What belongs to the sea goes into `stated`.
pub fn read(
    keys: &mut Map<String, Value>,
    catalog: &Catalog,
    stated: &mut Stated,
) -> Result<LongGame, ReadError> {
    let mut take = |key: &str| {
        Field::new(
            key.to_owned(),
            keys.shift_remove(key).filter(|it| !it.is_null()),
        )
        .ok()
    };
    let mut number = |key| take(key).map_or(Ok(0.0), |it| it.number(MAX_BUBBLES));
    let (pearls, past_bubbles) = (number("pearls")?, number("past_bubbles")?);
    let moves = take("moves").map_or(Ok(0), |it| it.whole(MAX_MOVES))? as u32;
    (stated.pearls, stated.legacy) = (
        pearls,
        Legacy {
            moves,
            past_bubbles,
        },
    );

    let mut read = LongGame::default();
    if let Some(stored) = take("stored_houses") {
        for (id, value) in stored.object()? {
            let count = stored.key(id)?.count()?;
            match catalog.find_house(id).filter(|&it| catalog[it].special) {
                Some(kind) => stated.stored.push((kind, count)),
                None => _ = read.strangers.stored.insert(id.clone(), value.clone()),
            }
        }
    }
    (stated.plan, read.strangers.plan) = purchases(take("plan"), catalog)?;
    (stated.former, read.strangers.former) = purchases(take("former_sea"), catalog)?;
    for entry in list(take("visitors"), MAX_JOURNAL_ENTRIES)? {
        let visits = entry.key("visits")?.whole(u32::MAX.into())? as u32;
        read.journal.visitors.insert(
            id(&entry.key("id")?)?,
            Sighting {
                visits,
                first: time(&entry.key("first")?)?,
            },
        );
    }
    for entry in list(take("golden"), MAX_JOURNAL_ENTRIES)? {
        read.journal.golden.insert(id(&entry)?);
    }
    for entry in list(take("watched_until"), MOST_LEAPS)? {
        read.journal.watched_until.push(time(&entry)?);
    }
    for entry in list(take("history"), usize::MAX)? {
        let number = |key| entry.key(key)?.number(MAX_BUBBLES);
        read.chronicle.add(Reading {
            at: time(&entry.key("at")?)?,
            bps: number("bps")?,
            beauty: number("beauty")?,
        });
    }
    Ok(read)
}

fn list(field: Option<Field>, most: usize) -> Result<Vec<Field>, ReadError> {
    field.map_or(Ok(Vec::new()), |it| Ok(it.list_of_at_most(most)?.collect()))
}

fn id(field: &Field) -> Result<String, ReadError> {
    let id = field.text()?;
    field.or(
        (id.len() <= LONGEST_ID).then(|| id.to_owned()),
        Fault::TooLong(LONGEST_ID),
    )
}

fn time(field: &Field) -> Result<Duration, ReadError> {
    Ok(Duration::from_secs(field.number(LATEST_SECS as f64)? as u64))
}

/// Those that the catalog knows, and the rest.
fn purchases(
    field: Option<Field>,
    catalog: &Catalog,
) -> Result<(Vec<Purchase>, Vec<Value>), ReadError> {
    let (mut known, mut unknown) = (Vec::new(), Vec::new());
    let path = field.as_ref().map(|it| it.path.clone()).unwrap_or_default();
    for entry in list(field, usize::MAX)? {
        let id = entry.key("id")?;
        let id = id.text()?;
        if let Some(kind) = catalog.find_creature(id) {
            let count = entry.key("count")?.count()?;
            known.extend((count > 0).then_some(Purchase::Creatures(kind, count)));
        } else if let Some(kind) = catalog.find_house(id) {
            known.push(Purchase::House(house(&entry, kind, catalog)?));
        } else if let Some(once) = catalog
            .find_upgrade(id)
            .map(Purchase::Upgrade)
            .or(catalog.find_zone(id).map(Purchase::Zone))
        {
            known.push(once);
        } else {
            unknown.push(entry.value);
        }
    }
    // Together they stay within the limit of any list, however the plan grows.
    for (length, most) in [(known.len(), MOST_ENTRIES), (unknown.len(), 300)] {
        if length > most {
            return Err(Fault::TooManyEntries(most).at(&path));
        }
    }
    Ok((known, unknown))
}

pub fn write(
    sea: &Sea,
    journal: &Journal,
    chronicle: &Chronicle,
    strangers: &Strangers,
) -> Map<String, Value> {
    let (catalog, legacy) = (sea.catalog(), sea.legacy());
    let entry = |purchase: &Purchase| {
        let id = catalog.id(purchase.item());
        match purchase {
            Purchase::Creatures(_, count) => json!({"id": id, "count": count}),
            Purchase::House(house) => {
                json!({"id": id, "column": house.cell.column, "row": house.cell.row})
            }
            Purchase::Upgrade(_) | Purchase::Zone(_) => json!({"id": id}),
        }
    };
    let entries = |known: &[Purchase], unknown: &[Value]| {
        known
            .iter()
            .map(entry)
            .chain(unknown.to_vec())
            .collect::<Value>()
    };
    let stored = catalog.houses().filter(|&it| sea.stored(it) > 0);
    let stored = stored.map(|it| (catalog[it].id.clone(), json!(sea.stored(it).min(1000))));
    let visitors = journal
        .visitors
        .iter()
        .map(|(id, it)| json!({"id": id, "visits": it.visits, "first": it.first.as_secs()}));
    let readings = chronicle
        .readings()
        .iter()
        .map(|it| json!({"at": it.at.as_secs(), "bps": it.bps, "beauty": it.beauty}));
    let leaps = journal.watched_until.iter();
    let leaps = leaps.map(|it| it.as_secs().min(LATEST_SECS));
    let keys = [
        ("pearls", json!(sea.pearls().min(MAX_BUBBLES))),
        ("moves", json!(legacy.moves.min(MAX_MOVES as u32))),
        ("past_bubbles", json!(legacy.past_bubbles.min(MAX_BUBBLES))),
        (
            "stored_houses",
            stored.chain(strangers.stored.clone()).collect(),
        ),
        ("plan", entries(sea.plan(), &strangers.plan)),
        ("former_sea", entries(sea.former(), &strangers.former)),
        ("visitors", visitors.take(MAX_JOURNAL_ENTRIES).collect()),
        (
            "golden",
            journal
                .golden
                .iter()
                .take(MAX_JOURNAL_ENTRIES)
                .cloned()
                .collect(),
        ),
        ("watched_until", leaps.collect()),
        ("history", readings.collect()),
    ];
    let says_nothing =
        |value: &Value| value.as_f64() == Some(0.0) || *value == json!([]) || *value == json!({});
    keys.into_iter()
        .filter(|it| !says_nothing(&it.1))
        .map(|(key, value)| (key.to_owned(), value))
        .collect()
}
