//! Sentences about files, for the window and the command line alike.

use crate::catalog::{Catalog, Item};
use crate::economy::Mend;
use crate::save::words::plain;
pub use crate::save::words::{io, read, write};
use crate::save::{ReadError, Reason, Save, Trouble, WriteError};
use crate::settings::Misread;
use crate::text::{Text, number, t};

pub fn not_saved(text: &Text, error: &WriteError) -> String {
    t!(text, "note-unsaved", cause = write(text, error))
}

pub fn trouble(text: &Text, trouble: &Trouble) -> String {
    let name =
        |path: &std::path::Path| plain(&path.file_name().unwrap_or_default().to_string_lossy());
    match trouble {
        Trouble::SetAside { error, kept_as } => {
            t!(
                text,
                "trouble-set-aside",
                cause = read(text, error),
                file = name(kept_as)
            )
        }
        Trouble::LeftUntouched(error) => t!(text, "trouble-untouched", cause = read(text, error)),
        Trouble::DamagedBackups(count) => t!(text, "trouble-damaged-backups", count = *count),
        Trouble::LoadedBackup { age } => t!(
            text,
            "trouble-loaded-backup",
            time = text.duration(age.as_secs_f64())
        ),
        Trouble::FoundAnother => t!(text, "trouble-found-another"),
        Trouble::NoBackup => t!(text, "trouble-no-backup"),
    }
}

pub fn reason(text: &Text, reason: Reason) -> String {
    match reason {
        Reason::Timed => t!(text, "backup-timed"),
        Reason::Import => t!(text, "backup-import"),
        Reason::Restore => t!(text, "backup-restore"),
        Reason::Reset => t!(text, "backup-reset"),
        Reason::Move => t!(text, "backup-move"),
        Reason::Undo => t!(text, "backup-undo"),
        Reason::Mend => t!(text, "backup-mend"),
        Reason::Migration => t!(text, "backup-migration"),
        Reason::Overwrite => t!(text, "backup-overwrite"),
    }
}

/// `None` if nothing is wrong with the file.
pub fn settings_faults(text: &Text, faults: &Result<Vec<Misread>, ReadError>) -> Option<String> {
    /// Any more wait until these are mended.
    const MOST_TOLD: usize = 20;
    let tell = |misread: &Misread| match misread {
        Misread::Unknown { key, nearest: None } => t!(text, "setting-unknown", key = plain(key)),
        Misread::Unknown {
            key,
            nearest: Some(nearest),
        } => t!(
            text,
            "setting-misspelt",
            key = plain(key),
            nearest = *nearest
        ),
        Misread::Repeated { key } => t!(text, "field-repeated", field = plain(key)),
        Misread::Value {
            key,
            given,
            allowed,
        } => t!(
            text,
            "setting-value",
            key = plain(key),
            given = plain(given),
            allowed = *allowed
        ),
    };
    match faults.as_deref() {
        Ok([]) => None,
        Ok(misread) => {
            let lines = misread.iter().take(MOST_TOLD).map(tell);
            let heading = t!(text, "trouble-settings-fields");
            Some(lines.fold(heading, |all, line| format!("{all}\n{line}")))
        }
        Err(error) => Some(t!(text, "trouble-settings", cause = read(text, error))),
    }
}

pub fn mends(text: &Text, catalog: &Catalog, mends: &[Mend]) -> Vec<String> {
    let name = |item| catalog.name(item, text.language().code());
    let tell = |mend: &Mend| match *mend {
        Mend::ZoneCount { stated, open } => t!(text, "mend-zones", stated = stated, open = open),
        Mend::RepeatedUpgrade(id) => t!(text, "mend-upgrade", upgrade = name(Item::Upgrade(id))),
        Mend::Moved { kind, count } => t!(
            text,
            "mend-moved",
            house = name(Item::House(kind)),
            count = count
        ),
        Mend::Refunded {
            item,
            count,
            bubbles,
        } => {
            t!(
                text,
                "mend-refunded",
                item = name(item),
                count = count,
                bubbles = number::balance(bubbles)
            )
        }
        Mend::PutAway { kind, count } => t!(
            text,
            "mend-put-away",
            house = name(Item::House(kind)),
            count = count
        ),
        Mend::GivenHouse(kind) => t!(text, "mend-given-house", house = name(Item::House(kind))),
        Mend::GivenCreatures => t!(text, "mend-given-creatures"),
    };
    mends.iter().map(tell).collect()
}

/// The mends, and the ids that are kept without being understood.
pub fn remarks(text: &Text, save: &Save, found: &[Mend]) -> Vec<String> {
    let mut remarks = mends(text, save.sea.catalog(), found);
    let unknown = save.unknown_ids();
    if !unknown.is_empty() {
        remarks.push(t!(
            text,
            "mend-unknown",
            count = unknown.len(),
            ids = plain(&unknown.join(", "))
        ));
    }
    remarks
}
