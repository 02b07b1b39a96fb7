//! What exists: zones, creatures, houses and upgrades, as listed in a sea's `catalog.json`.

mod entries;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

pub use entries::{
    CreatureEntry, CreatureShape, HouseEntry, HouseShape, Names, Size, UpgradeEntry, VisitorEntry,
    ZoneEntry,
};

/// Columns in each zone of a first sea. Each move adds one.
pub const COLUMNS: u32 = 9;
pub const MOST_COLUMNS: u32 = 12;
/// Rows in each zone. Row 0 is the back.
pub const ROWS: u32 = 6;

/// The folder in `assets/seas` of the sea that a game begins in.
pub const HOME: &str = "home";
const BUILT_IN: &str = include_str!("../../../assets/seas/home/catalog.json");

#[derive(Debug, thiserror::Error)]
pub enum CatalogError {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("`{id}` {fault}")]
    Entry { id: String, fault: &'static str },
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct Catalog {
    start: StartEntry,
    zones: Vec<ZoneEntry>,
    creatures: Vec<CreatureEntry>,
    houses: Vec<HouseEntry>,
    /// Emptied into `houses` on reading.
    #[serde(default)]
    special_houses: Vec<HouseEntry>,
    upgrades: Vec<UpgradeEntry>,
    #[serde(default)]
    visitors: Vec<VisitorEntry>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct StartEntry {
    bubbles: f64,
    house: String,
    column: u32,
    row: u32,
    creatures: Vec<String>,
}

/// What a new sea is given.
pub struct Start {
    pub bubbles: f64,
    pub house: HouseId,
    pub column: u32,
    pub row: u32,
    pub creatures: Vec<CreatureId>,
}

/// Declares a typed position in one of the catalog's lists, and the ways to get one.
macro_rules! list {
    ($id:ident, $entry:ident, $list:ident $(, $find:ident)?) => {
        #[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub usize);

        impl std::ops::Index<$id> for Catalog {
            type Output = $entry;

            fn index(&self, id: $id) -> &$entry {
                &self.$list[id.0]
            }
        }

        impl Catalog {
            pub fn $list(&self) -> impl ExactSizeIterator<Item = $id> + use<> {
                (0..self.$list.len()).map($id)
            }

            $(pub fn $find(&self, id: &str) -> Option<$id> {
                self.$list.iter().position(|entry| entry.id == id).map($id)
            })?
        }
    };
}

list!(ZoneId, ZoneEntry, zones, find_zone);
list!(CreatureId, CreatureEntry, creatures, find_creature);
list!(HouseId, HouseEntry, houses, find_house);
list!(UpgradeId, UpgradeEntry, upgrades, find_upgrade);
list!(VisitorId, VisitorEntry, visitors);

/// The words in `language` ("en", "ko"), else in English.
pub fn in_language<'a>(words: &'a Names, language: &str) -> Option<&'a str> {
    words.get(language).or(words.get("en")).map(String::as_str)
}

/// Anything that can be bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Creature(CreatureId),
    House(HouseId),
    Upgrade(UpgradeId),
    Zone(ZoneId),
}

impl Catalog {
    pub fn built_in() -> Arc<Self> {
        static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(|| {
            Arc::new(Catalog::parse(BUILT_IN).expect("the tests read the built-in catalog"))
        });
        Arc::clone(&CATALOG)
    }

    pub fn parse(json: &str) -> Result<Self, CatalogError> {
        let mut catalog: Self = serde_json::from_str(json)?;
        let specials = std::mem::take(&mut catalog.special_houses).into_iter();
        catalog.houses.extend(specials.map(|it| HouseEntry {
            special: true,
            ..it
        }));
        catalog.validate()?;
        Ok(catalog)
    }

    pub fn start(&self) -> Start {
        let start = &self.start;
        let creatures = start.creatures.iter();
        Start {
            bubbles: start.bubbles,
            house: self.find_house(&start.house).expect("validated"),
            column: start.column,
            row: start.row,
            creatures: creatures.filter_map(|id| self.find_creature(id)).collect(),
        }
    }

    pub fn creatures_in(&self, zone: ZoneId) -> impl Iterator<Item = CreatureId> {
        self.creatures().filter(move |&id| self[id].zone == zone)
    }

