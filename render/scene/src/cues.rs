//! The one timeline of all that is to happen shortly: gestures, effects, camera moves and sounds.

use wildstack_assets::Effect;
use wildstack_game::{Color, Event, Glimpse, Seat};

use crate::characters::Gesture;
use crate::flourishes::Flourish;

/// Where something happens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Seat(Seat),
    DrawPile,
    Discards,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Sound(Effect, Place),
    Gesture(Seat, Gesture, Place),
    /// The ring, the light and the stack catch up with the view.
    Settle,
    /// The ring turns on by so many quarters.
    Spin(f32),
    Ripple,
    Wash(Color),
    Riffle,
    Flourish(Flourish),
    /// A seat's cards shake.
    Jolt(Seat),
    /// All cards that are held spin round.
    Twirl,
    /// In one color, or in all.
    Sparks(Place, Option<Color>),
    Confetti,
    /// For so many seconds. Only a director does, unless it is for everyone.
    CloseUp {
        seat: Seat,
        secs: f32,
        is_for_everyone: bool,
    },
    /// The moment for whatever the interface says of an event.
    Announce(Event<Glimpse>),
}

#[derive(Default)]
pub struct Timeline {
    /// Each with the seconds until it is due.
    waiting: Vec<(f32, Cue)>,
}

impl Timeline {
    pub fn at(&mut self, secs: f32, cue: Cue) {
        self.waiting.push((secs, cue));
    }

    /// Gives what has come due, in order.
    pub fn pass(&mut self, secs: f32) -> Vec<Cue> {
        self.waiting.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.waiting.iter_mut().for_each(|(left, _)| *left -= secs);
        let due = self.waiting.partition_point(|(left, _)| *left <= 0.0);
        self.waiting.drain(..due).map(|(_, cue)| cue).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}
