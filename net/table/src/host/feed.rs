//! What the players and the host's own screen are sent, as it happens. Steps leave here only through
//! [`Step::seen_by`], and full logs only for finished rounds, to those who had a seat in them.

use std::time::Duration;

use wildstack_game::{Step, Viewer};
use wildstack_replay::StoredStep;

use super::play::Running;
use super::spectators::News;
use super::{JoinRoute, Host, HostOutput, LinkId};
use crate::limits::ticks;
use crate::protocol::{Cursor, Roster, Schedule, ToGuest, Token};

/// What the peers know already.
#[derive(Debug, Default)]
pub(super) struct Announced {
    /// With its countdowns from the clock's zero, so that passing time is no change.
    roster: Option<Roster>,
    /// Changes in the count of spectators wait for the next ping, or a crowd that arrives would
    /// cost the square of its size.
    pub watching: u16,
    /// Peers that are owed a roster, whether or not it has changed.
    pub newcomers: Vec<LinkId>,
    /// Whether the host has been told that its guests saw moves which it lacks.
    told_of_loss: bool,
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

    /// The players and the host's own screen.
    pub(super) fn audience(&self) -> Vec<LinkId> {
        let live = self.peers.iter().filter(|(_, peer)| !peer.is_stranger() && !peer.is_spectator());
        live.map(|(&link, _)| link).collect()
    }

    /// Whether `cursor` is a place in the game on the table.
    pub(super) fn is_on_record(&self, cursor: &Cursor, viewer: Viewer) -> bool {
        let held = self.game.as_ref().and_then(|game| game.steps.get(..cursor.steps as usize));
        let checksum =
            |steps: &[Step]| Cursor::checksum_of(steps.last().map(|step| step.seen_by(viewer)).as_ref());
        (cursor.table, cursor.game) == (self.table.id, self.table.games_dealt)
            && held.map(checksum) == Some(cursor.checksum)
    }

    pub(super) fn send_welcome(&mut self, link: LinkId) {
        let player = self.player_on(link).map(|player| &self.table.players[player]);
        let (seated, last_action) = (player.is_some(), player.map_or(0, |player| player.last_action));
        let (table, watch, term) = (self.table.id, self.table.watch, self.table.term);
        self.send(link, &ToGuest::Welcome { table, watch, seated, last_action, term });
    }

    /// Greets a peer that has been let in, and brings it up to date from its cursor.
    pub(super) fn welcome(&mut self, link: LinkId, token: Option<Token>, cursor: Option<Cursor>) {
        self.send_welcome(link);
        self.announced.newcomers.push(link);
        if self.peers.get(&link).is_some_and(|peer| peer.is_spectator()) {
            return self.catch_up_spectator(link, cursor);
        }
        let viewer = self.viewer_on(link);
        let fitting = cursor.filter(|cursor| self.is_on_record(cursor, viewer));
        cursor.filter(|_| fitting.is_none()).into_iter().for_each(|cursor| self.notice_loss(link, cursor));
        let was_owed = token.is_some_and(|token| self.send_endings(link, token, cursor));
        let cursor = fitting.filter(|_| !was_owed);
        if cursor.is_none() {
            self.send_stage(link);
        }
        let (Some(game), Some(peer)) = (&self.game, self.peers.get_mut(&link)) else { return };
        let (mut from, mut round) = cursor.map_or((0, 0), |it| (it.steps as usize, it.revealed as usize));
        let mut messages = Vec::new();
        // A player works out their own view of a finished round from its full log.
        while viewer.seat().is_some() && round < game.finished_rounds() {
            messages.extend(full_log(game, round));
            (from, round) = (from.max(game.round_steps(round).end), round + 1);
        }
        (peer.steps_sent, peer.rounds_revealed) = (game.steps.len(), round);
        let missed: Vec<_> = game.steps[from..].iter().map(|step| step.seen_by(viewer)).collect();
        messages.extend(ToGuest::catch_up(&missed, tick_before(&game.steps, from)));
        messages.iter().for_each(|message| self.send(link, message));
    }

    /// A saved table can't tell by itself that it is out of date, but a player who is ahead of it can.
    fn notice_loss(&mut self, link: LinkId, cursor: Cursor) {
        let lost = match &self.game {
            _ if cursor.table != self.table.id || self.announced.told_of_loss => return,
            _ if cursor.game > self.table.games_dealt => format!("played on to game {}", cursor.game),
            Some(_) if cursor.game == self.table.games_dealt => {
                format!("seen {} moves of this game", cursor.steps)
            }
            _ => return,
        };
        let name = self.name_on(link).unwrap_or_default();
        self.announced.told_of_loss = true;
        self.outputs.push_back(HostOutput::Warning(format!(
            "the saved table was out of date: {name} had {lost}, and those that it lacked are lost; the players keep their replays of them"
        )));
    }

