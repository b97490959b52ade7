//! The only module that runs other programs. It knows lines of text, and nothing of the game.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::wire;

/// How long a program gets to end by itself.
const TIME_TO_END: Duration = Duration::from_millis(300);

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Silence {
    TooLate,
    Closed,
}

/// A running program. Each of its pipes has a thread, so nothing it does can block the caller.
/// It does not outlive this value.
#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    input: Option<mpsc::Sender<String>>,
    output: Receiver<String>,
    last_heard: Option<Instant>,
    last_complaint: Option<JoinHandle<Option<String>>>,
}

impl Process {
    pub(super) fn start(program: &Path) -> io::Result<Process> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        let (input, to_write) = mpsc::channel::<String>();
        // With no room in the channel, a program that floods its output waits for the reader.
        let (heard, output) = mpsc::sync_channel(0);
        if let Some((mut stdin, stdout)) = child.stdin.take().zip(child.stdout.take()) {
            thread::spawn(move || to_write.iter().try_for_each(|t| stdin.write_all(t.as_bytes())));
            // It reads on when nobody listens any more, so that the program can finish.
            thread::spawn(move || lines(stdout).for_each(|line| drop(heard.send(line))));
        }
        let last_complaint = child.stderr.take().map(|pipe| thread::spawn(|| lines(pipe).last()));
        Ok(Process { child, input: Some(input), output, last_heard: None, last_complaint })
    }

    /// Sends one or more lines. That the program has gone shows when its answer is awaited.
    pub(super) fn say(&self, text: &str) {
        if let Some(input) = &self.input {
            input.send(format!("{text}\n")).ok();
        }
    }

    /// Waits until `gap` has passed since the last line that mattered.
    pub(super) fn pause_after_last_line(&self, gap: Duration) {
        if let Some(heard) = self.last_heard {
            thread::sleep(gap.saturating_sub(heard.elapsed()));
        }
    }

    /// The next line that `matters`, if it comes in time.
    pub(super) fn hear(
        &mut self,
        within: Duration,
        mut matters: impl FnMut(&str) -> bool,
    ) -> Result<String, Silence> {
        let start = Instant::now();
        loop {
            let left = within.checked_sub(start.elapsed()).ok_or(Silence::TooLate)?;
            match self.output.recv_timeout(left) {
                Ok(line) if matters(&line) => {
                    self.last_heard = Some(Instant::now());
                    return Ok(line);
                }
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Err(Silence::TooLate),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Closed),
            }
        }
    }

    /// How a program that has closed its output ended, with the last line of its standard error.
    pub(super) fn cause_of_death(&mut self) -> String {
        let status = soon(|| self.child.try_wait().ok().flatten());
        let status = status.map_or("it closed its output".to_owned(), |status| status.to_string());
        let reader = self.last_complaint.take();
        let reader = reader.filter(|reader| soon(|| reader.is_finished().then_some(())).is_some());
        match reader.and_then(|reader| reader.join().ok().flatten()) {
            Some(complaint) => format!("{status}; {complaint}"),
            None => status,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.input = None;
        self.output = mpsc::sync_channel(0).1;
        if soon(|| self.child.try_wait().ok().flatten()).is_none() {
            self.child.kill().and_then(|()| self.child.wait()).ok();
        }
    }
}

fn lines(pipe: impl io::Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || wire::read_line(&mut reader).ok().flatten())
}

/// What `look` finds within [`TIME_TO_END`].
fn soon<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match look() {
            None if start.elapsed() < TIME_TO_END => thread::sleep(Duration::from_millis(2)),
            found => return found,
        }
    }
}
