//! What each action brings about, once it has been found legal.

use std::time::Duration;

use crate::{Card, Color, DrawCause, Event, Face, Game, Phase, Play, Presence, Rank, Seat};

/// What a wrong challenge costs on top of the card's own penalty.
const CHALLENGE_PENALTY: usize = 2;

impl Game {
    /// As [`play`](Self::play), for one card that swaps no hands. It is most often a number.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn play_plainly(&mut self, seat: Seat, card: Card, color: Option<Color>, now: Duration) {
        if !card.front().is_number() || self.table.open.rules.seven_zero {
            return self.play(seat, card, Play::new(card.front()).with_color(color), now);
        }
        self.emit_light(|| Event::Played { seat, card, color: None });
        if self.table.places[seat].hand.is_empty() {
            return self.end(seat);
        }
        self.open_window_if_uncalled(seat, now);
        self.pass_turn(seat);
    }

    pub(super) fn play(&mut self, seat: Seat, card: Card, play: Play, now: Duration) {
        let face = card.front();
        let (rank, answers) = (face.rank(), self.table.open.phase == Phase::Stack);
        let pending = self.table.open.pending.saturating_add(face.penalty());
        self.lay(seat, card, play);
        // An answer that is no draw card deflects the stack.
        if face.is_draw_card() | answers {
            return self.hand_on_stack(seat, rank, pending, now);
        }
        if self.table.places[seat].hand.is_empty() {
            return self.end(seat);
        }
        if !self.move_hands(seat, play) {
            self.open_window_if_uncalled(seat, now);
        }
        match rank {
            Rank::Skip => self.skip(self.table.next(seat)),
            Rank::SkipAll => self.give_turn(seat, Phase::Turn),
            Rank::Reverse => {
                self.emit_light(|| Event::Reversed);
                match self.table.seats_in_game().count() {
                    2 => self.skip(self.table.next(seat)),
                    _ => self.pass_turn(seat),
                }
            }
            Rank::Flip if self.table.open.color.is_none() => self.give_turn(seat, Phase::Color),
            Rank::WildRoulette => self.give_turn(self.table.next_in_game(seat), Phase::Color),
            _ => self.pass_turn(seat),
        }
    }

    /// Puts all the cards of a play on the discards.
    #[inline(always)]
    fn lay(&mut self, seat: Seat, card: Card, play: Play) {
        let face = card.front();
        if play.is_several() {
            let also = self.table.also_played(seat, card, play).expect("the play has been checked");
            return [card].into_iter().chain(also).for_each(|card| self.lay_one_of_several(seat, card));
        }
        self.emit_light(|| Event::Played { seat, card, color: play.color().filter(|_| face.needs_color()) });
        match face.rank() {
            Rank::Flip => self.flip(),
            Rank::DiscardAll => self.discard_all(seat, face),
            _ => {}
        }
    }

    #[cold]
    fn lay_one_of_several(&mut self, seat: Seat, card: Card) {
        self.emit_light(|| Event::Played { seat, card, color: None });
    }

    fn discard_all(&mut self, seat: Seat, face: Face) {
        let hand = self.table.places[seat].hand.iter().copied();
        let cards: Vec<_> = hand.filter(|card| card.front().color() == face.color()).collect();
        if !cards.is_empty() {
            self.emit(Event::Discarded { seat, cards });
        }
    }

    /// Aims the stack at the seat that a card of `rank` hits. After a last card, that seat draws at once.
    fn hand_on_stack(&mut self, seat: Seat, rank: Rank, pending: u8, now: Duration) {
        let is_last = self.table.places[seat].hand.is_empty();
        if !is_last {
            self.open_window_if_uncalled(seat, now);
        }
        if matches!(rank, Rank::Reverse | Rank::WildReverseDraw(_)) {
            self.emit_light(|| Event::Reversed);
        }
        let next = self.table.next_in_game(seat);
        if is_last {
            self.pay(next, pending, 0, DrawCause::Stack);
            return self.end(seat);
        }
        let comes_back = matches!(rank, Rank::WildReverseDraw(_)) && self.table.next_in_game(next) == seat;
        self.emit_light(|| Event::Turn {
            seat: if comes_back { seat } else { next },
            phase: Phase::Stack,
            pending,
        });
    }

    #[inline(always)]
    pub(crate) fn draw(&mut self, seat: Seat) {
        let drawn = match self.table.open.rules.draw_until_playable {
            true => self.draw_until_playable(seat),
            false => self.draw_one(seat),
        };
        if self.table.places[seat].out.is_some() {
            return self.move_on(seat);
        }
        if drawn > 0 {
            return self.give_turn(seat, Phase::Drawn);
        }
        self.find_no_card(seat);
    }

    #[cold]
    fn find_no_card(&mut self, seat: Seat) {
        self.emit(Event::Passed { seat });
        let stuck = self.empty_draws >= self.table.seats_in_game().count();
        match self.table.seats_in_game().min_by_key(|&seat| self.hand_points(seat)) {
            Some(lowest) if stuck => self.end(lowest),
            _ => self.pass_turn(seat),
        }
    }

    #[inline(always)]
    pub(crate) fn keep(&mut self, seat: Seat) {
        self.emit_light(|| Event::Kept { seat });
        self.pass_turn(seat);
    }

    pub(crate) fn take(&mut self, seat: Seat) {
        self.pay(seat, self.table.open.pending, 0, DrawCause::Stack);
        self.move_on(seat);
    }

    pub(super) fn challenge(&mut self, seat: Seat) {
        let accused = self.table.accused().expect("a legal challenge has someone to accuse");
        let (guilty, pending) = (self.bluffed, self.table.open.pending);
        self.emit(Event::Challenged { seat, accused, guilty });
        if guilty {
            self.pay(accused, pending, 0, DrawCause::Challenge);
            if !self.end_if_one_team_is_left() {
                self.give_turn(seat, Phase::Turn);
            }
        } else {
            self.pay(seat, pending, CHALLENGE_PENALTY, DrawCause::Challenge);
            self.move_on(seat);
        }
    }

    pub(super) fn name_color(&mut self, seat: Seat, color: Color) {
        self.emit(Event::Named { seat, color });
        if self.table.open.top().map(Face::rank) == Some(Rank::WildRoulette) {
            self.draw_until_color(seat, 0, DrawCause::Roulette);
            return self.move_on(seat);
        }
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
                self.move_on(seat);
            }
        }
    }

    pub(super) fn leave(&mut self, seat: Seat) {
        let on_turn = seat == self.turn();
        if on_turn && self.table.open.phase == Phase::Color {
            self.emit(Event::Named { seat, color: self.default_color() });
        }
        self.emit(Event::Left { seat });
        if !self.end_if_one_team_is_left() && on_turn {
            self.pass_turn(seat);
        }
    }

    fn default_color(&self) -> Color {
        self.table.open.side.colors()[0]
    }

    #[inline(always)]
    pub(super) fn give_turn(&mut self, seat: Seat, phase: Phase) {
        self.emit_light(|| Event::Turn { seat, phase, pending: 0 });
    }

    #[inline(always)]
    pub(super) fn pass_turn(&mut self, from: Seat) {
        self.give_turn(self.table.next(from), Phase::Turn);
    }

    /// Ends the turn of a seat that has drawn, and so may be out.
    #[inline]
    fn move_on(&mut self, from: Seat) {
        if self.table.places[from].out.is_none() || !self.end_if_one_team_is_left() {
            self.pass_turn(from);
        }
    }

    pub(super) fn skip(&mut self, seat: Seat) {
        self.emit_light(|| Event::Skipped { seat });
        self.pass_turn(seat);
    }
}
