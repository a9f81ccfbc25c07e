use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use axum::http::header;
use axum::{Router, routing::get};
use tokio::sync::watch;
use wildstack_net_types::IoFault;
use wildstack_platform::{file_limit, runtime};
use wildstack_transport::{OWN_SERVER, SiteConfig, lan};

use crate::config::{self, IceSupply};
use crate::connections::{self, Entrance, MAX_CONNECTIONS};
use crate::publisher::Publisher;
use crate::rooms::{self, Rooms};
use crate::site::Site;
use crate::tunnels;

pub const DEFAULT_PORT: u16 = 7747;
/// How long a stop waits for downloads to finish.
const STOP_TIME: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
#[error("can't listen on {address}: {}", explain(.cause))]
pub struct BindError {
    pub address: SocketAddr,
    pub cause: io::Error,
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrInUse => {
            "the port is in use; stop what uses it, or pick another with --listen".to_owned()
        }
        io::ErrorKind::AddrNotAvailable => "this machine has no such address".to_owned(),
        _ => IoFault::from(cause).to_string(),
    }
}

/// A bound port. It serves from [`serve`](Self::serve) or [`relay`](Self::relay) until it is dropped.
pub struct Server {
    listener: Option<tokio::net::TcpListener>,
    address: SocketAddr,
    pub entrance: Entrance,
    /// How many files it may use for HTTP connections, and as many again for signalling and for tunnels.
    room: usize,
    /// Every task of the server holds a receiver, and ends when this changes or goes.
    stop: watch::Sender<()>,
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
            let (entrance, stop) = Default::default();
            Ok(Self {
                address: listener.local_addr()?,
                listener: Some(listener.try_into()?),
                entrance,
                room: usize::MAX,
                stop,
            })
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
        let scheme = if self.entrance.tls.is_some() { "https" } else { "http" };
        format!("{scheme}://{}/", SocketAddr::new(ip, self.address.port()))
    }

    /// The same as [`serve`](Self::serve), in a program that needs most of its files for a table's links.
    pub fn serve_beside_a_table(&mut self, site: Site, ice: IceSupply) {
        self.room = file_limit() / 12;
        self.serve(site, ice);
    }

    /// Serves signalling, tunnels and the web client.
    pub fn serve(&mut self, site: Site, ice: IceSupply) {
        let has_public_name = self.entrance.tls.is_some() || self.entrance.behind_proxy;
        let site_url = (self.address.ip().is_unspecified() && !has_public_name).then(|| self.url());
        let config = SiteConfig { server: Some(OWN_SERVER.into()), site: site_url, ..SiteConfig::default() };
        let rooms = Rooms::new(self.room);
        let sockets = rooms::routes(rooms.clone()).merge(tunnels::routes(rooms, self.room));
        self.run(sockets.merge(config::routes(config, ice)), site);
    }

    /// Serves a relay's segments and the web client.
    pub fn relay(&mut self, site: Site, publisher: &Publisher) {
        let config = SiteConfig { relay: Some("relay/".into()), ..SiteConfig::default() };
        self.run(publisher.routes().merge(config::routes(config, IceSupply::default())), site);
    }

    fn run(&mut self, routes: Router, site: Site) {
        let router = routes
            .route("/health", get(async || ([(header::CACHE_CONTROL, "no-store")], "ok\n")))
            .fallback(move |request| site.clone().answer(request));
        if let Some(listener) = self.listener.take() {
            runtime().spawn(connections::accept(
                listener,
                router,
                self.entrance.clone(),
                self.room.min(MAX_CONNECTIONS),
                self.stop.subscribe(),
            ));
        }
    }

    /// Takes no more connections, closes every socket properly, and lets downloads finish.
    pub async fn stop(self) {
        self.stop.send_replace(());
        tokio::time::timeout(STOP_TIME, self.stop.closed()).await.ok();
    }
}
