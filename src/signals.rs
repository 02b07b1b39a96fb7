//! Hearing that the process is asked to stop. The game and the server share it.

use std::io;

/// Runs `stop` on a thread of its own at SIGTERM, SIGINT or SIGHUP. A signal that the process was
/// started to ignore, as by `nohup`, stays ignored.
#[cfg(unix)]
pub fn on_stop(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    use libc::{SIGHUP, SIGINT, SIGTERM};

    let heeded = [SIGTERM, SIGINT, SIGHUP].into_iter();
    let mut signals = signal_hook::iterator::Signals::new(heeded.filter(|&it| !is_ignored(it)))?;
    std::thread::Builder::new().spawn(move || signals.forever().next().map(|_| stop()))?;
    Ok(())
}

#[cfg(unix)]
#[expect(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills that in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Runs `stop` on a thread of its own at Ctrl+C, or when the console closes.
#[cfg(windows)]
pub fn on_stop(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut stop = Some(stop);
    ctrlc::set_handler(move || stop.take().into_iter().for_each(|stop| stop()))
        .map_err(io::Error::other)
}
