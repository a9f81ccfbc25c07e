use std::collections::BTreeMap;

use wildstack_protocol::{FailoverKey, FailoverKeys, PlayerId, ToGuest, Token};

use super::links::Links;
use super::members::Members;
use super::player::Player;

/// Keeps each player's [`FailoverKeys`] in line with who is at the table.
#[derive(Debug, Default)]
pub struct FailoverKeyring {
    people: Vec<Person>,
    /// Who has been sent the keys of those people, and whether they are known to have them.
    sent: BTreeMap<PlayerId, bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Person {
    id: PlayerId,
    token: Token,
    votes: bool,
    follows_new_seats: bool,
}

fn people(members: &Members) -> impl Iterator<Item = Person> {
    members.staying().filter_map(|it| {
        Some(Person {
            id: it.id(),
            token: it.token()?,
            votes: it.votes(),
            follows_new_seats: it.follows_new_seats(),
        })
    })
}

fn keys_of(player: &Player, own: Token, people: impl Iterator<Item = Person>) -> FailoverKeys {
    let others = people.filter(|other| other.id != player.id()).map(|other| FailoverKey {
        player: other.id,
        fingerprint: other.token.fingerprint(),
        key: own.shared_with(other.token),
        votes: other.votes,
        follows_new_seats: Some(other.follows_new_seats),
    });
    FailoverKeys { others: others.collect(), votes: player.votes() }
}

impl FailoverKeyring {
    /// Those by which the host's own player gets its seat back from whoever replaces it.
    pub fn keys_of_host(members: &Members) -> Option<FailoverKeys> {
        let host = members.host()?;
        Some(keys_of(host, host.token()?, people(members)))
    }

    pub fn distribute(&mut self, members: &mut Members, links: &mut Links) {
        if !people(members).eq(self.people.iter().copied()) {
            (self.people, self.sent) = (people(members).collect(), BTreeMap::new());
        }
        let voters = self.voters();
        for player in members.iter_mut() {
            let (Some(link), Some(own)) = (player.link(), player.token()) else { continue };
            if self.sent.contains_key(&player.id()) {
                continue;
            }
            self.sent.insert(player.id(), false);
            // Until these have arrived, it may hold either.
            player.set_voters_told(player.voters_told().map_or(voters, |told| told.min(voters)));
            let keys = keys_of(player, own, self.people.iter().copied());
            links.get_mut(link).into_iter().for_each(|peer| peer.expect_receipt());
            links.send(link, &ToGuest::FailoverKeys(keys));
        }
    }

    fn voters(&self) -> usize {
        self.people.iter().filter(|person| person.votes).count()
    }

    /// A pong has shown that all that was sent to `player` has arrived.
    pub fn handle_receipt(&mut self, player: PlayerId, members: &mut Members) {
        let voters = self.voters();
        if let Some(has_arrived) = self.sent.get_mut(&player) {
            *has_arrived = true;
            members.change(player, |player| {
                player.set_voters_told(voters);
                player.set_moves_missed(0);
            });
        }
    }

    pub fn send_again(&mut self, player: PlayerId) {
        self.sent.remove(&player);
    }

    /// `player` has a new link, so what was on its way to them is lost.
    pub fn handle_return(&mut self, player: PlayerId) {
        self.sent.retain(|&id, &mut has_arrived| id != player || has_arrived);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parts::fixtures::{guests, player, sent};

    #[test]
    fn each_pair_shares_a_key_that_is_neithers_token() {
        let (mut members, mut links) = guests(2);
        FailoverKeyring::default().distribute(&mut members, &mut links);
        let [(0, ToGuest::FailoverKeys(anas)), (1, ToGuest::FailoverKeys(bens))] = &sent(&mut links)[..]
        else {
            panic!("each is sent their keys");
        };
        let ([for_ben], [for_ana]) = (&anas.others[..], &bens.others[..]) else { panic!("one key each") };
        assert_eq!((for_ben.player, for_ana.player, for_ben.key), (player(1), player(0), for_ana.key));
        assert!(members.iter().all(|player| player.token() != Some(for_ben.key)));
    }

    #[test]
    fn keys_are_sent_again_after_a_change_or_if_they_may_be_lost() {
        let ((mut members, mut links), mut keyring) = (guests(3), FailoverKeyring::default());
        keyring.distribute(&mut members, &mut links);
        keyring.handle_receipt(player(0), &mut members);
        sent(&mut links);
        let mut receivers = |keyring: &mut FailoverKeyring, members: &mut Members| {
            keyring.distribute(members, &mut links);
            sent(&mut links).into_iter().map(|(link, _)| link).collect::<Vec<_>>()
        };
        (0..2).for_each(|link| keyring.handle_return(player(link)));
        assert_eq!(receivers(&mut keyring, &mut members), [1]);
        members.forget(player(2));
        assert_eq!(receivers(&mut keyring, &mut members), [0, 1]);
    }

    #[test]
    fn a_player_counts_as_knowing_of_a_new_voter_only_once_the_keys_have_arrived() {
        let ((mut members, mut links), mut keyring) = (guests(3), FailoverKeyring::default());
        members.change(player(0), |player| player.set_voters_told(2));
        keyring.distribute(&mut members, &mut links);
        assert_eq!(members.get(player(0)).unwrap().voters_told(), Some(2));
        keyring.handle_receipt(player(0), &mut members);
        assert_eq!(members.get(player(0)).unwrap().voters_told(), Some(3));
    }
}
