//! A PeerJS server, as far as a table uses one.

use std::collections::BTreeMap;
use std::time::Duration;

use wildstack_net_types::HOST_ID_PREFIXES;
use wildstack_net_types::limits::CODE_LEASE;
use wildstack_transport::RequestId;

#[derive(Default)]
pub struct Server {
    /// Each id's socket, and when that last sent anything.
    holders: BTreeMap<String, (RequestId, Duration)>,
}

impl Server {
    /// The socket that has `id`. A host that is silent loses its own.
    pub fn holder(&self, id: &str, now: Duration) -> Option<RequestId> {
        let &(socket, heard_at) = self.holders.get(id)?;
        let is_a_hosts = HOST_ID_PREFIXES.iter().any(|prefix| id.starts_with(prefix));
        (now < heard_at + if is_a_hosts { CODE_LEASE } else { Duration::from_secs(60) }).then_some(socket)
    }

    /// Gives the answer.
    pub fn register(&mut self, id: &str, socket: RequestId, now: Duration) -> &'static str {
        if self.holder(id, now).is_some() {
            return r#"{"type":"ID-TAKEN"}"#;
        }
        self.holders.insert(id.to_owned(), (socket, now));
        r#"{"type":"OPEN"}"#
    }

    pub fn release(&mut self, id: &str, socket: RequestId) {
        if self.holders.get(id).is_some_and(|&(holder, _)| holder == socket) {
            self.holders.remove(id);
        }
    }

    /// Takes `text` from the holder of `from`, and gives what comes of it and for which socket.
    pub fn hear(&mut self, from: &str, text: &str, now: Duration) -> Option<(RequestId, String)> {
        let (sender, heard_at) = self.holders.get_mut(from)?;
        *heard_at = now;
        let (sender, to) = (*sender, text.rsplit_once(r#""dst":""#)?.1.split('"').next()?);
        match self.holder(to, now) {
            Some(socket) => Some((socket, format!(r#"{{"src":"{from}",{}"#, &text[1..]))),
            None => text.contains("OFFER").then(|| (sender, format!(r#"{{"type":"EXPIRE","src":"{to}"}}"#))),
        }
    }
}
