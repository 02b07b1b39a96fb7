//! The database's file: opening, migrating and copying it.

use std::io::Write as _;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::functions::FunctionFlags;
use rusqlite::types::Type;
use rusqlite::{Connection, OpenFlags, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::text::unicode::{composed, folded};

/// The file's `user_version` is how many of these migrations it has had.
const MIGRATIONS: [&str; 2] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
];
/// "Blub", in the file's header.
const APPLICATION_ID: i32 = 0x426c_7562;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is not a Blub Blub server's database")]
    Foreign,
    #[error("it is from a newer release (version {0}), and is left as it is")]
    Newer(u32),
    #[error("its name is not Unicode")]
    Name,
}

/// In WAL mode a reader never waits for the writer, so each has a connection of its own.
pub struct Database {
    reader: Mutex<Connection>,
    writer: Mutex<Connection>,
}

impl Database {
    pub fn open(path: &Path, create: bool) -> Result<Self, Error> {
        // To SQLite, a few relative names mean a database that is never written to disk.
        let path = std::path::absolute(path)?;
        if !create {
            path.metadata()?;
        }
        let connect = || {
            let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
                | OpenFlags::SQLITE_OPEN_CREATE
                | OpenFlags::SQLITE_OPEN_NO_MUTEX;
            let connection = Connection::open_with_flags(&path, flags)?;
            connection
                .busy_timeout(Duration::from_secs(5))
                .map(|()| connection)
        };
        let mut writer = connect()?;
        migrate(&mut writer)?;
        writer.pragma_update(None, "journal_mode", "WAL")?;
        // A commit reaches the disk before it returns, and so before any client is told of it.
        writer.pragma_update(None, "synchronous", "FULL")?;
        Ok(Self {
            reader: connect()?.into(),
            writer: writer.into(),
        })
    }

    /// `work` sees one moment of the database throughout.
    pub fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        work(&*reader.transaction()?)
    }

    /// All of `work` is written, or none.
    pub fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        let mut writer = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let result = work(&transaction)?;
        transaction.commit().map(|()| result)
    }

    /// Folds the write-ahead log into the file, so that the file alone holds everything, and ends the process.
    pub fn close_and_exit(&self) -> ! {
        // Both connections stay locked, so that nothing is written after the checkpoint.
        let [_reader, writer] = [&self.reader, &self.writer]
            .map(|it| it.lock().unwrap_or_else(PoisonError::into_inner));
        let was_busy = writer
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))
            .unwrap_or(true);
        if was_busy {
            _ = writeln!(
                std::io::stderr(),
                "blub-blub-server: recent writes are still in the -wal file. Keep it with the database."
            );
        }
        std::process::exit(was_busy.into())
    }

    /// A backup never replaces a file, and leaves no file if it fails.
    pub fn back_up(&self, to: &Path) -> Result<(), Error> {
        let to = std::path::absolute(to)?;
        let name = to.to_str().ok_or(Error::Name)?;
        let file = std::fs::File::create_new(&to)?;
        let reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let copied = reader
            .execute("VACUUM INTO ?", [name])
            .map_err(Error::from)
            .and_then(|_| Ok(file.sync_all()?));
        drop(file);
        copied.inspect_err(|_| _ = std::fs::remove_file(&to))
    }
}

fn migrate(connection: &mut Connection) -> Result<(), Error> {
    for (name, change) in [
        ("composed", composed as fn(&str) -> String),
        ("folded", folded),
    ] {
        let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
        connection.create_scalar_function(name, 1, flags, move |call| {
            Ok(change(&call.get::<String>(0)?))
        })?;
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let facts = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
    let (owner, version, tables): (i32, u32, u32) =
        transaction.query_row(facts, [], |row| row.try_into())?;
    if owner != APPLICATION_ID && (owner, version, tables) != (0, 0, 0) {
        return Err(Error::Foreign);
    }
    for (migration, number) in MIGRATIONS
        .get(version as usize..)
        .ok_or(Error::Newer(version))?
        .iter()
        .zip(version + 1..)
    {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", number)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    Ok(transaction.commit()?)
}

/// A difficulty or a fabric, as its name.
pub fn to_word(value: impl Serialize) -> String {
    serde_json::json!(value)
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

pub fn word<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    serde_json::from_value(row.get::<_, String>(column)?.into()).map_err(unreadable)
}

pub fn unreadable(error: serde_json::Error) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into())
}
