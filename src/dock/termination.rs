//! A last word before the system ends the process.

/// Runs `farewell` and exits on SIGTERM, SIGINT and SIGHUP, which is how a log-out arrives. It
/// has a thread of its own, as the window may be stuck on a display that is going away.
#[cfg(unix)]
pub fn on_termination(farewell: impl FnOnce() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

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

/// Windows has no such signals. Closing the window saves, and so does the autosave.
#[cfg(windows)]
pub fn on_termination(_farewell: impl FnOnce() + Send + 'static) {}
