//! The server answers only to its own names. Otherwise any site could point a name of its own at
//! this computer, and so reach the lobby through a visitor's browser.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};

use crate::PublicUrl;
use crate::error_page::ErrorPage;

/// In lower case.
#[derive(Clone, Debug)]
pub(crate) struct OwnNames(Arc<[String]>);

impl OwnNames {
    pub(crate) fn new(public: Option<&PublicUrl>) -> OwnNames {
        OwnNames::of(&gethostname::gethostname().to_string_lossy(), public)
    }

    fn of(computer: &str, public: Option<&PublicUrl>) -> OwnNames {
        let short = computer.split('.').next().unwrap_or(computer);
        let on_network = format!("{short}.local");
        let names = ["localhost", computer, short, &on_network].into_iter();
        OwnNames(names.chain(public.map(PublicUrl::host)).map(str::to_lowercase).collect())
    }

    /// `host` is the header, which may end in a port.
    fn contains(&self, host: &[u8]) -> bool {
        let Ok(authority) = Authority::try_from(host) else { return false };
        let name = authority.host().trim_end_matches('.').to_lowercase();
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() || self.0.contains(&name)
    }
}

/// A request with no `Host` is no browser's, and passes.
pub(crate) async fn check(
    State(names): State<OwnNames>,
    request: Request,
) -> Result<Request, ErrorPage> {
    if request.headers().get_all(header::HOST).iter().all(|host| names.contains(host.as_bytes())) {
        return Ok(request);
    }
    let why = "This server does not answer to that name. Use its address in numbers, or have the \
        host start it with --origin and the address that you typed.";
    Err(ErrorPage::new(StatusCode::FORBIDDEN, why).at(request.uri()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_this_computers_names_and_the_origins_are_ours_and_no_others() {
        let names = OwnNames::of(
            "Room12.school.lan",
            Some(&"https://Games.example:8443/a".parse().unwrap()),
        );
        for host in [
            "192.168.1.7:8080",
            "[::1]:80",
            "LocalHost",
            "room12:8080",
            "room12.local.",
            "room12.school.lan",
            "games.example",
        ] {
            assert!(names.contains(host.as_bytes()), "{host}");
        }
        for host in [
            "evil.example",
            "room12.evil.example",
            "127.0.0.1.evil.example",
            "localhost@evil.example",
            "é",
            "",
        ] {
            assert!(!names.contains(host.as_bytes()), "{host}");
        }
    }
}
