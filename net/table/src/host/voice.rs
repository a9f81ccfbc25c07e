//! The host's part in table talk: it passes emotes and the signals of voice calls between players.

use super::player::Player;
use super::{Cost, Host, LinkId};
use crate::limits::{VOICE_SIGNAL_RATE, VOICE_UNIT_BYTES};
use crate::protocol::{Speaker, ToGuest, VoiceSignal};

impl Host {
    pub(super) fn speaker(&self, player: &Player) -> Option<Speaker> {
        let link = player.link_id?;
        Some(Speaker { id: link as u32, mic: self.peers.get(&link)?.mic? })
    }

    pub(super) fn emote(&mut self, from: LinkId, player: usize, emote: crate::Emote) {
        let next = &mut self.table.players[player].next_emote;
        if self.clock.time < *next {
            return self
                .send(from, &ToGuest::Refused { id: 0, why: "wait a moment before the next emote".into() });
        }
        *next = self.clock.time + crate::limits::EMOTE_INTERVAL;
        self.audience().into_iter().for_each(|link| self.send(link, &ToGuest::Emote(player as u8, emote)));
    }

    pub(super) fn pass_on(&mut self, from: LinkId, signal: VoiceSignal) -> Cost {
        let is_meant =
            |player: &&Player| self.speaker(player).is_some_and(|speaker| speaker.id == signal.peer);
        let to = self.table.players.iter().find(is_meant).and_then(|player| player.link_id);
        let message = ToGuest::Voice(VoiceSignal { peer: from as u32, ..signal });
        let (now, units) = (self.clock.time, message.encode().len().div_ceil(VOICE_UNIT_BYTES));
        let sender =
            self.peers.get_mut(&from).filter(|peer| peer.voice_allowance.ready_at(VOICE_SIGNAL_RATE) <= now);
        let Some(sender) = sender else { return Cost::Counted };
        (0..units).for_each(|_| _ = sender.voice_allowance.spend(VOICE_SIGNAL_RATE, now));
        to.into_iter().for_each(|to| self.send(to, &message));
        Cost::Free
    }
}
