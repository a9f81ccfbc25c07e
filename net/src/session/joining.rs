use std::time::Duration;

use super::dialer::Dialer;
use super::recorder::{Complaints, Recorder};
use super::voice::Voice;
use super::{Command, Driver, Inbox, Input};
use crate::platform::{self, Claim};
use crate::{
    Address, Guest, GuestOutput, Intent, RoomCode, SeatPass, Store, StoreError, Target, Update, random_seed,
};

/// How to come to someone else's table.
#[derive(Clone, Debug)]
pub struct Joining {
    pub address: Address,
    pub intent: Intent,
    /// The seat to take back, if one was kept for this room.
    pub pass: Option<SeatPass>,
    /// Where to keep the seat and the replays.
    pub store: Option<Store>,
    /// Whether to hear the other players, and to offer a microphone.
    pub voice: bool,
}

impl Joining {
    /// A visit that keeps nothing.
    pub fn new(address: Address, intent: Intent) -> Self {
        Self { address, intent, pass: None, store: None, voice: false }
    }
}

pub(super) struct JoinDriver {
    guest: Guest,
    dialer: Dialer,
    voice: Voice,
    /// Updates that come of no output of the guest.
    updates: Vec<Update>,
    code: Option<RoomCode>,
    name: String,
    store: Option<Store>,
    pass: Option<SeatPass>,
    claim: Option<Claim>,
    recorder: Option<Recorder>,
    complaints: Complaints,
    quit: bool,
}

impl JoinDriver {
    pub fn new(joining: Joining, inbox: Inbox) -> Self {
        let Joining { address, intent, pass, store, voice } = joining;
        Self {
            code: if let Target::Room(code) = &address.target { Some(code.clone()) } else { None },
            name: if let Intent::Play { name, .. } = &intent { name.clone() } else { String::new() },
            guest: Guest::new(intent, pass.clone(), random_seed(), platform::now()),
            voice: Voice::new(voice, inbox.clone()),
            updates: Vec::new(),
            dialer: Dialer::new(address, inbox),
            recorder: store.as_ref().map(|store| Recorder::new(store.replays())),
            store,
            pass,
            claim: None,
            complaints: Complaints::default(),
            quit: false,
        }
    }

    fn keep(&mut self, pass: Option<SeatPass>) -> Result<(), StoreError> {
        let (Some(store), Some(code)) = (&self.store, &self.code) else { return Ok(()) };
        self.claim = None;
        match (&pass, std::mem::replace(&mut self.pass, pass.clone())) {
            (Some(pass), _) => store.keep_seat(code, &self.name, pass)?,
            (None, old) => old.iter().for_each(|old| store.forget_seat(code, old)),
        }
        Ok(())
    }

    /// A program that we replace holds on to its claim for a moment, so this is tried again.
    fn claim_seat(&mut self) {
        if let (None, Some(store), Some(code), Some(pass)) =
            (&self.claim, &self.store, &self.code, &self.pass)
        {
            self.claim = store.claim_seat(code, pass);
        }
    }
}

/// Passes a player's command to their guest.
pub(super) fn command_guest(guest: &mut Guest, command: &Command, now: Duration) {
    match *command {
        Command::Act { action, decision } => guest.act(action, decision, now),
        Command::Wake => guest.wake(),
        Command::WaitLonger => guest.wait_longer(now),
        Command::Leave => guest.leave(),
        Command::Inspect => guest.ask_round_trips(now),
        Command::Quit | Command::Host(_) | Command::Mic(_) | Command::Mute(..) => {}
    }
}

impl Driver for JoinDriver {
    fn handle_input(&mut self, input: Input, now: Duration) {
        let Some(input) = self.voice.take_input(input, &mut self.guest, now) else { return };
        if matches!(input, Input::Command(Command::Inspect)) {
            self.updates.push(Update::Details(self.dialer.inspect()));
        }
        match input {
            Input::Command(Command::Quit) => {
                self.quit = true;
                self.voice.stop();
                self.dialer.cancel();
                self.dialer.hang_up();
                self.recorder.as_mut().and_then(|recorder| recorder.finish(self.guest.state()).ok());
            }
            Input::Command(command) => command_guest(&mut self.guest, &command, now),
            other => self.dialer.handle_input(other, &mut self.guest, now),
        }
    }

    fn handle_timeout(&mut self, now: Duration) {
        self.dialer.handle_timeout(&mut self.guest, now);
        self.guest.handle_timeout(now);
        self.voice.handle_timeout(&self.dialer.ice(), now);
    }

    fn poll_timeout(&self) -> Option<Duration> {
        [self.guest.poll_timeout(), self.dialer.poll_timeout(), self.voice.poll_timeout()]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.quit)
    }

    fn flush(&mut self, now: Duration) -> Vec<Update> {
        let mut updates = std::mem::take(&mut self.updates);
        updates.extend(self.voice.news());
        while let Some(output) = self.guest.poll_output().filter(|_| !self.quit) {
            match output {
                GuestOutput::Dial => self.dialer.dial(now),
                GuestOutput::CancelDial => self.dialer.cancel(),
                GuestOutput::Send(message) => self.dialer.send(message),
                GuestOutput::HangUp => self.dialer.hang_up(),
                GuestOutput::Pass(pass) => {
                    let kept = self.keep(pass);
                    updates.extend(self.complaints.about(kept));
                }
                GuestOutput::Voice(signal) => self.voice.hear(signal, &self.dialer.ice()),
                GuestOutput::Update(update) => {
                    self.voice.follow(&update, &mut self.guest);
                    if matches!(update, Update::Ended(_)) {
                        updates.push(Update::Details(self.dialer.inspect()));
                    }
                    let recorded =
                        self.recorder.as_mut().map_or(Ok(()), |it| it.follow(&update, self.guest.state()));
                    updates.extend(self.complaints.about(recorded));
                    if let (&Update::Welcomed { watch, .. }, Some(route)) = (&update, self.dialer.route()) {
                        updates.push(Update::Invite(route.invite(self.code.clone(), watch)));
                    }
                    if self.guest.state().seated {
                        self.claim_seat();
                    }
                    updates.push(update);
                }
            }
        }
        updates
    }

    fn is_finished(&self) -> bool {
        (self.quit || self.guest.has_ended()) && self.dialer.is_idle()
    }
}
