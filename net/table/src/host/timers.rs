//! Everything that the host does because time has passed.

use std::time::Duration;

use wildstack_game::{Action, MIN_SEATS, Presence};

use super::player::{Link, Player};
use super::{JoinRoute, Host, LinkId};
use crate::limits::{PING_INTERVAL, turn_allowance};
use crate::protocol::{AutoStart, ToGuest};

/// A timer that fires later than this means that the host itself was not running.
const SUSPENSION: Duration = Duration::from_secs(2);
/// Bots at a pace of 0 would otherwise keep the driver from its links.
const TIMERS_PER_CALL: usize = 32;
/// How long the results of a round stay up, in multiples of the pace.
const RESULTS_PACES: u32 = 8;

/// Of timers due at the same time, the one listed first fires first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    /// A link has not greeted in time.
    Greeting(LinkId),
    /// A successor has not answered, or a canvass has found no majority.
    FailoverStatus,
    /// A player's link has been down for its whole grace, so the seat is away.
    Grace(usize),
    /// A player has been away too long, and is out of the game.
    Removal(usize),
    /// A bot's move, or a forced one, is due.
    Move,
    /// The seat on turn has taken too long.
    Turn,
    /// Some news is old enough for delayed spectators.
    Release,
    /// The deal has waited long enough for a commitment or a share.
    Shuffle,
    /// The results have been up long enough for the match to go on.
    NextRound,
    /// The table is filled, or its last game has been up long enough.
    NextGame,
    /// Time to measure the links. It also bounds how long a suspension can go unnoticed.
    Ping,
}

