//! Starts, confines and kills bots. It knows lines of text, and nothing of the game.

mod group;
#[cfg(target_os = "linux")]
mod landlock;
mod orphans;
#[cfg(unix)]
mod polled;
mod sandbox;
#[cfg(target_os = "linux")]
mod sockets;
#[cfg(any(test, not(unix)))]
mod threaded;

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use frontend::console;
use group::Group;
use logic::Cancel;
#[cfg(unix)]
use polled::Pipes;
pub(crate) use sandbox::Sandbox;
pub use sandbox::confinement_gap;
#[cfg(not(unix))]
use threaded::Pipes;

use crate::Error;
use crate::program::{LineKind, Recorder};
use crate::protocol::Lines;

/// How long a program gets to end by itself. The protocol suggests a second.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

/// How often a wait looks up to see whether the match was stopped or the program has ended.
const CHECK_INTERVAL: Duration = Duration::from_millis(10);

/// How long a wait for a line stays awake. Being woken takes longer than a quick program's answer.
const SPIN_TIME: Duration = Duration::from_micros(100);

/// How many of its last lines of error output are kept. Java names an error above a long trace.
const ERROR_LINES: usize = 48;

/// The most that one read takes from a pipe.
const CHUNK_BYTES: usize = 4096;

/// The most that a pipe holds, on the usual systems.
const PIPE_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stream {
    Output,
    Errors,
}

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Silence {
    /// The time ran out, or the match was stopped, after the program wrote so many bytes.
    TimedOut { bytes: usize },
    /// The program has ended, or closed its output.
    Closed,
}

/// Makes sure that no bot outlives this program, and returns what Ctrl-C now cancels.
pub(crate) fn supervise() -> Result<Cancel, Error> {
    let stop = Cancel::default();
    let on_ctrl_c = stop.clone();
    console::on_interrupt(move || on_ctrl_c.cancel())
        .map_err(|error| Error::Failed(format!("cannot listen for Ctrl-C: {error}")))?;
    orphans::adopt();
    Ok(stop)
}

/// Whether a file's permissions let it be run.
pub(crate) fn is_executable(file: &Path) -> bool {
    #[cfg(unix)]
    return file
        .metadata()
        .is_ok_and(|about| std::os::unix::fs::MetadataExt::mode(&about) & 0o111 != 0);
    #[cfg(not(unix))]
    file.is_file()
}

/// A running program. Nothing that it does can block the caller past a deadline. Dropping this
/// kills it, and every process that it started.
#[derive(Debug)]
pub(crate) struct Process {
    group: Group,
    pipes: Pipes,
    stop: Cancel,
    recorder: Recorder,
    /// These two are indexed by [`Stream`].
    lines: [Lines; 2],
    closed: [bool; 2],
    last_errors: VecDeque<String>,
}

impl Process {
    /// Starts a program. `stop` cuts every wait for it short.
    pub(crate) fn start(
        command: Command,
        sandbox: Option<&Sandbox>,
        stop: &Cancel,
        recorder: &Recorder,
    ) -> io::Result<Self> {
        let (group, pipes) = Group::start(command, sandbox)?;
        Ok(Process {
            group,
            pipes,
            stop: stop.clone(),
            recorder: recorder.clone(),
            lines: Default::default(),
            closed: [false; 2],
            last_errors: VecDeque::new(),
        })
    }

    /// Sends text. That the program has gone shows when its answer is awaited.
    pub(crate) fn write(&mut self, text: &str) {
        self.pipes.write(text.as_bytes());
    }

