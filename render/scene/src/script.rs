//! What each event looks and sounds like. Where the cards go follows from the view; this adds the
//! rest, timed by their flights. It reads no card but one that has been played, and so is the same
//! for everyone.

use std::ops::Range;

use wildstack_assets::Effect;
use wildstack_game::{DrawCause, Event, Glimpse, Phase, View, Viewer};

use crate::characters::Gesture;
use crate::cues::{Cue, Place, Timeline};

pub const RIFFLE_SECS: f32 = 0.7;
/// When the points are counted across to a round's winner, from the winning move.
pub const COUNTING_SECS: Range<f32> = 1.0..2.2;

/// How long it is until the cards of a step arrive.
#[derive(Clone, Copy)]
pub struct Arrivals {
    pub on_discards: f32,
    pub first_in_hand: f32,
    pub last: f32,
}

/// `view` is the one after `events`.
pub fn write(timeline: &mut Timeline, events: &[Event<Glimpse>], view: &View, arrivals: Arrivals) {
    let landing = arrivals.on_discards;
    timeline.at(landing, Cue::Settle);
    for event in events {
        let (secs, cues) = cues_of(event, view, arrivals);
        cues.into_iter().chain([Cue::Announce(event.clone())]).for_each(|cue| timeline.at(secs, cue));
        match *event {
            Event::Played { seat, card, .. } => {
                timeline.at(0.0, Cue::Gesture(seat, Gesture::Throw, Place::Discards));
                if card.front().is_some_and(|face| face.is_draw_card()) && !view.is_over() {
                    timeline.at(landing, Cue::Gesture(seat, Gesture::Gloat, Place::Seat(view.turn())));
                }
            }
            Event::Won { seat, points } if points > 0 => {
                let Range { start, end } = COUNTING_SECS;
                let ticks = (0..10).map(|tick| start + (end - start) * tick as f32 / 10.0);
                ticks.for_each(|secs| timeline.at(secs, Cue::Sound(Effect::Count, Place::Seat(seat))));
            }
            _ => {}
        }
    }
}

fn cues_of(event: &Event<Glimpse>, view: &View, arrivals: Arrivals) -> (f32, Vec<Cue>) {
    use Place::{Discards, DrawPile, Seat};
    let landing = arrivals.on_discards;
    let close_up = |seat| Cue::CloseUp { seat, secs: 0.7, is_for_everyone: false };
    let wild = |color| {
        vec![Cue::Wash(color), Cue::Sparks(Discards, Some(color)), Cue::Sound(Effect::Wild, Discards)]
    };
    let blow = |seat| vec![Cue::Jolt(seat), Cue::Gesture(seat, Gesture::Wince, DrawPile), close_up(seat)];
    match *event {
        Event::Began { .. } => (arrivals.last, vec![Cue::Riffle, Cue::Sound(Effect::Shuffle, DrawPile)]),
        Event::Reshuffled => (0.3, vec![Cue::Riffle, Cue::Sound(Effect::Shuffle, DrawPile)]),
        Event::Played { card, color, .. } => {
            let mut cues = color.map(wild).unwrap_or_default();
            if card.front().is_some_and(|face| face.is_draw_card()) {
                cues.extend([Cue::Ripple, Cue::Sound(Effect::Stack(view.pending()), DrawPile)]);
            }
            cues.push(Cue::Spin(1.0));
            (landing, cues)
        }
        Event::Named { color, .. } => (landing, wild(color)),
        Event::Drew { seat, cause: DrawCause::Choice | DrawCause::Timeout, .. } => {
            (0.0, vec![Cue::Gesture(seat, Gesture::Reach, DrawPile)])
        }
        Event::Drew { seat, .. } => {
            (arrivals.first_in_hand, [blow(seat), vec![Cue::Sound(Effect::Slam, Seat(seat))]].concat())
        }
        Event::Skipped { seat } => (
            landing,
            vec![
                Cue::Jolt(seat),
                Cue::Gesture(seat, Gesture::Shrug, Discards),
                Cue::Sound(Effect::Skip, Seat(seat)),
            ],
        ),
        Event::Reversed => {
            (landing, vec![Cue::Spin(3.0), Cue::Ripple, Cue::Sound(Effect::Reverse, Discards)])
        }
        Event::Flipped { .. } => (landing, vec![Cue::Twirl, Cue::Ripple, Cue::Sound(Effect::Flip, Discards)]),
        Event::Swapped { .. } | Event::Rotated { .. } => {
            (0.1, vec![Cue::Spin(2.0), Cue::Sound(Effect::Swap, Discards)])
        }
        Event::Called { seat } => {
            let shout = Cue::Gesture(seat, Gesture::Shout, Discards);
            (
                0.0,
                vec![
                    shout,
                    Cue::Sparks(Seat(seat), None),
                    Cue::Sound(Effect::Uno, Seat(seat)),
                    close_up(seat),
                ],
            )
        }
        Event::Caught { seat, victim: other } | Event::Challenged { seat, accused: other, .. } => (
            0.0,
            vec![Cue::Gesture(seat, Gesture::Point, Seat(other)), Cue::Sound(Effect::Caught, Seat(seat))],
        ),
        Event::TimeUp => (0.0, vec![Cue::Ripple, Cue::Sound(Effect::Skip, Discards)]),
        Event::KnockedOut { seat, .. } => {
            (landing, vec![Cue::Jolt(seat), Cue::Gesture(seat, Gesture::Wince, Discards)])
        }
        Event::CameBack { seat } => (0.0, vec![Cue::Gesture(seat, Gesture::Wave, Discards)]),
        Event::Won { seat, .. } => {
            let close_up = Cue::CloseUp { seat, secs: 0.9, is_for_everyone: true };
            let cheer = Cue::Gesture(seat, Gesture::Cheer, Discards);
            (landing, vec![cheer, close_up, Cue::Confetti, Cue::Sound(Effect::Win, Discards)])
        }
        Event::Turn { seat, phase: Phase::Turn | Phase::Stack, .. }
            if view.viewer() == Viewer::Seat(seat) =>
        {
            (landing, vec![Cue::Sound(Effect::YourTurn, Discards)])
        }
        _ => (0.0, Vec::new()),
    }
}
