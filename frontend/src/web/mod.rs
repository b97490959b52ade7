//! The web server: the lobby at `/`, with `/host` and `/screen`, and the classic form game at `/classic`.

mod accept;
mod assets;
mod classic;
mod connection_limit;
mod error_page;
mod guard;
mod invitation;
mod lobby;
mod public_url;
mod server;
mod shutdown;

pub use lobby::{HostLinkError, host_links};
pub use public_url::{PublicUrl, PublicUrlError};
pub use server::{Options, ServeError, Server};
