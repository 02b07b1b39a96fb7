//! The keys of a save file. `docs/saves.md` describes them.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Map, Value, json};

use super::{Fault, ReadError, disk, json};
use crate::catalog::{Catalog, Item};
use crate::economy::{Cell, House, Mend, Sea, Stated};

const FORMAT: &str = "blub-blub-save";
const VERSION: u64 = 1;

/// Far past what a sea can hold, yet low enough that refunding them all stays under `MAX_BUBBLES`.
const MAX_COUNT: usize = 1000;
const MAX_BUBBLES: f64 = 1e100;
/// The end of the year 9999. A stamp in milliseconds lies beyond it.
const MAX_SECONDS: f64 = 253_402_300_799.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub sea: Sea,
    /// Since the Unix epoch. The file keeps whole seconds.
    pub saved_at: Duration,
    unknown: Unknown,
}

/// What this version does not know. It is written back as it was read.
#[derive(Clone, Debug, Default, PartialEq)]
struct Unknown {
    keys: Map<String, Value>,
    upgrades: Vec<Value>,
    creatures: Map<String, Value>,
    houses: Vec<Value>,
}

impl Unknown {
    /// Leaves the sea room to grow, so that what loads is never saved past the limits for loading.
    fn check_size(&self) -> Result<(), ReadError> {
        for (field, list) in [("upgrades", &self.upgrades), ("houses", &self.houses)] {
            if list.len() > MAX_COUNT / 2 {
                return Err(Fault::TooManyEntries(MAX_COUNT / 2).at(field));
            }
        }
        let written = json!([self.keys, self.upgrades, self.creatures, self.houses]);
        // Each entry is written on an indented line of its own.
        let layout = 8 * (self.keys.len() + self.creatures.len());
        if written.to_string().len() + layout > json::MAX_BYTES - (32 << 10) {
            return Err(json::TOO_LARGE);
        }
        Ok(())
    }
}

impl Save {
    pub fn new(sea: Sea, saved_at: Duration) -> Self {
        let unknown = Unknown::default();
        Self {
            sea,
            saved_at,
            unknown,
        }
    }

    pub fn read(path: &Path, catalog: Arc<Catalog>) -> Result<(Self, Vec<Mend>), ReadError> {
        Self::parse(&disk::read(path).map_err(ReadError::Io)?, catalog)
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        disk::write(path, self.to_json().as_bytes())
    }

    pub fn parse(bytes: &[u8], catalog: Arc<Catalog>) -> Result<(Self, Vec<Mend>), ReadError> {
        let Value::Object(mut keys) = json::parse(bytes)? else {
            return Err(ReadError::NotASave);
        };
        if keys.shift_remove("format") != Some(FORMAT.into()) {
            return Err(ReadError::NotASave);
        }
        let mut take = |key: &str| Field::new(key.to_owned(), keys.shift_remove(key));
        match take("version")?.whole(f64::MAX)? {
            0 => return Err(Fault::Under(1.0).at("version")),
            VERSION => {}
            version => return Err(ReadError::Newer { version }),
        }
        let saved_at = Duration::from_secs(take("saved_at")?.number(MAX_SECONDS)? as u64);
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
        for house in take("houses")?.list()? {
            let Some(kind) = catalog.find_house(house.key("id")?.text()?) else {
                unknown.houses.push(house.value);
                continue;
            };
            // However far out a house stands, it is only a stray to be moved.
            let position = |key| Ok(house.key(key)?.whole(f64::MAX)?.min(u32::MAX.into()) as u32);
            let (column, row) = (position("column")?, position("row")?);
            let zone = catalog[kind].zone;
            let cell = Cell { zone, row, column };
            stated.houses.push(House { cell, kind });
        }
        unknown.keys = keys;
        unknown.check_size()?;
        let (sea, mends) = Sea::mended(catalog, &stated);
        let save = Self {
            sea,
            saved_at,
            unknown,
        };
        Ok((save, mends))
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
            member("bubbles", json!(sea.bubbles())),
            member("lifetime_bubbles", json!(sea.lifetime_bubbles())),
            member("zones_unlocked", sea.zones_open()),
            member("upgrades", upgrades),
            member("creatures", format!("{{{}\n  }}", lines(creatures, 4))),
            member("houses", format!("[{}\n  ]", lines(houses, 4))),
        ];
        let others = unknown.keys.iter().map(|(key, value)| member(key, value));
        format!("{{{}\n}}\n", lines(known.into_iter().chain(others), 2))
    }
}

fn member(key: &str, value: impl std::fmt::Display) -> String {
    format!("{}: {value}", json!(key))
}

fn lines(entries: impl Iterator<Item = String>, indent: usize) -> String {
    let lines = entries.map(|entry| format!("\n{:indent$}{entry}", ""));
    lines.collect::<Vec<_>>().join(",")
}

/// A value and the path that an error should name it by.
struct Field {
    path: String,
    value: Value,
}

impl Field {
    fn new(path: String, value: Option<Value>) -> Result<Self, ReadError> {
        let value = value.ok_or_else(|| Fault::Missing.at(&path))?;
        Ok(Self { path, value })
    }

    fn or<T>(&self, value: Option<T>, fault: Fault) -> Result<T, ReadError> {
        value.ok_or_else(|| fault.at(&self.path))
    }

    fn number(&self, max: f64) -> Result<f64, ReadError> {
        let number = self.or(self.value.as_f64(), Fault::NotANumber)?;
        self.or((number >= 0.0).then_some(()), Fault::Negative)?;
        // `abs` turns -0 into 0.
        self.or((number <= max).then_some(number.abs()), Fault::Over(max))
    }

    fn whole(&self, max: f64) -> Result<u64, ReadError> {
        let number = self.number(max)?;
        let whole = (number.fract() == 0.0).then_some(number as u64);
        self.or(whole, Fault::NotWhole)
    }

    fn count(&self) -> Result<u32, ReadError> {
        Ok(self.whole(MAX_COUNT as f64)? as u32)
    }

    fn text(&self) -> Result<&str, ReadError> {
        self.or(self.value.as_str(), Fault::NotText)
    }

    fn object(&self) -> Result<&Map<String, Value>, ReadError> {
        self.or(self.value.as_object(), Fault::NotAnObject)
    }

    fn key(&self, key: &str) -> Result<Self, ReadError> {
        let value = self.object()?.get(key).cloned();
        Self::new(format!("{}.{key:.40}", self.path), value)
    }

    fn list(self) -> Result<impl Iterator<Item = Self>, ReadError> {
        let Value::Array(list) = self.value else {
            return Err(Fault::NotAList.at(&self.path));
        };
        if list.len() > MAX_COUNT {
            return Err(Fault::TooManyEntries(MAX_COUNT).at(&self.path));
        }
        Ok(list.into_iter().enumerate().map(move |(index, value)| {
            let path = format!("{}[{index}]", self.path);
            Self { path, value }
        }))
    }
}
