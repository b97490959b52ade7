//! What the host is told at the start: where the pages are, and what to pass on to the players.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::PublicUrl;
use crate::console;

/// Where browsers find a server. Each address ends in a slash.
pub(super) struct Addresses {
    bound: SocketAddr,
    own: String,
    /// For other computers, the likeliest first.
    shared: Vec<String>,
}

impl Addresses {
    /// Those of a server that listens on `bound`.
    pub(super) fn of(bound: SocketAddr, public: Option<&PublicUrl>) -> Addresses {
        let own = match bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            address => address,
        };
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let working = interfaces.iter().filter(|interface| interface.is_oper_up());
        let shared = match public {
            Some(url) => vec![url.to_string()],
            None => reachable(bound, working.map(|interface| interface.ip())),
        };
        Addresses { bound, own: url(own, bound.port()), shared }
    }

    /// This computer's first.
    pub(super) fn all(&self) -> Vec<String> {
        let others = self.shared.iter().filter(|&address| *address != self.own);
        std::iter::once(&self.own).chain(others).cloned().collect()
    }

    pub(super) fn for_pupils(&self) -> &str {
        self.shared.first().unwrap_or(&self.own)
    }
}

/// The invitation. Its first line holds the lobby's address.
pub(super) fn write(addresses: &Addresses) -> String {
    compose(addresses, console::has_screen() && console::wants_colour())
}

fn compose(Addresses { bound, own: lobby, shared }: &Addresses, colour: bool) -> String {
    let mut lines = vec![format!("Lobby:        {lobby}"), format!("Classic game: {lobby}classic")];
    lines.extend(shared.iter().map(|url| format!("Share:        {url}")));
    lines.push(format!("Projector:    {lobby}screen"));
    // This text goes on projectors, so it never holds the key.
    lines.push("Host's page:  run `tictactoe host` in this folder".to_owned());
    lines.push(match shared.first() {
        Some(url) => qr_code(url, colour),
        None if bound.ip().is_loopback() => format!(
            "Only this computer can connect. To let others in, use --listen 0.0.0.0:{}",
            bound.port()
        ),
        None => "This computer has no network address to share.".to_owned(),
    });
    lines.join("\n")
}

/// The addresses by which other machines may reach the listener, the likeliest first.
fn reachable(bound: SocketAddr, interfaces: impl Iterator<Item = IpAddr>) -> Vec<String> {
    let mut addresses: Vec<IpAddr> = match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => interfaces.filter(IpAddr::is_ipv4).collect(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => interfaces.collect(),
        address => vec![address],
    };
    addresses.retain(|address| match address {
        IpAddr::V4(address) => !address.is_loopback(),
        // Browsers cannot open a link-local IPv6 address.
        IpAddr::V6(address) => !address.is_loopback() && !address.is_unicast_link_local(),
    });
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(address) => match address.octets() {
            [192, 168, ..] => 0,
            // Mostly the bridges of containers, and cables that lead nowhere.
            [172, 16..=31, ..] | [169, 254, ..] => 2,
            _ => 1,
        },
        IpAddr::V6(_) => 3,
    });
    addresses.into_iter().map(|address| url(address, bound.port())).collect()
}

fn url(address: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(address, port))
}

/// The blocks are the code's light parts, so that it reads on a dark screen. With `colour`, the
/// screen is made dark behind them.
fn qr_code(url: &str, colour: bool) -> String {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else {
        return String::new();
    };
    let blocks = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if colour { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    blocks.lines().map(|line| format!("\n{on}{line}{off}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shared(bound: &str) -> Vec<String> {
        let interfaces = ["127.0.0.1", "fe80::1", "2001:db8::1", "172.17.0.1", "192.168.1.7"];
        reachable(bound.parse().unwrap(), interfaces.iter().map(|ip| ip.parse().unwrap()))
    }

    #[test]
    fn only_addresses_that_others_can_reach_are_shared() {
        assert_eq!(shared("0.0.0.0:81"), ["http://192.168.1.7:81/", "http://172.17.0.1:81/"]);
        assert_eq!(shared("[::]:81")[2..], ["http://[2001:db8::1]:81/"]);
        assert_eq!(shared("172.17.0.1:81"), ["http://172.17.0.1:81/"]);
        assert!(shared("127.0.0.1:81").is_empty());
    }

    #[test]
    fn a_server_open_to_the_network_shows_a_code_to_scan() {
        let own = Addresses::of("0.0.0.0:8080".parse().unwrap(), None);
        let text = compose(&Addresses { shared: shared("0.0.0.0:8080"), ..own }, false);
        insta::assert_snapshot!(text);
    }
}
