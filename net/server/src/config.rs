//! `config.json`, with fresh logins for the relays. Secrets and credentials URLs stay on the server.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, header};
use axum::{Json, Router, routing::get};
use hmac::{Hmac, KeyInit, Mac};
use tokio::sync::Mutex;
use wildstack_net_types::{BadIceUrl, IceServer, IceSource, LongId, Secrets};
use wildstack_platform as platform;
use wildstack_transport::{SiteConfig, resolve_ice};

/// Long enough for a link that lasts an evening, since a relay checks the login as it goes.
const LOGIN_LIFE: Duration = Duration::from_secs(6 * 3600);
/// Visitors can't make the server ask a credentials URL more often than this.
const FETCHED_LIFE: Duration = Duration::from_secs(60);

/// Where a server gets the ICE servers that it names.
#[derive(Clone, Default)]
pub struct IceSupply {
    pub sources: Vec<IceSource>,
    pub minter: Option<Minter>,
}

/// Makes logins for a coturn that has the same `static-auth-secret`.
#[derive(Clone)]
pub struct Minter {
    urls: Vec<String>,
    secret: String,
}

impl Minter {
    /// `urls` are `turn:HOST:PORT`, with no login.
    pub fn new(urls: Vec<String>, secret: String) -> Result<Self, BadIceUrl> {
        let minter = Self { urls, secret };
        let kept = minter.mint(Duration::ZERO, "check").well_formed().filter(IceServer::is_relay);
        kept.is_some_and(|kept| kept.urls == minter.urls).then_some(minter).ok_or(BadIceUrl)
    }

    fn mint(&self, date: Duration, name: &str) -> IceServer {
        let username = format!("{}:{name}", (date + LOGIN_LIFE).as_secs());
        let mac = Hmac::<sha1::Sha1>::new_from_slice(self.secret.as_bytes())
            .expect("HMAC takes a key of any length");
        let credential = data_encoding::BASE64.encode(&mac.chain_update(&username).finalize().into_bytes());
        IceServer { urls: self.urls.clone(), username, credential }
    }
}

pub(crate) fn routes(config: SiteConfig, supply: IceSupply) -> Router {
    let fetched = Arc::new(Mutex::new((Duration::ZERO, Vec::new())));
    let answer = async move |headers: HeaderMap| {
        let (stale_at, servers) = &mut *fetched.lock().await;
        if *stale_at <= platform::now() {
            (*servers, *stale_at) = (resolve_ice(&supply.sources).await.0, platform::now() + FETCHED_LIFE);
        }
        let name = LongId::random(&mut Secrets::new(platform::entropy())).to_string();
        let minted = supply.minter.iter().map(|minter| minter.mint(platform::date(), &name));
        // The address in links is for a browser on this machine; any other already knows one that works.
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let is_here = ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|name| host.starts_with(name));
        let config = SiteConfig {
            site: config.site.clone().filter(|_| is_here),
            ice_servers: servers.iter().cloned().chain(minted).collect(),
            ..config.clone()
        };
        // Its reader goes on to a WebSocket, and an idle connection would only take up room.
        let closing = (header::CONNECTION, "close");
        (
            [(header::CACHE_CONTROL, "no-store"), (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), closing],
            Json(config),
        )
    };
    Router::new().route("/config.json", get(answer))
}
