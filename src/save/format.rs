//! The keys of a save file. `docs/saves.md` describes them.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Map, Value, json};

use super::field::{Field, MAX_COUNT};
use super::long_game::{self, LongGame, Strangers};
use super::migrations::{VERSION, migrate};
use super::{Fault, ReadError, disk, json};
use crate::catalog::{Catalog, HouseId, Item};
use crate::economy::{Cell, Chronicle, House, Journal, Mend, Sea, Stated};

const FORMAT: &str = "blub-blub-save";

pub const MAX_BUBBLES: f64 = 1e100;
/// The end of the year 9999. A stamp in milliseconds lies beyond it.
pub const LATEST_SECS: u64 = 253_402_300_799;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub sea: Sea,
    /// Since the Unix epoch. The file keeps whole seconds.
    pub saved_at: Duration,
    pub journal: Journal,
    pub chronicle: Chronicle,
    unknown: Unknown,
}

/// What this version does not know. It is written back as it was read.
#[derive(Clone, Debug, Default, PartialEq)]
struct Unknown {
    keys: Map<String, Value>,
    upgrades: Vec<Value>,
    creatures: Map<String, Value>,
    houses: Vec<Value>,
    long_game: Strangers,
}

impl Unknown {
    /// Leaves the sea room to grow, so that what loads is never saved past the limits for loading.
    fn check_size(&self) -> Result<(), ReadError> {
        for (field, list) in [("upgrades", &self.upgrades), ("houses", &self.houses)] {
            if list.len() > MAX_COUNT / 2 {
                return Err(Fault::TooManyEntries(MAX_COUNT / 2).at(field));
            }
        }
        let written = json!([
            self.keys,
            self.upgrades,
            self.creatures,
            self.houses,
            self.long_game
        ]);
        // Each entry is written on an indented line of its own.
        let layout = 8 * (self.keys.len() + self.creatures.len());
        if written.to_string().len() + layout > json::MAX_BYTES - (192 << 10) {
            return Err(json::TOO_LARGE);
        }
        Ok(())
    }
}

/// What a file says, before any rule is applied to it.
struct Contents {
    version: u64,
    saved_at: Duration,
    stated: Stated,
    unknown: Unknown,
    journal: Journal,
    chronicle: Chronicle,
}

impl Contents {
    fn parse(bytes: &[u8], catalog: &Catalog) -> Result<Self, ReadError> {
        let Value::Object(mut keys) = json::parse(bytes)? else {
            return Err(ReadError::NotASave);
        };
        if keys.shift_remove("format") != Some(FORMAT.into()) {
            return Err(ReadError::NotASave);
        }
        let version =
            Field::new("version".to_owned(), keys.shift_remove("version"))?.whole(f64::MAX)?;
        migrate(&mut keys, version)?;
        let mut take = |key: &str| Field::new(key.to_owned(), keys.shift_remove(key));
        let saved_at = Duration::from_secs(take("saved_at")?.number(LATEST_SECS as f64)? as u64);
        let mut stated = Stated {
            bubbles: take("bubbles")?.number(MAX_BUBBLES)?,
            lifetime_bubbles: take("lifetime_bubbles")?.number(MAX_BUBBLES)?,
            zones_open: take("zones_unlocked")?.count()? as usize,
            ..Stated::default()
        };
        let mut unknown = Unknown::default();
        for upgrade in take("upgrades")?.list()? {
            match catalog.find_upgrade(upgrade.text()?) {
                Some(id) => stated.upgrades.push(id),
                None => unknown.upgrades.push(upgrade.value),
            }
        }
        let creatures = take("creatures")?;
        for (id, value) in creatures.object()? {
            let count = creatures.key(id)?.count()?;
            match catalog.find_creature(id) {
                Some(id) => stated.creatures.push((id, count)),
                None => _ = unknown.creatures.insert(id.clone(), value.clone()),
            }
        }
        for entry in take("houses")?.list()? {
            let Some(kind) = catalog.find_house(entry.key("id")?.text()?) else {
                unknown.houses.push(entry.value);
                continue;
            };
            stated.houses.push(house(&entry, kind, catalog)?);
        }
        let LongGame {
            journal,
            chronicle,
            strangers,
        } = long_game::read(&mut keys, catalog, &mut stated)?;
        (unknown.keys, unknown.long_game) = (keys, strangers);
        unknown.check_size()?;
        Ok(Self {
            version,
            saved_at,
            stated,
            unknown,
            journal,
            chronicle,
        })
    }
}

impl Save {
    pub fn new(sea: Sea, saved_at: Duration) -> Self {
        Self {
            sea,
            saved_at,
            journal: Journal::default(),
            chronicle: Chronicle::default(),
            unknown: Unknown::default(),
        }
    }

