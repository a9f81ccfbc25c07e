//! The start of a round: the hands and the opening card.

use std::time::Duration;

use crate::position::check_seat_count;
use crate::{
    BadPosition, Card, Deck, Direction, Event, Game, Opening, Phase, Position, Presence, Rank, Rules, Seat,
    Seed, Side, Step, Stream,
};

impl Game {
    /// Shuffles and deals a single round, which seat 0 leads. Gives the round and its first step.
    pub fn new(rules: Rules, seats: usize, seed: Seed) -> Result<(Self, Step), BadPosition> {
        check_seat_count(seats)?;
        Self::shuffled(rules, seed).deal(&[Presence::Here; crate::MAX_SEATS][..seats], 0, Duration::ZERO)
    }

    /// Becomes the round that [`new`](Self::new) gives for `seed`, with the same rules and seats. It is
    /// faster, because it makes no step and reuses the memory. A refusal leaves no round to play.
    pub fn deal_again(&mut self, seed: Seed) -> Result<(), BadPosition> {
        self.shuffler = seed.dice(Stream::Shuffle);
        self.windows.restart(seed);
        (self.bluffed, self.empty_draws, self.events) = (false, 0, None);
        self.discards.clear();
        self.aside.clear();
        self.shuffle_deck();
        self.deal_cards(&[Presence::Here; crate::MAX_SEATS][..self.table.places.len()], 0)
    }

    /// Starts a round from given cards. `seed` decides its reshuffles and catch windows.
    pub fn from_position(rules: Rules, position: &Position, seed: Seed) -> Result<(Self, Step), BadPosition> {
        position.validate(&rules)?;
        let mut game = Self::empty(rules, seed);
        game.draw = position.cards().collect();
        game.begin(vec![Presence::Here; position.hands.len()], position.side, position.direction);
        for (seat, hand) in position.hands.iter().enumerate() {
            game.emit(Event::Dealt { seat, cards: hand.clone() });
        }
        if position.discards.is_empty() {
            game.open(position.turn)?;
        } else {
            position.discards.iter().for_each(|&card| game.emit(Event::Opened { card }));
            if let Some(color) = position.color.filter(|&color| Some(color) != game.table.open.color) {
                game.emit(Event::Named { seat: position.turn, color });
            }
            game.give_turn(position.turn, Phase::Turn);
        }
        let step = game.finish_step(Duration::ZERO);
        Ok((game, step))
    }

    pub(crate) fn shuffled(rules: Rules, seed: Seed) -> Self {
        let mut game = Self::empty(rules, seed);
        game.shuffle_deck();
        game
    }

    fn shuffle_deck(&mut self) {
        self.draw.clear();
        let mut cards = std::mem::take(&mut self.draw).into();
        self.table.open.rules.deck.shuffle_into(&mut cards, &mut self.shuffler);
        self.draw = cards.into();
    }

    pub(crate) fn deal(
        mut self,
        seats: &[Presence],
        lead: Seat,
        now: Duration,
    ) -> Result<(Self, Step), BadPosition> {
        self.events = Some(Vec::with_capacity(seats.len() + 4));
        self.deal_cards(seats, lead)?;
        let step = self.finish_step(now);
        Ok((self, step))
    }

    fn deal_cards(&mut self, seats: &[Presence], lead: Seat) -> Result<(), BadPosition> {
        let playing = || (0..seats.len()).filter(|&seat| seats[seat] != Presence::Left);
        check_seat_count(seats.len())?;
        check_seat_count(playing().count())?;
        let rules = self.table.open.rules;
        rules.check_seating(seats.len())?;
        rules.check_hands(playing().count())?;
        self.begin(seats.to_vec(), Side::Light, Direction::Rising);
        if self.table.sole_team(playing()).is_some() {
            return Err(BadPosition::OneTeam);
        }
        for seat in playing() {
            self.hand_out(seat, rules.hand_size(), None);
        }
        self.open(lead)
    }

    fn begin(&mut self, seats: Vec<Presence>, side: Side, direction: Direction) {
        self.emit(Event::Began { seats, cards: self.draw.len() as u8, side, direction });
    }

    /// The first card of the pile that may open the discards.
    pub(super) fn opening_card(&self) -> Option<Card> {
        let rules = self.table.open.rules;
        let official =
            rules.opening == Opening::Official && matches!(rules.deck, Deck::Classic | Deck::Modern);
        let opens = |rank| if official { rank != Rank::WildDraw(4) } else { matches!(rank, Rank::Number(_)) };
        self.draw_pile().find(|card| opens(card.front().rank()))
    }

    fn open(&mut self, lead: Seat) -> Result<(), BadPosition> {
        let card = self.opening_card().ok_or(BadPosition::NoOpeningCard)?;
        self.emit_light(|| Event::Opened { card });
        match card.front().rank() {
            Rank::Skip => self.skip(lead),
            Rank::Reverse => {
                self.emit(Event::Reversed);
                self.pass_turn(lead);
            }
            Rank::Draw(pending) => self.emit(Event::Turn { seat: lead, phase: Phase::Stack, pending }),
            Rank::Wild | Rank::WildSwap | Rank::WildShuffle => self.give_turn(lead, Phase::Color),
            _ => self.give_turn(lead, Phase::Turn),
        }
        Ok(())
    }
}
