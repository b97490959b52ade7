//! What a request's headers say about its client: its origin, its address and its secret.

use std::net::IpAddr;

use axum::http::{HeaderMap, header};
use lobby::Token;

use crate::PublicUrl;

/// Any site can make its visitors' browsers open a socket, and they then name it in `Origin`.
/// Only our own page may. A client that is no browser sends none.
pub(crate) fn is_origin_allowed(headers: &HeaderMap, public: Option<&PublicUrl>) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let site = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    site.zip(host).is_some_and(|(site, host)| site.eq_ignore_ascii_case(host))
        || public.is_some_and(|url| url.origin().eq_ignore_ascii_case(origin))
}

/// The client's address. Only a proxy on this machine is believed about it, and only in the last
/// entry, which is the one that the proxy added.
pub(crate) fn client_address(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let header = headers.get_all("x-forwarded-for").iter().next_back();
    let last = header.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    last.filter(|_| peer.is_loopback()).unwrap_or(peer)
}

/// The secret in `Authorization: Bearer`.
pub(crate) fn bearer(headers: &HeaderMap) -> Option<Token> {
    let secret = headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")?;
    Some(secret.to_owned().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_local_proxy_can_speak_for_another_address() {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "127.0.0.1, 192.0.2.7".parse().unwrap());
        let seen_as = |peer: &str| client_address(peer.parse().unwrap(), &headers).to_string();
        assert_eq!([seen_as("127.0.0.1"), seen_as("192.0.2.1")], ["192.0.2.7", "192.0.2.1"]);
    }
}
