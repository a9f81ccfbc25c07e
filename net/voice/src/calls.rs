//! Voice: a call to each other player, set up through the host.
//!
//! Two players are connected once either has a microphone on, so a quiet table costs nothing. The
//! one with the lower id calls, and calls again when that fails.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{Command, Inbox, Input};
use crate::limits::{backoff, grace};
use crate::platform::{Line, Link, LinkEvent, Sound, SoundEvent};
use crate::protocol::{Signal, ToHost, VoiceSignal};
use crate::{Guest, IceServer, Roster, Status, Store, Update};

const METER_INTERVAL: Duration = Duration::from_millis(100);
/// As a share of full scale, RMS.
const SPEAKING_LEVEL: f32 = 0.01;
/// Bridges the gaps between words.
const SPEAKING_HOLD: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mic {
    #[default]
    Off,
    /// It waits for the device, or for the player's permission.
    Opening,
    On,
}

/// Players go by their names, which differ at one table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VoiceState {
    pub mic: Mic,
    pub speaking: BTreeSet<String>,
    pub muted: BTreeSet<String>,
    pub connected: BTreeSet<String>,
}

pub struct Voice {
    enabled: bool,
    /// Where mutes are kept from one run to the next.
    store: Option<Store>,
    inbox: Inbox,
    /// Made when it is first needed, since it opens the speakers.
    sound: Option<Sound>,
    /// This program's id and name, once the roster has it.
    me: Option<(u32, String)>,
    peers: BTreeMap<u32, Peer>,
    last_call: u32,
    spoke_at: BTreeMap<String, Duration>,
    next_reading: Duration,
    state: VoiceState,
    told: VoiceState,
    notices: Vec<Update>,
}

#[derive(Default)]
struct Peer {
    name: String,
    /// A browser fills the gap with noise when packets stop, so such a call is silenced at this end.
    mic_is_off: bool,
    call: Option<Call>,
    /// When to call, or to give up on a call that isn't connected. Only a caller has one.
    call_at: Option<Duration>,
    failures: u32,
}

struct Call {
    id: u32,
    /// The caller's id for it.
    shared_id: u32,
    link: Link,
    line: Line,
    connected: bool,
}

impl Voice {
    pub fn new(enabled: bool, store: Option<Store>, inbox: Inbox) -> Self {
        let (peers, spoke_at, state, told, notices) = Default::default();
        Self {
            enabled,
            store,
            inbox,
            sound: None,
            me: None,
            peers,
            last_call: 0,
            spoke_at,
            next_reading: Duration::ZERO,
            state,
            told,
            notices,
        }
    }

    pub fn stop(&mut self) {
        self.peers.clear();
        (self.enabled, self.sound, self.state) = (false, None, VoiceState::default());
    }

    fn sound(&mut self) -> &Sound {
        self.sound.get_or_insert_with(|| Sound::new(self.inbox.reporter(Input::Sound)))
    }

    pub fn follow(&mut self, update: &Update, guest: &mut Guest) {
        match update {
            &Update::Welcomed { seated: true, table, .. } if self.enabled => {
                let is_first = self.me.is_none();
                self.state
                    .muted
                    .extend(self.store.iter().filter(|_| is_first).flat_map(|store| store.mutes(table)));
                self.peers.clear();
                guest.tell(&ToHost::Mic(self.state.mic == Mic::On));
            }
            Update::Roster(roster) if self.enabled => self.follow_roster(roster),
            // Calls outlive the host, and then nobody can say that a microphone has come on.
            Update::Status(status) if *status != Status::Connected => {
                self.peers.values_mut().for_each(|peer| peer.mic_is_off = false)
            }
            Update::Ended(_) => self.stop(),
            _ => return,
        }
        self.apply_mutes();
    }

    fn apply_mutes(&self) {
        for (peer, call) in self.peers.values().filter_map(|peer| Some((peer, peer.call.as_ref()?))) {
            call.line.set_muted(peer.mic_is_off || self.state.muted.contains(&peer.name));
        }
    }

    fn follow_roster(&mut self, roster: &Roster) {
        let me = roster.you.and_then(|you| roster.players.get(usize::from(you)));
        let Some((me, own)) = me.and_then(|me| Some((me, me.speaker?))) else { return };
        self.me = Some((own.id, me.name.clone()));
        let others = roster
            .players
            .iter()
            .filter_map(|player| Some((player, player.speaker.filter(|it| it.id != own.id)?)));
        let mut before = std::mem::take(&mut self.peers);
        for (player, speaker) in others {
            let mut peer = before
                .remove(&speaker.id)
                .unwrap_or_else(|| Peer { name: player.name.clone(), ..Peer::default() });
            peer.mic_is_off = !speaker.mic;
            if own.id < speaker.id && peer.call.is_none() {
                peer.call_at = (own.mic || speaker.mic).then(|| peer.call_at.unwrap_or_default());
            }
            self.peers.insert(speaker.id, peer);
        }
    }

