#![doc = include_str!("../README.md")]

mod accept;
mod addresses;
mod assets;
mod classic;
mod error_page;
mod failure;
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
mod own_names;
mod passes;
mod public_url;
mod screen;
mod server;
mod shutdown;
mod socket;
#[cfg(test)]
mod tests;
mod words;

pub use options::Options;
pub use passes::{HostLinkError, host_links, opening_page};
pub use public_url::{PublicUrl, PublicUrlError};
pub use server::{ServeError, Server};
