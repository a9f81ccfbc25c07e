mod identity;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::{Level, Presence};
use wildstack_net_types::LinkId;
use wildstack_net_types::limits::grace;
use wildstack_protocol::limits::{
    AWAY_REMOVAL, EMOTE_INTERVAL, LOOK_INTERVAL, TIMEOUTS_BEFORE_STAND_IN, ticks,
};
use wildstack_protocol::{
    Contact, FailoverKeys, Fingerprint, Look, OUTSIDE_LEVEL, PlayerId, PlayerInfo, Role, RoundId, Speaker,
    Token,
};

pub use self::identity::Request;
use super::chat_pace::ChatPace;

/// Someone with a place at the table. A player outlives any one link.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Player {
    saved: SavedPlayer,
    #[serde(skip)]
    link: Option<LinkId>,
    #[serde(skip)]
    connectivity: Connectivity,
    #[serde(skip)]
    round_trip: Duration,
    #[serde(skip)]
    last_action: u32,
    #[serde(skip)]
    next_emote: Duration,
    #[serde(skip)]
    pub chat_pace: ChatPace,
    /// For each kind of [`Request`].
    #[serde(skip)]
    next_requests: [Duration; 4],
    /// The last that they have asked for, until its turn comes at `next_look`.
    #[serde(skip)]
    asked_look: Option<Look>,
    #[serde(skip)]
    next_look: Duration,
    /// The last round whose results they have said that they are done with.
    #[serde(skip)]
    ready_after: Option<RoundId>,
    /// Whether this is a bot for which another program moves. That doesn't outlast this one.
    #[serde(skip)]
    is_played_outside: bool,
}

/// Two are equal if they would be saved alike.
impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.saved == other.saved
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedPlayer {
    id: PlayerId,
    name: String,
    /// A person's token. A bot has none, and a person who left or was removed no longer has one.
    token: Option<Token>,
    /// The name of a bot's level.
    bot: Option<String>,
    is_host: bool,
    wins: u32,
    /// Out of the running game. One who is connected when the next begins is dealt in again.
    out: bool,
    /// How many were out before. Those who go between rounds leave the next in this order.
    went_out_after: usize,
    /// The host gave the seat to a bot until its player is back.
    covered: bool,
    /// The host did so while the table waited for this player, and so waits no longer.
    is_excused: bool,
    /// The host put this player out, so nobody has won by their going.
    was_removed: bool,
    /// The player has asked for a bot to stand in.
    resting: bool,
    auto_uno: bool,
    /// That of the token that they had under the host before.
    former: Option<Fingerprint>,
    /// The fewest voters that any failover keys which they may hold name.
    voters_told: Option<usize>,
    /// How many seats have moved to another device since keys last reached them.
    moves_missed: usize,
    timeouts_in_a_row: u8,
    /// What they have picked.
    look: Option<Look>,
    /// Whether their program, when it last came, had a person to say that they are ready.
    reads_results: bool,
    /// The same of following a match that gains a seat.
    follows_new_seats: bool,
    /// Those that they have had in this game, or have come back under.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_names: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Connectivity {
    #[default]
    Up,
    /// Closed or disconnected, within the grace.
    Down {
        since: Duration,
    },
    Away {
        since: Duration,
    },
}

/// Who they are.
impl Player {
    fn of(saved: SavedPlayer) -> Self {
        Self { saved, ..Self::default() }
    }

    pub fn person(name: String, token: Token, is_host: bool) -> Self {
        Self::of(SavedPlayer { name, token: Some(token), is_host, ..SavedPlayer::default() })
    }

    pub fn bot(name: String, level: Level) -> Self {
        Self::of(SavedPlayer { name, bot: Some(level.to_string()), ..SavedPlayer::default() })
    }

    /// One who only fills a seat of a game.
    pub fn gone(id: PlayerId, name: String) -> Self {
        Self::of(SavedPlayer { id, name, out: true, ..SavedPlayer::default() })
    }

