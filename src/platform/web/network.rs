//! How a page meets others: through the site that it came from.

use wildstack_net_types::{Address, BadAddress, Endpoint, Invite, NearbyTable, TransportChoice, is_local};
use wildstack_session::ServerFactory;
use wildstack_table::TableSettings;
use wildstack_ui::Fault;
use wildstack_ui::state::Prefs;

use super::dom::{home, parameter};
use crate::endpoints;

#[derive(Clone, Debug)]
pub struct Network;

/// A table in a tab needs nothing but the tab.
#[derive(Default)]
pub struct EmbeddedServer;

impl Network {
    /// The web client for a link to a replay.
    pub fn link_site(&self, _last_table: Option<&str>) -> String {
        home()
    }

    pub fn has_web_client(&self) -> bool {
        true
    }

    /// A tab can't be a server.
    pub fn server_factory(&self) -> Option<ServerFactory> {
        None
    }

    /// Whether a table can be for this network alone. A site on the internet has made that choice.
    pub fn has_own_server(&self) -> bool {
        is_local(&home())
    }

    /// What the page's address says.
    pub fn transport(&self) -> Result<TransportChoice, Fault> {
        let choice = parameter("transport").map(|name| name.parse()).transpose();
        Ok(choice.map_err(BadAddress::Transport)?.unwrap_or_default())
    }

    fn given(&self) -> Result<Endpoint, Fault> {
        Ok(Endpoint { transport: self.transport()?, ..Endpoint::default() })
    }

    fn endpoint(&self, prefs: &Prefs) -> Result<Endpoint, Fault> {
        let mut endpoint = match self.has_own_server() {
            true => endpoints::for_hosting(prefs, self.given()?)?,
            false => Endpoint {
                server: endpoints::server(prefs)?,
                ice: endpoints::relay(prefs)?.into_iter().collect(),
                ..self.given()?
            },
        };
        endpoint.site.get_or_insert_with(home);
        Ok(endpoint)
    }

    /// A bare code means a table where this page would open one.
    pub fn complete(&self, address: Address, prefs: &Prefs) -> Result<Address, Fault> {
        match address.endpoint.site {
            Some(_) => endpoints::for_joining(prefs, address, self.given()?),
            None => Ok(Address { endpoint: self.endpoint(prefs)?, ..address }),
        }
    }

    pub fn open(&self, settings: &mut TableSettings, prefs: &Prefs) -> Result<EmbeddedServer, Fault> {
        settings.endpoint = Some(self.endpoint(prefs)?);
        Ok(EmbeddedServer)
    }

    pub fn reopen(&self, settings: &mut TableSettings) -> Result<EmbeddedServer, Fault> {
        settings.endpoint.get_or_insert_default().transport = self.transport()?;
        Ok(EmbeddedServer)
    }
}

impl EmbeddedServer {
    /// The lobby is a tab's only way to tell of its table.
    pub fn announce(&mut self, _invite: &Invite, _host_name: Option<&str>) {}
}

/// A page can't look around its network.
pub struct Nearby;

impl Nearby {
    pub fn new(_changed: impl Fn()) -> Self {
        Self
    }

    pub fn tables(&self) -> Vec<NearbyTable> {
        Vec::new()
    }
}
