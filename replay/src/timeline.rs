use std::time::Duration;

use wildstack_game::{Glimpse, Inconsistent, Rules, Step, View, Viewer};

use crate::log::Cursor;
use crate::{Log, Mark};

/// How many bytes of steps a seek decodes, give or take one step. Counting bytes and not steps
/// bounds both a seek's time and the keyframes' share of the memory.
const KEYFRAME_SPACING: usize = 1024;

/// A game's steps from one viewpoint, with the view at any point in constant time.
///
/// A *position* is a count of steps: 0 is before the deal, and [`len`](Self::len) is the end.
#[derive(Clone, Debug)]
pub struct Timeline {
    log: Log<Glimpse>,
    /// Rising, the first at position 0.
    keyframes: Vec<(Cursor, Keyframe)>,
    round_starts: Vec<usize>,
    marks: Vec<(usize, Mark)>,
    latest: View,
}

/// What the steps after some place apply to.
#[derive(Clone, Debug)]
enum Keyframe {
    /// A round begins there. Most rounds are short enough to need no other keyframe.
    EmptyTable(Viewer),
    MidRound(Box<View>),
}

impl Timeline {
    /// A timeline with no steps yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            log: Log::default(),
            keyframes: vec![(Cursor::default(), Keyframe::EmptyTable(Viewer::Public))],
            round_starts: Vec::new(),
            marks: Vec::new(),
            latest: View::new(rules, Viewer::Public),
        }
    }

    /// Makes room for this many bytes of stored steps, which saves growing by copies.
    pub(crate) fn reserve(&mut self, bytes: usize) {
        self.log.reserve(bytes);
    }

    /// Adds a step that `viewer` saw. A step that doesn't fit is refused, and changes nothing.
    pub fn push(&mut self, viewer: Viewer, step: &Step<Glimpse>) -> Result<(), Inconsistent> {
        let begins_round = step.begins_round();
        if begins_round {
            self.latest = View::new(*self.latest.rules(), viewer);
        }
        if let Err(inconsistent) = self.latest.apply(step) {
            self.latest = self.view_at(self.len());
            return Err(inconsistent);
        }
        if begins_round {
            self.round_starts.push(self.len());
            self.keyframes.push((self.log.end(), Keyframe::EmptyTable(viewer)));
        }
        self.log.push(step);
        self.marks.extend(Mark::of(step).map(|mark| (self.log.len(), mark)));
        let end = self.log.end();
        if self.keyframes.last().is_none_or(|(last, _)| end.offset - last.offset >= KEYFRAME_SPACING) {
            self.keyframes.push((end, Keyframe::MidRound(Box::new(self.latest.clone()))));
        }
        Ok(())
    }

    /// The count of steps.
    pub fn len(&self) -> usize {
        self.log.len()
    }

    /// Whether nothing has been dealt yet.
    pub fn is_empty(&self) -> bool {
        self.log.is_empty()
    }

    /// Every step.
    pub fn steps(&self) -> &Log<Glimpse> {
        &self.log
    }

    /// The steps that follow `position`, found in constant time.
    pub fn steps_after(&self, position: usize) -> impl Iterator<Item = Step<Glimpse>> {
        let &(start, _) = self.keyframe_for(position);
        self.log.iter_from(start).skip(position - start.position)
    }

    /// The step that leads to `position`.
    pub fn step_before(&self, position: usize) -> Option<Step<Glimpse>> {
        self.steps_after(position.checked_sub(1)?).next()
    }

    /// The index of each round's first step.
    pub fn round_starts(&self) -> &[usize] {
        &self.round_starts
    }

    /// The position after each step that has a mark, rising.
    pub fn marks(&self) -> &[(usize, Mark)] {
        &self.marks
    }

    /// The steps of the round that `position` is in, up to there.
    pub fn round_until(&self, position: usize) -> Vec<Step<Glimpse>> {
        let position = position.min(self.len());
        let start = self.round_at(position).map_or(0, |round| self.round_starts[round]);
        self.steps_after(start).take(position - start).collect()
    }

    /// What a blitz round's clock showed at the step that leads to `position`.
    pub fn blitz_left(&self, position: usize) -> Option<Duration> {
        let length = self.latest.rules().blitz()?;
        let deal = self.steps_after(self.round_starts[self.round_at(position)?]).next()?;
        Some((deal.time() + length).saturating_sub(self.step_before(position)?.time()))
    }

    /// The view after the last step.
    pub fn latest(&self) -> &View {
        &self.latest
    }

    /// The view after `position` steps, or after all of them if there are fewer.
    pub fn view_at(&self, position: usize) -> View {
        let position = position.min(self.len());
        let (start, keyframe) = self.keyframe_for(position);
        let mut view = match keyframe {
            Keyframe::EmptyTable(viewer) => View::new(*self.latest.rules(), *viewer),
            Keyframe::MidRound(view) => View::clone(view),
        };
        for step in self.log.iter_from(*start).take(position - start.position) {
            view.apply(&step).expect("the step fitted when it was pushed");
        }
        view
    }

    fn round_at(&self, position: usize) -> Option<usize> {
        self.round_starts.partition_point(|&start| start < position).checked_sub(1)
    }

    /// The last one before `position`. One at it may be the next round's empty table.
    fn keyframe_for(&self, position: usize) -> &(Cursor, Keyframe) {
        &self.keyframes[self.keyframes.partition_point(|(at, _)| at.position < position).saturating_sub(1)]
    }
}
