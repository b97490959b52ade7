//! The `serve` command.

use std::io::Write;
use std::path::Path;

use frontend::terminal::console;
use frontend::web::{Options, Server};

use crate::cli::ServeArgs;
use crate::failure::Failure;
use crate::seed::fresh_seed;

pub(crate) fn serve(args: ServeArgs, folder: &Path) -> Result<(), Failure> {
    let mut options = Options::new(args.listen, folder.to_owned(), fresh_seed()?);
    options.origin = args.origin;
    let server = Server::open(&options)?;
    // A script may read the first line and close the pipe; the players still need their server.
    let _ = writeln!(console::output(), "{}", server.invitation());
    server.run();
    Ok(())
}
