//! The server's log.

use std::io;

/// Sends the log to standard error. `TICTACTOE_LOG` may name a level, such as `warn` or `debug`.
#[expect(clippy::disallowed_methods)]
pub(crate) fn start() {
    let level = std::env::var("TICTACTOE_LOG").ok().and_then(|name| name.parse().ok());
    let log = tracing_subscriber::fmt()
        .with_max_level(level.unwrap_or(tracing::Level::INFO))
        .with_target(false)
        .with_writer(io::stderr)
        .log_internal_errors(false);
    // It fails only if the program has a log already, which then serves.
    let _ = log.try_init();
}
