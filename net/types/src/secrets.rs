use std::fmt;

use chacha20::ChaCha20Rng;
use rand::{Rng, SeedableRng};

/// The source of tokens, ids, nonces and shares. It has nothing to do with a game's dice, so a known
/// seed of the deal gives none of them away.
pub struct Secrets(ChaCha20Rng);

impl Clone for Secrets {
    fn clone(&self) -> Self {
        Self(ChaCha20Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Secrets {
    pub fn new(entropy: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(entropy))
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }

    /// Another source, which tells nothing of this one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.bytes())
    }
}

impl fmt::Debug for Secrets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secrets(..)")
    }
}
