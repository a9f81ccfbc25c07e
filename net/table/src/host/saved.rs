//! The saved table: a journal of the table's record, then the running game's seeds and steps.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::{Event, Game, Match, Rules, Seed, Shares, Step};
use wildstack_replay::{Header, Journal, StoredStep, Unreadable};

use super::play::Running;
use super::setup::TableRecord;
use super::{Host, HostOutput, Settings};
use crate::{RoundRunner, LongId, RoomCode};

/// Version 2 can hold an abandoned game, and a game whose first lead is not seat 0.
const SAVED_TABLE: Journal = Journal::new(*b"\x89WST", 2);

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
    /// The event that will reveal the shares of the last round. It comes before that round's steps, so
    /// that damage among those doesn't take it too.
    Shares(StoredStep),
}

pub(super) fn write(table: &TableRecord, game: Option<&Running>) -> Vec<u8> {
    let mut records = vec![Record::Table(serde_json::to_string(table).expect("the record is plain data"))];
    if let Some(game) = game {
        records.push(Record::Game(game.header.clone()));
        for (round, (seed, _)) in game.rounds.iter().enumerate() {
            records.push(Record::Round(seed.to_bytes()));
            let shares = game.shares.as_ref().filter(|_| round + 1 == game.rounds.len());
            records.extend(
                shares.map(|it| Record::Shares(StoredStep::new(&Step::new(0, vec![it.revealed()]), 0))),
            );
            records.extend(
                game.steps[game.round_steps(round)].iter().map(|step| Record::Step(StoredStep::new(step, 0))),
            );
        }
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
        // They would follow on from what was not written.
        let mut has_a_base = false;
        self.outputs.retain(|output| {
            has_a_base |= matches!(output, HostOutput::Save(_));
            has_a_base || !matches!(output, HostOutput::Append(_))
        });
    }
}

/// A table that was read back from storage, for [`Host::resume`].
#[derive(Clone, Debug)]
pub struct SavedTable {
    pub(super) table: TableRecord,
    pub(super) game: Option<Running>,
    /// What it is known to lack, in words for its host.
    pub(super) loss: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSave {
    #[error("the saved table is from a newer version of Wildstack; please update")]
    Newer,
    #[error("the saved table is damaged")]
    Damaged,
}

impl SavedTable {
    pub(super) fn new(table: TableRecord, game: Option<Running>) -> Self {
        Self { table, game, loss: None }
    }

    /// Reads a table up to its last whole step. `date` is the time of day, in seconds since 1970.
    pub fn read(bytes: &[u8], date: u64) -> Result<Self, BadSave> {
        let records = SAVED_TABLE.read(bytes).map_err(|unreadable| match unreadable {
            Unreadable::Newer(_) => BadSave::Newer,
            _ => BadSave::Damaged,
        })?;
        let mut is_damaged = false;
        let mut records = records.map_while(|record| record.inspect_err(|_| is_damaged = true).ok());
        let mut table = read_table(records.next())?;
        table.date = date;
        let (header, rest) = match records.next() {
            Some(Record::Game(header)) if header.unknown_rules().next().is_some() => {
                return Err(BadSave::Newer);
            }
            Some(Record::Game(header)) if header.names.len() <= table.players.len() => {
                (Some(header), records.collect())
            }
            Some(_) => return Err(BadSave::Damaged),
            None => (None, Vec::new()),
        };
        let rest = if is_damaged { without_unplayable_round(rest) } else { rest };
        let game = match header {
            Some(_) if is_damaged && rest.is_empty() => None,
            Some(header) => {
                Some(resume_game(header, rest.into_iter(), table.settings.pace()).ok_or(BadSave::Damaged)?)
            }
            None => None,
        };
        let mut saved = Self::new(table, game);
        if is_damaged {
            saved.note_loss("is damaged");
        }
        Ok(saved)
    }

