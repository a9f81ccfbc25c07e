//! A group's table: who may come near it, and keeping its all-time standings.

use wildstack_net_types::{JoinRoute, LinkId, RoomCode, Secrets};
use wildstack_protocol::{
    Denial, Group, LinkKeys, Nonce, Notice, PlayerId, Proof, ToGuest, Token, clean_title,
};

use super::table::Table;
use crate::parts::{GroupRecord, HostOutput};

const HOUR_SECS: u64 = 3600;

/// The group as it was last sent, and on which links.
#[derive(Debug, Default)]
pub(super) struct GroupFeed {
    last: Option<Group>,
    told: Vec<LinkId>,
}

/// Makes the table a group's, with a new invite, or gives its group another name.
pub(super) fn name(table: &mut Table, name: &str, secrets: &mut Secrets) {
    let info = &mut table.info;
    match &mut info.group {
        _ if clean_title(name).is_empty() || info.settings.endpoint.is_none() => {}
        Some(record) => record.group.name = clean_title(name),
        None => {
            info.group = Some(GroupRecord::new(name, table.clock.date()));
            info.former_code = Some(std::mem::replace(&mut info.code, RoomCode::for_a_group(secrets)));
        }
    }
}

/// The code that the peer on `link` has come by, if that is a group's.
fn code_on(table: &Table, link: LinkId) -> Option<&RoomCode> {
    let code = match table.links.get(link)?.route() {
        JoinRoute::Invite | JoinRoute::Own => &table.info.code,
        JoinRoute::FormerInvite => table.info.former_code.as_ref()?,
        JoinRoute::Watch => return None,
    };
    code.is_of_a_group().then_some(code)
}

/// The public half of the code has led the peer here, so it has yet to show that it has the other.
pub(super) fn challenge(table: &mut Table, link: LinkId, secrets: &mut Secrets) {
    if code_on(table, link).is_some() && !table.links.is_own(link) {
        table.links.get_mut(link).into_iter().for_each(|peer| peer.challenge = Some(secrets.bytes()));
    }
}

pub(super) fn answer_knock(
    table: &mut Table,
    link: LinkId,
    nonce: Nonce,
    proof: Option<Proof>,
) -> Result<(), Denial> {
    let keys = code_on(table, link).map(LinkKeys::of).ok_or(Denial::TurnedAway)?;
    let peer = table.links.get_mut(link).ok_or(Denial::TurnedAway)?;
    let (binding, challenge) = (peer.binding, peer.challenge.unwrap_or_default());
    match proof {
        None => {
            table.links.send(link, &ToGuest::Door { proof: keys.host.proof_on(binding, nonce), challenge })
        }
        Some(proof) if proof == keys.guest.proof_on(binding, challenge) => peer.challenge = None,
        Some(_) => return Err(Denial::TurnedAway),
    }
    Ok(())
}

pub(super) fn take_key(table: &mut Table, player: PlayerId, key: Token, known: Option<Group>) {
    let (Some(record), Some(name)) = (&mut table.info.group, table.members.get(player).map(|it| it.name()))
    else {
        return;
    };
    match known {
        None => record.know_by_key(player, name, key),
        Some(known) => {
            if record.is_shared && record.catch_up(known) {
                table.outputs.push(HostOutput::Notice(Notice::GroupCaughtUp { name: name.to_owned() }));
            }
        }
    }
}

/// Whether a host that has only just opened its group should join another who was there first.
pub(super) fn is_second_to_open(table: &Table) -> bool {
    table.info.group.is_some()
        && table.runner.record().games_dealt == 0
        && table.members.iter().all(|player| player.is_host() || player.is_bot())
}

/// Brings the group in line with the evening, and tells its players of any change.
pub(super) fn follow(table: &mut Table) {
    let Some(record) = &mut table.info.group else { return };
    record.active = table.clock.date() / HOUR_SECS * HOUR_SECS;
    record.follow(&table.info.score_sheet.standings, &table.members);

    let feed = &mut table.group_feed;
    if feed.last.as_ref() != Some(&record.group) {
        (feed.last, feed.told) = (Some(record.group.clone()), Vec::new());
    }
    let audience: Vec<_> = table.players.audience().collect();
    for &link in audience.iter().filter(|link| !feed.told.contains(link)) {
        table.links.send(link, &ToGuest::Group(record.group.clone()));
    }
    feed.told = audience;
}
