//! How a native program meets others: through a server of its own, unless it is told of another.

use std::io::{ErrorKind, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use wildstack_net_types::{Address, Endpoint, Invite};
use wildstack_server::{BindError, DEFAULT_PORT, IceSupply, Server, Site};
use wildstack_session::{HostedServer, ServerFactory};
use wildstack_table::TableSettings;
use wildstack_transport::lan::Advert;
use wildstack_ui::state::Prefs;
use wildstack_ui::{Fault, ListenFault};

use crate::endpoints;

static EMBEDDED_SITE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

#[derive(Clone, Debug, Default)]
pub struct Network {
    pub listen: Option<SocketAddr>,
    /// What the flags say.
    pub given: Endpoint,
    pub web: Option<PathBuf>,
}

/// What a table needs for as long as it is open: its server, and its announcement on the network.
#[derive(Default)]
pub struct EmbeddedServer {
    server: Option<Server>,
    announced: Option<Option<Advert>>,
}

impl Network {
    pub fn site(&self) -> Site {
        Site {
            folder: self.web.clone(),
            embedded: EMBEDDED_SITE,
            missing_page: wildstack_assets::MISSING_CLIENT_PAGE,
        }
    }

    /// The web client for a link to a replay: that of the last table, or the one that `serve` gives.
    pub fn link_site(&self, last_table: Option<&str>) -> String {
        last_table.map_or_else(|| format!("http://localhost:{DEFAULT_PORT}/"), str::to_owned)
    }

    /// Whether its server has a web client to serve.
    pub fn has_web_client(&self) -> bool {
        self.web.is_some() || !EMBEDDED_SITE.is_empty()
    }

    pub fn server_factory(&self) -> Option<ServerFactory> {
        let (site, listen, sources) = (self.site(), self.listen, self.given.ice.clone());
        Some(ServerFactory(Arc::new(move |code, host_name| {
            let mut server = Server::bind(listen).ok()?;
            server.serve_beside_a_table(site.clone(), IceSupply { sources: sources.clone(), minter: None });
            let (url, local_url, address) = (server.url(), server.local_url(), server.address());
            Some(HostedServer {
                url,
                local_url,
                address,
                server: Box::new((server, Advert::new(code, host_name, address))),
            })
        })))
    }

    /// Whether a table can be for this network alone.
    pub fn has_own_server(&self) -> bool {
        self.given.server.is_none()
    }

    /// Adds what the flags and the settings say to what a link says.
    pub fn complete(&self, address: Address, prefs: &Prefs) -> Result<Address, Fault> {
        endpoints::for_joining(prefs, address, self.given.clone())
    }

    /// Finds a new table its place, and notes that in its settings.
    pub fn open(&self, settings: &mut TableSettings, prefs: &Prefs) -> Result<EmbeddedServer, Fault> {
        let endpoint = settings.endpoint.insert(endpoints::for_hosting(prefs, self.given.clone())?);
        if endpoint.server.is_some() {
            Ok(EmbeddedServer::default())
        } else {
            self.embed_server(self.listen, settings)
        }
    }

    /// Gets a saved table the place that it had.
    pub fn reopen(&self, settings: &mut TableSettings) -> Result<EmbeddedServer, Fault> {
        settings.endpoint.iter_mut().for_each(|endpoint| endpoint.transport = self.given.transport);
        if settings.listen.is_some() {
            self.embed_server(settings.listen, settings)
        } else {
            Ok(EmbeddedServer::default())
        }
    }

    fn embed_server(
        &self,
        listen: Option<SocketAddr>,
        settings: &mut TableSettings,
    ) -> Result<EmbeddedServer, Fault> {
        let mut server = Server::bind(listen).map_err(listen_fault)?;
        let endpoint = settings.endpoint.get_or_insert_default();
        server.serve_beside_a_table(self.site(), IceSupply { sources: endpoint.ice.clone(), minter: None });
        (endpoint.site, settings.listen) = (Some(server.local_url()), Some(server.address()));
        Ok(EmbeddedServer { server: Some(server), announced: None })
    }
}

impl EmbeddedServer {
    /// Tells the terminal and the local network of the table, once.
    pub fn announce(&mut self, invite: &Invite, host_name: Option<&str>) {
        if self.advertise(invite, host_name) {
            print_invite(invite);
        }
    }

    /// Tells only the local network, and says whether that was the first time.
    pub fn advertise(&mut self, invite: &Invite, host_name: Option<&str>) -> bool {
        let is_first = self.announced.is_none();
        self.announced.get_or_insert_with(|| {
            Advert::new(invite.code.as_ref()?, host_name, self.server.as_ref()?.address())
        });
        is_first
    }
}

fn listen_fault(BindError { address, cause }: BindError) -> Fault {
    let cause = match cause.kind() {
        ErrorKind::AddrInUse => ListenFault::PortInUse,
        ErrorKind::AddrNotAvailable => ListenFault::NoSuchAddress,
        _ => ListenFault::Io((&cause).into()),
    };
    Fault::Listen { address, cause }
}

/// A table goes on when nobody reads its links, as under `| head -1`.
fn print_invite(invite: &Invite) {
    let links: Vec<_> =
        [&invite.link, &invite.watch_link].into_iter().flatten().map(String::as_str).collect();
    std::io::stdout().write_all(format!("{}\n", links.join("\n")).as_bytes()).ok();
}