    /// As a guest who holds `keys` knows them, for the table that it would host.
    pub fn after_election(info: &PlayerInfo, keys: &FailoverKeys) -> Self {
        let key = keys.others.iter().find(|key| key.player == info.id && info.contact != Contact::Gone);
        let voters = keys.others.iter().filter(|key| key.votes).count();
        let bot = if let Role::Bot(level) = &info.role { Some(level.clone()) } else { None };
        // A bot that stands in for someone who is there stays until they act; any other until they are back.
        let is_there = info.contact == Contact::Connected;
        Self::of(SavedPlayer {
            id: info.id,
            name: info.name.clone(),
            token: key.map(|key| key.key),
            out: bot.is_none() && key.is_none(),
            bot,
            wins: info.wins,
            look: info.look,
            auto_uno: info.auto_uno,
            resting: info.role == Role::Host || info.stand_in && is_there,
            covered: info.stand_in && !is_there,
            former: key.map(|key| key.fingerprint),
            follows_new_seats: key.is_some_and(|key| key.follows_new_seats == Some(true)),
            voters_told: key.filter(|key| key.votes).map(|_| voters),
            ..SavedPlayer::default()
        })
    }

    pub fn id(&self) -> PlayerId {
        self.saved.id
    }

    pub(super) fn set_id(&mut self, id: PlayerId) {
        self.saved.id = id;
    }

    pub fn name(&self) -> &str {
        &self.saved.name
    }

    pub fn token(&self) -> Option<Token> {
        self.saved.token
    }

    pub fn answers_to(&self, fingerprint: Fingerprint) -> bool {
        let is_former = self.saved.former == Some(fingerprint);
        self.token().is_some_and(|token| is_former || token.fingerprint() == fingerprint)
    }

    pub fn is_bot(&self) -> bool {
        self.saved.bot.is_some()
    }

    pub fn is_host(&self) -> bool {
        self.saved.is_host
    }

    pub fn add_win(&mut self) {
        self.saved.wins += 1;
    }

    /// `results` are those that are up.
    pub fn info(&self, speaker: Option<Speaker>, results: Option<RoundId>, now: Duration) -> PlayerInfo {
        let is_ready_by_itself = !self.saved.reads_results && self.working_link().is_some();
        let role = match &self.saved.bot {
            Some(level) => Role::Bot(level.clone()),
            None if self.is_host() => Role::Host,
            None => Role::Guest,
        };
        let contact = match self.connectivity {
            _ if self.is_gone() => Contact::Gone,
            Connectivity::Up => Contact::Connected,
            Connectivity::Down { .. } => Contact::Reconnecting,
            Connectivity::Away { .. } => Contact::Away {
                removal_ticks_left: self.removal_at().map(|at| ticks(at.saturating_sub(now))),
            },
        };
        PlayerInfo {
            id: self.id(),
            name: self.saved.name.clone(),
            role,
            contact,
            stand_in: self.has_stand_in(),
            auto_uno: self.saved.auto_uno,
            wins: self.saved.wins,
            speaker,
            look: self.saved.look,
            ready: results.is_some_and(|round| is_ready_by_itself || self.is_ready_after(round)),
        }
    }
}

/// How they look. Times are the table's.
impl Player {
    pub fn look(&self) -> Option<Look> {
        self.saved.look
    }

    pub fn set_look(&mut self, look: Option<Look>) {
        self.saved.look = look;
    }

    pub fn ask_for_look(&mut self, look: Look) {
        self.asked_look = Some(look);
    }

    pub fn look_due_at(&self) -> Option<Duration> {
        self.asked_look.map(|_| self.next_look)
    }

    pub fn change_look_if_due(&mut self, now: Duration) {
        if let Some(look) = self.asked_look.take_if(|_| self.next_look <= now) {
            (self.saved.look, self.next_look) = (Some(look), now + LOOK_INTERVAL);
        }
    }
}

