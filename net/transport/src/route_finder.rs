//! Looking up where tables meet: the site's `config.json`, and the logins for its relays.

use serde::{Deserialize, Serialize};
use wildstack_net_types::{
    ConnectError, Endpoint, IceFault, IceServer, IceSource, NetFault, RoomCode, is_local, site_of,
};
use wildstack_platform::json::{self, IgnoredField};

use crate::fetch::fetch;
use crate::route::Route;
use crate::{ice, system};

const MAX_CONFIG_BYTES: usize = 64 << 10;
/// Where our own server does its signalling, from the site that it serves.
pub const OWN_SERVER: &str = "peerjs";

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

/// With no site and no server, `code` is sought on the local network.
pub async fn find_route(endpoint: Endpoint, code: Option<RoomCode>) -> Result<Route, ConnectError> {
    let home = match (endpoint.home(), code.clone()) {
        (None, Some(code)) => system::find_on_network(code).await,
        (home, _) => home,
    };
    let mut home = home.ok_or(ConnectError::NotOnThisNetwork)?;
    let mut config = read_config(&home, endpoint.server.is_none()).await;
    // By next week, a group's host may have another address on its network.
    if let Some(code) = code.filter(|code| code.is_of_a_group() && config.is_err())
        && is_local(&home)
        && !home.contains("//127.")
        && let Some(moved) = system::find_on_network(code).await
    {
        (config, home) = (read_config(&moved, true).await, moved);
    }
    let config = config?;
    let has_web_client = endpoint.site.is_some() || config.is_some();
    let (config, ignored) = config.unwrap_or_default();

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
    ice_faults.extend(
        ignored.into_iter().map(|IgnoredField { name, cause }| IceFault::ConfigField { name, cause }),
    );
    Ok(Route {
        site: config.site.as_deref().map_or_else(|| home.clone(), site_of),
        is_foreign: server != site_server || config.server.as_deref() != Some(OWN_SERVER),
        links_name_server: server != site_server || !has_web_client,
        relay: config.relay.as_deref().map(beside_home),
        server,
        ice,
        ice_faults,
        has_web_client,
    })
}

/// A site that can't be reached is a failure only if it is `needed` to find the server.
async fn read_config(
    home: &str,
    needed: bool,
) -> Result<Option<(SiteConfig, Vec<IgnoredField>)>, ConnectError> {
    let error = |cause| ConnectError::Server { server: home.to_owned(), cause };
    let url = format!("{home}config.json");
    let fetched = match system::early_config(&url) {
        Some(text) => Ok(Some(text)),
        None => fetch(url, MAX_CONFIG_BYTES).await,
    };
    match fetched {
        Ok(Some(text)) => match json::parse_object(&text) {
            Ok(fields) => Ok(Some(json::from_fitting_fields(fields))),
            // Some hosts answer every address with the page itself.
            Err(_) if !text.iter().take_while(|&&byte| byte != b'<').any(u8::is_ascii_graphic) => Ok(None),
            Err(cause) => Err(error(NetFault::BadConfig(cause.to_string()))),
        },
        Err(cause) if needed => Err(error(cause)),
        _ => Ok(None),
    }
}
