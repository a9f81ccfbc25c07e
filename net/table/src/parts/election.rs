//! Making sure that a table has one live host.
//!
//! To replace a host, a guest needs the lease of the table's code on the signalling server and a
//! majority of the guests. So a host may play on while it has held the lease without a break, or while
//! it has half of its guests. With neither it halts. Each change of host begins a new term, and a
//! guest goes back to an earlier one only if its host is live without that guest.
//!
//! A successor can die before it has stored the table. So a host that has handed over may stand for
//! election too, and only guests who have not been with the successor can vote for it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_net_types::LinkId;
use wildstack_protocol::limits::{ELECTION_TIME, HAND_OVER_WAIT, ROLL_CALL};
use wildstack_protocol::{Halt, PlayerId};

use super::links::Links;
use super::members::Members;
use super::peer::PeerState;
use super::player::Player;

/// What is saved of an [`Election`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Term {
    #[serde(rename = "term")]
    pub number: u32,
    /// Whether another program has become the host. Then the table runs here only after an election.
    #[serde(rename = "retired")]
    pub is_over: bool,
    /// Whom it was handed over to, at a table whose guests can meet without their host.
    pub successor: Option<PlayerId>,
}

#[derive(Debug)]
pub struct Election {
    term: Term,
    leadership: Leadership,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Leadership {
    Sure,
    /// The lease has been out of its hands since it last had half of its guests.
    Doubtful {
        has_lease: bool,
    },
    /// A guest that would host, and lets nobody in before a majority agrees.
    Candidate {
        has_lease: bool,
        /// Until then no majority counts, as a player who has yet to call may know that a seat has moved.
        roll_call_ends: Option<Duration>,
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

/// What the host must now act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ElectionEvent {
    Won,
    Lost,
    /// The guest who was offered the table has not answered.
    OfferLapsed,
}

impl Election {
    pub fn of_new_table(term: Term) -> Self {
        Self { term, leadership: Leadership::Sure }
    }

    pub fn of_resumed_table(term: Term) -> Self {
        Self { term, leadership: Leadership::Doubtful { has_lease: false } }
    }

    pub fn of_candidate(term: Term, now: Duration) -> Self {
        let term = Term { is_over: false, ..term };
        let (roll_call_ends, until) = (Some(now + ROLL_CALL), now + ELECTION_TIME);
        Self { term, leadership: Leadership::Candidate { has_lease: false, roll_call_ends, until } }
    }

    pub fn term(&self) -> Term {
        self.term
    }

    pub fn is_candidate(&self) -> bool {
        matches!(self.leadership, Leadership::Candidate { .. })
    }

    pub fn retire(&mut self) {
        self.term.is_over = true;
    }

    pub fn hand_over(&mut self, successor: Option<PlayerId>) {
        (self.term.is_over, self.term.successor) = (true, successor);
    }

    pub fn halt(&self, members: &Members, links: &Links) -> Option<Halt> {
        match self.leadership {
            Leadership::Offering { .. } => Some(Halt::HandingOver),
            Leadership::Candidate { .. } => Some(Halt::AwaitingGuests),
            Leadership::Doubtful { .. } => {
                Self::misses_a_majority(members, links).then_some(Halt::AwaitingGuests)
            }
            Leadership::Sure => None,
        }
    }

    /// Whether the guests who are missing could choose another host.
    pub fn misses_a_majority(members: &Members, links: &Links) -> bool {
        let is_here = |player: &Player| {
            player.working_link().and_then(|link| links.get(link)).is_some_and(|peer| peer.is_confirmed())
        };
        let mut missing = members.voters().filter(|player| !is_here(player) && !player.is_excused());
        let count = missing.clone().count();
        // One who has missed a seat's move would count its old device's vote too.
        let ayes = |player: &Player| count + player.moves_missed();
        missing.any(|player| player.voters_told().is_some_and(|voters| 2 * ayes(player) > voters))
    }

    /// The signalling server has given this host the table's code, or may have taken it away.
    pub fn handle_lease(&mut self, is_held: bool) -> Option<ElectionEvent> {
        match &mut self.leadership {
            Leadership::Candidate { .. } if !is_held => return Some(ElectionEvent::Lost),
            Leadership::Doubtful { has_lease } | Leadership::Candidate { has_lease, .. } => {
                *has_lease = is_held
            }
            Leadership::Offering { was_sure, .. } => *was_sure &= is_held,
            Leadership::Sure if !is_held => self.leadership = Leadership::Doubtful { has_lease: false },
            Leadership::Sure => {}
        }
        None
    }

    /// The host was not running for long enough to have been replaced.
    pub fn handle_suspension(&mut self, links: &mut Links) {
        links.doubt_all();
        match &mut self.leadership {
            Leadership::Sure => self.leadership = Leadership::Doubtful { has_lease: true },
            Leadership::Offering { was_sure, .. } => *was_sure = false,
            Leadership::Doubtful { .. } | Leadership::Candidate { .. } => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        match self.leadership {
            Leadership::Candidate { roll_call_ends, until, .. } => roll_call_ends.or(Some(until)),
            Leadership::Offering { until, .. } => Some(until),
            Leadership::Sure | Leadership::Doubtful { .. } => None,
        }
    }

    /// Draws the conclusions from who is there `now`.
    pub fn review(&mut self, members: &Members, links: &Links, now: Duration) -> Option<ElectionEvent> {
        if let Leadership::Candidate { roll_call_ends, .. } = &mut self.leadership {
            roll_call_ends.take_if(|end| *end <= now);
        }
        match self.leadership {
            Leadership::Candidate { until, .. } if until <= now => return Some(ElectionEvent::Lost),
            Leadership::Candidate { has_lease: true, roll_call_ends: None, .. }
                if self.has_majority(members, links) =>
            {
                if self.term.successor.take().is_some() {
                    // The successor's term is the one between.
                    self.term.number = self.term.number.saturating_add(2);
                }
                // It stays halted until their pongs show that they have taken their new tokens.
                self.leadership = Leadership::Doubtful { has_lease: true };
                return Some(ElectionEvent::Won);
            }
            Leadership::Offering { link, until, .. } if until <= now || links.get(link).is_none() => {
                self.withdraw_offer();
                return Some(ElectionEvent::OfferLapsed);
            }
            Leadership::Doubtful { has_lease: true } if !Self::misses_a_majority(members, links) => {
                self.leadership = Leadership::Sure
            }
            _ => {}
        }
        None
    }

    pub fn offer(&mut self, link: LinkId, bot_stays: bool, now: Duration) {
        let (until, was_sure) = (now + HAND_OVER_WAIT, self.leadership == Leadership::Sure);
        self.leadership = Leadership::Offering { link, bot_stays, until, was_sure };
    }

    /// If the table is on offer to the guest on `link`: whether a bot is to take the host's seat.
    pub fn offer_to(&self, link: LinkId) -> Option<bool> {
        match self.leadership {
            Leadership::Offering { link: offered, bot_stays, .. } if offered == link => Some(bot_stays),
            _ => None,
        }
    }

    pub fn withdraw_offer(&mut self) {
        if let Leadership::Offering { was_sure, .. } = self.leadership {
            self.leadership =
                if was_sure { Leadership::Sure } else { Leadership::Doubtful { has_lease: true } };
        }
    }

    fn has_majority(&self, members: &Members, links: &Links) -> bool {
        let agrees = |voter: &&Player| {
            let is_their_aye = |state: &PeerState| matches!(*state, PeerState::Voter { player, agrees: true, .. } if player == voter.id());
            links.iter().any(|(_, peer)| is_their_aye(&peer.state))
        };
        // A candidate is one of the voters, unless it was their host.
        let own_vote = usize::from(self.term.successor.is_none());
        // A successor that votes has no table of its own.
        self.term.successor.and_then(|id| members.get(id)).is_some_and(|successor| agrees(&successor))
            || 2 * (own_vote + members.voters().filter(agrees).count()) > own_vote + members.voters().count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parts::fixtures::{answer_ping, guests, player, secs};

    const NOW: Duration = secs(100);

    /// One whose roll call ends `NOW`.
    fn candidate(term: Term) -> Election {
        Election::of_candidate(term, NOW - ROLL_CALL)
    }

    /// Each knows of all the others.
    fn voters(count: LinkId) -> (Members, Links) {
        let (mut members, links) = guests(count);
        members.iter_mut().for_each(|player| player.set_voters_told(count as usize));
        (members, links)
    }

    fn lose(members: &mut Members, link: LinkId) {
        members.change(player(link), |player| player.set_reachable(false, Duration::ZERO, NOW));
    }

    fn vote(links: &mut Links, link: LinkId, voter: LinkId, agrees: bool) {
        links.set_state(link, PeerState::Voter { player: player(voter), cursor: None, agrees });
    }

    #[test]
    fn a_host_halts_only_once_it_has_lost_both_its_lease_and_most_of_its_guests() {
        let ((mut members, links), mut election) = (voters(4), Election::of_new_table(Term::default()));
        (0..3).for_each(|link| lose(&mut members, link));
        election.handle_lease(true);
        assert_eq!(election.halt(&members, &links), None);
        election.handle_lease(false);
        assert_eq!(election.halt(&members, &links), Some(Halt::AwaitingGuests));

        election.handle_lease(true);
        election.review(&members, &links, NOW);
        assert_eq!(election.halt(&members, &links), Some(Halt::AwaitingGuests), "another may have had it");
        members.change(player(0), |player| player.set_reachable(true, Duration::ZERO, NOW));
        assert_eq!(election.halt(&members, &links), None, "half of them are no majority");
    }

    #[test]
    fn a_host_is_sure_again_only_with_its_lease_and_its_guests_together() {
        for has_lease in [false, true] {
            let ((mut members, links), mut election) =
                (voters(1), Election::of_resumed_table(Term::default()));
            election.handle_lease(has_lease);
            election.review(&members, &links, NOW);
            lose(&mut members, 0);
            assert_eq!(election.halt(&members, &links).is_none(), has_lease);
        }
    }

    #[test]
    fn guests_who_have_heard_of_fewer_voters_need_fewer_for_a_majority() {
        let (mut members, links) = voters(4);
        (0..2).for_each(|link| lose(&mut members, link));
        assert!(!Election::misses_a_majority(&members, &links));
        members.change(player(0), |player| player.set_voters_told(3));
        assert!(Election::misses_a_majority(&members, &links));
        members.change(player(1), |player| player.cover(true));
        assert!(!Election::misses_a_majority(&members, &links), "the host has chosen not to wait");
    }

    #[test]
    fn a_guest_who_has_missed_a_seats_move_can_make_a_majority_with_its_old_device() {
        let (mut members, links) = voters(3);
        lose(&mut members, 0);
        assert!(!Election::misses_a_majority(&members, &links));
        members.retire_token(player(1));
        assert!(Election::misses_a_majority(&members, &links));
    }

    #[test]
    fn three_of_five_are_a_majority_both_to_halt_a_host_and_to_elect_one() {
        let (mut members, links) = voters(5);
        let misses = [0, 1, 2].map(|link| {
            lose(&mut members, link);
            Election::misses_a_majority(&members, &links)
        });
        assert_eq!(misses, [false, false, true]);

        let ((members, mut links), mut election) = (voters(4), candidate(Term::default()));
        election.handle_lease(true);
        let outcomes = [0, 1].map(|voter| {
            vote(&mut links, voter, voter, true);
            election.review(&members, &links, NOW)
        });
        assert_eq!(outcomes, [None, Some(ElectionEvent::Won)]);
    }

    #[test]
    fn after_a_suspension_only_fresh_pongs_count() {
        let ((members, mut links), mut election) = (voters(1), Election::of_new_table(Term::default()));
        links.ping(0, NOW);
        election.handle_suspension(&mut links);
        let halts = [(); 2].map(|()| {
            answer_ping(&mut links, 0);
            election.halt(&members, &links)
        });
        assert_eq!(halts, [Some(Halt::AwaitingGuests), None]);
    }

    #[test]
    fn a_candidate_needs_the_lease_and_more_than_half_of_the_voters() {
        let ((members, mut links), mut election) = (voters(3), candidate(Term::default()));
        election.handle_lease(true);
        for (link, voter, agrees) in [(0, 0, true), (1, 0, true), (2, 2, false)] {
            vote(&mut links, link, voter, agrees);
        }
        assert_eq!(
            election.review(&members, &links, NOW),
            None,
            "a voter counts once, on however many links"
        );

        vote(&mut links, 2, 2, true);
        assert_eq!(candidate(Term::default()).review(&members, &links, NOW), None);
        assert_eq!(election.review(&members, &links, NOW), Some(ElectionEvent::Won));
        assert!(!election.is_candidate());
    }

    #[test]
    fn a_host_takes_its_table_back_by_its_successors_vote_or_a_majority_of_the_guests() {
        let term = Term { number: 5, is_over: true, successor: Some(player(3)) };
        for (ayes, wins) in [(&[0, 1][..], false), (&[0, 1, 2], true), (&[3], true)] {
            let ((members, mut links), mut election) = (voters(4), candidate(term));
            election.handle_lease(true);
            ayes.iter().for_each(|&voter| vote(&mut links, voter, voter, true));
            assert_eq!(election.review(&members, &links, NOW), wins.then_some(ElectionEvent::Won));
            assert_eq!(election.term() == Term { number: 7, ..Term::default() }, wins);
        }
    }

    #[test]
    fn a_candidate_gives_up_without_the_lease_or_when_its_time_is_over() {
        let ((members, links), mut election) = (voters(3), Election::of_candidate(Term::default(), NOW));
        assert_eq!(election.poll_timeout(), Some(NOW + ROLL_CALL));
        election.review(&members, &links, NOW + ROLL_CALL);
        assert_eq!(election.poll_timeout(), Some(NOW + ELECTION_TIME));
        assert_eq!(election.review(&members, &links, NOW + ELECTION_TIME), Some(ElectionEvent::Lost));
        assert_eq!(
            [true, false].map(|is_held| election.handle_lease(is_held)),
            [None, Some(ElectionEvent::Lost)]
        );
    }

    #[test]
    fn an_offer_halts_the_table_until_it_lapses_and_forgets_no_doubt() {
        type Meanwhile = fn(&mut Election, &mut Links);
        let cases: [(Meanwhile, _); 3] = [
            (|election, _| _ = election.handle_lease(true), None),
            (|election, _| _ = election.handle_lease(false), Some(Halt::AwaitingGuests)),
            (Election::handle_suspension, Some(Halt::AwaitingGuests)),
        ];
        for (meanwhile, halt) in cases {
            let ((mut members, mut links), mut election) =
                (voters(1), Election::of_new_table(Term::default()));
            election.offer(0, true, NOW);
            assert_eq!([0, 1].map(|link| election.offer_to(link)), [Some(true), None]);
            meanwhile(&mut election, &mut links);
            lose(&mut members, 0);
            assert_eq!(election.review(&members, &links, NOW), None);
            assert_eq!(election.halt(&members, &links), Some(Halt::HandingOver));
            assert_eq!(
                election.review(&members, &links, NOW + HAND_OVER_WAIT),
                Some(ElectionEvent::OfferLapsed)
            );
            assert_eq!(election.halt(&members, &links), halt);
        }
    }
}
