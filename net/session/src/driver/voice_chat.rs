//! Between the table, which knows players, and the calls, which know speakers.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use wildstack_net_types::{IceServer, VoiceSignal};
use wildstack_protocol::{Mic, Notice, PlayerId, Roster, Status, ToHost, Update, VoiceState};
use wildstack_table::Guest;
use wildstack_voice::{Calls, CallsOutput, SoundEvent, Speaker, SpeakerId, VoiceEvent};

use crate::job::Job;
use crate::store::Mutes;

#[derive(Default)]
pub(super) struct VoiceChat {
    /// There are none in a program without voice, and after the end.
    calls: Option<Calls>,
    mic: Mic,
    /// Each speaker's player, and whether their microphone is known to be off. A browser fills the gap
    /// with noise when packets stop, so such a call is silenced at this end.
    speakers: BTreeMap<SpeakerId, (PlayerId, bool)>,
    mutes: Mutes,
    has_asked_for_mutes: bool,
    told: VoiceState,
}

impl VoiceChat {
    pub fn new(calls: Option<Calls>) -> Self {
        Self { calls, ..Self::default() }
    }

    pub fn stop(&mut self) {
        // A closed table's chat stays on show, and so its mutes stay.
        let (told, mutes) = (std::mem::take(&mut self.told), std::mem::take(&mut self.mutes));
        *self = Self { told, mutes, ..Self::default() };
    }

    pub fn follow(&mut self, update: &Update, guest: &mut Guest, jobs: &mut VecDeque<Job>) {
        // A program without voice needs them for chat.
        if let &Update::Welcomed { seated: true, table, .. } = update
            && !std::mem::replace(&mut self.has_asked_for_mutes, true)
        {
            jobs.push_back(Job::LoadMutes(table));
        }
        let Some(calls) = &mut self.calls else { return };
        match update {
            Update::Welcomed { seated: true, .. } => {
                calls.hang_up();
                guest.tell(&ToHost::Mic(self.mic == Mic::On));
            }
            Update::Roster(roster) => self.follow_roster(roster),
            // Calls outlive the host, and then nobody can say that a microphone has come on.
            Update::Status(status) if *status != Status::Connected => {
                self.speakers.values_mut().for_each(|(_, is_off)| *is_off = false)
            }
            Update::Ended(_) => self.stop(),
            _ => return,
        }
        self.apply_mutes(guest);
    }

    fn follow_roster(&mut self, roster: &Roster) {
        let (Some(own), Some(calls)) = (roster.me().and_then(|me| me.speaker), &mut self.calls) else {
            return;
        };
        let speakers = roster.players.iter().filter_map(|player| Some((player.id, player.speaker?)));
        self.speakers = speakers.map(|(player, speaker)| (speaker.id, (player, !speaker.mic))).collect();
        let others = self.speakers.iter().filter(|&(&id, _)| id != own.id);
        let others = others.map(|(&id, &(_, is_off))| Speaker { id, has_mic_on: !is_off });
        calls.set_speakers(Speaker { id: own.id, has_mic_on: own.mic }, others);
    }

    fn apply_mutes(&mut self, guest: &Guest) {
        guest.state().roster.iter().for_each(|roster| self.mutes.identify(roster));
        let is_silenced = |id| {
            self.speakers
                .get(&id)
                .is_some_and(|(player, is_off)| *is_off || self.mutes.players.contains(player))
        };
        self.calls.iter_mut().for_each(|calls| calls.silence(is_silenced));
    }

    pub fn take_mutes(&mut self, stored: Mutes, guest: &Guest) {
        self.mutes.add(stored);
        self.apply_mutes(guest);
    }

    pub fn mute(&mut self, player: PlayerId, is_muted: bool, guest: &Guest, jobs: &mut VecDeque<Job>) {
        _ = if is_muted { self.mutes.players.insert(player) } else { self.mutes.players.remove(&player) };
        jobs.extend(guest.state().table.map(|table| Job::KeepMutes(table, self.mutes.clone())));
        self.apply_mutes(guest);
    }

    pub fn switch_mic(&mut self, on: bool, guest: &mut Guest) {
        if let Some(calls) =
            self.calls.as_mut().filter(|_| guest.state().seated && on == (self.mic == Mic::Off))
        {
            calls.set_mic(on);
            self.set_mic(if on { Mic::Opening } else { Mic::Off }, guest);
        }
    }

    fn set_mic(&mut self, mic: Mic, guest: &mut Guest) {
        if (std::mem::replace(&mut self.mic, mic) == Mic::On) != (mic == Mic::On) {
            guest.tell(&ToHost::Mic(mic == Mic::On));
        }
    }

    pub fn handle_signal(&mut self, signal: VoiceSignal, ice: &[IceServer]) {
        if let Some(calls) = &mut self.calls {
            calls.handle_signal(signal, ice);
        }
    }

    pub fn handle_event(&mut self, event: VoiceEvent, now: Duration) {
        if let Some(calls) = &mut self.calls {
            calls.handle_event(event, now);
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        self.calls.as_ref()?.poll_timeout()
    }

    pub fn handle_timeout(&mut self, ice: impl FnOnce() -> Vec<IceServer>, now: Duration) {
        if let Some(calls) = &mut self.calls {
            calls.handle_timeout(&ice(), now);
        }
    }

    /// Does what the calls ask for, and tells the program what it has yet to hear.
    pub fn flush(&mut self, guest: &mut Guest, jobs: &mut VecDeque<Job>) {
        while let Some(output) = self.calls.as_mut().and_then(Calls::poll_output) {
            jobs.extend(self.carry_out(output, guest).map(Update::Notice).map(Job::Publish));
        }
        let player = |id| Some(self.speakers.get(&id)?.0);
        let state = VoiceState {
            mic: self.mic,
            speaking: self.calls.iter().flat_map(Calls::speaking).filter_map(player).collect(),
            muted: self.mutes.players.clone(),
            connected: self.calls.iter().flat_map(Calls::connected).filter_map(player).collect(),
        };
        if state != self.told {
            self.told = state.clone();
            jobs.push_back(Job::Publish(Update::Voice(state)));
        }
    }

    fn carry_out(&mut self, output: CallsOutput, guest: &mut Guest) -> Option<Notice> {
        match output {
            CallsOutput::Signal(signal) => _ = guest.tell(&ToHost::Voice(signal)),
            CallsOutput::Sound(SoundEvent::MicOpened) if self.mic == Mic::Opening => {
                self.set_mic(Mic::On, guest)
            }
            CallsOutput::Sound(SoundEvent::MicOpened) => {}
            CallsOutput::Sound(SoundEvent::MicFailed(fault)) => {
                self.calls.as_mut()?.set_mic(false);
                self.set_mic(Mic::Off, guest);
                return Some(Notice::MicFailed(fault));
            }
            CallsOutput::Sound(SoundEvent::SpeakersFailed(fault)) => {
                return Some(Notice::SpeakersFailed(fault));
            }
            CallsOutput::NoRoute(speaker) => {
                let name = guest.state().player(self.speakers.get(&speaker)?.0)?.name.clone();
                return Some(Notice::NoVoiceRoute { name });
            }
        }
        None
    }
}
