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

/// Each page's path, and its text.
const PAGES: [(&str, &str); 3] = [
    ("/", include_str!("../../browser/assets/lobby/index.html")),
    ("/host", include_str!("../../browser/assets/host/index.html")),
    ("/screen", include_str!("../../browser/assets/screen/index.html")),
];

const FILES: &[(&str, &str)] = embed![
    "dom.js",
    "icon.svg",
    "marks.css",
    "presses.js",
    "theme.css",
    "classic/checks.js",
    "classic/classic.css",
    "classic/main.js",
    "host/api.js",
    "host/games.js",
    "host/host.css",
    "host/main.js",
    "host/players.js",
    "host/season.js",
    "host/tournament.js",
    "lobby/account.js",
    "lobby/announcer.js",
    "lobby/board-choice.js",
    "lobby/board.css",
    "lobby/board.js",
    "lobby/challenges.js",
    "lobby/computer.js",
    "lobby/countdown.js",
    "lobby/dialogs.css",
    "lobby/game-view.js",
    "lobby/game.css",
    "lobby/game.js",
    "lobby/games.js",
    "lobby/keyed-list.js",
    "lobby/known-players.js",
    "lobby/link.js",
    "lobby/lobby.css",
    "lobby/main.js",
    "lobby/move-clock.js",
    "lobby/notices.js",
    "lobby/outage.js",
    "lobby/page.css",
    "lobby/paged-list.js",
    "lobby/personal-code.js",
    "lobby/players.js",
    "lobby/popup.js",
    "lobby/position.js",
    "lobby/request.js",
    "lobby/result.js",
    "lobby/review.css",
    "lobby/review.js",
    "lobby/rules-form.js",
    "lobby/scoreboard.css",
    "lobby/scoreboard.js",
    "lobby/screens.js",
    "lobby/sign-in.css",
    "lobby/sign-in.js",
    "lobby/standings.css",
    "lobby/standings.js",
    "lobby/storage.js",
    "lobby/tournament.js",
    "lobby/words.js",
    "screen/main.js",
    "screen/screen.css",
];

pub(super) fn routes() -> Router {
    let pages = PAGES
        .iter()
        .fold(Router::new(), |routes, &(path, text)| routes.route(path, file("index.html", text)));
    FILES.iter().fold(pages, |routes, &(name, text)| {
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