    /// Tells everyone of a new game, or of the lobby.
    pub(super) fn announce_stage(&mut self) {
        self.audience().into_iter().for_each(|link| self.send_stage(link));
        let news = self
            .game
            .as_ref()
            .map_or(News::Lobby, |game| News::Game(self.table.games_dealt, game.header.clone()));
        self.spectators.push(self.clock.time, news);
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
        self.audience().into_iter().for_each(|link| self.feed(link));
    }

    fn feed(&mut self, link: LinkId) {
        let viewer = self.viewer_on(link);
        let (Some(game), Some(peer)) = (&self.game, self.peers.get_mut(&link)) else { return };
        let mut messages: Vec<_> = (peer.steps_sent..game.steps.len())
            .map(|index| StoredStep::new(&game.steps[index].seen_by(viewer), tick_before(&game.steps, index)))
            .map(ToGuest::Step)
            .collect();
        peer.steps_sent = game.steps.len();
        while viewer.seat().is_some() && peer.rounds_revealed < game.finished_rounds() {
            messages.extend(full_log(game, peer.rounds_revealed));
            peer.rounds_revealed += 1;
        }
        messages.iter().for_each(|message| self.send(link, message));
    }

    pub(super) fn count_spectators_afresh(&mut self) {
        self.announced.watching = self.spectator_count() as u16;
    }

    /// The roster is the last that a newcomer is sent, and so tells it that it has caught up.
    pub(super) fn announce_roster(&mut self) {
        let (code, join_requests) = (Some(self.table.code.clone()), self.join_requests().collect());
        let timeless = Some(Roster { code, join_requests, ..self.roster(Duration::ZERO) });
        let has_changed = std::mem::replace(&mut self.announced.roster, timeless) != self.announced.roster;
        let mut told = std::mem::take(&mut self.announced.newcomers);
        if !has_changed && told.is_empty() {
            return;
        }
        let roster = Roster { turn_ticks_left: self.turn_ticks_left(), ..self.roster(self.clock.play()) };
        if has_changed {
            self.spectators.push(self.clock.time, News::Roster(roster.clone()));
            told.extend(self.audience());
        }
        told.sort_unstable();
        told.dedup();
        for link in told {
            let Some(peer) = self.peers.get(&link) else { continue };
            let you = self.player_on(link).map(|player| player as u8);
            let roster = match peer.is_spectator() {
                true => self.roster_for_spectators(),
                false => Roster {
                    you,
                    code: you.map(|_| self.table.code.clone()),
                    join_requests: self.join_requests().filter(|_| peer.door == JoinRoute::Own).collect(),
                    ..roster.clone()
                },
            };
            self.send(link, &ToGuest::Roster(roster));
        }
    }

    pub(super) fn turn_ticks_left(&self) -> Option<u32> {
        let deadline = self.turn_deadline().filter(|_| self.halt().is_none())?;
        Some(ticks(deadline.saturating_sub(self.clock.play())))
    }

    /// All of it that anyone may know.
    fn roster(&self, now: Duration) -> Roster {
        let settings = &self.table.settings;
        Roster {
            players: self.table.players.iter().map(|player| player.info(self.speaker(player), now)).collect(),
            capacity: settings.capacity as u8,
            options: settings.rules.changes(),
            seeded: settings.seed.is_some(),
            locked: settings.locked,
            turn_timer_secs: settings.turn_timer(),
            spectator_delay_secs: settings.spectator_delay_secs,
            watching: self.announced.watching,
            halt: self.halt(),
            relaxed: settings.relaxed,
            asks_approval: settings.asks_approval,
            shared_screen: settings.shared_screen,
            schedule: Schedule {
                pace_ms: settings.pace_ms,
                auto_start: settings.auto_start,
                games_dealt: self.table.games_dealt,
                game_limit: settings.game_limit,
            },
            ..Roster::default()
        }
    }
}

fn full_log(game: &Running, round: usize) -> Vec<ToGuest> {
    ToGuest::reveal(round as u32, game.header.rules, &game.steps[game.round_steps(round)])
}

pub(super) fn tick_before<C>(steps: &[Step<C>], index: usize) -> u32 {
    steps[..index].last().map_or(0, Step::tick)
}
