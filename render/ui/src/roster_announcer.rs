use std::mem::replace;
use std::time::Duration;

use wildstack_protocol::{Halt, PlayerId, Roster, TableState};

use crate::message::Message;

/// Tells what has changed from one roster to the next. Of the first, it tells no names.
#[derive(Default)]
pub struct RosterAnnouncer {
    players: Option<Vec<(PlayerId, String)>>,
    /// The host's own player, if it has one.
    host: Option<Option<PlayerId>>,
    halt: Option<Halt>,
    delay: Option<Duration>,
    want_again: Vec<PlayerId>,
    has_chat: Option<bool>,
}

impl RosterAnnouncer {
    pub fn arrivals_and_departures(&mut self, roster: &Roster) -> Vec<Message> {
        let players = roster.players.iter().map(|player| (player.id, player.name.clone()));
        let Some(before) = self.players.replace(players.collect()) else { return Vec::new() };
        let came = roster.players.iter().filter(|player| before.iter().all(|&(id, _)| id != player.id));
        let went = before.iter().filter(|&&(id, _)| roster.player(id).is_none());
        came.map(|player| Message::Joined { name: player.name.clone() })
            .chain(went.map(|(_, name)| Message::Departed { name: name.clone() }))
            .collect()
    }

    pub fn new_host(&mut self, roster: &Roster) -> Option<Message> {
        let before = self.host.replace(roster.host().map(|host| host.id))?;
        let host = roster.host().filter(|host| Some(host.id) != before)?;
        Some(Message::NewHost { name: host.name.clone() })
    }

    pub fn new_halt(&mut self, roster: &Roster) -> Option<Message> {
        (replace(&mut self.halt, roster.halt) != roster.halt)
            .then(|| roster.halt.map_or(Message::Resumed, Message::Halted))
    }

    /// Only the host is told.
    pub fn new_wishes_to_play_again(&mut self, state: &TableState) -> Vec<Message> {
        let before = replace(&mut self.want_again, state.who_wants_again().map(|player| player.id).collect());
        let new = state.who_wants_again().filter(|player| state.is_host && !before.contains(&player.id));
        new.map(|player| Message::WantsAgain { name: player.name.clone() }).collect()
    }

    pub fn new_chat_setting(&mut self, roster: &Roster) -> Option<Message> {
        let (before, now) = replace(&mut self.has_chat, roster.has_chat).zip(roster.has_chat)?;
        (before != now && roster.you.is_some()).then_some(Message::ChatSwitched(now))
    }

    pub fn new_delay(&mut self, state: &TableState) -> Option<Message> {
        (replace(&mut self.delay, state.delay()) != self.delay).then_some(Message::Delay(self.delay))
    }
}

#[cfg(test)]
mod tests {
    use wildstack_protocol::{Contact, PlayerInfo, Role};

    use super::*;

    /// The first is the host.
    fn roster(players: &[(u32, &str)]) -> Roster {
        let player = |(place, &(count, name)): (usize, &(u32, &str))| PlayerInfo {
            id: PlayerId::new(0, count),
            name: name.to_owned(),
            role: if place == 0 { Role::Host } else { Role::Guest },
            contact: Contact::Connected,
            stand_in: false,
            auto_uno: false,
            wins: 0,
            speaker: None,
            look: None,
            ready: false,
        };
        Roster { players: players.iter().enumerate().map(player).collect(), ..Roster::default() }
    }

    #[test]
    fn another_player_under_the_same_name_is_news_and_another_order_is_not() {
        let mut announcer = RosterAnnouncer::default();
        let mut news = |players| announcer.arrivals_and_departures(&roster(players));
        assert_eq!(news(&[(1, "Ana"), (2, "Ben")]), []);
        assert_eq!(news(&[(2, "Ben"), (1, "Ana")]), []);
        let name = || "Ben".to_owned();
        assert_eq!(
            news(&[(3, "Ben"), (1, "Ana")]),
            [Message::Joined { name: name() }, Message::Departed { name: name() }]
        );
    }

    #[test]
    fn only_a_change_of_host_is_news() {
        let mut announcer = RosterAnnouncer::default();
        let mut news = |players| announcer.new_host(&roster(players));
        assert_eq!([news(&[(1, "Ana")]), news(&[(1, "Ana"), (2, "Ben")])], [None, None]);
        assert_eq!(news(&[(2, "Ben")]), Some(Message::NewHost { name: "Ben".to_owned() }));
    }
}
