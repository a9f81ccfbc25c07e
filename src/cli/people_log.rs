use wildstack_net_types::LinkId;
use wildstack_platform::now;
use wildstack_protocol::{NewsKind, TableState, Update};
use wildstack_ui::{Message, RuleAnnouncer, wording};

use super::output::note;
use super::people_orders::asks_approval;

/// Tells the terminal who waits for a seat, what the host has done, and which rules have changed.
#[derive(Default)]
pub struct PeopleLog {
    rules: RuleAnnouncer,
    waiting: Vec<LinkId>,
    /// The number of the last game whose early end has been told.
    ended: Option<u32>,
}

impl PeopleLog {
    /// `update` has led to `state`.
    pub fn follow(&mut self, update: &Update, state: &TableState) {
        let tell = |message: Message| wording::clause_of(&message).into_iter().for_each(note);
        match update {
            Update::News(news) if news.kind == NewsKind::PauseAsked && state.is_host => {
                note(format_args!("{} asks for a pause; write pause or play-on", news.name))
            }
            // A script has it as a line, and a failure is to be the only one on stderr.
            Update::News(news) if news.kind == NewsKind::Waiting => {}
            Update::News(news) => tell(Message::News(news.clone())),
            Update::Roster(roster) => self.rules.follow(roster.rules(), now()).into_iter().for_each(tell),
            Update::Latecomers(latecomers) => {
                let waiting = || latecomers.iter().filter(|it| !asks_approval(it, state));
                for new in waiting().filter(|it| !self.waiting.contains(&it.link)) {
                    note(format_args!(
                        "{} is waiting for a seat; write admit, seat SEAT, deal-in or turn-away",
                        new.name
                    ));
                }
                self.waiting = waiting().map(|it| it.link).collect();
            }
            _ => {}
        }
        let ended = state.game.as_ref().filter(|game| game.has_ended_early());
        if let Some(game) = ended.filter(|game| self.ended.replace(game.number) != Some(game.number)) {
            let scores = game.replay.header().names.iter().zip(game.standings.scores());
            let scores: Vec<_> = scores.map(|(name, score)| format!("{name} {score}")).collect();
            note(format_args!("the host has ended the match early: {}", scores.join(", ")));
        }
    }
}
