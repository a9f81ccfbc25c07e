//! Which moves a clip has, and when each is made.

use std::time::Duration;

use wildstack_game::{DrawCause, Event, Glimpse, Step};
use wildstack_replay::{Mark, Timeline};

pub const LONGEST: Duration = Duration::from_secs(20);
/// What a clip starts out as, before the player has picked both of its ends.
const USUAL: Duration = Duration::from_secs(8);

const LEAD_IN: Duration = Duration::from_millis(600);
/// Every card is seen to land, and nobody is seen to think for long.
const SHORTEST_WAIT: Duration = Duration::from_millis(700);
const LONGEST_WAIT: Duration = Duration::from_millis(1200);
/// For a stack to be taken, and for a bubble to be read.
const LEAD_OUT: Duration = Duration::from_millis(2200);
const DEAL_OR_WIN: Duration = Duration::from_millis(3200);

/// It opens on the table at position `from` of a timeline, and plays the steps up to `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub from: usize,
    pub to: usize,
}

fn takes_a_stack(step: &Step<Glimpse>) -> bool {
    step.events().iter().any(|event| matches!(event, Event::Drew { cause: DrawCause::Stack, .. }))
}

fn time_for(step: &Step<Glimpse>, next: Option<&Step<Glimpse>>) -> Duration {
    match next {
        _ if step.begins_round() || step.ends_round() => DEAL_OR_WIN,
        None => LEAD_OUT,
        Some(_) if takes_a_stack(step) => LONGEST_WAIT,
        Some(next) => next.time().saturating_sub(step.time()).clamp(SHORTEST_WAIT, LONGEST_WAIT),
    }
}

impl Stretch {
    /// A few seconds from `position` on, or the last few if no move follows it.
    pub fn starting_at(timeline: &Timeline, position: usize) -> Self {
        let end = timeline.len();
        if position >= end {
            return Self::ending_at(timeline, end);
        }
        let longer = (position + 2..=end).map(|to| Self { from: position, to });
        longer
            .take_while(|it| it.length(timeline) <= USUAL)
            .last()
            .unwrap_or(Self { from: position, to: position + 1 })
    }

    /// The few seconds that lead to `position`.
    pub fn ending_at(timeline: &Timeline, position: usize) -> Self {
        Self::reaching_back(timeline, position.max(2).min(timeline.len()), USUAL, &|_| true)
    }

    /// From the first card of the last stack until it is taken, or as much of its end as fits.
    pub fn of_the_last_stack(timeline: &Timeline) -> Option<Self> {
        // A stack that ends a round has that mark instead of its own.
        let marks = timeline.marks().iter().rev().filter(|(_, mark)| *mark != Mark::Call);
        let to = marks
            .map(|&(at, _)| at)
            .find(|&at| at > 1 && timeline.step_before(at).is_some_and(|it| takes_a_stack(&it)))?;
        Some(Self::reaching_back(timeline, to, LONGEST, &|from| timeline.view_at(from).pending() > 0))
    }

    /// `wants_more` says whether a clip that opens at some position lacks its start.
    fn reaching_back(
        timeline: &Timeline,
        to: usize,
        limit: Duration,
        wants_more: &dyn Fn(usize) -> bool,
    ) -> Self {
        let mut from = to.saturating_sub(1).max(1);
        let is_after_a_deal = |from: usize| timeline.round_starts().contains(&(from - 1));
        while from > 1
            && !is_after_a_deal(from)
            && wants_more(from)
            && (Self { from: from - 1, to }).length(timeline) <= limit
        {
            from -= 1;
        }
        Self { from, to }
    }

    pub fn length(self, timeline: &Timeline) -> Duration {
        self.schedule(timeline).1
    }

    /// Rounded up, so that one which is too long never reads as the limit.
    pub fn seconds(self, timeline: &Timeline) -> u64 {
        self.length(timeline).as_millis().div_ceil(1000) as u64
    }

    /// When each of its steps is played, and when it ends.
    pub(super) fn schedule(self, timeline: &Timeline) -> (Vec<Duration>, Duration) {
        let (mut cues, mut time) = (Vec::new(), LEAD_IN);
        let mut steps = timeline.steps_after(self.from).take(self.to.saturating_sub(self.from)).peekable();
        while let Some(step) = steps.next() {
            cues.push(time);
            time += time_for(&step, steps.peek());
        }
        (cues, time)
    }
}
