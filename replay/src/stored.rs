//! The stored form of steps, kept apart from the engine's types so that those are free to change.
//! `tests/log/format.rs` pins every byte. Only append variants.

use serde::{Deserialize, Serialize};
use wildstack_game::{
    Card, Commitment, Direction, DrawCause, Event, ExhaustiveEvent, Face, Glimpse, Phase, Presence, Seat,
    Share, Side, Step,
};

use crate::card_code::{CardCode, card_code, face_codes};
use crate::faces::{color_code, color_of_code, face_code, face_of_code};
use crate::{Malformed, codec};

/// A [`Step`] as it is stored and sent. Its time counts from the step before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredStep {
    wait_ticks: u32,
    events: Vec<Stored>,
}

/// A whole [`Card`] or a [`Glimpse`] of one. Both have the same stored form.
pub trait StoredCard: sealed::Faces {}

impl StoredCard for Card {}
impl StoredCard for Glimpse {}

mod sealed {
    use super::*;

    pub trait Faces: Copy {
        fn faces(self) -> (Option<Face>, Option<Face>);
        fn with_faces(front: Option<Face>, back: Option<Face>) -> Option<Self>;
    }

    impl Faces for Card {
        fn faces(self) -> (Option<Face>, Option<Face>) {
            (Some(self.front()), self.back())
        }

        fn with_faces(front: Option<Face>, back: Option<Face>) -> Option<Self> {
            Some(Self::new(front?, back))
        }
    }

    impl Faces for Glimpse {
        fn faces(self) -> (Option<Face>, Option<Face>) {
            (self.front(), self.back())
        }

        fn with_faces(front: Option<Face>, back: Option<Face>) -> Option<Self> {
            Some(Self::new(front, back))
        }
    }
}

/// The commonest events have variants without the fields that they don't need.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stored {
    Turn(u8),
    Drawn(u8),
    Played(u8, CardCode),
    DrewOne(u8, CardCode),
    Kept(u8),
    PlayedWild(u8, CardCode, u8),
    Stack(u8, u8),
    Drew(u8, Vec<CardCode>, u8),
    Skipped(u8),
    Reversed,
    Called(u8),
    Dealt(u8, Vec<CardCode>),
    Began { seats: Vec<u8>, cards: u8, dark: bool, falling: bool },
    Opened(CardCode),
    Won(u8, u32),
    Hinted,
    Caught(u8, u8),
    Reshuffled,
    Passed(u8),
    ColorTurn(u8),
    Named(u8, u8),
    Challenged(u8, u8, bool),
    Flipped(CardCode, Vec<Vec<CardCode>>),
    Swapped(u8, u8, Vec<Vec<CardCode>>),
    Rotated(Vec<Vec<CardCode>>),
    TimedOut(u8),
    WentAway(u8),
    CameBack(u8),
    Left(u8),
    Committed(Commitment, Vec<Option<Commitment>>),
    Revealed(Share, Vec<Option<Share>>),
    OtherTurn(u8, u8, u8),
    Abandoned,
    TimeUp,
    KnockedOut(u8, u32),
    Discarded(u8, Vec<CardCode>),
    Redealt(u8, Vec<Vec<CardCode>>),
    WentOut(u8),
    PartnersSaw(u8),
}

// A new variant makes its table too short to compile.
const PRESENCES: [Presence; Presence::COUNT] = [Presence::Here, Presence::Away, Presence::Left];
const PHASES: [Phase; Phase::COUNT] = [Phase::Turn, Phase::Drawn, Phase::Stack, Phase::Color, Phase::Over];
const CAUSES: [DrawCause; DrawCause::COUNT] = [
    DrawCause::Choice,
    DrawCause::Stack,
    DrawCause::Caught,
    DrawCause::Challenge,
    DrawCause::Timeout,
    DrawCause::Roulette,
];

impl StoredStep {
    /// The stored form of `step`, which follows a step made at `previous_tick`.
    pub fn new<C: StoredCard>(step: &Step<C>, previous_tick: u32) -> Self {
        Self {
            wait_ticks: step.tick().saturating_sub(previous_tick),
            events: step.events().iter().map(store).collect(),
        }
    }

