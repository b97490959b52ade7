#![doc = include_str!("../README.md")]

mod accept;
mod addresses;
mod assets;
mod classic;
mod error_page;
mod guard;
mod guest;
mod headers;
mod host;
mod hub;
mod invitation;
mod json;
mod limits;
mod logging;
mod options;
mod public_url;
mod screen;
mod server;
mod shutdown;
mod socket;
mod words;

pub use host::{HostLinkError, host_links, host_redirect};
pub use options::Options;
pub use public_url::{PublicUrl, PublicUrlError};
pub use server::{ServeError, Server};
