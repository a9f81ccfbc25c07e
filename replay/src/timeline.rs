use wildstack_game::{Glimpse, Inconsistent, Rules, Step, View, Viewer};

/// How many steps a seek folds at most.
const KEYFRAME_SPACING: usize = 64;

/// A game's steps from one viewpoint, with the view at any point in constant time.
///
/// A *position* is a count of steps: 0 is before the deal, and [`len`](Self::len) is the end.
#[derive(Clone, Debug)]
pub struct Timeline {
    steps: Vec<Step<Glimpse>>,
    /// Views at known positions, rising. Each round has one just after its deal.
    keyframes: Vec<(usize, View)>,
    rounds: Vec<usize>,
    latest: View,
}

impl Timeline {
    /// A timeline with no steps yet.
    pub fn new(rules: Rules) -> Self {
        let latest = View::new(rules, Viewer::Public);
        Self { steps: Vec::new(), keyframes: vec![(0, latest.clone())], rounds: Vec::new(), latest }
    }

    /// Makes room at once, so that a long game isn't copied each time that it outgrows its memory.
    pub(crate) fn reserve(&mut self, steps: usize, rounds: usize) {
        self.steps.reserve_exact(steps);
        self.keyframes.reserve_exact(rounds + steps / KEYFRAME_SPACING);
        self.rounds.reserve_exact(rounds);
    }

    /// Adds a step that `viewer` saw. A step that doesn't fit is refused, and changes nothing.
    pub fn push(&mut self, viewer: Viewer, step: Step<Glimpse>) -> Result<(), Inconsistent> {
        let begins_round = step.begins_round();
        if begins_round {
            self.latest = View::new(*self.latest.rules(), viewer);
        }
        if let Err(inconsistent) = self.latest.apply(&step) {
            self.latest = self.view_at(self.len());
            return Err(inconsistent);
        }
        if begins_round {
            self.rounds.push(self.len());
        }
        self.steps.push(step);
        if begins_round || self.len().is_multiple_of(KEYFRAME_SPACING) {
            self.keyframes.push((self.len(), self.latest.clone()));
        }
        Ok(())
    }

    /// The count of steps.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether nothing has been dealt yet.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Every step.
    pub fn steps(&self) -> &[Step<Glimpse>] {
        &self.steps
    }

    /// The index of each round's first step.
    pub fn round_starts(&self) -> &[usize] {
        &self.rounds
    }

    /// The steps of the round that `position` is in, up to there.
    pub fn round_until(&self, position: usize) -> &[Step<Glimpse>] {
        let position = position.min(self.len());
        &self.steps[self.rounds.iter().rfind(|&&start| start < position).map_or(0, |&start| start)..position]
    }

    /// The view after the last step.
    pub fn latest(&self) -> &View {
        &self.latest
    }

    /// The view after `position` steps, or after all of them if there are fewer.
    pub fn view_at(&self, position: usize) -> View {
        let position = position.min(self.len());
        let (start, keyframe) =
            &self.keyframes[self.keyframes.partition_point(|&(at, _)| at <= position) - 1];
        let mut view = keyframe.clone();
        for step in &self.steps[*start..position] {
            view.apply(step).expect("the step fitted when it was pushed");
        }
        view
    }
}