    /// The step again. Asking for whole cards fails if any is hidden.
    pub fn load<C: StoredCard>(&self, previous_tick: u32) -> Result<Step<C>, Malformed> {
        let tick = previous_tick.checked_add(self.wait_ticks).ok_or(Malformed::Garbled)?;
        // Collecting would leave room for four events, and most steps have two.
        let mut events = Vec::with_capacity(self.events.len());
        self.events.iter().try_for_each(|stored| load(stored).map(|event| events.push(event)))?;
        Ok(Step::new(tick, events))
    }

    /// A run of steps, encoded and compressed.
    pub fn pack<C: StoredCard>(steps: &[Step<C>], mut previous_tick: u32) -> Vec<u8> {
        let (mut plain, mut cuts) = (Vec::new(), Vec::new());
        for step in steps {
            let stored = Self::new(step, previous_tick);
            plain.extend(codec::encode(&stored));
            previous_tick = step.tick();
            // Hashes and shares are noise. In blocks of their own, they don't spoil the moves' code.
            let after =
                |index| stored.events[index..].iter().map(|it| codec::encode(it).len()).sum::<usize>();
            cuts.extend(stored.events.iter().enumerate().filter_map(|(index, event)| match event {
                Stored::Committed(..) => Some(plain.len() - after(index + 1)),
                Stored::Revealed(..) => Some(plain.len() - after(index)),
                _ => None,
            }));
        }
        codec::compress_in_blocks(&plain, &cuts)
    }

    /// The run of steps that [`pack`](Self::pack) was given.
    pub fn unpack<C: StoredCard>(packed: &[u8], previous_tick: u32) -> Result<Vec<Step<C>>, Malformed> {
        let plain = codec::decompress(packed, codec::MAX_PLAIN_BYTES)?;
        let (mut rest, mut steps) = (&plain[..], Vec::new());
        while !rest.is_empty() {
            steps.push(Self::load_untrusted(&mut rest, steps.last().map_or(previous_tick, Step::tick))?);
        }
        Ok(steps)
    }

    /// Takes the first step off `plain`.
    pub(crate) fn load_next<C: StoredCard>(
        plain: &mut &[u8],
        previous_tick: u32,
    ) -> Result<Step<C>, Malformed> {
        let stored: Self;
        (stored, *plain) = codec::decode_start(plain)?;
        stored.load(previous_tick)
    }

    /// As [`load_next`](Self::load_next), but refuses a step that is empty or too long.
    pub(crate) fn load_untrusted<C: StoredCard>(
        plain: &mut &[u8],
        previous_tick: u32,
    ) -> Result<Step<C>, Malformed> {
        let allowed = plain.len().min(codec::MAX_STEP_BYTES);
        let mut unused = &plain[..allowed];
        let step = Self::load_next(&mut unused, previous_tick)?;
        *plain = &plain[allowed - unused.len()..];
        // No action has an empty outcome, and a run of zeros would otherwise decode.
        if step.events().is_empty() { Err(Malformed::Garbled) } else { Ok(step) }
    }
}

fn code<C: StoredCard>(card: C) -> CardCode {
    let (front, back) = card.faces();
    card_code((front.map(face_code), back.map(face_code)))
}

fn card<C: StoredCard>(code: CardCode) -> Result<C, Malformed> {
    let (front, back) = face_codes(code)?;
    let face = |code: Option<u8>| code.map(face_of_code).transpose();
    C::with_faces(face(front)?, face(back)?).ok_or(Malformed::Garbled)
}

fn index_in<T: PartialEq>(table: &[T], value: T) -> u8 {
    table.iter().position(|other| *other == value).expect("the table has each value once") as u8
}

fn item_of<T: Copy>(table: &[T], index: u8) -> Result<T, Malformed> {
    table.get(usize::from(index)).copied().ok_or(Malformed::Garbled)
}

