use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use wildstack_net_types::Secrets;
use wildstack_protocol::{Command, ToHost, Update};
use wildstack_table::{Guest, SavedTable};
use wildstack_transport::{EventSink, Transport};
use wildstack_voice::VoiceEvent;

use super::voice_chat::VoiceChat;
use crate::job::Job;
use crate::options::Joining;
use crate::server_factory::HostedServer;

/// All that a driver has of the world.
pub struct Environment {
    pub transport: Arc<dyn Transport>,
    /// Where calls and sound devices report, if the program may have any.
    pub voice_events: Option<EventSink<VoiceEvent>>,
    pub secrets: Secrets,
    /// The time since 1970.
    pub date: fn() -> Duration,
}

/// What stays when the program goes from guest to host, or back.
pub(super) struct Shared {
    pub environment: Environment,
    /// The program's own player or screen, also while it hosts.
    pub guest: Guest,
    pub voice: VoiceChat,
    pub jobs: VecDeque<Job>,
}

/// What a role has decided that the program becomes.
pub(super) enum RoleChange {
    ToHost(Box<Promotion>),
    ToGuest(Box<Joining>),
}

/// A table that a guest is about to host.
pub(super) struct Promotion {
    pub table: SavedTable,
    pub needs_election: bool,
    pub server: Option<HostedServer>,
    /// How it came as a guest.
    pub joining: Joining,
}

impl Shared {
    pub fn publish(&mut self, update: Update) {
        self.jobs.push_back(Job::Publish(update));
    }

    /// Passes on an update of the program's own guest.
    pub fn pass_on(&mut self, update: Update) {
        self.voice.follow(&update, &mut self.guest, &mut self.jobs);
        self.publish(update);
    }

    /// Does what a command means whoever hosts.
    pub fn obey(&mut self, command: Command, now: Duration) {
        match command {
            Command::Act { action, decision } => self.guest.act(action, decision, now),
            Command::Wake => self.guest.wake(),
            Command::BackSoon => self.guest.step_away(),
            Command::Emote(emote) => _ = self.guest.tell(&ToHost::Emote(emote)),
            Command::Chat(words) => self.guest.say(words, now),
            Command::GoOn => self.guest.go_on(now),
            Command::WaitLonger => self.guest.wait_longer(now),
            Command::Leave => self.guest.leave(),
            Command::Inspect => self.guest.ask_round_trips(now),
            Command::Mic(on) => self.voice.switch_mic(on, &mut self.guest),
            Command::Mute(player, is_muted) => self.voice.mute(player, is_muted, &self.guest, &mut self.jobs),
            Command::SetLook(look) => self.guest.set_look(look),
            Command::Rename(name) => self.guest.rename(&name),
            Command::AskForPause => self.guest.ask_for_pause(),
            Command::Ready => self.guest.be_ready(),
            Command::Quit | Command::Host(_) => {}
        }
    }

    pub fn stop(&mut self) {
        self.voice.stop();
        self.jobs.push_back(Job::FinishRecording);
    }
}
