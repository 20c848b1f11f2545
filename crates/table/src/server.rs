//! The HTTP server, for this machine's browser only.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use carcassonne::{Figure, Player};
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::session::{self, FailureKind, MAX_PLAIN_BYTES, MAX_REQUEST_BYTES, Refusal, Reply};
use crate::{Session, web};

type Response = hyper::Response<Full<Bytes>>;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; \
                      img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'";
const PATIENCE: Duration = Duration::from_secs(30);
/// Further connections wait in the system's queue, and cost no memory here.
const CONNECTIONS: usize = 256;
/// Threads for requests. One can be reading a file while the others answer.
const THREADS: usize = 4;

/// Serves a [`Session`] on 127.0.0.1. It refuses a request whose `Host` or `Origin` is not its
/// own, so another site cannot reach it through the browser.
///
/// ```
/// let server = carcassonne_table::Server::bind(0)?;
/// assert!(server.url().starts_with("http://127.0.0.1:"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    port: u16,
}

struct Site {
    session: Mutex<Session>,
    /// The values of `Host` that mean this server.
    hosts: Vec<String>,
    /// Only one large request is in memory at a time.
    upload: Arc<Semaphore>,
}

impl Server {
    /// Listens on a port, or with 0 on any free one.
    ///
    /// # Errors
    /// If the port is taken or not allowed.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { port: listener.local_addr()?.port(), listener })
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves until the process ends.
    ///
    /// # Errors
    /// If the system has no means left to start serving.
    pub fn run(self, session: Session) -> io::Result<()> {
        let names = ["127.0.0.1", "localhost"];
        let mut hosts: Vec<String> = names.map(|name| format!("{name}:{}", self.port)).into();
        if self.port == 80 {
            hosts.extend(names.map(String::from));
        }
        let [upload, connections] = [1, CONNECTIONS].map(|count| Arc::new(Semaphore::new(count)));
        let site = Arc::new(Site { session: Mutex::new(session), hosts, upload });
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().max_blocking_threads(THREADS).build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            loop {
                let room = connections.clone().acquire_owned().await.map_err(io::Error::other)?;
                match listener.accept().await {
                    Ok((stream, _)) => drop(tokio::spawn(site.clone().converse(stream, room))),
                    // Out of file handles, most likely; some will be closed.
                    Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
                }
            }
        })
    }
}

impl Site {
    async fn converse(self: Arc<Self>, stream: tokio::net::TcpStream, _room: OwnedSemaphorePermit) {
        stream.set_nodelay(true).ok();
        let service =
            service_fn(|request| async { Ok::<_, Infallible>(self.answer(request).await) });
        let mut builder = http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
        builder.max_buf_size(MAX_PLAIN_BYTES);
        builder.serve_connection(TokioIo::new(stream), service).await.ok();
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_own(&self, headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let own = |host: &str| self.hosts.iter().any(|one| one.eq_ignore_ascii_case(host));
        text(header::HOST).is_some_and(own)
            && text(header::ORIGIN).is_none_or(|url| url.strip_prefix("http://").is_some_and(own))
    }

    async fn answer(self: &Arc<Self>, request: Request<Incoming>) -> Response {
        if !self.is_own(request.headers()) {
            return refusal(StatusCode::FORBIDDEN, "the table answers only its own page");
        }
        match (request.method().as_str(), request.uri().path()) {
            ("POST", "/api") => self.exchange(request).await,
            ("GET" | "HEAD", "/") => {
                let head = "<link rel=\"icon\" href=\"/icon.svg\">";
                let script = "<script type=\"module\" src=\"/table.js\"></script>";
                ok("text/html; charset=utf-8", web::document("Carcassonne", head, script))
            }
            ("GET" | "HEAD", "/table.js") => {
                ok("text/javascript; charset=utf-8", web::page_module())
            }
            ("GET" | "HEAD", "/icon.svg") => {
                let icon = carcassonne_render::figure_svg(Figure::Follower, Player::new(0), None);
                ok("image/svg+xml", icon)
            }
            ("GET", "/saved-game") => self.saved_game(),
            _ => refusal(StatusCode::NOT_FOUND, "the table has no such page"),
        }
    }

    async fn exchange(self: &Arc<Self>, request: Request<Incoming>) -> Response {
        // No other site's form can send this type.
        let kind = request.headers().get(header::CONTENT_TYPE);
        if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"application/json")) {
            return refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "a request is application/json");
        }
        let too_large = || respond(StatusCode::PAYLOAD_TOO_LARGE, &Refusal::TooLarge.into());
        if request.body().size_hint().lower() > MAX_REQUEST_BYTES as u64 {
            return too_large();
        }
        let is_small =
            request.body().size_hint().upper().is_some_and(|most| most <= MAX_PLAIN_BYTES as u64);
        let permit = if is_small { None } else { self.upload.clone().acquire_owned().await.ok() };
        let body = Limited::new(request.into_body(), MAX_REQUEST_BYTES).collect();
        let body = match tokio::time::timeout(PATIENCE, body).await {
            Ok(Ok(body)) => body.to_bytes(),
            Ok(Err(error)) if error.is::<LengthLimitError>() => return too_large(),
            Ok(Err(_)) | Err(_) => {
                return refusal(StatusCode::BAD_REQUEST, "the request did not arrive whole");
            }
        };
        // A file is read before the session is locked, so that the game goes on meanwhile.
        let site = Arc::clone(self);
        let work = tokio::task::spawn_blocking(move || {
            let request = session::Request::read(&body);
            drop((body, permit));
            let reply = request.map_or_else(Reply::from, |request| site.session().answer(request));
            let status = match reply.error.as_ref().map(|error| error.kind) {
                None => StatusCode::OK,
                Some(FailureKind::Stale) => StatusCode::CONFLICT,
                Some(FailureKind::TooLarge) => StatusCode::PAYLOAD_TOO_LARGE,
                Some(FailureKind::Refused) => StatusCode::BAD_REQUEST,
            };
            respond(status, &reply)
        });
        let failed = |_| refusal(StatusCode::INTERNAL_SERVER_ERROR, "the table failed at that");
        work.await.unwrap_or_else(failed)
    }

    /// The one thing that holds the order of the deck. It goes to a file and not to the page.
    fn saved_game(&self) -> Response {
        let Some(file) = self.session().saved_game() else {
            return respond(StatusCode::NOT_FOUND, &Refusal::NoGame.into());
        };
        let mut response = ok("application/json", file.text);
        if let Ok(value) = format!("attachment; filename=\"{}\"", file.name).try_into() {
            response.headers_mut().insert(header::CONTENT_DISPOSITION, value);
        }
        response
    }
}

fn ok(kind: &'static str, body: String) -> Response {
    let mut response = Response::new(body.into());
    let headers = [
        ("content-type", kind),
        ("cache-control", "no-store"),
        ("content-security-policy", POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn respond(status: StatusCode, reply: &Reply) -> Response {
    let mut response = ok("application/json", reply.to_json());
    *response.status_mut() = status;
    response
}

fn refusal(status: StatusCode, why: &str) -> Response {
    respond(status, &Refusal::because(why).into())
}
