//! Who gets in, and as what.

use super::endings::OwedEnding;
use super::peer::PeerState;
use super::player::Link;
use super::{JoinRoute, Host, LinkId};
use crate::limits::{MAX_JOIN_REQUESTS, MAX_SPECTATORS};
use crate::protocol::{Cursor, Denial, Fingerprint, Greeting, JoinRequest, ToGuest, Token};

impl Host {
    pub(super) fn greet(&mut self, link: LinkId, greeting: Greeting) -> Result<(), Denial> {
        // A guest repeats its greeting until it hears back.
        let Some(peer) = self.peers.get(&link).filter(|peer| peer.standing == PeerState::Stranger) else {
            return Ok(());
        };
        match greeting {
            Greeting::Probe(nonce) => {
                self.send(link, &ToGuest::Probed(self.vouch(nonce)));
                Ok(())
            }
            Greeting::Watch(_) | Greeting::Join(_) if self.is_canvassing() => {
                self.hang_up(link);
                Ok(())
            }
            Greeting::Watch(_) | Greeting::Join(_) if peer.door == JoinRoute::FormerInvite => {
                Err(Denial::OldInvite)
            }
            Greeting::Watch(cursor) => self.admit_spectator(link, PeerState::Spectator, cursor),
            _ if peer.door == JoinRoute::Watch => Err(Denial::WatchOnly),
            Greeting::Join(request) => {
                let is_approved = self.table.queue.contains(&request.token.fingerprint());
                if self.holder_of(request.token.fingerprint())?.is_some() {
                    self.resume_seat(link, request.token, None)
                } else if (self.table.settings.asks_approval || request.was_removed) && !is_approved {
                    self.knock(link, request)
                } else {
                    self.let_in(link, request)
                }
            }
            Greeting::Rejoin { successor: Some(successor), .. }
                if successor.table == self.table.id && successor.term > self.table.term =>
            {
                self.hang_up(link);
                self.yield_to_rival(&successor.vouchers, |token| token.vouch_for_term(successor.term));
                Ok(())
            }
            Greeting::Rejoin { fingerprint, nonce, .. } => {
                let seated = self.holder_of(fingerprint)?.and_then(|player| self.table.players[player].token);
                match seated.or_else(|| self.owed_token(fingerprint)) {
                    Some(token) => {
                        self.set_standing(link, PeerState::Proved);
                        self.send(link, &ToGuest::Proof(token.proof(nonce)));
                    }
                    None => self.send(link, &ToGuest::Unknown(self.table.id)),
                }
                Ok(())
            }
        }
    }

    fn owed_token(&self, fingerprint: Fingerprint) -> Option<Token> {
        self.table
            .endings
            .iter()
            .flat_map(OwedEnding::tokens)
            .find(|token| token.fingerprint() == fingerprint)
    }

    fn knock(&mut self, link: LinkId, request: JoinRequest) -> Result<(), Denial> {
        match self.check_vacancy() {
            Err(denial) if !request.wait || denial == Denial::Locked => return Err(denial),
            _ => self.dismiss_twin_of(&request),
        }
        if self.join_requests().count() >= MAX_JOIN_REQUESTS {
            return Err(Denial::Full);
        }
        self.set_standing(link, PeerState::AwaitingApproval(request));
        self.send(link, &ToGuest::ApprovalPending);
        Ok(())
    }

    /// A token has one link, also before it has a seat.
    fn dismiss_twin_of(&mut self, request: &JoinRequest) {
        let twin = self.peers.iter().find_map(|(&link, peer)| match &peer.standing {
            PeerState::AwaitingApproval(other) | PeerState::Waiting(other) if other.token == request.token => {
                Some(link)
            }
            _ => None,
        });
        twin.into_iter().for_each(|twin| self.deny(twin, Denial::Replaced));
    }

    pub(super) fn join_requests(&self) -> impl Iterator<Item = (LinkId, String)> {
        self.peers.iter().filter_map(|(&link, peer)| match &peer.standing {
            PeerState::AwaitingApproval(request) => Some((link, crate::clean_name(&request.name))),
            _ => None,
        })
    }

