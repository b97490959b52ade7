//! The `serve` command.

use std::io::Write;
use std::net::SocketAddr;
use std::path::Path;

use clap::Args;
use frontend::terminal::console;
use frontend::web::{Options, PublicUrl, Server};

use crate::failure::Failure;
use crate::seed::fresh_seed;

#[derive(Debug, Args)]
pub(crate) struct ServeArgs {
    /// Where to listen: 0.0.0.0:8080 lets other computers in, and port 0 picks a free port
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    /// The address that browsers use, if they come through a proxy
    #[arg(long, value_name = "URL")]
    origin: Option<PublicUrl>,
}

pub(crate) fn serve(args: ServeArgs, folder: &Path) -> Result<(), Failure> {
    let mut options = Options::new(args.listen, folder.to_owned(), fresh_seed()?);
    options.origin = args.origin;
    let server = Server::open(&options)?;
    // A script may read the first line and close the pipe; the players still need their server.
    let _ = writeln!(console::output(), "{}", server.invitation());
    server.run();
    Ok(())
}

/// An address and port. `localhost:8080`, and `8080` alone, mean this computer.
fn address(text: &str) -> Result<SocketAddr, &'static str> {
    match text.strip_prefix("localhost:").unwrap_or(text).parse::<u16>() {
        Ok(port) => Ok(SocketAddr::from(([127, 0, 0, 1], port))),
        Err(_) => text.parse().map_err(|_| "give an address and a port, such as 0.0.0.0:8080"),
    }
}
