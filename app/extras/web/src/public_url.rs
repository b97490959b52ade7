use std::fmt;
use std::str::FromStr;

use axum::http::Uri;

/// Where browsers find a server that has a name or stands behind a proxy, such as `https://example.org/games/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: String,
    host: String,
    path: String,
}

/// The text is not such an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give the address that browsers will use, such as https://games.example.org")]
pub struct PublicUrlError;

impl PublicUrl {
    /// The `Origin` header that a page from this address sends.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Its name, with no port.
    pub(crate) fn host(&self) -> &str {
        &self.host
    }
}

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<PublicUrl, PublicUrlError> {
        let uri: Uri = text.parse().map_err(|_| PublicUrlError)?;
        let (scheme, default_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(PublicUrlError),
        };
        let host = uri.authority().ok_or(PublicUrlError)?.as_str().to_ascii_lowercase();
        if host.contains('@') || host.starts_with(':') || uri.query().is_some() {
            return Err(PublicUrlError);
        }
        let origin = format!("{scheme}://{}", host.strip_suffix(default_port).unwrap_or(&host));
        let host = uri.host().ok_or(PublicUrlError)?.to_owned();
        Ok(PublicUrl { origin, host, path: uri.path().trim_end_matches('/').to_owned() })
    }
}

/// The lobby's address, which always ends in a slash.
impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_origin_is_spelt_as_browsers_spell_it() {
        let url: PublicUrl = "HTTPS://Example.org:443/Games".parse().unwrap();
        assert_eq!(url.origin(), "https://example.org");
        assert_eq!(url.to_string(), "https://example.org/Games/");
        assert_eq!("http://[::1]:443".parse::<PublicUrl>().unwrap().origin(), "http://[::1]:443");
    }

    #[test]
    fn anything_but_a_web_address_is_refused() {
        for text in
            ["", "example.org", "/games", "ws://a", "http://me@a", "http://a?b", "http://:8"]
        {
            assert_eq!(text.parse::<PublicUrl>(), Err(PublicUrlError), "{text}");
        }
    }
}
