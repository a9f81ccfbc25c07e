//! The host's round. An action is checked, then turned into events, and only following an event
//! changes the cards. So a log and its seed are enough to [resume](Game::resume) a round.

mod audit;
mod calls;
mod catch_windows;
mod deal;
mod drawing;
mod ending;
mod follow;
mod hand_moves;
mod imagine;
mod moves;
mod open_hands;
mod rig;
mod suspect;

use std::collections::VecDeque;
use std::mem::ManuallyDrop;
use std::time::Duration;

pub use self::audit::Shuffle;
use self::catch_windows::Windows;
pub use self::ending::OUT_POINTS;
pub(crate) use self::imagine::Deals;
pub(crate) use self::open_hands::OpenHands;
pub(crate) use self::suspect::Suspect;
use crate::hand::Hand;
use crate::table::{Place, Table};
use crate::{Action, Card, Dice, Event, Play, Refusal, Rules, Seat, Seed, Step, Stream, View, Viewer};

/// One round with all its secrets. It never acts by itself.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) table: Table<Card>,
    /// Next card first.
    draw: VecDeque<Card>,
    /// Top last.
    discards: Vec<Card>,
    /// The hands of seats that are out, until the next reshuffle.
    aside: Vec<Card>,
    shuffler: Dice,
    windows: Windows,
    /// Whether the last card was played from a hand that held the color then current.
    bluffed: bool,
    /// Draws in a row that found no card.
    empty_draws: usize,
    /// The step that is being made, unless nobody wants it.
    events: Option<Vec<Event>>,
    /// The cards that an audit without a seed knows are about to be drawn.
    foretold: Vec<Card>,
    /// The hands that such an audit knows a shuffle wild is about to deal.
    foretold_hands: Vec<Vec<Card>>,
}

impl Game {
    fn empty(rules: Rules, seed: Seed) -> Self {
        Self {
            table: Table::new(rules),
            draw: VecDeque::new(),
            discards: Vec::with_capacity(112),
            aside: Vec::new(),
            shuffler: seed.dice(Stream::Shuffle),
            windows: Windows::new(seed, rules.hint_chance),
            bluffed: false,
            empty_draws: 0,
            events: Some(Vec::new()),
            foretold: Vec::new(),
            foretold_hands: Vec::new(),
        }
    }

    /// Does `action` for `seat`, `now` into the game. A refusal changes nothing, except that a
    /// wrong catch locks that seat's catching for a while.
    pub fn apply(&mut self, seat: Seat, action: Action, now: Duration) -> Result<Step, Refusal> {
        self.apply_with_lag(seat, action, now, Duration::ZERO)
    }

    /// As [`apply`](Self::apply), for a seat whose link has a round-trip time of `lag`: catch
    /// windows stay open to it that much longer, up to 500 ms.
    pub fn apply_with_lag(
        &mut self,
        seat: Seat,
        action: Action,
        now: Duration,
        lag: Duration,
    ) -> Result<Step, Refusal> {
        self.events = Some(Vec::new());
        let outcome = self.perform(seat, action, now, lag);
        let step = self.finish_step(now);
        outcome.map(|()| step)
    }

    /// As [`apply`](Self::apply), but faster, because it makes no step.
    #[inline(always)]
    pub fn apply_unlogged(&mut self, seat: Seat, action: Action, now: Duration) -> Result<(), Refusal> {
        self.events = None;
        self.perform(seat, action, now, Duration::ZERO)
    }

    /// Ends the round with no winner, unless it is over already. The seat that is `leaving` leaves
    /// first, and hands nobody a win by it. The rules never do this; a table does.
    pub fn abandon(&mut self, leaving: Option<Seat>, now: Duration) -> Result<Step, Refusal> {
        self.table.check(leaving.unwrap_or(self.turn()), Action::Leave)?;
        self.events = Some(Vec::new());
        leaving.into_iter().for_each(|seat| self.emit(Event::Left { seat }));
        self.emit(Event::Abandoned);
        Ok(self.finish_step(now))
    }