    /// `cause` says why it lacks whatever came after what it holds.
    pub(crate) fn note_loss(&mut self, cause: &str) {
        let place = self.game.as_ref().map_or("the lobby".to_owned(), |game| {
            let moves = game.round_steps(game.rounds.len() - 1).len();
            format!("move {moves} of round {} of game {}", game.rounds.len(), self.table.games_dealt)
        });
        self.loss =
            Some(format!("the saved table {cause}: it goes on from {place}, and any later moves are lost"));
    }

    pub fn has_loss(&self) -> bool {
        self.loss.is_some()
    }

    /// Makes the deals to come new to everyone, unless the table is seeded.
    pub fn reseed(&mut self, entropy: Seed) {
        if self.table.settings.seed.is_none() {
            self.table.deals = entropy.to_bytes();
        }
    }

    /// The name and pass of the host's own seat, if it has one.
    pub fn own_seat(&self) -> Option<(String, crate::SeatPass)> {
        self.table.own_seat()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.table.staying().map(|player| player.name.as_str())
    }

    /// Who plays the game on the table, since when, and which round it is in.
    pub fn game(&self) -> Option<(&Header, usize)> {
        self.game.as_ref().map(|game| (&game.header, game.rounds.len()))
    }

    /// Whether `code` leads its players to it.
    pub fn answers_to(&self, code: &RoomCode) -> bool {
        self.table.code == *code || self.table.former_code.as_ref() == Some(code)
    }

    pub fn id(&self) -> LongId {
        self.table.id
    }

    pub fn games_finished(&self) -> u32 {
        self.table.games_dealt.saturating_sub(self.is_undecided().into())
    }

    fn is_undecided(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.standings.is_over())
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

    /// Whether another program has become its host.
    pub fn is_retired(&self) -> bool {
        self.table.retired
    }

    /// Whether anything is left to go on with: an undecided game, or guests who may be waiting.
    pub fn is_unfinished(&self) -> bool {
        !self.table.retired
            && (self.is_undecided() || self.table.settings.endpoint.is_some() && !self.table.closed)
    }
}

fn read_table(record: Option<Record>) -> Result<TableRecord, BadSave> {
    let Some(Record::Table(json)) = record else { return Err(BadSave::Damaged) };
    let json: serde_json::Value = json.parse().map_err(|_| BadSave::Damaged)?;
    let options = Vec::<(String, String)>::deserialize(&json["settings"]["rules"]).unwrap_or_default();
    if !options.iter().all(|(option, value)| Rules::knows(option, value)) {
        return Err(BadSave::Newer);
    }
    let mut table = TableRecord::deserialize(json).map_err(|_| BadSave::Damaged)?;
    table.identify_players();
    Ok(table)
}

/// Drops a last round that damage has left without its deal, or unfinished and without its shares.
/// Its players could never check that one, and would blame the host.
fn without_unplayable_round(mut records: Vec<Record>) -> Vec<Record> {
    let start = records.iter().rposition(|record| matches!(record, Record::Round(_))).unwrap_or(0);
    let load = |record: &Record| match record {
        Record::Step(step) | Record::Shares(step) => step.load::<wildstack_game::Card>(0).ok(),
        _ => None,
    };
    let steps: Vec<_> = records[start..].iter().filter_map(load).collect();
    let has = |wanted: fn(&Event) -> bool| steps.iter().flat_map(Step::events).any(wanted);
    if !has(|it| matches!(it, Event::Began { .. }))
        || has(|it| matches!(it, Event::Committed { .. })) && !has(|it| matches!(it, Event::Revealed { .. }))
    {
        records.truncate(start);
    }
    records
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
    standings.set_lead(header.lead);
    let mut dealer = None;
    for (round, &(seed, start)) in rounds.iter().enumerate() {
        let steps = &steps[start..rounds.get(round + 1).map_or(steps.len(), |&(_, end)| end)];
        let seats = steps.first()?.seats()?;
        // Dealing again moves the lead on, as it did the first time.
        standings.deal(seats, seed, Duration::ZERO).ok()?;
        let resumed =
            RoundRunner::new(Game::resume(header.rules, seed, steps).ok()?, seed, pace, steps.last()?.time());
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
        away_since: Duration::ZERO,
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
