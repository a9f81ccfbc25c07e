use std::time::Duration;

use super::joining::{JoinDriver, command_guest};
use super::listener::Listener;
use super::recorder::{WarnOnce, Recorder};
use super::seat_keeper::SeatKeeper;
use super::voice::Voice;
use super::{Command, Driver, Inbox, Input, Joining, OwnServer};
use crate::platform::{self, Claim};
use crate::{
    Address, Denial, JoinRoute, Ending, Guest, GuestOutput, Host, HostCommand, HostOutput, IceServer, JoinPurpose,
    KeptSeat, LinkId, SavedTable, ReplayStore, Store, TableKind, TableSetup, Target, Update, random_seed,
};

/// The listener's links count from 1.
const OWN_LINK: LinkId = 0;

/// How to run a table.
#[derive(Clone, Debug)]
pub struct Hosting {
    pub opening: Opening,
    pub store: Store,
    /// Whether a person at this program plays the host's seat, if the table has one.
    pub attended: bool,
    /// Whether that person hears the other players, and is offered a microphone.
    pub voice: bool,
    /// Where a host without a seat puts its full replays.
    pub replays: ReplayStore,
}

#[derive(Clone, Debug)]
pub enum Opening {
    New(Box<TableSetup>),
    Resumed(Box<SavedTable>),
}

/// The host, with its own screen as one more guest: a player, or else a spectator.
pub(super) struct HostDriver {
    host: Host,
    own: Guest,
    voice: Voice,
    /// A solo game has none.
    listener: Option<Listener>,
    kind: TableKind,
    store: Store,
    _claim: Option<Claim>,
    /// A seated host is recorded like any player.
    recorder: Recorder,
    complaints: WarnOnce,
    stopped: bool,
    /// How it would come as a guest, were it to step down. A solo game has no other host.
    as_guest: Option<Joining>,
    steps_down: bool,
    /// Whether the program has been told that it hosts, which waits for the end of a canvass.
    is_proclaimed: bool,
    _own_server: Option<OwnServer>,
    /// The seat that it had as a guest, which stays marked as in use.
    _seat: Option<SeatKeeper>,
}

/// A table that a guest is about to host.
pub(super) struct PendingPromotion {
    pub table: SavedTable,
    pub is_canvass: bool,
    pub own_server: Option<OwnServer>,
    pub seat: Option<SeatKeeper>,
    pub store: Store,
}

pub(super) fn start(hosting: Hosting, inbox: Inbox) -> Box<dyn Driver> {
    let (now, Hosting { opening, store, attended, voice, replays }) = (platform::now(), hosting);
    let (host, resumed) = match opening {
        Opening::New(setup) => (Host::new(*setup, now), false),
        Opening::Resumed(mut saved) => {
            if saved.has_loss() {
                store.set_aside(TableKind::of(saved.settings()), saved.id());
            }
            // A save that is out of date would deal again from shares that the players have seen.
            saved.reseed(random_seed());
            (Host::resume(*saved, now), true)
        }
    };
    let (intent, pass) = match host.own_seat().filter(|_| attended) {
        Some((name, pass)) => (JoinPurpose::Play { name, wait: true }, Some(pass)),
        None => (JoinPurpose::Watch, None),
    };
    let as_guest = host.settings().endpoint.clone().map(|endpoint| {
        let address = Address { target: Target::Room(host.code().clone()), endpoint, watch: false };
        Joining {
            pass: pass.clone(),
            store: Some(store.clone()),
            voice,
            ..Joining::new(address, intent.clone())
        }
    });
    if let Some(mut joining) = as_guest.clone().filter(|_| host.is_retired()) {
        // It may have come back before, and been given another token.
        let is_own = |seat: &KeptSeat| {
            seat.pass.table == host.id() && host.own_seat().is_some_and(|own| seat.goes_by(&own.0))
        };
        joining.pass = store.seats(host.code()).kept.into_iter().find(is_own).map(|seat| seat.pass).or(pass);
        return Box::new(JoinDriver::new(joining, None, inbox));
    }
    let own = Guest::new(intent, pass, random_seed(), now);
    let voice = Voice::new(voice && as_guest.is_some(), Some(store.clone()), inbox.clone());
    Box::new(HostDriver::new(host, (own, voice), resumed, as_guest, (store, replays), inbox))
}

