//! Programs from before a game's rules can't read its steps, so they are asked to update.

use wildstack_game::Rules;
use wildstack_net_types::LinkId;
use wildstack_protocol::{Capabilities, Denial};

use super::table::Table;
use crate::parts::PeerState;

fn can_follow(table: &Table, link: LinkId, rules: Rules) -> bool {
    table.links.get(link).is_none_or(|peer| peer.capabilities.contains(Capabilities::needed_for(rules)))
}

pub(super) fn can_follow_the_game(table: &Table, link: LinkId) -> bool {
    table.runner.game().is_none_or(|game| can_follow(table, link, game.header().rules))
}

/// Also the next game, and any that spectators have yet to see.
pub(super) fn can_follow_all(table: &Table, link: LinkId) -> bool {
    let mut others = table.spectators.rules().chain([table.info.settings.rules]);
    can_follow_the_game(table, link) && others.all(|rules| can_follow(table, link, rules))
}

/// One that doesn't know of an early end would deal that match another round.
pub(super) fn can_host(table: &Table, link: LinkId) -> bool {
    let has_ended_early = table.runner.game().is_some_and(|game| game.header().ended_after().is_some());
    can_follow_all(table, link)
        && (table.info.group.is_none() || table.links.can(link, Capabilities::GROUPS))
        && (!has_ended_early || table.links.can(link, Capabilities::AMENDMENTS))
}

/// Before a new game, in which one who left at the deal would hand the others a win.
pub(super) fn turn_away(table: &mut Table) {
    for link in table.links.ids() {
        let is_asking = |state: &PeerState| matches!(state, PeerState::AwaitingApproval(_));
        let has_greeted = table.links.get(link).is_some_and(|it| !it.is_stranger() || is_asking(&it.state));
        if has_greeted && !can_follow(table, link, table.info.settings.rules) {
            let player = table.links.player_on(link);
            table.deny(link, Denial::Newer);
            player.into_iter().for_each(|player| table.drop_player(player));
        }
    }
}
