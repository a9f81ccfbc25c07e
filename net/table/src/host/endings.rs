//! Seeing to it that everyone learns how a game ended, though their link was down at the time.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::Seat;
use wildstack_replay::{Replay, Round};

use super::peer::PeerState;
use super::player::Link;
use super::{Host, LinkId};
use crate::limits::{ENDINGS_KEPT, LAST_CALL};
use crate::protocol::{Cursor, ToGuest, Token};

/// A game that has left the table before all of its players had confirmed its ending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OwedEnding {
    game: u32,
    /// Its `.wsr` file, in base64.
    replay: String,
    /// By token, since a player who stays away loses their place, and is owed the ending all the same.
    owed_to: Vec<(Token, Seat)>,
}

impl OwedEnding {
    pub fn tokens(&self) -> impl Iterator<Item = Token> {
        self.owed_to.iter().map(|&(token, _)| token)
    }

    fn messages(&self, token: Token, cursor: Option<Cursor>) -> Option<Vec<ToGuest>> {
        let &(_, seat) = self.owed_to.iter().find(|(owed, _)| *owed == token)?;
        let (replay, _) = Replay::read(&data_encoding::BASE64.decode(self.replay.as_bytes()).ok()?).ok()?;
        let held = cursor.filter(|cursor| cursor.game == self.game).map(|cursor| cursor.revealed as usize);
        let stage =
            ToGuest::Game { number: self.game, header: replay.header().clone(), seat: Some(seat as u8) };
        let mut messages = Vec::from_iter(held.is_none().then_some(stage));
        for (index, round) in replay.rounds().iter().enumerate().skip(held.unwrap_or(0)) {
            let Round::Full(steps) = round else { return None };
            messages.extend(ToGuest::reveal(index as u32, replay.header().rules, &steps.to_vec()));
        }
        Some(messages)
    }
}

impl Host {
    /// The seats of the finished game on the table whose players have yet to confirm its ending.
    fn unconfirmed_seats(&self) -> impl Iterator<Item = (Token, Seat)> {
        let seats = self.game.as_ref().map_or(0, |game| game.header.names.len());
        let players = self.table.players.iter().take(seats).enumerate();
        players
            .filter(|(_, player)| player.confirmed_game != self.table.games_dealt)
            .filter_map(|(seat, player)| Some((player.token?, seat)))
    }

    /// Before the game is cleared from the table.
    pub(super) fn keep_ending(&mut self) {
        let owed_to: Vec<_> = self.unconfirmed_seats().collect();
        let Some(game) = self.game.as_ref().filter(|_| !owed_to.is_empty()) else { return };
        let replay = data_encoding::BASE64.encode(&game.replay().to_bytes());
        let endings = &mut self.table.endings;
        endings.push(OwedEnding { game: self.table.games_dealt, replay, owed_to });
        endings.drain(..endings.len().saturating_sub(ENDINGS_KEPT));
    }

    /// Sends the holder of `token` the games that it is owed, and says whether there were any.
    pub(super) fn send_endings(&mut self, link: LinkId, token: Token, cursor: Option<Cursor>) -> bool {
        let cursor = cursor.filter(|cursor| cursor.table == self.table.id);
        // A guest who has gone on to a later game has had the earlier ones.
        self.settle_endings(token, cursor.map_or(0, |cursor| cursor.game.saturating_sub(1)));
        let owed = self.table.endings.iter().filter_map(|ending| ending.messages(token, cursor));
        let messages: Vec<_> = owed.flatten().collect();
        messages.iter().for_each(|message| self.send(link, message));
        !messages.is_empty()
    }

    fn settle_endings(&mut self, token: Token, up_to_game: u32) {
        for ending in self.table.endings.iter_mut().filter(|ending| ending.game <= up_to_game) {
            ending.owed_to.retain(|&(owed, _)| owed != token);
        }
        self.table.endings.retain(|ending| !ending.owed_to.is_empty());
    }

    pub(super) fn take_confirmation(&mut self, link: LinkId, game: u32) {
        let Some(peer) = self.peers.get_mut(&link) else { return };
        peer.confirmed_game = game;
        if let PeerState::Former(token) = peer.standing {
            self.settle_endings(token, game);
            if self.table.endings.iter().flat_map(OwedEnding::tokens).all(|owed| owed != token) {
                // Its next greeting finds the token unknown, and it asks for a new place.
                self.hang_up(link);
            }
        } else if let Some(player) = self.player_on(link) {
            self.table.players[player].confirmed_game = game;
            self.table.players[player].token.into_iter().for_each(|token| self.settle_endings(token, game));
        }
    }

    /// When a table that has played its last game may close, in the time of play.
    pub(super) fn closing_time(&self) -> Option<Duration> {
        let lacks_it = self
            .unconfirmed_seats()
            .any(|(_, seat)| !matches!(self.table.players[seat].link, Link::Away { .. }))
            || self.peers.values().any(|peer| {
                peer.is_spectator() && peer.is_reachable && peer.confirmed_game != self.table.games_dealt
            });
        match &self.game {
            _ if self.spectators.holds_back_moves() && self.spectator_count() > 0 => None,
            Some(game) if lacks_it => Some(game.last_move() + self.spectator_delay() + LAST_CALL),
            _ => Some(self.clock.play()),
        }
    }
}
