//! What lies on the table, and how events change it. The host's [`Game`](crate::Game) keeps one
//! with whole cards and a [`View`](crate::View) one with glimpses, so the two can't drift apart.

use std::hint::select_unpredictable;

use crate::glimpse::Known;
use crate::hand::Hand;
use crate::{
    Color, Direction, DrawCause, Event, Face, Glimpse, MAX_SEATS, MIN_SEATS, Phase, Presence, Rules, Seat,
    Side, Viewer,
};

/// An event that can't follow the ones before it, as from a damaged log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the events don't fit together: {0}")]
pub struct Inconsistent(pub(crate) &'static str);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place<C> {
    pub hand: Hand<C>,
    /// To the round, a seat that is out has left.
    pub presence: Presence,
    /// If the seat is out, its true presence.
    pub out: Option<Presence>,
    pub called: bool,
}

impl<C: Known> Place<C> {
    pub fn empty(presence: Presence) -> Self {
        Self { hand: Hand::new(&[]), presence, out: None, called: false }
    }

    /// Its presence at the table, in the round or not.
    pub fn whereabouts(&self) -> Presence {
        self.out.unwrap_or(self.presence)
    }

    fn set_whereabouts(&mut self, presence: Presence) {
        *self.out.as_mut().unwrap_or(&mut self.presence) = presence;
    }

    /// Takes the seat from the round, and says how many cards it held.
    fn vacate(&mut self, out: Option<Presence>) -> usize {
        std::mem::replace(self, Self { out, ..Self::empty(Presence::Left) }).hand.len()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table<C> {
    pub places: Vec<Place<C>>,
    pub open: Open,
}

/// The part of the table that everyone sees alike.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Open {
    pub rules: Rules,
    pub side: Side,
    pub draw_count: usize,
    /// The discards whose face has been shown, top last.
    pub discards: Vec<Face>,
    /// How many more lie under those, turned over by a flip.
    pub buried: usize,
    /// How many cards of seats that are out wait for the next reshuffle.
    pub aside: usize,
    pub color: Option<Color>,
    /// What an answer to a stack is judged against. After a deflection, that isn't the top card.
    pub last_draw_card: Option<Face>,
    pub turn: Seat,
    pub direction: Direction,
    pub phase: Phase,
    /// A catch can reshuffle a stack's own cards into play, so this saturates. No deck could pay more.
    pub pending: u8,
    pub last_player: Option<Seat>,
    pub decision: u32,
    pub winner: Option<Seat>,
    pub points: u32,
    pub knocked_out: Option<Seat>,
}

impl<C: Known> Table<C> {
    pub fn new(rules: Rules) -> Self {
        Self { places: Vec::new(), open: Open::new(rules, Vec::with_capacity(112)) }
    }

    // Inlined, so that where the rules make an event, only its own arm is left.
    #[inline(always)]
    pub fn follow(&mut self, event: &Event<C>) -> Result<(), Inconsistent> {
        match *event {
            Event::Began { ref seats, cards, side, direction } => {
                check((MIN_SEATS..=MAX_SEATS).contains(&seats.len()), "too few or too many seats")?;
                self.open = Open::new(self.open.rules, std::mem::take(&mut self.open.discards));
                self.places.resize_with(seats.len(), || Place::empty(Presence::Here));
                for (place, &presence) in self.places.iter_mut().zip(seats) {
                    place.hand.replace(&[]);
                    (place.presence, place.out, place.called) = (presence, None, false);
                }
                (self.open.draw_count, self.open.side, self.open.direction) = (cards.into(), side, direction);
            }
            Event::Dealt { seat, ref cards } | Event::Drew { seat, ref cards, .. } => {
                self.gain(seat, cards.len(), cards.iter().copied())?;
            }
            Event::Opened { card } => {
                self.open.take_from_pile(1)?;
                self.open.lay(card.glimpse(), None)?;
            }
            Event::Turn { seat, phase, pending } => {
                self.place(seat)?;
                (self.open.turn, self.open.phase, self.open.pending) = (seat, phase, pending);
                self.open.decision = self.open.decision.wrapping_add(1);
            }
            Event::Played { seat, card, color } => {
                self.remove_played(seat, card.glimpse())?;
                self.open.lay(card.glimpse(), color)?;
                self.open.last_player = Some(seat);
            }
            Event::Discarded { seat, ref cards } => {
                let top = self.open.discards.pop().ok_or(Inconsistent("there are no discards"))?;
                for card in cards.iter().map(|card| card.glimpse()) {
                    self.remove_played(seat, card)?;
                    self.open.discards.extend(card.front());
                }
                self.open.discards.push(top);
            }
            Event::Named { seat, color } => {
                self.place(seat)?;
                self.open.color = Some(color);
            }
            Event::Reversed => self.open.direction = self.open.direction.reversed(),
            Event::Reshuffled => {
                let returned = self.open.take_discards_under_top()?;
                self.open.draw_count += returned + std::mem::take(&mut self.open.aside);
            }
            Event::Flipped { top, ref hands } => {
                self.replace_hands(hands)?;
                self.open.side = self.open.side.other();
                self.open.buried = self.open.take_discards_under_top()?;
                self.open.discards.clear();
                self.open.lay(top.glimpse(), None)?;
            }
            Event::Swapped { seat, with, ref hands } => {
                self.replace_hands(hands)?;
                self.place(seat)?.called = false;
                self.place(with)?.called = false;
            }
            Event::Rotated { ref hands } | Event::Redealt { ref hands, .. } => {
                if let Event::Redealt { seat, .. } = *event {
                    self.place(seat)?;
                }
                self.replace_hands(hands)?;
                self.places.iter_mut().for_each(|place| place.called = false);
            }
            Event::Called { seat } => self.place(seat)?.called = true,
            Event::WentAway { seat } => self.place(seat)?.set_whereabouts(Presence::Away),
            Event::CameBack { seat } => self.place(seat)?.set_whereabouts(Presence::Here),
            Event::Left { seat } => {
                let place = self.place(seat)?;
                self.open.draw_count += place.vacate(place.out.and(Some(Presence::Left)));
            }
            Event::WentOut { seat } => {
                let place = self.place(seat)?;
                self.open.aside += place.vacate(Some(place.whereabouts()));
            }
            Event::Won { seat, points } => {
                self.place(seat)?;
                (self.open.winner, self.open.points) = (Some(seat), points);
                self.end_round();
            }
            Event::Abandoned => self.end_round(),
            Event::KnockedOut { seat, .. } => {
                self.place(seat)?;
                self.open.knocked_out = Some(seat);
            }
            Event::Kept { seat }
            | Event::Passed { seat }
            | Event::Skipped { seat }
            | Event::TimedOut { seat } => {
                self.place(seat)?;
            }
            Event::Challenged { seat, accused: other, .. } | Event::Caught { seat, victim: other } => {
                self.place(seat.max(other))?;
            }
            Event::Hinted
            | Event::TimeUp
            | Event::PartnersSaw { .. }
            | Event::Committed { .. }
            | Event::Revealed { .. } => {}
        }
        Ok(())
    }

