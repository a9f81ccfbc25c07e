//! Who gets in, and as what.

use super::peer::Standing;
use super::player::Link;
use super::{Door, Host, LinkId};
use crate::limits::MAX_SPECTATORS;
use crate::protocol::{Cursor, Denial, Fingerprint, Greeting, ToGuest, Token};

impl Host {
    pub(super) fn greet(&mut self, link: LinkId, greeting: Greeting) -> Result<(), Denial> {
        // A guest repeats its greeting until it hears back.
        let Some(peer) = self.peers.get(&link).filter(|peer| peer.standing == Standing::Stranger) else {
            return Ok(());
        };
        match greeting {
            Greeting::Watch { cursor } => self.admit_spectator(link, Standing::Spectator, cursor),
            _ if peer.door == Door::Watch => Err(Denial::WatchOnly),
            Greeting::Join { name, token, wait } => {
                if self.holder_of(token.fingerprint())?.is_some() {
                    return self.resume_seat(link, token, None);
                }
                match self.check_vacancy() {
                    Ok(()) => {
                        let player = self.table.add_person(&name, token);
                        self.admit_player(link, player, None);
                        Ok(())
                    }
                    Err(Denial::Full | Denial::Started) if wait => {
                        self.admit_spectator(link, Standing::Waiting { name, token }, None)
                    }
                    Err(denial) => Err(denial),
                }
            }
            Greeting::Rejoin { fingerprint, nonce } => {
                match self.holder_of(fingerprint)?.and_then(|player| self.table.players[player].token) {
                    Some(token) => {
                        self.set_standing(link, Standing::Proved);
                        self.send(link, &ToGuest::Proof(token.proof(nonce)));
                    }
                    None => self.send(link, &ToGuest::Unknown { table: self.table.id }),
                }
                Ok(())
            }
        }
    }

    fn holder_of(&self, fingerprint: Fingerprint) -> Result<Option<usize>, Denial> {
        if self.table.revoked.contains(&fingerprint) {
            return Err(Denial::Removed);
        }
        Ok(self
            .table
            .players
            .iter()
            .position(|player| player.token.map(Token::fingerprint) == Some(fingerprint)))
    }

    fn check_vacancy(&self) -> Result<(), Denial> {
        if self.table.settings.locked {
            Err(Denial::Locked)
        } else if self.table.is_full() {
            Err(Denial::Full)
        } else if self.is_playing() {
            Err(Denial::Started)
        } else {
            Ok(())
        }
    }

    pub(super) fn resume_seat(
        &mut self,
        link: LinkId,
        token: Token,
        cursor: Option<Cursor>,
    ) -> Result<(), Denial> {
        let holder = self
            .holder_of(token.fingerprint())?
            .filter(|&player| self.table.players[player].token == Some(token));
        let player = holder.ok_or(Denial::Malformed)?;
        if self.table.players[player].is_gone() && self.table.is_full() {
            return Err(Denial::Full);
        }
        if let Some(older) = self.table.players[player].link_id {
            self.deny(older, Denial::Replaced);
        }
        self.admit_player(link, player, cursor);
        Ok(())
    }

    fn admit_player(&mut self, link: LinkId, player: usize, cursor: Option<Cursor>) {
        self.table.players[player].link_id = Some(link);
        self.set_link_state(link, Link::Up);
        self.set_standing(link, Standing::Player);
        self.welcome(link, cursor);
        self.ping(link);
    }

    fn admit_spectator(
        &mut self,
        link: LinkId,
        standing: Standing,
        cursor: Option<Cursor>,
    ) -> Result<(), Denial> {
        if self.peers.get(&link).is_some_and(|peer| peer.door != Door::Own) {
            self.table.settings.spectator_delay_secs.ok_or(Denial::NoSpectators)?;
            if self.spectator_count() >= MAX_SPECTATORS {
                return Err(Denial::TooManySpectators);
            }
        }
        self.set_standing(link, standing);
        self.welcome(link, cursor);
        Ok(())
    }

    pub(super) fn spectator_count(&self) -> usize {
        self.peers.values().filter(|peer| peer.is_spectator()).count()
    }

    /// Gives free seats to those who wait for one, in the order that they came.
    pub(super) fn seat_those_waiting(&mut self) {
        while self.check_vacancy().is_ok() {
            let first = self.peers.iter().find_map(|(&link, peer)| match &peer.standing {
                Standing::Waiting { name, token } => Some((link, name.clone(), *token)),
                _ => None,
            });
            let Some((link, name, token)) = first else { return };
            // Two links may wait with one token, and a token holds one seat.
            let seated = match self.holder_of(token.fingerprint()) {
                Ok(None) => Ok(self.table.add_person(&name, token)),
                Ok(Some(_)) => Err(Denial::Replaced),
                Err(denial) => Err(denial),
            };
            match seated {
                Ok(player) => self.admit_player(link, player, self.cursor_of(link)),
                Err(denial) => self.deny(link, denial),
            }
        }
    }

    fn set_standing(&mut self, link: LinkId, standing: Standing) {
        self.peers.entry(link).and_modify(|peer| peer.standing = standing);
    }

    /// Takes a player off the table for good. A seat in a game stays listed until that is cleared.
    pub(super) fn drop_player(&mut self, player: usize) {
        self.table.players[player].token = None;
        self.put_out(player);
    }

    /// Takes a player out of the game, and leaves them their token.
    pub(super) fn put_out(&mut self, player: usize) {
        if self.seat_of(player).is_some() || self.shuffling.is_some() {
            self.table.players[player].out = true;
        } else if let Some(link) = self.table.players.remove(player).link_id {
            self.hang_up(link);
        }
    }
}
