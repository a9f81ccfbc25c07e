//! Playing on from a replay.

use wildstack_game::{Seat, Viewer};
use wildstack_table::{SavedTable, TableSettings};
use wildstack_ui::Fault;
use wildstack_ui::state::{Moment, OpenedReplay, ReplayModel};

use super::context::Context;
use super::launch::{Launch, table_setup};

/// A choice of a review, from which games are played on, and to which they lead back.
#[derive(Clone)]
pub struct Retry {
    pub opened: OpenedReplay,
    pub position: usize,
    pub seat: Seat,
}

impl Retry {
    /// The replay, open at that choice.
    pub fn into_replay(self) -> OpenedReplay {
        let moment =
            Moment { position: self.position, viewer: Viewer::Seat(self.seat), reviewed: Some(self.seat) };
        OpenedReplay { moment: Some(moment), ..self.opened }
    }

    /// Goes on to a game from there, with the draw pile shuffled afresh.
    pub fn begin(self, context: &mut Context) {
        let replay = ReplayModel::new(self.opened.clone()).ok();
        match replay.and_then(|replay| branch(&replay, self.position, self.seat, context)) {
            Some(table) => context.next = Some(Launch::Retry(Box::new(table), Box::new(self))),
            None => context.notify(Fault::UnplayableReplay),
        }
    }
}

pub fn branch(replay: &ReplayModel, position: usize, seat: Seat, context: &Context) -> Option<SavedTable> {
    let (round, _) = replay.round_at(position);
    let header = replay.opened.replay.excerpt(round)?.header().clone();
    let settings = TableSettings {
        rules: header.rules,
        capacity: replay.names.len(),
        turn_timer_secs: None,
        ..context.settings.clone()
    };
    let steps: Vec<_> = replay.round_so_far(position)?.collect();
    SavedTable::branch(table_setup(settings, None, Vec::new()), header, &steps, seat, context.prefs.level())
}
