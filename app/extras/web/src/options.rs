use std::net::SocketAddr;
use std::path::PathBuf;

use super::PublicUrl;

/// How to run a [`Server`](super::Server).
#[derive(Clone, Debug)]
pub struct Options {
    /// The address to listen on. With port 0 the system picks a free one.
    pub listen: SocketAddr,
    /// Where browsers find the server, if that is by a name of its own or through a proxy.
    pub origin: Option<PublicUrl>,
    /// The folder of saves, under which the lobby has its own.
    pub folder: PathBuf,
    /// Picks among the computer's equally good moves in the lobby.
    pub seed: u64,
    /// The class whose lesson this is. The caller then opens the host's page, so the invitation
    /// does not say how to.
    pub class: Option<String>,
}

impl Options {
    /// Options for a server that browsers reach directly.
    pub fn new(listen: SocketAddr, folder: PathBuf, seed: u64) -> Options {
        Options { listen, origin: None, folder, seed, class: None }
    }
}
