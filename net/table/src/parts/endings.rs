//! Seeing to it that everyone learns how a game ended, though their link was down at the time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wildstack_game::Seat;
use wildstack_protocol::limits::ENDINGS_KEPT;
use wildstack_protocol::{Cursor, MatchInfo, PlayerId, ToGuest, Token};
use wildstack_replay::{Replay, Round};

use super::members::Members;
use super::player::Player;
use super::running_match::RunningMatch;

/// A game that has left the table before all of its players had confirmed its ending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwedEnding {
    game: u32,
    /// Its `.wsr` file, in base64.
    replay: String,
    /// By token, since a player who stays away loses their place, and is owed the ending all the same.
    owed_to: Vec<(Token, Seat)>,
}

impl OwedEnding {
    fn messages(&self, token: Token, cursor: Option<Cursor>) -> Option<Vec<ToGuest>> {
        let &(_, seat) = self.owed_to.iter().find(|(owed, _)| *owed == token)?;
        let (replay, _) = Replay::read(&data_encoding::BASE64.decode(self.replay.as_bytes()).ok()?).ok()?;
        let elections = MatchInfo::of(replay.header()).map_or(0, |info| info.elections);
        let held = cursor
            .filter(|it| (it.game, it.elections) == (self.game, elections))
            .map(|it| it.revealed as usize);
        let stage =
            ToGuest::Game { number: self.game, header: replay.header().clone(), seat: Some(seat as u8) };
        let amendment = RunningMatch::amendment(self.game, replay.header(), Some(seat));
        let mut messages = Vec::from_iter(if held.is_none() { Some(stage) } else { amendment });
        for (index, round) in replay.rounds().iter().enumerate().skip(held.unwrap_or(0)) {
            let Round::Full(steps) = round else { return None };
            messages.extend(ToGuest::reveal(index as u32, replay.header().rules, &steps.to_vec()));
        }
        Some(messages)
    }
}

#[derive(Debug)]
pub struct Endings {
    owed: Vec<OwedEnding>,
    /// The number of the last game whose ending each player has confirmed.
    confirmed: BTreeMap<PlayerId, u32>,
}

impl Endings {
    pub fn new(owed: Vec<OwedEnding>) -> Self {
        Self { owed, confirmed: BTreeMap::new() }
    }

    pub fn owed(&self) -> &[OwedEnding] {
        &self.owed
    }

    /// Those that are owed any.
    pub fn tokens(&self) -> impl Iterator<Item = Token> {
        self.owed.iter().flat_map(|ending| &ending.owed_to).map(|&(token, _)| token)
    }

    /// The people of a finished game who have yet to confirm its ending.
    pub fn unconfirmed<'a>(
        &self,
        game: &RunningMatch,
        members: &'a Members,
    ) -> impl Iterator<Item = &'a Player> {
        let players =
            game.info().seating.players().filter(|id| self.confirmed.get(id) != Some(&game.number()));
        players.filter_map(|id| members.get(id)).filter(|player| player.token().is_some())
    }

    /// Before the game is cleared from the table.
    pub fn keep(&mut self, game: &RunningMatch, members: &Members) {
        let owed_to = self.unconfirmed(game, members).filter_map(|it| it.token().zip(game.seat_of(it.id())));
        let owed_to: Vec<_> = owed_to.collect();
        self.confirmed.clear();
        if !owed_to.is_empty() {
            let replay = data_encoding::BASE64.encode(&game.replay().to_bytes());
            self.owed.push(OwedEnding { game: game.number(), replay, owed_to });
            self.owed.drain(..self.owed.len().saturating_sub(ENDINGS_KEPT));
        }
    }

    /// The games that the holder of `token` is owed. `cursor` is one of this table.
    pub fn messages_for(&mut self, token: Token, cursor: Option<Cursor>) -> Vec<ToGuest> {
        // A guest who has gone on to a later game has had the earlier ones.
        self.settle(token, cursor.map_or(0, |cursor| cursor.game.saturating_sub(1)));
        self.owed.iter().filter_map(|ending| ending.messages(token, cursor)).flatten().collect()
    }

    pub fn confirm(&mut self, player: &Player, game: u32) {
        self.confirmed.insert(player.id(), game);
        player.token().into_iter().for_each(|token| self.settle(token, game));
    }

    /// For a seat that has moved to another device.
    pub fn pass_on(&mut self, old: Token, new: Token) {
        let tokens = self.owed.iter_mut().flat_map(|ending| &mut ending.owed_to).map(|(token, _)| token);
        tokens.filter(|token| **token == old).for_each(|token| *token = new);
    }

    pub fn settle(&mut self, token: Token, up_to_game: u32) {
        for ending in self.owed.iter_mut().filter(|ending| ending.game <= up_to_game) {
            ending.owed_to.retain(|&(owed, _)| owed != token);
        }
        self.owed.retain(|ending| !ending.owed_to.is_empty());
    }
}
