//! A program's three pipes where they cannot be polled, as on Windows: each has a thread.

use std::io::{Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::{CHUNK_BYTES, Stream};

type Chunk = (Stream, Vec<u8>);

#[derive(Debug)]
pub(super) struct Pipes {
    input: Option<Sender<Vec<u8>>>,
    chunks: Receiver<Chunk>,
    /// Keeps the channel open, so that a read waits even after both streams have ended.
    _sender: SyncSender<Chunk>,
}

impl Pipes {
    pub(super) fn new(mut input: ChildStdin, output: ChildStdout, errors: ChildStderr) -> Pipes {
        let (to_input, unwritten) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || unwritten.iter().try_for_each(|bytes| input.write_all(&bytes)));
        // With no room in the channel, a program that floods its output waits for the reader.
        let (sender, chunks) = mpsc::sync_channel(0);
        forward(Stream::Output, output, sender.clone());
        forward(Stream::Errors, errors, sender.clone());
        Pipes { input: Some(to_input), chunks, _sender: sender }
    }

    /// Never waits.
    pub(super) fn write(&mut self, bytes: &[u8]) {
        if let Some(input) = &self.input {
            input.send(bytes.to_vec()).ok();
        }
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// The next bytes of either stream, if any come in time. A stream ends with an empty read.
    pub(super) fn read(&mut self, within: Duration) -> Option<Chunk> {
        self.chunks.recv_timeout(within).ok()
    }
}

fn forward(stream: Stream, mut pipe: impl Read + Send + 'static, chunks: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer = [0; CHUNK_BYTES];
        loop {
            let length = pipe.read(&mut buffer).unwrap_or(0);
            if chunks.send((stream, buffer[..length].to_vec())).is_err() || length == 0 {
                return;
            }
        }
    });
}

/// Elsewhere every match tests these pipes.
#[cfg(all(test, unix))]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn both_streams_arrive_and_end() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "cat; printf done >&2"]);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = shell.spawn().unwrap();
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut pipes = Pipes::new(input, output, child.stderr.take().unwrap());
        assert_eq!(pipes.read(Duration::ZERO), None);

        pipes.write(b"hello");
        pipes.close_input();
        let mut chunks: Vec<Chunk> =
            (0..4).map(|_| pipes.read(Duration::from_secs(60)).unwrap()).collect();
        chunks.sort_by_key(|(stream, _)| *stream as usize);
        let texts: Vec<&[u8]> = chunks.iter().map(|(_, bytes)| bytes.as_slice()).collect();
        assert_eq!(texts, [&b"hello"[..], b"", b"done", b""]);
        assert!(child.wait().unwrap().success());
    }
}
