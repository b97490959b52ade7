//! Where browsers find the server, and which of its addresses is likeliest to be the classroom's.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use axum::Router;
use axum::http::header;
use axum::routing::get;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde_json::json;

use super::PublicUrl;
use super::json::json_response;

/// How the adapters of virtual machines, containers and hotspots are named: by their first letters
/// on Linux and macOS, and by a word on Windows.
const VIRTUAL: Naming = Naming {
    prefixes: &["vbox", "vmnet", "virbr", "docker", "br-", "bridge"],
    words: &["virtualbox", "vmware", "vethernet"],
};

/// The same for VPNs.
const TUNNEL: Naming = Naming {
    prefixes: &["tun", "tap", "utun", "wg", "zt", "ppp"],
    words: &["vpn", "wireguard", "tailscale", "zerotier"],
};

/// An address that is kept for documentation, so only the default route leads to it.
const BEYOND_THE_NETWORK: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

struct Naming {
    prefixes: &'static [&'static str],
    words: &'static [&'static str],
}

/// Where browsers find a server. Each address ends in a slash.
pub(super) struct Addresses {
    pub(super) bound: SocketAddr,
    pub(super) own: String,
    /// For other computers, the likeliest first.
    pub(super) shared: Vec<String>,
}

struct Adapter {
    name: String,
    address: IpAddr,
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
        let working = interfaces.into_iter().filter(|interface| interface.is_oper_up());
        let adapters = working.map(|found| Adapter { address: found.ip(), name: found.name });
        let routed = bound.ip().is_unspecified().then(address_of_default_route).flatten();
        let shared = match public {
            Some(url) => vec![url.to_string()],
            None => reachable(bound, adapters.collect(), routed),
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

    /// For the projector: the shared addresses, and a QR code of each by its place in that list.
    pub(super) fn routes(&self) -> Router {
        let list = json!({"addresses": self.shared});
        let mut routes =
            Router::new().route("/screen/addresses", get(async move || json_response(&list)));
        for (index, address) in self.shared.iter().enumerate() {
            let code = QrCode::with_error_correction_level(address, EcLevel::M);
            let picture = code.map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
            let headers =
                [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "no-cache")];
            routes = routes.route(&format!("/screen/qr/{index}"), get((headers, picture)));
        }
        routes
    }
}

impl Adapter {
    fn is_named(&self, naming: &Naming) -> bool {
        let name = self.name.to_lowercase();
        naming.prefixes.iter().any(|prefix| name.starts_with(prefix))
            || naming.words.iter().any(|word| name.contains(word))
    }

    fn is_virtual(&self) -> bool {
        // Windows may call VirtualBox's adapter "Ethernet 2", so it is known by its usual network.
        matches!(self.address, IpAddr::V4(v4) if v4.octets().starts_with(&[192, 168, 56]))
            || self.is_named(&VIRTUAL)
            || self.is_named(&TUNNEL)
    }

    /// The lowest is the likeliest to be a classroom's.
    fn network_rank(&self) -> u8 {
        match self.address {
            IpAddr::V4(address) => match address.octets() {
                [192, 168, ..] => 0,
                // Mostly the bridges of containers, and cables that lead nowhere.
                [172, 16..=31, ..] | [169, 254, ..] => 2,
                _ => 1,
            },
            IpAddr::V6(_) => 3,
        }
    }
}

/// Connecting a UDP socket sends nothing. It only makes the system pick the address to send from.
fn address_of_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(BEYOND_THE_NETWORK).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The addresses by which other machines may reach the listener, the likeliest first.
fn reachable(bound: SocketAddr, mut adapters: Vec<Adapter>, routed: Option<IpAddr>) -> Vec<String> {
    // A VPN may take the default route, and no pupil can come in by it.
    let leads = |adapter: &Adapter| Some(adapter.address) == routed && !adapter.is_named(&TUNNEL);
    adapters.sort_by_key(|adapter| (!leads(adapter), adapter.is_virtual(), adapter.network_rank()));
    let all = adapters.iter().map(|adapter| adapter.address);
    let mut addresses: Vec<IpAddr> = match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => all.filter(IpAddr::is_ipv4).collect(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => all.collect(),
        address => vec![address],
    };
    addresses.retain(|address| match address {
        IpAddr::V4(address) => !address.is_loopback(),
        // Browsers cannot open a link-local IPv6 address.
        IpAddr::V6(address) => !address.is_loopback() && !address.is_unicast_link_local(),
    });
    addresses.into_iter().map(|address| url(address, bound.port())).collect()
}

fn url(address: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(address, port))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shared(bound: &str, adapters: &[(&str, &str)]) -> Vec<String> {
        shared_by_route(bound, adapters, None)
    }

    fn shared_by_route(
        bound: &str,
        adapters: &[(&str, &str)],
        routed: Option<IpAddr>,
    ) -> Vec<String> {
        let adapter = |&(name, ip): &(&str, &str)| Adapter {
            name: name.to_owned(),
            address: ip.parse().unwrap(),
        };
        reachable(bound.parse().unwrap(), adapters.iter().map(adapter).collect(), routed)
    }

    #[test]
    fn only_addresses_that_others_can_reach_are_shared() {
        let ips = ["127.0.0.1", "fe80::1", "2001:db8::1", "172.17.0.1", "192.168.1.7"];
        let shared = |bound| shared(bound, &ips.map(|ip| ("eth0", ip)));
        assert_eq!(shared("0.0.0.0:81"), ["http://192.168.1.7:81/", "http://172.17.0.1:81/"]);
        assert_eq!(shared("[::]:81")[2..], ["http://[2001:db8::1]:81/"]);
        assert_eq!(shared("172.17.0.1:81"), ["http://172.17.0.1:81/"]);
        assert!(shared("127.0.0.1:81").is_empty());
    }

    #[test]
    fn the_default_routes_address_comes_first_unless_it_is_a_vpns() {
        let adapters = [
            ("Local Area Connection* 2", "192.168.137.1"),
            ("bridge100", "192.168.64.1"),
            ("utun3", "10.8.0.6"),
            ("en0", "10.1.4.9"),
        ];
        let first = |adapters, routed: &str| {
            shared_by_route("0.0.0.0:81", adapters, routed.parse().ok()).remove(0)
        };
        assert_eq!(first(&adapters[..], "10.1.4.9"), "http://10.1.4.9:81/");
        assert_eq!(first(&adapters[1..], "10.8.0.6"), "http://10.1.4.9:81/");
    }

    #[test]
    fn the_classrooms_address_comes_before_a_virtual_machines_or_a_vpns() {
        for (name, ip) in [
            ("vboxnet1", "192.168.57.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("VMware Network Adapter VMnet8", "192.168.40.1"),
            ("OpenVPN Data Channel Offload", "10.8.0.6"),
            ("utun3", "10.8.0.6"),
        ] {
            assert_eq!(
                shared("0.0.0.0:81", &[(name, ip), ("Wi-Fi", "172.20.4.9")]),
                ["http://172.20.4.9:81/".to_owned(), format!("http://{ip}:81/")]
            );
        }
    }
}