/// Whether a round's results wait for them.
impl Player {
    pub fn reads_results(&self) -> bool {
        self.saved.reads_results
    }

    pub fn set_reads_results(&mut self, reads_results: bool) {
        self.saved.reads_results = reads_results;
    }

    pub fn is_ready_after(&self, round: RoundId) -> bool {
        self.ready_after == Some(round)
    }

    pub fn be_ready_after(&mut self, round: RoundId) {
        self.ready_after = Some(round);
    }
}

/// Whether they are there. Times are those of play.
impl Player {
    pub fn link(&self) -> Option<LinkId> {
        self.link
    }

    /// Their link, if it works.
    pub fn working_link(&self) -> Option<LinkId> {
        self.link.filter(|_| self.connectivity == Connectivity::Up)
    }

    pub fn set_link(&mut self, link: Option<LinkId>) {
        self.link = link;
    }

    pub fn set_reachable(&mut self, is_reachable: bool, round_trip: Duration, now: Duration) {
        self.round_trip = round_trip;
        if is_reachable {
            (self.connectivity, self.saved.covered, self.saved.is_excused) = (Connectivity::Up, false, false);
        // More bad news about a link that is already down doesn't restart its timers.
        } else if self.connectivity == Connectivity::Up {
            self.connectivity = Connectivity::Down { since: now };
        }
    }

    /// Starts the timers of a person whose link was lost with the host that saved them.
    pub fn await_return(&mut self, was_away: bool, since: Duration) {
        if !self.is_bot() {
            let is_away = was_away || self.saved.covered;
            self.connectivity =
                if is_away { Connectivity::Away { since } } else { Connectivity::Down { since } };
        }
    }

    pub fn restart_grace(&mut self, now: Duration) {
        if self.connectivity != Connectivity::Up {
            self.connectivity = Connectivity::Down { since: now };
        }
    }

    pub fn away_at(&self) -> Option<Duration> {
        let Connectivity::Down { since } = self.connectivity else { return None };
        Some(since + grace(self.round_trip))
    }

    pub fn go_away(&mut self, now: Duration) {
        self.connectivity = Connectivity::Away { since: now };
    }

    pub fn is_away(&self) -> bool {
        matches!(self.connectivity, Connectivity::Away { .. })
    }

    pub fn removal_at(&self) -> Option<Duration> {
        let Connectivity::Away { since } = self.connectivity else { return None };
        (self.presence() == Presence::Away).then_some(since + AWAY_REMOVAL)
    }

    pub fn presence(&self) -> Presence {
        if self.saved.out {
            Presence::Left
        } else if self.is_away() && !self.saved.covered && !self.saved.resting {
            Presence::Away
        } else {
            Presence::Here
        }
    }

    /// Whether a game that starts by itself can count on this player.
    pub fn can_be_dealt_in(&self) -> bool {
        self.is_bot() || self.working_link().is_some()
    }

    pub fn is_out(&self) -> bool {
        self.saved.out
    }

    pub fn is_gone(&self) -> bool {
        self.saved.out && self.link.is_none()
    }

    /// How many were out of the game before them, if they are.
    pub fn went_out_after(&self) -> Option<usize> {
        self.saved.out.then_some(self.saved.went_out_after)
    }

    pub(super) fn go_out(&mut self, after: usize) {
        if !std::mem::replace(&mut self.saved.out, true) {
            self.saved.went_out_after = after;
        }
    }

    pub(super) fn come_back_in(&mut self) {
        self.saved.out = false;
        self.saved.other_names.clear();
    }

    pub fn give_up_token(&mut self) {
        self.saved.token = None;
    }

    pub fn was_removed(&self) -> bool {
        self.saved.was_removed
    }

    pub(super) fn mark_removed(&mut self) {
        self.saved.was_removed = true;
    }
}

