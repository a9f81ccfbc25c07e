//! What a host keeps of its group, and who is who in it.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use wildstack_net_types::Endpoint;
use wildstack_protocol::limits::MAX_REGULARS;
use wildstack_protocol::{Group, PlayerId, Regular, Score, Standings, Token, clean_title};

use super::members::Members;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupRecord {
    pub group: Group,
    /// The invite as it was last given out.
    pub link: Option<String>,
    /// The hour in which the table last ran, in seconds since 1970.
    pub active: u64,
    /// Whether this program has opened it, rather than taken it over.
    pub is_own: bool,
    /// Whether another may have hosted it, so that its players may know of games that this host doesn't.
    pub is_shared: bool,
    /// Where it met before it was handed over to another's server.
    pub home: Option<(Endpoint, Option<SocketAddr>)>,
}

impl GroupRecord {
    pub fn new(name: &str, date: u64) -> Self {
        let group =
            Group { name: clean_title(name), evening: date, evenings_before: 0, regulars: Vec::new() };
        Self { is_own: true, is_shared: false, ..Self::taken_over(group) }
    }

    pub fn taken_over(group: Group) -> Self {
        Self { group, link: None, active: 0, is_own: false, is_shared: true, home: None }
    }

    /// Gives the regular's place. In a full group, the absent one with the fewest games makes way.
    fn add(&mut self, regular: Regular) -> Option<usize> {
        let regulars = &mut self.group.regulars;
        if regulars.len() >= MAX_REGULARS {
            let absent = regulars.iter().enumerate().filter(|(_, regular)| regular.players.is_empty());
            let (place, _) = absent.min_by_key(|(_, regular)| regular.before.games)?;
            regulars.remove(place);
        }
        regulars.push(regular);
        Some(regulars.len() - 1)
    }

    fn place_of_same(&self, regular: &Regular) -> Option<usize> {
        self.group.regulars.iter().position(|known| known.is_same_as(regular))
    }

    /// Takes each regular's name from the table, and their share of this evening from its `standings`. So a
    /// game counts here just as often as there, whoever has hosted it.
    pub fn follow(&mut self, standings: &Standings, members: &Members) {
        standings.rows().iter().for_each(|row| self.know_by_name(row.player, &row.name));
        for regular in &mut self.group.regulars {
            regular.players.retain(|&id| members.get(id).is_some() || standings.of(id).is_some());
            let rows = regular.players.iter().filter_map(|&id| standings.of(id));
            regular.tonight = rows.fold(Score::default(), |sum, row| sum.plus(row.into()));
            if let Some(player) = regular.players.iter().rev().find_map(|&id| members.get(id)) {
                player.name().clone_into(&mut regular.name);
            }
        }
        self.group.regulars.retain(|regular| regular.before.games > 0 || !regular.players.is_empty());
    }

    /// Counts a player who has shown no key under their name.
    fn know_by_name(&mut self, player: PlayerId, name: &str) {
        if self.group.place_of(player).is_none() {
            let regular = Regular { name: name.to_owned(), ..Regular::default() };
            let place = self.place_of_same(&regular).or_else(|| self.add(regular));
            place.into_iter().for_each(|place| self.group.regulars[place].players.push(player));
        }
    }

    /// A new key is a new person, unless it comes with a seat that the group knows already.
    pub fn know_by_key(&mut self, player: PlayerId, name: &str, key: Token) {
        let key = u64::from_le_bytes(key.fingerprint());
        let regular = Regular { name: name.to_owned(), keys: vec![key], ..Regular::default() };
        // What a bot has won before isn't theirs who takes its seat.
        let is_theirs = |own: &Regular| !own.keys.is_empty() || own.before.games == 0;
        let of_seat = self.group.place_of(player).filter(|&place| is_theirs(&self.group.regulars[place]));
        if let Some(place) = self.place_of_same(&regular).or(of_seat).or_else(|| self.add(regular)) {
            self.group.regulars.iter_mut().for_each(|regular| regular.players.retain(|&id| id != player));
            self.group.regulars[place].players.push(player);
            self.group.regulars[place].add_key(key);
        }
    }

    pub fn merge_with_namesake(&mut self, player: PlayerId) {
        let Some((earlier, own)) = self.group.namesake_of(player).zip(self.group.place_of(player)) else {
            return;
        };
        let own = self.group.regulars.remove(own);
        let earlier = &mut self.group.regulars[earlier];
        (earlier.before, earlier.players) = (earlier.before.plus(own.before), own.players);
        own.keys.into_iter().for_each(|key| earlier.add_key(key));
    }

    /// Takes over each record of an earlier evening that is longer than its own. So none is counted twice, and
    /// none is shortened. Says whether there was any.
    pub fn catch_up(&mut self, known: Group) -> bool {
        if known.evening >= self.group.evening {
            return false;
        }
        let (known, mut was_behind) = (known.cleaned().closed(), false);
        for regular in known.regulars {
            match self.place_of_same(&regular).map(|place| &mut self.group.regulars[place]) {
                Some(own) if own.before.games >= regular.before.games => continue,
                Some(own) => own.before = regular.before,
                None => _ = self.add(regular),
            }
            self.group.evenings_before = self.group.evenings_before.max(known.evenings_before);
            was_behind = true;
        }
        was_behind
    }
}
