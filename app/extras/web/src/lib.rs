//! The web server: the lobby at `/`, with `/host` and `/screen`, games without a name, and the
//! classic form game at `/classic`.

mod accept;
mod addresses;
mod assets;
mod classic;
mod connection_limit;
mod error_page;
mod guard;
mod guest;
mod invitation;
mod json;
mod live;
mod logging;
mod options;
mod public_url;
mod server;
mod shutdown;

pub use live::{HostLinkError, host_links, host_redirect};
pub use options::Options;
pub use public_url::{PublicUrl, PublicUrlError};
pub use server::{ServeError, Server};
