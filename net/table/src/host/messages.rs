//! What the host makes of each message from a guest.

use std::time::Duration;

use wildstack_game::Action;
use wildstack_net_types::LinkId;
use wildstack_protocol::limits::MAX_GUEST_MESSAGE_BYTES;
use wildstack_protocol::{Denial, Greeting, Hello, PlayerId, Refusal, ToGuest, ToHost, VERSION};

use super::table::Table;
use super::{admission, chat, devices, group, hand_over, people, succession, talk};
use crate::parts::{PeerState, Player};

/// Whether a message counts against its sender's rate.
#[derive(PartialEq)]
enum Cost {
    Free,
    Counted,
}

impl Cost {
    fn unless(was_asked_for: bool) -> Self {
        if was_asked_for { Self::Free } else { Self::Counted }
    }
}

pub(super) fn handle(table: &mut Table, link: LinkId, message: &[u8]) {
    table.set_reachable(link, true);
    let now = table.clock.time();
    match read(table, link, message) {
        Ok(Cost::Counted) if table.links.get_mut(link).is_some_and(|peer| !peer.count_message(now)) => {
            table.deny(link, Denial::Flooding)
        }
        Ok(_) => {}
        Err(denial) => table.deny(link, denial),
    }
}

fn read(table: &mut Table, link: LinkId, message: &[u8]) -> Result<Cost, Denial> {
    match Hello::of(message) {
        Hello::OtherVersion(_) => {
            tracing::debug!("a hello of another version: {:02x?}", &message[..message.len().min(32)]);
            table.links.send_bytes(link, Hello::of_version(VERSION));
            table.hang_up(link);
        }
        _ if message.len() > MAX_GUEST_MESSAGE_BYTES => return Err(Denial::Malformed),
        Hello::Ours(_) if table.links.get(link).is_some_and(|peer| peer.challenge.is_some()) => {
            return Err(Denial::TurnedAway);
        }
        Hello::Ours(rest) => {
            let Ok((capabilities, Some(greeting))) = Greeting::decode(rest) else {
                return Err(Denial::Malformed);
            };
            table.links.get_mut(link).into_iter().for_each(|peer| peer.capabilities = capabilities);
            admission::greet(table, link, greeting)?;
        }
        Hello::Absent => {
            let known = ToHost::decode(message).map_err(|_| Denial::Malformed)?;
            return known.map_or(Ok(Cost::Counted), |message| obey_anyone(table, link, message));
        }
    }
    Ok(Cost::Counted)
}

fn obey_anyone(table: &mut Table, link: LinkId, message: ToHost) -> Result<Cost, Denial> {
    let Some(peer) = table.links.get_mut(link) else { return Ok(Cost::Free) };
    match (message, peer.player()) {
        (ToHost::Resume { token, cursor }, _) if peer.state == PeerState::Proved => {
            admission::resume_seat(table, link, token, cursor)?
        }
        (ToHost::Knock { nonce, proof }, _) => group::answer_knock(table, link, nonce, proof)?,
        (ToHost::Agree, _) => {
            if let PeerState::Voter { agrees, .. } = &mut peer.state {
                *agrees = true;
            }
        }
        (ToHost::Revocations(revocations), _) => devices::heed_revocations(table, &revocations),
        (ToHost::GotEnding(game), _) => {
            let is_news = game > peer.confirmed_game && game <= table.runner.record().games_dealt;
            admission::confirm_ending(table, link, game);
            return Ok(Cost::unless(is_news));
        }
        // Its program takes the welcome for a seat's, and says what a player would.
        _ if matches!(peer.state, PeerState::Former(_)) => {}
        _ if peer.is_stranger() => return Err(Denial::Malformed),
        (ToHost::Leave, player) => {
            if let PeerState::Waiting(request) = &peer.state {
                table.members.leave_queue(request.token);
            }
            table.hang_up(link);
            player.into_iter().for_each(|player| table.drop_player(player));
        }
        (ToHost::AskRoundTrips, _) => table.links.send(link, &ToGuest::RoundTrips(round_trips(table))),
        (ToHost::Chat { id, words }, _) => chat::hear(table, link, id, &words),
        (message, Some(player)) => return obey_player(table, link, player, message),
        (ToHost::Act { id, .. }, None) => {
            table.links.send(link, &ToGuest::Refused { id, why: Refusal::Spectating })
        }
        (_, None) => {}
    }
    Ok(Cost::Counted)
}

