//! The `.wst` file: a journal of the table's record, then the running game's seeds and steps.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::{Event, Seed, Step};
use wildstack_protocol::{BadSave, MatchId, MatchInfo, elections_in};
use wildstack_replay::{Header, Journal, StoredStep, Unreadable};

use super::record::{RecordRef, TableRecord};
use crate::parts::{Player, RunningMatch};

const MAGIC: [u8; 4] = *b"\x89WST";
/// Version 2 can hold an abandoned game, and a game whose first lead is not seat 0. Version 3 can hold
/// one by the rules of the third edition.
const SAVED_TABLE: Journal = Journal::new(MAGIC, 3);
/// Any other table still opens in older programs, and can be handed over to them.
const OF_OLDER_RULES: Journal = Journal::new(MAGIC, 2);

/// Only append variants.
#[derive(Serialize, Deserialize)]
enum Entry {
    /// A [`TableRecord`].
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

fn entry_of(step: &Step) -> Entry {
    Entry::Step(StoredStep::new(step, 0))
}

pub fn write(record: RecordRef, game: Option<&RunningMatch>) -> Vec<u8> {
    let mut entries = vec![Entry::Table(serde_json::to_string(&record).expect("the record is plain data"))];
    if let Some(game) = game {
        entries.push(Entry::Game(game.header().clone()));
        for round in 0..game.round_count() {
            entries.push(Entry::Round(game.round_seed(round).to_bytes()));
            let shares = game.shares().filter(|_| round + 1 == game.round_count());
            entries.extend(
                shares.map(|it| Entry::Shares(StoredStep::new(&Step::new(0, vec![it.revealed()]), 0))),
            );
            entries.extend(game.round_steps(round).iter().map(entry_of));
        }
    }
    let has_newer_rules = game.is_some_and(|game| game.header().rules.edition() >= 3);
    if has_newer_rules { SAVED_TABLE } else { OF_OLDER_RULES }.write(entries)
}

/// What adds `steps` to the end of a file.
pub(super) fn addition(steps: &[Step]) -> Vec<u8> {
    steps.iter().flat_map(|step| Journal::entry(&entry_of(step))).collect()
}

pub(super) struct Contents {
    pub record: TableRecord,
    pub game: Option<RunningMatch>,
    /// Whether it goes on past what could be read.
    pub is_damaged: bool,
}

/// Reads a file up to its last whole step.
pub(super) fn read(bytes: &[u8]) -> Result<Contents, BadSave> {
    let entries = SAVED_TABLE.read(bytes).map_err(|unreadable| match unreadable {
        Unreadable::Newer(_) => BadSave::Newer,
        _ => BadSave::Damaged,
    })?;
    let mut is_damaged = false;
    let mut entries = entries.map_while(|entry| entry.inspect_err(|_| is_damaged = true).ok());
    let Some(Entry::Table(json)) = entries.next() else { return Err(BadSave::Damaged) };
    let record = TableRecord::parse(&json)?;
    let (header, rest) = match entries.next() {
        Some(Entry::Game(header)) if header.unknown_rules().next().is_some() => return Err(BadSave::Newer),
        Some(Entry::Game(header)) => (Some(header), entries.collect()),
        Some(_) => return Err(BadSave::Damaged),
        None => (None, Vec::new()),
    };
    let rest = if is_damaged { without_unplayable_round(rest) } else { rest };
    let game = match header {
        Some(_) if is_damaged && rest.is_empty() => None,
        Some(header) => {
            let info = match_info(&header, &record).ok_or(BadSave::Damaged)?;
            let identity = (record.deals.games_dealt, info, header);
            Some(restore(identity, rest, record.info.settings.pace()).ok_or(BadSave::Damaged)?)
        }
        None => None,
    };
    Ok(Contents { record, game, is_damaged })
}

/// A header of the first format names no players, and its seats are the first of the table's list.
fn match_info(header: &Header, record: &TableRecord) -> Option<MatchInfo> {
    let (term, seats) = (record.term.number, header.names.len());
    let info = MatchInfo::of(header).unwrap_or_else(|| MatchInfo {
        id: MatchId::new(record.info.id, term, record.deals.games_dealt),
        seating: record.members.iter().take(seats).map(Player::id).collect(),
        elections: elections_in(term),
    });
    (info.seating.players().filter_map(|id| record.members.get(id)).count() == seats).then_some(info)
}

/// Drops a last round that damage has left without its deal, or unfinished and without its shares.
/// Its players could never check that one, and would blame the host.
fn without_unplayable_round(mut entries: Vec<Entry>) -> Vec<Entry> {
    let start = entries.iter().rposition(|entry| matches!(entry, Entry::Round(_))).unwrap_or(0);
    let load = |entry: &Entry| match entry {
        Entry::Step(step) | Entry::Shares(step) => step.load::<wildstack_game::Card>(0).ok(),
        _ => None,
    };
    let steps: Vec<_> = entries[start..].iter().filter_map(load).collect();
    let has = |wanted: fn(&Event) -> bool| steps.iter().flat_map(Step::events).any(wanted);
    if !has(|it| matches!(it, Event::Began { .. }))
        || has(|it| matches!(it, Event::Committed { .. })) && !has(|it| matches!(it, Event::Revealed { .. }))
    {
        entries.truncate(start);
    }
    entries
}

fn restore(identity: (u32, MatchInfo, Header), entries: Vec<Entry>, pace: Duration) -> Option<RunningMatch> {
    let (mut logs, mut revealed) = (Vec::new(), None);
    for entry in entries {
        match entry {
            Entry::Round(seed) => logs.push((Seed::from_bytes(seed), Vec::new())),
            Entry::Step(step) => logs.last_mut()?.1.push(step.load(0).ok()?),
            Entry::Shares(step) => revealed = Some(step.load(0).ok()?),
            Entry::Table(_) | Entry::Game(_) => return None,
        }
    }
    RunningMatch::restore(identity, logs, revealed, pace)
}
