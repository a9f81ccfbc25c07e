//! The PeerJS signalling protocol's messages, in exactly the shapes that its own client sends.

use minicbor::{Decode, Encode};
use serde_json::{Value, json};

/// One side's part in setting up a link.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
pub enum Signal {
    #[n(0)]
    Offer(#[n(0)] String),
    #[n(1)]
    Answer(#[n(0)] String),
    #[n(2)]
    Candidate(#[n(0)] String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FromServer {
    Open,
    IdTaken,
    Error(crate::NetFault),
    /// Nobody has the id that was written to.
    Expired,
    Relayed {
        from: String,
        connection: String,
        signal: Signal,
    },
}

pub(crate) const HEARTBEAT: &str = r#"{"type":"HEARTBEAT"}"#;

pub(crate) fn socket_url(server: &str, id: &str, token: &str) -> String {
    let (path, query) = server.split_once('?').unwrap_or((server, "key=peerjs"));
    format!("{path}?{query}&id={id}&token={token}&version=1.5.5")
}

impl Signal {
    pub(crate) fn addressed(&self, to: &str, connection: &str) -> String {
        let (kind, payload) = match self {
            Self::Offer(sdp) => (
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
            Self::Answer(sdp) => (
                "ANSWER",
                json!({
                    "sdp": { "type": "answer", "sdp": sdp },
                    "type": "data",
                    "connectionId": connection,
                }),
            ),
            Self::Candidate(candidate) => (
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
                return Some(Self::Error(crate::NetFault::Other(crate::plain_text(&field("/payload/msg")?))));
            }
            ("EXPIRE", _) => return Some(Self::Expired),
            ("OFFER", _) => Signal::Offer(field("/payload/sdp/sdp")?),
            ("ANSWER", _) => Signal::Answer(field("/payload/sdp/sdp")?),
            ("CANDIDATE", _) => Signal::Candidate(field("/payload/candidate/candidate")?),
            _ => return None,
        };
        Some(Self::Relayed { from: field("/src")?, connection: field("/payload/connectionId")?, signal })
    }
}
