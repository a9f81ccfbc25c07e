//! Fetching the logins of STUN and TURN servers, and passing them from a host to its guests.

use data_encoding::BASE64;
use serde::Deserialize;
use wildstack_net_types::{CredentialsFault, IceFault, IceServer, IceSource, host_of};

use crate::fetch::fetch;

const MAX_LOGINS_BYTES: usize = 64 << 10;
/// A line of the host's answer. A PeerJS server may refuse any field that its own client lacks.
const SDP_ATTRIBUTE: &str = "a=x-wildstack-ice:";
/// Keeps an answer well under the public server's 8 KB.
const MAX_SHARED_BYTES: usize = 2400;

/// The servers that `source` stands for. A fault never has a URL's key or a password in it.
async fn resolve_one(source: &IceSource) -> Result<Vec<IceServer>, IceFault> {
    let url = match source {
        IceSource::Server(server) => {
            return server.clone().well_formed().map(|it| vec![it]).ok_or(IceFault::BadServer);
        }
        IceSource::Credentials(url) => url,
    };
    let logins = match fetch(url.clone(), MAX_LOGINS_BYTES).await {
        Ok(Some(json)) => read_logins(&json).ok_or(CredentialsFault::NoServers),
        Ok(None) => Err(CredentialsFault::Refused),
        Err(_) => Err(CredentialsFault::Silent),
    };
    logins.map_err(|cause| IceFault::Credentials { host: host_of(url), cause })
}

/// The servers of all `sources`, and what is wrong with those that give none.
pub async fn resolve(sources: &[IceSource]) -> (Vec<IceServer>, Vec<IceFault>) {
    let (mut servers, mut faults) = (Vec::new(), Vec::new());
    for resolved in futures::future::join_all(sources.iter().map(resolve_one)).await {
        match resolved {
            Ok(more) => _ = merge(&mut servers, more),
            Err(fault) => faults.push(fault),
        }
    }
    (servers, faults)
}

/// Adds the servers that `servers` lacks, and says whether there were any.
pub(crate) fn merge(servers: &mut Vec<IceServer>, more: Vec<IceServer>) -> bool {
    let before = servers.len();
    for server in more {
        if servers.iter().all(|known| known.urls != server.urls) {
            servers.push(server);
        }
    }
    servers.len() > before
}

fn read_logins(json: &[u8]) -> Option<Vec<IceServer>> {
    let json: serde_json::Value = serde_json::from_slice(json).ok()?;
    let list = json.get("iceServers").unwrap_or(&json);
    let entries = list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice);
    let servers: Vec<_> =
        entries.iter().filter_map(|entry| IceServer::deserialize(entry).ok()?.well_formed()).collect();
    (!servers.is_empty()).then_some(servers)
}

/// Puts a host's servers in its answer, so that its guests need to set none.
pub(crate) fn share(sdp: &mut String, servers: &[IceServer]) {
    let fits = |count: usize| {
        serde_json::to_vec(&servers[..count]).ok().filter(|json| json.len() <= MAX_SHARED_BYTES)
    };
    if let Some(json) = (1..=servers.len()).rev().find_map(fits) {
        sdp.push_str(&format!("{SDP_ATTRIBUTE}{}\r\n", BASE64.encode(&json)));
    }
}

/// Takes what [`share`] has put in out of an answer.
pub(crate) fn take_shared(sdp: &mut String) -> Vec<IceServer> {
    let shared =
        sdp.lines().find_map(|line| BASE64.decode(line.strip_prefix(SDP_ATTRIBUTE)?.as_bytes()).ok());
    *sdp = sdp.split_inclusive('\n').filter(|line| !line.starts_with(SDP_ATTRIBUTE)).collect();
    shared
        .filter(|json| json.len() <= MAX_SHARED_BYTES)
        .and_then(|json| read_logins(&json))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn relay() -> IceServer {
        IceServer {
            urls: vec!["turn:a.test:80".into()],
            username: "17:ana".into(),
            credential: "p@ss".into(),
        }
    }

    #[test]
    fn every_style_of_credentials_answer_is_read() {
        let entry = r#"{"urls":"turn:a.test:80","username":"17:ana","credential":"p@ss"}"#;
        let listed = entry.replace(r#""turn:a.test:80""#, r#"["turn:a.test:80","http://b.test"]"#);
        for json in [
            format!("[{entry}]"),
            format!(r#"{{"iceServers":[{listed}]}}"#),
            format!(r#"{{"iceServers":{listed}}}"#),
        ] {
            assert_eq!(read_logins(json.as_bytes()), Some(vec![relay()]), "{json}");
        }
        assert_eq!(read_logins(br#"{"error":"no such key"}"#), None);
    }

    #[test]
    fn shared_servers_leave_the_answer_as_it_was() {
        let mut sdp = "v=0\r\n".to_owned();
        share(&mut sdp, &vec![relay(); 100]);
        assert!(sdp.len() < 3300);
        assert_eq!((take_shared(&mut sdp).pop(), &*sdp), (Some(relay()), "v=0\r\n"));
    }
}
