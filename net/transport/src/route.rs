use std::time::Duration;

use wildstack_net_types::{ConnectError, IceFault, IceServer, Invite, LongId, NetFault, RoomCode, Target};

/// Logins run out, so a route is looked up again when it is this old.
pub(crate) const ROUTE_LIFE: Duration = Duration::from_secs(1800);

/// An [`Endpoint`](wildstack_net_types::Endpoint) with everything looked up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub site: String,
    pub server: String,
    pub ice: Vec<IceServer>,
    /// What is wrong with the sources that gave no servers, and with the site's settings.
    pub ice_faults: Vec<IceFault>,
    pub relay: Option<String>,
    /// Whether the server may be the public one, which hangs up on a client that sends fast.
    pub is_foreign: bool,
    pub has_web_client: bool,
    /// Whether a guest who has only the site would look for another server.
    pub links_name_server: bool,
}

impl Route {
    /// The server's address for a log or a message, without the key that it may have.
    pub fn server_name(&self) -> &str {
        self.server.split('?').next().unwrap_or_default()
    }

    pub(crate) fn server_error(&self, cause: NetFault) -> ConnectError {
        ConnectError::Server { server: self.server_name().to_owned(), cause }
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
