use std::fmt;
use std::str::FromStr;

use tungstenite::http::Uri;

use lobby::protocol;

/// A lobby's address. It parses from what `serve` prints, or from just a host and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LobbyUrl {
    /// Always with a port, and spelt one way, since tokens are kept by it.
    authority: String,
    path: String,
}

/// Why a text is not a lobby's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LobbyUrlError {
    /// It is no web address at all.
    #[error("give the address that the host shared, such as http://192.168.1.7:8080")]
    Malformed,
    /// It needs TLS.
    #[error("join does not speak HTTPS: use a browser, or ask the host for an http:// address")]
    Encrypted,
}

impl LobbyUrl {
    pub(super) fn authority(&self) -> &str {
        &self.authority
    }

    pub(super) fn socket(&self) -> String {
        format!("ws://{}{}/{}", self.authority, self.path, protocol::PATH)
    }
}

impl FromStr for LobbyUrl {
    type Err = LobbyUrlError;

    fn from_str(text: &str) -> Result<LobbyUrl, LobbyUrlError> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("", text.trim()));
        let default_port = match scheme.to_ascii_lowercase().as_str() {
            "" => 8080,
            "http" | "ws" => 80,
            "https" | "wss" => return Err(LobbyUrlError::Encrypted),
            _ => return Err(LobbyUrlError::Malformed),
        };
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| LobbyUrlError::Malformed)?;
        let authority = uri.authority().ok_or(LobbyUrlError::Malformed)?;
        let port = match authority.as_str().strip_prefix(authority.host()) {
            Some("") => Some(default_port),
            Some(_) => authority.port_u16(),
            None => None,
        };
        let host = match authority.host().to_ascii_lowercase().as_str() {
            "" => return Err(LobbyUrlError::Malformed),
            "localhost" => "127.0.0.1".to_owned(),
            host => host.to_owned(),
        };
        let path = uri.path().trim_end_matches(protocol::PATH).trim_end_matches('/').to_owned();
        let port = port.ok_or(LobbyUrlError::Malformed)?;
        Ok(LobbyUrl { authority: format!("{host}:{port}"), path })
    }
}

impl fmt::Display for LobbyUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}{}/", self.authority, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_an_address_comes_to_one() {
        let socket = |text: &str| text.parse::<LobbyUrl>().map(|url| url.socket());
        for text in
            ["localhost", " 127.0.0.1:8080 ", "HTTP://LocalHost:8080/", "ws://localhost:8080/ws/1"]
        {
            assert_eq!(socket(text).unwrap(), "ws://127.0.0.1:8080/ws/1", "{text}");
        }
        assert_eq!(socket("http://[::1]/games/").unwrap(), "ws://[::1]:80/games/ws/1");
        assert_eq!(socket("https://example.org"), Err(LobbyUrlError::Encrypted));
        for text in ["", "two words", "ftp://a", ":8080", "a:99999", "a:b", "me@a"] {
            assert_eq!(socket(text), Err(LobbyUrlError::Malformed), "{text}");
        }
    }
}
