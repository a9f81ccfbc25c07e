use std::time::Duration;

use wildstack_game::{Match, Rules, Viewer};
use wildstack_replay::Mark;

use super::replay::OpenedReplay;
use crate::fault::{Fault, ReplayFault};
use crate::stakes::winning_team;

/// The recorded games, the newest first. Each is read only once it is in sight, or is searched.
#[derive(Clone, Debug)]
pub struct LibraryModel {
    pub entries: Vec<LibraryEntry>,
    /// Whether it lies in a browser, which may clear it.
    pub may_be_cleared: bool,
}

impl LibraryModel {
    /// How many are read in one go.
    pub const BATCH: usize = 16;

    pub fn new(files: Vec<String>, may_be_cleared: bool) -> Self {
        Self {
            entries: files.into_iter().map(|file| LibraryEntry { file, summary: None }).collect(),
            may_be_cleared,
        }
    }

    /// One that has been deleted meanwhile stays gone.
    pub fn fill_in(&mut self, read: Vec<LibraryEntry>) {
        for entry in read {
            if let Some(place) = self.entries.iter_mut().find(|it| it.file == entry.file) {
                *place = entry;
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct LibraryEntry {
    pub file: String,
    /// `None` until it has been read.
    pub summary: Option<Result<ReplaySummary, Fault>>,
}

#[derive(Clone, Debug)]
pub struct ReplaySummary {
    pub outcome: Outcome,
    /// In seconds since 1970.
    pub began: u64,
    pub length: Duration,
    pub rules: Rules,
    /// Whether it is a spectator's.
    pub is_watched: bool,
    pub names: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Won { winner: String },
    TeamWon { winners: [String; 2] },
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
        if header.ended_after() == Some(opened.replay.rounds().len()) {
            standings.end_early(timeline.latest());
        }
        let outcome = match standings.winner() {
            _ if header.practice => Outcome::Practice,
            Some(seat) => match winning_team(&standings, timeline.latest()) {
                Some(team) => Outcome::TeamWon { winners: team.map(|seat| names[seat].clone()) },
                None => Outcome::Won { winner: names[seat].clone() },
            },
            None if standings.is_over() => Outcome::Abandoned,
            None => Outcome::Unfinished,
        };
        let is_watched = opened.replay.rounds().iter().all(|round| round.viewer() == Viewer::Public);
        let length = timeline.step_before(timeline.len()).map_or(Duration::ZERO, |step| step.time());
        Ok(Self { outcome, began: header.began, length, rules: header.rules, is_watched, names })
    }
}
