//! Adding up a library.

use std::collections::{BTreeMap, BTreeSet};

use wildstack_game::{Level, Seat};
use wildstack_protocol::clean_name;

use crate::index::Entry;
use crate::owner::Owner;
use crate::summary::{Ending, Source, Summary};

/// The player's results in the games that have a winner. A match is one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub score: Score,
    /// The wins in a row up to the last game, or below zero the losses.
    pub streak: i32,
    pub most_wins_in_a_row: u32,
    pub most_losses_in_a_row: u32,
    /// How far the wins were above chance after each game.
    pub lead: Vec<f32>,
    /// The one with the most games first.
    pub friends: Vec<Rival>,
    /// By level, the weakest first. The level is empty for games that don't tell it.
    pub bots: Vec<Rival>,
    pub left_out: LeftOut,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub games: u32,
    pub wins: u32,
    /// What chance would give, if every seat or team were as likely to win.
    pub expected_wins: f64,
}

/// A friend, or all bots of a level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rival {
    pub name: String,
    /// The player's, in the games that they were in.
    pub score: Score,
    pub their_wins: u32,
}

/// How many games don't count, by the reason.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeftOut {
    pub unfinished: u32,
    pub abandoned: u32,
    pub practice: u32,
    /// Also those that were only hosted, or are somebody else's.
    pub watched: u32,
    pub unreadable: u32,
}

impl Score {
    /// The shares of the games that were won, and that chance would give. Without games, both are 0.
    pub fn rates(self) -> [f64; 2] {
        [self.wins.into(), self.expected_wins].map(|wins: f64| wins / f64::from(self.games.max(1)))
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.expected_wins += other.expected_wins;
    }
}

type Rivals<'a> = BTreeMap<&'a str, usize>;

impl Record {
    /// For the player who is now called `name`. Of games that began in the same second, the one that
    /// comes first in `entries` is the earlier.
    pub fn of(entries: &[Entry], name: &str) -> Self {
        let (name, mut record) = (clean_name(name), Self::default());
        record.left_out.unreadable = entries.iter().filter(|entry| entry.summary.is_none()).count() as u32;
        let owner = Owner::new(&name, entries);
        let mut places = [Rivals::new(), Rivals::new()];
        for (game, seat) in each_game_once(entries, &owner, &name) {
            let left_out = &mut record.left_out;
            match (seat, game.ending) {
                (_, Ending::Damaged) => left_out.unreadable += 1,
                (None, _) => left_out.watched += 1,
                (_, Ending::Practice) => left_out.practice += 1,
                (_, Ending::Abandoned) => left_out.abandoned += 1,
                (_, Ending::Unfinished) => left_out.unfinished += 1,
                (Some(seat), Ending::Decided) => record.count(game, seat, &mut places),
            }
        }
        let rank = |level: &str| {
            Level::ALL.iter().position(|it| level.parse().is_ok_and(|level: Level| level == *it))
        };
        record.friends = in_order(&record.friends, &places[0], &|it| u32::MAX - it.score.games);
        record.bots =
            in_order(&record.bots, &places[1], &|it| rank(&it.name).map_or(u32::MAX, |at| at as u32));
        record
    }

    /// `places` says where each friend and each level is in its list.
    fn count<'a>(&mut self, game: &'a Summary, own: Seat, places: &mut [Rivals<'a>; 2]) {
        let dealt_in = || game.seats.iter().enumerate().filter(|(_, seat)| seat.was_dealt_in);
        let teams = |only_winners: bool| {
            let seats = dealt_in().map(|(_, seat)| seat).filter(|seat| seat.has_won || !only_winners);
            BTreeSet::from_iter(seats.map(|seat| seat.team)).len() as f64
        };
        let has_won = game.seats[own].has_won;
        let score = Score { games: 1, wins: has_won.into(), expected_wins: teams(true) / teams(false) };
        self.score.add(score);
        self.lead.push((f64::from(self.score.wins) - self.score.expected_wins) as f32);
        self.streak = if has_won { self.streak.max(0) + 1 } else { self.streak.min(0) - 1 };
        let longest = if has_won { &mut self.most_wins_in_a_row } else { &mut self.most_losses_in_a_row };
        *longest = self.streak.unsigned_abs().max(*longest);

        let others = || dealt_in().filter(|&(seat, _)| seat != own).map(|(_, seat)| seat);
        for (turn, other) in others().enumerate() {
            // Several bots of a level are one rival.
            let is_alike = |it: &&crate::summary::Contestant| {
                it.bot == other.bot && (it.bot.is_some() || it.name == other.name)
            };
            if others().take(turn).any(|it| is_alike(&it)) {
                continue;
            }
            let (list, places, name) = match &other.bot {
                None => (&mut self.friends, &mut places[0], &other.name),
                Some(level) => (&mut self.bots, &mut places[1], level),
            };
            let place = *places.entry(name).or_insert(list.len());
            if place == list.len() {
                list.push(Rival { name: name.clone(), ..Rival::default() });
            }
            list[place].score.add(score);
            let mut opponents = others().filter(is_alike).filter(|it| it.team != game.seats[own].team);
            list[place].their_wins += u32::from(opponents.any(|it| it.has_won));
        }
    }
}

/// By `key`, and then by name.
fn in_order(list: &[Rival], places: &Rivals, key: &dyn Fn(&Rival) -> u32) -> Vec<Rival> {
    let mut places: Vec<_> = places.values().copied().collect();
    places.sort_by_key(|&place| key(&list[place]));
    places.into_iter().map(|place| list[place].clone()).collect()
}

/// The most telling file of each game with the player's seat in it, the oldest game first.
fn each_game_once<'a>(entries: &'a [Entry], owner: &Owner, name: &str) -> Vec<(&'a Summary, Option<Seat>)> {
    let (mut games, mut places) = (Vec::new(), BTreeMap::new());
    let doubt = |(game, seat): (&Summary, Option<Seat>)| {
        let is_own_file = seat.is_some_and(|seat| game.source == Source::Player(seat));
        (seat.is_none(), game.ending, !is_own_file, seat.is_none_or(|seat| game.seats[seat].name != name))
    };
    for entry in entries {
        let Some(file) = &entry.summary else { continue };
        let found = (file, owner.seat_in(file, entry.archive));
        let place = *places.entry((file.began, file.game)).or_insert(games.len());
        match games.get_mut(place) {
            None => games.push(found),
            Some(rival) if doubt(found) < doubt(*rival) => *rival = found,
            Some(_) => {}
        }
    }
    games.sort_by_key(|(game, _)| game.began);
    games
}
