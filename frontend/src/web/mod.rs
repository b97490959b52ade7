//! The web server: the lobby at `/`, and the classic form game at `/classic`.

mod accept;
mod admission;
mod assets;
mod classic;
mod error_page;
mod guard;
mod invitation;
pub(crate) mod lobby;
mod public_url;
mod server;
mod stopping;

pub use public_url::{PublicUrl, PublicUrlError};
pub use server::{Options, ServeError, Server};
