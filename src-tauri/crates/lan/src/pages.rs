//! The phone page's files. They are built into the program, so no path reaches the disk.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    extract::State,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

/// Finds a file of the UI by its path, such as `core/dom.js`.
pub type Files = Arc<dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync>;

const PAGE: &str = "phone.html";

fn media_type(path: &str) -> Option<&'static str> {
    let is_plain =
        path.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', '%', ':']));
    match path.rsplit_once('.').filter(|_| is_plain)?.1 {
        "html" if path == PAGE => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "ftl" => Some("text/plain; charset=utf-8"),
        "json" => Some("application/json"),
        "svg" => Some("image/svg+xml"),
        "woff2" => Some("font/woff2"),
        _ => None,
    }
}

pub(crate) async fn serve(State((files, address)): State<(Files, SocketAddr)>, uri: Uri) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(PAGE);
    let Some((kind, bytes)) = media_type(path).and_then(|kind| Some((kind, files(path)?))) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // Safari does not count a socket as 'self'.
    let policy = format!(
        "default-src 'self'; connect-src 'self' ws://{address}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let is_heavy = matches!(kind, "font/woff2" | "image/svg+xml" | "application/json");
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, if is_heavy { "max-age=21600" } else { "no-cache" }),
    ];
    (headers, bytes).into_response()
}
