//! Serves `ui/` on loopback, and carries commands and changes over one socket.

use std::{fs, net::SocketAddr, path::Path, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{
        State,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
    serve::ListenerExt,
};
use bobing_app::Error;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
    sync::mpsc,
    task::{block_in_place, spawn_blocking},
    time::interval,
};

use super::backend::{Backend, ui_file};
use crate::project_root;

/// As in the real window.
const OUTSIDE_CHECK: Duration = Duration::from_millis(500);

pub(super) struct Server {
    pub(super) address: SocketAddr,
    /// Dropping it waits for the commands that are running.
    _runtime: Runtime,
    /// Dropped last, as its phone link has a runtime that cannot end inside ours.
    backend: Arc<Backend>,
}

#[derive(Deserialize)]
struct Call {
    id: u64,
    name: String,
    body: Value,
}

impl Server {
    pub(super) fn start(data_dir: &Path) -> Self {
        let backend = Arc::new(Backend::new(data_dir));
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let port = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = port.local_addr().unwrap();
        let routes = Router::new()
            .route("/commands", get(connect).with_state(Arc::clone(&backend)))
            .fallback_service(get(serve_file).with_state(content_security_policy()));
        runtime.spawn(axum::serve(port.tap_io(|stream| _ = stream.set_nodelay(true)), routes).into_future());
        Self { address, backend, _runtime: runtime }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.backend.run("cancel_simulation", &json!({})).ok();
    }
}

/// The window's own, so that what it would block is blocked here.
fn content_security_policy() -> String {
    let settings = fs::read(project_root().join("src-tauri/tauri.conf.json")).unwrap();
    serde_json::from_slice::<Value>(&settings).unwrap()["app"]["security"]["csp"].as_str().unwrap().to_owned()
}

async fn serve_file(State(policy): State<String>, uri: Uri) -> Response {
    let path = &uri.path()[1..];
    let bytes = match (path, ui_file(path)) {
        ("tauri.js", _) => include_bytes!("tauri.js").to_vec(),
        ("index.html", Some(page)) => {
            String::from_utf8(page).unwrap().replacen("<head>", r#"<head><script src="tauri.js"></script>"#, 1).into()
        }
        (_, Some(bytes)) => bytes,
        (_, None) => return StatusCode::NOT_FOUND.into_response(),
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, &policy)], bytes).into_response()
}

async fn connect(State(backend): State<Arc<Backend>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| _ = converse(socket, backend).await)
}

/// Commands run side by side, as they do in the window. Ends when the page goes.
async fn converse(mut socket: WebSocket, backend: Arc<Backend>) -> Option<()> {
    let (answered, mut answers) = mpsc::unbounded_channel();
    let (mut changes, mut outside_check) = (backend.changes(), interval(OUTSIDE_CHECK));
    loop {
        let message = tokio::select! {
            // A commit is heard of before the answer of the command that made it.
            biased;
            change = changes.recv() => json!({ "event": "changed", "payload": change.unwrap_or_default() }),
            answer = answers.recv() => answer?,
            received = socket.recv() => {
                let call = serde_json::from_str(received?.ok()?.to_text().ok()?).ok()?;
                let (backend, answered) = (Arc::clone(&backend), answered.clone());
                tokio::spawn(async move { answered.send(answer(backend, call).await) });
                continue;
            }
            _ = outside_check.tick() => {
                block_in_place(|| backend.notice_outside_changes());
                continue;
            }
        };
        socket.send(Message::text(message.to_string())).await.ok()?;
    }
}

async fn answer(backend: Arc<Backend>, Call { id, name, body }: Call) -> Value {
    let result = spawn_blocking(move || backend.run(&name, &body)).await;
    match result.unwrap_or_else(|panic| Err(Error::unexpected(panic))) {
        Ok(value) => json!({ "id": id, "value": value }),
        Err(refusal) => json!({ "id": id, "refusal": refusal }),
    }
}
