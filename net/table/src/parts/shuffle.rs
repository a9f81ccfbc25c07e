//! Gathering everyone's share of a round's shuffle: first a commitment from each, and only once
//! all are bound, the shares themselves.

use std::time::Duration;

use wildstack_game::{Commitment, Presence, Rules, Seat, Seed, Share, Shares};
use wildstack_net_types::LinkId;
use wildstack_protocol::limits::shuffle_wait;
use wildstack_protocol::{PlayerId, Seating, ShuffleCommitments, ToGuest};

use super::links::Links;
use super::members::Members;
use super::player::Player;

/// All that is settled of a round before it is shuffled.
#[derive(Debug)]
pub(super) struct DealPlan {
    pub seating: Seating,
    pub seats: Vec<Presence>,
    pub rules: Rules,
    /// It seeds a seeded round, and is the host's share of any other.
    pub seed: Seed,
}

#[derive(Debug)]
pub(super) struct ShareCollector {
    plan: DealPlan,
    /// The link on which each seat has yet to answer.
    awaited: Vec<Option<LinkId>>,
    commitments: Vec<Option<Commitment>>,
    /// There once the commitments are closed.
    shares: Option<Shares>,
    deadline: Duration,
}

impl ShareCollector {
    pub fn new(plan: DealPlan, members: &Members, links: &mut Links, now: Duration) -> Self {
        let players = plan.seating.players().zip(&plan.seats);
        let awaited =
            players.map(|(id, &seat)| members.get(id)?.working_link().filter(|_| seat != Presence::Left));
        let (awaited, commitments) = (awaited.collect(), vec![None; plan.seats.len()]);
        let mut collector = Self { plan, awaited, commitments, shares: None, deadline: now };
        collector.ask(&ToGuest::AskCommitment, links, now);
        collector
    }

    fn ask(&mut self, question: &ToGuest, links: &mut Links, now: Duration) {
        self.awaited.iter().flatten().for_each(|&link| links.send(link, question));
        let round_trips =
            self.awaited.iter().flatten().filter_map(|&link| Some(links.get(link)?.round_trip()));
        self.deadline = now + shuffle_wait(round_trips.max().unwrap_or_default());
    }

    /// When to go on without those who haven't answered.
    pub fn deadline(&self) -> Duration {
        self.deadline
    }

    /// These two say whether the answer was awaited.
    pub fn take_commitment(&mut self, player: PlayerId, commitment: Commitment) -> bool {
        let seat = self.plan.seating.seat_of(player).filter(|_| self.shares.is_none());
        let Some(seat) = seat.filter(|&seat| self.awaited[seat].take().is_some()) else { return false };
        self.commitments[seat] = Some(commitment);
        true
    }

    pub fn take_share(&mut self, player: PlayerId, share: Share) -> bool {
        let (Some(seat), Some(shares)) = (self.plan.seating.seat_of(player), &mut self.shares) else {
            return false;
        };
        shares.add(seat, share) && self.awaited[seat].take().is_some()
    }

    /// Goes as far as the answers and the time allow, and says whether the round can be dealt. `lead`
    /// is that of the game's first round.
    pub fn advance(&mut self, lead: Seat, members: &Members, links: &mut Links, now: Duration) -> bool {
        while self.deadline <= now || self.awaited.iter().flatten().all(|&link| links.get(link).is_none()) {
            if self.shares.is_some() {
                return true;
            }
            let DealPlan { seating, seats, rules, seed } = &self.plan;
            let secret = seed.to_bytes();
            let shares = Shares::new(
                std::array::from_fn(|index| secret[index]),
                *rules,
                seats,
                self.commitments.clone(),
            );
            let question = ToGuest::ShuffleCommitments(ShuffleCommitments::new(&shares, seats, *rules, lead));
            let committed = seating.players().zip(&self.commitments);
            self.awaited = committed
                .map(|(id, commitment)| commitment.and(members.get(id).and_then(Player::link)))
                .collect();
            self.shares = Some(shares);
            self.ask(&question, links, now);
        }
        false
    }

    pub fn finish(self) -> (DealPlan, Option<Shares>) {
        (self.plan, self.shares)
    }
}
