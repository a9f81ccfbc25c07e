//! Who will play with whom in a table's next game.

use wildstack_game::Teams;

use crate::ids::PlayerId;
use crate::{Contact, PlayerInfo, Roster};

impl Roster {
    /// Those who would be dealt into a game that began now, in the order of their seats.
    pub fn staying(&self) -> impl Iterator<Item = &PlayerInfo> {
        self.players.iter().filter(|player| player.contact != Contact::Gone)
    }

    /// The next game's teams, by their numbers. It has none until all can be paired.
    pub fn pairs(&self) -> Vec<[&PlayerInfo; 2]> {
        let seated: Vec<_> = self.staying().collect();
        if self.rules().teams() == Teams::Off { Vec::new() } else { opposites(&seated) }
    }

    pub fn partner_of(&self, id: PlayerId) -> Option<&PlayerInfo> {
        let both_ways = self.pairs().into_iter().flat_map(|[one, other]| [(one, other), (other, one)]);
        both_ways.into_iter().find_map(|(player, partner)| (player.id == id).then_some(partner))
    }
}

/// Each in the first half of `seated` with the one opposite, if they are enough for teams and none is left over.
pub fn opposites<T: Copy>(seated: &[T]) -> Vec<[T; 2]> {
    let can_pair = seated.len() >= 4 && seated.len().is_multiple_of(2);
    let (near, far) = seated.split_at(if can_pair { seated.len() / 2 } else { 0 });
    near.iter().zip(far).map(|(&one, &other)| [one, other]).collect()
}
