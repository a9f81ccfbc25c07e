use wildstack_game::{Event, Step};
use wildstack_net::{Roster, FailoverStatus, TableState, Update};

use super::output::note;
use crate::app::{RosterAnnouncer, match_result, sentence_for};

/// Tells the terminal who comes, goes and wins, for a table that has no window.
#[derive(Default)]
pub struct Headlines {
    announcer: RosterAnnouncer,
    knock: Option<u64>,
}

impl Headlines {
    /// All but the game itself, which a stream of JSON has.
    pub fn follow_table(&mut self, update: &Update, state: &TableState) {
        match update {
            Update::Warning(words) | Update::Notice(words) | Update::Unrecorded(words) => note(words),
            Update::Roster(roster) => {
                self.announcer.table_news(roster).into_iter().for_each(note);
                self.announcer.delay_news(state).into_iter().for_each(note);
                self.follow_knock(roster);
            }
            Update::FailoverStatus(FailoverStatus::Possible) => {
                note(r#"the host is gone; {"do":"go-on"} goes on without it"#)
            }
            Update::FailoverStatus(FailoverStatus::Offered(name)) => {
                note(format_args!(r#"{name} would host; {{"do":"go-on"}} agrees"#))
            }
            _ => {}
        }
    }

    fn follow_knock(&mut self, roster: &Roster) {
        let first = roster.join_requests.first();
        let before = std::mem::replace(&mut self.knock, first.map(|&(link, _)| link));
        if let Some((_, name)) = first.filter(|_| before != self.knock) {
            note(format_args!("{name} asks to join; write admit or turn-away"));
        }
    }

    pub fn follow(&mut self, update: &Update, state: &TableState) {
        match (update, &state.game) {
            (Update::Judged(verdict), _) => note(verdict),
            (Update::Checked(checkup), _) => checkup.complaints().into_iter().for_each(note),
            (Update::Welcomed { seated: true, .. }, _) => note("you have a place at the table"),
            (Update::Roster(roster), _) => self.announcer.news(roster).into_iter().for_each(note),
            (Update::Steps { steps, live: true }, Some(game)) => {
                let is_news = |event: &&Event<_>| {
                    matches!(
                        event,
                        Event::WentAway { .. }
                            | Event::CameBack { .. }
                            | Event::Left { .. }
                            | Event::Won { .. }
                            | Event::Abandoned
                    )
                };
                let news = steps.iter().flat_map(Step::events).filter(is_news);
                news.filter_map(|event| sentence_for(event, &game.replay.header().names)).for_each(note);
                match_result(game).into_iter().for_each(note);
            }
            _ => {}
        }
        self.follow_table(update, state);
    }
}
