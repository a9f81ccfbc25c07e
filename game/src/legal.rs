//! What a seat may do. All of it follows from what that seat can see.

use crate::face_set::FaceSet;
use crate::glimpse::Known;
use crate::table::Table;
use crate::{Action, Face, Finish, Phase, Play, Presence, Rank, Refusal, Seat, Side, Stacking};

impl<C: Known> Table<C> {
    pub fn faces(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Face> {
        self.places[seat].hand.iter().filter_map(|card| card.glimpse().front())
    }

    #[inline(always)]
    pub fn holds_current_color(&self, seat: Seat) -> bool {
        !(self.places[seat].hand.faces() & FaceSet::of_color(self.open.color)).is_empty()
    }

    /// What would go on the discards now, from a hand without the current color.
    #[inline(always)]
    pub fn fitting(&self) -> FaceSet {
        let Some(top) = self.open.top() else { return FaceSet::NONE };
        if matches!(self.open.phase, Phase::Turn | Phase::Drawn) {
            return FaceSet::of_color(self.open.color) | FaceSet::of_rank(top) | FaceSet::WILDS;
        }
        self.answers()
    }

    /// What would answer the stack, if there is one.
    #[inline(never)]
    fn answers(&self) -> FaceSet {
        let open = &self.open;
        let last = open.last_draw_card.filter(|last| open.phase == Phase::Stack && last.penalty() > 0);
        let Some(last) = last else { return FaceSet::NONE };
        let raises = match open.rules.stacking {
            Stacking::Off => FaceSet::NONE,
            Stacking::Mixed if !last.is_wild() => FaceSet::of_rank(last) | FaceSet::COUNTED_WILDS,
            Stacking::Mixed | Stacking::Same => FaceSet::of_rank(last),
            Stacking::Rising => FaceSet::worth_at_least(last),
        };
        match open.rules.deflect {
            true => raises | FaceSet::skips_and_reverses(open.side) & FaceSet::of_color(open.color),
            false => raises,
        }
    }

    /// What would go on the discards now from `seat`'s hand, held or not.
    #[inline(always)]
    pub fn allowed(&self, seat: Seat) -> FaceSet {
        let open = &self.open;
        let is_barred = self.holds_current_color(seat) & !open.rules.bluff & (open.phase != Phase::Stack);
        self.fitting() - std::hint::select_unpredictable(is_barred, FaceSet::BLUFFS, FaceSet::NONE)
    }

    /// What can't be played from a hand of `count` cards with the faces `held`, as it would empty that.
    #[inline(always)]
    pub fn barred_as_last(&self, held: FaceSet, count: usize) -> FaceSet {
        match self.open.rules.finish {
            Finish::Any => FaceSet::NONE,
            Finish::Number => last_but_no_number(held, count, self.open.side),
        }
    }

    /// The cards from which the seat on turn chooses.
    #[inline(always)]
    fn offered(&self, seat: Seat) -> FaceSet {
        let hand = &self.places[seat].hand;
        if self.open.phase == Phase::Drawn { hand.newest() } else { hand.faces() }
    }

    /// All that `seat` may play. The legal list, the check of a play and the bots all ask this.
    #[inline(always)]
    pub fn playable(&self, seat: Seat) -> FaceSet {
        match self.places.get(seat).filter(|place| place.presence == Presence::Here) {
            Some(place) => self.matching(seat) - self.barred_as_last(place.hand.faces(), place.hand.len()),
            None => FaceSet::NONE,
        }
    }

    /// What a seat that is here may play, if any card may be its last.
    #[inline(always)]
    fn matching(&self, seat: Seat) -> FaceSet {
        let open = &self.open;
        if seat != open.turn {
            let twin = open.top().filter(|_| open.rules.jump_in && open.phase == Phase::Turn);
            return self.places[seat].hand.faces() & (FaceSet::from_iter(twin) - FaceSet::WILDS);
        }
        self.offered(seat) & self.allowed(seat)
    }

    /// What to tell `seat` of a card that it holds, and that is not [`playable`](Self::playable).
    #[cold]
    fn why_unplayable(&self, seat: Seat, face: Face) -> Refusal {
        if self.matching(seat).contains(face) {
            Refusal::MustFinishOnNumber
        } else if seat != self.open.turn {
            Refusal::NotYourTurn
        } else if !matches!(self.open.phase, Phase::Turn | Phase::Drawn) {
            self.out_of_phase()
        } else if self.fitting().contains(face) {
            Refusal::HoldsColor
        } else {
            Refusal::NoMatch
        }
    }

    /// Whether `play` swaps hands, which one that empties the hand never does.
    #[inline(always)]
    pub fn needs_swap(&self, seat: Seat, play: Play) -> bool {
        let rank = play.face().rank();
        let swaps = rank == Rank::WildSwap || self.open.rules.seven_zero && rank == Rank::Number(7);
        swaps && self.places.get(seat).is_some_and(|place| place.hand.len() > 1 + play.also().count())
    }

    /// The seat whose wild draw card opened the stack, while it can be challenged.
    pub fn accused(&self) -> Option<Seat> {
        let open = &self.open;
        let opened_by_wild =
            open.top().is_some_and(|top| FaceSet::BLUFFS.contains(top) && top.penalty() == open.pending);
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
            (Presence::Left, _) => check_from_outside(place.whereabouts(), action),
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
            (_, Action::Draw) => {
                in_phase(Phase::Turn)?;
                require(!open.rules.must_play || self.playable(seat).is_empty(), Refusal::MustPlay)
            }
            (_, Action::Take) => in_phase(Phase::Stack),
            (_, Action::Keep) => {
                in_phase(Phase::Drawn)?;
                require(!open.rules.force_play || self.playable(seat).is_empty(), Refusal::MustPlayDrawn)
            }
            (_, Action::Challenge) => on_turn.and(require(self.accused().is_some(), Refusal::NoChallenge)),
            (_, Action::Color(color)) => {
                in_phase(Phase::Color)?;
                require(color.side() == open.side, Refusal::NeedsColor)
            }
        }
    }

