use crate::face_set::FaceSet;
use crate::glimpse::Known;
use crate::table::{Open, Table};
use crate::{Action, Face, Phase, Play, Presence, Rank, Seat, Stacking, Teams};

/// A table as one seat sees it. It gives out nothing that the seat's view lacks, and costs no copy.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a, C> {
    table: &'a Table<C>,
    seat: Seat,
}

impl<'a, C: Known> Sight<'a, C> {
    pub fn new(table: &'a Table<C>, seat: Seat) -> Self {
        Self { table, seat }
    }

    pub fn open(self) -> &'a Open {
        &self.table.open
    }

    pub fn seat(self) -> Seat {
        self.seat
    }

    /// Whether the rules are too new for a saved table to depend on the older bots' moves.
    pub fn has_new_rules(self) -> bool {
        self.open().rules.edition() >= 3
    }

    /// The seats that are in the round.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        self.table.seats_in_game()
    }

    /// The seat's partner, while that is in the round.
    pub fn partner(self) -> Option<Seat> {
        self.table.partner(self.seat).filter(|&seat| self.table.places[seat].presence != Presence::Left)
    }

    /// Whether `seat` is this one, or its partner.
    pub fn is_friend(self, seat: Seat) -> bool {
        self.table.are_a_team(self.seat, seat)
    }

    /// The partner's cards, if they are open.
    pub fn partners_faces(self) -> impl Iterator<Item = Face> {
        let partner = self.partner().filter(|_| self.open().rules.teams == Teams::Open);
        partner.into_iter().flat_map(|seat| self.table.faces(seat))
    }

    /// How many more cards would put `seat` out.
    pub fn room(self, seat: Seat) -> usize {
        self.open().rules.mercy().map_or(usize::MAX, |limit| limit.saturating_sub(self.count(seat)))
    }

    pub fn own_faces(self) -> impl Iterator<Item = Face> {
        self.table.faces(self.seat)
    }

    pub fn own_face_set(self) -> FaceSet {
        self.table.places[self.seat].hand.faces()
    }

    #[inline(always)]
    pub fn playable(self) -> FaceSet {
        self.table.playable(self.seat)
    }

    pub fn count(self, seat: Seat) -> usize {
        self.table.places[seat].hand.len()
    }

    pub fn next(self) -> Seat {
        self.after(self.seat)
    }

    pub fn after(self, seat: Seat) -> Seat {
        self.table.next_in_game(seat)
    }

    pub fn before(self, seat: Seat) -> Seat {
        self.table.previous_in_game(seat)
    }

    pub fn may(self, action: Action) -> bool {
        self.table.check(self.seat, action).is_ok()
    }

    /// Whether the hand has an answer to its own wild draw card `face`, leaving deflections aside.
    pub fn can_follow(self, face: Face) -> bool {
        let answers = match self.open().rules.stacking {
            Stacking::Off => FaceSet::NONE,
            Stacking::Same | Stacking::Mixed => FaceSet::of_rank(face),
            Stacking::Rising => FaceSet::worth_at_least(face),
        };
        self.own_faces().filter(|&it| answers.contains(it)).count() > 1
    }

    /// Offers `face` with each color and each seat to swap with. If cards can go along, it also
    /// offers it with all of them, ending on each of their colors.
    #[inline]
    pub fn ways_to_play(self, face: Face, mut offer: impl FnMut(Play)) {
        let mut with_each_swap = |play: Play| match self.table.needs_swap(self.seat, play) {
            true => self.seats().filter(|&it| it != self.seat).for_each(|it| offer(play.with_swap(Some(it)))),
            false => offer(play),
        };
        let (play, open) = (Play::new(face), self.open());
        if face.needs_color() {
            return open.side.colors().into_iter().for_each(|it| with_each_swap(play.with_color(Some(it))));
        }
        with_each_swap(play);
        if open.rules.multi_play && matches!(face.rank(), Rank::Number(_)) {
            let mut more = self.table.addable(self.seat, play);
            for last in more.iter().copied().collect::<FaceSet>().faces(open.side) {
                more.sort_by_key(|&it| (it == last, it));
                with_each_swap(play.with_also(more.iter().copied()));
            }
        }
    }

    pub fn accused(self) -> Option<Seat> {
        self.table.accused()
    }

    #[inline(always)]
    pub fn needs_swap(self, face: Face) -> bool {
        self.table.needs_swap(self.seat, Play::new(face))
    }

    /// The seats that `face` can swap with, if it swaps.
    pub fn swap_targets(self, face: Face) -> Option<impl Iterator<Item = Seat>> {
        self.needs_swap(face).then(|| self.table.seats_in_game().filter(move |&it| it != self.seat))
    }

    /// What the seat has to decide, if it is on turn.
    pub fn phase(self) -> Option<Phase> {
        let is_here = || self.table.places.get(self.seat).is_some_and(|it| it.presence == Presence::Here);
        (self.open().turn == self.seat && is_here()).then_some(self.open().phase)
    }

    /// The move that plays no card and takes no choice.
    #[inline(always)]
    pub fn pass(self) -> Option<Action> {
        match self.phase()? {
            Phase::Turn => Some(Action::Draw),
            Phase::Drawn => Some(Action::Keep),
            Phase::Stack => Some(Action::Take),
            Phase::Color | Phase::Over => None,
        }
    }
}