    pub fn read(path: &Path, catalog: Arc<Catalog>) -> Result<(Self, Vec<Mend>), ReadError> {
        Self::parse(&disk::read(path).map_err(ReadError::Io)?, catalog)
    }

    /// Refuses whatever is not an ordinary file.
    pub fn read_stored(path: &Path, catalog: Arc<Catalog>) -> Result<(Self, Vec<Mend>), ReadError> {
        Self::parse(&disk::read_stored(path).map_err(ReadError::Io)?, catalog)
    }

    pub fn parse(bytes: &[u8], catalog: Arc<Catalog>) -> Result<(Self, Vec<Mend>), ReadError> {
        let Contents {
            stated,
            saved_at,
            unknown,
            journal,
            chronicle,
            ..
        } = Contents::parse(bytes, &catalog)?;
        let (sea, mends) = Sea::mended(catalog, &stated);
        let save = Self {
            sea,
            saved_at,
            journal,
            chronicle,
            unknown,
        };
        Ok((save, mends))
    }

    /// Whether it would load, without the work of loading it. Returns its format version.
    pub fn check(bytes: &[u8], catalog: &Catalog) -> Result<u64, ReadError> {
        Contents::parse(bytes, catalog).map(|it| it.version)
    }

    /// Ids in the file that the catalog does not have.
    pub fn unknown_ids(&self) -> Vec<&str> {
        let houses = self.unknown.houses.iter().map(|house| &house["id"]);
        let others = houses
            .chain(&self.unknown.upgrades)
            .filter_map(Value::as_str);
        let creatures = self.unknown.creatures.keys().map(String::as_str);
        let mut ids: Vec<_> = creatures.chain(others).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// One line for each key, creature and house, so that a person can read and compare files.
    pub fn to_json(&self) -> String {
        let (sea, unknown) = (&self.sea, &self.unknown);
        let catalog = sea.catalog();
        let upgrades = sea.income().upgrades.iter().filter(|term| term.owned);
        let upgrades = upgrades.map(|term| json!(catalog[term.id].id));
        let upgrades: Value = upgrades.chain(unknown.upgrades.iter().cloned()).collect();
        let creatures = catalog.creatures().filter_map(|id| {
            let count = sea.owned(Item::Creature(id));
            (count > 0).then(|| member(&catalog[id].id, count))
        });
        let creatures = creatures.chain(unknown.creatures.iter().map(|(id, n)| member(id, n)));
        let houses = sea.houses().iter().map(|House { cell, kind }| {
            let (id, column, row) = (json!(catalog[*kind].id), cell.column, cell.row);
            format!(r#"{{"id": {id}, "column": {column}, "row": {row}}}"#)
        });
        let houses = houses.chain(unknown.houses.iter().map(Value::to_string));
        let known = [
            member("format", json!(FORMAT)),
            member("version", VERSION),
            member("saved_at", self.saved_at.as_secs()),
            member("bubbles", json!(sea.bubbles().min(MAX_BUBBLES))),
            member(
                "lifetime_bubbles",
                json!(sea.lifetime_bubbles().min(MAX_BUBBLES)),
            ),
            member("zones_unlocked", sea.zones_open()),
            member("upgrades", upgrades),
            member("creatures", format!("{{{}\n  }}", lines(creatures, 4))),
            member("houses", format!("[{}\n  ]", lines(houses, 4))),
        ];
        let optional = long_game::write(sea, &self.journal, &self.chronicle, &unknown.long_game);
        let optional = optional.iter().map(|(key, value)| match value {
            Value::Array(list) => member(
                key,
                format!("[{}\n  ]", lines(list.iter().map(Value::to_string), 4)),
            ),
            _ => member(key, value),
        });
        let others = optional.chain(unknown.keys.iter().map(|(key, value)| member(key, value)));
        format!("{{{}\n}}\n", lines(known.into_iter().chain(others), 2))
    }
}

pub(super) fn house(entry: &Field, kind: HouseId, catalog: &Catalog) -> Result<House, ReadError> {
    // However far out a house stands, it is only a stray to be moved.
    let position = |key| Ok(entry.key(key)?.whole(f64::MAX)?.min(u32::MAX.into()) as u32);
    let (zone, column, row) = (catalog[kind].zone, position("column")?, position("row")?);
    Ok(House {
        cell: Cell { zone, row, column },
        kind,
    })
}

fn member(key: &str, value: impl std::fmt::Display) -> String {
    format!("{}: {value}", json!(key))
}

fn lines(entries: impl Iterator<Item = String>, indent: usize) -> String {
    let lines = entries.map(|entry| format!("\n{:indent$}{entry}", ""));
    lines.collect::<Vec<_>>().join(",")
}
