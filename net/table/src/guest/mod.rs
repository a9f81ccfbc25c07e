//! A player's or spectator's end of a table, as a state machine with no I/O and no clock. It asks
//! for links, greets, follows the game, and comes back by itself when a link is lost.

mod messages;
mod pass;
mod pledge;
mod state;
mod succession;
mod update;

use std::collections::VecDeque;
use std::time::Duration;

use wildstack_game::{Action, Dice, Seed, Stream};
use wildstack_replay::Round;

pub use self::pass::{SeatHistory, SeatPass};
pub use self::pledge::{Fairness, ShuffleReceipt};
pub use self::state::{GameLog, TableState};
pub use self::succession::FailoverStatus;
pub use self::update::{Ending, RoundTrips, Status, ConnectError, Update};
use crate::ids::random_bytes;
use crate::limits::{RETRY_FOR, RETRY_LONGER, backoff, grace};
use crate::protocol::{Cursor, Denial, Greeting, JoinRequest, Nonce, ToHost, Token, VoiceSignal, WireAction};

/// A data channel can drop what is sent just as it opens.
const GREETING_INTERVAL: Duration = Duration::from_millis(300);

/// What a guest comes for.
#[derive(Clone, Debug, PartialEq)]
pub enum JoinPurpose {
    /// With `wait`, a table that has no seat now is watched until it has one.
    Play {
        name: String,
        wait: bool,
    },
    Watch,
    /// Only asks whoever holds the code to vouch for being its table's live host.
    Probe(Nonce),
}

