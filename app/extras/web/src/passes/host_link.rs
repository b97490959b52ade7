//! The link to the host's page. It is signed with the host's key, so `tictactoe host` can make one
//! without asking the server, and it says nothing of that key.

use std::path::{Path, PathBuf};

use askama::Template;
use chrono::{DateTime, Utc};
use lobby::{FOLDER, HostFiles, Token};

use super::{LINK_LIFETIME, digest};

/// Why there is no link.
#[derive(Debug, thiserror::Error)]
pub enum HostLinkError {
    /// No server has this folder.
    #[error(
        "no lobby is running in {}; start `tictactoe lesson` or `serve` first, or give its folder with --dir",
        std::path::absolute(.0).as_ref().unwrap_or(.0).display()
    )]
    NotRunning(PathBuf),
    /// The key is another user's, or cannot be stored.
    #[error(transparent)]
    File(#[from] middleware::Error),
}

/// A fresh link to the host's page of the lobby that is running in a folder of saves: first for this
/// computer, then for others. Opening any of them uses up them all.
///
/// With `renew`, the key is a new one, and every page that is open stops working.
pub fn host_links(folder: &Path, renew: bool) -> Result<Vec<String>, HostLinkError> {
    let files = HostFiles::in_folder(&folder.join(FOLDER));
    let addresses = files.addresses().map_err(middleware::Error::from)?;
    if addresses.is_empty() {
        return Err(HostLinkError::NotRunning(folder.to_owned()));
    }
    let key = match files.key().map_err(middleware::Error::from)?.filter(|_| !renew) {
        Some(key) => key,
        None => files.renew_key().map_err(middleware::Error::from)?,
    };
    let link = make(&key, Utc::now());
    // A browser sends nothing after the `#`, so the link reaches no log on the way.
    Ok(addresses.iter().map(|address| format!("{address}host#{link}")).collect())
}

#[derive(Template)]
#[template(path = "opening.html")]
struct OpeningPage<'a> {
    link: &'a str,
}

/// Writes a private file that sends a browser on to one of those links, and returns where it is. A
/// browser can be started with that path, which other users of the computer may see.
pub fn opening_page(folder: &Path, link: &str) -> Result<PathBuf, middleware::Error> {
    let files = HostFiles::in_folder(&folder.join(FOLDER));
    Ok(files.set_opening_page(&OpeningPage { link }.to_string())?)
}

/// When it expires, a random part, and the signature of both.
pub(super) fn make(key: &Token, now: DateTime<Utc>) -> String {
    let text =
        format!("{:x}-{}", (now + LINK_LIFETIME).timestamp(), &Token::random().reveal()[..8]);
    format!("{text}-{}", signature(key, &text).reveal())
}

/// Whether it was made with this key, and has not expired.
pub(super) fn is_good(link: &str, key: &Token, now: DateTime<Utc>) -> bool {
    let Some((text, signed)) = link.rsplit_once('-') else { return false };
    let expires = text.split('-').next().and_then(|time| i64::from_str_radix(time, 16).ok());
    signature(key, text).matches(&signed.to_owned().into()) && expires >= Some(now.timestamp())
}

fn signature(key: &Token, text: &str) -> Token {
    digest(&[key.reveal(), text]).into()
}