    pub fn houses_in(&self, zone: ZoneId) -> impl Iterator<Item = HouseId> {
        self.houses().filter(move |&id| self[id].zone == zone)
    }

    /// A zone's creatures, then its houses.
    pub fn items_in(&self, zone: ZoneId) -> impl Iterator<Item = Item> {
        let creatures = self.creatures_in(zone).map(Item::Creature);
        creatures.chain(self.houses_in(zone).map(Item::House))
    }

    /// A creature or a house.
    pub fn find_kind(&self, id: &str) -> Option<Item> {
        self.find_creature(id)
            .map(Item::Creature)
            .or_else(|| self.find_house(id).map(Item::House))
    }

    pub fn id(&self, item: Item) -> &str {
        self.labels(item).0
    }

    /// The item's name in `language` ("en", "ko"), else in English, else its id.
    pub fn name(&self, item: Item, language: &str) -> &str {
        let (id, names) = self.labels(item);
        in_language(names, language).unwrap_or(id)
    }

    fn labels(&self, item: Item) -> (&String, &Names) {
        match item {
            Item::Creature(id) => (&self[id].id, &self[id].name),
            Item::House(id) => (&self[id].id, &self[id].name),
            Item::Upgrade(id) => (&self[id].id, &self[id].name),
            Item::Zone(id) => (&self[id].id, &self[id].name),
        }
    }

    fn validate(&self) -> Result<(), CatalogError> {
        let require = |holds: bool, id: &str, fault| {
            holds.then_some(()).ok_or_else(|| CatalogError::Entry {
                id: id.to_owned(),
                fault,
            })
        };
        let mut seen = HashSet::new();
        let creatures = self.creatures.iter();
        let houses = self.houses.iter();
        let things = creatures
            .map(|c| (&c.id, c.zone, c.base_cost, c.height, c.beauty))
            .chain(houses.map(|h| (&h.id, h.zone, h.base_cost, h.height, h.beauty)));
        for (id, zone, cost, height, beauty) in things {
            require(seen.insert(id), id, "is listed twice")?;
            require(zone.0 < self.zones.len(), id, "is in no known zone")?;
            require(cost >= 1.0, id, "needs a base_cost of at least 1")?;
            require(height > 0.0 && height <= 4.0, id, "needs a height up to 4")?;
            require(beauty >= 0.0, id, "has negative beauty")?;
        }
        for creature in &self.creatures {
            require(creature.bps > 0.0, &creature.id, "must earn something")?;
        }
        for house in &self.houses {
            let Size { columns, rows } = house.size;
            let fits = (1..=COLUMNS).contains(&columns) && (1..=ROWS).contains(&rows);
            require(fits, &house.id, "does not fit in a zone")?;
            require(house.capacity > 0, &house.id, "must hold a creature")?;
        }
        for UpgradeEntry { id, multiplier, .. } in &self.upgrades {
            require(seen.insert(id), id, "is listed twice")?;
            require(*multiplier > 1.0, id, "must raise income")?;
        }
        for VisitorEntry {
            id,
            zone,
            needs,
            hours,
            rarity,
            ..
        } in &self.visitors
        {
            require(seen.insert(id), id, "is listed twice")?;
            require(zone.0 < self.zones.len(), id, "is in no known zone")?;
            require(
                needs
                    .as_ref()
                    .is_none_or(|it| self.find_kind(&it.0).is_some()),
                id,
                "needs no known kind",
            )?;
            require(
                hours.is_none_or(|[from, to]| from.max(to) < 24),
                id,
                "has an hour past 23",
            )?;
            require(*rarity > 0, id, "needs a rarity of at least 1")?;
        }
        let house = &self.start.house;
        require(self.find_house(house).is_some(), house, "is not a house")?;
        for id in &self.start.creatures {
            require(self.find_creature(id).is_some(), id, "is not a creature")?;
        }
        Ok(())
    }

    /// The built-in catalog with `entry` added to the named list.
    #[cfg(test)]
    pub fn with_entry(list: &str, entry: serde_json::Value) -> Result<Arc<Self>, CatalogError> {
        let mut json: serde_json::Value = serde_json::from_str(BUILT_IN)?;
        json[list].as_array_mut().expect("a list").push(entry);
        Self::parse(&json.to_string()).map(Arc::new)
    }
}
