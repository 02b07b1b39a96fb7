//! Sentences about files, for the window and the command line alike.

use std::io::ErrorKind;

use crate::catalog::{Catalog, Item};
use crate::economy::Mend;
use crate::save::{Fault, ReadError, Reason, Save, Trouble, Unread, WriteError};
use crate::text::{Text, number, t};

pub fn io(text: &Text, error: &std::io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => t!(text, "io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!(text, "io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(text, "io-full"),
        ErrorKind::IsADirectory => t!(text, "io-folder"),
        _ => t!(text, "io-other", detail = error.to_string()),
    }
}

pub fn read(text: &Text, error: &ReadError) -> String {
    match error {
        ReadError::Io(error) => io(text, error),
        ReadError::TooLarge { limit_mib } => t!(text, "read-too-large", limit = *limit_mib),
        ReadError::TooDeep { limit } => t!(text, "read-too-deep", limit = *limit),
        ReadError::Empty => t!(text, "read-empty"),
        ReadError::NotText => t!(text, "read-not-text"),
        ReadError::CutShort => t!(text, "read-cut-short"),
        ReadError::NotASave => t!(text, "read-not-a-save"),
        ReadError::Newer { version } => t!(text, "read-newer", version = version.to_string()),
        ReadError::Syntax {
            line,
            column,
            field,
        } if field.is_empty() => {
            t!(text, "read-syntax", line = *line, column = *column)
        }
        ReadError::Syntax {
            line,
            column,
            field,
        } => {
            t!(
                text,
                "read-syntax-in",
                line = *line,
                column = *column,
                field = plain(field)
            )
        }
        ReadError::Field { field, fault } => self::fault(text, plain(field), *fault),
    }
}

/// Text from a file, made safe for a terminal or a card.
fn plain(words: &str) -> String {
    words
        .chars()
        .take(80)
        .map(|c| if c.is_control() { '?' } else { c })
        .collect()
}

fn fault(text: &Text, field: String, fault: Fault) -> String {
    let figure = |limit: f64| {
        if limit < 1e15 {
            number::exact(limit, 0)
        } else {
            format!("{limit:e}")
        }
    };
    match fault {
        Fault::Missing => t!(text, "field-missing", field = field),
        Fault::Repeated => t!(text, "field-repeated", field = field),
        Fault::NotANumber => t!(text, "field-not-a-number", field = field),
        Fault::NotWhole => t!(text, "field-not-whole", field = field),
        Fault::Negative => t!(text, "field-negative", field = field),
        Fault::Under(limit) => t!(text, "field-under", field = field, limit = figure(limit)),
        Fault::Over(limit) => t!(text, "field-over", field = field, limit = figure(limit)),
        Fault::TooManyEntries(limit) => t!(
            text,
            "field-too-many",
            field = field,
            limit = figure(limit as f64)
        ),
        Fault::TooLong(limit) => t!(text, "field-too-long", field = field, limit = limit),
        Fault::NotText => t!(text, "field-not-text", field = field),
        Fault::NotAList => t!(text, "field-not-a-list", field = field),
        Fault::NotAnObject => t!(text, "field-not-an-object", field = field),
    }
}

pub fn write(text: &Text, error: &WriteError) -> String {
    match error {
        WriteError::Protected => t!(text, "write-protected"),
        WriteError::Io(error) => io(text, error),
    }
}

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

pub fn unread_settings(text: &Text, unread: &Unread) -> String {
    match unread {
        Unread::File => t!(text, "trouble-settings"),
        Unread::Fields(fields) => t!(
            text,
            "trouble-settings-fields",
            fields = plain(&fields.join(", "))
        ),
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
