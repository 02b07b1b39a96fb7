//! Why a file could not be read or written, as a sentence.

use std::io::ErrorKind;

use super::{Fault, Mishap, ReadError, WriteError};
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
        ReadError::NotATrack => t!(text, "read-not-a-track"),
        ReadError::NotSettings => t!(text, "read-not-settings"),
        ReadError::StrayComma { line, column } => {
            t!(text, "read-stray-comma", line = *line, column = *column)
        }
        ReadError::NotJson => t!(text, "read-not-json"),
        ReadError::Unexpected(detail) => t!(text, "read-unexpected", detail = plain(detail)),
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
pub fn plain(words: &str) -> String {
    words
        .chars()
        .take(80)
        .map(|c| if c.is_control() { '?' } else { c })
        .collect()
}

fn fault(text: &Text, field: String, fault: Fault) -> String {
    let figure = |limit: f64| {
        if limit < 0.0 {
            format!("-{}", number::exact(limit, 0))
        } else if limit < 1e15 {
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
        Fault::NotLike(form) => t!(text, "field-not-like", field = field, form = form),
        Fault::NotText => t!(text, "field-not-text", field = field),
        Fault::NotAList => t!(text, "field-not-a-list", field = field),
        Fault::NotAnObject => t!(text, "field-not-an-object", field = field),
    }
}

pub fn write(text: &Text, error: &WriteError) -> String {
    match error {
        WriteError::Protected => t!(text, "write-protected"),
        WriteError::Placeholder => t!(text, "write-placeholder"),
        WriteError::Taken => t!(text, "write-taken"),
        WriteError::ReadOnly => t!(text, "write-read-only"),
        WriteError::OwnFile => t!(text, "write-own-file"),
        WriteError::Io(error) => io(text, error),
    }
}

pub fn mishap(text: &Text, mishap: &Mishap) -> String {
    let cause = read(text, &mishap.error);
    let fate = match mishap.kept_as.as_ref().and_then(|it| it.file_name()) {
        Some(name) => t!(
            text,
            "shelf-set-aside",
            file = plain(&name.to_string_lossy())
        ),
        None => t!(text, "shelf-untouched"),
    };
    let mut sentences = vec![
        t!(text, "shelf-unread", file = plain(&mishap.file)),
        cause,
        fate,
    ];
    sentences.extend(mishap.loaded_copy.then(|| t!(text, "shelf-loaded-copy")));
    sentences.join(" ")
}
