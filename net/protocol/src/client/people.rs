//! Between a program and its table, as people come and go.

use wildstack_game::Inconsistent;
use wildstack_net_types::LinkId;
use wildstack_replay::Header;

use super::command::HostCommand;
use super::state::GameLog;
use crate::ids::PlayerId;
use crate::match_info::MatchInfo;

/// What a host can do for the people at its table, and for those who wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PeopleCommand {
    /// Gives this player's seat to whoever waits on this link.
    GiveSeat(LinkId, PlayerId),
    /// Adds a seat to the match for whoever waits on this link, from its next round on.
    DealIn(LinkId),
    Nudge(PlayerId),
    GiveTime(PlayerId),
    /// Has a bot make the turn of this player, if the game is still at this decision.
    MoveFor(PlayerId, u32),
    DeclinePause,
    /// Between games.
    ShuffleSeats,
    /// Between games, makes these two partners: the second changes places with whoever is opposite the first.
    Pair(PlayerId, PlayerId),
    /// Shuffles the seats with no regard for partners.
    DrawTeams,
    /// Whether the seats are shuffled before each game.
    SetShufflesSeats(bool),
    /// Decides the match by its scores so far. A round that is running counts for nothing.
    EndMatch,
}

impl From<PeopleCommand> for HostCommand {
    fn from(command: PeopleCommand) -> Self {
        Self::People(command)
    }
}

impl GameLog {
    /// Whether the host has ended it before anyone had won, and all of it has come.
    pub fn has_ended_early(&self) -> bool {
        self.replay.header().ended_after() == Some(self.replay.rounds().len()) && self.view().is_over()
    }

    pub(super) fn heed_early_end(&mut self) {
        if self.has_ended_early() {
            self.standings.end_early(self.timeline.latest());
        }
    }

    pub(super) fn amend(&mut self, header: &Header) -> Result<(), Inconsistent> {
        let (seats, seats_before) = (header.names.len(), self.replay.header().names.len());
        self.info = MatchInfo::of(header);
        self.replay.amend(header.clone());
        if seats > seats_before {
            self.standings.grow_to(seats);
            self.round_so_far.iter_mut().for_each(|step| *step = step.with_seats(seats));
            self.timeline = self.replay.timeline(self.viewer)?;
        }
        self.heed_early_end();
        Ok(())
    }
}
