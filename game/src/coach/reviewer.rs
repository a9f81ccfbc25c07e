//! Walking one seat's round, from choice to choice.

use std::collections::VecDeque;
use std::time::Duration;

use super::effort::Effort;
use super::moves::{are_alike, candidates, move_in};
use super::{Choice, Review, Weighed, Weighing};
use crate::{Action, Bot, Glimpse, Level, Presence, Rules, Seat, Seed, Step, View, Viewer};

/// Playouts have no clock, so they say nothing of a blitz round that has less than this left.
const BLITZ_ENDGAME: Duration = Duration::from_secs(15);

/// The work of making a [`Review`].
#[derive(Clone, Debug)]
pub struct Reviewer {
    steps: Vec<Step<Glimpse>>,
    /// After `position` steps.
    view: View,
    position: usize,
    /// The positions and moves of the choices that are left, the one in hand first.
    waiting: VecDeque<(usize, Action)>,
    weighing: Option<Weighing>,
    effort: Effort,
    review: Review,
}

impl Reviewer {
    /// Starts on a round's `steps` as `seat` saw them, as far as they fit together.
    pub fn new(rules: Rules, seat: Seat, steps: Vec<Step<Glimpse>>) -> Self {
        let empty = View::new(rules, Viewer::Seat(seat));
        let (mut view, mut waiting) = (empty.clone(), VecDeque::new());
        let time_up = rules.blitz().zip(steps.first()).map(|(length, deal)| deal.time() + length);
        for (position, step) in steps.iter().enumerate() {
            let is_in_time = time_up.is_none_or(|time_up| step.time() + BLITZ_ENDGAME <= time_up);
            let played =
                move_in(step, seat).filter(|&it| is_in_time && !candidates(&view, Some(it)).is_empty());
            waiting.extend(played.map(|played| (position, played)));
            if view.apply(step).is_err() {
                break;
            }
        }
        let seats = steps.first().and_then(Step::seats).unwrap_or_default();
        let dealt_in = || (0..seats.len()).filter(|&it| seats[it] != Presence::Left);
        let own_side = dealt_in().filter(|&it| view.table.are_a_team(seat, it)).count();
        let review = Review {
            choices: Vec::new(),
            fair_share: own_side as f32 / dealt_in().count().max(1) as f32,
            won: view.winner().and(dealt_in().find(|&it| it == seat)).map(|_| view.winners().contains(&seat)),
        };
        let effort = Effort::new(rules, seats.len(), waiting.len());
        Self { steps, view: empty, position: 0, waiting, weighing: None, effort, review }
    }

    /// Leaves out the choices that the round's first `steps` made, as those of someone else.
    pub fn after(mut self, steps: usize) -> Self {
        self.waiting.retain(|&(position, _)| position >= steps);
        self
    }

    /// Does one slice of the work, and says whether there is more.
    pub fn work(&mut self) -> bool {
        let Some(&(position, played)) = self.waiting.front() else { return false };
        if self.weighing.is_none() {
            for step in &self.steps[std::mem::replace(&mut self.position, position)..position] {
                self.view.apply(step).expect("the step has fitted before");
            }
            self.weighing = Weighing::with(&self.view, &self.steps[..position], Some(played), self.effort);
        }
        if !self.weighing.as_mut().is_some_and(Weighing::work) {
            let choice = self.weighing.take().and_then(|weighing| self.choice(played, weighing.finish()));
            self.review.choices.extend(choice);
            self.waiting.pop_front();
        }
        !self.waiting.is_empty()
    }

    /// The review with the choices that have been weighed.
    pub fn so_far(&self) -> &Review {
        &self.review
    }

    /// How many have yet to be.
    pub fn choices_left(&self) -> usize {
        self.waiting.len()
    }

    /// Does the rest of the work.
    pub fn finish(mut self) -> Review {
        while self.work() {}
        self.review
    }

    fn choice(&self, played: Action, moves: Vec<Weighed>) -> Option<Choice> {
        let find = |action| moves.iter().find(|it| are_alike(&self.view, it.action, action)).copied();
        let usual = Bot::new(Level::Normal, Seed::from_number(0), 0).choose(&self.view).and_then(find);
        let played = find(played)?;
        let gain = usual.map_or(0.0, |usual| usual.loss - played.loss);
        Some(Choice { position: self.position, time: self.steps[self.position].time(), played, gain, moves })
    }
}
