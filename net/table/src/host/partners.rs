//! The order of the seats between games, which with teams says who plays with whom.

use wildstack_game::{Seed, Teams};
use wildstack_protocol::{Hindrance, PlayerId};

use super::table::Table;

fn has_teams(table: &Table) -> bool {
    table.info.settings.rules.teams() != Teams::Off
}

pub(super) fn check_between_games(table: &Table) -> Result<(), Hindrance> {
    let is_running = table.runner.is_playing() || table.runner.record().owes_deal;
    if is_running { Err(Hindrance::GameRunning) } else { Ok(()) }
}

pub(super) fn pair(table: &mut Table, one: PlayerId, other: PlayerId) -> Result<(), Hindrance> {
    check_between_games(table)?;
    (has_teams(table) && table.members.pair(one, other)).then_some(()).ok_or(Hindrance::NotNow)
}

pub(super) fn keep_together(table: &mut Table) {
    if has_teams(table) && check_between_games(table).is_ok() {
        table.members.reunite_pairs();
    }
}

/// Partners stay partners.
pub(super) fn shuffle(table: &mut Table, seed: Seed) {
    if has_teams(table) { table.members.shuffle_in_pairs(seed) } else { table.members.shuffle(seed) }
}

pub(super) fn draw_teams(table: &mut Table, seed: Seed) {
    table.members.forget_pairs();
    table.members.shuffle(seed);
}
