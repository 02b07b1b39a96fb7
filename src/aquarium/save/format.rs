//! A sea with its journal, from and to the [`Keys`] of a file.

use std::collections::BTreeMap;
use std::mem::take;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::keys::{
    self, Count, Entry, Keys, List, Looks, MAX_COUNT, Several, Site, Styled, Time, Version,
};
use super::migrations::{VERSION, migrate};
use crate::aquarium::catalog::{Catalog, Item, PieceId};
use crate::aquarium::rules::{
    Cell, Chronicle, Journal, Legacy, Look, MOST_ENTRIES, Mend, Piece, Purchase, Reading, Sea,
    Sighting, UncheckedSea,
};
use crate::storage::{FieldError, ReadError, decode, decode_at, disk, json};

const FORMAT: &str = "blub-blub-save";
/// With the most that the sea itself can have, these stay within the limits for loading.
const MOST_UNKNOWN_OWNED: usize = MAX_COUNT / 2;
const MOST_UNKNOWN_PLANNED: usize = MAX_COUNT - MOST_ENTRIES;
const MOST_UNKNOWN_BYTES: usize = json::MAX_BYTES - (191 << 10);

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub sea: Sea,
    /// Since the Unix epoch. The file keeps whole seconds.
    pub saved_at: Duration,
    pub journal: Journal,
    pub chronicle: Chronicle,
    /// Only the keys and entries that this version does not know. They are written back.
    pub(super) unknown_entries: Keys,
}

#[derive(Serialize)]
struct Labelled {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    keys: Keys,
}

/// What a file says, before any rule is applied to it.
struct Contents {
    version: u64,
    saved_at: Duration,
    sea: UncheckedSea,
    journal: Journal,
    chronicle: Chronicle,
    unknown_entries: Keys,
}

impl Contents {
    /// It takes what it knows out of the keys, which leaves what it does not.
    fn parse(bytes: &[u8], catalog: &Catalog) -> Result<Self, ReadError> {
        let mut file = json::parse(bytes)?;
        if file["format"] != FORMAT {
            return Err(ReadError::NotASave);
        }
        let version = decode::<Version>(&file)?.version.0;
        let top = file.as_object_mut().ok_or(ReadError::NotASave)?;
        top.retain(|key, _| key != "format" && key != "version");
        migrate(top, version)?;
        let mut keys: Keys = decode(&file)?;
        let contents = Self {
            version,
            saved_at: take(&mut keys.saved_at).get(),
            sea: take_sea(&mut keys, catalog)?,
            journal: take_journal(&mut keys),
            chronicle: entries(keys.history.take()).fold(
                Chronicle::default(),
                |mut chronicle, it| {
                    chronicle.add(Reading {
                        at: it.at.get(),
                        bps: it.bps.0,
                        beauty: it.beauty.0,
                    });
                    chronicle
                },
            ),
            unknown_entries: keys,
        };
        if json!(contents.unknown_entries).to_string().len() > MOST_UNKNOWN_BYTES {
            return Err(json::TOO_LARGE);
        }
        Ok(contents)
    }
}

pub(super) fn entries<T, const MOST: usize>(
    list: Option<List<T, MOST>>,
) -> impl Iterator<Item = T> {
    list.unwrap_or_default().0.into_iter()
}

/// Takes out the entries that `read` knows, of which there may be `most_known`. `most_unknown` may stay.
fn take_known<T, Known>(
    (key, list): (&str, &mut List<T>),
    (most_known, most_unknown): (usize, usize),
    read: impl Fn(&T, &str) -> Result<Option<Known>, ReadError>,
) -> Result<Vec<Known>, ReadError> {
    let mut known = Vec::new();
    for (index, entry) in take(&mut list.0).into_iter().enumerate() {
        match read(&entry, &format!("{key}[{index}]"))? {
            Some(read) => known.push(read),
            None => list.0.push(entry),
        }
    }
    for (length, most) in [(known.len(), most_known), (list.0.len(), most_unknown)] {
        FieldError::TooManyEntries(most)
            .unless(length <= most)
            .map_err(|it| it.at(key))?;
    }
    Ok(known)
}

fn take_counts<Id>(
    counts: &mut BTreeMap<String, Count>,
    find: impl Fn(&str) -> Option<Id>,
) -> Vec<(Id, u32)> {
    let mut known = Vec::new();
    counts.retain(|id, count| find(id).map(|id| known.push((id, count.get()))).is_none());
    known
}

