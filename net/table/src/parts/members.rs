mod changes;
mod pairs;

use serde::{Deserialize, Serialize};
use wildstack_game::{Level, MAX_SEATS};
use wildstack_protocol::limits::MAX_SPECTATORS;
use wildstack_protocol::{BOTS, Denial, Fingerprint, PlayerId, Proof, Token, look_alike, unique_name};

use super::player::Player;

/// A removed guest is kept out for this many later removals.
const REVOKED_TOKENS_KEPT: usize = 256;

/// Who has a place at the table, who waits for one, and who may have none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Members {
    /// In the order in which they sit, or will in the next game.
    players: Vec<Player>,
    revoked: Vec<Fingerprint>,
    /// How many ids this table has given out.
    #[serde(default)]
    players_seen: u32,
    /// Those who have asked for the next free seat, in order, whether or not they are connected now.
    #[serde(default)]
    queue: Vec<Fingerprint>,
    /// Those of the revoked tokens whose seats have moved to another device.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    moved: Vec<Fingerprint>,
    /// What shows that to another host.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revocations: Vec<Proof>,
    /// The partners that the host has picked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    picked_pairs: Vec<[PlayerId; 2]>,
}

impl Members {
    /// Of players who have their ids.
    pub fn of(players: Vec<Player>) -> Self {
        Self { players, ..Self::default() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.players.iter_mut()
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.iter().find(|player| player.id() == id)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.iter_mut().find(|player| player.id() == id)
    }

    /// Does nothing for a player who has gone.
    pub fn change(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) {
        self.get_mut(id).map(change);
    }

    pub fn host(&self) -> Option<&Player> {
        self.iter().find(|player| player.is_host())
    }

    /// The players who would be dealt into a game that began now.
    pub fn staying(&self) -> impl Iterator<Item = &Player> {
        self.iter().filter(|player| !player.is_gone())
    }

    pub fn voters(&self) -> impl Iterator<Item = &Player> + Clone {
        self.iter().filter(|player| player.votes())
    }

    pub fn is_full(&self, capacity: usize) -> bool {
        self.staying().count() >= capacity.min(MAX_SEATS)
    }

    pub fn holder_of(&self, fingerprint: Fingerprint) -> Result<Option<&Player>, Denial> {
        if self.revoked.contains(&fingerprint) {
            return Err(if self.moved.contains(&fingerprint) { Denial::Moved } else { Denial::Removed });
        }
        Ok(self.iter().find(|player| player.answers_to(fingerprint)))
    }

    /// A player who is out but still has a token can come back under their name.
    fn is_taken(&self, name: &str) -> bool {
        let mut holders = self.iter().filter(|player| !player.is_gone() || player.token().is_some());
        holders.any(|player| look_alike(player.name(), name))
    }

    pub fn add(&mut self, mut player: Player, term: u32) -> PlayerId {
        let id = self.next_id(term);
        player.set_id(id);
        self.players.push(player);
        id
    }

    fn next_id(&mut self, term: u32) -> PlayerId {
        self.players_seen = self.players_seen.saturating_add(1);
        PlayerId::new(term, self.players_seen)
    }

    /// Gives an id to each player who has none, as in a table of the first format.
    pub fn identify(&mut self, term: u32) {
        for place in 0..self.players.len() {
            if self.players[place].id() == PlayerId::default() {
                let id = self.next_id(term);
                self.players[place].set_id(id);
            }
        }
    }

    pub fn add_person(&mut self, name: &str, token: Token, is_host: bool, term: u32) -> PlayerId {
        self.leave_queue(token);
        self.add(Player::person(unique_name(name, |name| self.is_taken(name)), token, is_host), term)
    }

    pub fn add_bot(&mut self, level: Level, capacity: usize, term: u32) {
        let name = BOTS.into_iter().map(|(name, _)| name).find(|name| !self.is_taken(name));
        if let Some(name) = name.filter(|_| !self.is_full(capacity)) {
            self.add(Player::bot(name.to_owned(), level), term);
        }
    }

    /// Swaps a player with the one before.
    pub fn move_up(&mut self, id: PlayerId) {
        if let Some(place @ 1..) = self.players.iter().position(|player| player.id() == id) {
            self.players.swap(place - 1, place);
            self.forget_pairs();
        }
    }

    /// Sees to it that their token gets them no place again.
    pub fn revoke(&mut self, id: PlayerId) {
        self.change(id, Player::mark_removed);
        self.revoked.extend(self.get(id).and_then(Player::token).map(Token::fingerprint));
        self.revoked.drain(..self.revoked.len().saturating_sub(REVOKED_TOKENS_KEPT));
    }

    /// A device whose seat has only moved to another is welcome at the next evening.
    pub fn keep_out_the_removed_of(&mut self, earlier: Self) {
        self.revoked = earlier.revoked.into_iter().filter(|it| !earlier.moved.contains(it)).collect();
    }

    /// Takes a player out of the game. They stay listed until it is cleared from the table.
    pub fn put_out(&mut self, id: PlayerId) {
        let others_out = self.iter().filter(|player| player.is_out()).count();
        self.change(id, |player| player.go_out(others_out));
    }

    pub fn forget(&mut self, id: PlayerId) {
        self.players.retain(|player| player.id() != id);
    }

    /// Between games: those who have gone are forgotten, and all others are in again.
    pub fn regroup(&mut self) {
        self.players.retain(|player| !player.is_gone());
        self.iter_mut().for_each(Player::come_back_in);
    }

    /// The members as `successor` takes them over. Without a game, nobody who is out has a seat to fill.
    pub fn handed_to(&self, successor: PlayerId, bot_stays: bool, has_game: bool) -> Self {
        let mut members = self.clone();
        for player in members.iter_mut() {
            match player.token() {
                _ if player.is_host() => player.cease_to_host(bot_stays),
                Some(token) if player.id() == successor => player.become_host(token),
                _ => {}
            }
        }
        members.players.retain(|player| has_game || !player.is_out());
        members
    }

    pub fn place_in_queue(&self, token: Token) -> Option<usize> {
        let fingerprint = token.fingerprint();
        self.queue.iter().position(|&waiting| waiting == fingerprint)
    }

    pub fn join_queue(&mut self, token: Token) {
        if self.place_in_queue(token).is_none() {
            self.queue.push(token.fingerprint());
            self.queue.drain(..self.queue.len().saturating_sub(MAX_SPECTATORS));
        }
    }

    pub fn leave_queue(&mut self, token: Token) {
        self.place_in_queue(token).map(|place| self.queue.remove(place));
    }
}

#[cfg(test)]
mod tests {
    use wildstack_net_types::Secrets;