/// The match has no wildcard and no `..`, so a new event or field doesn't compile without a stored form.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn store<C: StoredCard>(event: &Event<C>) -> Stored {
    use ExhaustiveEvent::*;
    let at = |&seat: &Seat| u8::try_from(seat).unwrap_or(u8::MAX);
    let codes = |cards: &[C]| cards.iter().copied().map(code).collect::<Vec<_>>();
    let all = |hands: &[Vec<C>]| hands.iter().map(|hand| codes(hand)).collect();
    match event.into() {
        Turn { seat, phase: Phase::Turn, pending: 0 } => Stored::Turn(at(seat)),
        Turn { seat, phase: Phase::Drawn, pending: 0 } => Stored::Drawn(at(seat)),
        Turn { seat, phase: Phase::Color, pending: 0 } => Stored::ColorTurn(at(seat)),
        Turn { seat, phase: Phase::Stack, pending } => Stored::Stack(at(seat), *pending),
        Turn { seat, phase, pending } => Stored::OtherTurn(at(seat), index_in(&PHASES, *phase), *pending),
        Played { seat, card, color: None } => Stored::Played(at(seat), code(*card)),
        Played { seat, card, color: Some(color) } => {
            Stored::PlayedWild(at(seat), code(*card), color_code(*color))
        }
        Drew { seat, cards, cause } => match (&cards[..], cause) {
            (&[card], DrawCause::Choice) => Stored::DrewOne(at(seat), code(card)),
            _ => Stored::Drew(at(seat), codes(cards), index_in(&CAUSES, *cause)),
        },
        Began { seats, cards, side, direction } => Stored::Began {
            seats: seats.iter().map(|&presence| index_in(&PRESENCES, presence)).collect(),
            cards: *cards,
            dark: *side == Side::Dark,
            falling: *direction == Direction::Falling,
        },
        Dealt { seat, cards } => Stored::Dealt(at(seat), codes(cards)),
        Opened { card } => Stored::Opened(code(*card)),
        Named { seat, color } => Stored::Named(at(seat), color_code(*color)),
        Kept { seat } => Stored::Kept(at(seat)),
        Passed { seat } => Stored::Passed(at(seat)),
        Skipped { seat } => Stored::Skipped(at(seat)),
        Reversed => Stored::Reversed,
        Reshuffled => Stored::Reshuffled,
        Flipped { top, hands } => Stored::Flipped(code(*top), all(hands)),
        Swapped { seat, with, hands } => Stored::Swapped(at(seat), at(with), all(hands)),
        Rotated { hands } => Stored::Rotated(all(hands)),
        Challenged { seat, accused, guilty } => Stored::Challenged(at(seat), at(accused), *guilty),
        Called { seat } => Stored::Called(at(seat)),
        Hinted => Stored::Hinted,
        Abandoned => Stored::Abandoned,
        TimeUp => Stored::TimeUp,
        KnockedOut { seat, points } => Stored::KnockedOut(at(seat), *points),
        Discarded { seat, cards } => Stored::Discarded(at(seat), codes(cards)),
        Redealt { seat, hands } => Stored::Redealt(at(seat), all(hands)),
        WentOut { seat } => Stored::WentOut(at(seat)),
        PartnersSaw { across } => Stored::PartnersSaw(at(across)),
        Caught { seat, victim } => Stored::Caught(at(seat), at(victim)),
        TimedOut { seat } => Stored::TimedOut(at(seat)),
        WentAway { seat } => Stored::WentAway(at(seat)),
        CameBack { seat } => Stored::CameBack(at(seat)),
        Left { seat } => Stored::Left(at(seat)),
        Won { seat, points } => Stored::Won(at(seat), *points),
        Committed { host, seats } => Stored::Committed(*host, seats.clone()),
        Revealed { host, seats } => Stored::Revealed(*host, seats.clone()),
    }
}

