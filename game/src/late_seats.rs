//! A match that gains a seat. Its earlier rounds get that seat too, as one that has left, so that
//! all of its rounds have the same seats.

use crate::{Event, Presence, Step};

impl<C: Clone> Step<C> {
    /// The same step at a table of `count` seats. Any that this adds or takes away play no part.
    pub fn with_seats(&self, count: usize) -> Self {
        let mut events = self.events().to_vec();
        for event in &mut events {
            match event {
                Event::Began { seats, .. } => seats.resize(count, Presence::Left),
                Event::Committed { seats, .. } | Event::Revealed { seats, .. } => seats.resize(count, None),
                Event::Flipped { hands, .. }
                | Event::Swapped { hands, .. }
                | Event::Rotated { hands }
                | Event::Redealt { hands, .. } => hands.resize(count, Vec::new()),
                _ => {}
            }
        }
        Self::new(self.tick(), events)
    }
}
