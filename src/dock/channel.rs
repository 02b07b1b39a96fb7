//! How the command line reaches the running game: one line there and one line back, over a socket
//! or named pipe that is local and open to this user only.

use std::io::{self, BufRead as _, BufReader, Read, Write as _};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use interprocess::local_socket::Stream;
use interprocess::local_socket::traits::ListenerExt as _;

use super::system;

/// A save of the largest size fits, with every character escaped.
const LONGEST_LINE: u64 = 8 << 20;
const PATIENCE: Duration = Duration::from_secs(10);

/// Answers for as long as the process lives.
#[derive(Clone)]
pub struct Channel(PathBuf);

impl Channel {
    /// Only the process that has locked the data folder may call this.
    pub fn open(
        data_folder: &Path,
        answer: impl Fn(&str) -> String + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (listener, answer) = (system::listen(data_folder)?, Arc::new(answer));
        std::thread::Builder::new().spawn(move || {
            for stream in listener.incoming() {
                let Ok(stream) = stream else {
                    // Such as running out of file handles, which trying at once would not mend.
                    std::thread::sleep(Duration::from_secs(1));
                    continue;
                };
                // A thread each, so that a caller who says nothing holds nobody up.
                let answer = Arc::clone(&answer);
                _ = std::thread::Builder::new()
                    .spawn(move || write_line(&stream, &answer(&read_line(&stream)?)));
            }
        })?;
        Ok(Self(data_folder.to_owned()))
    }

    /// Leaves nothing behind in the data folder.
    pub fn close(&self) {
        system::stop_listening(&self.0);
    }
}

/// `None` if no game listens for this data folder.
pub fn ask(data_folder: &Path, line: String) -> Option<io::Result<String>> {
    let stream = system::connect(data_folder).ok()?;
    // Named pipes have no time-outs of their own.
    let (sender, answer) = mpsc::channel();
    std::thread::spawn(move || {
        sender.send(write_line(&stream, &line).and_then(|()| read_line(&stream)))
    });
    Some(
        answer
            .recv_timeout(PATIENCE)
            .unwrap_or(Err(io::ErrorKind::TimedOut.into())),
    )
}

fn write_line(mut stream: &Stream, line: &str) -> io::Result<()> {
    stream.write_all(format!("{line}\n").as_bytes())
}

fn read_line(stream: impl Read) -> io::Result<String> {
    let mut line = String::new();
    BufReader::new(stream.take(LONGEST_LINE)).read_line(&mut line)?;
    let whole = line.pop() == Some('\n');
    whole
        .then_some(line)
        .ok_or(io::ErrorKind::UnexpectedEof.into())
}

/// Names a data folder, however its path is spelt. FNV-1a, as std's hash may change between builds.
pub(super) fn fingerprint(data_folder: &Path) -> String {
    let path = data_folder
        .canonicalize()
        .unwrap_or_else(|_| data_folder.to_owned());
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let hash = bytes.fold(0xcbf29ce484222325, |hash: u64, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3)
    });
    format!("{hash:016x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_data_folder_has_a_channel_of_its_own_however_long_its_path() {
        let scratch = tempfile::tempdir().unwrap();
        let folders =
            ["내 바다".to_owned(), "deep".repeat(40)].map(|name| scratch.path().join(name));
        for (number, folder) in folders.iter().enumerate() {
            std::fs::create_dir(folder).unwrap();
            assert!(ask(folder, String::new()).is_none());
            let channel = Channel::open(folder, move |line| format!("{line} {number}")).unwrap();
            let _silent = system::connect(folder).unwrap();
            let answer = ask(&folder.join("."), "거품".to_owned()).unwrap().unwrap();
            assert_eq!(answer, format!("거품 {number}"));
            channel.close();
        }
    }

    #[test]
    fn a_line_without_an_end_is_refused() {
        assert!(read_line(io::repeat(b'x')).is_err());
        assert!(read_line(&b"cut short"[..]).is_err());
    }
}
