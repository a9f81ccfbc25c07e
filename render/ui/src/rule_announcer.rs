use std::time::Duration;

use wildstack_game::Rules;
use wildstack_protocol::{PlayerId, Roster};

use crate::message::Message;

/// A message gives way to the next, so one that follows this soon repeats what the last has said.
const BURST: Duration = Duration::from_secs(6);

/// Tells what has changed about the next game's rules.
#[derive(Default)]
pub struct RuleAnnouncer {
    last: Option<Rules>,
    /// The rules before the latest run of changes, and until when a change belongs to that.
    burst: Option<(Rules, Duration)>,
    partner: Option<PlayerId>,
}

impl RuleAnnouncer {
    pub fn follow(&mut self, after: Rules, now: Duration) -> Option<Message> {
        let last = self.last.replace(after).filter(|&last| last != after)?;
        let ongoing = self.burst.filter(|&(before, until)| now < until && before != after);
        let before = ongoing.map_or(last, |(before, _)| before);
        self.burst = Some((before, now + BURST));
        Some(Message::RulesChanged { before, after })
    }

    /// For a roster between games. One that lists someone who has gone may be of a game that has yet to arrive.
    pub fn follow_partner(&mut self, roster: &Roster) -> Option<Message> {
        let is_complete = roster.staying().count() == roster.players.len();
        let partner = roster.partner_of(roster.you?).filter(|_| is_complete);
        let before = std::mem::replace(&mut self.partner, partner.map(|it| it.id));
        partner.filter(|it| Some(it.id) != before).map(|it| Message::NewPartner { name: it.name.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::sentence_of;

    #[test]
    fn quick_changes_are_told_together_and_a_later_one_alone() {
        let (mut announcer, mut rules) = (RuleAnnouncer::default(), Rules::default());
        let mut change = |option, value, secs| {
            rules.set(option, value).unwrap();
            announcer.follow(rules, Duration::from_secs(secs)).as_ref().and_then(sentence_of)
        };
        assert_eq!([change("bluff", "false", 0), change("bluff", "false", 1)], [None, None]);
        assert_eq!(
            change("jump_in", "true", 2).unwrap(),
            "New rules for the next game: Jump in: On (was Off)"
        );
        let both = change("stacking", "off", 3).unwrap();
        assert!(
            both.contains("Jump in: On (was Off)") && both.contains("Stacking: Off (was Mixed)"),
            "{both}"
        );
        assert!(!change("jump_in", "false", 30).unwrap().contains("Stacking"));
        let all_new = announcer.follow(Rules::preset("mercy").unwrap(), Duration::from_secs(60));
        assert!(all_new.as_ref().and_then(sentence_of).unwrap().starts_with("The next game has Mercy rules"));
    }
}
