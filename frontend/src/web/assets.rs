//! The files that browsers fetch. They are inside the binary, so there is nothing to install.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::Router;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};

/// Pairs each name with the text of that file in `browser/assets`.
macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../browser/assets/", $name)))),*]
    };
}

const LOBBY_PAGE: &str = include_str!("../../browser/assets/lobby/index.html");

const FILES: &[(&str, &str)] = embed![
    "dom.js",
    "icon.svg",
    "marks.css",
    "theme.css",
    "classic/checks.js",
    "classic/classic.css",
    "classic/main.js",
    "lobby/account.js",
    "lobby/attention.js",
    "lobby/board-choice.js",
    "lobby/board.js",
    "lobby/challenges.js",
    "lobby/computer.js",
    "lobby/countdown.js",
    "lobby/dialogs.css",
    "lobby/game-window.js",
    "lobby/game.css",
    "lobby/game.js",
    "lobby/link.js",
    "lobby/lobby.css",
    "lobby/main.js",
    "lobby/memory.js",
    "lobby/outage.js",
    "lobby/paged-list.js",
    "lobby/players.js",
    "lobby/popup.js",
    "lobby/position.js",
    "lobby/result.js",
    "lobby/scoreboard.js",
    "lobby/screens.js",
    "lobby/sign-in.css",
    "lobby/sign-in.js",
    "lobby/words.js"
];

pub(super) fn routes() -> Router {
    let lobby = Router::new().route("/", file("index.html", LOBBY_PAGE));
    FILES.iter().fold(lobby, |routes, &(name, text)| {
        routes.route(&format!("/assets/{name}"), file(name, text))
    })
}

/// Browsers keep the file but ask each time whether it has changed, so an upgrade shows at once.
fn file(name: &str, text: &'static str) -> MethodRouter {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let (tag, kind) = (format!("\"{:x}\"", hasher.finish()), content_type(name));
    get(async move |request: HeaderMap| -> Response {
        let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
        if request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        (caching, [(header::CONTENT_TYPE, kind)], text).into_response()
    })
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
