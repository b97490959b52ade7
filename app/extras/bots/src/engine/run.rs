//! Listening and thinking at once, so that `END` is heard in the middle of a move.

use std::io::{self, BufRead, Write};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use logic::Cancel;
use middleware::Clock;

use super::answer_all;
use super::request::{Request, Requests};

/// An `END` that follows the line before it sooner than this comes from a script, which sends
/// everything at once and still wants its answers.
const SCRIPT_GAP: Duration = Duration::from_millis(100);

/// How many requests may wait for the engine.
const BACKLOG: usize = 1024;

/// Answers a manager's commands until `END` or the end of the input.
pub fn run(
    input: impl BufRead,
    output: impl Write + Send,
    clock: impl Clock,
    seed: u64,
) -> io::Result<()> {
    let stop = &Cancel::default();
    thread::scope(|scope| {
        let (sender, backlog) = mpsc::sync_channel(BACKLOG);
        let engine = scope.spawn(move || answer_all(backlog, output, &clock, seed, stop));
        let mut last_heard = Instant::now();
        for request in Requests::new(input) {
            let is_end = matches!(request, Ok(Ok(Request::End)));
            if is_end && last_heard.elapsed() > SCRIPT_GAP {
                stop.cancel();
            }
            if sender.send(request).is_err() || is_end {
                break;
            }
            last_heard = Instant::now();
        }
        drop(sender);
        engine.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
