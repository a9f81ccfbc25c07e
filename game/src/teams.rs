//! Who plays with whom.

use crate::glimpse::Known;
use crate::table::Table;
use crate::{Presence, Rules, Seat};

/// Whether seats play in pairs. Partners sit opposite each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Teams {
    /// Each seat plays for itself.
    Off,
    /// Partners win together, and share one score.
    Pairs,
    /// The same, and they see each other's hands.
    Open,
}

impl Rules {
    /// The partner of `seat` at a table of `seats`, if there are teams.
    pub fn partner(&self, seat: Seat, seats: usize) -> Option<Seat> {
        (self.teams != Teams::Off && seat < seats).then(|| (seat + seats / 2) % seats)
    }

    /// The team of `seat` at a table of `seats`, which is numbered as its lower seat. Without teams,
    /// each seat is a team of its own.
    pub fn team(&self, seat: Seat, seats: usize) -> usize {
        self.partner(seat, seats).map_or(seat, |partner| partner.min(seat))
    }
}

impl<C: Known> Table<C> {
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.open.rules.partner(seat, self.places.len())
    }

    /// Whether they are the same seat, or partners.
    #[inline]
    pub fn are_a_team(&self, seat: Seat, other: Seat) -> bool {
        seat == other || self.partner(seat) == Some(other)
    }

    /// How far apart the seats are that see each other's hands.
    pub fn open_across(&self) -> Option<usize> {
        (self.open.rules.teams == Teams::Open).then_some(self.places.len() / 2)
    }

    /// The first of `seats`, if none of the others is its opponent.
    pub fn sole_team(&self, mut seats: impl Iterator<Item = Seat>) -> Option<Seat> {
        seats.next().filter(|&first| seats.all(|other| self.are_a_team(first, other)))
    }

    /// The seats that share the win.
    pub fn winners(&self) -> Vec<Seat> {
        let partner = self.open.winner.and_then(|winner| self.partner(winner));
        let partner = partner.filter(|&seat| self.places[seat].whereabouts() != Presence::Left);
        let mut winners: Vec<_> = self.open.winner.into_iter().chain(partner).collect();
        winners.sort_unstable();
        winners
    }
}
