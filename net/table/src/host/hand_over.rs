//! Passing the table to a guest. The guest accepts before it is shown a card, and the host retires
//! for good before it shows any. If the successor then dies, the guests replace it like any host.

use std::net::SocketAddr;

use wildstack_game::Seed;

use super::player::Link;
use super::reign::Leadership;
use super::{JoinRoute, Host, LinkId, SavedTable, saved};
use crate::limits::HAND_OVER_WAIT;
use crate::protocol::{AutoStart, PlayerId, ToGuest, Token};
use crate::{Denial, Endpoint};

impl Host {
    pub(super) fn offer_table(&mut self, to: PlayerId, bot_stays: bool) {
        let successor = self
            .table
            .players
            .iter()
            .find(|player| player.id == to && !player.is_host && player.link == Link::Up);
        match successor.and_then(|player| player.link_id) {
            _ if !self.is_live() || self.shuffling.is_some() => {
                self.tell_own("the table can't be handed over just now")
            }
            None => self.tell_own("only a guest who is connected can take over"),
            Some(link) => {
                let (until, was_sure) = (self.clock.time + HAND_OVER_WAIT, self.reign == Leadership::Sure);
                self.reign = Leadership::Offering { link, bot_stays, until, was_sure };
                self.send(link, &ToGuest::OfferTable { needs_server: self.table.settings.listen.is_some() });
            }
        }
    }

    pub(super) fn give_up_succession(&mut self) {
        self.withdraw("that guest did not answer, so you are still the host");
    }

    fn withdraw(&mut self, why: &str) {
        let Leadership::Offering { was_sure, .. } = self.reign else { return self.retire() };
        self.reign = if was_sure { Leadership::Sure } else { Leadership::Doubtful { has_code: true } };
        self.tell_own(why);
    }

    fn tell_own(&mut self, why: &str) {
        let own = self.peers.iter().find(|(_, peer)| peer.door == JoinRoute::Own).map(|(&link, _)| link);
        own.into_iter().for_each(|link| self.send(link, &ToGuest::Refused { id: 0, why: why.to_owned() }));
    }

    pub(super) fn take_answer(&mut self, from: LinkId, able: bool, site: Option<String>) {
        let Leadership::Offering { link, bot_stays, .. } = self.reign else { return };
        let site = site.and_then(|site| Endpoint::parse_site(&site).ok());
        if link != from {
            return;
        } else if !able || site.is_some() != self.table.settings.listen.is_some() {
            return self.withdraw(
                "this table's server would go with you, and only the native program can offer another",
            );
        }
        let mut estate = self.table.clone();
        for player in estate.players.iter_mut().filter(|player| player.is_host) {
            (player.resting, player.out, player.voters_told) = (bot_stays, player.out || !bot_stays, None);
            player.token.take_if(|_| !bot_stays);
        }
        estate.players.iter_mut().for_each(|player| player.is_host = player.link_id == Some(link));
        estate.players.retain(|player| self.game.is_some() || !player.out);
        (estate.own_pledge, estate.own_history) = Default::default();
        // These are the old host's own: its relay's API key, and the source of its deals.
        (estate.settings.endpoint, estate.settings.listen) = (Some(Endpoint::default()), None);
        if estate.settings.seed.is_none() {
            estate.deals = Default::default();
        }
        (estate.settings.shared_screen, estate.term) = (false, estate.term.saturating_add(1));

        self.feed_steps();
        // The successor has only the game on the table.
        self.spectators.last_change_of_stage().into_iter().for_each(|time| self.release_until(time));
        (self.closed, self.table.retired) = (true, true);
        if site.is_some() {
            let moved = Endpoint { site: site.clone(), ..Endpoint::default() };
            (self.table.settings.endpoint, self.table.settings.listen) = (Some(moved), None);
        }
        ToGuest::estate(&saved::write(&estate, self.game.as_ref()))
            .iter()
            .for_each(|piece| self.send(link, piece));
        while let Some((&other, peer)) = self.peers.first_key_value() {
            if peer.door == JoinRoute::Own {
                self.send(other, &ToGuest::Denied(Denial::HandedOver));
            } else if other != link {
                self.send(other, &ToGuest::Moved(site.clone()));
            }
            self.hang_up(other);
        }
    }
}

impl SavedTable {
    /// Makes a table that was handed over this program's own, if its host's seat has `token`. The old
    /// host can't work out the deals to come.
    pub fn inherit(mut self, token: Token, entropy: Seed) -> Option<Self> {
        self.table.players.iter().find(|player| player.is_host && player.token == Some(token))?;
        self.reseed(entropy);
        self.table.retired = false;
        Some(self)
    }

    /// For a successor with no window, where nobody can be counted on to lift a pause or to deal.
    pub fn run_unattended(&mut self) {
        self.table.paused = false;
        if self.table.settings.auto_start != AutoStart::EveryGame {
            self.table.settings.auto_start = AutoStart::WithWhoeverStays;
        }
    }

    /// Says where its guests find it, and where its own server listens if it has one.
    pub fn place(&mut self, endpoint: Endpoint, listen: Option<SocketAddr>) {
        (self.table.settings.endpoint, self.table.settings.listen) = (Some(endpoint), listen);
    }
}
