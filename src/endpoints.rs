//! Where tables meet, from the flags and the settings. No outside server is named unless the
//! player has asked for internet play, or has a link that leads outside.

use wildstack_net_types::{Address, Endpoint, IceSource, is_local};
use wildstack_ui::Fault;
use wildstack_ui::state::{PUBLIC_SERVER, PUBLIC_STUN, Prefs};

fn typed(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub fn relay(prefs: &Prefs) -> Result<Option<IceSource>, Fault> {
    typed(&prefs.relay).map(str::parse).transpose().map_err(Fault::BadRelay)
}

pub fn server(prefs: &Prefs) -> Result<Option<String>, Fault> {
    typed(&prefs.server).map(Endpoint::parse_server).transpose().map_err(Fault::BadServer)
}

/// Adds the settings to what the flags have `given`, for a table that is to be opened. With no server
/// in the result, the table is for this network.
pub fn for_hosting(prefs: &Prefs, mut given: Endpoint) -> Result<Endpoint, Fault> {
    if prefs.internet {
        given.server = given.server.or(server(prefs)?).or_else(|| Some(PUBLIC_SERVER.into()));
        if !given.ice.iter().any(IceSource::is_stun) {
            given.ice.push(typed(&prefs.stun).unwrap_or(PUBLIC_STUN).parse().map_err(Fault::BadStun)?);
        }
    }
    if prefs.internet || given.server.as_ref().is_some_and(|server| !is_local(server)) {
        let site =
            typed(&prefs.web_client).map(Endpoint::parse_site).transpose().map_err(Fault::BadWebClient)?;
        given.site = given.site.or(site);
        given.ice.extend(relay(prefs)?);
    }
    Ok(given)
}

/// The same for a table that is to be joined. A link knows its own way; a bare code doesn't.
pub fn for_joining(prefs: &Prefs, mut address: Address, given: Endpoint) -> Result<Address, Fault> {
    let linked = &mut address.endpoint;
    linked.transport = given.transport.or(linked.transport);
    if linked.site.is_none() && linked.server.is_none() {
        *linked = Endpoint { transport: linked.transport, ..for_hosting(prefs, given)? };
        return Ok(address);
    }
    (linked.server, linked.ice) = (given.server.or(linked.server.take()), given.ice);
    if linked.server.as_ref().or(linked.site.as_ref()).is_some_and(|url| !is_local(url)) {
        linked.ice.extend(relay(prefs)?);
    }
    Ok(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prefs(internet: bool) -> Prefs {
        Prefs {
            internet,
            relay: "turn:u:p@relay.test".into(),
            web_client: "https://games.test/ws".into(),
            ..Prefs::default()
        }
    }

    #[test]
    fn this_network_names_no_outside_server_whatever_the_settings_hold() {
        assert_eq!(for_hosting(&prefs(false), Endpoint::default()), Ok(Endpoint::default()));
        let link: Address = "http://192.168.1.5:7747/?room=KQ7P".parse().unwrap();
        assert_eq!(for_joining(&prefs(true), link.clone(), Endpoint::default()), Ok(link));
    }

    #[test]
    fn the_internet_means_the_public_servers_unless_others_are_set() {
        let ice = vec![PUBLIC_STUN.parse().unwrap(), "turn:u:p@relay.test".parse().unwrap()];
        let public = Endpoint {
            site: Some("https://games.test/ws/".into()),
            server: Some(PUBLIC_SERVER.into()),
            ice,
            ..Endpoint::default()
        };
        assert_eq!(
            for_joining(&prefs(true), "KQ7P".parse().unwrap(), Endpoint::default()).unwrap().endpoint,
            public
        );

        let own = Prefs { server: "https://meet.test".into(), stun: "stun:meet.test".into(), ..prefs(true) };
        let endpoint = for_hosting(&own, Endpoint::default()).unwrap();
        assert_eq!(
            (endpoint.server.unwrap(), &endpoint.ice[0]),
            ("wss://meet.test/peerjs".into(), &own.stun.parse().unwrap())
        );
    }
}
