use askama::Template;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};

/// A page that says why a request was refused, and offers ways on.
#[derive(Debug, Template)]
#[template(path = "error.html")]
pub(super) struct ErrorPage {
    status: StatusCode,
    reason: String,
    /// The way up to the lobby. Links are relative, so a proxy may serve the site under any path.
    root: String,
}

impl ErrorPage {
    pub(super) fn new(status: StatusCode, reason: impl Into<String>) -> ErrorPage {
        ErrorPage { status, reason: reason.into(), root: String::new() }
    }

    /// The same page, for an address that may be some folders deep.
    pub(super) fn at(self, uri: &Uri) -> ErrorPage {
        ErrorPage { root: "../".repeat(uri.path().matches('/').skip(1).count()), ..self }
    }
}

impl IntoResponse for ErrorPage {
    fn into_response(self) -> Response {
        (self.status, Html(self.to_string())).into_response()
    }
}

pub(super) async fn not_found(uri: Uri) -> ErrorPage {
    ErrorPage::new(StatusCode::NOT_FOUND, "There is no page at this address.").at(&uri)
}

pub(super) async fn wrong_method(uri: Uri) -> ErrorPage {
    let reason = "This page does not take that kind of request.";
    ErrorPage::new(StatusCode::METHOD_NOT_ALLOWED, reason).at(&uri)
}
