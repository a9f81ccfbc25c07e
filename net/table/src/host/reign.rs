//! Making sure that a table has one live host.
//!
//! To replace a host, a guest needs the table's code on the signalling server and a majority of the
//! guests. So a host may play on while it has held the code without a break, or while it has half
//! of its guests. With neither it halts. Each change of host begins a new term, and a guest never
//! goes back to an earlier one.

use std::time::Duration;

use super::peer::PeerState;
use super::player::{Link, Player};
use super::{Host, HostOutput, LinkId, SavedTable};
use crate::limits::ELECTION_TIME;
use crate::protocol::{Halt, Nonce, Proof, ToGuest, Token, FailoverKeys, FailoverKey};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Leadership {
    Sure,
    /// The code has been out of its hands since it last had half of its guests.
    Doubtful {
        has_code: bool,
    },
    /// A guest that would host, and lets nobody in before a majority agrees.
    Canvassing {
        has_code: bool,
        until: Duration,
    },
    /// It has asked the guest on this link to take over.
    Offering {
        link: LinkId,
        bot_stays: bool,
        until: Duration,
        was_sure: bool,
    },
}

impl Leadership {
    pub fn deadline(self) -> Option<Duration> {
        match self {
            Self::Canvassing { until, .. } | Self::Offering { until, .. } => Some(until),
            Self::Sure | Self::Doubtful { .. } => None,
        }
    }
}

impl Host {
    /// Stands for host of a table that has lost its own.
    pub fn canvass(saved: SavedTable, now: Duration) -> Self {
        Self::resume_as(saved, |time| Leadership::Canvassing { has_code: false, until: time + ELECTION_TIME }, now)
    }

    pub fn is_canvassing(&self) -> bool {
        matches!(self.reign, Leadership::Canvassing { .. })
    }

    pub fn is_retired(&self) -> bool {
        self.table.retired
    }

    /// Whether no other host can be playing this table.
    pub fn is_live(&self) -> bool {
        !self.closed && matches!(self.halt(), None | Some(Halt::Paused))
    }

    pub(super) fn halt(&self) -> Option<Halt> {
        match self.reign {
            Leadership::Offering { .. } => Some(Halt::HandingOver),
            Leadership::Canvassing { .. } => Some(Halt::AwaitingGuests),
            Leadership::Doubtful { .. } if self.misses_a_majority() => Some(Halt::AwaitingGuests),
            _ => self.table.paused.then_some(Halt::Paused),
        }
    }

    fn voters(&self) -> impl Iterator<Item = &Player> {
        self.table.players.iter().filter(|player| player.votes())
    }

    /// Whether the guests who are missing could choose another host.
    pub fn misses_a_majority(&self) -> bool {
        let is_here = |player: &&Player| {
            player.link == Link::Up
                && player.link_id.and_then(|link| self.peers.get(&link)).is_some_and(|it| it.is_confirmed())
        };
        let missing = || self.voters().filter(|player| !is_here(player) && !player.is_excused);
        missing().filter_map(|player| player.voters_told).any(|voters| 2 * missing().count() > voters)
    }

    /// The signalling server has given this host the table's code, or may have taken it away.
    pub fn handle_code(&mut self, is_held: bool, now: Duration) {
        self.advance(now);
        match &mut self.reign {
            Leadership::Canvassing { .. } if !is_held => self.retire(),
            Leadership::Doubtful { has_code } | Leadership::Canvassing { has_code, .. } => *has_code = is_held,
            Leadership::Offering { was_sure, .. } => *was_sure &= is_held,
            Leadership::Sure if !is_held => self.reign = Leadership::Doubtful { has_code: false },
            Leadership::Sure => {}
        }
        self.settle();
    }

    /// The players' own, and those that the host's seat had under earlier hosts.
    fn known_tokens(&self) -> impl Iterator<Item = Token> {
        let tokens = self.table.players.iter().filter_map(|player| player.token);
        tokens.chain(self.table.own_history.former_tokens.iter().copied())
    }

    /// What shows another host of this table that this one is live.
    pub fn vouch(&self, nonce: Nonce) -> Vec<Proof> {
        self.known_tokens().filter(|_| self.is_live()).map(|token| token.vouch_for_host(nonce)).collect()
    }

    /// Whoever holds the code instead has answered a probe with `vouchers`.
    pub fn handle_rival(&mut self, nonce: Nonce, vouchers: &[Proof], now: Duration) {
        self.advance(now);
        self.yield_to_rival(vouchers, |token| token.vouch_for_host(nonce));
        self.settle();
    }

