use std::time::Duration;

use super::dialer::Dialer;
use super::hosting::{PendingPromotion, HostDriver};
use super::recorder::Recorder;
use super::seat_keeper::SeatKeeper;
use super::voice::Voice;
use super::{Command, Driver, Inbox, Input};
use crate::platform;
use crate::protocol::Token;
use crate::{
    Address, Denial, Ending, Guest, GuestOutput, JoinPurpose, RoomCode, Roster, SeatPass, Store, Target, Update,
    random_seed,
};

/// How to come to someone else's table.
#[derive(Clone, Debug)]
pub struct Joining {
    pub address: Address,
    pub intent: JoinPurpose,
    /// The seat to take back, if one was kept for this room.
    pub pass: Option<SeatPass>,
    /// What to ask for a new place with, if not with a token of its own.
    pub token: Option<Token>,
    /// Where a seat for this room is kept that can't be read.
    pub damaged_seat: Option<String>,
    /// Where to keep the seat and the replays.
    pub store: Option<Store>,
    /// Whether to hear the other players, and to offer a microphone.
    pub voice: bool,
    pub server_factory: Option<super::ServerFactory>,
    /// Whether it has no window, so that a table which it comes to host must run by itself.
    pub unattended: bool,
}

impl Joining {
    /// A visit that keeps nothing.
    pub fn new(address: Address, intent: JoinPurpose) -> Self {
        let (pass, token, damaged_seat, store, server_factory) = Default::default();
        Self { address, intent, pass, token, damaged_seat, store, voice: false, server_factory, unattended: false }
    }

    pub fn code(&self) -> Option<&RoomCode> {
        if let Target::Room(code) = &self.address.target { Some(code) } else { None }
    }

    /// The name that it asks for a seat under.
    pub fn name(&self) -> Option<&str> {
        if let JoinPurpose::Play { name, .. } = &self.intent { Some(name) } else { None }
    }

    pub(super) fn seat_keeper(&self) -> Option<SeatKeeper> {
        Some(SeatKeeper::new(
            self.store.clone()?,
            self.code()?.clone(),
            self.name()?.to_owned(),
            self.pass.as_ref(),
        ))
    }
}

pub(super) struct JoinDriver {
    guest: Guest,
    /// How it came, brought up to date whenever the table moves.
    joining: Joining,
    /// The server that it has offered, and the table that it is about to host.
    own_server: Option<super::OwnServer>,
    heritage: Option<PendingPromotion>,
    dialer: Dialer,
    voice: Voice,
    updates: Vec<Update>,
    seat: Option<SeatKeeper>,
    recorder: Option<Recorder>,
    quit: bool,
}

impl JoinDriver {
    /// `former` is the guest and the voice of a host that has stepped down.
    pub fn new(joining: Joining, former: Option<(Guest, Voice)>, inbox: Inbox) -> Self {
        let now = platform::now();
        let (guest, voice) = match former {
            Some((mut guest, voice)) => {
                guest.redial(now);
                (guest, voice)
            }
            None => (
                Guest::new(joining.intent.clone(), joining.pass.clone(), random_seed(), now)
                    .asking_with(joining.token),
                Voice::new(joining.voice, joining.store.clone(), inbox.clone()),
            ),
        };
        Self {
            guest,
            voice,
            own_server: None,
            heritage: None,
            updates: vec![Update::Hosting(false)],
            dialer: Dialer::new(joining.address.clone(), inbox),
            seat: joining.seat_keeper(),
            recorder: joining.store.as_ref().map(|store| Recorder::new(store.replays())),
            joining,
            quit: false,
        }
    }

    fn keep_seat(&mut self, pass: Option<SeatPass>) {
        let Some(seat) = &mut self.seat else { return };
        seat.set_endpoint(&self.joining.address.endpoint);
        self.updates.extend(seat.keep(pass));
    }

    /// The roster has the name that the table has given, and the code, which the host can replace.
    fn follow_roster(&mut self, roster: &Roster) {
        let Some(code) = roster.code.clone().filter(|_| self.joining.code().is_some()) else { return };
        if self.joining.code() != Some(&code) {
            self.joining.address.target = Target::Room(code.clone());
            self.dialer.set_address(self.joining.address.clone());
            self.updates.extend(self.invite());
        }
        let given_name = self.guest.state().me().map(|me| me.name.as_str());
        self.seat.iter_mut().for_each(|seat| seat.set_place(code.clone(), given_name));
        self.keep_seat(self.guest.pass().cloned());
    }

