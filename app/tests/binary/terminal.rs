//! The binary in a pseudo-terminal, seen through a model of the screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::folder::{BINARY, Folder};

/// Only a test that is going to fail waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

pub(crate) const ENTER: &str = "\r";

pub(crate) struct Terminal {
    pub(crate) master: Box<dyn MasterPty + Send>,
    pub(crate) child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    model: vt100::Parser,
}

impl Terminal {
    /// Starts the binary on a screen of 80x24.
    pub(crate) fn open(folder: &Folder, args: &[&str]) -> Terminal {
        Terminal::open_with(folder, args, &[])
    }

    pub(crate) fn open_with(folder: &Folder, args: &[&str], env: &[(&str, &str)]) -> Terminal {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(args);
        command.cwd(folder.path(""));
        command.env("TERM", "xterm-256color");
        ["TICTACTOE_DIR", "NO_COLOR"].into_iter().for_each(|name| command.env_remove(name));
        folder.home().into_iter().for_each(|(name, value)| command.env(name, value));
        env.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let keys = pty.master.take_writer().unwrap();
        Terminal { master: pty.master, child, keys, output, model: vt100::Parser::new(24, 80, 0) }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.model.screen()
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Terminal {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the first place where the screen shows `text`.
    pub(crate) fn click(&mut self, text: &str) -> &mut Terminal {
        self.expect(text);
        let lines = self.screen().rows(0, self.screen().size().1);
        let place = |(line, row): (String, usize)| {
            Some((line[..line.find(text)?].chars().count() + 1, row))
        };
        let (column, row) = lines.zip(1..).find_map(place).unwrap();
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Terminal {
        self.model.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> &mut Terminal {
        let deadline = Instant::now() + TIMEOUT;
        while !self.screen().contents().contains(text) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.model.process(&bytes),
                Err(_) => panic!("never saw {text:?} on:\n{}", self.screen().contents()),
            }
        }
        self
    }

    /// Waits until the program has ended and all its output is on the screen.
    #[track_caller]
    pub(crate) fn wait(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(TIMEOUT) {
                Ok(bytes) => self.model.process(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => return self.child.wait().unwrap(),
                Err(_) => panic!("still running:\n{}", self.screen().contents()),
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
