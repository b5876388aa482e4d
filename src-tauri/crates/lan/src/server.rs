//! The listening socket and its routes, on threads of their own.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderMap, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
    sync::Semaphore,
    time::{sleep, timeout},
};

use crate::{Files, limits, pages, phone, rooms::Rooms};

/// Dropping it closes the port and every connection.
pub(crate) struct Server {
    pub(crate) address: SocketAddr,
    pub(crate) moved: bool,
    runtime: Option<Runtime>,
}

impl Server {
    pub(crate) fn start(port: std::net::TcpListener, moved: bool, rooms: Arc<Rooms>, files: Files) -> io::Result<Self> {
        // Some systems allow only 256 open files, and the history needs its own.
        rlimit::increase_nofile_limit(2 * (limits::PHONES + limits::PAGE_CONNECTIONS) as u64).ok();
        let address = port.local_addr()?;
        let routes = Router::new()
            .route("/link", get(phone::connect).with_state(rooms))
            .fallback_service(get(pages::serve).with_state((files, address)))
            .layer(middleware::from_fn_with_state(address, only_our_own_page));
        let runtime = Builder::new_multi_thread().worker_threads(2).max_blocking_threads(8).enable_all().build()?;
        port.set_nonblocking(true)?;
        let port = {
            let _inside = runtime.enter();
            TcpListener::from_std(port)?
        };
        runtime.spawn(accept(port, routes));
        Ok(Self { address, moved, runtime: Some(runtime) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_timeout(Duration::from_secs(5));
        }
    }
}

/// In place of `axum::serve`, which sets no limit on connections or on slow requests.
async fn accept(port: TcpListener, routes: Router) {
    let slots = Arc::new(Semaphore::new(limits::PAGE_CONNECTIONS));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::REQUEST_TIME).max_buf_size(limits::REQUEST_BYTES);
    loop {
        let Ok((stream, _)) = port.accept().await else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(slot) = Arc::clone(&slots).try_acquire_owned() else { continue };
        stream.set_nodelay(true).ok();
        let connection =
            http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone())).with_upgrades();
        tokio::spawn(async move {
            timeout(limits::PAGE_CONNECTION_TIME, connection).await.ok();
            drop(slot);
        });
    }
}

async fn only_our_own_page(State(address): State<SocketAddr>, request: Request, next: Next) -> Response {
    if is_ours(request.headers(), address) { next.run(request).await } else { StatusCode::FORBIDDEN.into_response() }
}

/// Another site's page can make a browser call us, under its own name or with its own origin.
fn is_ours(headers: &HeaderMap, address: SocketAddr) -> bool {
    let origin_is_ours = match headers.get(header::ORIGIN) {
        Some(origin) => *origin == format!("http://{address}"),
        None => !headers.contains_key(header::UPGRADE),
    };
    origin_is_ours && headers.get(header::HOST).is_some_and(|host| *host == address.to_string())
}
