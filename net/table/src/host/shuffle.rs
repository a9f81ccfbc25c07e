//! Gathering everyone's share of a round's shuffle: first a commitment from each, and only once
//! all are bound, the shares themselves.

use std::time::Duration;

use wildstack_game::{Commitment, Presence, Rules, Share, Shares};

use super::player::Link;
use super::{Host, LinkId};
use crate::limits::shuffle_wait;
use crate::protocol::{ShuffleCommitments, ToGuest};

#[derive(Debug)]
pub(super) struct Shuffling {
    seats: Vec<Presence>,
    rules: Rules,
    /// The link on which each seat has yet to answer.
    awaited: Vec<Option<LinkId>>,
    commitments: Vec<Option<Commitment>>,
    /// There once the commitments are closed.
    shares: Option<Shares>,
    pub deadline: Duration,
}

impl Host {
    /// Leads up to the deal of the next round to `seats`.
    pub(super) fn shuffle(&mut self, seats: Vec<Presence>) {
        let rules = self.game.as_ref().map_or(self.table.settings.rules, |game| game.header.rules);
        if self.table.settings.seed.is_some() {
            return self.deal(rules, &seats, None);
        }
        let players = self.table.players.iter().zip(&seats);
        let asked = players.map(|(player, &seat)| {
            player.link_id.filter(|_| seat != Presence::Left && player.link == Link::Up)
        });
        let (awaited, commitments) = (asked.collect::<Vec<_>>(), vec![None; seats.len()]);
        let deadline = self.ask(&awaited, &ToGuest::AskCommitment);
        self.shuffling = Some(Shuffling { seats, rules, awaited, commitments, shares: None, deadline });
    }

    /// Gives when to go on without those who haven't answered.
    fn ask(&mut self, links: &[Option<LinkId>], question: &ToGuest) -> Duration {
        links.iter().flatten().for_each(|&link| self.send(link, question));
        let round_trips = links.iter().flatten().filter_map(|link| Some(self.peers.get(link)?.round_trip));
        self.clock.play() + shuffle_wait(round_trips.max().unwrap_or_default())
    }

    /// These two say whether the answer was awaited.
    pub(super) fn take_commitment(&mut self, seat: usize, commitment: Commitment) -> bool {
        let Some(shuffling) = self.shuffling.as_mut().filter(|it| it.shares.is_none()) else { return false };
        let was_awaited = shuffling.awaited.get_mut(seat).and_then(Option::take).is_some();
        if was_awaited {
            shuffling.commitments[seat] = Some(commitment);
        }
        was_awaited
    }

    pub(super) fn take_share(&mut self, seat: usize, share: Share) -> bool {
        let Some(Shuffling { shares: Some(shares), awaited, .. }) = &mut self.shuffling else { return false };
        shares.add(seat, share) && awaited[seat].take().is_some()
    }

    pub(super) fn go_on_shuffling(&mut self) {
        while let Some(Shuffling { seats, rules, commitments, shares, .. }) = self.shuffling.take_if(|it| {
            it.deadline <= self.clock.play()
                || it.awaited.iter().flatten().all(|link| !self.peers.contains_key(link))
        }) {
            if shares.is_some() {
                return self.deal(rules, &seats, shares);
            }
            let secret = self.next_round_seed().to_bytes();
            let shares =
                Shares::new(std::array::from_fn(|index| secret[index]), rules, &seats, commitments.clone());
            let committed = self.table.players.iter().zip(&commitments);
            let awaited: Vec<_> =
                committed.map(|(player, commitment)| commitment.and(player.link_id)).collect();
            let terms = ShuffleCommitments::new(&shares, &seats, rules, self.first_lead(seats.len()));
            let deadline = self.ask(&awaited, &ToGuest::ShuffleCommitments(terms));
            self.shuffling =
                Some(Shuffling { seats, rules, awaited, commitments, shares: Some(shares), deadline });
        }
    }
}
