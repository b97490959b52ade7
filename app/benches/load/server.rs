//! A server in a process of its own, and what Linux says that it has used.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::Result;

/// Dropping it kills the process, as `kill -9` would.
pub(crate) struct Server {
    pub(crate) address: SocketAddr,
    child: Child,
}

impl Server {
    pub(crate) fn lobby(folder: &Path) -> Result<Server> {
        Server::lobby_of(Path::new(env!("CARGO_BIN_EXE_tictactoe")), folder)
    }

    pub(crate) fn lobby_of(program: &Path, folder: &Path) -> Result<Server> {
        let mut command = Command::new(program);
        command.args(["serve", "--listen", "127.0.0.1:0", "--dir"]).arg(folder);
        Server::start(command.env("TICTACTOE_LOG", "warn"))
    }

    pub(crate) fn relay() -> Result<Server> {
        Server::start(Command::new(std::env::current_exe()?).arg("--be-relay"))
    }

    pub(crate) fn peer(installed_in: &Path) -> Result<Server> {
        let mut command = Command::new("node");
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/peer.cjs"));
        command.env("NODE_PATH", installed_in.join("node_modules"));
        Server::start(command.env("NODE_ENV", "production"))
    }

    /// Each server ends its first line with its URL.
    fn start(command: &mut Command) -> Result<Server> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").ok_or("the server did not start")?;
        Ok(Server { address: address.trim().trim_end_matches('/').parse()?, child })
    }

    pub(crate) fn peak_kib(&self) -> Option<u64> {
        self.read("status")?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    }

    /// User and system time together, which Linux counts in hundredths of a second.
    pub(crate) fn cpu(&self) -> Option<Duration> {
        let stat = self.read("stat")?;
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        times.map(|ticks| Some(Duration::from_millis(10 * ticks.parse::<u64>().ok()?))).sum()
    }

    fn read(&self, file: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
