//! What each peer is sent. Steps leave here only through [`Step::seen_by`], and full logs only for
//! finished rounds, to those who had a seat in them.

use std::time::Duration;

use wildstack_game::{Step, Viewer};
use wildstack_replay::StoredStep;

use super::peer::Peer;
use super::play::Running;
use super::{Host, LinkId};
use crate::limits::ticks;
use crate::protocol::{Cursor, Roster, ToGuest};

/// What the peers know already.
#[derive(Debug, Default)]
pub(super) struct Announced {
    /// With its countdowns from the clock's zero, so that passing time is no change.
    roster: Option<Roster>,
    /// Changes in the count of spectators wait for the next ping, or a crowd that arrives would
    /// cost the square of its size.
    watching: usize,
    /// Peers that have yet to get any roster.
    newcomers: Vec<LinkId>,
}

impl Announced {
    pub fn repeat_roster(&mut self) {
        self.roster = None;
    }
}

impl Host {
    fn viewer_on(&self, link: LinkId) -> Viewer {
        self.player_on(link).and_then(|player| self.seat_of(player)).map_or(Viewer::Public, Viewer::Seat)
    }

    fn audience(&self) -> Vec<LinkId> {
        self.peers.iter().filter(|(_, peer)| !peer.is_stranger()).map(|(&link, _)| link).collect()
    }

    fn delay_for(&self, peer: &Peer) -> Duration {
        let delay = self.table.settings.spectator_delay_secs.filter(|_| peer.is_spectator());
        Duration::from_secs(delay.unwrap_or(0).into())
    }

    /// How many steps are old enough for a peer with this delay.
    fn steps_due(&self, delay: Duration) -> usize {
        let Some(game) = &self.game else { return 0 };
        game.steps.partition_point(|step| game.began + step.time() + delay <= self.clock.play())
    }

    /// When a delayed spectator is next owed a step.
    pub(super) fn next_release(&self) -> Option<Duration> {
        let game = self.game.as_ref()?;
        let owed =
            |peer: &Peer| Some(game.began + game.steps.get(peer.steps_sent)?.time() + self.delay_for(peer));
        self.peers.values().filter(|peer| peer.is_spectator()).filter_map(owed).min()
    }

    pub(super) fn cursor_of(&self, link: LinkId) -> Option<Cursor> {
        let peer = self.peers.get(&link)?;
        Some(Cursor {
            table: self.table.id,
            game: self.table.games_dealt,
            steps: peer.steps_sent as u32,
            revealed: 0,
        })
    }

    /// Greets a peer that has been let in, and brings it up to date from its cursor.
    pub(super) fn welcome(&mut self, link: LinkId, cursor: Option<Cursor>) {
        let player = self.player_on(link).map(|player| &self.table.players[player]);
        let (seated, last_action) = (player.is_some(), player.map_or(0, |player| player.last_action));
        self.send(
            link,
            &ToGuest::Welcome {
                table: self.table.id,
                watch: self.table.watch,
                seated,
                last_action,
                term: self.table.term,
            },
        );
        self.announced.newcomers.push(link);
        let logged = self.game.as_ref().map(|game| game.steps.len());
        let cursor = cursor.filter(|cursor| {
            (cursor.table, cursor.game) == (self.table.id, self.table.games_dealt)
                && Some(cursor.steps as usize) <= logged
        });
        if cursor.is_none() {
            self.send_stage(link);
        }
        let viewer = self.viewer_on(link);
        let due = self.peers.get(&link).map_or(0, |peer| self.steps_due(self.delay_for(peer)));
        let (Some(game), Some(peer)) = (&self.game, self.peers.get_mut(&link)) else { return };
        let (mut from, mut round) = cursor.map_or((0, 0), |it| (it.steps as usize, it.revealed as usize));
        let mut messages = Vec::new();
        // A player works out their own view of a finished round from its full log.
        while viewer.seat().is_some()
            && round < game.finished_rounds()
            && from == game.round_steps(round).start
        {
            messages.extend(full_log(game, round));
            (from, round) = (game.round_steps(round).end, round + 1);
        }
        (peer.steps_sent, peer.rounds_revealed) = (due.max(from), round);
        let missed: Vec<_> =
            game.steps[from..peer.steps_sent].iter().map(|step| step.seen_by(viewer)).collect();
        messages.extend(ToGuest::catch_up(&missed, tick_before(&game.steps, from)));
        messages.iter().for_each(|message| self.send(link, message));
    }