    fn move_to(&mut self, site: String) {
        let endpoint = &mut self.joining.address.endpoint;
        self.seat.iter_mut().for_each(|seat| seat.leave_site(endpoint.site.clone()));
        (endpoint.site, endpoint.server) = (Some(site), None);
        self.dialer.set_address(self.joining.address.clone());
        self.keep_seat(self.guest.pass().cloned());
    }

    fn pass_on(&mut self, mut update: Update) {
        self.voice.follow(&update, &mut self.guest);
        self.updates.extend(self.recorder.as_mut().and_then(|it| it.follow(&update, self.guest.state())));
        match &mut update {
            Update::Welcomed { .. } => {
                self.updates.extend(self.invite());
                let warn =
                    |place| Update::Warning(format!("{place} is damaged, so the seat kept there is lost"));
                self.updates.extend(self.joining.damaged_seat.take().map(warn));
            }
            Update::Roster(roster) => self.follow_roster(roster),
            Update::Ended(ending) => {
                self.updates.push(Update::Details(self.dialer.inspect()));
                self.seat
                    .iter()
                    .filter(|_| *ending != Denial::Replaced.into())
                    .for_each(SeatKeeper::release_token);
                if let (
                    &mut Ending::Denied(denial @ (Denial::Full | Denial::Started | Denial::Locked)),
                    Some(place),
                ) = (&mut *ending, self.joining.damaged_seat.take())
                {
                    *ending = Ending::DamagedSeat { denial, place };
                }
            }
            _ => {}
        }
        self.seat.iter_mut().filter(|_| self.guest.state().seated).for_each(SeatKeeper::claim);
        self.updates.push(update);
    }

    fn invite(&self) -> Option<Update> {
        Some(Update::Invite(
            self.dialer.route()?.invite(self.joining.code().cloned(), self.guest.state().watch?),
        ))
    }

    fn answer_offer(&mut self, needs_server: bool) {
        let server_factory = self.joining.server_factory.as_ref().zip(self.joining.code()).filter(|_| needs_server);
        let own_name = self.guest.state().me().map(|me| me.name.as_str());
        self.own_server = server_factory.and_then(|(server_factory, code)| server_factory.0(code, own_name));
        let able = self.joining.store.is_some() && self.own_server.is_some() == needs_server;
        self.guest.answer_offer(able, self.own_server.as_ref().map(|server| server.url.clone()));
    }

    fn take_table(&mut self, table: Option<crate::SavedTable>, is_canvass: bool, now: Duration) {
        let Some((mut table, store)) = table.zip(self.joining.store.clone()) else {
            return self.guest.redial(now);
        };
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
        if self.joining.unattended {
            table.run_unattended();
        }
        self.heritage = Some(PendingPromotion { table, is_canvass, own_server, store, seat: self.seat.take() });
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
                self.recorder.as_mut().and_then(|recorder| recorder.finish(self.guest.state()));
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
        self.updates.extend(self.voice.news());
        while let Some(output) =
            self.heritage.is_none().then(|| self.guest.poll_output()).flatten().filter(|_| !self.quit)
        {
            match output {
                GuestOutput::Dial => self.dialer.dial(now),
                GuestOutput::CancelDial => self.dialer.cancel(),
                GuestOutput::Send(message) => self.dialer.send(message),
                GuestOutput::HangUp => self.dialer.hang_up(),
                GuestOutput::Pass(pass) => self.keep_seat(pass),
                GuestOutput::Redirect(site) => self.move_to(site),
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
                GuestOutput::Update(update) => self.pass_on(update),
            }
        }
        std::mem::take(&mut self.updates)
    }

    fn changes_role(&self) -> bool {
        self.heritage.is_some()
    }

    fn into_other_role(self: Box<Self>, inbox: Inbox) -> Box<dyn Driver> {
        let heritage = self.heritage.expect("it changes its role");
        Box::new(HostDriver::succeed(heritage, (self.guest, self.voice), self.joining, inbox))
    }

    fn is_finished(&self) -> bool {
        (self.quit || self.guest.has_ended()) && self.dialer.is_idle()
    }
}
