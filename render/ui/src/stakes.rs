//! What the mercy limit and teams put at stake for a seat.

use wildstack_game::{Match, OUT_POINTS, Seat, View};

/// The mercy limit, once a seat's hand is four fifths of the way there.
pub fn near_limit(view: &View, seat: Seat) -> Option<usize> {
    view.rules().mercy().filter(|limit| 5 * view.hand(seat).len() >= 4 * limit && !view.is_over())
}

/// What a seat gives the round's winner. `held` has each hand's worth, or is empty until that is known.
pub fn points_given(view: &View, held: &[u32], seat: Seat) -> Option<u32> {
    view.winner().filter(|&winner| winner != seat && view.partner(winner) != Some(seat))?;
    match view.is_out(seat) {
        true => Some(OUT_POINTS),
        false => held.get(seat).copied().filter(|_| !view.hand(seat).is_empty()),
    }
}

/// The two partners who have won the game, if any have.
pub fn winning_team(standings: &Match, view: &View) -> Option<[Seat; 2]> {
    standings.winners().try_into().ok().filter(|&[one, other]: &[Seat; 2]| view.partner(one) == Some(other))
}

/// Counted from 0, if there are teams.
pub fn team_of(view: &View, seat: Seat) -> Option<usize> {
    view.partner(seat).map(|_| view.rules().team(seat, view.seats()))
}
