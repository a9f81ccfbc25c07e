//! Changes of name, of order and of device.

use wildstack_game::{Seed, Stream};
use wildstack_protocol::limits::REVOCATIONS_KEPT;
use wildstack_protocol::{PlayerId, Proof, look_alike, unique_name};

use super::{Members, Player, REVOKED_TOKENS_KEPT};
use crate::pass::add_proofs;

impl Members {
    /// `name`, with a number if it could be taken for that of anyone but this player.
    pub fn free_name_for(&self, id: PlayerId, name: &str) -> String {
        unique_name(name, |name| self.iter().any(|other| other.id() != id && look_alike(other.name(), name)))
    }

    /// Puts the player who came last just before `other`.
    pub fn move_last_before(&mut self, other: PlayerId) {
        if let Some(place) = self.players.iter().position(|player| player.id() == other) {
            self.players[place..].rotate_right(1);
        }
    }

    pub fn shuffle(&mut self, seed: Seed) {
        seed.dice(Stream::Shuffle).shuffle(&mut self.players);
    }

    /// Has a player's token hold their seat no longer, under this host or any other.
    pub fn retire_token(&mut self, id: PlayerId) {
        let Some(token) = self.get(id).and_then(Player::token) else { return };
        let others = self.iter().filter(|other| other.id() != id).filter_map(Player::token);
        let keys = others.map(|other| token.shared_with(other)).chain([token]);
        let revocations = keys.map(|key| key.revocation(id)).collect();
        add_proofs(&mut self.revocations, revocations, REVOCATIONS_KEPT);

        self.iter_mut().filter(|it| it.id() != id).for_each(|it| it.set_moves_missed(it.moves_missed() + 1));

        let fingerprints: Vec<_> = self.get_mut(id).into_iter().flat_map(Player::take_fingerprints).collect();
        // An older successor knows only the first of these lists.
        for list in [&mut self.revoked, &mut self.moved] {
            list.extend(&fingerprints);
            list.drain(..list.len().saturating_sub(REVOKED_TOKENS_KEPT));
        }
    }

    pub fn revocations(&self) -> &[Proof] {
        &self.revocations
    }
}
