//! A game that can't be dealt to those at the table is refused, with the reason.

use wildstack_game::BadMix;
use wildstack_protocol::Refusal;

use super::table::Table;
use super::timers;

/// What keeps a new game from being dealt to those who stay.
pub(super) fn fault(table: &Table) -> Option<BadMix> {
    table.info.settings.rules.check_for(table.members.staying().count()).err()
}

/// Says whether a new game is refused. The table is then in its lobby, where seats and rules can change.
pub(super) fn refuse_start(table: &mut Table) -> bool {
    let Some(why) = fault(table) else { return false };
    table.return_to_lobby();
    tell(table, why);
    true
}

/// A table that would start by itself says once why it doesn't.
pub(super) fn announce(table: &mut Table) {
    match fault(table).filter(|_| timers::is_due_to_leave_lobby(table)) {
        Some(why) if table.mix_told != Some(why) => tell(table, why),
        Some(_) => {}
        None => table.mix_told = None,
    }
}

fn tell(table: &mut Table, why: BadMix) {
    table.mix_told = table.own_link().map(|_| why);
    table.refuse_command(Refusal::Undealable(why));
}
