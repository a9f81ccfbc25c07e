//! Cuts a step into beats where one thing has to be seen before the next: a roulette's cards before they
//! hide, or a hand at the limit before it goes aside.

use std::collections::VecDeque;

use wildstack_game::{DrawCause, Event, Glimpse, Rank, Step, View};

/// Cards that are on their way somewhere, in a place that no view has.
#[derive(Clone, Debug, PartialEq)]
pub enum Interlude {
    /// These have come off the draw pile, and face everyone.
    Shown(Vec<Glimpse>),
    /// All hands are in the middle.
    Gathered,
}

pub struct Beat {
    pub events: Vec<Event<Glimpse>>,
    /// The view after them, or before an interlude.
    pub view: View,
    pub interlude: Option<Interlude>,
}

impl Beat {
    pub fn count_played(&self) -> usize {
        count_played(&self.events)
    }
}

/// The cards that `event` draws face up.
pub fn drawn_face_up(event: &Event<Glimpse>) -> Option<&[Glimpse]> {
    match event {
        Event::Drew { cards, cause: DrawCause::Roulette, .. } => Some(cards),
        _ => None,
    }
}

/// The last beat has the view `after`. It is the only one if `events` don't lead there from `before`, as
/// when steps have been passed over.
pub fn of_step(before: &View, events: Vec<Event<Glimpse>>, after: View) -> VecDeque<Beat> {
    let cuts: Vec<_> = (0..events.len()).filter(|&at| starts_a_beat(&events[at], &events[..at])).collect();
    if cuts.is_empty() || followed(before, &events).is_none_or(|view| view != after) {
        return [Beat { events, view: after, interlude: None }].into();
    }
    // An interlude has shown the others.
    let untold = |events: &[Event<Glimpse>]| {
        events.iter().filter(|event| drawn_face_up(event).is_none()).cloned().collect()
    };
    let (mut beats, mut start) = (VecDeque::new(), 0);
    for cut in cuts {
        let Some(view) = paused(before, &events[..cut], &after) else { continue };
        if cut > start {
            beats.push_back(Beat {
                events: untold(&events[start..cut]),
                view: view.clone(),
                interlude: None,
            });
        }
        if let Some(cards) = drawn_face_up(&events[cut]) {
            let interlude = Some(Interlude::Shown(cards.to_vec()));
            beats.push_back(Beat { events: vec![events[cut].clone()], view, interlude });
        } else if matches!(events[cut], Event::Redealt { .. }) {
            beats.push_back(Beat { events: Vec::new(), view, interlude: Some(Interlude::Gathered) });
        }
        start = cut;
    }
    beats.push_back(Beat { events: untold(&events[start..]), view: after, interlude: None });
    beats
}

fn starts_a_beat(event: &Event<Glimpse>, earlier: &[Event<Glimpse>]) -> bool {
    let is_swap_wild = |event: &Event<Glimpse>| matches!(event, Event::Played { card, .. } if card.front().is_some_and(|it| it.rank() == Rank::WildSwap));
    match event {
        Event::Discarded { .. } | Event::Redealt { .. } | Event::WentOut { .. } => true,
        Event::Swapped { .. } | Event::Rotated { .. } => {
            count_played(earlier) > 1 || earlier.iter().any(is_swap_wild)
        }
        _ => drawn_face_up(event).is_some(),
    }
}

fn count_played(events: &[Event<Glimpse>]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Played { .. })).count()
}

fn followed(before: &View, events: &[Event<Glimpse>]) -> Option<View> {
    let mut view = before.clone();
    view.apply(&Step::new(0, events.to_vec())).ok().map(|()| view)
}

/// The view part of the way through a step. The turn hasn't moved yet, but its decision is over, so no card
/// counts as played ahead, and a stack that has been taken is gone.
fn paused(before: &View, events: &[Event<Glimpse>], after: &View) -> Option<View> {
    let view = followed(before, events)?;
    let pending = view.pending().min(after.pending());
    followed(&view, &[Event::Turn { seat: view.turn(), phase: view.phase(), pending }])
}
