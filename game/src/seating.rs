//! Who is next.

use std::hint::select_unpredictable;

use crate::glimpse::Known;
use crate::table::Table;
use crate::{Presence, Seat};

impl<C: Known> Table<C> {
    /// The nearest seat after `from` that is here; with fewer than two here, away ones count too.
    #[inline]
    pub fn next(&self, from: Seat) -> Seat {
        let neighbour = self.neighbour(from);
        if self.places[neighbour].presence == Presence::Here {
            neighbour
        } else {
            self.next_past_the_absent(from)
        }
    }

    #[cold]
    fn next_past_the_absent(&self, from: Seat) -> Seat {
        let is_here = |presence| presence == Presence::Here;
        let nearest = self.next_in_game(from);
        if is_here(self.places[nearest].presence)
            || self.places.iter().filter(|it| is_here(it.presence)).count() < 2
        {
            return nearest;
        }
        self.nearest(from, is_here)
    }

    /// The nearest seat after `from` that is in the round.
    pub fn next_in_game(&self, from: Seat) -> Seat {
        self.nearest(from, |presence| presence != Presence::Left)
    }

    /// The nearest seat before `from` that is in the round.
    pub fn previous_in_game(&self, from: Seat) -> Seat {
        let seats = self.places.len();
        let step = if self.open.direction.sign() > 0 { seats - 1 } else { 1 };
        let back = |&seat: &Seat| Some(if seat + step < seats { seat + step } else { seat + step - seats });
        let mut round_the_table = std::iter::successors(back(&from), back).take(seats - 1);
        round_the_table.find(|&seat| self.places[seat].presence != Presence::Left).unwrap_or(from)
    }

    #[inline]
    fn neighbour(&self, seat: Seat) -> Seat {
        let seats = self.places.len();
        let beyond = seat + select_unpredictable(self.open.direction.sign() > 0, 1, seats - 1);
        beyond - select_unpredictable(beyond < seats, 0, seats)
    }

    fn nearest(&self, from: Seat, counts: impl Fn(Presence) -> bool) -> Seat {
        let after = |&seat: &Seat| Some(self.neighbour(seat));
        let mut round_the_table = std::iter::successors(after(&from), after).take(self.places.len() - 1);
        round_the_table.find(|&seat| counts(self.places[seat].presence)).unwrap_or(from)
    }

    /// The seats that have neither left nor been knocked out of the match.
    pub fn seats_for_next_round(&self) -> impl Iterator<Item = Seat> {
        let stays = |&seat: &Seat| self.places[seat].whereabouts() != Presence::Left;
        (0..self.places.len()).filter(stays).filter(|&seat| Some(seat) != self.open.knocked_out)
    }

    /// The seats that are in the round: they have not left, and are not out.
    pub fn seats_in_game(&self) -> impl Iterator<Item = Seat> {
        (0..self.places.len()).filter(|&seat| self.places[seat].presence != Presence::Left)
    }
}
