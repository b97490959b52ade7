//! A program's three pipes on Unix. They are polled, so a move crosses no thread of ours: a request
//! and its answer take half as long as through `threaded`, which Windows needs.

use std::io::{PipeReader, Read, Write};
use std::os::fd::OwnedFd;
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::{CHUNK_BYTES, Stream};

#[derive(Debug)]
pub(super) struct Pipes {
    input: Option<ChildStdin>,
    /// The streams that have not ended, the output first.
    open: Vec<(Stream, PipeReader)>,
}

impl Pipes {
    pub(super) fn new(input: ChildStdin, output: ChildStdout, errors: ChildStderr) -> Pipes {
        // It cannot fail on an open pipe.
        rustix::io::ioctl_fionbio(&input, true).ok();
        let open = [(Stream::Output, OwnedFd::from(output)), (Stream::Errors, errors.into())];
        Pipes { input: Some(input), open: open.map(|(stream, fd)| (stream, fd.into())).into() }
    }

    /// Never waits. A program that has let its input fill up is not reading, and loses the rest.
    pub(super) fn write(&mut self, bytes: &[u8]) {
        if self.input.as_mut().is_some_and(|input| input.write_all(bytes).is_err()) {
            self.close_input();
        }
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// The next bytes of either stream, if any come in time. A stream ends with an empty read.
    pub(super) fn read(&mut self, within: Duration) -> Option<(Stream, Vec<u8>)> {
        let mut watched: Vec<PollFd> =
            self.open.iter().map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN)).collect();
        poll(&mut watched, Some(&Timespec::try_from(within).ok()?)).ok()?;
        let ready = watched.iter().position(|pipe| !pipe.revents().is_empty())?;

        let (stream, mut buffer) = (self.open[ready].0, [0; CHUNK_BYTES]);
        let length = self.open[ready].1.read(&mut buffer).unwrap_or(0);
        if length == 0 {
            self.open.remove(ready);
        }
        Some((stream, buffer[..length].to_vec()))
    }
}
