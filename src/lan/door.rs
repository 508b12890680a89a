//! Who gets in: connections within the limits, that know the table's key, from the table's own
//! page.

use super::Authority;
use super::conversation::MOST_MESSAGE_BYTES;
use super::session::attend;
use crate::ui;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::IpAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;
use subtle::ConstantTimeEq;
use tokio::net::{TcpListener, TcpStream};

const MOST_CONNECTIONS: usize = 96;
const MOST_FROM_ONE_DEVICE: usize = 32;
const MOST_FAILURES_IN_A_ROW: u32 = 5;
/// For a request and its answer. A socket that has become a guest's has no such limit.
const REQUEST_TIME: Duration = Duration::from_secs(10);
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; \
    img-src data:; script-src 'self'; connect-src 'self' ws:; frame-ancestors 'none'";

/// Counts as a connection for as long as it is held.
type Ticket = Arc<IpAddr>;

/// It outlasts its listeners, so that the limits count the guests who came through an earlier one.
pub struct Door {
    routes: Router,
    tickets: Vec<(IpAddr, Weak<IpAddr>)>,
}

impl Door {
    pub fn new(key: &str, authority: Arc<dyn Authority>) -> Self {
        let routes = Router::new()
            .route("/t/{key}", get(page))
            .route("/t/{key}/guest.js", get(script))
            .route("/t/{key}/socket", get(socket))
            .with_state(authority)
            .layer(from_fn_with_state(Arc::from(key), check_key));
        Self { routes, tickets: Vec::new() }
    }

    /// Returns when the listener gives nothing but errors.
    pub async fn serve(&mut self, listener: TcpListener) {
        let mut failures = 0;
        while failures < MOST_FAILURES_IN_A_ROW {
            match listener.accept().await {
                Ok((stream, from)) => {
                    failures = 0;
                    self.admit(stream, from.ip());
                }
                Err(_) => {
                    failures += 1;
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    fn admit(&mut self, stream: TcpStream, from: IpAddr) {
        self.tickets.retain(|(_, ticket)| ticket.strong_count() > 0);
        let from_this_device = self.tickets.iter().filter(|(ip, _)| *ip == from).count();
        if self.tickets.len() >= MOST_CONNECTIONS || from_this_device >= MOST_FROM_ONE_DEVICE {
            return;
        }
        let ticket = Ticket::new(from);
        self.tickets.push((from, Arc::downgrade(&ticket)));
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(self.routes.clone().layer(Extension(ticket)));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .max_buf_size(16 << 10)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(tokio::time::timeout(REQUEST_TIME, connection.with_upgrades()));
    }
}

/// Takes as long however much of the key is right.
async fn check_key(State(key): State<Arc<str>>, request: Request, next: Next) -> Response {
    let given = request.uri().path().split('/').nth(2).unwrap_or_default();
    if key.as_bytes().ct_eq(given.as_bytes()).into() {
        next.run(request).await
    } else {
        StatusCode::NOT_FOUND.into_response()
    }
}

fn private(content: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONNECTION, "close"),
    ];
    (headers, content).into_response()
}

async fn page(Path(key): Path<String>) -> Response {
    private(Html(ui::guest::document(&format!("/t/{key}/guest.js"))))
}

async fn script() -> Response {
    const SCRIPT: &str = concat!(
        include_str!("../../assets/vendor/idiomorph.min.js"),
        ";\n",
        include_str!("../../assets/scripts/painted.js"),
        include_str!("../../assets/scripts/taps.js"),
        include_str!("../../assets/scripts/hand.js"),
        include_str!("../../assets/scripts/input.js"),
        include_str!("../../assets/scripts/sounds.js"),
        include_str!("../../assets/scripts/guest.js"),
    );
    private(([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], SCRIPT))
}

async fn socket(
    State(authority): State<Arc<dyn Authority>>,
    Extension(ticket): Extension<Ticket>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let origin = headers
        .get(header::ORIGIN)
        .and_then(|origin| origin.as_bytes().strip_prefix(b"http://"));
    if origin.is_none() || origin != headers.get(header::HOST).map(|host| host.as_bytes()) {
        return Err(StatusCode::FORBIDDEN);
    }
    let upgrade = upgrade
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .read_buffer_size(4096);
    Ok(upgrade.on_upgrade(async move |socket| {
        attend(socket, &*authority).await;
        drop(ticket);
    }))
}
