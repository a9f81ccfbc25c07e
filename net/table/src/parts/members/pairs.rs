//! Partners, who sit opposite each other.

use wildstack_game::Seed;
use wildstack_protocol::{PlayerId, opposites};

use super::{Members, Player};

impl Members {
    fn seated(&self) -> Vec<PlayerId> {
        self.staying().map(Player::id).collect()
    }

    /// Says whether it could. The other pairs count as picked too, as they then are.
    pub fn pair(&mut self, one: PlayerId, other: PlayerId) -> bool {
        let is_done = self.seat_opposite([one, other]);
        if is_done {
            self.picked_pairs = opposites(&self.seated());
        }
        is_done
    }

    /// Whoever comes or goes moves the seat that is opposite each of the others.
    pub fn reunite_pairs(&mut self) {
        for pair in self.picked_pairs.clone() {
            self.seat_opposite(pair);
        }
    }

    pub fn forget_pairs(&mut self) {
        self.picked_pairs.clear();
    }

    pub fn shuffle_in_pairs(&mut self, seed: Seed) {
        let pairs = opposites(&self.seated());
        self.shuffle(seed);
        for pair in pairs {
            self.seat_opposite(pair);
        }
    }

    /// It parts no two who are opposite each other, but for their former partners.
    fn seat_opposite(&mut self, [one, other]: [PlayerId; 2]) -> bool {
        let seated = self.seated();
        let both_ways = opposites(&seated).into_iter().flat_map(|[near, far]| [[near, far], [far, near]]);
        let former = both_ways.into_iter().find_map(|[player, partner]| (player == one).then_some(partner));
        let place = |id| self.iter().position(|player| player.id() == id);
        let places =
            former.and_then(place).zip(place(other)).filter(|_| one != other && seated.contains(&other));
        places.map(|(from, to)| self.players.swap(from, to)).is_some()
    }
}
