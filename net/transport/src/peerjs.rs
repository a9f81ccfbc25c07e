//! The PeerJS signalling protocol's messages, in exactly the shapes that its own client sends.

use serde_json::{Value, json};
use wildstack_net_types::{LongId, NetFault, Signal, plain_text};

use crate::tunnel::wire;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FromServer {
    Open,
    IdTaken,
    Error(NetFault),
    /// Nobody has this id, which was written to. Any peer can say so of its own.
    Expired(String),
    /// From our own server: a guest waits in the tunnel that this ticket leads to.
    Tunnel(String),
    Relayed {
        from: String,
        connection: String,
        signal: Signal,
    },
}

pub(crate) const HEARTBEAT: &str = r#"{"type":"HEARTBEAT"}"#;

/// An offer may have no field of our own, so a spectator shows itself by its name for the connection.
const SPECTATORS_PREFIX: &str = "dc_watch0";

pub(crate) fn connection_name(id: LongId, is_spectator: bool) -> String {
    format!("{}{id}", if is_spectator { SPECTATORS_PREFIX } else { "dc_" })
}

pub(crate) fn is_spectators(connection: &str) -> bool {
    connection.starts_with(SPECTATORS_PREFIX)
}

pub(crate) fn socket_url(server: &str, id: &str, token: &str) -> String {
    let (path, query) = server.split_once('?').unwrap_or((server, "key=peerjs"));
    format!("{path}?{query}&id={id}&token={token}&version=1.5.5")
}

pub(crate) fn addressed(signal: &Signal, to: &str, connection: &str) -> String {
    let (kind, payload) = match signal {
        Signal::Offer(sdp) => (
            "OFFER",
            json!({
                "sdp": { "type": "offer", "sdp": sdp },
                "type": "data",
                "connectionId": connection,
                "label": connection,
                "reliable": true,
                "serialization": "binary",
            }),
        ),
        Signal::Answer(sdp) => (
            "ANSWER",
            json!({
                "sdp": { "type": "answer", "sdp": sdp },
                "type": "data",
                "connectionId": connection,
            }),
        ),
        Signal::Candidate(candidate) => (
            "CANDIDATE",
            json!({
                "candidate": { "candidate": candidate, "sdpMid": "0", "sdpMLineIndex": 0 },
                "type": "data",
                "connectionId": connection,
            }),
        ),
    };
    json!({ "type": kind, "payload": payload, "dst": to }).to_string()
}

impl FromServer {
    /// Anyone can have the server relay anything, so what makes no sense is passed over.
    pub fn parse(text: &str) -> Option<Self> {
        let message: Value = serde_json::from_str(text).ok()?;
        let field = |pointer| message.pointer(pointer).and_then(Value::as_str).map(str::to_owned);
        // The server adds `src` to all that it relays, so no peer can speak in its name.
        let signal = match (message["type"].as_str()?, field("/src")) {
            ("OPEN", None) => return Some(Self::Open),
            ("ID-TAKEN", None) => return Some(Self::IdTaken),
            ("ERROR" | "INVALID-KEY", None) => {
                return Some(Self::Error(NetFault::Refused(plain_text(&field("/payload/msg")?))));
            }
            (wire::CALL, None) => return field("/ticket").map(Self::Tunnel),
            ("EXPIRE", id) => return id.map(Self::Expired),
            ("OFFER", _) => Signal::Offer(field("/payload/sdp/sdp")?),
            ("ANSWER", _) => Signal::Answer(field("/payload/sdp/sdp")?),
            ("CANDIDATE", _) => Signal::Candidate(field("/payload/candidate/candidate")?),
            _ => return None,
        };
        Some(Self::Relayed { from: field("/src")?, connection: field("/payload/connectionId")?, signal })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KINDS: [&str; 10] = [
        "TUNNEL",
        "OPEN",
        "ID-TAKEN",
        "ERROR",
        "INVALID-KEY",
        "EXPIRE",
        "LEAVE",
        "OFFER",
        "ANSWER",
        "CANDIDATE",
    ];

    #[test]
    fn whatever_a_peer_has_relayed_bears_its_own_id() {
        let payload = r#"{"msg":"x","connectionId":"c","sdp":{"sdp":"v=0"},"candidate":{"candidate":"c"}}"#;
        let senders = KINDS.map(|kind| {
            match FromServer::parse(&format!(
                r#"{{"type":"{kind}","src":"eve","ticket":"t","payload":{payload}}}"#
            ))? {
                FromServer::Relayed { from, .. } | FromServer::Expired(from) => Some(from),
                servers_word => panic!("a peer's {kind} passes for {servers_word:?}"),
            }
        });
        assert_eq!(Vec::from_iter(senders.into_iter().flatten()), ["eve"; 4]);
    }
}
