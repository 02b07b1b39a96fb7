//! Why a request was not carried out.

use std::io::Write as _;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::race::protocol::ErrorBody;

pub struct Refusal {
    status: StatusCode,
    complaint: ErrorBody,
    pub retry_after_secs: Option<u64>,
}

impl Refusal {
    /// `error` is for programs, and never changes.
    pub fn new(status: StatusCode, error: &str, message: impl AsRef<str>) -> Self {
        // A message may quote what the client sent, so its length is limited.
        let message = message.as_ref().chars().take(300).collect();
        Self {
            status,
            complaint: ErrorBody {
                error: error.to_owned(),
                message,
            },
            retry_after_secs: None,
        }
    }

    pub fn invalid(message: impl AsRef<str>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", message)
    }

    pub fn gone() -> Self {
        Self::new(
            StatusCode::NOT_FOUND,
            "gone",
            "There is nothing with that id.",
        )
    }

    /// The cause goes to the operator, and not to the client.
    pub fn broken(cause: impl std::fmt::Display) -> Self {
        _ = writeln!(
            std::io::stderr(),
            "blub-blub-server: a request failed: {cause}"
        );
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "internal",
            "The server could not do that. Try again.",
        )
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        Self::broken(error)
    }
}

pub fn json(status: StatusCode, body: &impl Serialize) -> Response {
    // The body holds players' words, so no browser may take it for a page.
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (
        status,
        headers,
        serde_json::to_vec(body).unwrap_or_default(),
    )
        .into_response()
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = json(self.status, &self.complaint);
        response.headers_mut().extend(
            self.retry_after_secs
                .map(|it| (header::RETRY_AFTER, HeaderValue::from(it))),
        );
        if self.status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
