//! The clock of a blitz round. It runs on the time of play, so every halt stops it.

use std::time::Duration;

use wildstack_protocol::limits::ticks;

use super::table::Table;
use crate::parts::RunningMatch;

/// How much of a wait between two moves a crash may give back, beside the time to the next ping.
const UNSAVED_WAIT: Duration = Duration::from_secs(2);

pub(super) fn deadline(table: &Table) -> Option<Duration> {
    table.runner.game()?.blitz_deadline()
}

pub(super) fn ticks_left(table: &Table) -> Option<u32> {
    Some(ticks(deadline(table)?.saturating_sub(table.clock.play())))
}

/// Says whether it was. This comes before anything else that happens at the same time, as a log with a
/// late move fails its check.
pub(super) fn end_round_if_due(table: &mut Table) -> bool {
    let now = table.clock.play();
    let is_due = !table.is_closed() && deadline(table).is_some_and(|deadline| deadline <= now);
    if is_due {
        table.run_match(|runner, _| runner.call_time(now));
    }
    is_due
}

/// The log has the time of the last move. This saves how long the table has waited since.
pub(super) fn save_clock(table: &mut Table) {
    let Some(game) = table.runner.game().filter(|game| game.blitz_deadline().is_some()) else { return };
    let (played, saved) = (game.time_at(table.clock.play()), saved_time(game, table.info.blitz_clock));
    if table.stands_still() || played >= saved + UNSAVED_WAIT {
        table.info.blitz_clock = Some((game.number(), ticks(played)));
    }
}

/// How far into `game` its table had come.
pub(super) fn saved_time(game: &RunningMatch, clock: Option<(u32, u32)>) -> Duration {
    let waited_until = clock.filter(|&(number, _)| number == game.number()).map_or(0, |(_, tick)| tick);
    game.time_at(game.last_move()).max(wildstack_game::TICK * waited_until)
}
