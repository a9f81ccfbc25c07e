use crate::face_set::FaceSet;
use crate::glimpse::Known;
use crate::table::{Open, Table};
use crate::{Action, Face, Phase, Play, Presence, Seat};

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

    pub fn own_faces(self) -> impl Iterator<Item = Face> {
        self.table.faces(self.seat)
    }

    pub fn own_face_set(self) -> FaceSet {
        self.table.places[self.seat].hand.faces()
    }

    pub fn playable(self) -> FaceSet {
        self.table.playable(self.seat)
    }

    pub fn count(self, seat: Seat) -> usize {
        self.table.places[seat].hand.len()
    }

    pub fn next(self) -> Seat {
        self.table.next_in_game(self.seat)
    }

    pub fn accused(self) -> Option<Seat> {
        self.table.accused()
    }

    /// The seats that `face` can swap with, if it swaps.
    pub fn swap_targets(self, face: Face) -> Option<impl Iterator<Item = Seat>> {
        self.table
            .needs_swap(self.seat, Play::new(face))
            .then(|| self.table.seats_in_game().filter(move |&it| it != self.seat))
    }

    /// What the seat has to decide, if it is on turn.
    pub fn phase(self) -> Option<Phase> {
        let is_here = || self.table.places.get(self.seat).is_some_and(|it| it.presence == Presence::Here);
        (self.open().turn == self.seat && is_here()).then_some(self.open().phase)
    }

    /// The move that plays no card and takes no choice.
    pub fn pass(self) -> Option<Action> {
        match self.phase()? {
            Phase::Turn => Some(Action::Draw),
            Phase::Drawn => Some(Action::Keep),
            Phase::Stack => Some(Action::Take),
            Phase::Color | Phase::Over => None,
        }
    }
}
