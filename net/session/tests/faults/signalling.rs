//! A PeerJS server, as far as a table uses one.

use std::collections::BTreeMap;
use std::time::Duration;

use wildstack_net_types::HOST_ID_PREFIXES;
use wildstack_net_types::limits::CODE_LEASE;
use wildstack_transport::RequestId;

#[derive(Default)]
pub struct Server {
    holders: BTreeMap<String, Holder>,
    /// Ours is quicker to free a silent host's id.
    pub is_peerserver: bool,
}

struct Holder {
    socket: RequestId,
    token: String,
    heard_at: Duration,
}

impl Server {
    /// The socket that has `id`. One that is silent loses its own.
    pub fn holder(&self, id: &str, now: Duration) -> Option<RequestId> {
        let holder = self.holders.get(id)?;
        let is_a_hosts = HOST_ID_PREFIXES.iter().any(|prefix| id.starts_with(prefix));
        let patience = if is_a_hosts && !self.is_peerserver { CODE_LEASE } else { Duration::from_secs(60) };
        (now < holder.heard_at + patience).then_some(holder.socket)
    }

    /// Gives the answer. A PeerServer has none for a token that it knows.
    pub fn register(
        &mut self,
        id: &str,
        token: &str,
        socket: RequestId,
        now: Duration,
    ) -> Option<&'static str> {
        let is_held = self.holder(id, now).is_some();
        if is_held && self.holders[id].token != token {
            return Some(r#"{"type":"ID-TAKEN"}"#);
        }
        self.holders.insert(id.to_owned(), Holder { socket, token: token.to_owned(), heard_at: now });
        (!is_held).then_some(r#"{"type":"OPEN"}"#)
    }

    pub fn release(&mut self, id: &str, socket: RequestId) {
        if self.holders.get(id).is_some_and(|holder| holder.socket == socket) {
            self.holders.remove(id);
        }
    }

    /// Takes `text` from the holder of `from`, and gives what comes of it and for which socket.
    pub fn hear(&mut self, from: &str, text: &str, now: Duration) -> Option<(RequestId, String)> {
        let holder = self.holders.get_mut(from)?;
        holder.heard_at = now;
        let (sender, to) = (holder.socket, text.rsplit_once(r#""dst":""#)?.1.split('"').next()?);
        match self.holder(to, now) {
            Some(socket) => Some((socket, format!(r#"{{"src":"{from}",{}"#, &text[1..]))),
            None => text.contains("OFFER").then(|| (sender, format!(r#"{{"type":"EXPIRE","src":"{to}"}}"#))),
        }
    }
}
