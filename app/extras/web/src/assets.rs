//! The files that browsers fetch. They are inside the binary, so there is nothing to install.

use axum::Router;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use include_dir::{Dir, File, include_dir};
use sha2::{Digest, Sha256};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/browser/assets");

/// Each page's path, and its file.
const PAGES: [(&str, &str); 3] =
    [("/", "lobby/index.html"), ("/host", "host/index.html"), ("/screen", "screen/index.html")];

pub(super) fn routes() -> Router {
    let mut routes = Router::new();
    let mut folders = vec![&ASSETS];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let name = file.path().to_string_lossy();
            if let Some((path, _)) = PAGES.iter().find(|(_, page)| *page == name) {
                routes = routes.route(path, serve(file, "text/html; charset=utf-8"));
            } else if let Some(content_type) = content_type(&name) {
                routes = routes.route(&format!("/assets/{name}"), serve(file, content_type));
            }
        }
    }
    routes
}

/// Browsers keep the file but ask each time whether it has changed, so an upgrade shows at once.
fn serve(file: &'static File, content_type: &'static str) -> MethodRouter {
    let tag = format!("\"{:x}\"", Sha256::digest(file.contents()));
    get(async move |request: HeaderMap| -> Response {
        let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
        // A cache may list several tags, and a proxy that compresses puts `W/` before ours.
        let known = request.get(header::IF_NONE_MATCH).and_then(|list| list.to_str().ok());
        if known.is_some_and(|list| list.contains(&tag)) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        (caching, [(header::CONTENT_TYPE, content_type)], file.contents()).into_response()
    })
}

/// `None` for a file that is not for browsers, such as the type checker's settings.
fn content_type(name: &str) -> Option<&'static str> {
    match name.rsplit('.').next()? {
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