impl Host {
    /// When [`handle_timeout`](Self::handle_timeout) is next needed.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.next_timer().map(|(due, _)| self.clock.driver_time(due))
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        let time = self.table_time_at(now);
        for _ in 0..TIMERS_PER_CALL {
            let Some((due, timer)) = self.next_timer().filter(|&(due, _)| due <= time) else { return };
            // Firing at the deadline itself keeps a seeded game the same however late the driver is.
            self.clock.time = self.clock.time.max(due);
            self.fire(timer);
            self.settle();
            // A tab draws its frames between the slices of a bot's search.
            if self.game.as_ref().is_some_and(|game| game.dealer.is_thinking()) {
                return;
            }
        }
    }

    pub(super) fn advance(&mut self, now: Duration) {
        self.clock.time = self.table_time_at(now);
    }

    fn table_time_at(&mut self, now: Duration) -> Duration {
        self.clock.latest = now;
        let due = self.next_timer().map(|(due, _)| due.max(self.clock.time));
        if let Some(due) = due.filter(|&due| self.clock.table_time(now) > due + SUSPENSION) {
            if self.clock.table_time(now) > due + PING_INTERVAL {
                self.doubt_after_suspension();
            }
            self.clock.anchor = (due, now);
            self.announced.repeat_roster();
        }
        self.clock.table_time(now)
    }

    fn next_timer(&self) -> Option<(Duration, Timer)> {
        let players = self.table.players.iter().enumerate().filter(|_| !self.table.settings.relaxed);
        let players = players.flat_map(|(index, player)| {
            [(player.away_at(), Timer::Grace(index)), (player.removal_at(), Timer::Removal(index))]
        });
        let of_play = players.chain([
            (self.game.as_ref().and_then(|game| Some(game.began + game.dealer.poll_timeout()?)), Timer::Move),
            (self.turn_deadline(), Timer::Turn),
            (self.shuffling.as_ref().map(|shuffling| shuffling.deadline), Timer::Shuffle),
            (self.next_round_at(), Timer::NextRound),
            (self.next_game_at(), Timer::NextGame),
        ]);
        let online =
            self.table.settings.endpoint.is_some() || self.peers.values().any(|peer| peer.door != JoinRoute::Own);
        let greetings =
            self.peers.iter().map(|(&link, peer)| (peer.greeting_deadline(), Timer::Greeting(link)));
        let of_links = greetings.chain([
            (self.reign.deadline(), Timer::FailoverStatus),
            (self.next_release(), Timer::Release),
            (online.then_some(self.next_ping), Timer::Ping),
        ]);

        let of_play = of_play.filter_map(|(due, timer)| Some((self.clock.when_played(due?)?, timer)));
        of_links.filter_map(|(due, timer)| Some((due?, timer))).chain(of_play).min().filter(|_| !self.closed)
    }

    pub(super) fn turn_deadline(&self) -> Option<Duration> {
        let game = self.game.as_ref()?;
        let view = game.dealer.public();
        let is_person = self.table.players[view.turn()].played_by().is_none();
        let timer_secs = self.table.settings.turn_timer().filter(|_| is_person);
        // Going away can only shorten a turn, and coming back only undoes that.
        let budget =
            turn_allowance(Presence::Here, view.phase(), timer_secs).map(|time| game.turn_began + time);
        let if_away =
            turn_allowance(view.presence(view.turn()), view.phase(), None).map(|time| game.away_since + time);
        budget.into_iter().chain(if_away).min()
    }

    fn results_end(&self) -> Option<Duration> {
        let game = self.game.as_ref().filter(|game| game.round_is_over())?;
        Some(game.last_move() + self.table.settings.pace() * RESULTS_PACES)
    }

    /// A solo player keeps nobody waiting, and deals when they are ready.
    fn next_round_at(&self) -> Option<Duration> {
        self.results_end().filter(|_| self.is_playing() && self.shuffling.is_none() && !self.table.is_solo())
    }

    fn next_game_at(&self) -> Option<Duration> {
        let auto_start = self.table.settings.auto_start;
        match &self.game {
            _ if self.is_playing() || self.table.owes_deal => None,
            _ if self.has_played_enough() => self.closing_time(),
            Some(_) if matches!(auto_start, AutoStart::Never | AutoStart::FirstGame) => None,
            Some(_) => self.results_end(),
            None if auto_start == AutoStart::Never => None,
            None if auto_start == AutoStart::FirstGame && self.table.games_dealt > 0 => None,
            None => self.is_filled().then_some(self.clock.play()),
        }
    }

    fn has_played_enough(&self) -> bool {
        self.table.settings.game_limit.is_some_and(|limit| self.table.games_dealt >= limit)
    }

    fn is_filled(&self) -> bool {
        if self.table.settings.auto_start == AutoStart::WithWhoeverStays && self.table.games_dealt > 0 {
            return self.table.staying().filter(|player| player.is_ready()).count() >= MIN_SEATS;
        }
        self.table.is_full()
            && self.table.staying().count() >= MIN_SEATS
            && self.table.staying().all(Player::is_ready)
    }

    fn fire(&mut self, timer: Timer) {
        let time = self.clock.play();
        match timer {
            Timer::FailoverStatus => self.give_up_succession(),
            Timer::Greeting(link) => self.hang_up(link),
            Timer::Grace(player) => self.table.players[player].link = Link::Away { since: time },
            Timer::Removal(player) => self.put_out(player),
            Timer::Move => {
                let step = self.game.as_mut().and_then(|game| game.dealer.handle_timeout(time - game.began));
                step.into_iter().for_each(|step| self.record(step));
            }
            Timer::Turn => self.time_out_turn(),
            Timer::Release => self.feed_spectators(),
            Timer::Shuffle => self.go_on_shuffling(),
            Timer::NextRound => self.shuffle_for_next_round(),
            Timer::NextGame if self.has_played_enough() => self.close(),
            Timer::NextGame if self.is_filled() => self.start(),
            Timer::NextGame => self.return_to_lobby(),
            Timer::Ping => {
                self.next_ping = self.clock.time + PING_INTERVAL;
                self.count_spectators_afresh();
                let links: Vec<_> = self.table.players.iter().filter_map(|player| player.link_id).collect();
                links.into_iter().for_each(|link| self.ping(link));
            }
        }
    }

    fn time_out_turn(&mut self) {
        let Some(view) = self.game.as_ref().map(|game| game.dealer.public()) else { return };
        let seat = view.turn();
        if view.presence(seat) == Presence::Here {
            self.table.players[seat].time_out();
        }
        self.apply(seat, Action::Timeout, Duration::ZERO).expect("the seat on turn can always be timed out");
    }

    pub(super) fn ping(&mut self, link: LinkId) {
        if self.peers.get_mut(&link).is_some_and(|peer| peer.start_ping(self.clock.time)) {
            self.send(link, &ToGuest::Ping);
        }
    }
}
