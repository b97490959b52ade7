//! How long each kind of request holds the lobby's thread, in a small lobby and in one a hundred
//! times the size. Nobody waits for somebody else's request if every ratio is near 1.
//!
//! ```text
//! cargo bench -p lobby --bench requests
//! ```
//!
//! The two lobbies take turns at one script, so a busy machine slows both alike.
#![expect(clippy::print_stdout)]

mod room;
mod script;

use std::time::Duration;

use room::{Room, Size};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SMALL: Size = Size { players: 990, online: 100, finished_games: 500, reviewed_moves: 6 };

fn main() -> Result<()> {
    // Without `--bench`, as under `cargo test`, two small lobbies go through the script once.
    let is_bench = std::env::args().any(|arg| arg == "--bench");
    let [scale, steady_rounds, growing_rounds] = if is_bench { [100, 201, 5] } else { [1; 3] };
    let open = |size: Size| -> Result<Room> {
        let mut room = Room::new(size)?;
        script::begin(&mut room, size.online)?;
        Ok(room)
    };
    let mut rooms = [open(SMALL)?, open(SMALL.times(scale))?];

    for round in 0..steady_rounds {
        rooms.iter_mut().try_for_each(|room| script::steady(room, round))?;
    }
    report("Must not grow", &mut rooms);
    for round in 0..growing_rounds {
        rooms.iter_mut().try_for_each(|room| script::growing(room, round))?;
    }
    rooms.iter_mut().try_for_each(script::end_season)?;
    report("Concerns everyone", &mut rooms);
    Ok(())
}

/// Prints the median times since the last report.
fn report(title: &str, rooms: &mut [Room; 2]) {
    println!("| {title} | Small | A hundred times the size | Ratio |\n|---|--:|--:|--:|");
    let [small, large] = rooms.each_mut().map(|room| std::mem::take(&mut room.times));
    let (mut worst_ratio, mut worst_kind) = (0.0, "");
    for ((kind, small), large) in small.into_iter().zip(large.into_values()) {
        let (small, large) = (median(small), median(large));
        let ratio = large.as_secs_f64() / small.as_secs_f64();
        println!("| {kind} | {small:.1?} | {large:.1?} | {ratio:.2} |");
        if ratio > worst_ratio {
            (worst_ratio, worst_kind) = (ratio, kind);
        }
    }
    println!("\nThe worst ratio is {worst_ratio:.2}, for {worst_kind}.\n");
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}