    /// Moves `count` `cards` from the pile into a hand.
    #[inline(always)]
    pub fn gain(
        &mut self,
        seat: Seat,
        count: usize,
        cards: impl Iterator<Item = C>,
    ) -> Result<(), Inconsistent> {
        self.open.take_from_pile(count)?;
        let place = self.place(seat)?;
        place.hand.extend(cards);
        place.called = false;
        Ok(())
    }

    fn end_round(&mut self) {
        (self.open.phase, self.open.pending) = (Phase::Over, 0);
        self.open.decision = self.open.decision.wrapping_add(1);
    }

    fn place(&mut self, seat: Seat) -> Result<&mut Place<C>, Inconsistent> {
        self.places.get_mut(seat).ok_or(Inconsistent("no such seat"))
    }

    #[inline(always)]
    fn remove_played(&mut self, seat: Seat, played: Glimpse) -> Result<(), Inconsistent> {
        let just_drawn = self.open.phase == Phase::Drawn;
        check(self.place(seat)?.hand.remove(just_drawn, played), "a played card was not held")
    }

    fn replace_hands(&mut self, hands: &[Vec<C>]) -> Result<(), Inconsistent> {
        let before: usize = self.places.iter().map(|place| place.hand.len()).sum();
        let after: usize = hands.iter().map(Vec::len).sum();
        check(hands.len() == self.places.len() && before == after, "cards appeared or vanished")?;
        for (place, hand) in self.places.iter_mut().zip(hands) {
            place.hand.replace(hand);
        }
        Ok(())
    }
}

impl Table<Glimpse> {
    /// Follows an event as `viewer` saw it. Cards that were drawn face up are hidden again in the hand.
    #[inline]
    pub fn follow_as(&mut self, viewer: Viewer, event: &Event<Glimpse>) -> Result<(), Inconsistent> {
        match *event {
            Event::Drew { seat, ref cards, cause: cause @ DrawCause::Roulette } => {
                let cards = viewer.eyes(self.open_across()).sees_held(seat, cards);
                self.follow(&Event::Drew { seat, cards, cause })
            }
            _ => self.follow(event),
        }
    }
}

impl Open {
    /// Before a deal. It reuses the room of `discards`.
    fn new(rules: Rules, mut discards: Vec<Face>) -> Self {
        discards.clear();
        Self {
            rules,
            side: Side::Light,
            draw_count: 0,
            discards,
            buried: 0,
            aside: 0,
            color: None,
            last_draw_card: None,
            turn: 0,
            direction: Direction::Rising,
            phase: Phase::Over,
            pending: 0,
            last_player: None,
            decision: 0,
            winner: None,
            points: 0,
            knocked_out: None,
        }
    }

    #[inline(always)]
    pub fn top(&self) -> Option<Face> {
        self.discards.last().copied()
    }

    fn take_from_pile(&mut self, count: usize) -> Result<(), Inconsistent> {
        check(count <= self.draw_count, "the draw pile is too small")?;
        self.draw_count -= count;
        Ok(())
    }

    #[inline(always)]
    fn lay(&mut self, card: Glimpse, named: Option<Color>) -> Result<(), Inconsistent> {
        let face = card.front().ok_or(Inconsistent("a discard has no face"))?;
        self.discards.push(face);
        self.color = face.color().or(named);
        self.last_draw_card = select_unpredictable(face.is_draw_card(), Some(face), self.last_draw_card);
        Ok(())
    }

    fn take_discards_under_top(&mut self) -> Result<usize, Inconsistent> {
        let shown = self.discards.len().checked_sub(1).ok_or(Inconsistent("there are no discards"))?;
        self.discards.drain(..shown);
        Ok(shown + std::mem::take(&mut self.buried))
    }
}

pub(crate) fn check(holds: bool, otherwise: &'static str) -> Result<(), Inconsistent> {
    holds.then_some(()).ok_or(Inconsistent(otherwise))
}
