//! What each action brings about, once it has been found legal.

use std::time::Duration;

use crate::{Card, Color, DrawCause, Event, Face, Game, Phase, Play, Presence, Rank, Seat};

/// What a wrong challenge costs on top of the card's own penalty.
const CHALLENGE_PENALTY: usize = 2;

impl Game {
    pub(super) fn play(&mut self, seat: Seat, card: Card, play: Play, now: Duration) {
        let face = card.front();
        let moves_hands = self.table.moves_hands(seat, face);
        let pending = self.table.open.pending.saturating_add(face.penalty());
        self.emit(Event::Played { seat, card, color: play.color().filter(|_| face.is_wild()) });
        if face.rank() == Rank::Flip {
            self.flip();
        }
        if self.table.places[seat].hand.is_empty() {
            if face.is_draw_card() {
                self.pay(self.table.next_in_game(seat), pending, 0, DrawCause::Stack);
            }
            return self.end(seat);
        }
        match (moves_hands, face.rank(), play.swap()) {
            (true, Rank::Number(7), Some(with)) => self.swap_hands(seat, with),
            (true, ..) => self.rotate_hands(),
            (false, ..) => self.open_window_if_uncalled(seat, now),
        }
        match face.rank() {
            _ if face.is_draw_card() => {
                self.emit(Event::Turn { seat: self.table.next_in_game(seat), phase: Phase::Stack, pending });
            }
            Rank::Skip => self.skip(self.table.next(seat)),
            Rank::SkipAll => self.give_turn(seat, Phase::Turn),
            Rank::Reverse => {
                self.emit(Event::Reversed);
                match self.table.seats_in_game().count() {
                    2 => self.skip(self.table.next(seat)),
                    _ => self.pass_turn(seat),
                }
            }
            Rank::Flip if self.table.open.color.is_none() => self.give_turn(seat, Phase::Color),
            _ => self.pass_turn(seat),
        }
    }

    fn flip(&mut self) {
        let hands = self.hands().map(|hand| hand.iter().map(|card| card.turned()).collect()).collect();
        self.emit(Event::Flipped { top: self.discards[0].turned(), hands });
    }

    fn swap_hands(&mut self, seat: Seat, with: Seat) {
        let mut hands: Vec<_> = self.hands().map(<[Card]>::to_vec).collect();
        hands.swap(seat, with);
        self.emit(Event::Swapped { seat, with, hands });
    }

    fn rotate_hands(&mut self) {
        let mut hands = vec![Vec::new(); self.table.places.len()];
        for seat in self.table.seats_in_game() {
            hands[self.table.next_in_game(seat)] = self.table.places[seat].hand.to_vec();
        }
        self.emit(Event::Rotated { hands });
    }

    pub(super) fn draw(&mut self, seat: Seat) {
        let drawn = if self.table.open.rules.draw_until_playable {
            let allowed = self.table.allowed(seat);
            self.draw_cards(seat, DrawCause::Choice, |game| game.depth_of(|face| allowed.contains(face)))
        } else {
            self.draw_count(seat, 1, DrawCause::Choice)
        };
        if drawn > 0 {
            return self.give_turn(seat, Phase::Drawn);
        }
        self.emit(Event::Passed { seat });
        let stuck = self.empty_draws >= self.table.seats_in_game().count();
        match self.table.seats_in_game().min_by_key(|&seat| self.hand_points(seat)) {
            Some(lowest) if stuck => self.end(lowest),
            _ => self.pass_turn(seat),
        }
    }

    pub(super) fn keep(&mut self, seat: Seat) {
        self.emit(Event::Kept { seat });
        self.pass_turn(seat);
    }

    pub(super) fn take(&mut self, seat: Seat) {
        self.pay(seat, self.table.open.pending, 0, DrawCause::Stack);
        self.pass_turn(seat);
    }