fn load<C: StoredCard>(stored: &Stored) -> Result<Event<C>, Malformed> {
    let cards = |codes: &[CardCode]| codes.iter().copied().map(card).collect::<Result<Vec<C>, _>>();
    let all = |hands: &[Vec<CardCode>]| hands.iter().map(|hand| cards(hand)).collect::<Result<_, _>>();
    let turn = |seat: u8, phase, pending| Event::Turn { seat: seat.into(), phase, pending };
    Ok(match *stored {
        Stored::Turn(seat) => turn(seat, Phase::Turn, 0),
        Stored::Drawn(seat) => turn(seat, Phase::Drawn, 0),
        Stored::ColorTurn(seat) => turn(seat, Phase::Color, 0),
        Stored::Stack(seat, pending) => turn(seat, Phase::Stack, pending),
        Stored::OtherTurn(seat, phase, pending) => turn(seat, item_of(&PHASES, phase)?, pending),
        Stored::Played(seat, code) => Event::Played { seat: seat.into(), card: card(code)?, color: None },
        Stored::PlayedWild(seat, code, color) => {
            Event::Played { seat: seat.into(), card: card(code)?, color: Some(color_of_code(color)?) }
        }
        Stored::DrewOne(seat, code) => {
            Event::Drew { seat: seat.into(), cards: vec![card(code)?], cause: DrawCause::Choice }
        }
        Stored::Drew(seat, ref codes, cause) => {
            Event::Drew { seat: seat.into(), cards: cards(codes)?, cause: item_of(&CAUSES, cause)? }
        }
        Stored::Began { ref seats, cards, dark, falling } => Event::Began {
            seats: seats.iter().map(|&presence| item_of(&PRESENCES, presence)).collect::<Result<_, _>>()?,
            cards,
            side: if dark { Side::Dark } else { Side::Light },
            direction: if falling { Direction::Falling } else { Direction::Rising },
        },
        Stored::Dealt(seat, ref codes) => Event::Dealt { seat: seat.into(), cards: cards(codes)? },
        Stored::Opened(code) => Event::Opened { card: card(code)? },
        Stored::Named(seat, color) => Event::Named { seat: seat.into(), color: color_of_code(color)? },
        Stored::Kept(seat) => Event::Kept { seat: seat.into() },
        Stored::Passed(seat) => Event::Passed { seat: seat.into() },
        Stored::Skipped(seat) => Event::Skipped { seat: seat.into() },
        Stored::Reversed => Event::Reversed,
        Stored::Reshuffled => Event::Reshuffled,
        Stored::Flipped(top, ref hands) => Event::Flipped { top: card(top)?, hands: all(hands)? },
        Stored::Swapped(seat, with, ref hands) => {
            Event::Swapped { seat: seat.into(), with: with.into(), hands: all(hands)? }
        }
        Stored::Rotated(ref hands) => Event::Rotated { hands: all(hands)? },
        Stored::Challenged(seat, accused, guilty) => {
            Event::Challenged { seat: seat.into(), accused: accused.into(), guilty }
        }
        Stored::Called(seat) => Event::Called { seat: seat.into() },
        Stored::Hinted => Event::Hinted,
        Stored::Abandoned => Event::Abandoned,
        Stored::TimeUp => Event::TimeUp,
        Stored::KnockedOut(seat, points) => Event::KnockedOut { seat: seat.into(), points },
        Stored::Discarded(seat, ref codes) => Event::Discarded { seat: seat.into(), cards: cards(codes)? },
        Stored::Redealt(seat, ref hands) => Event::Redealt { seat: seat.into(), hands: all(hands)? },
        Stored::WentOut(seat) => Event::WentOut { seat: seat.into() },
        Stored::PartnersSaw(across) => Event::PartnersSaw { across: across.into() },
        Stored::Caught(seat, victim) => Event::Caught { seat: seat.into(), victim: victim.into() },
        Stored::TimedOut(seat) => Event::TimedOut { seat: seat.into() },
        Stored::WentAway(seat) => Event::WentAway { seat: seat.into() },
        Stored::CameBack(seat) => Event::CameBack { seat: seat.into() },
        Stored::Left(seat) => Event::Left { seat: seat.into() },
        Stored::Won(seat, points) => Event::Won { seat: seat.into(), points },
        Stored::Committed(host, ref seats) => Event::Committed { host, seats: seats.clone() },
        Stored::Revealed(host, ref seats) => Event::Revealed { host, seats: seats.clone() },
    })
}
