//! What Linux and macOS share: signals, and sockets for the channel.

use std::fs::{self, DirBuilder, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt as _, MetadataExt as _, PermissionsExt as _};
use std::path::{Path, PathBuf};

use interprocess::local_socket::traits::Stream as _;
use interprocess::local_socket::{
    GenericFilePath, Listener, ListenerOptions, Stream, ToFsName as _,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::channel::fingerprint;

pub fn attach_console() {}

/// Runs `farewell` and exits on SIGTERM, SIGINT and SIGHUP, which is how a log-out arrives. It
/// has a thread of its own, as the window may be stuck on a display that is going away.
pub fn on_termination(_: &winit::window::Window, farewell: impl FnOnce() + Send + 'static) {
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP]) else {
        return;
    };
    std::thread::spawn(move || {
        if signals.forever().next().is_some() {
            farewell();
            // Graphics drivers' exit handlers are not safe while another thread draws.
            signal_hook::low_level::exit(0);
        }
    });
}

#[expect(unsafe_code)]
fn user() -> u32 {
    // SAFETY: it takes nothing and cannot fail.
    unsafe { libc::geteuid() }
}

/// The second is for a data folder whose path is too long for a socket, or whose disk has none.
fn socket_folders(data_folder: &Path) -> [PathBuf; 2] {
    let spare = format!("/tmp/blub-blub-{}-{}", user(), fingerprint(data_folder));
    [data_folder.join("channel"), spare.into()]
}

/// The socket's path, if its folder is this user's and closed to all others.
fn socket_in(folder: &Path) -> io::Result<PathBuf> {
    let facts = fs::symlink_metadata(folder)?;
    let private = facts.is_dir() && facts.uid() == user() && facts.mode() & 0o777 == 0o700;
    private
        .then(|| folder.join("socket"))
        .ok_or(io::ErrorKind::PermissionDenied.into())
}

pub fn listen(data_folder: &Path) -> io::Result<Listener> {
    stop_listening(data_folder);
    let listen_in = |folder: &Path| {
        DirBuilder::new().mode(0o700).create(folder)?;
        let listener = socket_in(folder).and_then(|socket| {
            let name = socket.as_path().to_fs_name::<GenericFilePath>()?;
            let listener = ListenerOptions::new().name(name).create_sync()?;
            fs::set_permissions(socket, Permissions::from_mode(0o600))?;
            Ok(listener)
        });
        listener.inspect_err(|_| _ = fs::remove_dir(folder))
    };
    let [usual, spare] = socket_folders(data_folder);
    listen_in(&usual).or_else(|_| listen_in(&spare))
}

/// Removes the socket, be it this process's or what a crash left.
pub fn stop_listening(data_folder: &Path) {
    for folder in socket_folders(data_folder) {
        if fs::symlink_metadata(&folder).is_ok_and(|it| it.is_dir() && it.uid() == user()) {
            _ = fs::remove_file(folder.join("socket"));
            _ = fs::remove_dir(folder);
        }
    }
}

pub fn connect(data_folder: &Path) -> io::Result<Stream> {
    let connect_in = |folder| Stream::connect(socket_in(folder)?.to_fs_name::<GenericFilePath>()?);
    let [usual, spare] = socket_folders(data_folder);
    connect_in(&usual).or_else(|_| connect_in(&spare))
}

/// Writes a launcher's file, or removes it.
pub fn keep_file(path: &Path, contents: Option<&[u8]>) -> io::Result<()> {
    match contents {
        Some(contents) => {
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, contents)
        }
        None if path.exists() => fs::remove_file(path),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_closed_to_others_is_trusted_and_nothing_is_left_behind() {
        let scratch = tempfile::tempdir().unwrap();
        let (data, folder) = (scratch.path(), scratch.path().join("channel"));
        let _listener = listen(data).unwrap();
        assert_eq!(fs::metadata(&folder).unwrap().mode() & 0o777, 0o700);
        assert!(connect(data).is_ok());
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        assert!(connect(data).is_err());
        stop_listening(data);
        assert!(!folder.exists());
    }
}