    pub(super) fn doubt_after_suspension(&mut self) {
        self.peers.values_mut().for_each(|peer| peer.doubt());
        match &mut self.reign {
            Leadership::Sure => self.reign = Leadership::Doubtful { has_code: true },
            Leadership::Offering { was_sure, .. } => *was_sure = false,
            Leadership::Doubtful { .. } | Leadership::Canvassing { .. } => {}
        }
    }

    /// A host that is sure of its place takes nobody's word for a rival, and any other only a player's.
    pub(super) fn yield_to_rival(&mut self, vouchers: &[Proof], sign: impl Fn(Token) -> Proof) {
        let is_vouched_for = self.known_tokens().any(|token| vouchers.contains(&sign(token)));
        if self.halt() == Some(Halt::AwaitingGuests) && is_vouched_for {
            self.retire();
        }
    }

    pub(super) fn retire(&mut self) {
        (self.closed, self.table.retired) = (true, true);
        self.unreleased.push(HostOutput::StepDown);
        while let Some(&link) = self.peers.keys().next() {
            self.hang_up(link);
        }
    }

    pub(super) fn review_reign(&mut self) {
        match self.reign {
            Leadership::Canvassing { has_code: true, .. } => self.count_votes(),
            Leadership::Offering { link, .. } if !self.peers.contains_key(&link) => self.give_up_succession(),
            Leadership::Doubtful { has_code: true } if !self.misses_a_majority() => self.reign = Leadership::Sure,
            _ => {}
        }
        if self.table.owes_deal && self.halt().is_none() {
            self.start();
        }
    }

    fn count_votes(&mut self) {
        let ayes = self.peers.values().filter_map(|peer| match peer.standing {
            PeerState::Voter { token, agrees: true, .. } => Some(token),
            _ => None,
        });
        let ayes: Vec<_> = ayes.collect();
        let agreeing =
            1 + self.voters().filter(|player| player.token.is_some_and(|it| ayes.contains(&it))).count();
        if 2 * agreeing <= 1 + self.voters().count() {
            return;
        }
        // It stays halted until their pongs show that they have taken their new tokens.
        self.reign = Leadership::Doubtful { has_code: true };
        for link in self.peers.keys().copied().collect::<Vec<_>>() {
            if let Some(&PeerState::Voter { token, cursor, .. }) =
                self.peers.get(&link).map(|peer| &peer.standing)
            {
                self.resume_seat(link, token, cursor).unwrap_or_else(|denial| self.deny(link, denial));
            }
        }
    }

    /// A table whose server is part of its host has no place where guests could meet without it.
    pub(super) fn send_wills(&mut self) {
        if self.table.settings.endpoint.is_none() || self.table.settings.listen.is_some() {
            return;
        }
        let people =
            self.table.staying().filter_map(|player| Some((player.id, player.token?, player.votes())));
        let (people, voters) = (people.collect::<Vec<_>>(), self.voters().count());
        for index in 0..self.table.players.len() {
            let player = &mut self.table.players[index];
            let (Some(link), Some(own)) = (player.link_id, player.token) else { continue };
            if player.will_sent.as_ref() == Some(&people) {
                continue;
            }
            (player.will_sent, player.will_received) = (Some(people.clone()), false);
            player.voters_told = Some(player.voters_told.map_or(voters, |told| told.min(voters)));
            let others =
                people.iter().filter(|&&(_, token, _)| token != own).map(|(id, token, votes)| FailoverKey {
                    player: *id,
                    fingerprint: token.fingerprint(),
                    key: own.shared_with(*token),
                    votes: *votes,
                });
            self.peers.entry(link).and_modify(|peer| peer.expect_receipt());
            let votes = self.table.players[index].votes();
            self.send(link, &ToGuest::FailoverKeys(FailoverKeys { others: others.collect(), votes }));
        }
    }

    pub(super) fn note_will_received(&mut self, index: usize) {
        let player = &mut self.table.players[index];
        if let Some(people) = player
            .will_sent
            .as_ref()
            .filter(|_| player.link_id.is_some_and(|link| self.peers[&link].has_received()))
        {
            (player.will_received, player.voters_told) =
                (true, Some(people.iter().filter(|&&(.., votes)| votes).count()));
        }
    }
}