fn take_sea(keys: &mut Keys, catalog: &Catalog) -> Result<UncheckedSea, ReadError> {
    let piece_at = |kind: PieceId, entry: &Entry, place: &str| {
        let (Site { column, row }, zone) = (decode_at(place, &entry.rest)?, catalog[kind].zone);
        Ok(Piece {
            cell: Cell {
                zone,
                row: row.get(),
                column: column.get(),
            },
            kind,
        })
    };
    let purchase = |entry: &Entry, place: &str| {
        let (id, count) = (&entry.id, || decode_at::<Several>(place, &entry.rest));
        Ok(match catalog.find_kind(id) {
            Some(Item::Creature(kind)) => Some(Purchase::Creatures(kind, count()?.count.get())),
            Some(Item::Piece(kind)) => Some(Purchase::Piece(piece_at(kind, entry, place)?)),
            _ => (catalog.find_upgrade(id).map(Purchase::Upgrade))
                .or(catalog.find_zone(id).map(Purchase::Zone)),
        })
    };
    let purchases = |key, list: &mut Option<List<Entry>>| {
        let known = take_known(
            (key, list.get_or_insert_default()),
            (MOST_ENTRIES, MOST_UNKNOWN_PLANNED),
            purchase,
        )?;
        list.take_if(|left| left.0.is_empty());
        Ok::<_, ReadError>(known.into_iter().filter(|it| it.count() > 0).collect())
    };
    let owned = (MAX_COUNT, MOST_UNKNOWN_OWNED);
    let with_look = |entry: &Entry, place: &str| {
        let Some(kind) = catalog.find_piece(&entry.id) else {
            return Ok(None);
        };
        let (piece, Looks { style, flipped }) = (
            piece_at(kind, entry, place)?,
            decode_at(place, &entry.rest)?,
        );
        let usual = Look::usual(piece, catalog);
        let style = style.map_or(usual.style, |it| it.0 as u8);
        Ok(Some((
            piece,
            Look {
                style,
                flipped: flipped.unwrap_or(usual.flipped),
            },
        )))
    };
    let mut looks = take_known(("houses", &mut keys.houses), owned, with_look)?;
    looks.extend(take_known(
        ("ornaments", keys.ornaments.get_or_insert_default()),
        owned,
        with_look,
    )?);
    let styles = ("bought_styles", keys.bought_styles.get_or_insert_default());
    let bought_styles = take_known(styles, owned, |entry, place| {
        let style = |kind| Ok((kind, decode_at::<Styled>(place, &entry.rest)?.style.0 as u8));
        catalog.find_piece(&entry.id).map(style).transpose()
    })?;
    for list in [&mut keys.ornaments, &mut keys.bought_styles] {
        list.take_if(|left| left.0.is_empty());
    }
    let stored = take_counts(keys.stored_houses.get_or_insert_default(), |id| {
        catalog.find_piece(id)
    });
    keys.stored_houses.take_if(|left| left.is_empty());
    Ok(UncheckedSea {
        bubbles: take(&mut keys.bubbles).0,
        lifetime_bubbles: take(&mut keys.lifetime_bubbles).0,
        zones_open: take(&mut keys.zones_unlocked).0 as usize,
        upgrades: take_known(("upgrades", &mut keys.upgrades), owned, |id, _| {
            Ok(catalog.find_upgrade(id))
        })?,
        creatures: take_counts(&mut keys.creatures, |id| catalog.find_creature(id)),
        pieces: looks.iter().map(|it| it.0).collect(),
        looks,
        bought_styles,
        pearls: keys.pearls.take().unwrap_or_default().0,
        legacy: Legacy {
            moves: keys.moves.take().unwrap_or_default().get(),
            past_bubbles: keys.past_bubbles.take().unwrap_or_default().0,
        },
        stored,
        plan: purchases("plan", &mut keys.plan)?,
        former: purchases("former_sea", &mut keys.former_sea)?,
    })
}

fn take_journal(keys: &mut Keys) -> Journal {
    let sighting = |it: keys::Visitor| {
        (
            it.id.0,
            Sighting {
                visits: it.visits.get(),
                first: it.first.get(),
            },
        )
    };
    Journal {
        visitors: entries(keys.visitors.take()).map(sighting).collect(),
        golden: entries(keys.golden.take()).map(|id| id.0).collect(),
        kept_wild: entries(keys.kept_wild.take()).map(|id| id.0).collect(),
        watched_until: entries(keys.watched_until.take()).map(Time::get).collect(),
    }
}

impl Save {
    pub fn new(sea: Sea, saved_at: Duration) -> Self {
        Self {
            sea,
            saved_at,
            journal: Journal::default(),
            chronicle: Chronicle::default(),
            unknown_entries: Keys::default(),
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
            sea,
            saved_at,
            journal,
            chronicle,
            unknown_entries,
            ..
        } = Contents::parse(bytes, &catalog)?;
        let (sea, mends) = Sea::mended(catalog, &sea);
        Ok((
            Self {
                sea,
                saved_at,
                journal,
                chronicle,
                unknown_entries,
            },
            mends,
        ))
    }

    /// Whether it would load, without the work of loading it. Returns its format version.
    pub fn check(bytes: &[u8], catalog: &Catalog) -> Result<u64, ReadError> {
        Contents::parse(bytes, catalog).map(|it| it.version)
    }

    /// Ids in the file that the catalog does not have.
    pub fn unknown_ids(&self) -> Vec<&str> {
        let Keys {
            creatures,
            houses,
            ornaments,
            upgrades,
            ..
        } = &self.unknown_entries;
        let ids = creatures
            .keys()
            .chain(
                houses
                    .0
                    .iter()
                    .chain(ornaments.iter().flat_map(|it| &it.0))
                    .map(|it| &it.id),
            )
            .chain(&upgrades.0);
        let mut ids: Vec<_> = ids.map(String::as_str).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// It is indented for people to read, unless that would take it past the limit for loading.
    pub fn to_json(&self) -> String {
        let file = json!(Labelled {
            format: FORMAT,
            version: VERSION,
            keys: self.keys()
        });
        let indented = format!("{file:#}\n");
        if indented.len() <= json::MAX_BYTES {
            indented
        } else {
            file.to_string()
        }
    }
}
