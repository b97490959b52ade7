//! A running `tictactoe serve`, and just enough HTTP to talk to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, ChildStdout, Command};
use std::time::Duration;

use crate::folder::Folder;

/// Only a test that is going to fail waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Dropping it kills the server, as `kill -9` would.
pub(crate) struct Server {
    pub(crate) address: SocketAddr,
    pub(crate) child: Child,
    /// What follows the first line.
    pub(crate) stdout: BufReader<ChildStdout>,
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    head: String,
    pub(crate) body: String,
}

impl Server {
    /// Starts on a free port of loopback.
    pub(crate) fn start(folder: &Folder) -> Server {
        Server::start_with(folder, &[])
    }

    pub(crate) fn start_with(folder: &Folder, args: &[&str]) -> Server {
        Server::start_at(folder, "127.0.0.1:0", args)
    }

    /// Kills the server, and starts another on the same port.
    #[cfg(unix)]
    pub(crate) fn restart(self, folder: &Folder) -> Server {
        let address = self.address.to_string();
        drop(self);
        Server::start_at(folder, &address, &[])
    }

    fn start_at(folder: &Folder, address: &str, args: &[&str]) -> Server {
        Server::spawn(folder.command(&["serve", "--listen", address]).args(args))
    }

    /// Runs `serve` or `lesson`.
    pub(crate) fn spawn(command: &mut Command) -> Server {
        let mut child = command.spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        let url = line.strip_prefix("Lobby:").expect("the first line names the lobby").trim();
        let address = url.trim_start_matches("http://").trim_end_matches('/').parse().unwrap();
        Server { address, child, stdout }
    }

    pub(crate) fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.request(&format!("GET {path}"), "", "")
    }

    /// Posts a form, which must be encoded already.
    pub(crate) fn post(&self, path: &str, form: &str) -> Reply {
        let kind = "Content-Type: application/x-www-form-urlencoded\r\n";
        self.request(&format!("POST {path}"), kind, form)
    }

    /// `start` is a method and a path; each of `headers` ends in CRLF.
    pub(crate) fn request(&self, start: &str, headers: &str, body: &str) -> Reply {
        let (host, length) = (self.address, body.len());
        let request = format!(
            "{start} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\
             Content-Length: {length}\r\n{headers}\r\n{body}"
        );
        let mut stream = self.connect();
        stream.write_all(request.as_bytes()).unwrap();
        Reply::read(stream)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    /// Reads until the server closes the connection.
    pub(crate) fn read(mut stream: TcpStream) -> Reply {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").expect("a reply has a head");
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Reply { status, head: head.to_owned(), body: body.to_owned() }
    }

    /// The header with this lower-case name.
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}
