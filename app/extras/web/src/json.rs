use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

pub(super) fn json_response(body: &impl Serialize) -> Response {
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (headers, serde_json::to_string(body).expect("plain structs always serialize")).into_response()
}
