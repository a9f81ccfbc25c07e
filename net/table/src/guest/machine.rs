use std::collections::VecDeque;
use std::time::Duration;

use wildstack_game::Action;
use wildstack_net_types::limits::{backoff, grace};
use wildstack_net_types::{ChannelBinding, ConnectError, LongId, Secrets};
use wildstack_protocol::limits::{RETRY_FOR, RETRY_LONGER, SEEK_FOR};
use wildstack_protocol::{
    Capabilities, Cursor, Denial, Ending, Greeting, JoinRequest, Nonce, Proof, Refusal, Status, Successor,
    TableState, ToHost, Token, Update, WireAction, clean_name,
};
use wildstack_replay::Round;

use super::actions::ActionLog;
use super::chat::Outbox;
use super::fairness::ShuffleWitness;
use super::group::GroupVisit;
use super::output::GuestOutput;
use super::person::Wishes;
use crate::pass::SeatPass;

/// A data channel can drop what is sent just as it opens.
const GREETING_INTERVAL: Duration = Duration::from_millis(300);

pub(super) const SEEK_INTERVAL: Duration = Duration::from_secs(2);

/// What a guest comes for.
#[derive(Clone, Debug, PartialEq)]
pub enum JoinPurpose {
    /// With `wait`, a table that has no seat now is watched until it has one.
    Play {
        name: String,
        wait: bool,
    },
    Watch,
    /// Only asks whoever holds the code to vouch for being its table's live host. It may find out that it isn't.
    Probe(Nonce, Option<Successor>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LinkState {
    None,
    Greeting {
        nonce: Nonce,
        repeat_at: Option<Duration>,
        deadline: Duration,
    },
    /// For the host's approval, or for a majority.
    Waiting,
    Open {
        reachable: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dial {
    Idle,
    At(Duration),
    Running,
}

#[derive(Debug)]
pub struct Guest {
    purpose: JoinPurpose,
    pub(super) token: Token,
    /// The one to ask for a new place with, until it has been used for that.
    spare_token: Option<Token>,
    /// It has been removed, and asks the host to have it back.
    asks_back: bool,
    /// Present once a host has given this token a place.
    pub(super) pass: Option<SeatPass>,
    /// Those that it knows of while it has no pass.
    pub(super) revocations: Vec<Proof>,
    /// Whether a host has had it wait for an answer.
    pub(super) has_been_heard: bool,
    pub(super) state: TableState,
    pub(super) link: LinkState,
    /// If the link is a tunnel.
    pub(super) binding: Option<ChannelBinding>,
    pub(super) hosts_capabilities: Capabilities,
    pub(super) dial: Dial,
    failures: u32,
    /// How many in a row.
    pub(super) bad_proofs: u32,
    /// Until when a first call is repeated, if its host may only be in another app.
    seeks_until: Duration,
    /// When to stop retrying, while the host is lost.
    patience_ends: Option<Duration>,
    /// The host's log did not fit ours, so the next link asks for all of it.
    pub(super) out_of_step: bool,
    pub(super) actions: ActionLog,
    pub(super) witness: ShuffleWitness,
    pub(super) group: GroupVisit,
    pub(super) wishes: Wishes,
    pub(super) outbox: Outbox,
    pub(super) pieces: Vec<u8>,
    /// When the host was asked for the round-trip times, until it has answered.
    pub(super) asked_at: Option<Duration>,
    /// When a host that had let it in last said anything.
    pub(super) heard_at: Duration,
    pub(super) has_accepted: bool,
    ended: bool,
    pub(super) secrets: Secrets,
    pub(super) now: Duration,
    pub(super) outputs: VecDeque<GuestOutput>,
}

impl Guest {
    /// Starts to dial. `pass` is one that was kept for this address.
    pub fn new(purpose: JoinPurpose, pass: Option<SeatPass>, mut secrets: Secrets, now: Duration) -> Self {
        Self {
            purpose,
            token: pass.as_ref().map_or_else(|| Token::random(&mut secrets), |pass| pass.token),
            spare_token: None,
            asks_back: false,
            pass,
            revocations: Vec::new(),
            has_been_heard: false,
            state: TableState::default(),
            link: LinkState::None,
            dial: Dial::Running,
            failures: 0,
            bad_proofs: 0,
            binding: None,
            seeks_until: now,
            patience_ends: None,
            out_of_step: false,
            hosts_capabilities: Capabilities::NONE,
            actions: ActionLog::default(),
            witness: ShuffleWitness::default(),
            group: GroupVisit::default(),
            wishes: Wishes::default(),
            outbox: Outbox::default(),
            pieces: Vec::new(),
            asked_at: None,
            heard_at: now,
            has_accepted: false,
            ended: false,
            secrets,
            now,
            outputs: [GuestOutput::Dial].into(),
        }
    }

    /// Has it ask for a new place with `token`, which makes it one guest with any other that does.
    pub fn asking_with(mut self, token: Option<Token>) -> Self {
        self.spare_token = token;
        if self.pass.is_none() {
            self.start_afresh();
        }
        self
    }

    pub fn patient(self) -> Self {
        Self { seeks_until: self.now + SEEK_FOR, ..self }
    }

    /// Its old token stays secret, and stays stored until a new one has a place.
    pub(super) fn start_afresh(&mut self) {
        if let Some(SeatPass { history, .. }) = self.pass.take() {
            self.group.membership = history.membership.or(self.group.membership.take());
            self.revocations = history.revocations;
        }
        self.token = self.spare_token.take().unwrap_or_else(|| Token::random(&mut self.secrets));
    }

    pub fn state(&self) -> &TableState {
        &self.state
    }

    pub fn pass(&self) -> Option<&SeatPass> {
        self.pass.as_ref()
    }

    pub(super) fn wants_a_seat(&self) -> bool {
        matches!(self.purpose, JoinPurpose::Play { .. })
    }

    pub(super) fn is_probe(&self) -> bool {
        matches!(self.purpose, JoinPurpose::Probe(..))
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn poll_output(&mut self) -> Option<GuestOutput> {
        self.outputs.pop_front()
    }

    /// The link that was dialed is open. `round_trip` is a guess at its speed.
    pub fn handle_open(&mut self, round_trip: Duration, now: Duration) {
        self.now = now;
        self.dial = Dial::Idle;
        self.pieces.clear();
        (self.asked_at, self.has_accepted, self.binding) = (None, false, None);
        // A would-be host's key counts only once it has let this guest in.
        self.token = self.pass.as_ref().map_or(self.token, |pass| pass.token);
        self.prepare_knock();
        self.begin_greeting(now + grace(round_trip));
    }

    /// The link that has just opened is a tunnel with these keys.
    pub fn handle_binding(&mut self, binding: ChannelBinding) {
        self.binding = Some(binding);
    }

    pub fn handle_close(&mut self, now: Duration) {
        self.now = now;
        self.link = LinkState::None;
        self.retry(ConnectError::NoAnswer);
    }

    /// The link's transport has stopped hearing from the host (`false`), or hears it again. The old
    /// link is kept while a new one is dialed, because it needs no server to recover.
    pub fn handle_reachable(&mut self, reachable: bool, now: Duration) {
        self.now = now;
        if self.link == (LinkState::Open { reachable: !reachable }) && !self.ended {
            self.link = LinkState::Open { reachable };
            if reachable { self.mark_connected() } else { self.retry(ConnectError::NoAnswer) }
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let greeting = match self.link {
            LinkState::Greeting { repeat_at, deadline, .. } => {
                Some(repeat_at.map_or(deadline, |at| at.min(deadline)))
            }
            LinkState::None | LinkState::Waiting | LinkState::Open { .. } => None,
        };
        let dial = if let Dial::At(at) = self.dial { Some(at) } else { None };
        greeting.into_iter().chain(dial).min().filter(|_| !self.ended)
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        let Some(due) = self.poll_timeout().filter(|&due| due <= now) else { return };
        self.now = now;
        // Time spent frozen, as on a locked phone, was no time spent trying.
        if let Some(ends) = self.patience_ends.filter(|_| now > due + Duration::from_secs(2)) {
            self.keep_trying_until(ends + (now - due));
        }
        match self.link {
            LinkState::Greeting { deadline, .. } if deadline <= now => self.drop_link(ConnectError::NoAnswer),
            LinkState::Greeting { nonce, deadline, repeat_at: Some(at) } if at <= now => {
                self.greet(nonce, deadline)
            }
            _ => {}
        }
        if matches!(self.dial, Dial::At(at) if at <= now) {
            self.dial = Dial::Running;
            self.outputs.push_back(GuestOutput::Dial);
        }
    }

    /// Sends an action. A turn action answers the `decision` of the view that the player acted on.
    pub fn act(&mut self, action: Action, decision: u32, now: Duration) {
        self.now = now;
        if action == Action::Leave {
            return self.leave();
        }
        let Some(wire) = WireAction::new(action) else {
            return self.update(Update::Refused(Refusal::HostOnly));
        };
        // An older host would skip such a play, and never answer.
        let takes_several = self.state.game.as_ref().is_some_and(|game| game.view().rules().multi_play());
        if matches!(wire, WireAction::PlaySeveral { .. }) && !takes_several {
            return self.update(Update::Refused(Refusal::Rules(wildstack_game::Refusal::NoMultiPlay)));
        }
        let message = self.actions.number(wire, decision, action.is_turn_action());
        if !self.tell(&message) && !action.is_turn_action() {
            self.update(Update::Refused(Refusal::NotConnected));
        }
    }

    /// Takes the seat back from a bot that stands in.
    pub fn wake(&mut self) {
        self.tell(&ToHost::Awake);
    }

    pub fn step_away(&mut self) {
        self.tell(&ToHost::BackSoon);
    }

    /// Asks for an [`Update::RoundTrips`].
    pub fn ask_round_trips(&mut self, now: Duration) {
        if self.asked_at.is_none() && self.tell(&ToHost::AskRoundTrips) {
            self.asked_at = Some(now);
        }
    }

    /// Sends what isn't worth keeping for a later link, and says whether there was one to send it on.
    pub fn tell(&mut self, message: &ToHost) -> bool {
        let connected = matches!(self.link, LinkState::Open { .. });
        if connected && self.hosts_capabilities.contains(message.needs()) {
            self.send(message);
        }
        connected
    }

    pub fn wait_longer(&mut self, now: Duration) {
        self.now = now;
        if self.state.status != Status::Connected && !self.ended {
            self.keep_trying_until(self.patience_ends.unwrap_or(now).max(now) + RETRY_LONGER);
            self.retry(ConnectError::NoAnswer);
        }
    }

    /// Gives up the seat for good.
    pub fn leave(&mut self) {
        self.tell(&ToHost::Leave);
        self.give_up_seat();
        self.end(Ending::Left);
    }

    pub(super) fn begin_greeting(&mut self, deadline: Duration) {
        let nonce = self.secrets.bytes();
        self.greet(nonce, deadline);
    }

    fn greet(&mut self, nonce: Nonce, deadline: Duration) {
        // Slower each time, to stay within the host's rate however long it takes to answer.
        let waited = grace(Duration::ZERO).saturating_sub(deadline.saturating_sub(self.now));
        self.link =
            LinkState::Greeting { nonce, repeat_at: Some(self.now + GREETING_INTERVAL + waited), deadline };
        if let Some(knock) = self.knock() {
            return self.send(&knock);
        }
        // A candidate may hang up at the greeting.
        self.show_revocations();
        let greeting = match (&self.purpose, &self.pass) {
            (JoinPurpose::Probe(nonce, successor), _) => Greeting::Probe(*nonce, successor.clone()),
            (JoinPurpose::Watch, _) => Greeting::Watch(self.cursor()),
            (JoinPurpose::Play { .. }, Some(pass)) => {
                Greeting::Rejoin { fingerprint: self.token.fingerprint(), nonce, successor: pass.successor() }
            }
            (JoinPurpose::Play { name, wait }, None) => Greeting::Join(JoinRequest {
                name: clean_name(name),
                token: self.token,
                wait: *wait,
                was_removed: self.asks_back,
                look: self.wishes.look,
            }),
        };
        self.outputs.push_back(GuestOutput::Send(greeting.encode(self.wishes.capabilities())));
    }

    pub(super) fn cursor(&self) -> Option<Cursor> {
        let game = self.state.game.as_ref().filter(|_| !self.out_of_step)?;
        let revealed =
            game.replay.rounds().iter().take_while(|round| matches!(round, Round::Full(_))).count();
        Some(Cursor {
            table: self.state.table?,
            game: game.number,
            steps: game.timeline.len() as u32,
            revealed: revealed as u32,
            checksum: Cursor::checksum_of(game.round_so_far(), Clone::clone),
            elections: game.elections(),
        })
    }

    pub(super) fn drop_link(&mut self, error: ConnectError) {
        self.link = LinkState::None;
        self.outputs.push_back(GuestOutput::HangUp);
        self.retry(error);
    }

    /// Dials again after a while, if there is reason to think that the host will be back.
    pub(super) fn retry(&mut self, error: ConnectError) {
        if self.ended || self.dial != Dial::Idle || self.waits_for_opening(&error) {
            return;
        }
        if self.state.table.is_none()
            && !self.has_been_heard
            && self.bad_proofs == 0
            && self.pass.as_ref().is_none_or(|pass| pass.closed)
        {
            if error.may_pass() && self.now < self.seeks_until {
                self.dial = Dial::At(self.now + SEEK_INTERVAL);
                return self.update(Update::Status(Status::Seeking(error)));
            }
            if self.failures + 1 >= error.tries_worth_making() {
                return self.end(error.into());
            }
        } else if self.state.has_seen_the_last_game() {
            // All that it has missed is the goodbye.
            return self.take_denial(Denial::Closed);
        } else if self.patience_ends.is_none() {
            self.keep_trying_until(self.now + RETRY_FOR);
        }
        if self.patience_ends.is_some_and(|ends| ends <= self.now) {
            return self.update(Update::Status(Status::Stalled));
        }
        self.dial = Dial::At(self.now + backoff(self.failures, &mut self.secrets));
        self.failures += 1;
    }

    fn keep_trying_until(&mut self, ends: Duration) {
        self.patience_ends = Some(ends);
        self.update(Update::Status(Status::Reconnecting(ends.saturating_sub(self.now))));
    }

    pub(super) fn mark_connected(&mut self) {
        self.stop_retrying();
        self.update(Update::Status(Status::Connected));
    }

    pub(super) fn stop_retrying(&mut self) {
        self.cancel_dial();
        (self.failures, self.patience_ends) = (0, None);
    }

    fn cancel_dial(&mut self) {
        if std::mem::replace(&mut self.dial, Dial::Idle) == Dial::Running {
            self.outputs.push_back(GuestOutput::CancelDial);
        }
    }

    pub(super) fn keep_pass(&mut self, pass: Option<SeatPass>) {
        if self.pass != pass {
            self.pass.clone_from(&pass);
            self.outputs.push_back(GuestOutput::Pass(pass));
        }
    }

    /// Has `change` work on the pass, if there is one, and keeps what comes of it.
    pub(super) fn amend_pass<T>(
        &mut self,
        change: impl FnOnce(&mut Self, &mut SeatPass) -> Option<T>,
    ) -> Option<T> {
        let mut pass = self.pass.clone()?;
        let outcome = change(self, &mut pass);
        self.keep_pass(Some(pass));
        outcome
    }

    pub(super) fn take_seat(&mut self, table: LongId, term: u32) {
        let mut kept =
            self.pass.clone().filter(|pass| pass.table == table).unwrap_or(SeatPass::new(table, self.token));
        kept.history.membership = kept.history.membership.or(self.group.membership.take());
        (self.asks_back, self.spare_token) = (false, None);
        let (had_receipt, renewed) = (kept.receipt.is_some(), kept.renewed(self.token, term));
        if had_receipt && renewed.receipt.is_none() {
            self.witness.forget_round();
        }
        self.keep_pass(Some(renewed));
    }

    pub(super) fn take_denial(&mut self, denial: Denial) {
        // The pass stays. Its host may not have proved itself, and a stranger must not cost us the seat.
        let is_put_out = matches!(denial, Denial::Removed | Denial::Moved);
        if is_put_out || denial == Denial::Closed {
            // A group's seat moves for one evening.
            let removed = is_put_out && !(denial == Denial::Moved && self.group_code().is_some());
            let ended = |pass: SeatPass| SeatPass { closed: true, removed, ..pass };
            self.keep_pass(self.pass.clone().map(ended));
        }
        let has_just_come = self.state.table.is_none() && self.pass.is_some();
        if is_put_out && has_just_come && matches!(self.purpose, JoinPurpose::Play { wait: true, .. }) {
            self.asks_back = true;
            self.start_afresh();
            return self.drop_link(ConnectError::NoAnswer);
        }
        self.end(denial.into());
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if !std::mem::replace(&mut self.ended, true) {
            self.cancel_dial();
            self.link = LinkState::None;
            self.outputs.extend([GuestOutput::HangUp, GuestOutput::Update(Update::Ended(ending))]);
        }
    }

    pub(super) fn send(&mut self, message: &ToHost) {
        self.outputs.push_back(GuestOutput::Send(message.encode()));
    }

    /// Passes on an update that carries no steps, and so always fits.
    pub(super) fn update(&mut self, update: Update) {
        self.state.apply(&update, self.now).ok();
        self.outputs.push_back(GuestOutput::Update(update));
    }
}
