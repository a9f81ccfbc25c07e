//! Where tables meet, from the flags and the settings. No outside server is named unless the
//! player has asked for internet play, or has a link that leads outside.

use anyhow::{Context, Result};
use wildstack_net::{Address, Endpoint, IceSource, is_local};

use super::Prefs;

pub const PUBLIC_SERVER: &str = "wss://0.peerjs.com/peerjs";
pub const PUBLIC_STUN: &str = "stun:stun.l.google.com:19302";

fn setting<T, E: std::error::Error + Send + Sync + 'static>(
    name: &str,
    text: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>> {
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    text.map(parse).transpose().with_context(|| format!("the {name} in the settings is wrong"))
}

impl Prefs {
    pub fn relay(&self) -> Result<Option<IceSource>> {
        setting("relay", &self.relay, str::parse)
    }

    pub fn server(&self) -> Result<Option<String>> {
        setting("signalling server", &self.server, Endpoint::parse_server)
    }

    /// Adds these settings to what the flags have `given`, for a table that is to be opened. With
    /// no server in the result, the table is for this network.
    pub fn endpoint(&self, mut given: Endpoint) -> Result<Endpoint> {
        if self.internet {
            given.server = given.server.or(self.server()?).or_else(|| Some(PUBLIC_SERVER.into()));
            if !given.ice.iter().any(IceSource::is_stun) {
                given
                    .ice
                    .push(setting("STUN server", &self.stun, str::parse)?.unwrap_or(PUBLIC_STUN.parse()?));
            }
        }
        if self.internet || given.server.as_ref().is_some_and(|server| !is_local(server)) {
            given.site = given.site.or(setting("web client", &self.web_client, Endpoint::parse_site)?);
            given.ice.extend(self.relay()?);
        }
        Ok(given)
    }

    /// The same for a table that is to be joined. A link knows its own way; a bare code doesn't.
    pub fn address(&self, mut address: Address, given: Endpoint) -> Result<Address> {
        let linked = &mut address.endpoint;
        if linked.site.is_none() && linked.server.is_none() {
            *linked = self.endpoint(given)?;
            return Ok(address);
        }
        (linked.server, linked.ice) = (given.server.or(linked.server.take()), given.ice);
        if linked.server.as_ref().or(linked.site.as_ref()).is_some_and(|url| !is_local(url)) {
            linked.ice.extend(self.relay()?);
        }
        Ok(address)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prefs(internet: bool) -> Prefs {
        let mut prefs = Prefs::default();
        (prefs.internet, prefs.relay, prefs.web_client) =
            (internet, "turn:u:p@relay.test".into(), "https://games.test/ws".into());
        prefs
    }

    #[test]
    fn this_network_names_no_outside_server_whatever_the_settings_hold() {
        assert_eq!(prefs(false).endpoint(Endpoint::default()).unwrap(), Endpoint::default());
        let link: Address = "http://192.168.1.5:7747/?room=KQ7P".parse().unwrap();
        assert_eq!(prefs(true).address(link.clone(), Endpoint::default()).unwrap(), link);
    }

    #[test]
    fn the_internet_means_the_public_servers_unless_others_are_set() {
        let ice = vec![PUBLIC_STUN.parse().unwrap(), "turn:u:p@relay.test".parse().unwrap()];
        let public =
            Endpoint { site: Some("https://games.test/ws/".into()), server: Some(PUBLIC_SERVER.into()), ice };
        assert_eq!(
            prefs(true).address("KQ7P".parse().unwrap(), Endpoint::default()).unwrap().endpoint,
            public
        );
        let mut own = prefs(true);
        (own.server, own.stun) = ("https://meet.test".into(), "stun:meet.test".into());
        let endpoint = own.endpoint(Endpoint::default()).unwrap();
        assert_eq!(
            (endpoint.server.unwrap(), &endpoint.ice[0]),
            ("wss://meet.test/peerjs".into(), &own.stun.parse().unwrap())
        );
    }
}