/// Work for the guest's driver.
#[derive(Clone, Debug, PartialEq)]
pub enum GuestOutput {
    /// Make a new link. It replaces the present one, if any, when it opens.
    Dial,
    CancelDial,
    Send(Vec<u8>),
    /// End the present link once what was sent on it has gone out.
    HangUp,
    /// Keep this pass, or forget the one that was kept.
    Pass(Option<SeatPass>),
    Update(Update),
    /// From another player, for the calls.
    Voice(VoiceSignal),
    /// Dial this site from now on.
    Redirect(String),
    /// The host would hand over, and waits for [`Guest::answer_offer`].
    Offered {
        needs_server: bool,
    },
    /// After these two, become the host and have the guest [`redial`](Guest::redial).
    Inherit(Vec<u8>),
    Stand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Link {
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
enum Dial {
    Idle,
    At(Duration),
    Running,
}

/// A turn action that the host has not yet been seen to apply or refuse.
#[derive(Clone, Copy, Debug)]
struct Unanswered {
    id: u32,
    decision: u32,
    action: WireAction,
}

#[derive(Debug)]
pub struct Guest {
    intent: JoinPurpose,
    token: Token,
    /// The one to ask for a new place with, until it has been used for that.
    spare_token: Option<Token>,
    /// It has been removed, and asks the host to have it back.
    asks_back: bool,
    /// Present once a host has given this token a place.
    pass: Option<SeatPass>,
    state: TableState,
    link: Link,
    dial: Dial,
    failures: u32,
    /// When to stop retrying, while the host is lost.
    patience_ends: Option<Duration>,
    /// The host's log did not fit ours, so the next link asks for all of it.
    out_of_step: bool,
    last_action: u32,
    /// The last action that the host had got when it welcomed us.
    acknowledged: u32,
    unanswered: Option<Unanswered>,
    unshown_share: Option<wildstack_game::Share>,
    /// Whether the host wants a share for the next deal, and the game and round for which it last did.
    is_asked_for_share: bool,
    round_asked_for: Option<(u32, usize)>,
    pieces: Vec<u8>,
    /// When the host was asked for the round-trip times, until it has answered.
    asked_at: Option<Duration>,
    /// When a host that had let it in last said anything.
    heard_at: Duration,
    has_accepted: bool,
    ended: bool,
    dice: Dice,
    now: Duration,
    outputs: VecDeque<GuestOutput>,
}

impl Guest {
    /// Starts to dial. `pass` is one that was kept for this address, and `entropy` must be secret.
    pub fn new(intent: JoinPurpose, pass: Option<SeatPass>, entropy: Seed, now: Duration) -> Self {
        let mut dice = entropy.dice(Stream::Pauses);
        Self {
            intent,
            token: pass.as_ref().map_or_else(|| Token::random(&mut dice), |pass| pass.token),
            spare_token: None,
            asks_back: false,
            pass,
            state: TableState::default(),
            link: Link::None,
            dial: Dial::Running,
            failures: 0,
            patience_ends: None,
            out_of_step: false,
            last_action: 0,
            acknowledged: 0,
            unanswered: None,
            unshown_share: None,
            is_asked_for_share: false,
            round_asked_for: None,
            pieces: Vec::new(),
            asked_at: None,
            heard_at: now,
            has_accepted: false,
            ended: false,
            dice,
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

    /// Its old token stays secret, and stays stored until a new one has a place.
    fn start_afresh(&mut self) {
        (self.token, self.pass) =
            (self.spare_token.take().unwrap_or_else(|| Token::random(&mut self.dice)), None);
    }

    pub fn state(&self) -> &TableState {
        &self.state
    }

    pub fn pass(&self) -> Option<&SeatPass> {
        self.pass.as_ref()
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
        (self.asked_at, self.has_accepted) = (None, false);
        // A would-be host's key counts only once it has let this guest in.
        self.token = self.pass.as_ref().map_or(self.token, |pass| pass.token);
        self.begin_greeting(now + grace(round_trip));
    }

    pub fn handle_dial_failure(&mut self, trouble: ConnectError, now: Duration) {
        self.now = now;
        self.dial = Dial::Idle;
        if !(trouble == ConnectError::NoSuchRoom && self.consider_standing()) {
            self.retry(trouble);
        }
    }

    pub fn handle_close(&mut self, now: Duration) {
        self.now = now;
        self.link = Link::None;
        self.retry(ConnectError::NoAnswer);
    }

    /// The link's transport has stopped hearing from the host (`false`), or hears it again. The old
    /// link is kept while a new one is dialed, because it needs no server to recover.
    pub fn handle_reachable(&mut self, reachable: bool, now: Duration) {
        self.now = now;
        if self.link == (Link::Open { reachable: !reachable }) && !self.ended {
            self.link = Link::Open { reachable };
            if reachable { self.mark_connected() } else { self.retry(ConnectError::NoAnswer) }
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let greeting = match self.link {
            Link::Greeting { repeat_at, deadline, .. } => {
                Some(repeat_at.map_or(deadline, |at| at.min(deadline)))
            }
            Link::None | Link::Waiting | Link::Open { .. } => None,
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
            Link::Greeting { deadline, .. } if deadline <= now => self.drop_link(ConnectError::NoAnswer),
            Link::Greeting { nonce, deadline, repeat_at: Some(at) } if at <= now => {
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
            return self.update(Update::Refused("only the host can do that".into()));
        };
        self.last_action = self.last_action.saturating_add(1);
        let connected = self.tell(&ToHost::Act { id: self.last_action, decision, action: wire });
        // Only a turn action waits for the next link. A catch that came late would hit someone else.
        if action.is_turn_action() {
            self.unanswered = Some(Unanswered { id: self.last_action, decision, action: wire });
        } else if !connected {
            self.update(Update::Refused("you are not connected to the host".into()));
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
    pub(crate) fn tell(&mut self, message: &ToHost) -> bool {
        let connected = matches!(self.link, Link::Open { .. });
        if connected {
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
        self.keep_pass(None);
        self.end(Ending::Left);
    }

    fn begin_greeting(&mut self, deadline: Duration) {
        let nonce = random_bytes(&mut self.dice);
        self.greet(nonce, deadline);
    }

    fn greet(&mut self, nonce: Nonce, deadline: Duration) {
        // Slower each time, to stay within the host's rate however long it takes to answer.
        let waited = grace(Duration::ZERO).saturating_sub(deadline.saturating_sub(self.now));
        self.link =
            Link::Greeting { nonce, repeat_at: Some(self.now + GREETING_INTERVAL + waited), deadline };
        let greeting = match (&self.intent, &self.pass) {
            (&JoinPurpose::Probe(nonce), _) => Greeting::Probe(nonce),
            (JoinPurpose::Watch, _) => Greeting::Watch(self.cursor()),
            (JoinPurpose::Play { .. }, Some(pass)) => {
                Greeting::Rejoin { fingerprint: self.token.fingerprint(), nonce, successor: pass.successor() }
            }
            (JoinPurpose::Play { name, wait }, None) => Greeting::Join(JoinRequest {
                name: crate::clean_name(name),
                token: self.token,
                wait: *wait,
                was_removed: self.asks_back,
            }),
        };
        self.outputs.push_back(GuestOutput::Send(greeting.encode()));
    }

    fn cursor(&self) -> Option<Cursor> {
        let game = self.state.game.as_ref().filter(|_| !self.out_of_step)?;
        let revealed =
            game.replay.rounds().iter().take_while(|round| matches!(round, Round::Full(_))).count();
        Some(Cursor {
            table: self.state.table?,
            game: game.number,
            steps: game.timeline.len() as u32,
            revealed: revealed as u32,
            checksum: Cursor::checksum_of(game.round_so_far().last()),
        })
    }

    fn drop_link(&mut self, trouble: ConnectError) {
        self.link = Link::None;
        self.outputs.push_back(GuestOutput::HangUp);
        self.retry(trouble);
    }

    /// Dials again after a while, if there is reason to think that the host will be back.
    fn retry(&mut self, trouble: ConnectError) {
        if self.ended || self.dial != Dial::Idle {
            return;
        }
        if self.state.table.is_none() && self.pass.as_ref().is_none_or(|pass| pass.closed) {
            if self.failures + 1 >= trouble.tries_worth_making() {
                return self.end(trouble.into());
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
        self.dial = Dial::At(self.now + backoff(self.failures, &mut self.dice));
        self.failures += 1;
    }

    fn keep_trying_until(&mut self, ends: Duration) {
        self.patience_ends = Some(ends);
        self.update(Update::Status(Status::Reconnecting(ends.saturating_sub(self.now))));
    }

    fn mark_connected(&mut self) {
        self.cancel_dial();
        (self.failures, self.patience_ends) = (0, None);
        self.update(Update::Status(Status::Connected));
    }

    fn cancel_dial(&mut self) {
        if std::mem::replace(&mut self.dial, Dial::Idle) == Dial::Running {
            self.outputs.push_back(GuestOutput::CancelDial);
        }
    }

    fn keep_pass(&mut self, pass: Option<SeatPass>) {
        if self.pass != pass {
            self.pass.clone_from(&pass);
            self.outputs.push_back(GuestOutput::Pass(pass));
        }
    }

    fn end(&mut self, ending: Ending) {
        if !std::mem::replace(&mut self.ended, true) {
            self.cancel_dial();
            self.link = Link::None;
            self.outputs.extend([GuestOutput::HangUp, GuestOutput::Update(Update::Ended(ending))]);
        }
    }

    fn send(&mut self, message: &ToHost) {
        self.outputs.push_back(GuestOutput::Send(message.encode()));
    }

    /// Passes on an update that carries no steps, and so always fits.
    fn update(&mut self, update: Update) {
        self.state.apply(&update, self.now).ok();
        self.outputs.push_back(GuestOutput::Update(update));
    }
}
