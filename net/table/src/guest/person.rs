//! What a guest tells its table of the person at its window: their look, and that they are ready.
//! Both outlast a link, and are said again to whoever hosts next.

use wildstack_protocol::{Capabilities, GameLog, Look, Roster, RoundId, ToHost};

use super::machine::Guest;

/// Someone at a window, for whom a round's results wait.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Person {
    /// What they have picked, if anything.
    pub look: Option<Look>,
}

#[derive(Debug, Default)]
pub(super) struct Wishes {
    reads_results: bool,
    pub look: Option<Look>,
    /// The next is sent only once the roster shows this one, so no speed of picking makes a flood.
    look_under_way: Option<Look>,
    ready_after: Option<RoundId>,
}

impl Wishes {
    pub fn capabilities(&self) -> Capabilities {
        if self.reads_results { Capabilities::OURS } else { Capabilities::OURS.without(Capabilities::READY) }
    }
}

impl Guest {
    /// Without a person it is a bot or a script, and counts as ready by itself.
    pub fn played_by(mut self, person: Option<Person>) -> Self {
        (self.wishes.reads_results, self.wishes.look) = (person.is_some(), person.and_then(|it| it.look));
        self
    }

    pub fn set_look(&mut self, look: Look) {
        self.wishes.look = Some(look);
        self.send_look();
    }

    /// Says that the player has read the results that are up, if any are.
    pub fn be_ready(&mut self) {
        let round = self.finished_round();
        if std::mem::replace(&mut self.wishes.ready_after, round) != round {
            self.send_readiness();
        }
    }

    /// An older host waits for nobody, which is the same as everyone being ready.
    pub(super) fn fill_in_readiness(&self, roster: &mut Roster) {
        if roster.you.is_some() && !self.hosts_capabilities.contains(Capabilities::READY) {
            roster.players.iter_mut().for_each(|player| player.ready = true);
        }
    }

    /// After each roster, of which a link's first may be from a host that has heard nothing yet.
    pub(super) fn follow_up_wishes(&mut self, is_first_roster: bool) {
        let (shown, round) = (self.state.me().and_then(|me| me.look), self.finished_round());
        self.wishes.look_under_way.take_if(|look| is_first_roster || Some(*look) == shown);
        self.wishes.ready_after.take_if(|ready_after| Some(*ready_after) != round);
        self.send_look();
        if is_first_roster {
            self.send_readiness();
        }
    }

    fn finished_round(&self) -> Option<RoundId> {
        self.state.game.as_ref().and_then(GameLog::finished_round)
    }

    fn send_look(&mut self) {
        if let (Some(look), None, Some(me)) = (self.wishes.look, self.wishes.look_under_way, self.state.me())
            && me.look != Some(look)
            && self.tell(&ToHost::Look(look))
        {
            self.wishes.look_under_way = Some(look);
        }
    }

    fn send_readiness(&mut self) {
        if let Some(round) = self.wishes.ready_after {
            self.tell(&ToHost::Ready(round));
        }
    }
}