impl HostDriver {
    fn new(
        mut host: Host,
        (own, voice): (Guest, Voice),
        resumed: bool,
        as_guest: Option<Joining>,
        (store, replays): (Store, ReplayStore),
        inbox: Inbox,
    ) -> Self {
        let listener = host
            .settings()
            .endpoint
            .clone()
            .map(|endpoint| Listener::new(endpoint, &host, resumed, inbox.clone()));
        listener.iter().for_each(|listener| host.limit_spectators(listener.spectator_room()));
        let kind = TableKind::of(host.settings());
        Self {
            recorder: Recorder::new(replays),
            voice,
            _claim: store.claim_table(kind, host.id()),
            own,
            host,
            listener,
            kind,
            store,
            complaints: WarnOnce::default(),
            stopped: false,
            as_guest,
            steps_down: false,
            is_proclaimed: false,
            _own_server: None,
            _seat: None,
        }
    }

    pub fn succeed(
        heritage: PendingPromotion,
        (mut own, voice): (Guest, Voice),
        joining: Joining,
        inbox: Inbox,
    ) -> Self {
        let (now, PendingPromotion { table, is_canvass, own_server, store, seat }) = (platform::now(), heritage);
        let (host, replays) =
            (if is_canvass { Host::canvass(table, now) } else { Host::resume(table, now) }, store.replays());
        own.redial(now);
        Self {
            _own_server: own_server,
            _seat: seat,
            ..Self::new(host, (own, voice), true, Some(joining), (store, replays), inbox)
        }
    }

    /// The table's clock waits until guests can reach it.
    fn is_running(&self) -> bool {
        !self.stopped
            && (self.host.is_canvassing() || self.listener.as_ref().is_none_or(Listener::has_opened))
    }

    fn ice(&self) -> Vec<IceServer> {
        self.listener.as_ref().map(Listener::ice).unwrap_or_default()
    }

    fn stop(&mut self) {
        self.stopped = true;
        self.voice.stop();
        self.listener.iter_mut().for_each(Listener::shut);
        self.recorder.finish(self.own.state());
    }

    /// How it comes to the table as a guest, now that another hosts it.
    fn way_back(&self) -> Option<Joining> {
        let mut joining = self.as_guest.clone()?;
        (joining.address.target, joining.pass) =
            (Target::Room(self.host.code().clone()), self.own.pass().cloned());
        Some(joining)
    }

    /// Keeps the host's own seat like any guest's, so that the code leads back to it.
    fn keep_seat_after_hand_over(&self) -> Option<Update> {
        let (mut seat, endpoint) = (self.way_back()?.seat_keeper()?, self.host.settings().endpoint.as_ref()?);
        seat.leave_site(self.listener.as_ref()?.site());
        seat.set_endpoint(endpoint);
        seat.keep(self.own.pass().cloned())
    }

    fn carry_out(&mut self, output: HostOutput, now: Duration) -> Option<Update> {
        let append = matches!(output, HostOutput::Append(_));
        match output {
            HostOutput::Save(bytes) | HostOutput::Append(bytes) => {
                let saved = self.store.save_table(self.kind, self.host.id(), &bytes, append);
                if saved.is_err() {
                    self.host.handle_save_failure();
                }
                return self.complaints.about(saved).map(Update::Warning);
            }
            HostOutput::Record(game, replay) if self.own.pass().is_none() => {
                return self.recorder.keep_in_full(&replay, self.host.id(), game);
            }
            HostOutput::Warning(warning) => return Some(Update::Notice(warning)),
            HostOutput::Send(OWN_LINK, message) => self.own.handle_message(&message, now),
            HostOutput::Send(link, message) => self.listener.as_ref()?.send(link, message),
            HostOutput::Close(link) => self.listener.as_mut()?.hang_up(link),
            HostOutput::StepDown => self.steps_down = self.as_guest.is_some(),
            HostOutput::Record(..) => {}
        }
        None
    }

