//! Everything that the host does because time has passed.

use std::time::Duration;

use wildstack_game::MIN_SEATS;
use wildstack_net_types::LinkId;
use wildstack_protocol::limits::{LAST_CALL, PING_INTERVAL};
use wildstack_protocol::{AutoStart, PlayerId};

use super::table::Table;
use super::{blitz, mixes, outside_bots, results};
use crate::parts::{Player, RunningMatch};

/// A timer that fires later than this means that the host itself was not running.
const SUSPENSION: Duration = Duration::from_secs(2);

/// Of timers due at the same time, the one listed first fires first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    /// A blitz round has had its time.
    Blitz,
    /// A link has not greeted in time.
    Greeting(LinkId),
    /// A successor has not answered, or a candidate has found no majority.
    Election,
    /// A player's link has been down for its whole grace, so the seat is away.
    Grace(PlayerId),
    /// A player has been away too long, and is out of the game.
    Removal(PlayerId),
    /// A bot's move, or a forced one, is due.
    Move,
    /// The same of a bot that is another program.
    OutsideMove,
    /// The seat on turn has taken too long.
    Turn,
    /// A look has waited its turn.
    Look,
    /// Some news is old enough for delayed spectators.
    Release,
    /// The deal has waited long enough for a commitment or a share.
    Shuffle,
    /// Everyone is ready for the match to go on, or has had long enough.
    NextRound,
    /// The table is filled, or its last game has been up long enough.
    NextGame,
    /// Time to measure the links. It also bounds how long a suspension can go unnoticed.
    Ping,
}

/// The table's time when the driver's is `now`, which leaves out any suspension.
pub(super) fn time_at(table: &mut Table, now: Duration) -> Duration {
    let due = next(table).map(|(due, _)| due.max(table.clock.time()));
    let time = table.clock.read(now);
    let Some(due) = due.filter(|&due| time > due + SUSPENSION) else { return time };
    if time > due + PING_INTERVAL {
        table.election.handle_suspension(&mut table.links);
    }
    table.clock.skip_suspension(due, now);
    table.rosters.repeat();
    due
}

/// On the table's clock.
pub(super) fn next(table: &Table) -> Option<(Duration, Timer)> {
    let settings = &table.info.settings;
    let players = table.members.iter().filter(|_| !settings.relaxed).flat_map(|player| {
        [(player.away_at(), Timer::Grace(player.id())), (player.removal_at(), Timer::Removal(player.id()))]
    });
    let of_play = players.chain([
        (table.runner.game().and_then(RunningMatch::next_move_at), Timer::Move),
        (table.outside_bots.next_move_at(), Timer::OutsideMove),
        (table.turn_deadline(), Timer::Turn),
        (blitz::deadline(table), Timer::Blitz),
        (table.runner.shuffle_deadline(), Timer::Shuffle),
        (results::next_round_at(table), Timer::NextRound),
        (next_game_at(table), Timer::NextGame),
    ]);
    let is_online = settings.endpoint.is_some() || table.links.iter().any(|(_, peer)| !peer.is_own());
    let greetings = table.links.iter().map(|(link, peer)| (peer.greeting_deadline(), Timer::Greeting(link)));
    let of_links = greetings.chain([
        (table.election.poll_timeout(), Timer::Election),
        (table.members.iter().filter_map(Player::look_due_at).min(), Timer::Look),
        (table.spectators.oldest_news().map(|time| time + settings.spectator_delay()), Timer::Release),
        (is_online.then_some(table.next_ping), Timer::Ping),
    ]);

    let of_play = of_play.filter_map(|(due, timer)| Some((table.clock.when_played(due?)?, timer)));
    of_links
        .filter_map(|(due, timer)| Some((due?, timer)))
        .chain(of_play)
        .min()
        .filter(|_| !table.is_closed())
}

pub(super) fn fire(table: &mut Table, timer: Timer) {
    let now = table.clock.play();
    match timer {
        // The parts see to these themselves, when the host settles.
        Timer::Election | Timer::Look | Timer::Release | Timer::Shuffle => {}
        Timer::Blitz => _ = blitz::end_round_if_due(table),
        Timer::Greeting(link) => table.hang_up(link),
        Timer::Grace(player) => table.members.change(player, |player| player.go_away(now)),
        Timer::Removal(player) => table.put_out(player),
        Timer::Move => table.run_match(|runner, _| runner.make_due_move(now)),
        Timer::OutsideMove => outside_bots::make_due_move(table),
        Timer::Turn => {
            let idle = table.run_match(|runner, _| runner.time_out_turn(now));
            idle.into_iter().for_each(|player| table.members.change(player, Player::time_out));
        }
        Timer::NextRound => table.start(),
        Timer::NextGame if has_played_enough(table) => table.close(),
        Timer::NextGame if is_filled(table) => table.start(),
        Timer::NextGame => table.return_to_lobby(),
        Timer::Ping => {
            table.next_ping = table.clock.time() + PING_INTERVAL;
            table.rosters.set_watching(table.spectators.count());
            table
                .members
                .iter()
                .filter_map(Player::link)
                .for_each(|link| table.links.ping(link, table.clock.time()));
        }
    }
}

fn next_game_at(table: &Table) -> Option<Duration> {
    let (auto_start, deals) = (table.info.settings.auto_start, table.runner.record());
    match table.runner.game() {
        _ if table.runner.is_playing() || deals.owes_deal => None,
        _ if has_played_enough(table) => closing_time(table),
        Some(_) if matches!(auto_start, AutoStart::Never | AutoStart::FirstGame) => None,
        Some(_) => results::pause_end(table),
        None => (is_due_to_leave_lobby(table) && mixes::fault(table).is_none()).then_some(table.clock.play()),
    }
}

/// Whether the table waits in its lobby with all the players that it starts by itself for.
pub(super) fn is_due_to_leave_lobby(table: &Table) -> bool {
    let starts_by_itself = match table.info.settings.auto_start {
        AutoStart::Never => false,
        AutoStart::FirstGame => table.runner.record().games_dealt == 0,
        AutoStart::EveryGame | AutoStart::WithWhoeverStays => true,
    };
    starts_by_itself && table.runner.game().is_none() && !table.runner.is_playing() && is_filled(table)
}

fn has_played_enough(table: &Table) -> bool {
    table.info.settings.game_limit.is_some_and(|limit| table.runner.record().games_dealt >= limit)
}

fn is_filled(table: &Table) -> bool {
    let staying = || table.members.staying();
    if table.info.settings.auto_start == AutoStart::WithWhoeverStays && table.runner.record().games_dealt > 0
    {
        return staying().filter(|player| player.can_be_dealt_in()).count() >= MIN_SEATS;
    }
    table.is_full() && staying().count() >= MIN_SEATS && staying().all(Player::can_be_dealt_in)
}

/// When a table that has played its last game may close.
fn closing_time(table: &Table) -> Option<Duration> {
    let is_awaited = |game: &RunningMatch| {
        let mut spectators = table.links.iter().filter(|(_, peer)| peer.is_spectator() && peer.is_reachable);
        table.endings.unconfirmed(game, &table.members).any(|player| !player.is_away())
            || spectators.any(|(_, peer)| peer.confirmed_game != game.number())
    };
    match table.runner.game() {
        _ if table.spectators.holds_back_moves() && table.spectators.count() > 0 => None,
        Some(game) if is_awaited(game) => {
            Some(game.last_move() + table.info.settings.spectator_delay() + LAST_CALL)
        }
        _ => Some(table.clock.play()),
    }
}