    /// Takes what is for voice, and gives back what isn't.
    pub fn take_input(&mut self, input: Input, guest: &mut Guest, now: Duration) -> Option<Input> {
        match input {
            Input::Command(Command::Mic(on)) if self.enabled && guest.state().seated => {
                if on == (self.state.mic == Mic::Off) {
                    self.sound().set_mic(on);
                    self.set_mic(if on { Mic::Opening } else { Mic::Off }, guest);
                }
            }
            Input::Command(Command::Mute(name, muted)) => {
                _ = if muted { self.state.muted.insert(name) } else { self.state.muted.remove(&name) };
                if let Some((store, table)) = self.store.as_ref().zip(guest.state().table) {
                    let kept = store.keep_mutes(table, self.state.muted.clone());
                    self.notices.extend(kept.err().map(|error| Update::Notice(error.to_string())));
                }
                self.apply_mutes();
            }
            Input::Sound(SoundEvent::MicOpened) if self.state.mic == Mic::Opening => {
                self.set_mic(Mic::On, guest)
            }
            Input::Sound(SoundEvent::MicFailed(why)) => {
                self.sound.iter().for_each(|sound| sound.set_mic(false));
                self.set_mic(Mic::Off, guest);
                self.notices.push(Update::Notice(format!("{why}; you can still listen")));
            }
            Input::Sound(SoundEvent::SpeakersFailed(why)) => self.notices.push(Update::Notice(why)),
            Input::Call(id, event) => self.follow_call(id, event, guest, now),
            other => return Some(other),
        }
        None
    }

    fn set_mic(&mut self, mic: Mic, guest: &mut Guest) {
        if (std::mem::replace(&mut self.state.mic, mic) == Mic::On) != (mic == Mic::On) {
            guest.tell(&ToHost::Mic(mic == Mic::On));
        }
    }

    pub fn hear(
        &mut self,
        VoiceSignal { peer: from, call: shared_id, signal }: VoiceSignal,
        ice: &[IceServer],
    ) {
        let Some(peer) = self.peers.get(&from) else { return };
        match (signal, &peer.call) {
            (Signal::Offer(sdp), _) if self.me.as_ref().is_some_and(|me| from < me.0) => {
                self.begin_call(from, Some((shared_id, sdp)), ice);
            }
            (signal, Some(call)) if call.shared_id == shared_id => call.link.signal(signal),
            _ => {}
        }
    }

    fn begin_call(&mut self, with: u32, offer: Option<(u32, String)>, ice: &[IceServer]) {
        self.last_call += 1;
        let (id, line) = (self.last_call, self.sound().line());
        let Some(peer) = self.peers.get_mut(&with) else { return };
        let (shared_id, offer) = offer.unzip();
        let link = Link::new(
            ice,
            offer,
            Some(line.clone()),
            self.inbox.reporter(move |event| Input::Call(id, event)),
        );
        peer.call = Some(Call { id, shared_id: shared_id.unwrap_or(id), link, line, connected: false });
        self.apply_mutes();
    }

    fn follow_call(&mut self, id: u32, event: LinkEvent, guest: &mut Guest, now: Duration) {
        let is_on_it = |peer: &Peer| peer.call.as_ref().is_some_and(|call| call.id == id);
        let Some((&with, peer)) = self.peers.iter_mut().find(|(_, peer)| is_on_it(peer)) else { return };
        let Some(call) = &mut peer.call else { return };
        let is_caller = self.me.as_ref().is_some_and(|me| me.0 < with);
        match event {
            LinkEvent::Signal(signal) => {
                _ = guest.tell(&ToHost::Voice(VoiceSignal { peer: with, call: call.shared_id, signal }))
            }
            LinkEvent::Reachable(true) => (call.connected, peer.call_at, peer.failures) = (true, None, 0),
            LinkEvent::Reachable(false) => {
                (call.connected, peer.call_at) = (false, is_caller.then(|| now + grace(Duration::ZERO)))
            }
            LinkEvent::Closed => {
                let wait = backoff(peer.failures, &mut crate::ids::random_secrets());
                (peer.call, peer.call_at) = (None, is_caller.then_some(now + wait));
            }
            LinkEvent::Open | LinkEvent::Message(_) | LinkEvent::CandidatePair(_) => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let is_audible = self.state.mic == Mic::On
            || !self.spoke_at.is_empty()
            || self.peers.values().any(|peer| peer.call.is_some());
        self.peers
            .values()
            .filter_map(|peer| peer.call_at)
            .chain((is_audible && self.enabled).then_some(self.next_reading))
            .min()
    }

    pub fn handle_timeout(&mut self, ice: &[IceServer], now: Duration) {
        while let Some((&with, peer)) =
            self.peers.iter_mut().find(|(_, peer)| peer.call_at.is_some_and(|at| at <= now))
        {
            (peer.call_at, peer.failures) = (Some(now + grace(Duration::MAX)), peer.failures + 1);
            if peer.failures == 2 {
                let advice = "still trying, and a TURN relay would help";
                self.notices.push(Update::Notice(format!("voice has no route to {}; {advice}", peer.name)));
            }
            self.begin_call(with, None, ice);
        }
        if self.next_reading <= now {
            self.next_reading = now + METER_INTERVAL;
            self.read_meters(now);
        }
    }

    fn read_meters(&mut self, now: Duration) {
        let own =
            self.me.as_ref().zip(self.sound.as_ref()).map(|((_, name), sound)| (name, sound.mic_level()));
        let levels =
            self.peers.values().filter_map(|peer| Some((&peer.name, peer.call.as_ref()?.line.level())));
        let loud = levels.chain(own).filter(|&(_, level)| level > SPEAKING_LEVEL);
        self.spoke_at.extend(loud.map(|(name, _)| (name.clone(), now)));
        self.spoke_at.retain(|_, at| now < *at + SPEAKING_HOLD);
        self.state.speaking = self.spoke_at.keys().cloned().collect();
    }

    /// What the program has yet to be told.
    pub fn news(&mut self) -> Vec<Update> {
        let connected =
            self.peers.values().filter(|peer| peer.call.as_ref().is_some_and(|call| call.connected));
        self.state.connected = connected.map(|peer| peer.name.clone()).collect();
        if self.state != self.told {
            self.told = self.state.clone();
            self.notices.push(Update::Voice(self.state.clone()));
        }
        std::mem::take(&mut self.notices)
    }
}
