//! What a seat's weighed choices say of its round.

use std::time::Duration;

use super::Weighed;
use crate::Action;

/// A choice that loses this much of the chance to win scores nothing.
const WORST_LOSS: f32 = 0.1;
const MOMENTS: usize = 3;

/// A turn at which a seat had more than one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// How many of the round's steps came before it.
    pub position: usize,
    /// When the move was made, since the game began.
    pub time: Duration,
    /// The move that was made.
    pub played: Weighed,
    /// Its chance less that of the move that the `normal` bot would have made.
    pub gain: f32,
    /// Every move, the best first.
    pub moves: Vec<Weighed>,
}

impl Choice {
    /// The move that won most often.
    pub fn best(&self) -> &Weighed {
        self.moves.first().unwrap_or(&self.played)
    }

    /// The gap between the best move and the worst. Passing with a card that fits is left out, or a last
    /// card would be the hardest choice of every round.
    pub fn stake(&self) -> f32 {
        let tempts = |it: &&Weighed| !matches!(it.action, Action::Draw | Action::Keep | Action::Take);
        self.moves.iter().filter(tempts).map(|it| it.loss).fold(self.played.loss, f32::max)
    }
}

/// From 0 to 1: the mean of the choices' scores, or 1 if there are none. The best move scores 1, and
/// each point of chance that a move loses costs a tenth.
pub fn accuracy<'a>(choices: impl IntoIterator<Item = &'a Choice>) -> f32 {
    let faults: Vec<_> = choices.into_iter().map(|it| (it.played.loss / WORST_LOSS).min(1.0)).collect();
    1.0 - faults.iter().sum::<f32>() / faults.len().max(1) as f32
}

/// One seat's round, judged on what that seat saw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In the order in which they were made.
    pub choices: Vec<Choice>,
    /// The chance of one side among those that were dealt in.
    pub fair_share: f32,
    /// Whether the seat won, alone or as a team, if anyone did.
    pub won: Option<bool>,
}

/// A result of 1 or 0, less the fair share, in two parts that add up to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// What the seat's choices added to its chance, compared with those of the `normal` bot.
    pub skill: f32,
    /// The rest: the deal, the draws, and what the others did.
    pub luck: f32,
}

impl Luck {
    /// From 0 to 1: luck's part in the sizes of both.
    pub fn share(self) -> f32 {
        self.luck.abs() / (self.luck.abs() + self.skill.abs()).max(f32::EPSILON)
    }
}

impl Review {
    /// The [`accuracy`] of its choices.
    pub fn accuracy(&self) -> f32 {
        accuracy(&self.choices)
    }

    /// How the result came about, if there is one.
    pub fn luck(&self) -> Option<Luck> {
        // A long round's gains can add up to more than there is to gain.
        let gains: f32 = self.choices.iter().map(|choice| choice.gain).sum();
        let skill = gains.max(-self.fair_share).min(1.0 - self.fair_share);
        self.won.map(|won| Luck { skill, luck: f32::from(won) - self.fair_share - skill })
    }

    /// The three choices that mattered most: the largest mistakes, and then those with most at stake.
    pub fn moments(&self) -> Vec<&Choice> {
        let weight = |it: &Choice| if it.played.is_mistake() { 1.0 + it.played.loss } else { it.stake() };
        let mut moments: Vec<_> = self.choices.iter().collect();
        moments.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        moments.truncate(MOMENTS);
        moments
    }
}
