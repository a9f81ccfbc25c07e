//! Telling everyone who is at the table, each as much as they may know.

use std::time::Duration;

use wildstack_net_types::LinkId;
use wildstack_protocol::{Capabilities, Roster, Schedule, Speaker, ToGuest, clean_name};

use super::blitz;
use super::table::Table;
use crate::parts::{Links, News, PeerState, Player, RunningMatch};

pub(super) fn announce(table: &mut Table) {
    let (code, join_requests) = (table.info.code.clone(), join_requests(&table.links).collect::<Vec<_>>());
    let timeless = Roster {
        code: Some(code.clone()),
        join_requests: join_requests.clone(),
        ..public(table, Duration::ZERO)
    };
    let (has_changed, mut told) = table.rosters.update(timeless);
    if !has_changed && told.is_empty() {
        return;
    }
    let roster = Roster {
        turn_ticks_left: table.turn_ticks_left(),
        blitz_ticks_left: blitz::ticks_left(table),
        ..public(table, table.clock.play())
    };
    if has_changed {
        table.spectators.push(table.clock.time(), News::Roster(roster.clone()));
        told.extend(table.players.audience());
    }
    told.sort_unstable();
    told.dedup();
    for link in told {
        let Some(peer) = table.links.get(link) else { continue };
        let roster = match peer.is_spectator() {
            true => table.spectators.roster(table.spectator_terms()),
            false => Roster {
                you: peer.player(),
                // An older program would take a group's code for a damaged roster.
                code: (peer.player().map(|_| code.clone()))
                    .filter(|code| !code.is_of_a_group() || peer.capabilities.contains(Capabilities::GROUPS)),
                join_requests: if peer.is_own() { join_requests.clone() } else { Vec::new() },
                tally: roster
                    .tally
                    .clone()
                    .filter(|_| peer.player().and_then(|id| table.runner.seat_of(id)).is_none()),
                ..roster.clone()
            },
        };
        table.links.send(link, &ToGuest::Roster(roster));
    }
}

pub(super) fn join_requests(links: &Links) -> impl Iterator<Item = (LinkId, String)> {
    links.iter().filter_map(|(link, peer)| match &peer.state {
        PeerState::AwaitingApproval(request) => Some((link, clean_name(&request.name))),
        _ => None,
    })
}

pub(super) fn speaker(player: &Player, links: &Links) -> Option<Speaker> {
    let link = player.link()?;
    Some(Speaker { id: link as u32, mic: links.get(link)?.mic? })
}

/// All of it that anyone may know.
pub(super) fn public(table: &Table, now: Duration) -> Roster {
    let (settings, results) = (&table.info.settings, table.runner.finished_round());
    let info = |player: &Player| player.info(speaker(player, &table.links), results, now);
    Roster {
        players: table.members.iter().map(info).collect(),
        tally: table.runner.game().and_then(RunningMatch::tally),
        score_sheet: Some(table.info.score_sheet.clone()).filter(|sheet| sheet.last_game > 0),
        capacity: settings.capacity.max(table.members.staying().count()) as u8,
        options: settings.rules.changes(),
        seeded: settings.seed.is_some(),
        locked: settings.locked,
        turn_timer_secs: settings.turn_timer(),
        spectator_delay_secs: settings.spectator_delay_secs,
        watching: table.rosters.watching(),
        halt: table.halt(),
        relaxed: settings.relaxed,
        has_chat: Some(settings.has_chat),
        asks_approval: settings.asks_approval,
        shared_screen: settings.shared_screen,
        schedule: Schedule {
            pace_ms: settings.pace_ms,
            auto_start: settings.auto_start,
            games_dealt: table.runner.record().games_dealt,
            game_limit: settings.game_limit,
            shuffles_seats: settings.shuffles_seats,
        },
        ..Roster::default()
    }
}
