//! The saved table: a journal of the table's record, then the running game's seeds and steps.

use std::time::Duration;
use wildstack_game::Shares;

use serde::{Deserialize, Serialize};
use wildstack_game::{Game, Match, Seed, Step};
use wildstack_replay::{Header, Journal, StoredStep, Unreadable};

use super::play::Running;
use super::setup::TableRecord;
use super::{Host, HostOutput, Settings};
use crate::{Dealer, LongId, RoomCode};

const SAVED_TABLE: Journal = Journal::new(*b"\x89WST", 1);

/// Only append variants.
#[derive(Serialize, Deserialize)]
enum Record {
    /// A [`TableRecord`] as JSON, which unlike bincode lets it gain fields.
    Table(String),
    Game(Header),
    /// The seed of the round whose steps follow.
    Round([u8; 32]),
    /// Its time counts from the start of the game.
    Step(StoredStep),
    /// The event that will reveal the shares of the last round.
    Shares(StoredStep),
}

pub(super) fn write(table: &TableRecord, game: Option<&Running>) -> Vec<u8> {
    let mut records = vec![Record::Table(serde_json::to_string(table).expect("the record is plain data"))];
    if let Some(game) = game {
        records.push(Record::Game(game.header.clone()));
        for (round, (seed, _)) in game.rounds.iter().enumerate() {
            records.push(Record::Round(seed.to_bytes()));
            records.extend(
                game.steps[game.round_steps(round)].iter().map(|step| Record::Step(StoredStep::new(step, 0))),
            );
        }
        let revealed = game.shares.as_ref().map(|shares| Step::new(0, vec![shares.revealed()]));
        records.extend(revealed.map(|step| Record::Shares(StoredStep::new(&step, 0))));
    }
    SAVED_TABLE.write(records)
}

/// What storage holds already.
#[derive(Debug, Default)]
pub(super) struct Progress {
    table: String,
    /// The record as it last was, which is cheaper to compare than to write out.
    record: Option<TableRecord>,
    rounds: usize,
    steps: usize,
}

impl Host {
    pub(super) fn save(&mut self) {
        let mut has_changed = false;
        if self.saved.record.as_ref() != Some(&self.table) {
            let table = serde_json::to_string(self.saved.record.insert(self.table.clone()))
                .expect("the record is plain data");
            has_changed = std::mem::replace(&mut self.saved.table, table) != self.saved.table;
        }
        let (rounds, steps) =
            self.game.as_ref().map_or((0, &[][..]), |game| (game.rounds.len(), &game.steps));
        let stored = |step| Record::Step(StoredStep::new(step, 0));
        if has_changed || rounds != self.saved.rounds {
            self.outputs.push_back(HostOutput::Save(write(&self.table, self.game.as_ref())));
        } else if steps.len() > self.saved.steps {
            let entries = steps[self.saved.steps..].iter().flat_map(|step| Journal::entry(&stored(step)));
            self.outputs.push_back(HostOutput::Append(entries.collect()));
        }
        (self.saved.rounds, self.saved.steps) = (rounds, steps.len());
    }

    /// Has the next save write the whole table, as is needed after one has failed.
    pub fn handle_save_failure(&mut self) {
        self.saved = Progress::default();
    }
}

/// A table that was read back from storage, for [`Host::resume`].
#[derive(Clone, Debug)]
pub struct SavedTable {
    pub(super) table: TableRecord,
    pub(super) game: Option<Running>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSave {
    #[error("the saved table is from a newer version of Wildstack; please update")]
    Newer,
    #[error("the saved table is damaged")]
    Damaged,
}

impl SavedTable {
    /// Reads a table up to its last whole step. `date` is the time of day, in seconds since 1970.
    pub fn read(bytes: &[u8], date: u64) -> Result<Self, BadSave> {
        let records = SAVED_TABLE.read(bytes).map_err(|unreadable| match unreadable {
            Unreadable::Newer(_) => BadSave::Newer,
            _ => BadSave::Damaged,
        })?;
        // A step that a crash cut short was never sent, so nobody misses it.
        Self::assemble(records.map_while(Result::ok), date).ok_or(BadSave::Damaged)
    }

    fn assemble(mut records: impl Iterator<Item = Record>, date: u64) -> Option<Self> {
        let Record::Table(json) = records.next()? else { return None };
        let mut table: TableRecord = serde_json::from_str(&json).ok()?;
        table.date = date;
        let game = match records.next() {
            Some(Record::Game(header)) if header.names.len() <= table.players.len() => {
                Some(resume_game(header, records, table.settings.pace())?)
            }
            Some(_) => return None,
            None => None,
        };
        Some(Self { table, game })
    }

    pub fn id(&self) -> LongId {
        self.table.id
    }

    pub fn games_finished(&self) -> u32 {
        self.table.games_dealt.saturating_sub(self.is_undecided().into())
    }

    fn is_undecided(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.standings.winner().is_none())
    }

    pub fn code(&self) -> &RoomCode {
        &self.table.code
    }

    pub fn settings(&self) -> &Settings {
        &self.table.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.table.settings
    }

    /// Whether anything is left to go on with: an undecided game, or guests who may be waiting.
    pub fn is_unfinished(&self) -> bool {
        !self.table.retired
            && (self.is_undecided() || self.table.settings.endpoint.is_some() && !self.table.closed)
    }
}

fn resume_game(header: Header, records: impl Iterator<Item = Record>, pace: Duration) -> Option<Running> {
    let (mut steps, mut rounds, mut revealed) = (Vec::<Step>::new(), Vec::new(), None);
    for record in records {
        match record {
            Record::Round(seed) => rounds.push((Seed::from_bytes(seed), steps.len())),
            Record::Step(step) => steps.push(step.load(0).ok()?),
            Record::Shares(step) => revealed = Some(step.load(0).ok()?),
            Record::Table(_) | Record::Game(_) => return None,
        }
    }
    let mut standings = Match::new(header.rules, header.names.len());
    let mut dealer = None;
    for (round, &(seed, start)) in rounds.iter().enumerate() {
        let steps = &steps[start..rounds.get(round + 1).map_or(steps.len(), |&(_, end)| end)];
        let seats = steps.first()?.seats()?;
        // Dealing again moves the lead on, as it did the first time.
        standings.deal(seats, seed, Duration::ZERO).ok()?;
        let resumed =
            Dealer::new(Game::resume(header.rules, seed, steps).ok()?, seed, pace, steps.last()?.time());
        standings.score(resumed.public());
        dealer = Some(resumed);
    }
    let deal = &steps[rounds.last()?.1];
    let shares = match revealed {
        Some(revealed) => Shares::of_log(header.rules, deal.seats()?, &[deal.clone(), revealed]).ok()?,
        None => None,
    };
    Some(Running {
        header,
        standings,
        dealer: dealer?,
        shares,
        steps,
        rounds,
        began: Duration::ZERO,
        turn_began: Duration::ZERO,
    })
}

/// A game of these rounds, of which the seeds are lost. The cards that they don't show lie as `seed` has them.
pub(super) fn game_of_logs(
    header: Header,
    rounds: &[Vec<Step>],
    seed: Seed,
    pace: Duration,
) -> Option<Running> {
    let records = rounds.iter().flat_map(|steps| {
        std::iter::once(Record::Round(seed.to_bytes()))
            .chain(steps.iter().map(|step| Record::Step(StoredStep::new(step, 0))))
    });
    resume_game(header, records, pace)
}
