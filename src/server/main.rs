//! Seam Racer's leaderboards and track hub.

fn main() -> std::process::ExitCode {
    blub_blub::serve()
}
