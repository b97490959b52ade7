//! How much one client, or one address, may ask of the server.

mod address_limit;
mod connection_limit;
mod rate_limit;

pub(crate) use address_limit::AddressLimit;
pub(crate) use connection_limit::{ConnectionLimit, Permit};
pub(crate) use rate_limit::RateLimit;
