//! The lobby of a real server, over real sockets.

mod client;
mod guards;
#[cfg(unix)]
mod join;
mod play;
mod restarts;
