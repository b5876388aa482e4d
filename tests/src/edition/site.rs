//! A plain web host on loopback, with the edition in a folder of it.

use std::{
    collections::HashMap,
    fs,
    io::Write,
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    serve::ListenerExt,
};
use flate2::{Compression, write::GzEncoder};
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
};

use super::built;
use crate::port;

const FOLDER: &str = "/class-3b/mid-autumn/";

/// Dropping it takes the host off the network.
pub struct Site {
    address: SocketAddr,
    host: Arc<Mutex<Host>>,
    _runtime: Runtime,
}

#[derive(Default)]
struct Host {
    /// Served in place of the built files.
    published: HashMap<String, Vec<u8>>,
    /// Whatever ends with this is not found.
    withheld: Option<&'static str>,
    /// Each file is compressed once, if at all.
    gzipped: Option<HashMap<String, Vec<u8>>>,
    answers: Vec<Answer>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub path: String,
    /// `None` where there is no such file.
    pub bytes: Option<usize>,
    /// The address of the page or worker that asked.
    pub asker: String,
}

impl Site {
    pub fn start() -> Self {
        Self::serve(Host::default())
    }

    /// Compresses what it sends, as GitHub Pages does.
    pub fn gzipping() -> Self {
        Self::serve(Host { gzipped: Some(HashMap::new()), ..Host::default() })
    }

    fn serve(host: Host) -> Self {
        let (address, host) = (port::reserve(), Arc::new(Mutex::new(host)));
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let port = runtime.block_on(TcpListener::bind(address)).unwrap().tap_io(|stream| _ = stream.set_nodelay(true));
        runtime.spawn(axum::serve(port, Router::new().fallback(answer).with_state(Arc::clone(&host))).into_future());
        Self { address, host, _runtime: runtime }
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The folder's address.
    pub fn url(&self) -> String {
        self.origin() + FOLDER
    }

    /// Adds a file to the folder, or replaces one.
    pub fn publish(&self, name: &str, content: impl Into<Vec<u8>>) {
        self.host.lock().unwrap().published.insert(name.to_owned(), content.into());
    }

    /// Answers "not found" for the files with this ending, or for none again.
    pub fn withhold(&self, ending: Option<&'static str>) {
        self.host.lock().unwrap().withheld = ending;
    }

    /// All that it has been asked for since the last call.
    pub fn take_answers(&self) -> Vec<Answer> {
        self.host.lock().unwrap().answers.drain(..).collect()
    }
}

impl Host {
    fn body(&mut self, name: &str) -> Option<Vec<u8>> {
        if self.withheld.is_some_and(|ending| name.ends_with(ending)) {
            return None;
        }
        let plain = self.published.get(name).cloned().or_else(|| fs::read(built(name)).ok())?;
        let Some(gzipped) = &mut self.gzipped else { return Some(plain) };
        let compress = || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&plain).and_then(|()| encoder.finish()).unwrap()
        };
        Some(gzipped.entry(name.to_owned()).or_insert_with(compress).clone())
    }
}

async fn answer(State(host): State<Arc<Mutex<Host>>>, uri: Uri, asked: HeaderMap) -> Response {
    let mut host = host.lock().unwrap();
    let name = uri.path().strip_prefix(FOLDER).filter(|name| !name.starts_with('/') && !name.contains(".."));
    let name = name.map(|name| if name.is_empty() { "index.html" } else { name });
    let body = name.and_then(|name| host.body(name));
    let asker = asked.get(header::REFERER).map_or("", |url| url.to_str().unwrap()).to_owned();
    host.answers.push(Answer { path: uri.path().to_owned(), bytes: body.as_ref().map(Vec::len), asker });
    let (Some(name), Some(body)) = (name, body) else { return StatusCode::NOT_FOUND.into_response() };
    // Whatever works offline then owes nothing to the browser's own cache.
    let mut response =
        ([(header::CONTENT_TYPE, kind(name)), (header::CACHE_CONTROL, "no-store")], body).into_response();
    if host.gzipped.is_some() {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    response
}

fn kind(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
