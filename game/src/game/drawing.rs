//! Cards from the pile into a hand, as far as the piles can pay and the mercy limit allows.

use crate::face_set::FaceSet;
use crate::{DrawCause, Event, Face, Game, Rank, Seat};

impl Game {
    /// Draws what the top card demands, and `extra` more.
    pub(super) fn pay(&mut self, seat: Seat, pending: u8, extra: usize, cause: DrawCause) {
        match self.table.open.top().map(Face::rank) {
            Some(Rank::WildColor) => self.draw_until_color(seat, extra, cause),
            _ => _ = self.draw_count(seat, usize::from(pending) + extra, cause),
        }
    }

    /// Draws up to the first card of the current color, and `extra` more.
    pub(super) fn draw_until_color(&mut self, seat: Seat, extra: usize, cause: DrawCause) {
        let color = self.table.open.color;
        self.draw_cards(seat, cause, |game| game.depth_of(|face| face.color() == color) + extra);
    }

    pub(super) fn draw_until_playable(&mut self, seat: Seat) -> usize {
        let allowed = self.table.allowed(seat);
        self.draw_cards(seat, DrawCause::Choice, |game| {
            let hand = &game.table.places[seat].hand;
            let (mut held, mut count) = (hand.faces(), hand.len());
            game.depth_of(|face| {
                (held, count) = (held | FaceSet::of(face), count + 1);
                (allowed - game.table.barred_as_last(held, count)).contains(face)
            })
        })
    }

    /// As a [`draw_count`](Self::draw_count) of one by choice, which seldom meets a limit.
    #[inline(always)]
    pub(super) fn draw_one(&mut self, seat: Seat) -> usize {
        if self.draw.is_empty() || self.table.open.rules.mercy().is_some() {
            return self.draw_count(seat, 1, DrawCause::Choice);
        }
        self.hand_out(seat, 1, Some(DrawCause::Choice));
        1
    }

    pub(super) fn draw_count(&mut self, seat: Seat, count: usize, cause: DrawCause) -> usize {
        self.draw_cards(seat, cause, |_| count)
    }

    /// How many cards it takes to draw one that is `wanted`; more than the pile if it has none.
    fn depth_of(&self, mut wanted: impl FnMut(Face) -> bool) -> usize {
        self.draw_pile().take_while(|card| !wanted(card.front())).count() + 1
    }

    /// Draws as many cards as are `owed`, and says how many came.
    fn draw_cards(&mut self, seat: Seat, cause: DrawCause, owed: impl Fn(&Self) -> usize) -> usize {
        let room = self.table.open.rules.mercy().map_or(usize::MAX, |it| it.saturating_sub(self.count(seat)));
        let mut needed = owed(self).min(room);
        if needed > self.draw.len() && self.discards.len() + self.aside.len() > 1 {
            self.emit(Event::Reshuffled);
            self.rig_as_foretold();
            needed = owed(self).min(room);
        }
        let count = needed.min(self.draw.len());
        if count > 0 {
            self.hand_out(seat, count, Some(cause));
        }
        if count == room {
            self.go_out(seat);
        }
        count
    }

    #[cold]
    fn go_out(&mut self, seat: Seat) {
        self.emit(Event::WentOut { seat });
    }
}
