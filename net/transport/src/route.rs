//! Looking up where tables meet: the site's `config.json`, and the logins for its relays.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::address::site_of;
use crate::{
    Endpoint, IceServer, IceSource, Invite, LongId, NetFault, RoomCode, Target, ConnectError, ice, lenient,
    platform,
};

const MAX_CONFIG_BYTES: usize = 64 << 10;
/// Where our own server does its signalling, from the site that it serves.
pub const OWN_SERVER: &str = "peerjs";
/// Logins run out, so a route is looked up again when it is this old.
pub const ROUTE_LIFE: Duration = Duration::from_secs(1800);

/// What a site says in its `config.json`. Addresses may be relative to the site.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SiteConfig {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    pub ice_servers: Vec<IceServer>,
    /// A URL that hands out more of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ice_servers_url: Option<String>,
    /// The address to put in links, where the page's own may be `localhost`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// Spectators of this site poll a relay's segments here instead of dialing the host.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relay: Option<String>,
}

/// An [`Endpoint`] with everything looked up.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub site: String,
    pub server: String,
    pub ice: Vec<IceServer>,
    /// What is wrong with the sources that gave no servers, and with the site's settings.
    pub ice_faults: Vec<String>,
    pub relay: Option<String>,
    /// Whether the server may be the public one, which hangs up on a client that sends fast.
    pub is_foreign: bool,
    pub found_at: Duration,
    has_web_client: bool,
    /// Whether a guest who has only the site would look for another server.
    links_name_server: bool,
}

impl Route {
    /// With no site and no server, `code` is sought on the local network.
    pub async fn find(endpoint: Endpoint, code: Option<RoomCode>) -> Result<Self, ConnectError> {
        let home = match (endpoint.home(), code) {
            (None, Some(code)) => platform::find_on_network(code).await,
            (home, _) => home,
        };
        let home = home.ok_or(ConnectError::NotOnThisNetwork)?;
        let config = read_config(&home, endpoint.server.is_none()).await?;
        let has_web_client = endpoint.site.is_some() || config.is_some();
        let (config, config_faults) = config.unwrap_or_default();

        let beside_home = |address: &str| match address.contains("://") {
            true => address.to_owned(),
            false => format!("{home}{}", address.trim_start_matches("./")),
        };
        let site_server = beside_home(config.server.as_deref().unwrap_or(OWN_SERVER));
        let site_server = Endpoint::parse_server(&site_server).unwrap_or(site_server);
        let server = endpoint.server.unwrap_or_else(|| site_server.clone());
        let mut sources = endpoint.ice;
        sources.extend(config.ice_servers.into_iter().map(IceSource::Server));
        sources.extend(config.ice_servers_url.as_deref().map(beside_home).map(IceSource::Credentials));
        let (ice, mut ice_faults) = ice::resolve(&sources).await;
        ice_faults.extend(config_faults.iter().map(|fault| format!("in the site's config.json, {fault}")));
        Ok(Self {
            site: config.site.as_deref().map_or_else(|| home.clone(), site_of),
            is_foreign: server != site_server || config.server.as_deref() != Some(OWN_SERVER),
            links_name_server: server != site_server || !has_web_client,
            relay: config.relay.as_deref().map(beside_home),
            found_at: platform::now(),
            server,
            ice,
            ice_faults,
            has_web_client,
        })
    }

    /// The server's address for a log or a message, without the key that it may have.
    pub fn server_name(&self) -> &str {
        self.server.split('?').next().unwrap_or_default()
    }

    fn link(&self, target: &Target) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        match target {
            Target::Room(code) => query.append_pair("room", &code.to_string()),
            Target::Watch(id) => query.append_pair("watch", &id.to_string()),
        };
        if self.links_name_server {
            query.append_pair("server", &self.server);
        }
        format!("{}?{}", self.site, query.finish())
    }

    pub fn invite(&self, code: Option<RoomCode>, watch: LongId) -> Invite {
        let link = code.clone().map(|code| self.link(&Target::Room(code)));
        Invite {
            code,
            link,
            watch_link: Some(self.link(&Target::Watch(watch))),
            needs_program: !self.has_web_client,
        }
    }
}

/// Also gives what is wrong with any of its fields. A site that can't be reached is a failure only if
/// it is `needed` to find the server.
async fn read_config(home: &str, needed: bool) -> Result<Option<(SiteConfig, Vec<String>)>, ConnectError> {
    let trouble = |cause| ConnectError::Server { server: home.to_owned(), cause };
    match platform::fetch(format!("{home}config.json"), MAX_CONFIG_BYTES).await {
        Ok(Some(json)) => match lenient::parse_object(&json) {
            Ok(fields) => Ok(Some(lenient::from_fitting_fields(fields))),
            // Some hosts answer every address with the page itself.
            Err(_) if !json.iter().take_while(|&&byte| byte != b'<').any(u8::is_ascii_graphic) => Ok(None),
            Err(error) => Err(trouble(NetFault::Other(format!("its config.json is wrong: {error}")))),
        },
        Err(cause) if needed => Err(trouble(cause)),
        _ => Ok(None),
    }
}
