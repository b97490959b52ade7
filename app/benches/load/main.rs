//! The lobby under load: random legal 3x3 games over real sockets on loopback.
//!
//! ```text
//! cargo bench -p app --bench load
//! cargo bench -p app --bench load -- --reviews --older PATH
//!
//! npm install --prefix /tmp/peer boardgame.io@0.50
//! cargo bench -p app --bench load -- --peer /tmp/peer
//! ```
//!
//! One generator drives every server, each in its own protocol. Each row gets a fresh server.
#![expect(clippy::disallowed_methods, clippy::print_stdout)]

mod guests;
mod lobby;
mod losses;
mod peer;
mod relay;
mod reviews;
mod server;
mod socket;
mod tournament;
mod workload;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use server::Server;
use workload::{Figures, Pace, Workload};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
struct Args {
    /// A folder in which boardgame.io is installed, to measure it too
    #[arg(long, value_name = "DIR")]
    peer: Option<PathBuf>,
    /// Another build of tictactoe, to measure it too
    #[arg(long, value_name = "PATH")]
    older: Option<PathBuf>,
    /// How long each row is measured
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Run only the rows with this many games
    #[arg(long)]
    games: Option<u32>,
    /// Run only the rows with guests, reviews and a tournament
    #[arg(long, conflicts_with = "games")]
    crowds: bool,
    /// Measure only how soon a class has its reviews: asked for cold, and after a tournament
    #[arg(long, conflicts_with_all = ["games", "crowds", "peer"])]
    reviews: bool,
    /// Passed by `cargo bench`. Without it, as under `cargo test`, a few games play for a second
    #[arg(long, hide = true)]
    bench: bool,
    /// Serves as the relay, for the process that measures it
    #[arg(long, hide = true)]
    be_relay: bool,
}

/// The games at once, their pace, and whether the peer is asked to try.
const ROWS: [(u32, Pace, bool); 4] = [
    (500, Pace::FlatOut, true),
    (1000, Pace::FlatOut, true),
    (500, Pace::MoveASecond, true),
    (5000, Pace::MoveASecond, false),
];

fn main() -> Result<()> {
    let args = Args::parse();
    rlimit::increase_nofile_limit(11_000)?;
    if args.be_relay { relay::serve() } else { measure(args) }
}

#[tokio::main(flavor = "current_thread")]
async fn measure(args: Args) -> Result<()> {
    let workload = |games, pace| {
        let (games, seconds) = if args.bench { (games, args.seconds) } else { (4, 1) };
        Workload { games, pace, length: Duration::from_secs(seconds) }
    };
    if args.reviews {
        return reviews::compare(
            args.older.as_deref(),
            workload(500, Pace::MoveASecond),
            args.bench,
        )
        .await;
    }
    let mut shares = Vec::new();
    println!("| Server | Games | Pace | Moves a second | p50 | p99 | Peak memory | CPU a move |");
    println!("|---|--:|---|--:|--:|--:|--:|--:|");
    for (games, pace, with_peer) in ROWS {
        if args.crowds || args.games.is_some_and(|only| only != games) {
            continue;
        }
        let workload = workload(games, pace);

        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let figures = workload.run::<lobby::Pair>(&Server::lobby(folder.path())?).await?;
        lobby::check_saved(folder.path(), figures.all_moves)?;
        print_row("tictactoe", workload, &figures);

        if let Some(program) = &args.older {
            let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
            let server = Server::lobby_of(program, folder.path())?;
            print_row("the older one", workload, &workload.run::<lobby::Pair>(&server).await?);
        }

        if pace == Pace::FlatOut {
            let limit = workload.run::<relay::Pair>(&Server::relay()?).await?;
            print_row("bare relay", workload, &limit);
            let share = 100 * figures.latencies.len() / limit.latencies.len();
            shares.push(format!("{share}% with {} games", workload.games));
        }

        if let Some(modules) = args.peer.as_deref().filter(|_| with_peer) {
            let figures = workload.run::<peer::Pair>(&Server::peer(modules)?).await?;
            print_row("boardgame.io", workload, &figures);
        }
    }
    if args.games.is_none() {
        let [guests, reviewers, entrants] = if args.bench { [200, 30, 1000] } else { [2, 2, 4] };
        let others = workload(500, Pace::MoveASecond);
        measure_guests(guests, others).await?;
        measure_reviews(reviewers, others).await?;
        measure_tournament(entrants, 2 * others.length).await?;
    }
    if !shares.is_empty() {
        println!(
            "\nFlat out, the lobby plays this share of the relay's moves: {}.",
            shares.join(", ")
        );
    }
    Ok(())
}

async fn measure_guests(guests: u64, workload: Workload) -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::lobby(folder.path())?;
    let flood = guests::flood(server.address, guests, workload::WARM_UP + workload.length);
    let (figures, counts) = tokio::try_join!(workload.run::<lobby::Pair>(&server), flood)?;
    let guests::Counts { answered, refused } = counts;
    let label = format!("tictactoe, with {guests} guests ({answered} moves, {refused} refused)");
    print_row(&label, workload, &figures);
    Ok(())
}

async fn measure_reviews(pupils: u64, workload: Workload) -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::lobby(folder.path())?;
    let mut class = reviews::Class::play(server.address, pupils).await?;
    let (figures, waits) =
        tokio::try_join!(workload.run::<lobby::Pair>(&server), class.review(workload.length))?;
    print_row(&format!("tictactoe, with {pupils} reviews"), workload, &figures);
    println!(
        "\nReviews of {} moves in all: every pupil has an answer in {:.0?}, and {} reviews are final \
         after {:.1?}.",
        class.moves,
        waits.for_an_answer,
        waits.for_the_whole.len(),
        waits.for_the_whole.iter().max().unwrap_or(&workload.length)
    );
    Ok(())
}

async fn measure_tournament(players: u64, length: Duration) -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::lobby(folder.path())?;
    let waits = tournament::waits(server.address, folder.path(), players, length).await?;
    let [p50, p99, most] = [50, 99, 100].map(|percent| percentile(&waits, percent));
    println!(
        "A tournament of {players}, {} games: a free player waits {p50:.0?} (p50), {p99:.0?} (p99), \
         and at most {most:.0?}.",
        waits.len() / 2
    );
    Ok(())
}

fn percentile(sorted: &[Duration], percent: usize) -> Duration {
    sorted[(sorted.len() - 1) * percent / 100]
}

fn print_row(server: &str, workload: Workload, figures: &Figures) {
    let pace = match workload.pace {
        Pace::FlatOut => "flat out",
        Pace::MoveASecond => "a move a second",
    };
    let moves = figures.latencies.len();
    let rate = moves as f64 / workload.length.as_secs_f64();
    let [p50, p99] = [50, 99].map(|percent| percentile(&figures.latencies, percent));
    let [p50, p99] = [p50, p99].map(|latency| latency.as_secs_f64() * 1000.0);
    let memory = figures.peak_kib.map_or("unknown".into(), |kib| format!("{} MiB", kib / 1024));
    let per_move = |cpu: Duration| format!("{} µs", cpu.as_micros() / moves as u128);
    let cpu = figures.cpu.map_or("unknown".into(), per_move);
    let games = workload.games;
    println!(
        "| {server} | {games} | {pace} | {rate:.0} | {p50:.1} ms | {p99:.1} ms | {memory} | {cpu} |"
    );
}
