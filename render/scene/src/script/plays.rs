//! What a card does as it is thrown and as it lands.

use wildstack_assets::Effect;
use wildstack_game::{Color, DrawCause, Event, Face, Rank, Seat, Side, View};

use crate::beats::Beat;
use crate::characters::Gesture;
use crate::cues::Place::{self, Discards, DrawPile};
use crate::cues::{Cue, Timeline};
use crate::flourishes::Flourish;

pub struct Played {
    pub seat: Seat,
    pub face: Face,
    pub named: Option<Color>,
    /// How many cards of the same play went before it.
    pub earlier: usize,
}

/// A color is named, with this sound.
pub fn wash(color: Color, effect: Effect) -> Vec<Cue> {
    vec![Cue::Wash(color), Cue::Sparks(Discards, Some(color)), Cue::Sound(effect, Discards)]
}

impl Played {
    /// It leaves after `start` seconds, and lands after `landing`.
    pub fn write(&self, timeline: &mut Timeline, beat: &Beat, [start, landing]: [f32; 2]) {
        let (seat, view) = (self.seat, &beat.view);
        let throw = if self.face.penalty() > 5 { Gesture::Hurl } else { Gesture::Throw };
        timeline.at(start, Cue::Gesture(seat, throw, Discards));

        let mut cues = self.own_cues(view);
        if self.face.is_draw_card() {
            cues.extend([Cue::Ripple, Cue::Sound(Effect::Stack(view.pending()), DrawPile)]);
            let gloat = Cue::Gesture(seat, Gesture::Gloat, Place::Seat(view.turn()));
            cues.extend((!view.is_over()).then_some(gloat));
        } else if let Some(target) = target_of_the_stack(beat) {
            cues.extend([
                Cue::Gesture(seat, Gesture::Swat, Place::Seat(target)),
                Cue::Flourish(Flourish::Lunge),
                Cue::Jolt(target),
                Cue::Sound(Effect::Deflect, Place::Seat(seat)),
            ]);
        }
        if beat.count_played() > 1 {
            cues.push(Cue::Sound(Effect::Run(self.earlier as u8), Discards));
        }
        cues.into_iter().chain([Cue::Spin(1.0)]).for_each(|cue| timeline.at(landing, cue));
    }

    fn own_cues(&self, view: &View) -> Vec<Cue> {
        let next = view.turn();
        let others = (0..view.seats()).filter(|&other| other != self.seat && view.is_in_round(other));
        let heavy = |cards: u8| Cue::Flourish(Flourish::Quake(0.07 * f32::from(cards)));
        let (effect, mut cues) = match self.face.rank() {
            Rank::Draw(cards @ 4) => (Effect::Heavy(cards), vec![heavy(cards)]),
            Rank::WildDraw(cards @ 6) => (Effect::Heavy(cards), vec![heavy(cards), Cue::Jolt(next)]),
            Rank::WildDraw(cards @ 10) => {
                let flinch = |seat| [Cue::Jolt(seat), Cue::Gesture(seat, Gesture::Wince, Discards)];
                let blow = [heavy(cards), Cue::Sparks(DrawPile, None)];
                (Effect::Heavy(cards), others.flat_map(flinch).chain(blow).collect())
            }
            Rank::WildReverseDraw(_) => {
                (Effect::Boomerang, vec![Cue::Flourish(Flourish::Lunge), Cue::Jolt(next)])
            }
            Rank::SkipAll if view.side() == Side::Light => {
                let shrug = |seat| [Cue::Jolt(seat), Cue::Gesture(seat, Gesture::Shrug, Discards)];
                (Effect::SkipAll, others.flat_map(shrug).chain([Cue::Spin(3.0), Cue::Ripple]).collect())
            }
            Rank::DiscardAll => (Effect::Pour, self.face.color().map(Cue::Wash).into_iter().collect()),
            Rank::WildRoulette if !view.is_over() => {
                let point = Cue::Gesture(self.seat, Gesture::Point, Place::Seat(next));
                (Effect::Roulette, vec![point, Cue::Spin(7.0), Cue::Sparks(Discards, None)])
            }
            Rank::WildSwap => (Effect::Trade, Vec::new()),
            _ => return self.named.map(|color| wash(color, Effect::Wild)).unwrap_or_default(),
        };
        cues.extend(self.named.map_or(vec![Cue::Sound(effect, Discards)], |color| wash(color, effect)));
        cues
    }
}

/// The seat that a stack is aimed at after `beat`, or has fallen on in it.
fn target_of_the_stack(beat: &Beat) -> Option<Seat> {
    let taker = beat.events.iter().find_map(|event| match *event {
        Event::Drew { seat, cause: DrawCause::Stack, .. } => Some(seat),
        _ => None,
    });
    taker.or((beat.view.pending() > 0).then(|| beat.view.turn()))
}