    /// The card that `play` means, if it is plain that `seat` may play that: one face that fits, and no choice
    /// but a color. Most plays are, and need no [`check_play`](Self::check_play).
    #[inline(always)]
    pub fn plain_card(&self, seat: Seat, play: &Play) -> Option<C> {
        let (open, face) = (&self.open, play.face());
        let has_choices = play.is_several() | play.back().is_some() | self.needs_swap(seat, Play::new(face));
        let has_color = !face.is_wild() || play.color().is_some_and(|color| color.side() == open.side);
        let has_backs = self.places.get(seat)?.hand.first()?.glimpse().back().is_some();
        let is_plain = !has_choices && has_color && !has_backs && face.is_on(open.side);
        (is_plain && self.playable(seat).contains(face)).then(|| C::without_back(face))
    }

    /// Whether a seat that is here may make `play`, and which card that is.
    #[inline(always)]
    pub fn check_play(&self, seat: Seat, play: Play) -> Result<C, Refusal> {
        let (face, card) = (play.face(), self.card_to_play(seat, play)?);
        if !self.playable(seat).contains(face) {
            return Err(self.why_unplayable(seat, face));
        }
        let has_color = play.color().is_some_and(|color| color.side() == self.open.side);
        require(has_color || !face.needs_color(), Refusal::NeedsColor)?;
        if play.is_several() {
            self.also_played(seat, card, play)?;
        }
        let has_swap = || self.seats_in_game().any(|other| other != seat && play.swap() == Some(other));
        require(!self.needs_swap(seat, play) || has_swap(), Refusal::NeedsSwap).map(|()| card)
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
            // A damaged log can deal a face of the side that is not in play.
            if !unlisted.contains(face) || !face.is_on(self.open.side) {
                continue;
            }
            unlisted = unlisted - FaceSet::of(face);
            let play = Play::new(face);
            let named = colors.map(Some);
            for &color in if face.needs_color() { &named[..] } else { &[None] } {
                let play = play.with_color(color);
                if self.needs_swap(seat, play) {
                    let others = self.seats_in_game().filter(|&other| other != seat);
                    legal.extend(others.map(|other| Action::from(play.with_swap(Some(other)))));
                } else {
                    legal.push(play.into());
                }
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

/// The faces that aren't numbers, and would empty a hand of `count` cards with the faces `held`.
#[inline(never)]
fn last_but_no_number(held: FaceSet, count: usize, side: Side) -> FaceSet {
    if count == 1 {
        return held - FaceSet::numbers(side);
    }
    let mut colors = side.colors().into_iter().map(|color| FaceSet::of_color(Some(color)));
    let is_one_color = colors.any(|color| (held - color).is_empty());
    if is_one_color { FaceSet::DISCARD_ALLS } else { FaceSet::NONE }
}

/// What a seat that is not in the round may do.
#[cold]
fn check_from_outside(whereabouts: Presence, action: Action) -> Result<(), Refusal> {
    match (whereabouts, action) {
        (Presence::Left, _) => Err(Refusal::SeatLeft),
        (_, Action::Leave) | (Presence::Here, Action::Away) | (Presence::Away, Action::Back) => Ok(()),
        (Presence::Here, Action::Back) => Err(Refusal::SeatHere),
        (Presence::Away, Action::Away) => Err(Refusal::SeatAway),
        _ => Err(Refusal::SeatOut),
    }
}

pub(crate) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(otherwise)
}
