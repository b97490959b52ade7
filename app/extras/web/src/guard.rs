//! What every request passes through: limits on the way in, security headers on the way out.

use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::error_page::ErrorPage;
use super::guest::{self, GuestError};
use super::host;

/// How long a client may take over a request's head, and again over its body.
pub(super) const READ_TIMEOUT: Duration = Duration::from_secs(10);

/// Room for the cookies that other programs on the same host may have set.
pub(super) const MAX_HEAD_BYTES: usize = 32 * 1024;

/// Many times the largest form that any page sends.
const MAX_BODY_BYTES: usize = 4096;

const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

/// Hands on only a request whose whole body has arrived, so no handler can be kept waiting.
pub(super) async fn protect(
    State(read_timeout): State<Duration>,
    request: Request,
    next: Next,
) -> Response {
    let (head, body) = request.into_parts();
    let is_guest = head.uri.path() == guest::PATH;
    let max_bytes = match head.uri.path() {
        guest::PATH => guest::MAX_BODY_BYTES,
        host::PATH => host::MAX_BODY_BYTES,
        _ => MAX_BODY_BYTES,
    };
    let refuse = |status, reason| {
        let page = ErrorPage::new(status, reason).at(&head.uri);
        ([(header::CONNECTION, "close")], page).into_response()
    };
    let mut response = match tokio::time::timeout(read_timeout, to_bytes(body, max_bytes)).await {
        _ if head_length(&head) > MAX_HEAD_BYTES => {
            refuse(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, "The request's head was too large.")
        }
        Ok(Ok(bytes)) => next.run(Request::from_parts(head, Body::from(bytes))).await,
        Ok(Err(_)) if is_guest => {
            ([(header::CONNECTION, "close")], GuestError::TooLarge).into_response()
        }
        Ok(Err(_)) => refuse(StatusCode::PAYLOAD_TOO_LARGE, "The form was too large, or cut off."),
        Err(_) => refuse(StatusCode::REQUEST_TIMEOUT, "The form took too long to arrive."),
    };
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        for (name, value) in SECURITY_HEADERS {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
    }
    response
}

/// The head's length as it was sent. The parser's own limit is rough: it lets through a longer
/// head that arrives in few reads.
fn head_length(head: &Parts) -> usize {
    let target = head.uri.path_and_query().map_or(0, |target| target.as_str().len());
    let first_line = head.method.as_str().len() + target + "  HTTP/1.1\r\n".len();
    let fields = head.headers.iter().map(|(name, value)| name.as_str().len() + value.len());
    first_line + fields.map(|length| length + ": \r\n".len()).sum::<usize>() + "\r\n".len()
}