    pub(super) fn answer_knock(&mut self, link: LinkId, welcome: bool) {
        let Some(PeerState::AwaitingApproval(request)) = self.peers.get(&link).map(|it| it.standing.clone()) else {
            return;
        };
        self.set_standing(link, PeerState::Stranger);
        let outcome = match self.holder_of(request.token.fingerprint()) {
            Ok(None) if welcome => self.let_in(link, request),
            _ => Err(Denial::TurnedAway),
        };
        outcome.unwrap_or_else(|denial| self.deny(link, denial));
    }

    fn let_in(&mut self, link: LinkId, request: JoinRequest) -> Result<(), Denial> {
        self.dismiss_twin_of(&request);
        match self.check_vacancy() {
            Ok(()) => self.seat_newcomer(link, &request, None),
            Err(Denial::Full | Denial::Started) if request.wait => {
                let fingerprint = request.token.fingerprint();
                self.admit_spectator(link, PeerState::Waiting(request), None)?;
                let queue = &mut self.table.queue;
                if !queue.contains(&fingerprint) {
                    queue.push(fingerprint);
                    queue.drain(..queue.len().saturating_sub(MAX_SPECTATORS));
                }
            }
            Err(denial) => return Err(denial),
        }
        Ok(())
    }

    fn seat_newcomer(&mut self, link: LinkId, request: &JoinRequest, cursor: Option<Cursor>) {
        self.table.queue.retain(|&waiting| waiting != request.token.fingerprint());
        let player = self.table.add_person(&request.name, request.token);
        self.admit_player(link, player, cursor);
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
        if holder.is_none() && self.owed_token(token.fingerprint()) == Some(token) {
            self.set_standing(link, PeerState::Former(token));
            self.send_welcome(link);
            if !self.send_endings(link, token, cursor) {
                self.take_confirmation(link, u32::MAX);
            }
            return Ok(());
        }
        // The seat can go between the proof and this answer. The guest's next greeting finds that out.
        let Some(player) = holder else {
            self.hang_up(link);
            return Ok(());
        };
        if self.is_canvassing() {
            self.set_standing(link, PeerState::Voter { token, cursor, agrees: false });
            self.send(link, &ToGuest::Election(self.own_seat().map(|(name, _)| name).unwrap_or_default()));
            return Ok(());
        }
        if self.table.players[player].is_gone() && self.table.is_full() {
            return Err(Denial::Full);
        }
        if let Some(older) = self.table.players[player].link_id {
            // The table would stop with the host's own seat.
            if self.peers[&older].door == JoinRoute::Own && self.peers[&link].door != JoinRoute::Own {
                return Err(Denial::Replaced);
            }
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
        self.set_standing(link, PeerState::Player);
        self.welcome(link, self.table.players[player].token, cursor);
        self.send_wills();
        self.ping(link);
    }

    fn admit_spectator(
        &mut self,
        link: LinkId,
        standing: PeerState,
        cursor: Option<Cursor>,
    ) -> Result<(), Denial> {
        if self.peers.get(&link).is_some_and(|peer| peer.door != JoinRoute::Own) {
            self.table.settings.spectator_delay_secs.ok_or(Denial::NoSpectators)?;
            if self.spectator_count() >= self.spectator_room {
                return Err(Denial::TooManySpectators);
            }
        }
        self.set_standing(link, standing);
        self.welcome(link, None, cursor);
        Ok(())
    }

    pub(super) fn spectator_count(&self) -> usize {
        self.peers.values().filter(|peer| peer.is_spectator()).count()
    }

    /// Gives free seats to those who wait for one, in the order that they first came.
    pub(super) fn seat_those_waiting(&mut self) {
        while self.check_vacancy().is_ok() {
            let waiting = self.peers.iter().filter_map(|(&link, peer)| match &peer.standing {
                PeerState::Waiting(request) => Some((link, request.clone())),
                _ => None,
            });
            let place = |(_, request): &(_, JoinRequest)| {
                let fingerprint = request.token.fingerprint();
                self.table.queue.iter().position(|&waiting| waiting == fingerprint)
            };
            let Some((link, request)) = waiting.min_by_key(place) else { return };
            self.seat_newcomer(link, &request, self.cursor_of_spectator(link));
        }
    }

    fn set_standing(&mut self, link: LinkId, standing: PeerState) {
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
            let others_out = self.table.players.iter().filter(|player| player.out).count();
            let player = &mut self.table.players[player];
            if !std::mem::replace(&mut player.out, true) {
                player.went_out_after = others_out;
            }
        } else if let Some(link) = self.table.players.remove(player).link_id {
            self.hang_up(link);
        }
    }
}
