//! The authority over a table, as a state machine with no I/O and no clock: `handle_*` takes what
//! happened and when, and `poll_*` gives what to do.
//!
//! The host's own player is an ordinary guest on an in-memory link. What only the host may do is a
//! [`HostCommand`], which no message can carry.

mod admit;
mod clock;
mod commands;
mod endings;
mod feed;
mod hand_over;
mod peer;
mod play;
mod player;
mod rebuild;
mod reign;
mod saved;
mod setup;
mod shuffle;
mod spectators;
#[cfg(test)]
mod tests;
mod timers;
mod voice;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use wildstack_replay::Replay;

use self::clock::Clock;
pub use self::commands::HostCommand;
pub use self::peer::{JoinRoute, LinkId};
use self::peer::{Peer, PeerState};
use self::play::Running;
use self::player::Link;
pub use self::saved::{BadSave, SavedTable};
use self::setup::TableRecord;
pub use self::setup::{Settings, TableSetup};
use self::spectators::SpectatorFeed;
use crate::limits::{GUEST_MESSAGE_RATE, MAX_GUEST_MESSAGE_BYTES, MAX_SPECTATORS, MAX_STRANGERS};
use crate::protocol::{Denial, Greeting, Hello, ToGuest, ToHost, VERSION};
use crate::{LongId, RoomCode, SeatPass};

/// Work for the host's driver, which must finish each item before it starts the next. A move is
/// saved before it is sent, so nothing that a guest has seen is lost in a crash.
#[derive(Clone, Debug, PartialEq)]
pub enum HostOutput {
    /// Replace the saved table, atomically.
    Save(Vec<u8>),
    /// Add to the end of the saved table.
    Append(Vec<u8>),
    Send(LinkId, Vec<u8>),
    /// End the link once what was sent on it has gone out.
    Close(LinkId),
    /// A round has ended: here is game number `.0` so far, in full.
    Record(u32, Replay),
    /// Another program hosts this table, or will, so this one is to come as a guest.
    StepDown,
    /// For the person who runs the table.
    Warning(String),
}

#[derive(Debug)]
pub struct Host {
    table: TableRecord,
    /// The game on the table, finished or not. There is none in the lobby.
    game: Option<Running>,
    shuffling: Option<shuffle::Shuffling>,
    peers: BTreeMap<LinkId, Peer>,
    spectators: SpectatorFeed,
    /// How many of them there may be.
    spectator_room: usize,
    reign: reign::Leadership,
    clock: Clock,
    next_ping: Duration,
    /// What the guests were last told, and what was last saved.
    announced: feed::Announced,
    saved: saved::Progress,
    closed: bool,
    /// Messages that wait for [`Self::settle`] to save what they reveal.
    unreleased: Vec<HostOutput>,
    outputs: VecDeque<HostOutput>,
}

impl Host {
    /// Opens a table in its lobby.
    pub fn new(setup: TableSetup, now: Duration) -> Self {
        Self::with_table(TableRecord::new(setup), None, reign::Leadership::Sure, Duration::ZERO, now)
    }

    /// Goes on with a table. Everyone has the usual grace to come back.
    pub fn resume(saved: SavedTable, now: Duration) -> Self {
        Self::resume_as(saved, |_| reign::Leadership::Doubtful { has_code: false }, now)
    }

    /// `reign` is given the table's time.
    fn resume_as(saved: SavedTable, reign: fn(Duration) -> reign::Leadership, now: Duration) -> Self {
        let SavedTable { mut table, mut game, loss } = saved;
        let time = game.as_ref().map_or(Duration::ZERO, Running::last_move);
        for (seat, player) in table.players.iter_mut().enumerate() {
            player.await_return(game.as_ref().is_some_and(|game| game.is_away(seat)), time);
        }
        if let Some(game) = &mut game {
            game.restart_turn(time);
            game.dealer.set_pace(table.settings.pace(), time);
        }
        table.closed = false;
        let mut host = Self::with_table(table, game, reign(time), time, now);
        host.outputs.extend(loss.map(HostOutput::Warning));
        // A crash can come between saving a round's end and recording it.
        let finished = host.game.as_ref().filter(|game| game.round_is_over());
        host.outputs.extend(finished.map(|game| HostOutput::Record(host.table.games_dealt, game.replay())));
        host
    }

    fn with_table(
        table: TableRecord,
        game: Option<Running>,
        reign: reign::Leadership,
        time: Duration,
        now: Duration,
    ) -> Self {
        let mut host = Self {
            closed: table.retired,
            spectators: game
                .as_ref()
                .map(|game| SpectatorFeed::resuming(table.games_dealt, game))
                .unwrap_or_default(),
            spectator_room: MAX_SPECTATORS,
            reign,
            table,
            game,
            shuffling: None,
            peers: BTreeMap::new(),
            clock: Clock::new(time, now),
            next_ping: time,
            announced: feed::Announced::default(),
            saved: saved::Progress::default(),
            unreleased: Vec::new(),
            outputs: VecDeque::new(),
        };
        host.settle();
        host
    }