    pub(super) fn challenge(&mut self, seat: Seat) {
        let accused = self.table.accused().expect("a legal challenge has someone to accuse");
        let (guilty, pending) = (self.bluffed, self.table.open.pending);
        self.emit(Event::Challenged { seat, accused, guilty });
        if guilty {
            self.pay(accused, pending, 0, DrawCause::Challenge);
            self.give_turn(seat, Phase::Turn);
        } else {
            self.pay(seat, pending, CHALLENGE_PENALTY, DrawCause::Challenge);
            self.pass_turn(seat);
        }
    }

    pub(super) fn name_color(&mut self, seat: Seat, color: Color) {
        self.emit(Event::Named { seat, color });
        // After an opening wild the leader still has a turn; after a flip the flipper has had one.
        match self.table.open.last_player {
            None => self.give_turn(seat, Phase::Turn),
            Some(_) => self.pass_turn(seat),
        }
    }

    pub(super) fn time_out(&mut self, seat: Seat) {
        self.emit(Event::TimedOut { seat });
        match self.table.open.phase {
            Phase::Drawn => self.keep(seat),
            Phase::Stack => self.take(seat),
            Phase::Color => self.name_color(seat, self.default_color()),
            Phase::Turn | Phase::Over => {
                if self.table.places[seat].presence == Presence::Here {
                    self.draw_count(seat, 1, DrawCause::Timeout);
                }
                self.pass_turn(seat);
            }
        }
    }

    pub(super) fn leave(&mut self, seat: Seat) {
        let on_turn = seat == self.turn();
        if on_turn && self.table.open.phase == Phase::Color {
            self.emit(Event::Named { seat, color: self.default_color() });
        }
        self.emit(Event::Left { seat });
        if self.table.seats_in_game().count() == 1 {
            self.end(self.table.next_in_game(seat));
        } else if on_turn {
            self.pass_turn(seat);
        }
    }

    fn default_color(&self) -> Color {
        self.table.open.side.colors()[0]
    }

    #[inline(always)]
    pub(super) fn give_turn(&mut self, seat: Seat, phase: Phase) {
        self.emit(Event::Turn { seat, phase, pending: 0 });
    }

    #[inline]
    pub(super) fn pass_turn(&mut self, from: Seat) {
        self.give_turn(self.table.next(from), Phase::Turn);
    }

    pub(super) fn skip(&mut self, seat: Seat) {
        self.emit(Event::Skipped { seat });
        self.pass_turn(seat);
    }

    /// Draws what the top card demands, and `extra` more.
    fn pay(&mut self, seat: Seat, pending: u8, extra: usize, cause: DrawCause) {
        let open = &self.table.open;
        let (until_color, color) = (open.top().map(Face::rank) == Some(Rank::WildColor), open.color);
        self.draw_cards(seat, cause, |game| {
            let demanded =
                if until_color { game.depth_of(|face| face.color() == color) } else { pending.into() };
            demanded + extra
        });
    }

    /// How many cards it takes to draw one that is `wanted`; more than the pile if it has none.
    fn depth_of(&self, wanted: impl Fn(Face) -> bool) -> usize {
        self.draw_pile().take_while(|card| !wanted(card.front())).count() + 1
    }

    pub(super) fn draw_count(&mut self, seat: Seat, count: usize, cause: DrawCause) -> usize {
        self.draw_cards(seat, cause, |_| count)
    }

    /// Draws as many cards as are `needed`, as far as both piles can pay, and says how many came.
    fn draw_cards(&mut self, seat: Seat, cause: DrawCause, needed: impl Fn(&Self) -> usize) -> usize {
        if needed(self) > self.draw.len() && self.discards.len() > 1 {
            self.emit(Event::Reshuffled);
            self.rig_as_foretold();
        }
        let mut cards = std::mem::take(&mut self.spare);
        cards.clear();
        cards.extend(self.draw_pile().take(needed(self)));
        let count = cards.len();
        if count > 0 {
            self.emit(Event::Drew { seat, cards, cause });
        }
        count
    }
}
