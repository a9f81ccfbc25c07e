use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use wildstack_net_types::{ChannelBinding, Secrets};

use super::failover::elections_in;
use crate::ids::PlayerId;

/// Names a token without giving it away.
pub type Fingerprint = [u8; 8];
pub type Nonce = [u8; 8];
pub type Proof = [u8; 16];

/// The secret that holds a seat.
///
/// A code is freed when its host drops, and a stranger may take it next. So a returning guest
/// first names its token by fingerprint, and sends it only to a host that proves to know it.
#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cbor(transparent)]
pub struct Token(#[cbor(n(0), with = "minicbor::bytes")] [u8; 16]);

impl Token {
    pub fn random(secrets: &mut Secrets) -> Self {
        Self(secrets.bytes())
    }

    /// The same for all who know `secret`, and of no use in finding that.
    pub(super) fn derived(purpose: &[u8], secret: &str) -> Self {
        Self(Self([0; 16]).sign(purpose, secret.as_bytes()))
    }

    pub fn fingerprint(self) -> Fingerprint {
        self.sign(b"fingerprint", &[])
    }

    pub fn proof(self, nonce: Nonce) -> Proof {
        self.sign(b"proof", &nonce)
    }

    /// In a tunnel, the proof covers its keys. A server that stands between two tunnels of its own can
    /// pass it on, but then it doesn't fit.
    pub fn proof_on(self, link: Option<ChannelBinding>, nonce: Nonce) -> Proof {
        link.map_or_else(
            || self.proof(nonce),
            |binding| self.sign(b"tunnel", &[&binding[..], &nonce].concat()),
        )
    }

    /// Its holder's word that the table has gone on to `term`.
    pub fn vouch_for_term(self, term: u32) -> Proof {
        self.sign(b"term", &term.to_le_bytes())
    }

    /// Its holder's word that it hosts the table right now.
    pub fn vouch_for_host(self, nonce: Nonce) -> Proof {
        self.sign(b"live", &nonce)
    }

    /// Its holder's word that an election has replaced the host of `term`, and any whom that one handed over to.
    pub fn farewell(self, term: u32) -> Proof {
        self.sign(b"farewell", &elections_in(term).to_le_bytes())
    }

    /// Its holder's word that it is no longer the token of `player`.
    pub fn revocation(self, player: PlayerId) -> Proof {
        self.sign(b"revoked", player.to_string().as_bytes())
    }

    /// The same from either side, and of no use in finding either token.
    pub fn shared_with(self, other: Self) -> Self {
        Self(Self(self.0.min(other.0)).sign(b"pair", &self.0.max(other.0)))
    }

    fn sign<const N: usize>(self, purpose: &[u8], message: &[u8]) -> [u8; N] {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        let digest = mac.chain_update(purpose).chain_update(message).finalize().into_bytes();
        std::array::from_fn(|index| digest[index])
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
