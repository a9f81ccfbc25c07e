use crate::table::Table;
use crate::{
    Action, Color, Direction, Face, Glimpse, Inconsistent, Phase, Play, Presence, Refusal, Rules, Seat, Side,
    Step, Viewer,
};

/// One viewer's picture of a round. It has no place for the draw pile's order, the random state or
/// the catch windows, and knows of the hands only what it was shown.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub(crate) viewer: Viewer,
    pub(crate) table: Table<Glimpse>,
}

impl View {
    /// An empty table, before the deal.
    pub fn new(rules: Rules, viewer: Viewer) -> Self {
        Self { viewer, table: Table::new(rules) }
    }

    /// Follows a step as [`seen_by`](Step::seen_by) this viewer. After an error the view is safe
    /// to read, but may have followed part of the step.
    pub fn apply(&mut self, step: &Step<Glimpse>) -> Result<(), Inconsistent> {
        step.events().iter().try_for_each(|event| self.table.follow_as(self.viewer, event))
    }

    /// Whose picture this is.
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The table's rules.
    pub fn rules(&self) -> &Rules {
        &self.table.open.rules
    }

    /// How many seats there are, those that left included; 0 before the deal.
    pub fn seats(&self) -> usize {
        self.table.places.len()
    }

    /// A seat's cards. Cards whose front is seen are in the order they were gained.
    pub fn hand(&self, seat: Seat) -> &[Glimpse] {
        self.table.places.get(seat).map_or(&[], |place| &place.hand[..])
    }

    /// Whether a seat takes part in the match. One that [is out](Self::is_out) of the round still does.
    pub fn presence(&self, seat: Seat) -> Presence {
        self.table.places.get(seat).map_or(Presence::Left, |place| place.whereabouts())
    }

    /// Whether a seat's hand has reached the mercy limit in this round.
    pub fn is_out(&self, seat: Seat) -> bool {
        self.table.places.get(seat).is_some_and(|place| place.out.is_some())
    }

    /// Whether a seat has neither left nor gone out.
    pub fn is_in_round(&self, seat: Seat) -> bool {
        self.table.places.get(seat).is_some_and(|place| place.presence != Presence::Left)
    }

    /// A seat's partner, if there are teams.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.table.partner(seat)
    }

    /// Whether a seat's UNO! call stands.
    pub fn has_called(&self, seat: Seat) -> bool {
        self.table.places.get(seat).is_some_and(|place| place.called)
    }

    /// The size of the draw pile.
    pub fn draw_count(&self) -> usize {
        self.table.open.draw_count
    }

    /// How many cards of seats that are out lie aside, until the next reshuffle.
    pub fn aside_count(&self) -> usize {
        self.table.open.aside
    }

    /// The size of the discard pile.
    pub fn discard_count(&self) -> usize {
        self.table.open.buried + self.table.open.discards.len()
    }

    /// The discards whose face has been shown, top last. A flip hides the ones under the top.
    pub fn discards(&self) -> &[Face] {
        &self.table.open.discards
    }

    /// The top discard.
    pub fn top(&self) -> Option<Face> {
        self.table.open.top()
    }

    /// The color to match, unless one has yet to be named.
    pub fn color(&self) -> Option<Color> {
        self.table.open.color
    }

    /// The side in play.
    pub fn side(&self) -> Side {
        self.table.open.side
    }

    /// The seat on turn.
    pub fn turn(&self) -> Seat {
        self.table.open.turn
    }

    /// The way that the turn moves.
    pub fn direction(&self) -> Direction {
        self.table.open.direction
    }

    /// What the seat on turn has to decide.
    pub fn phase(&self) -> Phase {
        self.table.open.phase
    }

    /// How many cards are on the stack, up to 255.
    pub fn pending(&self) -> u8 {
        self.table.open.pending
    }

    /// The last draw card of the stack, against which an answer is judged.
    pub fn to_answer(&self) -> Option<Face> {
        self.table.open.last_draw_card.filter(|_| self.phase() == Phase::Stack)
    }

    /// A number that changes when a turn action is applied or the turn moves, and at no other time.
    pub fn decision(&self) -> u32 {
        self.table.open.decision
    }

    /// Who won the round.
    pub fn winner(&self) -> Option<Seat> {
        self.table.open.winner
    }

    /// Every seat that shares in the round's win, in rising order. The [`winner`](Self::winner) is one of them.
    pub fn winners(&self) -> Vec<Seat> {
        self.table.winners()
    }

    /// The seat that this round has knocked out. In later rounds it counts as one that has left.
    pub fn knocked_out(&self) -> Option<Seat> {
        self.table.open.knocked_out
    }

    /// Whether the round has been won or abandoned.
    pub fn is_over(&self) -> bool {
        self.seats() > 0 && self.phase() == Phase::Over
    }

    /// What the winner scored, or 0.
    pub fn points(&self) -> u32 {
        self.table.open.points
    }

    /// The viewer's turn actions: each distinct one once. Off turn, those are jump-ins.
    pub fn legal(&self) -> Vec<Action> {
        self.viewer.seat().map_or_else(Vec::new, |seat| self.table.legal(seat))
    }

    /// The faces in the viewer's hand that `play` could take [also](Play::with_also), each as often as it is left.
    pub fn addable(&self, play: Play) -> Vec<Face> {
        self.viewer.seat().map_or_else(Vec::new, |seat| self.table.addable(seat, play))
    }

    /// Whether the viewer has to name a seat to swap hands with for `play`.
    pub fn needs_swap(&self, play: Play) -> bool {
        let seat = self.viewer.seat().filter(|&seat| seat < self.seats());
        seat.is_some_and(|seat| self.table.needs_swap(seat, play))
    }

    /// The `keep` or `take` that the host is about to make for the viewer, who has no other move.
    pub fn forced(&self) -> Option<Action> {
        self.table.forced(self.viewer.seat()?)
    }

    /// Whether the viewer may do this. A catch that is allowed can still find nobody.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.table.check(self.viewer.seat().ok_or(Refusal::NoSuchSeat)?, action)
    }
}
