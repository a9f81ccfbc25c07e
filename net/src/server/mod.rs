//! The embedded server: PeerJS-compatible signalling, the web client, and a relay's segments.

pub mod lan;
mod publisher;
mod rooms;
mod site;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::http::header;
use axum::{Json, Router, routing::get};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;

pub use self::publisher::Publisher;
pub use self::rooms::{MAX_SIGNAL_BYTES, MAX_SOCKETS, MAX_SOCKETS_PER_ADDRESS, SIGNAL_RATE};
pub use self::site::Site;
use crate::IceServer;
use crate::address::SiteConfig;
use crate::platform::runtime;

pub const DEFAULT_PORT: u16 = 7747;
/// Plain HTTP connections; signalling sockets are counted apart.
pub const MAX_CONNECTIONS: usize = 512;
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
#[error("can't listen on {address}: {}", explain(.cause))]
pub struct BindError {
    address: SocketAddr,
    cause: io::Error,
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrInUse => {
            "the port is in use; stop what uses it, or pick another with --listen".to_owned()
        }
        io::ErrorKind::AddrNotAvailable => "this machine has no such address".to_owned(),
        _ => cause.to_string(),
    }
}

/// A bound port. It serves from [`serve`](Self::serve) or [`relay`](Self::relay) until it is dropped.
#[derive(Debug)]
pub struct Server {
    listener: Option<tokio::net::TcpListener>,
    address: SocketAddr,
    task: Option<tokio::task::JoinHandle<()>>,
}

impl Server {
    /// Without an address: every interface, on the usual port, or on any if that is taken.
    pub fn bind(address: Option<SocketAddr>) -> Result<Self, BindError> {
        let Some(address) = address else {
            let on_port = |port| Self::bind(Some((Ipv4Addr::UNSPECIFIED, port).into()));
            return on_port(DEFAULT_PORT).or_else(|_| on_port(0));
        };
        let _context = runtime().enter();
        let bind = || {
            let listener = TcpListener::bind(address)?;
            listener.set_nonblocking(true)?;
            Ok(Self { address: listener.local_addr()?, listener: Some(listener.try_into()?), task: None })
        };
        bind().map_err(|cause| BindError { address, cause })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address that others on the network open.
    pub fn url(&self) -> String {
        self.url_at(lan::own_address().unwrap_or(Ipv4Addr::LOCALHOST.into()))
    }

    /// The address for this machine's own use, which outlasts a change of network.
    pub fn local_url(&self) -> String {
        self.url_at(Ipv4Addr::LOCALHOST.into())
    }

    fn url_at(&self, if_unspecified: IpAddr) -> String {
        let ip = Some(self.address.ip()).filter(|ip| !ip.is_unspecified()).unwrap_or(if_unspecified);
        format!("http://{}/", SocketAddr::new(ip, self.address.port()))
    }

    /// Serves signalling and the web client.
    pub fn serve(&mut self, site: Site, ice: Vec<IceServer>) {
        let site_url = self.address.ip().is_unspecified().then(|| self.url());
        let config =
            SiteConfig { server: Some("peerjs".into()), ice_servers: ice, site: site_url, relay: None };
        self.run(rooms::routes(), site, config);
    }

    /// Serves a relay's segments and the web client.
    pub fn relay(&mut self, site: Site, publisher: &Publisher) {
        self.run(
            publisher.routes(),
            site,
            SiteConfig { relay: Some("relay/".into()), ..SiteConfig::default() },
        );
    }

    fn run(&mut self, routes: Router, site: Site, config: SiteConfig) {
        // The address in links is for a browser on this machine; any other already knows one that works.
        let answer_config = move |headers: header::HeaderMap| {
            let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
            let is_local =
                ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|name| host.starts_with(name));
            let config = SiteConfig { site: config.site.clone().filter(|_| is_local), ..config.clone() };
            let headers = [(header::CACHE_CONTROL, "no-cache"), (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")];
            std::future::ready((headers, Json(config)))
        };
        let router = routes
            .route("/config.json", get(answer_config))
            .fallback(move |request| site.clone().answer(request));
        self.task = self.listener.take().map(|listener| runtime().spawn(accept(listener, router)));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.task.iter().for_each(|task| task.abort());
    }
}

async fn accept(listener: tokio::net::TcpListener, router: Router) {
    let room = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of file handles, most likely: some will be free soon.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(permit) = room.clone().try_acquire_owned() else { continue };
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(router.clone().layer(axum::Extension(from.ip())));
        tokio::spawn(async move {
            let mut http = hyper::server::conn::http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(32 << 10);
            http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok();
            drop(permit);
        });
    }
}
