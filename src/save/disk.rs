//! Bounded reads and all-or-nothing writes.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read as _, Write as _};
use std::path::Path;

use super::ReadError;
use super::json::{self, MAX_BYTES};

/// Reads one byte past the size limit at most, which is enough to refuse the file.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_BYTES as u64 + 1);
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For the window, which must not wait for ever on a pipe or a device.
pub fn read_stored(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        facts if facts.is_file() => read(path),
        facts if facts.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Err(io::Error::other("not an ordinary file")),
    }
}

/// Only an `ordinary` file will do for the window. The command line takes a pipe too.
pub fn read_json(path: &Path, ordinary: bool) -> Result<serde_json::Value, ReadError> {
    json::parse(
        &if ordinary {
            read_stored(path)
        } else {
            read(path)
        }
        .map_err(ReadError::Io)?,
    )
}

/// Whether it is what a crash leaves of a write.
pub fn is_unfinished(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') && name.ends_with(".json.part")
}

/// Writes beside the old file, syncs, then renames: a crash leaves the old file or the new one.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        // A pipe or a device must be written to, not replaced. A folder gives its own error.
        return fs::write(path, bytes);
    }
    // Through a link, the file to replace is the one that it points to.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut name = OsString::from(".");
    name.push(path.file_name().ok_or(io::ErrorKind::IsADirectory)?);
    name.push(".part");
    let part = path.with_file_name(name);

    // What a crash left there goes first, so that the new file is never opened through a link.
    _ = fs::remove_file(&part);
    let mut file = File::create_new(&part)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    if let Err(error) = written.and_then(|()| fs::rename(&part, &path)) {
        _ = fs::remove_file(&part);
        return Err(error);
    }
    // Makes the rename durable where a folder can be opened. Elsewhere the file is whole anyway.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        _ = folder.sync_all();
    }
    Ok(())
}
