//! A tunnel's encryption, which is the Noise protocol. The handshake itself names nobody: a host shows
//! who it is by signing the [`ChannelBinding`] with a secret of the guest's seat.

use snow::{Builder, Error, HandshakeState, TransportState};
use wildstack_net_types::ChannelBinding;

use super::wire::TunnelEnd;

const PATTERN: &str = "Noise_NN_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"wildstack tunnel 1";
const KEY_BYTES: usize = 32;
const TAG_BYTES: usize = 16;

pub(super) struct Handshake(HandshakeState);

/// A message that is changed, repeated, dropped or out of order can't be opened.
pub(super) struct Seal(TransportState);

impl Handshake {
    pub fn new(end: &TunnelEnd) -> Result<Self, Error> {
        let builder = Builder::new(PATTERN.parse()?).prologue(PROLOGUE)?;
        match end {
            TunnelEnd::Guest(_) => builder.build_initiator().map(Self),
            TunnelEnd::Host(_) => builder.build_responder().map(Self),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_handshake_finished()
    }

    /// What to send, if it is this end's turn.
    pub fn speak(&mut self) -> Result<Option<Vec<u8>>, Error> {
        if !self.0.is_my_turn() {
            return Ok(None);
        }
        filled(KEY_BYTES + TAG_BYTES, |out| self.0.write_message(&[], out)).map(Some)
    }

    pub fn hear(&mut self, message: &[u8]) -> Result<(), Error> {
        filled(message.len(), |out| self.0.read_message(message, out)).map(drop)
    }

    pub fn finish(self) -> Result<(Seal, ChannelBinding), Error> {
        let binding = self.0.get_handshake_hash().try_into().map_err(|_| Error::Input)?;
        Ok((Seal(self.0.into_transport_mode()?), binding))
    }
}

impl Seal {
    pub fn close(&mut self, message: &[u8]) -> Result<Vec<u8>, Error> {
        filled(message.len() + TAG_BYTES, |out| self.0.write_message(message, out))
    }

    pub fn open(&mut self, sealed: &[u8]) -> Result<Vec<u8>, Error> {
        filled(sealed.len(), |out| self.0.read_message(sealed, out))
    }
}

fn filled(room: usize, write: impl FnOnce(&mut [u8]) -> Result<usize, Error>) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; room];
    let length = write(&mut bytes)?;
    bytes.truncate(length);
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tunnel() -> [(Seal, ChannelBinding); 2] {
        let ends = [TunnelEnd::Guest(String::new()), TunnelEnd::Host(String::new())];
        let [mut guest, mut host] = ends.map(|end| Handshake::new(&end).unwrap());
        assert_eq!(host.speak(), Ok(None));
        host.hear(&guest.speak().unwrap().unwrap()).unwrap();
        guest.hear(&host.speak().unwrap().unwrap()).unwrap();
        [guest, host].map(|end| end.finish().unwrap())
    }

    #[test]
    fn only_the_two_ends_of_one_tunnel_share_a_binding() {
        let ([(_, guests), (_, hosts)], [(_, other), _]) = (tunnel(), tunnel());
        assert!(guests == hosts && guests != other);
    }

    #[test]
    fn a_message_opens_once_in_its_place_and_unchanged() {
        let [(mut guest, _), (mut host, _)] = tunnel();
        let [first, second] = [b"red-5", b"red-6"].map(|card| guest.close(card).unwrap());
        assert!(!first.windows(3).any(|bytes| bytes == b"red"));
        assert!(host.open(&second).is_err());
        assert!(host.open(&[&[first[0] ^ 1], &first[1..]].concat()).is_err());
        assert_eq!(host.open(&first).unwrap(), b"red-5");
        assert!(host.open(&first).is_err() && host.open(&[]).is_err());
    }
}