    pub fn id(&self) -> LongId {
        self.table.id
    }

    pub fn code(&self) -> &RoomCode {
        &self.table.code
    }

    /// The code before the invite was replaced, by which only players come back.
    pub fn former_code(&self) -> Option<&RoomCode> {
        self.table.former_code.as_ref()
    }

    pub fn watch_id(&self) -> LongId {
        self.table.watch
    }

    pub fn settings(&self) -> &Settings {
        &self.table.settings
    }

    /// The name and pass of the host's own seat, if it has one.
    pub fn own_seat(&self) -> Option<(String, SeatPass)> {
        self.table.own_seat()
    }

    /// Saves what the host's own seat must remember after a restart.
    pub fn keep_own_pass(&mut self, pass: SeatPass) {
        (self.table.own_pledge, self.table.own_history) = (pass.pledge, pass.history);
        self.settle();
    }

    /// Lowers the limit on spectators to what this machine can carry.
    pub fn limit_spectators(&mut self, room: usize) {
        self.spectator_room = room.min(MAX_SPECTATORS);
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// A link has opened. `round_trip` is a first guess, until a pong measures it.
    pub fn handle_open(&mut self, link: LinkId, door: JoinRoute, round_trip: Duration, now: Duration) {
        self.advance(now);
        let strangers = self.peers.values().filter(|peer| peer.is_stranger()).count();
        self.peers.insert(link, Peer::new(door, round_trip, self.clock.time));
        if self.closed && !self.table.retired {
            self.deny(link, Denial::Closed);
        } else if self.closed || strangers >= MAX_STRANGERS {
            self.hang_up(link);
        }
        self.settle();
    }

    pub fn handle_message(&mut self, link: LinkId, message: &[u8], now: Duration) {
        self.advance(now);
        if self.peers.contains_key(&link) {
            self.set_link_state(link, Link::Up);
            match self.read(link, message) {
                Ok(Cost::Free) => {}
                Ok(Cost::Counted) => self.count_message(link),
                Err(denial) => self.deny(link, denial),
            }
            self.settle();
        }
    }

    /// The link's transport has stopped hearing from the other end (`false`), or hears it again.
    pub fn handle_reachable(&mut self, link: LinkId, reachable: bool, now: Duration) {
        self.advance(now);
        self.set_link_state(link, if reachable { Link::Up } else { Link::Down { since: self.clock.play() } });
        self.settle();
    }

    pub fn handle_close(&mut self, link: LinkId, now: Duration) {
        self.advance(now);
        self.forget_link(link);
        self.settle();
    }

    pub fn poll_output(&mut self) -> Option<HostOutput> {
        self.outputs.pop_front()
    }

    fn read(&mut self, link: LinkId, message: &[u8]) -> Result<Cost, Denial> {
        if message.len() > MAX_GUEST_MESSAGE_BYTES && !matches!(Hello::of(message), Hello::OtherVersion(_)) {
            return Err(Denial::Malformed);
        }
        match Hello::of(message) {
            Hello::OtherVersion(_) => {
                tracing::debug!("a hello of another version: {:02x?}", &message[..message.len().min(32)]);
                self.unreleased.push(HostOutput::Send(link, Hello::of_version(VERSION)));
                self.hang_up(link);
            }
            Hello::Ours(rest) => {
                self.greet(link, Greeting::decode(rest).ok().flatten().ok_or(Denial::Malformed)?)?
            }
            Hello::Absent => {
                let known = ToHost::decode(message).map_err(|_| Denial::Malformed)?;
                return known.map_or(Ok(Cost::Counted), |message| self.obey(link, message));
            }
        }
        Ok(Cost::Counted)
    }

    fn obey(&mut self, link: LinkId, message: ToHost) -> Result<Cost, Denial> {
        let time = self.clock.time;
        let player = self.player_on(link);
        let Some(peer) = self.peers.get_mut(&link) else { return Ok(Cost::Free) };
        match (message, player) {
            (ToHost::Resume { token, cursor }, _) if peer.standing == PeerState::Proved => {
                self.resume_seat(link, token, cursor)?
            }
            (ToHost::Agree, _) => {
                if let PeerState::Voter { agrees, .. } = &mut peer.standing {
                    *agrees = true;
                }
            }
            (ToHost::GotEnding(game), _) => {
                let is_news = game > peer.confirmed_game && game <= self.table.games_dealt;
                self.take_confirmation(link, game);
                return Ok(Cost::unless(is_news));
            }
            // Its program takes the welcome for a seat's, and says what a player would.
            (_, _) if matches!(peer.standing, PeerState::Former(_)) => {}
            (_, _) if peer.is_stranger() => return Err(Denial::Malformed),
            (ToHost::Pong, _) => {
                if peer.take_pong(time) {
                    player.into_iter().for_each(|player| self.note_will_received(player));
                    return Ok(Cost::Free);
                }
            }
            (ToHost::Act { id, decision, action }, Some(player)) => {
                return Ok(self.act(
                    link,
                    player,
                    id,
                    decision,
                    action.load().map_err(|_| Denial::Malformed)?,
                ));
            }
            (ToHost::Act { id, .. }, None) => {
                self.send(link, &ToGuest::Refused { id, why: "spectators can't act".into() })
            }
            (ToHost::Awake, Some(player)) => self.table.players[player].wake(),
            (ToHost::Emote(emote), Some(player)) => self.emote(link, player, emote),
            (ToHost::BackSoon, Some(player)) => self.table.players[player].resting = true,
            (ToHost::Accept { able, site }, Some(_)) => self.take_answer(link, able, site),
            (ToHost::Leave, _) => {
                if let PeerState::Waiting(request) = &peer.standing {
                    self.table.queue.retain(|&waiting| waiting != request.token.fingerprint());
                }
                self.hang_up(link);
                player.into_iter().for_each(|player| self.drop_player(player));
            }
            (ToHost::Mic(on), Some(_)) => peer.mic = Some(on),
            (ToHost::Voice(signal), Some(_)) => return Ok(self.pass_on(link, signal)),
            (ToHost::AskRoundTrips, _) => self.send(link, &ToGuest::RoundTrips(self.round_trips())),
            (ToHost::Commit(commitment), Some(seat)) => {
                return Ok(Cost::unless(self.take_commitment(seat, commitment)));
            }
            (ToHost::Share(share), Some(seat)) => return Ok(Cost::unless(self.take_share(seat, share))),
            (_, None) | (ToHost::Resume { .. }, _) => {}
        }
        Ok(Cost::Counted)
    }

    fn count_message(&mut self, link: LinkId) {
        let remote = self.peers.get_mut(&link).filter(|peer| peer.door != JoinRoute::Own);
        if remote.is_some_and(|peer| !peer.allowance.spend(GUEST_MESSAGE_RATE, self.clock.time)) {
            self.deny(link, Denial::Flooding);
        }
    }

    /// Brings everything in line with what just changed, saves it, and only then lets it out.
    fn settle(&mut self) {
        if !self.closed {
            self.review_reign();
            self.clock.set_halted(self.halt().is_some());
            if self.halt().is_none() {
                self.go_on_shuffling();
            }
            if self.is_live() {
                self.seat_those_waiting();
                self.align_game_with_players();
            }
            self.feed_steps();
            self.send_wills();
            self.feed_spectators();
            self.announce_roster();
            self.feed_spectators();
        }
        // A canvass that fails leaves nothing behind.
        if !self.is_canvassing() {
            self.save();
        }
        self.outputs.extend(self.unreleased.drain(..));
    }

    fn send(&mut self, link: LinkId, message: &ToGuest) {
        self.unreleased.push(HostOutput::Send(link, message.encode()));
    }

    fn deny(&mut self, link: LinkId, denial: Denial) {
        self.send(link, &ToGuest::Denied(denial));
        self.hang_up(link);
    }

    fn hang_up(&mut self, link: LinkId) {
        self.unreleased.push(HostOutput::Close(link));
        self.forget_link(link);
    }

    fn forget_link(&mut self, link: LinkId) {
        self.set_link_state(link, Link::Down { since: self.clock.play() });
        if let Some(player) = self.player_on(link) {
            self.table.players[player].link_id = None;
        }
        self.peers.remove(&link);
    }

    fn set_link_state(&mut self, link: LinkId, state: Link) {
        self.peers.entry(link).and_modify(|peer| peer.is_reachable = state == Link::Up);
        if let (Some(player), Some(peer)) = (self.player_on(link), self.peers.get(&link)) {
            self.table.players[player].set_link(state, peer.round_trip);
        }
    }

    fn round_trips(&self) -> Vec<Option<u16>> {
        let of =
            |link| self.peers.get(&link).filter(|peer| peer.door != JoinRoute::Own).map(|peer| peer.round_trip);
        let times = self.table.players.iter().map(|player| of(player.link_id?));
        times.map(|time| Some(time?.as_millis().try_into().unwrap_or(u16::MAX))).collect()
    }

    /// The name of the player on a link.
    pub fn name_on(&self, link: LinkId) -> Option<String> {
        self.player_on(link).map(|player| self.table.players[player].name.clone())
    }

    fn player_on(&self, link: LinkId) -> Option<usize> {
        self.table.players.iter().position(|player| player.link_id == Some(link))
    }
}

/// Whether a message counts against its sender's rate.
enum Cost {
    Free,
    Counted,
}

impl Cost {
    fn unless(was_asked_for: bool) -> Self {
        if was_asked_for { Self::Free } else { Self::Counted }
    }
}
