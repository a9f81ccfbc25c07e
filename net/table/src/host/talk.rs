//! The host's part in table talk: it passes emotes and the signals of voice calls between players.

use wildstack_net_types::{LinkId, VoiceSignal};
use wildstack_protocol::{Emote, PlayerId, Refusal, ToGuest};

use super::rosters::speaker;
use super::table::Table;
use crate::parts::Player;

pub(super) fn emote(table: &mut Table, link: LinkId, player: PlayerId, emote: Emote) {
    if table.members.get_mut(player).is_some_and(|player| player.take_emote(table.clock.time())) {
        table.players.audience().for_each(|link| table.links.send(link, &ToGuest::Emote(player, emote)));
    } else {
        table.links.send(link, &ToGuest::Refused { id: 0, why: Refusal::EmoteTooSoon });
    }
}

/// Says whether the sender is within its rate for signals.
pub(super) fn pass_on(table: &mut Table, from: LinkId, signal: VoiceSignal) -> bool {
    let is_meant = |player: &&Player| speaker(player, &table.links).is_some_and(|it| it.id == signal.peer);
    let to = table.members.iter().find(is_meant).and_then(Player::link);
    let message = ToGuest::Voice(VoiceSignal { peer: from as u32, ..signal });
    let (bytes, now) = (message.encode().len(), table.clock.time());
    let is_allowed = table.links.get_mut(from).is_some_and(|sender| sender.count_voice_signal(bytes, now));
    to.filter(|_| is_allowed).into_iter().for_each(|to| table.links.send(to, &message));
    is_allowed
}
