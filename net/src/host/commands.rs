use std::time::Duration;

use wildstack_game::{Level, Rules};

use super::Host;
use super::player::Link;
use crate::RoomCode;
use crate::protocol::{Denial, Token};

/// A removed guest is kept out for this many later removals.
const REVOKED_TOKENS_KEPT: usize = 256;

/// What only the host may do. Players are counted as in the [`Roster`](crate::Roster).
#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    AddBot(Level),
    /// Removes a player and revokes their token.
    Remove(usize),
    /// Gives an away player's seat to a bot until they are back.
    Cover(usize),
    /// Begins a game, or the next round of a match.
    Start,
    /// Clears a finished game from the table.
    ToLobby,
    /// Takes effect with the next game.
    SetRules(Rules),
    SetLocked(bool),
    SetTurnTimer(Option<u16>),
    /// The delay in seconds, or `None` to turn spectating off.
    SetSpectating(Option<u16>),
    /// Replaces a code that turned out to be taken.
    SetCode(RoomCode),
    Close,
}

impl Host {
    pub fn handle_command(&mut self, command: HostCommand, now: Duration) {
        self.advance(now);
        match command {
            _ if self.closed => {}
            HostCommand::AddBot(level) if !self.is_playing() => self.table.add_bot(level),
            HostCommand::ToLobby if !self.is_playing() => self.return_to_lobby(),
            HostCommand::AddBot(_) | HostCommand::ToLobby => {}
            HostCommand::Remove(player) => self.remove(player),
            HostCommand::Cover(player) => {
                let player = self.table.players.get_mut(player).filter(|player| player.link != Link::Up);
                player.into_iter().for_each(|player| player.covered = true);
            }
            HostCommand::Start => self.start(),
            HostCommand::SetRules(rules) => self.table.settings.rules = rules,
            HostCommand::SetLocked(locked) => self.table.settings.locked = locked,
            HostCommand::SetTurnTimer(secs) => {
                self.table.settings.turn_timer_secs = secs;
                self.game.iter_mut().for_each(|game| game.turn_began = self.clock.time);
            }
            HostCommand::SetSpectating(delay) => self.set_spectating(delay),
            HostCommand::SetCode(code) => self.table.code = code,
            HostCommand::Close => self.close(),
        }
        self.settle();
    }

    fn remove(&mut self, index: usize) {
        let Some(player) = self.table.players.get(index).filter(|player| !player.is_host) else { return };
        self.table.revoked.extend(player.token.map(Token::fingerprint));
        let excess = self.table.revoked.len().saturating_sub(REVOKED_TOKENS_KEPT);
        self.table.revoked.drain(..excess);
        if let Some(link) = player.link_id {
            self.deny(link, Denial::Removed);
        }
        self.drop_player(index);
    }

    fn set_spectating(&mut self, delay: Option<u16>) {
        self.table.settings.spectator_delay_secs = delay;
        if delay.is_none() {
            let spectators: Vec<_> =
                self.peers.iter().filter(|(_, peer)| peer.is_spectator()).map(|(&link, _)| link).collect();
            spectators.into_iter().for_each(|link| self.deny(link, Denial::NoSpectators));
        }
    }

    pub(super) fn close(&mut self) {
        self.feed_the_rest();
        (self.closed, self.table.closed) = (true, true);
        while let Some(&link) = self.peers.keys().next() {
            self.deny(link, Denial::Closed);
        }
    }
}
