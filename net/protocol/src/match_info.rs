//! Which match a header is of, and who sits where in it.

use serde::{Deserialize, Serialize};
use wildstack_game::Seat;
use wildstack_replay::Header;

use crate::ids::{MatchId, PlayerId};

// The keys of the header's notes. They travel with every rejoin, so they are short.
const ID: &str = "id";
const PLAYERS: &str = "by";
const ELECTIONS: &str = "elections";

/// The player in each seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating(Vec<PlayerId>);

impl Seating {
    pub fn player_in(&self, seat: Seat) -> Option<PlayerId> {
        self.0.get(seat).copied()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.0.iter().position(|&seated| seated == player)
    }

    /// In the order of their seats.
    pub fn players(&self) -> impl ExactSizeIterator<Item = PlayerId> + Clone {
        self.0.iter().copied()
    }
}

impl FromIterator<PlayerId> for Seating {
    fn from_iter<I: IntoIterator<Item = PlayerId>>(players: I) -> Self {
        Self(players.into_iter().collect())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchInfo {
    pub id: MatchId,
    pub seating: Seating,
    /// How many the table has had. Each voids the round that was running, so of two records of one
    /// match, the one with more is the later.
    pub elections: u32,
}

impl MatchInfo {
    /// A header of the first format has none, and neither has a simulated game's.
    pub fn of(header: &Header) -> Option<Self> {
        let seating: Seating =
            header.note(PLAYERS)?.split(',').map(|id| id.parse().ok()).collect::<Option<_>>()?;
        (seating.0.len() == header.names.len()).then_some(Self {
            id: MatchId::parse(header.note(ID)?)?,
            seating,
            elections: header.note(ELECTIONS).map_or(Some(0), |count| count.parse().ok())?,
        })
    }

    pub fn note_in(&self, header: &mut Header) {
        let players: Vec<_> = self.seating.players().map(|id| id.to_string()).collect();
        header.set_note(ID, Some(self.id.to_string()));
        header.set_note(PLAYERS, Some(players.join(",")));
        header.set_note(ELECTIONS, (self.elections > 0).then(|| self.elections.to_string()));
    }
}
