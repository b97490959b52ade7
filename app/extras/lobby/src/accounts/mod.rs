//! Who is who: tokens and codes, signing in with them, and coming and going.

mod access;
mod attempts;
mod code;
mod pings;
mod presence;
mod sign_in;
mod token;

pub(crate) use access::Access;
pub(crate) use attempts::Attempts;
pub use code::Code;
pub(crate) use pings::Pings;
pub(crate) use sign_in::MAX_PLAYERS;
pub use token::Token;
pub(crate) use token::TokenHash;
