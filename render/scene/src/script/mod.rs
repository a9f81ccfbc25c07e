//! What each event looks and sounds like. Where the cards go follows from the view; this adds the
//! rest, timed by their flights. It reads no card but one that has been played, and so is the same
//! for everyone.

mod plays;

use std::ops::Range;

use wildstack_assets::Effect;
use wildstack_game::{DrawCause, Event, Glimpse, Phase, View, Viewer};

use self::plays::Played;
use crate::beats::{Beat, Interlude};
use crate::characters::Gesture;
use crate::cues::{Cue, Place, Timeline};
use crate::flourishes::Flourish;

pub const RIFFLE_SECS: f32 = 0.7;
/// How long a roulette's cards all stay face up, and gathered hands go round, once the last is there.
pub const READING_SECS: f32 = 1.0;
pub const WHIRL_SECS: f32 = 0.3;
/// When the points are counted across to a round's winner, from the winning move.
pub const COUNTING_SECS: Range<f32> = 1.0..2.2;

/// How long it is until the cards of a step arrive.
pub struct Arrivals {
    /// The last comes first.
    pub each_on_discards: Vec<f32>,
    pub first_in_hand: f32,
    pub last: f32,
}

impl Arrivals {
    /// Until the card lands that has so many coming after it.
    fn on_discards(&self, later: usize) -> f32 {
        self.each_on_discards.get(later).copied().unwrap_or(0.0)
    }
}

pub fn write(timeline: &mut Timeline, beat: &Beat, arrivals: &Arrivals) {
    let (several, mut earlier) = (beat.count_played(), 0);
    timeline.at(arrivals.on_discards(0), Cue::Settle);
    if beat.interlude == Some(Interlude::Gathered) {
        timeline.at(0.0, Cue::Flourish(Flourish::Whirl(arrivals.last + WHIRL_SECS)));
        timeline.at(0.0, Cue::Sound(Effect::Whirl, Place::Discards));
    }
    for event in &beat.events {
        let (secs, cues) = cues_of(event, &beat.view, arrivals);
        cues.into_iter().chain([Cue::Announce(event.clone())]).for_each(|cue| timeline.at(secs, cue));
        match *event {
            Event::Played { seat, card, color } => {
                let Some(face) = card.front() else { continue };
                let landing = arrivals.on_discards(several - 1 - earlier);
                let times = [landing - arrivals.on_discards(several - 1), landing];
                Played { seat, face, named: color, earlier }.write(timeline, beat, times);
                earlier += 1;
            }
            Event::Drew { seat, cause: DrawCause::Roulette, ref cards } => {
                let verdict = if cards.len() > 2 { Gesture::Wince } else { Gesture::Gloat };
                timeline.at(arrivals.last, Cue::Gesture(seat, verdict, Place::DrawPile));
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

fn cues_of(event: &Event<Glimpse>, view: &View, arrivals: &Arrivals) -> (f32, Vec<Cue>) {
    use Place::{Discards, DrawPile, Seat};
    let landing = arrivals.on_discards(0);
    let close_up = |seat| Cue::CloseUp { seat, secs: 0.7, is_for_everyone: false };
    let blow = |seat| vec![Cue::Jolt(seat), Cue::Gesture(seat, Gesture::Wince, DrawPile), close_up(seat)];
    match *event {
        Event::Began { .. } => (arrivals.last, vec![Cue::Riffle, Cue::Sound(Effect::Shuffle, DrawPile)]),
        Event::Reshuffled => (0.3, vec![Cue::Riffle, Cue::Sound(Effect::Shuffle, DrawPile)]),
        Event::Played { .. } => (landing, Vec::new()),
        Event::Named { color, .. } => (landing, plays::wash(color, Effect::Wild)),
        Event::Discarded { seat, .. } => {
            (0.0, vec![Cue::Flourish(Flourish::Raise(landing)), Cue::Gesture(seat, Gesture::Gloat, Discards)])
        }
        Event::WentOut { seat } => {
            let collapse = Cue::Gesture(seat, Gesture::Collapse, Discards);
            (0.0, vec![collapse, Cue::Sound(Effect::Out, Seat(seat)), close_up(seat)])
        }
        Event::Drew { seat, cause: DrawCause::Choice | DrawCause::Timeout | DrawCause::Roulette, .. } => {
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
            let winners = view.winners();
            let mut cues: Vec<_> =
                winners.iter().map(|&it| Cue::Gesture(it, Gesture::Cheer, Discards)).collect();
            // Partners sit opposite, so a close-up would leave one out.
            match winners[..] {
                [one, other] => cues.extend([
                    Cue::Sparks(Seat(one), None),
                    Cue::Sparks(Seat(other), None),
                    Cue::Sound(Effect::HighFive, Discards),
                ]),
                _ => cues.push(close_up),
            }
            cues.extend([Cue::Confetti, Cue::Sound(Effect::Win, Discards)]);
            (landing, cues)
        }
        Event::Turn { seat, phase: Phase::Turn | Phase::Stack, .. }
            if view.viewer() == Viewer::Seat(seat) =>
        {
            (landing, vec![Cue::Sound(Effect::YourTurn, Discards)])
        }
        _ => (0.0, Vec::new()),
    }
}
