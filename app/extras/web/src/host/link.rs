//! `tictactoe host`: the links to the host's page.

use std::path::{Path, PathBuf};

use askama::filters::{Html, escape};
use lobby::{FOLDER, HostFiles, Token};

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

/// The host's page of the lobby that is running in a folder of saves: first for this computer,
/// then for others. With `renew`, the key is a new one, and the old one stops working.
pub fn host_links(folder: &Path, renew: bool) -> Result<Vec<String>, HostLinkError> {
    let files = HostFiles::in_folder(&folder.join(FOLDER));
    let addresses = files.addresses().map_err(middleware::Error::from)?;
    if addresses.is_empty() {
        return Err(HostLinkError::NotRunning(folder.to_owned()));
    }
    let key = match files.key().map_err(middleware::Error::from)?.filter(|_| !renew) {
        Some(key) => key,
        None => renew_key(&files)?,
    };
    Ok(addresses.iter().map(|address| link(address, &key)).collect())
}

/// Replaces the key, also in the file that leads to the host's page.
pub(super) fn renew_key(files: &HostFiles) -> Result<Token, middleware::Error> {
    let key = Token::random();
    files.set_key(&key)?;
    // The old key is gone, so the host must get the new one whatever becomes of that file.
    if let Some(address) = files.addresses().unwrap_or_default().first()
        && let Err(error) = write_redirect(files, &link(address, &key))
    {
        tracing::warn!("{error}");
    }
    Ok(key)
}

/// A browser sends nothing after the `#`, so the key reaches no log on the way.
fn link(address: &str, key: &Token) -> String {
    format!("{address}host#{}", key.reveal())
}

/// A private file that leads a browser on this computer to the host's page. Opening that file
/// keeps the key off the screen, and out of the command line that other users can list.
pub fn host_redirect(folder: &Path) -> Result<PathBuf, HostLinkError> {
    let link = host_links(folder, false)?.remove(0);
    Ok(write_redirect(&HostFiles::in_folder(&folder.join(FOLDER)), &link)?)
}

fn write_redirect(files: &HostFiles, link: &str) -> Result<PathBuf, middleware::Error> {
    let Ok(link) = escape(link, Html);
    let page = format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>The host's page</title>\n\
         <meta http-equiv=\"refresh\" content=\"0; url={link}\">\n\
         <p><a href=\"{link}\">Go on to the host's page</a></p>\n"
    );
    Ok(files.set_redirect(&page)?)
}
