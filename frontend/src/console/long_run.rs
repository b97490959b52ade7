//! What a long job needs from the terminal: a line for its progress, and a say over signals.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// One line of standard error that is rewritten in place, and wiped when this is dropped. It
/// shows nothing unless that is a terminal.
#[derive(Debug, Default)]
pub struct StatusLine {
    /// How much of the line has been written on.
    width: usize,
}

impl StatusLine {
    /// Replaces the line's text, which must be narrower than the terminal.
    pub fn show(&mut self, text: impl Display) {
        if io::stderr().is_terminal() {
            let text = text.to_string();
            self.width = self.width.max(text.len());
            let _ = write!(io::stderr(), "\r{text:0$}", self.width);
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.width > 0 {
            // A terminal echoes Ctrl-C after the text.
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width + "^C".len());
        }
    }
}

/// Makes a write past the user's limit on file size fail, as on a full disk, instead of killing
/// the program halfway through it.
pub fn survive_size_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// Makes Ctrl-C, a closed terminal or a polite request to end call `stop` instead of ending the program.
#[cfg(unix)]
pub fn on_interrupt(stop: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let hangup = (!is_hangup_ignored()).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup))?;
    std::thread::spawn(move || signals.forever().for_each(|_| stop()));
    Ok(())
}

/// Whether we run under `nohup`, so that a closed terminal must end nothing. Safe Rust cannot ask
/// what a signal does, but a child inherits that it is ignored, and so survives it.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    shell.is_ok_and(|shell| shell.status.success())
}

/// Makes Ctrl-C call `stop` instead of ending the program.
#[cfg(not(unix))]
pub fn on_interrupt(stop: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(stop).map_err(io::Error::other)
}

/// Puts a line of progress on standard error. It fails once either output has lost its reader, as
/// under `| head`.
pub fn tell_progress(line: impl Display) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let output = io::stdout();
        let mut watched = [PollFd::new(&output, PollFlags::empty())];
        poll(&mut watched, Some(&Timespec::default())).ok();
        if watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
    }
    io::stderr().write_all(format!("{}\n", super::printable(&line.to_string())).as_bytes())
}