fn obey_player(table: &mut Table, link: LinkId, player: PlayerId, message: ToHost) -> Result<Cost, Denial> {
    let Some(peer) = table.links.get_mut(link) else { return Ok(Cost::Free) };
    match message {
        ToHost::Act { id, decision, action } => {
            let (action, lag) = (action.load().map_err(|_| Denial::Malformed)?, peer.round_trip());
            if table.members.get_mut(player).is_some_and(|player| player.take_action(id)) {
                let Err(why) = act(table, player, (action, decision), lag) else { return Ok(Cost::Free) };
                table.links.send(link, &ToGuest::Refused { id, why });
            }
        }
        ToHost::Pong if peer.take_pong(table.clock.time()) => {
            if peer.has_received() {
                table.keyring.handle_receipt(player, &mut table.members);
            }
            return Ok(Cost::Free);
        }
        ToHost::Awake => table.members.change(player, Player::wake),
        ToHost::BackSoon => table.members.change(player, Player::rest),
        ToHost::Emote(emote) => talk::emote(table, link, player, emote),
        ToHost::Look(look) => table.members.change(player, |player| player.ask_for_look(look)),
        ToHost::Ready(round) if table.runner.finished_round() == Some(round) => {
            table.members.change(player, |player| player.be_ready_after(round))
        }
        ToHost::Rename(name) => people::rename(table, link, player, &name),
        ToHost::AskPause => people::ask_for_pause(table, link, player),
        ToHost::Regular { key, known } => group::take_key(table, player, key, known),
        ToHost::Farewells(farewells) => succession::take_farewells(table, player, farewells),
        ToHost::Mic(on) => peer.mic = Some(on),
        ToHost::Voice(signal) => return Ok(Cost::unless(talk::pass_on(table, link, signal))),
        ToHost::Accept { able, site } => hand_over::take_answer(table, link, able, site),
        ToHost::Commit(commitment) => {
            return Ok(Cost::unless(table.runner.take_commitment(player, commitment)));
        }
        ToHost::Share(share) => return Ok(Cost::unless(table.runner.take_share(player, share))),
        ToHost::Pong
        | ToHost::Resume { .. }
        | ToHost::Knock { .. }
        | ToHost::Agree
        | ToHost::Chat { .. }
        | ToHost::Revocations(_)
        | ToHost::GotEnding(_)
        | ToHost::Ready(_)
        | ToHost::Leave
        | ToHost::AskRoundTrips => {}
    }
    Ok(Cost::Counted)
}

fn act(table: &mut Table, player: PlayerId, action: (Action, u32), lag: Duration) -> Result<(), Refusal> {
    table.halt().map_or(Ok(()), |halt| Err(Refusal::Halted(halt)))?;
    table.run_match(|runner, context| {
        // A message can be the first sign that an away seat is back.
        runner.follow_members(context.members, context.now);
        runner.act(context.members.get(player).ok_or(Refusal::NoSeat)?, action, lag, context.now)
    })
}

fn round_trips(table: &Table) -> Vec<(PlayerId, u16)> {
    let remote = table.links.iter().filter(|(_, peer)| !peer.is_own());
    remote
        .filter_map(|(_, peer)| {
            Some((peer.player()?, peer.round_trip().as_millis().try_into().unwrap_or(u16::MAX)))
        })
        .collect()
}
