//! Two speakers are connected once either has a microphone on, so a quiet table costs nothing. The one
//! with the lower id calls, and calls again when that fails.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use wildstack_net_types::limits::{backoff, grace};
use wildstack_net_types::{IceServer, Secrets, Signal, VoiceSignal};
use wildstack_transport::{EventSink, Link, LinkEvent, RtcConnection};

use crate::event::{CallsOutput, VoiceEvent};
use crate::system::{Line, Sound};

const METER_INTERVAL: Duration = Duration::from_millis(100);
/// As a share of full scale, RMS.
const SPEAKING_LEVEL: f32 = 0.01;
/// Bridges the gaps between words.
const SPEAKING_HOLD: Duration = Duration::from_millis(400);

pub type SpeakerId = u32;

#[derive(Clone, Copy, Debug)]
pub struct Speaker {
    pub id: SpeakerId,
    pub has_mic_on: bool,
}

/// A call to each other speaker. Dropping it ends them, and frees the devices.
pub struct Calls {
    report: EventSink<VoiceEvent>,
    /// Made when it is first needed, since it opens the speakers.
    sound: Option<Sound>,
    wants_mic: bool,
    own_id: Option<SpeakerId>,
    peers: BTreeMap<SpeakerId, Peer>,
    last_call: u32,
    spoke_at: BTreeMap<SpeakerId, Duration>,
    next_reading: Duration,
    secrets: Secrets,
    outputs: VecDeque<CallsOutput>,
}

#[derive(Default)]
struct Peer {
    is_silenced: bool,
    call: Option<Call>,
    /// When to call, or to give up on a call that isn't connected. Only a caller has one.
    call_at: Option<Duration>,
    failures: u32,
}

struct Call {
    id: u32,
    /// The caller's id for it.
    shared_id: u32,
    link: RtcConnection,
    line: Line,
    is_connected: bool,
}

impl Calls {
    pub fn new(report: EventSink<VoiceEvent>, secrets: Secrets) -> Self {
        let (peers, spoke_at, next_reading, outputs) = Default::default();
        Self {
            report,
            sound: None,
            wants_mic: false,
            own_id: None,
            peers,
            last_call: 0,
            spoke_at,
            next_reading,
            secrets,
            outputs,
        }
    }

    fn sound(&mut self) -> &Sound {
        let report = self.report.clone();
        self.sound.get_or_insert_with(|| Sound::new(Arc::new(move |event| report(VoiceEvent::Sound(event)))))
    }

    pub fn set_mic(&mut self, on: bool) {
        self.wants_mic = on;
        self.sound().set_mic(on);
    }

    pub fn hang_up(&mut self) {
        self.peers.clear();
        self.spoke_at.clear();
    }

    pub fn set_speakers(&mut self, own: Speaker, others: impl Iterator<Item = Speaker>) {
        self.own_id = Some(own.id);
        let mut before = std::mem::take(&mut self.peers);
        for other in others {
            let mut peer = before.remove(&other.id).unwrap_or_default();
            if own.id < other.id && peer.call.is_none() {
                peer.call_at = (own.has_mic_on || other.has_mic_on).then(|| peer.call_at.unwrap_or_default());
            }
            self.peers.insert(other.id, peer);
        }
    }

    pub fn silence(&mut self, is_silenced: impl Fn(SpeakerId) -> bool) {
        for (&id, peer) in &mut self.peers {
            peer.is_silenced = is_silenced(id);
            peer.call.iter().for_each(|call| call.line.set_muted(peer.is_silenced));
        }
    }

    /// This program's own id is among them when it speaks.
    pub fn speaking(&self) -> impl Iterator<Item = SpeakerId> {
        self.spoke_at.keys().copied()
    }

    pub fn connected(&self) -> impl Iterator<Item = SpeakerId> {
        self.peers
            .iter()
            .filter(|(_, peer)| peer.call.as_ref().is_some_and(|it| it.is_connected))
            .map(|(&id, _)| id)
    }

    pub fn poll_output(&mut self) -> Option<CallsOutput> {
        self.outputs.pop_front()
    }

