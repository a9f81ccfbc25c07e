//! How long a round's results stay up.

use std::time::Duration;

use wildstack_game::Presence;
use wildstack_protocol::limits::RESULTS_WAIT;

use super::table::Table;
use crate::parts::Player;

/// How long they stay up for those who can't say that they are ready, in multiples of the pace.
const PAUSE_PACES: u32 = 8;

pub(super) fn pause_end(table: &Table) -> Option<Duration> {
    let game = table.runner.game().filter(|game| game.round_is_over())?;
    Some(game.last_move().max(table.ended_early_at) + table.info.settings.pace() * PAUSE_PACES)
}

/// When a match goes on by itself, as things stand.
pub(super) fn next_round_at(table: &Table) -> Option<Duration> {
    let is_between_rounds = table.runner.is_playing() && table.runner.shuffle_deadline().is_none();
    let game = table.runner.game().filter(|_| is_between_rounds)?;
    let (round, pause_end, host) = (game.finished_round()?, pause_end(table)?, table.members.host());
    let players = game.info().seating.players().filter_map(|id| table.members.get(id));
    // One whom an earlier round has knocked out only watches.
    let has_played = |id| game.seat_of(id).is_some_and(|seat| game.public().presence(seat) != Presence::Left);
    let players = players.filter(|player| !player.is_out() && has_played(player.id()));

    let soonest = match players.clone().any(|player| player.is_ready_after(round)) {
        true => table.clock.play(),
        // A solo player keeps nobody waiting, and deals when they are ready.
        false if table.is_solo() && host.is_some() => return None,
        false => pause_end,
    };
    // A host who is at the table can deal without those who are idle.
    let is_attended = host.is_some_and(|host| host.reads_results() && host.played_by().is_none());
    let limit = (!is_attended).then(|| pause_end.max(game.last_move() + RESULTS_WAIT));
    let awaited_until = |player: &Player| match player.played_by() {
        Some(_) => Some(soonest),
        None if player.is_away() || player.is_ready_after(round) => Some(soonest),
        None if !player.reads_results() => Some(pause_end),
        // One whose link is down may only be reloading the page.
        None => player.away_at().into_iter().chain(limit).min(),
    };
    players.map(awaited_until).try_fold(soonest, |latest, until| Some(latest.max(until?)))
}
