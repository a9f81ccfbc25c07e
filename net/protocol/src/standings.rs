//! Wins and points over many games.

use std::cmp::Reverse;

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;
use crate::limits::MAX_STANDINGS;
use crate::name::clean_name;

/// One player's totals.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
pub struct Standing {
    #[n(0)]
    pub player: PlayerId,
    /// The latest that they had.
    #[n(1)]
    pub name: String,
    #[n(2)]
    pub games: u32,
    #[n(3)]
    pub wins: u32,
    #[n(4)]
    pub points: u32,
}

impl Standing {
    fn merit(&self) -> Reverse<(u32, u32)> {
        Reverse((self.wins, self.points))
    }
}

/// A row for each player who has finished a game: the most wins first, and then the most points.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cbor(transparent)]
#[serde(transparent)]
pub struct Standings(#[n(0)] Vec<Standing>);

impl Standings {
    pub fn rows(&self) -> &[Standing] {
        &self.0
    }

    pub fn of(&self, player: PlayerId) -> Option<&Standing> {
        self.0.iter().find(|row| row.player == player)
    }

    /// Counted from 1. Those with the same wins and points share a place.
    pub fn place_of(&self, row: &Standing) -> usize {
        1 + self.0.iter().filter(|other| other.merit() < row.merit()).count()
    }

    /// Adds the rows of a later game or evening, and takes their names. Past [`MAX_STANDINGS`], the
    /// lowest rows that had no part in it go.
    pub fn add(&mut self, later: &[Standing]) {
        for new in later {
            let mut sum = new.clone();
            if let Some(place) = self.0.iter().position(|row| row.player == new.player) {
                let old = self.0.remove(place);
                sum.games = old.games.saturating_add(new.games);
                sum.wins = old.wins.saturating_add(new.wins);
                sum.points = old.points.saturating_add(new.points);
            }
            self.0.insert(self.0.partition_point(|row| row.merit() <= sum.merit()), sum);
        }
        while self.0.len() > MAX_STANDINGS {
            let idle = self.0.iter().rposition(|row| later.iter().all(|new| new.player != row.player));
            self.0.remove(idle.unwrap_or(MAX_STANDINGS));
        }
    }

    /// Takes the names of all who are at the table. Someone who has left and joins again has a new id,
    /// so a player with no row takes over one of their name whose player has gone.
    pub fn follow(&mut self, players: &[(PlayerId, &str)]) {
        for &(id, name) in players {
            let is_unclaimed =
                |row: &Standing| row.name == name && players.iter().all(|it| it.0 != row.player);
            let own = self.0.iter().position(|row| row.player == id);
            if let Some(place) = own.or_else(|| self.0.iter().position(is_unclaimed)) {
                self.0[place].player = id;
                name.clone_into(&mut self.0[place].name);
            }
        }
    }

    /// Makes what a host has sent safe to show.
    pub fn clean(&mut self) {
        self.0.truncate(MAX_STANDINGS);
        self.0.iter_mut().for_each(|row| row.name = clean_name(&row.name));
    }
}

/// The standings of one table. It says how far it has counted, so whoever hosts next counts no game twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
pub struct ScoreSheet {
    /// The number of the last game that has ended, with a result or without.
    #[n(0)]
    pub last_game: u32,
    #[n(1)]
    pub standings: Standings,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(count: u32) -> PlayerId {
        PlayerId::new(0, count)
    }

    fn game(count: u32, name: &str, wins: u32, points: u32) -> Standing {
        Standing { player: id(count), name: name.into(), games: 1, wins, points }
    }

    #[test]
    fn rows_add_up_by_player_under_the_latest_name_and_share_a_place_when_level() {
        let mut standings = Standings::default();
        standings.add(&[game(1, "Ana", 0, 90), game(2, "Ben", 1, 5), game(3, "Cleo", 0, 90)]);
        standings.add(&[game(2, "Benno", 0, u32::MAX), game(4, "Dev", 0, 0)]);
        let rows = standings.rows().iter().map(|row| (standings.place_of(row), &*row.name, row.games));
        assert_eq!(Vec::from_iter(rows), [(1, "Benno", 2), (2, "Ana", 1), (2, "Cleo", 1), (4, "Dev", 1)]);
    }

    #[test]
    fn only_a_newcomer_takes_over_a_row_and_only_one_whose_player_has_gone() {
        let mut standings = Standings::default();
        standings.add(&[game(1, "Ana", 1, 0), game(2, "Ben", 0, 9), game(3, "Cleo", 0, 0)]);
        standings.follow(&[(id(4), "Cleo"), (id(3), "Ana"), (id(5), "Ben")]);
        let rows = standings.rows().iter().map(|row| (row.player, &*row.name));
        assert_eq!(Vec::from_iter(rows), [(id(1), "Ana"), (id(5), "Ben"), (id(3), "Ana")]);
    }

    #[test]
    fn past_the_limit_the_leader_and_the_last_games_players_stay() {
        let mut standings = Standings::default();
        (1..100).for_each(|count| standings.add(&[game(count, "A", 0, 100 - count)]));
        assert_eq!(standings.rows().len(), MAX_STANDINGS);
        assert!(standings.of(id(1)).is_some() && standings.of(id(99)).is_some());
    }
}
