use std::time::Duration;

use crate::glimpse::Known;
use crate::{Card, Event, Glimpse, Viewer};

/// The grain of time in a log.
pub const TICK: Duration = Duration::from_millis(100);

/// All that one action brought about: the unit that is stored, sent and counted.
///
/// Every viewer gets every step, so a count of steps gives no hidden event away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<C = Card> {
    tick: u32,
    events: Vec<Event<C>>,
}

impl<C> Step<C> {
    /// A step that happened `tick` [`TICK`]s into the game.
    pub fn new(tick: u32, events: Vec<Event<C>>) -> Self {
        Self { tick, events }
    }

    pub(crate) fn at(now: Duration, events: Vec<Event<C>>) -> Self {
        let millis = u64::try_from(now.as_millis()).unwrap_or(u64::MAX);
        Self::new(u32::try_from(millis / TICK.as_millis() as u64).unwrap_or(u32::MAX), events)
    }

    /// When it happened, in [`TICK`]s since the game began.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// When it happened, since the game began.
    pub fn time(&self) -> Duration {
        TICK * self.tick
    }

    /// What happened, in order.
    pub fn events(&self) -> &[Event<C>] {
        &self.events
    }

    /// Whether this is the first step of a round.
    pub fn begins_round(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Began { .. }))
    }

    /// Who takes part, if this is the first step of a round.
    pub fn seats(&self) -> Option<&[crate::Presence]> {
        if let Event::Began { seats, .. } = self.events.first()? { Some(seats) } else { None }
    }

    /// Whether this step decides a round, or abandons it.
    pub fn ends_round(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Won { .. } | Event::Abandoned))
    }
}

impl Step {
    /// What `viewer` learns from this step. This is the only way for a secret to leave the host.
    pub fn seen_by(&self, viewer: Viewer) -> Step<Glimpse> {
        project(self, viewer)
    }
}

impl Step<Glimpse> {
    /// What a spectator learns of all that this step shows.
    pub fn public(&self) -> Self {
        project(self, Viewer::Public)
    }
}

fn project<C: Known>(step: &Step<C>, viewer: Viewer) -> Step<Glimpse> {
    let by_viewer =
        |event: &Event<C>| matches!(*event, Event::Played { seat, .. } if Some(seat) == viewer.seat());
    let shown = step.events.iter().filter(|event| match event {
        Event::Hinted => !step.events.iter().any(by_viewer),
        Event::Revealed { .. } => viewer != Viewer::Public,
        Event::PartnersSaw { .. } => viewer == Viewer::All,
        _ => true,
    });
    let across = step.events.iter().find_map(|event| match *event {
        Event::PartnersSaw { across } => Some(across),
        _ => None,
    });
    let mut events = Vec::with_capacity(step.events.len());
    events.extend(shown.map(|event| event.glimpsed_by(viewer.eyes(across))));
    Step::new(step.tick, events)
}
