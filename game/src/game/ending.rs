//! How a round ends: who wins, what they score, and who is knocked out.

use std::time::Duration;

use crate::{Event, Game, Phase, Seat, Step};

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

    pub(super) fn end(&mut self, winner: Seat) {
        let others = || self.table.seats_in_game().filter(|&seat| seat != winner);
        let points = others().map(|seat| self.hand_points(seat)).sum();
        if self.table.open.rules.knockout
            && let Some(seat) = others().max_by_key(|&seat| self.rank_of_hand(seat))
        {
            self.emit(Event::KnockedOut { seat, points: self.hand_points(seat) });
        }
        self.emit(Event::Won { seat: winner, points });
    }

    /// Points decide, then the count of cards, and then the seat.
    fn rank_of_hand(&self, seat: Seat) -> (u32, usize, Seat) {
        (self.hand_points(seat), self.count(seat), seat)
    }

    pub(super) fn hand_points(&self, seat: Seat) -> u32 {
        let deck = self.table.open.rules.deck;
        self.table.places[seat].hand.iter().map(|card| card.front().points(deck)).sum()
    }
}