    fn serve_own_guest(&mut self, output: GuestOutput, updates: &mut Vec<Update>, now: Duration) {
        match output {
            GuestOutput::Dial => {
                self.host.handle_open(OWN_LINK, JoinRoute::Own, Duration::ZERO, now);
                self.own.handle_open(Duration::ZERO, now);
            }
            GuestOutput::Send(message) => self.host.handle_message(OWN_LINK, &message, now),
            GuestOutput::Pass(Some(pass)) => self.host.keep_own_pass(pass),
            GuestOutput::Voice(signal) => self.voice.hear(signal, &self.ice()),
            GuestOutput::Update(update) => {
                self.voice.follow(&update, &mut self.own);
                if self.own.pass().is_some() {
                    updates.extend(self.recorder.follow(&update, self.own.state()));
                }
                if update == Update::Ended(Ending::Denied(Denial::HandedOver)) {
                    updates.extend(self.keep_seat_after_hand_over());
                }
                updates.push(update);
            }
            _ => {}
        }
    }
}

impl Driver for HostDriver {
    fn handle_input(&mut self, input: Input, now: Duration) {
        let Some(input) = self.voice.take_input(input, &mut self.own, now) else { return };
        if let (Input::Command(Command::Inspect), Some(listener)) = (&input, &mut self.listener) {
            listener.updates.push(Update::Details(listener.inspect(&self.host)));
        }
        match (input, &mut self.listener) {
            (input, listener) if self.stopped => {
                listener.iter_mut().for_each(|listener| listener.drain(&input))
            }
            (Input::Command(Command::Quit), _) => self.stop(),
            (Input::Command(Command::Leave), _) if self.host.is_canvassing() => self.own.leave(),
            (Input::Command(Command::Leave), _) => self.host.handle_command(HostCommand::Close, now),
            (Input::Command(Command::Host(command)), listener) => {
                self.host.handle_command(command, now);
                listener.iter_mut().for_each(|listener| listener.follow_code(&self.host, now));
            }
            (Input::Command(command), _) => command_guest(&mut self.own, &command, now),
            (input, Some(listener)) => listener.handle_input(input, &mut self.host, now),
            (_, None) => {}
        }
    }

    fn handle_timeout(&mut self, now: Duration) {
        if self.is_running() {
            self.host.handle_timeout(now);
        }
        self.listener.iter_mut().for_each(|listener| listener.handle_timeout(&mut self.host, now));
        self.voice.handle_timeout(&self.ice(), now);
    }

    fn poll_timeout(&self) -> Option<Duration> {
        let host = self.host.poll_timeout().filter(|_| self.is_running());
        [
            host,
            self.listener.as_ref().and_then(|listener| listener.poll_timeout(&self.host)),
            self.voice.poll_timeout(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn flush(&mut self, now: Duration) -> Vec<Update> {
        let mut updates = Vec::new();
        if !self.host.is_canvassing() && !std::mem::replace(&mut self.is_proclaimed, true) {
            updates.push(Update::Hosting(true));
            // One who was elected has had the code since before they were the host.
            self.listener.iter_mut().for_each(|listener| listener.publish(&self.host));
        }
        updates.extend(self.listener.iter_mut().flat_map(|listener| std::mem::take(&mut listener.updates)));
        updates.extend(self.voice.news());
        while !self.stopped {
            // The guest goes first, so that the recorder sees the state that each update led to.
            if let Some(output) = self.own.poll_output() {
                self.serve_own_guest(output, &mut updates, now);
            } else if let Some(output) = self.host.poll_output() {
                updates.extend(self.carry_out(output, now));
            } else {
                break;
            }
        }
        if updates.iter().any(|update| matches!(update, Update::Ended(_))) {
            self.stop();
        }
        updates
    }

    fn changes_role(&self) -> bool {
        self.steps_down && !self.stopped
    }

    fn into_other_role(self: Box<Self>, inbox: Inbox) -> Box<dyn Driver> {
        let joining = self.way_back().expect("it steps down");
        Box::new(JoinDriver::new(joining, Some((self.own, self.voice)), inbox))
    }

    fn is_finished(&self) -> bool {
        self.stopped && self.listener.as_ref().is_none_or(Listener::is_idle)
    }
}
