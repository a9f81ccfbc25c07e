use super::hosting::{Heritage, HostDriver};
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
    pub premises: Option<super::Premises>,
}

impl Joining {
    /// A visit that keeps nothing.
    pub fn new(address: Address, intent: Intent) -> Self {
        Self { address, intent, pass: None, store: None, voice: false, premises: None }
    }
}

pub(super) struct JoinDriver {
    guest: Guest,
    /// How it came, brought up to date whenever the table moves.
    joining: Joining,
    /// The server that it has offered, and the table that it is about to host.
    own_server: Option<super::OwnServer>,
    heritage: Option<Heritage>,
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
    /// `former` is the guest of a host that has stepped down.
    pub fn new(joining: Joining, former: Option<Guest>, inbox: Inbox) -> Self {
        let Joining { address, intent, pass, store, voice, .. } = joining.clone();
        let updates = vec![Update::Hosting(false)];
        let redialed = former.map(|mut guest| {
            guest.redial(platform::now());
            guest
        });
        Self {
            joining,
            own_server: None,
            heritage: None,
            code: if let Target::Room(code) = &address.target { Some(code.clone()) } else { None },
            name: if let Intent::Play { name, .. } = &intent { name.clone() } else { String::new() },
            guest: redialed
                .unwrap_or_else(|| Guest::new(intent, pass.clone(), random_seed(), platform::now())),
            voice: Voice::new(voice, inbox.clone()),
            updates,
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
        pass.iter().try_for_each(|pass| store.keep_seat(code, &self.name, pass))?;
        // A pass of another table that once had this code may still be needed.
        let is_spent =
            |old: &SeatPass| pass.as_ref().is_none_or(|new| new.table == old.table && new.token != old.token);
        self.pass.iter().filter(|old| is_spent(old)).for_each(|old| store.forget_seat(code, old));
        self.pass = pass;
        Ok(())
    }

    /// The host has replaced the invite.
    fn take_code(&mut self, code: RoomCode) -> Vec<Update> {
        let pass = self.pass.clone();
        self.keep(None).ok();
        (self.joining.address.target, self.code) = (Target::Room(code.clone()), Some(code));
        self.dialer.set_address(self.joining.address.clone());
        let kept = self.keep(pass);
        self.complaints.about(kept).into_iter().chain(self.invite()).collect()
    }

    fn invite(&self) -> Option<Update> {
        Some(Update::Invite(self.dialer.route()?.invite(self.code.clone(), self.guest.state().watch?)))
    }

    fn answer_offer(&mut self, needs_server: bool) {
        self.own_server =
            self.joining.premises.as_ref().filter(|_| needs_server).and_then(|premises| premises.0());
        let able = self.store.is_some() && self.own_server.is_some() == needs_server;
        self.guest.answer_offer(able, self.own_server.as_ref().map(|server| server.url.clone()));
    }

    fn take_table(&mut self, table: Option<crate::SavedTable>, is_canvass: bool, now: Duration) {
        let Some((mut table, store)) = table.zip(self.store.clone()) else { return self.guest.redial(now) };
        let own_server = self.own_server.take().filter(|_| !is_canvass);
        let mut endpoint = self.joining.address.endpoint.clone();
        if let Some(server) = &own_server {
            (endpoint.site, endpoint.server) = (Some(server.local_url.clone()), None);
        } else if endpoint.home().is_none() {
            endpoint.site = self.dialer.route().map(|route| route.site.clone());
        }
        // The old host's relay serves for as long as its login lasts.
        endpoint.ice.extend(self.dialer.shared().iter().cloned().map(crate::IceSource::Server));
        table.place(endpoint, own_server.as_ref().map(|server| server.address));
        self.heritage = Some(Heritage { table, is_canvass, own_server, store });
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
        Command::BackSoon => guest.step_away(),
        Command::Emote(emote) => _ = guest.tell(&crate::protocol::ToHost::Emote(emote)),
        Command::GoOn => guest.go_on(now),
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
        while let Some(output) =
            self.heritage.is_none().then(|| self.guest.poll_output()).flatten().filter(|_| !self.quit)
        {
            match output {
                GuestOutput::Dial => self.dialer.dial(now),
                GuestOutput::CancelDial => self.dialer.cancel(),
                GuestOutput::Send(message) => self.dialer.send(message),
                GuestOutput::HangUp => self.dialer.hang_up(),
                GuestOutput::Pass(pass) => {
                    let kept = self.keep(pass);
                    updates.extend(self.complaints.about(kept));
                }
                GuestOutput::Redirect(site) => {
                    (self.joining.address.endpoint.site, self.joining.address.endpoint.server) =
                        (Some(site), None);
                    self.dialer.set_address(self.joining.address.clone());
                }
                GuestOutput::Offered { needs_server } => self.answer_offer(needs_server),
                GuestOutput::Inherit(estate) => {
                    let table = self.guest.inheritance(&estate, platform::date().as_secs());
                    self.take_table(table, false, now);
                }
                GuestOutput::Stand => {
                    let table = self.guest.candidacy(platform::date().as_secs());
                    self.take_table(table, true, now);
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
                    match &update {
                        Update::Welcomed { .. } => updates.extend(self.invite()),
                        Update::Roster(crate::Roster { code: Some(code), .. })
                            if self.code.as_ref().is_some_and(|old| old != code) =>
                        {
                            updates.extend(self.take_code(code.clone()));
                        }
                        _ => {}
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

    fn changes_role(&self) -> bool {
        self.heritage.is_some()
    }

    fn into_other_role(self: Box<Self>, inbox: Inbox) -> Box<dyn Driver> {
        let heritage = self.heritage.expect("it changes its role");
        Box::new(HostDriver::succeed(heritage, self.guest, self.joining, inbox))
    }

    fn is_finished(&self) -> bool {
        (self.quit || self.guest.has_ended()) && self.dialer.is_idle()
    }
}
