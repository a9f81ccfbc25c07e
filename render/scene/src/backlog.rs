//! The steps that wait to be shown.

use std::collections::VecDeque;

use wildstack_game::{Event, Glimpse, Step, View};

use crate::beats::{self, Beat};

/// With more steps than this waiting, the oldest are passed over.
const MAX_STEPS: usize = 8;

#[derive(Default)]
pub struct Backlog {
    /// Each step's events, and the view after them.
    steps: VecDeque<(View, Vec<Event<Glimpse>>)>,
    /// What is left of the step on show.
    beats: VecDeque<Beat>,
    /// Until the step on show has had its moment.
    wait_secs: f32,
}

pub fn is_a_deal(event: &Event<Glimpse>) -> bool {
    matches!(event, Event::Dealt { .. } | Event::Redealt { .. })
}

impl Backlog {
    pub fn push(&mut self, view: &View, step: &Step<Glimpse>) {
        let is_beginning = |event: &&Event<Glimpse>| matches!(event, Event::Began { .. });
        if let Some(began) = step.events().iter().find(is_beginning) {
            // The cards are gathered and shuffled before they are dealt.
            let mut gathered = View::new(*view.rules(), view.viewer());
            if gathered.apply(&Step::new(0, vec![began.clone()])).is_ok() {
                self.steps.push_back((gathered, vec![began.clone()]));
            }
        }
        let rest = step.events().iter().filter(|event| !is_beginning(event));
        self.steps.push_back((view.clone(), rest.cloned().collect()));
        self.steps.drain(..self.steps.len().saturating_sub(MAX_STEPS));
    }

    pub fn pass(&mut self, secs: f32) {
        self.wait_secs = self.wait_secs.max(0.0) - secs;
    }

    /// `shown` is the view that the last one left.
    pub fn take_due(&mut self, shown: &View) -> Option<Beat> {
        if self.wait_secs > 0.0 {
            return None;
        }
        if self.beats.is_empty() {
            let (view, events) = self.steps.pop_front()?;
            self.beats = beats::of_step(shown, events, view);
        }
        self.beats.pop_front()
    }

    pub fn is_within_a_step(&self) -> bool {
        !self.beats.is_empty()
    }

    pub fn hold(&mut self, secs: f32) {
        self.wait_secs += secs;
    }

    /// For a table at rest, whose next step need not wait.
    pub fn release(&mut self) {
        self.wait_secs = 0.0;
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.beats.is_empty()
    }

    pub fn holds_a_deal(&self) -> bool {
        let of_steps = self.steps.iter().flat_map(|(_, events)| events);
        of_steps.chain(self.beats.iter().flat_map(|beat| &beat.events)).any(is_a_deal)
    }

    /// How much faster than usual everything goes, to catch up.
    pub fn haste(&self) -> f32 {
        1.0 + 0.5 * self.steps.len().saturating_sub(1) as f32
    }
}
