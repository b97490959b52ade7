use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use lobby::{FOLDER, HostFiles};
use middleware::{Clock, SystemClock};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;

use super::addresses::Addresses;
use super::limits::ConnectionLimit;
use super::own_names::{self, OwnNames};
use super::passes::Passes;
use super::shutdown::Signals;
use super::{
    Options, accept, assets, classic, error_page, guard, guest, host, hub, invitation, screen,
    shutdown, socket,
};

/// How many connections may wait to be accepted: everyone comes back at once after a restart.
const BACKLOG: u32 = 4096;

/// How long work in progress may hold up a stop.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    /// Another program listens there.
    #[error(
        "port {} is already in use; stop the program that has it, or let the system pick a free \
         one with --listen {}",
        .0.port(),
        SocketAddr::new(.0.ip(), 0)
    )]
    PortTaken(SocketAddr),
    /// The address is not this machine's, or not this user's to take.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The lobby's folder is another server's, or cannot be used.
    #[error(transparent)]
    Lobby(#[from] middleware::Error),
    /// The system refused threads or signals.
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}

/// A server that holds its port and is ready to [`run`](Server::run).
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    routes: Router,
    signals: Signals,
    trigger: shutdown::ShutdownTrigger,
    invitation: String,
    address_for_pupils: Option<String>,
    runtime: Runtime,
}

impl Server {
    /// Takes the port and opens all that the server needs, so that nothing is left to fail.
    pub fn open(options: &Options) -> Result<Server, ServeError> {
        crate::logging::start();
        let runtime = Runtime::new()?;
        let _inside = runtime.enter();
        let listener = listen(options.listen).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => ServeError::PortTaken(options.listen),
            _ => ServeError::Listen(options.listen, error),
        })?;
        let addresses = Addresses::of(listener.local_addr()?, options.origin.as_ref());
        let invitation = invitation::write(&addresses, options.class.is_some());
        let trigger = shutdown::ShutdownTrigger::new();
        let routes = routes(options, &addresses, trigger.watch(), SystemClock, socket::HEARTBEAT)?;
        let (signals, address_for_pupils) = (Signals::catch()?, addresses.shared.first().cloned());
        Ok(Server { listener, routes, signals, trigger, invitation, address_for_pupils, runtime })
    }

    /// What to tell the host: the pages' addresses, the lobby's on the first line.
    pub fn invitation(&self) -> &str {
        &self.invitation
    }

    /// Where other computers are likeliest to find the lobby. `None` if they cannot.
    pub fn address_for_pupils(&self) -> Option<&str> {
        self.address_for_pupils.as_deref()
    }

    /// Serves until Ctrl-C or SIGTERM, then lets work in progress finish.
    pub fn run(self) {
        let Server { listener, routes, mut signals, trigger, runtime, .. } = self;
        runtime.block_on(async {
            tracing::info!("serving; Ctrl-C stops");
            let limit = ConnectionLimit::for_this_system();
            tokio::select! {
                () = accept::run(listener, routes, limit, guard::READ_TIMEOUT, trigger.watch()) => {}
                () = signals.next() => {}
            }
            if tokio::time::timeout(SHUTDOWN_TIMEOUT, trigger.stop()).await.is_err() {
                tracing::warn!("cut off connections that did not finish");
            }
        });
        runtime.shutdown_background();
        tracing::info!("stopped");
    }
}

/// Starts the lobby, and returns every route. Each `heartbeat` of real time, a connection looks at the `clock`.
pub(crate) fn routes(
    options: &Options,
    addresses: &Addresses,
    shutdown: shutdown::Shutdown,
    clock: impl Clock + Clone + Sync + 'static,
    heartbeat: Duration,
) -> Result<Router, ServeError> {
    let (hub, room) = hub::start(options, clock.clone(), heartbeat, shutdown.clone())?;
    let files = HostFiles::in_folder(&options.folder.join(FOLDER));
    files.set_addresses(&addresses.all()).map_err(middleware::Error::from)?;
    let passes = Passes::open(hub.clone(), files, clock.clone())?;
    let (class, names) = (&options.class, OwnNames::new(options.origin.as_ref()));
    Ok(assets::routes()
        .merge(host::routes(hub.clone(), passes.clone(), class.clone()))
        .merge(screen::routes(hub.clone(), passes.clone(), class.clone(), addresses.for_pupils()))
        .merge(passes.routes())
        .merge(socket::routes(hub, options, shutdown, clock, heartbeat))
        .merge(addresses.routes())
        .merge(guest::routes(options, room.clone()))
        .merge(classic::routes(room))
        .route("/healthz", get("ok\n"))
        .fallback(error_page::not_found)
        .method_not_allowed_fallback(error_page::wrong_method)
        .layer(axum::middleware::map_request_with_state(names, own_names::check)))
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    if address.ip().is_unspecified() && address.port() != 0 {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let own = interfaces.iter().map(|interface| interface.ip());
        check_free(own.filter(|ip| ip.is_ipv4() == address.is_ipv4()), address.port())?;
    }
    bind(address)?.listen(BACKLOG)
}

/// Windows and macOS let a server listen on every address although another program has the port
/// on one of them. Whoever used that address would reach the other program.
fn check_free(own: impl Iterator<Item = IpAddr>, port: u16) -> io::Result<()> {
    let mut errors = own.filter_map(|ip| bind(SocketAddr::new(ip, port)).err());
    errors.find(|error| error.kind() == io::ErrorKind::AddrInUse).map_or(Ok(()), Err)
}

fn bind(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart gets its port back at once. On Windows the option would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_another_program_has_on_one_address_is_in_use() {
        let other = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let taken = other.local_addr().unwrap();
        let check = |port| check_free([taken.ip()].into_iter(), port).map_err(|error| error.kind());
        assert_eq!([check(taken.port()), check(0)], [Err(io::ErrorKind::AddrInUse), Ok(())]);
    }
}
