use std::ops::RangeInclusive;

use wildstack_game::{Seat, Step, Viewer};
use wildstack_protocol::clean_name;
use wildstack_replay::{Damage, Replay, Round, Timeline};

use super::ReviewModel;
use crate::fault::ReplayFault;

/// A replay that is ready to be shown.
#[derive(Clone, Debug)]
pub struct OpenedReplay {
    pub replay: Replay,
    pub damage: Option<Damage>,
    /// Where to open it.
    pub moment: Option<Moment>,
}

/// A place in a replay, and a viewpoint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// How many steps it is past.
    pub position: usize,
    pub viewer: Viewer,
    /// The seat whose review is open.
    pub reviewed: Option<Seat>,
}

impl Moment {
    pub fn new(position: usize, viewer: Viewer) -> Self {
        Self { position, viewer, reviewed: None }
    }
}

impl OpenedReplay {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayFault> {
        let (replay, damage) = Replay::read(bytes).map_err(ReplayFault::Unreadable)?;
        Ok(Self { replay, damage, moment: None })
    }

    /// The seats' names, made safe to show: a file can hold anything.
    pub fn names(&self) -> Vec<String> {
        self.replay.header().names.iter().map(|name| clean_name(name)).collect()
    }

    /// Likewise, of those whose choices the reviews of that round have.
    pub fn reviewed_names(&self, round: usize) -> Vec<String> {
        self.replay.reviewed_names(round).iter().map(|name| clean_name(name)).collect()
    }

    /// Those that the file allows, the most telling first.
    pub fn viewpoints(&self) -> Vec<Viewer> {
        let holds =
            |viewer| self.replay.rounds().iter().any(|round| [Viewer::All, viewer].contains(&round.viewer()));
        let seats = (0..self.replay.header().names.len()).map(Viewer::Seat);
        std::iter::once(Viewer::All)
            .chain(seats)
            .filter(|&viewer| holds(viewer))
            .chain([Viewer::Public])
            .collect()
    }

    pub fn has_unknown_rule(&self) -> bool {
        self.replay.header().unknown_rules().next().is_some()
    }
}

/// Each seat's chance to win, at one position of a timeline.
#[derive(Clone, Debug)]
pub struct WinChances {
    pub position: usize,
    pub by_seat: Vec<f32>,
}

/// A replay as one viewer sees it.
pub struct ReplayModel {
    pub opened: OpenedReplay,
    pub names: Vec<String>,
    pub viewer: Viewer,
    pub timeline: Timeline,
    /// Who won each round but the last, and how many points.
    pub round_results: Vec<(Vec<Seat>, u32)>,
    /// As far as they have been worked out, in order.
    pub chances: Vec<WinChances>,
    /// Whether it is shown at a table, which a new game would have to leave.
    pub is_at_a_table: bool,
    pub review: ReviewModel,
}

impl ReplayModel {
    pub fn new(opened: OpenedReplay) -> Result<Self, ReplayFault> {
        let viewpoints = opened.viewpoints();
        let wanted = opened.moment.map(|moment| moment.viewer).filter(|viewer| viewpoints.contains(viewer));
        let viewer = wanted.unwrap_or(viewpoints[0]);
        let timeline = opened.replay.timeline(viewer).map_err(ReplayFault::Inconsistent)?;
        let ends = timeline.round_starts().iter().skip(1).map(|&start| timeline.view_at(start));
        Ok(Self {
            round_results: ends.map(|view| (view.winners(), view.points())).collect(),
            names: opened.names(),
            opened,
            viewer,
            timeline,
            chances: Vec::new(),
            is_at_a_table: false,
            review: ReviewModel::default(),
        })
    }

    /// The round that `position` is in, and how many of that round's steps it is past.
    pub fn round_at(&self, position: usize) -> (usize, usize) {
        let starts = self.timeline.round_starts();
        let round = starts.partition_point(|&start| start < position).saturating_sub(1);
        (round, position - starts.get(round).unwrap_or(&0))
    }

    /// From after its deal to after its last step.
    pub fn positions_of(&self, round: usize) -> RangeInclusive<usize> {
        let start = |round| self.timeline.round_starts().get(round).copied().unwrap_or(self.timeline.len());
        start(round) + 1..=start(round + 1)
    }

    /// The position that is past so many of that round's `steps`.
    pub fn position_in(&self, round: usize, steps: usize) -> usize {
        self.positions_of(round).start() - 1 + steps
    }

    /// Those whose choices in that round can be judged.
    pub fn seats_to_review(&self, round: usize) -> Vec<Seat> {
        (0..self.names.len()).filter(|&seat| self.opened.replay.can_review(round, seat)).collect()
    }

    /// A seat can change hands in the course of a game.
    pub fn name_seats_at(&mut self, position: usize) {
        let header = self.opened.replay.header();
        if header.amendments() > 0 {
            self.names =
                header.names_at(self.round_at(position)).iter().map(|name| clean_name(name)).collect();
        }
    }

    /// Each seat's points as a round of a match begins, and none for a single game.
    pub fn scores_before(&self, round: usize) -> Vec<u32> {
        let is_match = self.opened.replay.header().rules.is_match();
        let mut scores = vec![0; if is_match { self.names.len() } else { 0 }];
        for (winners, points) in self.round_results.iter().take(round) {
            let theirs = scores.iter_mut().enumerate().filter(|(seat, _)| winners.contains(seat));
            theirs.for_each(|(_, score)| *score += points);
        }
        scores
    }

    /// The steps of that round up to `position`, if the file has all its cards.
    pub fn round_so_far(&self, position: usize) -> Option<impl Iterator<Item = Step>> {
        let (round, steps) = self.round_at(position);
        let Round::Full(all) = self.opened.replay.rounds().get(round)? else { return None };
        Some(all.iter().take(steps))
    }
}
