use wildstack_game::{Match, Viewer};
use wildstack_replay::Mark;

use super::replay::OpenedReplay;
use crate::fault::{Fault, ReplayFault};

/// One page of the recorded games, so that a large library opens as fast as a small one.
#[derive(Clone, Debug)]
pub struct LibraryModel {
    pub page: usize,
    pub pages: usize,
    pub entries: Vec<LibraryEntry>,
    /// Whether it lies in a browser, which may clear it.
    pub may_be_cleared: bool,
}

impl LibraryModel {
    pub const PAGE_SIZE: usize = 5;
}

#[derive(Clone, Debug)]
pub struct LibraryEntry {
    pub file: String,
    pub summary: Result<ReplaySummary, Fault>,
}

#[derive(Clone, Debug)]
pub struct ReplaySummary {
    pub outcome: Outcome,
    /// In seconds since 1970.
    pub began: u64,
    /// Whether it is a spectator's.
    pub is_watched: bool,
    pub names: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Won { winner: String },
    Practice,
    Abandoned,
    Unfinished,
}

impl ReplaySummary {
    pub fn of(opened: &OpenedReplay) -> Result<Self, ReplayFault> {
        let (header, names) = (opened.replay.header(), opened.names());
        let timeline = opened.replay.timeline(Viewer::Public).map_err(ReplayFault::Inconsistent)?;
        let mut standings = Match::new(header.rules, names.len());
        let ends = timeline.marks().iter().filter(|&&(_, mark)| mark == Mark::RoundEnd);
        ends.for_each(|&(position, _)| standings.score(&timeline.view_at(position)));
        let outcome = match standings.winner() {
            _ if header.practice => Outcome::Practice,
            Some(seat) => Outcome::Won { winner: names[seat].clone() },
            None if standings.is_over() => Outcome::Abandoned,
            None => Outcome::Unfinished,
        };
        let is_watched = opened.replay.rounds().iter().all(|round| round.viewer() == Viewer::Public);
        Ok(Self { outcome, began: header.began, is_watched, names })
    }
}
