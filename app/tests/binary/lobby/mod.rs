//! The lobby of a real server, over real sockets.

mod classes;
pub(crate) mod client;
mod folders;
mod guards;
mod host;
#[cfg(unix)]
mod join;
pub(crate) mod lesson;
mod play;
mod restarts;
