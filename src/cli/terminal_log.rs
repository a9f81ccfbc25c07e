use wildstack_game::{Event, Step};
use wildstack_net_types::LinkId;
use wildstack_protocol::{FailoverStatus, Roster, TableState, Update};
use wildstack_ui::{Message, RosterAnnouncer, wording};

use super::output::note;
use super::people_log::PeopleLog;

/// Tells the terminal who comes, goes and wins, for a table that has no window.
#[derive(Default)]
pub struct TerminalLog {
    announcer: RosterAnnouncer,
    people: PeopleLog,
    /// The link of the first who waits to be let in.
    join_request: Option<LinkId>,
}

fn tell(messages: impl IntoIterator<Item = Message>) {
    messages.into_iter().filter_map(|message| wording::clause_of(&message)).for_each(note);
}

impl TerminalLog {
    /// All but the game itself, which a stream of JSON has.
    pub fn follow_table(&mut self, update: &Update, state: &TableState) {
        self.people.follow(update, state);
        match update {
            Update::Warning(notice) | Update::Notice(notice) => note(notice),
            Update::Unrecorded(fault) => note(fault),
            Update::Roster(roster) => {
                tell(self.announcer.new_host(roster));
                tell(self.announcer.new_halt(roster));
                tell(self.announcer.new_chat_setting(roster));
                tell(self.announcer.new_delay(state));
                self.follow_join_requests(roster);
            }
            Update::Failover(FailoverStatus::Possible) => {
                note(r#"the host is gone; {"do":"go-on"} goes on without it"#)
            }
            Update::Failover(FailoverStatus::Offered(name)) => {
                note(format_args!(r#"{name} would host; {{"do":"go-on"}} agrees"#))
            }
            _ => {}
        }
    }

    fn follow_join_requests(&mut self, roster: &Roster) {
        let first = roster.join_requests.first();
        let before = std::mem::replace(&mut self.join_request, first.map(|&(link, _)| link));
        if let Some((_, name)) = first.filter(|_| before != self.join_request) {
            note(format_args!("{name} asks to join; write admit or turn-away"));
        }
    }

    pub fn follow(&mut self, update: &Update, state: &TableState) {
        match (update, &state.game) {
            (Update::Judged(verdict), _) => note(verdict),
            (Update::Checked(check), _) => {
                wording::for_terminal(|| wording::ice_complaints(check)).into_iter().for_each(note)
            }
            (Update::Welcomed { seated: true, .. }, _) => note("you have a place at the table"),
            (Update::Roster(roster), _) => tell(self.announcer.arrivals_and_departures(roster)),
            (Update::Steps { steps, live: true }, Some(game)) if !game.has_ended_early() => {
                let is_news = |event: &&Event<_>| {
                    matches!(
                        event,
                        Event::WentAway { .. }
                            | Event::CameBack { .. }
                            | Event::Left { .. }
                            | Event::Won { .. }
                            | Event::Abandoned
                            | Event::TimeUp
                            | Event::KnockedOut { .. }
                            | Event::WentOut { .. }
                    )
                };
                let news = steps.iter().flat_map(Step::events).filter(is_news);
                news.filter_map(|event| wording::event(event, &game.replay.header().names)).for_each(note);
                tell(Message::match_result(game));
            }
            _ => {}
        }
        self.follow_table(update, state);
    }
}
