//! Passing the table to a guest. The guest accepts before it is shown a card, and the host retires
//! before it shows any. If the successor then dies, the guests replace it like any host.

use wildstack_net_types::{Endpoint, LinkId};
use wildstack_protocol::{Denial, PlayerId, Refusal, ToGuest};

use super::older_peers;
use super::table::Table;
use crate::parts::{GroupRecord, Player};
use crate::saved::{self, TableRecord};

pub(super) fn offer(table: &mut Table, to: PlayerId, bot_stays: bool) {
    match table.members.get(to).filter(|player| !player.is_host()).and_then(Player::working_link) {
        _ if !table.is_live() || table.runner.shuffle_deadline().is_some() => {
            table.refuse_command(Refusal::NoHandOverNow)
        }
        None => table.refuse_command(Refusal::SuccessorOffline),
        Some(link) if !older_peers::can_host(table, link) => table.refuse_command(Refusal::SuccessorTooOld),
        Some(link) => {
            table.election.offer(link, bot_stays, table.clock.time());
            table
                .links
                .send(link, &ToGuest::OfferTable { needs_server: table.info.settings.listen.is_some() });
        }
    }
}

pub(super) fn take_answer(table: &mut Table, link: LinkId, able: bool, site: Option<String>) {
    let (Some(bot_stays), Some(successor)) = (table.election.offer_to(link), table.links.player_on(link))
    else {
        return;
    };
    let site = site.and_then(|site| Endpoint::parse_site(&site).ok());
    if !able || site.is_some() != table.info.settings.listen.is_some() {
        table.election.withdraw_offer();
        return table.refuse_command(Refusal::SuccessorUnable);
    }
    let snapshot = saved::write(record_for(table, successor, bot_stays).as_ref(), table.runner.game());
    // The successor has only the game on the table.
    if let Some(time) = table.spectators.last_change_of_stage() {
        table.spectators.release_until(time, table.spectator_terms(), &mut table.links);
    }
    table.election.hand_over(site.is_none().then_some(successor));
    if site.is_some() {
        let home =
            table.info.settings.endpoint.clone().map(|endpoint| (endpoint, table.info.settings.listen));
        table.info.group.iter_mut().for_each(|group| group.home.clone_from(&home));
        let moved = Endpoint { site: site.clone(), ..Endpoint::default() };
        (table.info.settings.endpoint, table.info.settings.listen) = (Some(moved), None);
    }
    table.links.send_all(link, &ToGuest::table_snapshot(&snapshot));
    for other in table.links.ids() {
        if table.links.is_own(other) {
            table.links.send(other, &ToGuest::Denied(Denial::HandedOver));
        } else if other != link {
            table.links.send(other, &ToGuest::Moved(site.clone()));
        }
        table.hang_up(other);
    }
}

fn record_for(table: &Table, successor: PlayerId, bot_stays: bool) -> TableRecord {
    let mut record = table.record().to_record();
    record.members = table.members.handed_to(successor, bot_stays, table.runner.game().is_some());
    record.term.number = record.term.number.saturating_add(1);
    (record.info.own_receipt, record.info.own_history) = Default::default();
    record.info.group = record.info.group.map(|own| GroupRecord::taken_over(own.group));
    let settings = &mut record.info.settings;
    settings.shared_screen = false;
    // These are the old host's own: its relay's API key, and the source of its deals.
    (settings.endpoint, settings.listen) = (Some(Endpoint::default()), None);
    if settings.seed.is_none() {
        record.deals.deals = Default::default();
    }
    record
}