    /// The first thing that `pick` finds in a line of output, if that comes in time.
    pub(crate) fn read<T>(
        &mut self,
        within: Duration,
        mut pick: impl FnMut(String) -> Option<T>,
    ) -> Result<T, Silence> {
        let start = Instant::now();
        let (mut bytes, mut timed_out) = (0, false);
        loop {
            let output = &mut self.lines[Stream::Output as usize];
            if let Some(found) = std::iter::from_fn(|| output.pop()).find_map(&mut pick) {
                return Ok(found);
            }
            // A child of the program can hold its output open after it has ended.
            if self.closed[Stream::Output as usize] || timed_out && self.group.status().is_some() {
                return Err(Silence::Closed);
            }
            if timed_out {
                return Err(Silence::TimedOut { bytes });
            }
            // One more read follows the deadline, in case it was this thread that was held up.
            let left = within.saturating_sub(start.elapsed());
            timed_out = left.is_zero() || self.stop.is_cancelled();
            if start.elapsed() < SPIN_TIME {
                std::thread::yield_now();
                bytes += self.receive(Duration::ZERO).unwrap_or(0);
            } else {
                bytes += self.receive(left.min(CHECK_INTERVAL)).unwrap_or(0);
            }
        }
    }

    /// Closes the program's input, and gives it time to end by itself.
    pub(crate) fn let_end(&mut self) {
        self.pipes.close_input();
        self.wait_until(|process| process.closed == [true; 2] || process.group.status().is_some());
    }

    /// How a program that has closed its output ended; `None` if it goes on running.
    pub(crate) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.wait_until(|process| process.group.status().is_some());
        // What it wrote last may still be in the pipe.
        self.wait_until(|process| process.receive(CHECK_INTERVAL).is_none());
        self.group.status()
    }

    /// The last lines of its error output.
    pub(crate) fn last_errors(&self) -> impl DoubleEndedIterator<Item = &String> {
        self.last_errors.iter()
    }

    /// Output that no line end has followed yet.
    pub(crate) fn unfinished_line(&self) -> Option<String> {
        self.lines[Stream::Output as usize].unfinished()
    }

    /// Takes in the error output that came just before an answer, and has not been read yet.
    pub(crate) fn catch_up(&mut self) {
        for _ in 0..2 * PIPE_BYTES / CHUNK_BYTES {
            if self.receive(Duration::ZERO).is_none() {
                return;
            }
        }
    }

    /// Forgets its error output so far.
    pub(crate) fn clear_errors(&mut self) {
        self.last_errors.clear();
    }

    /// Passes over the output that is still unread.
    fn skip_output(&mut self) {
        while let Some(line) = self.lines[Stream::Output as usize].pop() {
            self.recorder.add(LineKind::Stray, &line);
        }
    }

    /// Waits for [`EXIT_TIMEOUT`] at most, and throws away the program's output meanwhile.
    fn wait_until(&mut self, mut is_done: impl FnMut(&mut Process) -> bool) {
        let start = Instant::now();
        while !is_done(self) && start.elapsed() < EXIT_TIMEOUT && !self.stop.is_cancelled() {
            self.receive(CHECK_INTERVAL);
            self.skip_output();
        }
    }

    /// Takes in one read from either stream, and returns the number of bytes. The end of one stream
    /// gives 0, while the other may still hold some.
    fn receive(&mut self, within: Duration) -> Option<usize> {
        let (stream, bytes) = self.pipes.read(within)?;
        self.closed[stream as usize] = bytes.is_empty();
        self.lines[stream as usize].push(&bytes);
        while let Some(line) = self.lines[Stream::Errors as usize].pop() {
            self.recorder.add(LineKind::Errors, &line);
            if self.last_errors.len() == ERROR_LINES {
                self.last_errors.pop_front();
            }
            self.last_errors.push_back(line);
        }
        Some(bytes.len())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.catch_up();
        self.skip_output();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_errors_of_a_program_that_answered_and_ended_are_not_lost() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "echo why >&2; echo answer"]);
        let mut process =
            Process::start(shell, None, &Cancel::default(), &Recorder::default()).unwrap();
        assert!(group::wait_until(Duration::from_secs(60), || process.group.status().is_some()));
        assert_eq!(process.read(Duration::from_secs(60), Some).unwrap(), "answer");
        process.catch_up();
        assert_eq!(process.last_errors().collect::<Vec<_>>(), ["why"]);
    }
}
