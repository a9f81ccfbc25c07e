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
            Greeting::Probe => {
                self.send(link, &ToGuest::Probed { table: self.table.id, is_live: self.is_live() });
                Ok(())
            }
            Greeting::Watch { .. } | Greeting::Join { .. } if self.is_canvassing() => {
                self.hang_up(link);
                Ok(())
            }
            Greeting::Watch { .. } | Greeting::Join { .. } if peer.door == Door::FormerInvite => {
                Err(Denial::OldInvite)
            }
            Greeting::Watch { cursor } => self.admit_spectator(link, Standing::Spectator, cursor),
            _ if peer.door == Door::Watch => Err(Denial::WatchOnly),
            Greeting::Join { name, token, wait } => {
                if self.holder_of(token.fingerprint())?.is_some() {
                    return self.resume_seat(link, token, None);
                }
                if self.table.settings.asks_approval {
                    self.knock(link, name, token, wait)
                } else {
                    self.let_in(link, name, token, wait)
                }
            }
            Greeting::Rejoin { successor: Some((table, term)), .. }
                if table == self.table.id && term > self.table.term =>
            {
                self.hang_up(link);
                self.yield_to_rival();
                Ok(())
            }
            Greeting::Rejoin { fingerprint, nonce, .. } => {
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

    fn knock(&mut self, link: LinkId, name: String, token: Token, wait: bool) -> Result<(), Denial> {
        match self.check_vacancy() {
            Err(denial) if !wait || denial == Denial::Locked => return Err(denial),
            _ if self.knocking().count() >= crate::limits::MAX_KNOCKING => return Err(Denial::Full),
            _ => self.set_standing(link, Standing::Knocking { name: crate::clean_name(&name), token, wait }),
        }
        self.send(link, &ToGuest::Knocked);
        Ok(())
    }

    pub(super) fn knocking(&self) -> impl Iterator<Item = (LinkId, String)> {
        self.peers.iter().filter_map(|(&link, peer)| match &peer.standing {
            Standing::Knocking { name, .. } => Some((link, name.clone())),
            _ => None,
        })
    }

    pub(super) fn answer_knock(&mut self, link: LinkId, welcome: bool) {
        let Some(Standing::Knocking { name, token, wait }) =
            self.peers.get(&link).map(|it| it.standing.clone())
        else {
            return;
        };
        let outcome = match self.holder_of(token.fingerprint()) {
            Ok(None) if welcome => self.let_in(link, name, token, wait),
            _ => Err(Denial::TurnedAway),
        };
        outcome.unwrap_or_else(|denial| self.deny(link, denial));
    }

    fn let_in(&mut self, link: LinkId, name: String, token: Token, wait: bool) -> Result<(), Denial> {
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

    fn holder_of(&self, fingerprint: Fingerprint) -> Result<Option<usize>, Denial> {
        if self.table.revoked.contains(&fingerprint) {
            return Err(Denial::Removed);
        }
        Ok(self.table.players.iter().position(|player| {
            player
                .token
                .is_some_and(|token| token.fingerprint() == fingerprint || player.former == Some(fingerprint))
        }))
    }

    fn check_vacancy(&self) -> Result<(), Denial> {
        if self.table.settings.locked {
            Err(Denial::Locked)
        } else if self.table.is_full() {
            Err(Denial::Full)
        } else if self.is_playing() || self.table.owes_deal {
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
        // The seat can go between the proof and this answer. The guest's next greeting finds that out.
        let Some(player) = holder else {
            self.hang_up(link);
            return Ok(());
        };
        if self.is_canvassing() {
            self.set_standing(link, Standing::Voter { token, cursor, agrees: false });
            self.send(link, &ToGuest::Canvass(self.own_seat().map(|(name, _)| name).unwrap_or_default()));
            return Ok(());
        }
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
        let returning = &mut self.table.players[player];
        returning.will_sent.take_if(|_| !returning.will_received || returning.is_host);
        self.set_link_state(link, Link::Up);
        self.set_standing(link, Standing::Player);
        self.welcome(link, cursor);
        self.send_wills();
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
