use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::{Level, Presence};

use super::LinkId;
use crate::limits::{AWAY_REMOVAL, TIMEOUTS_BEFORE_STAND_IN, grace, ticks};
use crate::protocol::{Contact, PlayerId, PlayerInfo, Role, Speaker, Token};

/// Someone with a place at the table. A player outlives any one link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Player {
    pub id: PlayerId,
    pub name: String,
    /// A person's token. A bot has none, and a person who left or was removed no longer has one.
    pub token: Option<Token>,
    /// The name of a bot's level.
    bot: Option<String>,
    pub is_host: bool,
    pub wins: u32,
    /// Out of the running game. One who is connected when the next begins is dealt in again.
    pub out: bool,
    /// How many were out before. Those who go between rounds leave the next in this order.
    pub went_out_after: usize,
    /// The host gave the seat to a bot until its player is back.
    pub covered: bool,
    /// The host did so while the table waited for this player, and so waits no longer.
    pub is_excused: bool,
    /// The host put this player out, so nobody has won by their going.
    pub was_removed: bool,
    /// The player has asked for a bot to stand in.
    pub resting: bool,
    pub auto_uno: bool,
    /// That of the token that they had under the host before.
    pub former: Option<crate::protocol::Fingerprint>,
    /// The fewest voters that any will which they may hold names.
    pub voters_told: Option<usize>,
    #[serde(skip)]
    pub will_sent: Option<Vec<(PlayerId, Token, bool)>>,
    #[serde(skip)]
    pub will_received: bool,
    timeouts_in_a_row: u8,
    #[serde(skip)]
    pub link_id: Option<LinkId>,
    #[serde(skip)]
    pub link: Link,
    #[serde(skip)]
    round_trip: Duration,
    #[serde(skip)]
    pub last_action: u32,
    #[serde(skip)]
    pub next_emote: Duration,
    /// The number of the last game whose ending they have confirmed.
    #[serde(skip)]
    pub confirmed_game: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Link {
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

impl Player {
    pub fn person(name: String, token: Token) -> Self {
        Self { name, token: Some(token), ..Self::default() }
    }

    pub fn bot(name: String, level: Level) -> Self {
        Self { name, bot: Some(level.to_string()), ..Self::default() }
    }

    pub fn gone(name: String) -> Self {
        Self { name, out: true, ..Self::default() }
    }

    /// Whether this is a guest who has a say in replacing the host.
    pub fn votes(&self) -> bool {
        self.token.is_some()
            && !self.is_host
            && !self.is_gone()
            && (self.voters_told.is_some() || self.link_id.is_some())
    }

    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }

    pub fn is_gone(&self) -> bool {
        self.out && self.link_id.is_none()
    }

    /// Whether a game that starts by itself can count on this player.
    pub fn is_ready(&self) -> bool {
        self.bot.is_some() || self.link_id.is_some() && self.link == Link::Up
    }

    pub fn set_link(&mut self, state: Link, round_trip: Duration) {
        self.round_trip = round_trip;
        if state == Link::Up {
            (self.covered, self.is_excused) = (false, false);
        }
        // More bad news about a link that is already down doesn't restart its timers.
        if state == Link::Up || self.link == Link::Up {
            self.link = state;
        }
    }

    /// Starts the timers of a person whose link was lost with the host that saved them.
    pub fn await_return(&mut self, was_away: bool, since: Duration) {
        if self.bot.is_none() {
            self.link = if was_away || self.covered { Link::Away { since } } else { Link::Down { since } };
        }
    }

    pub fn away_at(&self) -> Option<Duration> {
        match self.link {
            Link::Down { since } => Some(since + grace(self.round_trip)),
            Link::Up | Link::Away { .. } => None,
        }
    }

    pub fn removal_at(&self) -> Option<Duration> {
        match self.link {
            Link::Away { since } if !self.covered && !self.resting && !self.out => Some(since + AWAY_REMOVAL),
            _ => None,
        }
    }

    pub fn time_out(&mut self) {
        self.timeouts_in_a_row = self.timeouts_in_a_row.saturating_add(1);
    }

    pub fn wake(&mut self) {
        (self.timeouts_in_a_row, self.resting) = (0, false);
    }

    fn has_stand_in(&self) -> bool {
        self.covered || self.resting || self.timeouts_in_a_row >= TIMEOUTS_BEFORE_STAND_IN
    }

    /// The level of the bot that plays this seat, if one does.
    pub fn played_by(&self) -> Option<Level> {
        let own_level = self.bot.as_ref().map(|level| level.parse().unwrap_or_default());
        own_level.or(self.has_stand_in().then(Level::default))
    }

    pub fn presence(&self) -> Presence {
        match self.link {
            _ if self.out => Presence::Left,
            Link::Away { .. } if !self.covered && !self.resting => Presence::Away,
            _ => Presence::Here,
        }
    }

    pub fn info(&self, speaker: Option<Speaker>, now: Duration) -> PlayerInfo {
        let role = match &self.bot {
            Some(level) => Role::Bot(level.clone()),
            None if self.is_host => Role::Host,
            None => Role::Guest,
        };
        let contact = match self.link {
            _ if self.is_gone() => Contact::Gone,
            Link::Up => Contact::Connected,
            Link::Down { .. } => Contact::Reconnecting,
            Link::Away { .. } => Contact::Away {
                removal_ticks_left: self.removal_at().map(|at| ticks(at.saturating_sub(now))),
            },
        };
        PlayerInfo {
            id: self.id,
            name: self.name.clone(),
            role,
            contact,
            stand_in: self.has_stand_in(),
            auto_uno: self.auto_uno,
            wins: self.wins,
            speaker,
        }
    }
}