    /// Tells everyone of a new game, or of the lobby.
    pub(super) fn announce_stage(&mut self) {
        self.audience().into_iter().for_each(|link| self.send_stage(link));
        self.announced.repeat_roster();
    }

    fn send_stage(&mut self, link: LinkId) {
        let message = self.game.as_ref().map_or(ToGuest::Lobby, |game| ToGuest::Game {
            number: self.table.games_dealt,
            header: game.header.clone(),
            seat: self.viewer_on(link).seat().map(|seat| seat as u8),
        });
        self.send(link, &message);
        self.peers.entry(link).and_modify(|peer| (peer.steps_sent, peer.rounds_revealed) = (0, 0));
    }

    pub(super) fn feed_steps(&mut self) {
        for link in self.audience() {
            self.feed(link, self.steps_due(self.delay_for(&self.peers[&link])));
        }
    }

    /// Sends what delayed spectators still lack of a game that is leaving the table.
    pub(super) fn feed_the_rest(&mut self) {
        let logged = self.game.as_ref().map_or(0, |game| game.steps.len());
        self.audience().into_iter().for_each(|link| self.feed(link, logged));
    }

    fn feed(&mut self, link: LinkId, until: usize) {
        let viewer = self.viewer_on(link);
        let (Some(game), Some(peer)) = (&self.game, self.peers.get_mut(&link)) else { return };
        let mut messages: Vec<_> = (peer.steps_sent..until)
            .map(|index| StoredStep::new(&game.steps[index].seen_by(viewer), tick_before(&game.steps, index)))
            .map(ToGuest::Step)
            .collect();
        peer.steps_sent = peer.steps_sent.max(until);
        while viewer.seat().is_some() && peer.rounds_revealed < game.finished_rounds() {
            let round = peer.rounds_revealed;
            messages.extend(full_log(game, round));
            peer.rounds_revealed += 1;
        }
        messages.iter().for_each(|message| self.send(link, message));
    }

    pub(super) fn count_spectators_afresh(&mut self) {
        self.announced.watching = self.spectator_count();
    }

    pub(super) fn announce_roster(&mut self) {
        let timeless = Some(self.roster(Duration::ZERO));
        let newcomers = std::mem::take(&mut self.announced.newcomers);
        let told = if timeless == self.announced.roster { newcomers } else { self.audience() };
        self.announced.roster = timeless;
        if told.is_empty() {
            return;
        }
        let mut roster = self.roster(self.clock.play());
        roster.turn_ticks_left = self
            .turn_deadline()
            .filter(|_| roster.halt.is_none())
            .map(|deadline| ticks(deadline.saturating_sub(self.clock.play())));
        for link in told.into_iter().filter(|link| self.peers.contains_key(link)).collect::<Vec<_>>() {
            let you = self.player_on(link).map(|player| player as u8);
            let is_own = self.peers[&link].door == super::Door::Own;
            let (code, knocking) = (
                roster.code.clone().filter(|_| you.is_some()),
                if is_own { roster.knocking.clone() } else { Vec::new() },
            );
            self.send(link, &ToGuest::Roster(Roster { you, code, knocking, ..roster.clone() }));
        }
    }

    fn roster(&self, now: Duration) -> Roster {
        let settings = &self.table.settings;
        Roster {
            players: self.table.players.iter().map(|player| player.info(self.speaker(player), now)).collect(),
            you: None,
            capacity: settings.capacity as u8,
            options: settings.rules.changes(),
            seeded: settings.seed.is_some(),
            locked: settings.locked,
            turn_timer_secs: settings.turn_timer(),
            spectator_delay_secs: settings.spectator_delay_secs,
            watching: self.announced.watching as u16,
            turn_ticks_left: None,
            halt: self.halt(),
            relaxed: settings.relaxed,
            asks_approval: settings.asks_approval,
            shared_screen: settings.shared_screen,
            code: Some(self.table.code.clone()),
            knocking: self.knocking().collect(),
        }
    }
}

fn full_log(game: &Running, round: usize) -> Vec<ToGuest> {
    ToGuest::reveal(round as u32, game.header.rules, &game.steps[game.round_steps(round)])
}

fn tick_before(steps: &[Step], index: usize) -> u32 {
    steps[..index].last().map_or(0, Step::tick)
}
