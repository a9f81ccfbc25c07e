use std::time::Duration;

use wildstack_game::{Level, Rules};

use super::Host;
use super::player::Link;
use crate::RoomCode;
use crate::protocol::{Denial, Halt, PlayerId, Token};

/// A removed guest is kept out for this many later removals.
const REVOKED_TOKENS_KEPT: usize = 256;

/// What only the host may do. One for a player who has gone meanwhile does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    AddBot(Level),
    /// Removes a player and revokes their token.
    Remove(PlayerId),
    /// Gives an away player's seat to a bot until they are back.
    Cover(PlayerId),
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
    /// Replaces a code that has got out. Nobody is dropped.
    ReplaceInvite(RoomCode),
    SetAsksApproval(bool),
    /// Lets in whoever knocks on this link, or turns them away.
    AnswerJoinRequest(super::LinkId, bool),
    SetRelaxed(bool),
    SetPaused(bool),
    SetAutoUno(PlayerId, bool),
    /// Swaps a player with the one before, in the lobby.
    MoveUp(PlayerId),
    /// Passes the table to a guest. A bot takes the host's own seat, or else that seat leaves.
    HandOver {
        to: PlayerId,
        bot_stays: bool,
    },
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
            HostCommand::Cover(player) => self.cover(player),
            HostCommand::Start if self.halt().is_none() => self.start(),
            HostCommand::MoveUp(player) if self.game.is_none() && !self.is_playing() => {
                let index = self.table.index_of(player).filter(|&index| index > 0);
                index.into_iter().for_each(|index| self.table.players.swap(index - 1, index));
            }
            HostCommand::Start | HostCommand::MoveUp(_) => {}
            HostCommand::ReplaceInvite(code) => {
                self.table.former_code = Some(std::mem::replace(&mut self.table.code, code))
            }
            HostCommand::SetAsksApproval(asks) => self.table.settings.asks_approval = asks,
            HostCommand::AnswerJoinRequest(link, welcome) => self.answer_knock(link, welcome),
            HostCommand::SetRelaxed(relaxed) => self.set_relaxed(relaxed),
            HostCommand::SetPaused(paused) => self.table.paused = paused,
            HostCommand::SetAutoUno(player, on) => {
                self.table.player_mut(player).into_iter().for_each(|it| it.auto_uno = on)
            }
            HostCommand::HandOver { to, bot_stays } => self.offer_table(to, bot_stays),
            HostCommand::SetRules(rules) => self.table.settings.rules = rules,
            HostCommand::SetLocked(locked) => self.table.settings.locked = locked,
            HostCommand::SetTurnTimer(secs) => {
                self.table.settings.turn_timer_secs = secs;
                self.game.iter_mut().for_each(|game| game.restart_turn(self.clock.play()));
            }
            HostCommand::SetSpectating(delay) => self.set_spectating(delay),
            HostCommand::SetCode(code) => self.table.code = code,
            HostCommand::Close => self.close(),
        }
        self.settle();
    }

    fn cover(&mut self, id: PlayerId) {
        let is_awaited = self.halt() == Some(Halt::AwaitingGuests);
        if let Some(player) = self.table.player_mut(id).filter(|player| player.link != Link::Up) {
            (player.covered, player.is_excused) = (true, player.is_excused || is_awaited);
        }
    }

    fn remove(&mut self, id: PlayerId) {
        let Some(index) = self.table.index_of(id).filter(|&index| !self.table.players[index].is_host) else {
            return;
        };
        let player = &mut self.table.players[index];
        player.was_removed = true;
        self.table.revoked.extend(player.token.map(Token::fingerprint));
        let excess = self.table.revoked.len().saturating_sub(REVOKED_TOKENS_KEPT);
        self.table.revoked.drain(..excess);
        if let Some(link) = player.link_id {
            self.deny(link, Denial::Removed);
        }
        self.drop_player(index);
    }

    /// Either way, every countdown starts afresh.
    fn set_relaxed(&mut self, relaxed: bool) {
        let since = self.clock.play();
        self.table.settings.relaxed = relaxed;
        self.table
            .players
            .iter_mut()
            .filter(|player| player.link != Link::Up)
            .for_each(|player| player.link = Link::Down { since });
        self.game.iter_mut().for_each(|game| game.restart_turn(since));
    }

    fn set_spectating(&mut self, delay: Option<u16>) {
        self.table.settings.spectator_delay_secs = delay;
        match delay {
            Some(_) => self.announced.newcomers.extend(self.spectator_links()),
            None => self.spectator_links().into_iter().for_each(|link| self.deny(link, Denial::NoSpectators)),
        }
    }

    pub(super) fn close(&mut self) {
        self.feed_steps();
        // There will be no later.
        self.release_until(Duration::MAX);
        (self.closed, self.table.closed) = (true, true);
        while let Some(&link) = self.peers.keys().next() {
            self.deny(link, Denial::Closed);
        }
    }
}
