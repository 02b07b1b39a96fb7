//! Seam Racer's server: its command line, and its connections.

pub mod database;
mod limiter;
pub mod posts;
mod refusal;
mod routes;
pub mod runs;
#[cfg(test)]
pub mod tests;
mod verify;

use std::io::Write as _;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::{Parser, Subcommand, ValueEnum};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt as _, AsyncWriteExt as _};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use database::Database;

/// Each connection may hold a body of 1 MiB, so this bounds the memory. Further connections wait their turn.
const MOST_CONNECTIONS: usize = 256;
const HEADER_PATIENCE: Duration = Duration::from_secs(10);
/// A connection is ended after this long, so that no client can hold one open by not reading.
const LONGEST_CONNECTION: Duration = Duration::from_mins(1);

/// Leaderboards and a track hub for Blub Blub's Seam Racer. With no command, serves them.
#[derive(Parser)]
#[command(name = "blub-blub-server", version)]
struct Arguments {
    /// Where to listen. 0.0.0.0:8642 lets other computers in
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8642")]
    listen: SocketAddr,
    /// Where runs and posts are kept. Serving creates it if need be
    #[arg(
        long,
        value_name = "FILE",
        default_value = "blub-blub-server.db",
        global = true
    )]
    database: PathBuf,
    /// Believe X-Forwarded-For from the proxy at this address. May be repeated
    #[arg(long, value_name = "IP")]
    trust_proxy: Vec<IpAddr>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Run,
    Post,
}

#[derive(Subcommand)]
enum Command {
    /// Take a run or a post out of sight, without deleting it
    Hide { kind: Kind, id: i64 },
    /// Bring a hidden run or post back
    Unhide { kind: Kind, id: i64 },
    /// Copy the database to a new FILE. The server may be running
    Backup { file: PathBuf },
}

pub fn run() -> ExitCode {
    run_command(Arguments::parse()).map_or_else(
        |message| {
            _ = writeln!(std::io::stderr(), "blub-blub-server: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run_command(
    Arguments {
        listen,
        database: path,
        trust_proxy,
        command,
    }: Arguments,
) -> Result<(), String> {
    let open = |create| {
        Database::open(&path, create)
            .map_err(|error| format!("cannot open {}: {error}", path.display()))
    };
    let (kind, id, hidden) = match command {
        None => {
            let cannot = |error| format!("cannot listen on {listen}: {error}");
            let (listener, database) = (
                TcpListener::bind(listen).map_err(cannot)?,
                Arc::new(open(true)?),
            );
            let closing = Arc::clone(&database);
            crate::signals::on_stop(move || closing.close_and_exit())
                .map_err(|error| error.to_string())?;
            _ = writeln!(
                std::io::stdout(),
                "listening on http://{}",
                listener.local_addr().map_err(cannot)?
            );
            return serve(listener, database, trust_proxy).map_err(cannot);
        }
        Some(Command::Backup { file }) => {
            open(false)?
                .back_up(&file)
                .map_err(|error| format!("cannot back up to {}: {error}", file.display()))?;
            _ = writeln!(std::io::stdout(), "backed up to {}", file.display());
            return Ok(());
        }
        Some(Command::Hide { kind, id }) => (kind, id, true),
        Some(Command::Unhide { kind, id }) => (kind, id, false),
    };
    let (name, found) = match kind {
        Kind::Run => ("run", open(false)?.write(|it| runs::hide(it, id, hidden))),
        Kind::Post => ("post", open(false)?.write(|it| posts::hide(it, id, hidden))),
    };
    if !found.map_err(|error| error.to_string())? {
        return Err(format!("there is no {name} {id}"));
    }
    _ = writeln!(
        std::io::stdout(),
        "{name} {id} is {}",
        if hidden { "hidden" } else { "shown" }
    );
    Ok(())
}

/// Returns only if the server cannot start.
pub fn serve(
    listener: TcpListener,
    database: Arc<Database>,
    proxies: Vec<IpAddr>,
) -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .max_blocking_threads(8)
        .build()?;
    let (router, places) = (
        routes::router(database, proxies),
        Arc::new(Semaphore::new(MOST_CONNECTIONS)),
    );
    listener.set_nonblocking(true)?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        while let Ok(place) = Arc::clone(&places).acquire_owned().await {
            let Ok((stream, peer)) = listener.accept().await else {
                // Most likely the process is out of file handles, which will pass.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let router = router.clone().layer(axum::Extension(peer.ip()));
            tokio::spawn(async move {
                _ = timeout(LONGEST_CONNECTION, converse(stream, router)).await;
                drop(place);
            });
        }
        Ok(())
    })
}

async fn converse(mut stream: tokio::net::TcpStream, router: axum::Router) {
    _ = stream.set_nodelay(true);
    let mut http = hyper::server::conn::http1::Builder::new();
    // One request to a connection, so that an idle client holds no place.
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_PATIENCE)
        .max_buf_size(32 << 10)
        .keep_alive(false);
    _ = http
        .serve_connection(TokioIo::new(&mut stream), TowerToHyperService::new(router))
        .await;
    // Closing with a body unread resets the connection, and the client may never see its refusal.
    _ = stream.shutdown().await;
    _ = timeout(
        Duration::from_secs(2),
        tokio::io::copy(&mut stream.take(4 << 20), &mut tokio::io::sink()),
    )
    .await;
}