/// Who makes their moves.
impl Player {
    pub fn last_action(&self) -> u32 {
        self.last_action
    }

    /// Says whether the action of this number is a new one, which shows that they are awake.
    pub fn take_action(&mut self, id: u32) -> bool {
        let is_new = id > self.last_action;
        if is_new {
            self.last_action = id;
            self.wake();
        }
        is_new
    }

    /// Says whether the last emote is long enough ago.
    pub fn take_emote(&mut self, now: Duration) -> bool {
        let is_due = self.next_emote <= now;
        if is_due {
            self.next_emote = now + EMOTE_INTERVAL;
        }
        is_due
    }

    pub fn time_out(&mut self) {
        self.saved.timeouts_in_a_row = self.saved.timeouts_in_a_row.saturating_add(1);
    }

    pub fn rest(&mut self) {
        self.saved.resting = true;
    }

    pub fn wake(&mut self) {
        (self.saved.timeouts_in_a_row, self.saved.resting) = (0, false);
    }

    /// Has a bot play for one who is missing. With `excuse`, the table stops waiting for them.
    pub fn cover(&mut self, excuse: bool) {
        if self.connectivity != Connectivity::Up {
            self.saved.covered = true;
            self.saved.is_excused |= excuse;
        }
    }

    fn has_stand_in(&self) -> bool {
        self.saved.covered || self.saved.resting || self.saved.timeouts_in_a_row >= TIMEOUTS_BEFORE_STAND_IN
    }

    /// The level of the bot that plays this seat, if one does.
    pub fn played_by(&self) -> Option<Level> {
        let own_level = self.saved.bot.as_ref().map(|level| level.parse().unwrap_or_default());
        own_level.or(self.has_stand_in().then(Level::default))
    }

    /// The name of a bot's level.
    pub fn level(&self) -> Option<&str> {
        self.saved.bot.as_deref()
    }

    pub fn is_played_outside(&self) -> bool {
        self.is_played_outside
    }

    pub fn hand_to_outside_bot(&mut self) {
        (self.saved.bot, self.is_played_outside) = (Some(OUTSIDE_LEVEL.to_owned()), true);
    }

    pub fn take_from_outside_bot(&mut self) {
        (self.saved.bot, self.is_played_outside) = (Some(Level::default().to_string()), false);
    }

    pub fn has_auto_uno(&self) -> bool {
        self.saved.auto_uno
    }

    pub fn set_auto_uno(&mut self, on: bool) {
        self.saved.auto_uno = on;
    }
}

/// Their part in a change of host.
impl Player {
    /// Whether this is a guest who has a say in replacing the host.
    pub fn votes(&self) -> bool {
        let has_keys = self.saved.voters_told.is_some() || self.link.is_some();
        self.token().is_some() && !self.is_host() && !self.is_gone() && has_keys
    }

    pub fn is_excused(&self) -> bool {
        self.saved.is_excused
    }

    pub fn voters_told(&self) -> Option<usize> {
        self.saved.voters_told
    }

    pub(super) fn set_voters_told(&mut self, voters: usize) {
        self.saved.voters_told = Some(voters);
    }

    pub fn moves_missed(&self) -> usize {
        self.saved.moves_missed
    }

    pub(super) fn set_moves_missed(&mut self, moves: usize) {
        self.saved.moves_missed = moves;
    }

    pub fn become_host(&mut self, token: Token) {
        (self.saved.is_host, self.saved.token) = (true, Some(token));
    }

    /// After an election, whose winner plays on whatever the last host made of them.
    pub fn win_election(&mut self, token: Token) {
        self.become_host(token);
        self.come_back_in();
    }

    pub(super) fn cease_to_host(&mut self, bot_stays: bool) {
        (self.saved.is_host, self.saved.resting, self.saved.voters_told) = (false, bot_stays, None);
        if !bot_stays {
            (self.saved.out, self.saved.token) = (true, None);
        }
    }
}
