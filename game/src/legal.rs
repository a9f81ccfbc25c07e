//! Who is next and what a seat may do. All of it follows from what that seat can see.

use std::hint::select_unpredictable;

use crate::face_set::FaceSet;
use crate::table::{Known, Table};
use crate::{Action, Face, Phase, Play, Presence, Rank, Refusal, Seat, Stacking};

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

    /// The nearest seat after `from` that has not left.
    pub fn next_in_game(&self, from: Seat) -> Seat {
        self.nearest(from, |presence| presence != Presence::Left)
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

    pub fn seats_in_game(&self) -> impl Iterator<Item = Seat> {
        (0..self.places.len()).filter(|&seat| self.places[seat].presence != Presence::Left)
    }

    pub fn faces(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Face> {
        self.places[seat].hand.iter().filter_map(|card| card.glimpse().front())
    }

    pub fn holds_current_color(&self, seat: Seat) -> bool {
        !(self.places[seat].hand.faces() & FaceSet::of_color(self.open.color)).is_empty()
    }

    /// What would go on the discards now, from a hand without the current color.
    #[inline(always)]
    pub fn fitting(&self) -> FaceSet {
        let Some(top) = self.open.top() else { return FaceSet::NONE };
        let same_rank = FaceSet::of_rank(top);
        match (self.open.phase, self.open.rules.stacking) {
            (Phase::Turn | Phase::Drawn, _) => {
                FaceSet::of_color(self.open.color) | same_rank | FaceSet::WILDS
            }
            (Phase::Stack, Stacking::Mixed) if !top.is_wild() => same_rank | FaceSet::COUNTED_WILDS,
            (Phase::Stack, Stacking::Mixed | Stacking::Same) if top.penalty() > 0 => same_rank,
            _ => FaceSet::NONE,
        }
    }

    /// All that `seat` may play. It agrees with [`check_face`](Self::check_face), which gives reasons.
    #[inline(always)]
    pub fn playable(&self, seat: Seat) -> FaceSet {
        let open = &self.open;
        if self.places.get(seat).is_none_or(|place| place.presence != Presence::Here) {
            return FaceSet::NONE;
        }
        let held = self.places[seat].hand.faces();
        if seat != open.turn {
            let twin = open.top().filter(|_| open.rules.jump_in && open.phase == Phase::Turn);
            return held & (FaceSet::from_iter(twin) - FaceSet::WILDS);
        }
        let is_barred = self.holds_current_color(seat) & !open.rules.bluff & (open.phase != Phase::Stack);
        let newest = self.faces(seat).next_back().into_iter().collect();
        let offered = select_unpredictable(open.phase == Phase::Drawn, newest, held);
        offered & (self.fitting() - if is_barred { FaceSet::WILD_DRAWS } else { FaceSet::NONE })
    }

    /// Whether `face` may go on the discards in an ordinary turn.
    #[inline]
    pub fn check_fit(&self, seat: Seat, face: Face) -> Result<(), Refusal> {
        let barred =
            FaceSet::WILD_DRAWS.contains(face) & !self.open.rules.bluff & self.holds_current_color(seat);
        require(!barred, Refusal::HoldsColor).and(require(self.fitting().contains(face), Refusal::NoMatch))
    }

    fn answers_stack(&self, face: Face) -> bool {
        match (self.open.rules.stacking, self.open.top().map(Face::rank), face.rank()) {
            (Stacking::Off, ..) | (_, Some(Rank::WildColor), _) => false,
            (Stacking::Mixed, Some(Rank::Draw(_)), Rank::WildDraw(_)) => true,
            (_, top, answer) => top == Some(answer),
        }
    }

    /// Whether `seat`, which holds `face`, may play it now, whatever choices go with it.
    #[inline(always)]
    pub fn check_face(&self, seat: Seat, face: Face) -> Result<(), Refusal> {
        let open = &self.open;
        if seat != open.turn {
            let twin = !face.is_wild() && open.top() == Some(face);
            return require(open.rules.jump_in && open.phase == Phase::Turn && twin, Refusal::NotYourTurn);
        }
        match open.phase {
            Phase::Turn => self.check_fit(seat, face),
            Phase::Drawn if self.faces(seat).next_back() == Some(face) => self.check_fit(seat, face),
            Phase::Stack if self.answers_stack(face) => Ok(()),
            _ => Err(self.out_of_phase()),
        }
    }

    /// Whether playing `face` moves hands under `seven_zero`, which a last card never does.
    pub fn moves_hands(&self, seat: Seat, face: Face) -> bool {
        let seven_or_zero = matches!(face.rank(), Rank::Number(0 | 7));
        self.open.rules.seven_zero && seven_or_zero && self.places[seat].hand.len() > 1
    }

    pub fn needs_swap(&self, seat: Seat, face: Face) -> bool {
        face.rank() == Rank::Number(7) && self.moves_hands(seat, face)
    }

    /// The seat whose wild draw card opened the stack, while it can be challenged.
    pub fn accused(&self) -> Option<Seat> {
        let open = &self.open;
        let opened_by_wild = open.top().is_some_and(|top| top.is_wild() && top.penalty() == open.pending);
        let challengeable = open.rules.bluff && open.phase == Phase::Stack && opened_by_wild;
        open.last_player.filter(|&seat| challengeable && self.places[seat].presence != Presence::Left)
    }

    fn out_of_phase(&self) -> Refusal {
        match self.open.phase {
            Phase::Turn => Refusal::MustPlayOrDraw,
            Phase::Drawn => Refusal::MustPlayOrKeep,
            Phase::Stack => Refusal::MustAnswerOrTake,
            Phase::Color => Refusal::MustNameColor,
            Phase::Over => Refusal::RoundOver,
        }
    }

    /// Whether `action` is allowed. Only the host knows whether a catch that is allowed succeeds.
    #[inline(always)]
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let open = &self.open;
        require(open.phase != Phase::Over, Refusal::RoundOver)?;
        let place = self.places.get(seat).ok_or(Refusal::NoSuchSeat)?;
        let on_turn = require(seat == open.turn, Refusal::NotYourTurn);
        let in_phase = |phase| on_turn.and(require(open.phase == phase, self.out_of_phase()));
        match (place.presence, action) {
            (Presence::Left, _) => Err(Refusal::SeatLeft),
            (_, Action::Timeout) => on_turn,
            (_, Action::Leave) | (Presence::Away, Action::Back) => Ok(()),
            (Presence::Away, _) => Err(Refusal::SeatAway),
            (_, Action::Back) => Err(Refusal::SeatHere),
            (_, Action::Away | Action::Catch) => Ok(()),
            (_, Action::Uno) => {
                require(place.hand.len() <= 2, Refusal::TooManyToCall)?;
                require(!place.called, Refusal::AlreadyCalled)
            }
            (_, Action::Play(play)) => self.check_play(seat, play).map(drop),
            (_, Action::Draw) => in_phase(Phase::Turn),
            (_, Action::Take) => in_phase(Phase::Stack),
            (_, Action::Keep) => {
                in_phase(Phase::Drawn)?;
                let fits =
                    || self.faces(seat).next_back().is_some_and(|face| self.check_fit(seat, face).is_ok());
                require(!(open.rules.force_play && fits()), Refusal::MustPlayDrawn)
            }
            (_, Action::Challenge) => on_turn.and(require(self.accused().is_some(), Refusal::NoChallenge)),
            (_, Action::Color(color)) => {
                in_phase(Phase::Color)?;
                require(color.side() == open.side, Refusal::NeedsColor)
            }
        }
    }

    /// Whether a seat that is here may make `play`, and which card that is.
    #[inline(always)]
    pub fn check_play(&self, seat: Seat, play: Play) -> Result<C, Refusal> {
        let (face, card) = (play.face(), self.card_to_play(seat, play)?);
        self.check_face(seat, face)?;
        let has_color = play.color().is_some_and(|color| color.side() == self.open.side);
        require(has_color || !face.is_wild(), Refusal::NeedsColor)?;
        let has_swap = || self.seats_in_game().any(|other| other != seat && play.swap() == Some(other));
        require(!self.needs_swap(seat, face) || has_swap(), Refusal::NeedsSwap).map(|()| card)
    }

    /// The held card that `play` means.
    #[inline(always)]
    fn card_to_play(&self, seat: Seat, play: Play) -> Result<C, Refusal> {
        let hand = &self.places[seat].hand;
        let is_meant = |card: &&C| {
            let card = card.glimpse();
            card.front() == Some(play.face()) && play.back().is_none_or(|back| card.back() == Some(back))
        };
        let longest_held = match hand.first().and_then(|card| card.glimpse().back()).or(play.back()) {
            Some(_) => hand.iter().find(is_meant).copied(),
            // Without backs, cards of one face are alike, and need no search.
            None => (hand.faces().contains(play.face()) && play.face().is_on(self.open.side))
                .then(|| C::without_back(play.face())),
        };
        let longest_held = longest_held.ok_or(Refusal::NotHeld)?;
        if self.open.phase == Phase::Drawn && seat == self.open.turn {
            return hand.last().filter(is_meant).copied().ok_or(Refusal::MustPlayOrKeep);
        }
        Ok(longest_held)
    }

    /// Each distinct turn action that `seat` has. Off turn, those are its jump-ins.
    pub fn legal(&self, seat: Seat) -> Vec<Action> {
        let mut legal = Vec::new();
        if self.places.get(seat).is_none_or(|place| place.presence != Presence::Here)
            || self.open.phase == Phase::Over
        {
            return legal;
        }
        let (colors, mut unlisted) = (self.open.side.colors(), self.playable(seat));
        for face in self.faces(seat) {
            if !unlisted.contains(face) {
                continue;
            }
            unlisted = unlisted - FaceSet::of(face);
            let play = Play::new(face);
            if face.is_wild() {
                legal.extend(colors.map(|color| Action::from(play.with_color(Some(color)))));
            } else if self.needs_swap(seat, face) {
                let others = self.seats_in_game().filter(|&other| other != seat);
                legal.extend(others.map(|other| Action::from(play.with_swap(Some(other)))));
            } else {
                legal.push(play.into());
            }
        }
        let others: &[Action] = match self.open.phase {
            Phase::Turn => &[Action::Draw],
            Phase::Drawn => &[Action::Keep],
            Phase::Stack => &[Action::Take, Action::Challenge],
            Phase::Color => &colors.map(Action::Color),
            Phase::Over => &[],
        };
        legal.extend(others.iter().filter(|&&action| self.check(seat, action).is_ok()));
        legal
    }

    /// The move that the host makes for `seat` because it has no other.
    pub fn forced(&self, seat: Seat) -> Option<Action> {
        if !matches!(self.open.phase, Phase::Drawn | Phase::Stack) {
            return None;
        }
        match self.legal(seat)[..] {
            [only @ (Action::Keep | Action::Take)] => Some(only),
            _ => None,
        }
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(otherwise)
}
