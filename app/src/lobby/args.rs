//! The arguments of `serve` and `lesson`.

use std::net::SocketAddr;

use clap::builder::FalseyValueParser;
use clap::{Args, Parser};
use lobby::ClassName;
use web::PublicUrl;

#[derive(Debug, Args)]
pub(crate) struct ServeArgs {
    /// Where to listen: 0.0.0.0:8080 lets other computers in, and port 0 picks a free port
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080", value_parser = address)]
    pub(crate) listen: SocketAddr,
    /// The address that browsers use, if that is a name of its own or a proxy's
    #[arg(long, value_name = "URL")]
    pub(crate) origin: Option<PublicUrl>,
}

#[derive(Debug, Parser)]
pub(crate) struct LessonArgs {
    /// The class, such as 7B; each has its own players and marks [default: list the classes]
    pub(crate) class: Option<ClassName>,
    /// Where to listen
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "0.0.0.0:8080", value_parser = address)]
    #[arg(env = "TICTACTOE_LISTEN")]
    pub(crate) listen: SocketAddr,
    /// The address that browsers use, if that is a name of its own or a proxy's
    #[arg(long, value_name = "URL")]
    pub(crate) origin: Option<PublicUrl>,
    /// Do not open the host's page in a browser
    #[arg(long, env = "TICTACTOE_NO_OPEN", value_parser = FalseyValueParser::new())]
    pub(crate) no_open: bool,
}

/// An address and port. `localhost:8080`, and `8080` alone, mean this computer.
fn address(text: &str) -> Result<SocketAddr, &'static str> {
    match text.strip_prefix("localhost:").unwrap_or(text).parse::<u16>() {
        Ok(port) => Ok(SocketAddr::from(([127, 0, 0, 1], port))),
        Err(_) => text.parse().map_err(|_| "give an address and a port, such as 0.0.0.0:8080"),
    }
}
