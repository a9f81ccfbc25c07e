//! What spectators are sent: all public news, through one delay line, so that each piece comes
//! exactly as late as every other.

use std::collections::VecDeque;
use std::time::Duration;

use wildstack_game::{Glimpse, Step, Viewer};
use wildstack_replay::{Header, StoredStep};

use super::feed::tick_before;
use super::play::Running;
use super::{Host, LinkId};
use crate::limits::ticks;
use crate::protocol::{Contact, Cursor, Roster, ToGuest};

#[derive(Debug)]
pub(super) enum News {
    Lobby,
    Game(u32, Header),
    Step(Step<Glimpse>),
    Roster(Roster),
}

#[derive(Debug)]
struct ShownGame {
    number: u32,
    header: Header,
    steps: Vec<Step<Glimpse>>,
}

#[derive(Debug, Default)]
pub(super) struct SpectatorFeed {
    /// Each with when it happened, on the table's clock.
    held_back: VecDeque<(Duration, News)>,
    /// The table as spectators know it.
    game: Option<ShownGame>,
    roster: Option<(Duration, Roster)>,
}

impl SpectatorFeed {
    /// For a table that goes on with game `number`. Its clock starts with that game.
    pub fn resuming(number: u32, game: &Running) -> Self {
        let news = |step: &Step| (step.time(), News::Step(step.seen_by(Viewer::Public)));
        Self {
            held_back: game.steps.iter().map(news).collect(),
            game: Some(ShownGame { number, header: game.header.clone(), steps: Vec::new() }),
            roster: None,
        }
    }

    pub fn push(&mut self, time: Duration, news: News) {
        match news {
            // A spectator who comes early needs some roster to be told of the delay.
            News::Roster(roster) if self.roster.is_none() => self.roster = Some((time, roster)),
            news => self.held_back.push_back((time, news)),
        }
    }

    pub fn holds_back_moves(&self) -> bool {
        self.held_back.iter().any(|(_, news)| matches!(news, News::Step(_)))
    }

    /// When the game that spectators see, or any after it, last left the table.
    pub fn last_change_of_stage(&self) -> Option<Duration> {
        self.held_back.iter().rfind(|(_, news)| matches!(news, News::Lobby | News::Game(..))).map(|it| it.0)
    }

    fn stage(&self) -> ToGuest {
        let announce =
            |game: &ShownGame| ToGuest::Game { number: game.number, header: game.header.clone(), seat: None };
        self.game.as_ref().map_or(ToGuest::Lobby, announce)
    }

    fn steps(&self) -> &[Step<Glimpse>] {
        self.game.as_ref().map_or(&[], |game| &game.steps)
    }
}

impl Host {
    pub(super) fn spectator_delay(&self) -> Duration {
        Duration::from_secs(self.table.settings.spectator_delay_secs.unwrap_or(0).into())
    }

    pub(super) fn spectator_links(&self) -> Vec<LinkId> {
        self.peers.iter().filter(|(_, peer)| peer.is_spectator()).map(|(&link, _)| link).collect()
    }

    /// When spectators are next owed something, on the table's clock.
    pub(super) fn next_release(&self) -> Option<Duration> {
        Some(self.spectators.held_back.front()?.0 + self.spectator_delay())
    }

    pub(super) fn feed_spectators(&mut self) {
        self.clock
            .time
            .checked_sub(self.spectator_delay())
            .into_iter()
            .for_each(|due| self.release_until(due));
    }

    /// Lets spectators have all that had happened by `time`.
    pub(super) fn release_until(&mut self, time: Duration) {
        while let Some((happened, news)) = self.spectators.held_back.pop_front_if(|(at, _)| *at <= time) {
            let feed = &mut self.spectators;
            let index = feed.steps().len();
            let message = match news {
                News::Lobby => {
                    feed.game = None;
                    feed.stage()
                }
                News::Game(number, header) => {
                    feed.game = Some(ShownGame { number, header, steps: Vec::new() });
                    feed.stage()
                }
                News::Step(step) => {
                    let stored = StoredStep::new(&step, tick_before(feed.steps(), index));
                    feed.game.as_mut().expect("a game comes before its steps").steps.push(step);
                    ToGuest::Step(stored)
                }
                News::Roster(roster) => {
                    feed.roster = Some((happened, roster));
                    ToGuest::Roster(self.roster_for_spectators())
                }
            };
            let encoded = message.encode();
            for (&link, peer) in self.peers.iter_mut().filter(|(_, peer)| peer.is_spectator()) {
                match message {
                    // It has had this step from the host before a restart.
                    ToGuest::Step(_) if peer.steps_sent > index => continue,
                    ToGuest::Step(_) => peer.steps_sent += 1,
                    ToGuest::Roster(_) => {}
                    _ => peer.steps_sent = 0,
                }
                self.unreleased.push(super::HostOutput::Send(link, encoded.clone()));
            }
        }
    }

    /// As it was a delay ago, but for what concerns the spectators themselves.
    pub(super) fn roster_for_spectators(&self) -> Roster {
        let Some((happened, mut roster)) = self.spectators.roster.clone() else { return Roster::default() };
        let age = ticks(self.clock.time.saturating_sub(happened + self.spectator_delay()));
        for player in roster.players.iter_mut().filter(|_| roster.halt.is_none()) {
            if let Contact::Away { removal_ticks_left: Some(left) } = &mut player.contact {
                *left = left.saturating_sub(age);
            }
        }
        // An old roster's countdown is for a turn that may be long over.
        roster.turn_ticks_left = match self.spectator_delay().is_zero() {
            true => self.turn_ticks_left(),
            false => roster.turn_ticks_left.filter(|_| age == 0),
        };
        roster.spectator_delay_secs = self.table.settings.spectator_delay_secs;
        roster.watching = self.announced.watching;
        roster
    }

    /// Brings a spectator who has been let in as far as the others are.
    pub(super) fn catch_up_spectator(&mut self, link: LinkId, cursor: Option<Cursor>) {
        let (feed, table) = (&self.spectators, self.table.id);
        let fits = |cursor: &Cursor| {
            let shown = feed.steps().get(..cursor.steps as usize);
            feed.game.as_ref().is_some_and(|game| (cursor.table, cursor.game) == (table, game.number))
                && (shown.is_some_and(|steps| cursor.checksum == Cursor::checksum_of(steps.last()))
                    || self.is_on_record(cursor, Viewer::Public))
        };
        let held = cursor.filter(fits).map(|cursor| cursor.steps as usize);
        let mut messages = Vec::from_iter(held.is_none().then(|| feed.stage()));
        let (held, shown) = (held.unwrap_or(0), feed.steps().len());
        if feed.game.is_some() {
            let from = held.min(shown);
            messages.extend(ToGuest::catch_up(&feed.steps()[from..], tick_before(feed.steps(), from)));
        }
        self.peers.entry(link).and_modify(|peer| peer.steps_sent = held.max(shown));
        messages.iter().for_each(|message| self.send(link, message));
    }

    /// What the spectator on `link` holds, as it would say itself.
    pub(super) fn cursor_of_spectator(&self, link: LinkId) -> Option<Cursor> {
        let (game, steps) = (self.spectators.game.as_ref()?, self.peers.get(&link)?.steps_sent);
        Some(Cursor {
            table: self.table.id,
            game: game.number,
            steps: steps as u32,
            revealed: 0,
            checksum: Cursor::checksum_of(game.steps.get(..steps)?.last()),
        })
    }
}
