//! The moves among which a seat chooses, and the one that a log says it made.

use crate::{Action, DrawCause, Event, Glimpse, Play, Seat, Step, View};

/// The moves that are weighed, with `played` among them, or none if there is nothing to choose. A
/// jump-in is a race, and is not judged.
pub(super) fn candidates(view: &View, played: Option<Action>) -> Vec<Action> {
    let is_on_turn = view.viewer().seat() == Some(view.turn());
    if !is_on_turn || played.is_some_and(|it| view.check(it).is_err()) {
        return Vec::new();
    }
    let legal = view.legal();
    let several = legal.iter().flat_map(|&action| with_all_of_its_number(view, action));
    let mut moves = Vec::new();
    for action in played.into_iter().chain(legal.iter().copied()).chain(several) {
        if !moves.iter().any(|&known| are_alike(view, known, action)) {
            moves.push(action);
        }
    }
    if moves.len() > 1 { moves } else { Vec::new() }
}

/// `action` with every card that it can take along, once for each of them on top.
fn with_all_of_its_number(view: &View, action: Action) -> Vec<Action> {
    let Action::Play(play) = action else { return Vec::new() };
    let mut others = view.addable(play);
    let each_on_top = (0..others.len()).map(|_| {
        others.rotate_left(1);
        let play = play.with_also(others.iter().copied());
        Action::Play(play.with_swap(play.swap().filter(|_| view.needs_swap(play))))
    });
    each_on_top.filter(|&action| view.check(action).is_ok()).collect()
}

/// Whether both leave the same table. After a last card, neither the top card nor its color matters.
pub(super) fn are_alike(view: &View, one: Action, other: Action) -> bool {
    let outcome = |play: Play| {
        let mut faces: Vec<_> = [play.face()].into_iter().chain(play.also()).collect();
        let goes_on = faces.len() < view.hand(view.turn()).len();
        let choices = goes_on.then_some((faces.last().copied(), play.color(), play.swap()));
        faces.sort_unstable();
        (faces, choices)
    };
    match (one, other) {
        (Action::Play(one), Action::Play(other)) => outcome(one) == outcome(other),
        _ => one == other,
    }
}

/// What `seat` did to bring `step` about, if that was a turn action of its own.
pub(super) fn move_in(step: &Step<Glimpse>, seat: Seat) -> Option<Action> {
    let events = step.events();
    let (mover, action) = match *events.iter().find(|event| !matches!(event, Event::Reshuffled))? {
        Event::Played { seat, card, color } => {
            let also = events.iter().skip(1).filter_map(|event| match event {
                Event::Played { card, .. } => card.front(),
                _ => None,
            });
            let swap = events.iter().find_map(|event| match *event {
                Event::Swapped { with, .. } => Some(with),
                _ => None,
            });
            (seat, Play::new(card.front()?).with_color(color).with_swap(swap).with_also(also).into())
        }
        Event::Drew { seat, cause: DrawCause::Choice, .. } | Event::Passed { seat } => (seat, Action::Draw),
        Event::Drew { seat, cause: DrawCause::Stack, .. } => (seat, Action::Take),
        Event::Kept { seat } => (seat, Action::Keep),
        Event::Challenged { seat, .. } => (seat, Action::Challenge),
        // A seat that leaves has its color named for it.
        Event::Named { seat, color } if !events.contains(&Event::Left { seat }) => {
            (seat, Action::Color(color))
        }
        _ => return None,
    };
    (mover == seat).then_some(action)
}
