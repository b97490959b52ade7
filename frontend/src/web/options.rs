use std::net::SocketAddr;
use std::path::PathBuf;

use super::PublicUrl;

/// How to run a [`Server`](super::Server).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The address to listen on. With port 0 the system picks a free one.
    pub listen: SocketAddr,
    /// Where browsers find the server, if that is through a proxy.
    pub origin: Option<PublicUrl>,
    /// The folder of saves, under which the lobby has its own.
    pub folder: PathBuf,
    /// Picks among the computer's equally good moves in the lobby.
    pub seed: u64,
    /// Whether the caller opens the host's page, so that the invitation need not say how to.
    pub is_lesson: bool,
}

impl Options {
    /// Options for a server that browsers reach directly.
    pub fn new(listen: SocketAddr, folder: PathBuf, seed: u64) -> Options {
        Options { listen, origin: None, folder, seed, is_lesson: false }
    }
}
