use wildstack_game::{Event, Step};
use wildstack_net::Succession;
use wildstack_net::{TableState, Update};

use super::output::note;
use crate::app::{Doorman, sentence_for};

/// Tells the terminal who comes, goes and wins, for a table that has no window.
#[derive(Default)]
pub struct Headlines(Doorman);

impl Headlines {
    /// Halts, and changes of host.
    pub fn follow_table(&mut self, state: &TableState) {
        state.roster.iter().flat_map(|roster| self.0.table_news(roster)).for_each(note);
    }

    pub fn follow(&mut self, update: &Update, state: &TableState) {
        match (update, &state.game) {
            (Update::Warning(warning) | Update::Notice(warning), _) => note(warning),
            (Update::Judged(verdict), _) => note(verdict),
            (Update::Checked(checkup), _) => checkup.complaints().into_iter().for_each(note),
            (Update::Welcomed { seated: true, .. }, _) => note("you have a place at the table"),
            (Update::Roster(roster), _) => {
                self.0.news(roster).into_iter().for_each(note);
                self.follow_table(state);
            }
            (Update::Succession(Succession::Possible), _) => {
                note(r#"the host is gone; {"do":"go-on"} goes on without it"#)
            }
            (Update::Succession(Succession::Offered(name)), _) => {
                note(format_args!(r#"{name} would host; {{"do":"go-on"}} agrees"#))
            }
            (Update::Steps { steps, live: true }, Some(game)) => {
                let is_news = |event: &&Event<_>| {
                    matches!(
                        event,
                        Event::WentAway { .. }
                            | Event::CameBack { .. }
                            | Event::Left { .. }
                            | Event::Won { .. }
                    )
                };
                let news = steps.iter().flat_map(Step::events).filter(is_news);
                news.filter_map(|event| sentence_for(event, &game.replay.header().names)).for_each(note);
            }
            _ => {}
        }
    }
}
