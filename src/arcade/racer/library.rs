//! What the racer keeps: its settings, the player's tracks and drafts, and a best run for each track.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::editor::Draft;
use super::view::art::Character;
use crate::arcade::base::StoredFile;
use crate::arcade::base::{ArcadeContext, ArcadeRecords};
use crate::race::ghost::{Ghost, MOST_TICKS, Recording};
use crate::race::handling::Softness;
use crate::race::outcome::Outcome;
use crate::race::track::{Course, Track};
use crate::race::{PHYSICS_VERSION, file, official};

const PREFERENCES: &str = "racer";

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Preferences {
    pub softness: Softness,
    pub ghost: bool,
    pub music: bool,
    /// Whether the touch buttons always show. Otherwise they appear at the first touch.
    pub touch_buttons: bool,
    pub character: Character,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            softness: Softness::default(),
            ghost: true,
            music: true,
            touch_buttons: false,
            character: Character::default(),
        }
    }
}

impl StoredFile for Preferences {
    const FORMAT: &str = "blub-blub-racer";
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Best {
    pub outcome: Outcome,
    pub fingerprint: String,
    pub physics: u32,
    /// `None` for a run that is too long to keep.
    pub recording: Option<Recording>,
}

impl StoredFile for Best {
    const FORMAT: &str = "blub-blub-best-run";
}

impl Best {
    pub fn new(course: &Course, outcome: Outcome, recording: Recording) -> Self {
        let recording = (recording.ticks() <= MOST_TICKS).then_some(recording);
        Self {
            outcome,
            fingerprint: course.fingerprint.clone(),
            physics: PHYSICS_VERSION,
            recording,
        }
    }

    /// Whether it was run on the course as it is now.
    pub fn is_for(&self, course: &Course) -> bool {
        self.fingerprint == course.fingerprint && self.physics == PHYSICS_VERSION
    }

    /// The run's inputs, if they still play out on this course as they did.
    pub fn recording_for(&self, course: &Course) -> Option<&Recording> {
        self.recording.as_ref().filter(|_| self.is_for(course))
    }
}

#[derive(Deserialize, Serialize)]
#[serde(try_from = "serde_json::Value", into = "serde_json::Value")]
#[derive(Clone)]
struct Stored(Arc<Course>);

impl TryFrom<serde_json::Value> for Stored {
    type Error = &'static str;

    fn try_from(json: serde_json::Value) -> Result<Self, Self::Error> {
        file::read(&json)
            .map(|(track, _)| Self(Course::new(track)))
            .or(Err("track"))
    }
}

impl From<Stored> for serde_json::Value {
    fn from(stored: Stored) -> Self {
        file::write(&stored.0)
    }
}

impl StoredFile for Stored {
    const FORMAT: &str = "blub-blub-track";
}

/// One of the player's tracks. It has a course, a draft, or both.
#[derive(Default)]
pub struct Own {
    pub course: Option<Arc<Course>>,
    /// Work that has not been saved as the course.
    pub draft: Option<Draft>,
}

pub struct TrackLibrary {
    pub preferences: Preferences,
    pub official: Vec<Arc<Course>>,
    /// The player's tracks by id, which puts the oldest first.
    pub own: BTreeMap<String, Own>,
    pub bests: BTreeMap<String, Best>,
    /// The drafts that could not be written, to be tried again.
    pub unwritten: BTreeSet<String>,
}

impl TrackLibrary {
    pub fn open(records: &mut ArcadeRecords) -> Self {
        let mut own = BTreeMap::<_, Own>::new();
        // A track's id is its file's name, whatever the file says inside, so a copied file is a track of its own.
        for (id, Stored(course)) in records.load_all("tracks") {
            let track = Track {
                id: id.clone(),
                ..course.track.clone()
            };
            own.entry(id).or_default().course = Some(Course::new(track));
        }
        for (id, draft) in records.load_all("drafts") {
            own.entry(id).or_default().draft = Some(draft);
        }
        Self {
            preferences: records.load(PREFERENCES).unwrap_or_default(),
            official: official::courses(),
            unwritten: BTreeSet::new(),
            own,
            bests: records.load_all("bests").into_iter().collect(),
        }
    }

    pub fn change(&mut self, records: &mut ArcadeRecords, change: impl FnOnce(&mut Preferences)) {
        let before = self.preferences.clone();
        change(&mut self.preferences);
        if self.preferences != before {
            records.store(PREFERENCES, &self.preferences);
        }
    }

    pub fn fresh_id(&self, context: &mut ArcadeContext) -> String {
        let number =
            |id: &String| u32::from_str_radix(id.strip_prefix("custom_")?.get(..4)?, 16).ok();
        let order = self
            .own
            .keys()
            .filter_map(number)
            .max()
            .map_or(0, |it| (it + 1).min(0xffff));
        format!("custom_{order:04x}{:08x}", context.random.u32(..))
    }

    pub fn ghost(&self, course: &Arc<Course>) -> Option<Ghost> {
        let best = self
            .bests
            .get(&course.track.id)
            .filter(|_| self.preferences.ghost)?;
        Ghost::of(best.recording_for(course)?, course)
    }

    /// Keeps `run` if it is the track's new best, and returns whether it is. A record from before an edit gives way to any run.
    pub fn offer(&mut self, records: &mut ArcadeRecords, course: &Course, run: &Best) -> bool {
        let id = &course.track.id;
        let best = self.bests.get(id).filter(|it| it.is_for(course));
        let is_best = best.is_none_or(|best| run.outcome.beats(&best.outcome));
        if is_best {
            records.store(&format!("bests/{id}"), run);
            self.bests.insert(id.clone(), run.clone());
        }
        is_best
    }

    /// Returns whether the track was written. Only then is its draft discarded.
    pub fn save(&mut self, records: &mut ArcadeRecords, course: &Arc<Course>) -> bool {
        let id = &course.track.id;
        let written = records.store(&format!("tracks/{id}"), &Stored(Arc::clone(course)));
        if written {
            self.own.entry(id.clone()).or_default().course = Some(Arc::clone(course));
            self.discard_draft(records, id);
        }
        written
    }

    pub fn keep_draft(&mut self, records: &mut ArcadeRecords, id: &str, draft: &Draft) {
        if records.store(&format!("drafts/{id}"), draft) {
            self.unwritten.remove(id);
        } else {
            self.unwritten.insert(id.to_owned());
        }
        self.own.entry(id.to_owned()).or_default().draft = Some(draft.clone());
    }

    pub fn retry_drafts(&mut self, records: &mut ArcadeRecords) {
        for id in std::mem::take(&mut self.unwritten) {
            if let Some(draft) = self.own.get(&id).and_then(|it| it.draft.clone()) {
                self.keep_draft(records, &id, &draft);
            }
        }
    }

    pub fn discard_draft(&mut self, records: &mut ArcadeRecords, id: &str) {
        if records.remove(&format!("drafts/{id}")) {
            self.own.entry(id.to_owned()).or_default().draft = None;
            self.own
                .retain(|_, it| it.course.is_some() || it.draft.is_some());
        }
    }

    pub fn delete(&mut self, records: &mut ArcadeRecords, id: &str) {
        if ["drafts", "tracks", "bests"]
            .iter()
            .all(|folder| records.remove(&format!("{folder}/{id}")))
        {
            self.own.remove(id);
            self.bests.remove(id);
        }
    }
}
