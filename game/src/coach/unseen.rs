use crate::{Face, Side, View};

/// The deck's faces on `side` that the view shows neither in a hand nor among the discards, each as often
/// as it is left.
pub fn unseen_faces(view: &View, side: Side) -> Vec<Face> {
    let (mut unseen, is_in_play) = (view.rules().deck().faces(side), side == view.side());
    let held = (0..view.seats()).flat_map(|seat| view.hand(seat));
    let held = held.filter_map(|card| if is_in_play { card.front() } else { card.back() });
    for face in held.chain(view.discards().iter().copied().filter(|_| is_in_play)) {
        unseen.iter().position(|&it| it == face).map(|index| unseen.remove(index));
    }
    unseen
}