    pub fn handle_signal(
        &mut self,
        VoiceSignal { peer: from, call: shared_id, signal }: VoiceSignal,
        ice: &[IceServer],
    ) {
        let Some(peer) = self.peers.get(&from) else { return };
        match (signal, &peer.call) {
            (Signal::Offer(sdp), _) if Some(from) < self.own_id => {
                self.begin_call(from, Some((shared_id, sdp)), ice)
            }
            (signal, Some(call)) if call.shared_id == shared_id => call.link.signal(signal),
            _ => {}
        }
    }

    fn begin_call(&mut self, with: SpeakerId, offer: Option<(u32, String)>, ice: &[IceServer]) {
        self.last_call += 1;
        let (id, line, report) = (self.last_call, self.sound().line(), self.report.clone());
        let Some(peer) = self.peers.get_mut(&with) else { return };
        let (shared_id, offer) = offer.unzip();
        line.set_muted(peer.is_silenced);
        let report = Arc::new(move |event| report(VoiceEvent::Call(id, event)));
        let link = RtcConnection::new(ice, offer, Some(line.audio()), report);
        peer.call = Some(Call { id, shared_id: shared_id.unwrap_or(id), link, line, is_connected: false });
    }

    pub fn handle_event(&mut self, event: VoiceEvent, now: Duration) {
        let (id, event) = match event {
            VoiceEvent::Call(id, event) => (id, event),
            VoiceEvent::Sound(event) => return self.outputs.push_back(CallsOutput::Sound(event)),
        };
        let is_on_it = |peer: &Peer| peer.call.as_ref().is_some_and(|call| call.id == id);
        let Some((&with, peer)) = self.peers.iter_mut().find(|(_, peer)| is_on_it(peer)) else { return };
        let Some(call) = &mut peer.call else { return };
        let is_caller = self.own_id.is_some_and(|own| own < with);
        match event {
            LinkEvent::Signal(signal) => self.outputs.push_back(CallsOutput::Signal(VoiceSignal {
                peer: with,
                call: call.shared_id,
                signal,
            })),
            LinkEvent::Reachable(true) => (call.is_connected, peer.call_at, peer.failures) = (true, None, 0),
            LinkEvent::Reachable(false) => {
                (call.is_connected, peer.call_at) = (false, is_caller.then(|| now + grace(Duration::ZERO)))
            }
            LinkEvent::Closed => {
                let wait = backoff(peer.failures, &mut self.secrets);
                (peer.call, peer.call_at) = (None, is_caller.then_some(now + wait));
            }
            _ => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let is_audible =
            self.wants_mic || !self.spoke_at.is_empty() || self.peers.values().any(|it| it.call.is_some());
        self.peers
            .values()
            .filter_map(|peer| peer.call_at)
            .chain(is_audible.then_some(self.next_reading))
            .min()
    }

    pub fn handle_timeout(&mut self, ice: &[IceServer], now: Duration) {
        while let Some((&with, peer)) =
            self.peers.iter_mut().find(|(_, peer)| peer.call_at.is_some_and(|at| at <= now))
        {
            (peer.call_at, peer.failures) = (Some(now + grace(Duration::MAX)), peer.failures + 1);
            self.outputs.extend((peer.failures == 2).then_some(CallsOutput::NoRoute(with)));
            self.begin_call(with, None, ice);
        }
        if self.next_reading <= now {
            self.next_reading = now + METER_INTERVAL;
            self.read_meters(now);
        }
    }

    fn read_meters(&mut self, now: Duration) {
        let own = self.own_id.zip(self.sound.as_ref().map(Sound::mic_level));
        let levels = self.peers.iter().filter_map(|(&id, peer)| Some((id, peer.call.as_ref()?.line.level())));
        let loud = levels.chain(own).filter(|&(_, level)| level > SPEAKING_LEVEL);
        self.spoke_at.extend(loud.map(|(id, _)| (id, now)));
        self.spoke_at.retain(|_, at| now < *at + SPEAKING_HOLD);
    }
}