    /// Where this is inlined after a bot's choice, the most frequent actions need no second match.
    /// A browser gets the smaller download instead.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn perform(&mut self, seat: Seat, action: Action, now: Duration, lag: Duration) -> Result<(), Refusal> {
        match action {
            Action::Play(play) if let Some(card) = self.table.plain_card(seat, &play) => {
                self.play_plainly(seat, card, play.color(), now);
                Ok(())
            }
            Action::Draw => self.check_and_draw(seat),
            Action::Keep => self.check_and_keep(seat),
            _ => self.perform_any(seat, action, now, lag),
        }
    }

    /// Makes no more steps, until an action asks for one.
    pub(crate) fn stop_logging(&mut self) {
        self.events = None;
    }

    /// Makes a play of one card that a bot took from the playable ones, with no second check.
    #[inline(always)]
    pub(crate) fn play_chosen(&mut self, seat: Seat, play: Play, now: Duration) {
        if self.table.places[seat].hand[0].back().is_some() || play.swap().is_some() {
            let outcome = self.perform_any(seat, play.into(), now, Duration::ZERO);
            return outcome.expect("a bot makes only legal plays");
        }
        self.play_plainly(seat, Card::new(play.face(), None), play.color(), now);
    }

    fn check_and_draw(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.table.check(seat, Action::Draw).map(|()| self.draw(seat))
    }

    fn check_and_keep(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.table.check(seat, Action::Keep).map(|()| self.keep(seat))
    }

    fn perform_any(
        &mut self,
        seat: Seat,
        action: Action,
        now: Duration,
        lag: Duration,
    ) -> Result<(), Refusal> {
        if let Action::Play(play) = action {
            // Whoever may try a catch may try a play, and the play's own check finds the card.
            self.table.check(seat, Action::Catch)?;
            self.play(seat, self.table.check_play(seat, play)?, play, now);
            return Ok(());
        }
        self.table.check(seat, action)?;
        match action {
            Action::Play(_) => {}
            Action::Draw => self.check_and_draw(seat)?,
            Action::Keep => self.check_and_keep(seat)?,
            Action::Take => self.take(seat),
            Action::Challenge => self.challenge(seat),
            Action::Color(color) => self.name_color(seat, color),
            Action::Uno => self.emit_light(|| Event::Called { seat }),
            Action::Catch => self.catch(seat, now, lag)?,
            Action::Leave => self.leave(seat),
            Action::Away => self.emit(Event::WentAway { seat }),
            Action::Back => self.emit(Event::CameBack { seat }),
            Action::Timeout => self.time_out(seat),
        }
        Ok(())
    }

    #[inline(always)]
    fn emit(&mut self, event: Event) {
        self.follow(&event).expect("the rules make only events that fit");
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    /// As [`emit`](Self::emit), for a frequent event that owns nothing. Unless it is logged, it never
    /// leaves the registers.
    #[inline(always)]
    fn emit_light(&mut self, event: impl Fn() -> Event) {
        self.follow(&ManuallyDrop::new(event())).expect("the rules make only events that fit");
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    fn finish_step(&mut self, now: Duration) -> Step {
        let mut events = self.events.take().unwrap_or_default();
        if let Some(across) = self.table.open_across().filter(|_| events.iter().any(Event::fills_hands)) {
            // The first event tells what was done, and the last what comes next.
            events.insert(events.len() - 1, Event::PartnersSaw { across });
        }
        Step::at(now, events)
    }

    /// The round as `viewer` sees it: the same as a [`View`] that followed every step.
    pub fn view(&self, viewer: Viewer) -> View {
        let eyes = viewer.eyes(self.table.open_across());
        let places = self.table.places.iter().enumerate().map(|(seat, place)| Place {
            hand: Hand::new(&eyes.sees_held(seat, &place.hand)),
            presence: place.presence,
            out: place.out,
            called: place.called,
        });
        View { viewer, table: Table { places: places.collect(), open: self.table.open.clone() } }
    }

    /// The seat on turn.
    pub fn turn(&self) -> Seat {
        self.table.open.turn
    }

    /// What the seat on turn has to decide.
    pub fn phase(&self) -> crate::Phase {
        self.table.open.phase
    }

    /// Who won the round.
    pub fn winner(&self) -> Option<Seat> {
        self.table.open.winner
    }

    /// Every seat that shares in the round's win, in rising order. The [`winner`](Self::winner) is one of them.
    pub fn winners(&self) -> Vec<Seat> {
        self.table.winners()
    }

    /// How many cards a seat holds.
    #[inline]
    pub fn count(&self, seat: Seat) -> usize {
        self.table.places.get(seat).map_or(0, |place| place.hand.len())
    }

    /// The turn actions of the seat on turn; none while it is away.
    pub fn legal(&self) -> Vec<Action> {
        self.table.legal(self.turn())
    }

    /// The `keep` or `take` that a host should make for the seat on turn, which has no other move.
    pub fn forced(&self) -> Option<Action> {
        self.table.forced(self.turn())
    }

    /// Every seat's cards, the one held longest first.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = &[Card]> {
        self.table.places.iter().map(|place| &place.hand[..])
    }

    /// The draw pile, next card first.
    pub fn draw_pile(&self) -> impl ExactSizeIterator<Item = Card> {
        self.draw.iter().copied()
    }

    /// The cards of seats that are out, which wait for the next reshuffle.
    pub fn aside(&self) -> &[Card] {
        &self.aside
    }

    /// The discards, top last.
    pub fn discard_pile(&self) -> &[Card] {
        &self.discards
    }
}
