//! How a round ends: who wins, what they score, and who is knocked out.

use std::time::Duration;

use crate::{Event, Game, Phase, Presence, Seat, Step};

/// What the winner scores for each opponent that is out.
pub const OUT_POINTS: u32 = 250;

impl Game {
    /// Ends a blitz round, of which the lowest hand wins. A game has no clock, so it is for the caller
    /// to do this once [`Rules::blitz`](crate::Rules::blitz) has passed since the deal. Gives `None`
    /// without that rule, or if the round is over.
    pub fn call_time(&mut self, now: Duration) -> Option<Step> {
        self.table.open.rules.blitz().filter(|_| self.phase() != Phase::Over)?;
        let lowest = self.table.seats_in_game().min_by_key(|&seat| self.rank_of_hand(seat))?;
        self.events = Some(Vec::new());
        self.emit(Event::TimeUp);
        self.end(lowest);
        Some(self.finish_step(now))
    }

    /// Ends the round if all the seats that are still in it are one team, and says whether it did.
    pub(super) fn end_if_one_team_is_left(&mut self) -> bool {
        self.table.sole_team(self.table.seats_in_game()).map(|winner| self.end(winner)).is_some()
    }

    pub(super) fn end(&mut self, winner: Seat) {
        let others = || (0..self.table.places.len()).filter(|&seat| !self.table.are_a_team(winner, seat));
        let points = others().map(|seat| self.hand_points(seat)).sum();
        let stays = |&seat: &Seat| self.table.places[seat].whereabouts() != Presence::Left;
        if self.table.open.rules.knockout
            && let Some(seat) = others().filter(stays).max_by_key(|&seat| self.rank_of_hand(seat))
        {
            self.emit(Event::KnockedOut { seat, points: self.hand_points(seat) });
        }
        self.emit(Event::Won { seat: winner, points });
    }

    /// A seat that is out is highest. Then points decide, then the count of cards, and then the seat.
    fn rank_of_hand(&self, seat: Seat) -> (bool, u32, usize, Seat) {
        (self.table.places[seat].out.is_some(), self.hand_points(seat), self.count(seat), seat)
    }

    /// What a seat is worth to the winner.
    pub(super) fn hand_points(&self, seat: Seat) -> u32 {
        if self.table.places[seat].out.is_some() {
            return OUT_POINTS;
        }
        let deck = self.table.open.rules.deck;
        self.table.places[seat].hand.iter().map(|card| card.front().points(deck)).sum()
    }
}