    use super::*;

    fn token(number: u8) -> Token {
        Token::random(&mut Secrets::new([number; 32]))
    }

    fn three() -> (Members, [PlayerId; 3]) {
        let mut members = Members::default();
        let ids = [0, 1, 2].map(|number| members.add_person("Ana", token(number), number == 0, 0));
        (members, ids)
    }

    fn ids(members: &Members) -> Vec<PlayerId> {
        members.iter().map(Player::id).collect()
    }

    #[test]
    fn an_id_and_a_token_follow_their_player_and_are_never_given_again() {
        let (mut members, [ana, ben, cleo]) = three();
        members.move_up(cleo);
        members.move_up(ana);
        assert_eq!(ids(&members), [ana, cleo, ben]);
        members.forget(cleo);
        let dev = members.add_person("Ana", token(3), false, 0);
        assert!(![ana, ben, cleo].contains(&dev));
        let holder = |number| members.holder_of(token(number).fingerprint()).unwrap().map(Player::id);
        assert_eq!([1, 2, 3].map(holder), [Some(ben), None, Some(dev)]);
    }

    #[test]
    fn a_revoked_token_is_kept_out_until_many_others_have_been() {
        let (mut members, [_, ben, cleo]) = three();
        members.revoke(ben);
        members.forget(ben);
        (1..REVOKED_TOKENS_KEPT).for_each(|_| members.revoke(cleo));
        assert_eq!(members.holder_of(token(1).fingerprint()), Err(Denial::Removed));
        members.revoke(cleo);
        assert_eq!(members.holder_of(token(1).fingerprint()), Ok(None));
    }

    #[test]
    fn one_who_is_out_keeps_their_name_while_they_can_come_back() {
        let (mut members, [_, ben, _]) = three();
        members.put_out(ben);
        let mut name_of_next = |number| {
            let id = members.add_person("Ana", token(number), false, 0);
            members.change(ben, Player::give_up_token);
            members.get(id).unwrap().name().to_owned()
        };
        assert_eq!([name_of_next(3), name_of_next(4)], ["Ana 4", "Ana 2"]);
    }

    #[test]
    fn between_games_those_who_have_gone_are_forgotten_and_those_who_are_back_are_in() {
        let (mut members, [ana, ben, cleo]) = three();
        [cleo, ben, cleo].into_iter().for_each(|id| members.put_out(id));
        assert_eq!(members.iter().map(Player::went_out_after).collect::<Vec<_>>(), [None, Some(1), Some(0)]);
        members.change(cleo, |player| player.set_link(Some(1)));
        assert!(members.is_full(2) && !members.is_full(3));
        members.regroup();
        assert_eq!(ids(&members), [ana, cleo]);
        assert!(members.iter().all(|player| !player.is_out()));
    }

    #[test]
    fn players_of_the_first_format_are_given_ids_that_no_newcomer_gets() {
        let mut members: Members =
            serde_json::from_str(r#"{"players":[{"name":"A"},{"name":"A"}],"revoked":[]}"#).unwrap();
        members.identify(0);
        members.add_bot(Level::Easy, 4, 0);
        assert_eq!(ids(&members), [1, 2, 3].map(|count| PlayerId::new(0, count)));
    }

    #[test]
    fn bots_fill_only_free_seats() {
        let (mut members, _) = three();
        (0..3).for_each(|_| members.add_bot(Level::Easy, 4, 0));
        assert_eq!(members.iter().map(Player::is_bot).collect::<Vec<_>>(), [false, false, false, true]);
    }

    #[test]
    fn the_queue_keeps_its_order_until_one_is_seated() {
        let mut members = Members::default();
        [1, 2, 1, 3].into_iter().for_each(|number| members.join_queue(token(number)));
        members.add_person("Ana", token(2), false, 0);
        assert_eq!([1, 2, 3].map(|number| members.place_in_queue(token(number))), [Some(0), None, Some(1)]);
    }

    #[test]
    fn a_hand_over_moves_the_role_and_leaves_the_old_seat_to_a_bot_or_to_nobody() {
        let (members, [ana, ben, cleo]) = three();
        let kept = members.handed_to(cleo, true, false);
        assert_eq!(kept.iter().map(Player::is_host).collect::<Vec<_>>(), [false, false, true]);
        assert!(kept.get(ana).is_some_and(|old| old.played_by().is_some() && old.token().is_some()));
        let in_game = members.handed_to(cleo, false, true);
        assert!(in_game.get(ana).is_some_and(|old| old.is_gone() && old.token().is_none()));
        assert_eq!(ids(&members.handed_to(cleo, false, false)), [ben, cleo]);
    }
}
