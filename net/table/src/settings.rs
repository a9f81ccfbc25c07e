//! What a table is opened with.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::{Level, MAX_SEATS, Rules};
use wildstack_net_types::{Endpoint, Secrets};
use wildstack_protocol::AutoStart;
use wildstack_protocol::limits::{DEFAULT_PACE, DEFAULT_TURN_TIMER_SECS};

#[derive(Clone, Debug)]
pub struct TableSetup {
    pub settings: TableSettings,
    /// The name of the host's own player, if it takes a seat.
    pub own_name: Option<String>,
    pub bots: Vec<Level>,
    /// The source of the table's ids and, unless the settings name a seed, of its deals.
    pub secrets: Secrets,
    /// The time of day, in seconds since 1970.
    pub date: u64,
}

/// Saved as JSON, where a missing field takes its default, so fields can be added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableSettings {
    #[serde(with = "rules_as_options")]
    pub rules: Rules,
    /// Makes every game repeatable. The table shows that it is seeded.
    pub seed: Option<u64>,
    /// The day, as YYYYMMDD, whose deal the table's first game is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<u32>,
    pub pace_ms: u32,
    pub capacity: usize,
    pub auto_start: AutoStart,
    /// The table closes after this many games.
    pub game_limit: Option<u32>,
    /// Before each game.
    pub shuffles_seats: bool,
    pub locked: bool,
    /// Whether each new player waits for the host to let them in.
    pub asks_approval: bool,
    /// No turn timer, and nobody is passed over or removed for being away.
    pub relaxed: bool,
    /// Whether the host has no seat, and shows the table to the room.
    pub shared_screen: bool,
    pub has_chat: bool,
    pub turn_timer_secs: Option<u16>,
    /// How far behind the game spectators are; `None` lets none in.
    pub spectator_delay_secs: Option<u16>,
    /// Where guests find the table; a solo game has no such place.
    pub endpoint: Option<Endpoint>,
    /// Where the embedded server listens, if the table has one.
    pub listen: Option<SocketAddr>,
}

impl Default for TableSettings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            seed: None,
            daily: None,
            pace_ms: DEFAULT_PACE.as_millis() as u32,
            capacity: MAX_SEATS,
            auto_start: AutoStart::Never,
            game_limit: None,
            shuffles_seats: false,
            locked: false,
            asks_approval: false,
            relaxed: false,
            shared_screen: false,
            has_chat: true,
            turn_timer_secs: Some(DEFAULT_TURN_TIMER_SECS),
            spectator_delay_secs: Some(0),
            endpoint: None,
            listen: None,
        }
    }
}

impl TableSetup {
    /// The same cards and bots for everyone on `day`, which is YYYYMMDD. Nothing here may change, or
    /// two releases would deal differently.
    pub fn daily(day: u32, pace_ms: u32, own_name: String, secrets: Secrets, date: u64) -> Self {
        let bots = vec![Level::Normal; 3];
        let settings = TableSettings {
            seed: Some(day.into()),
            daily: Some(day),
            pace_ms,
            capacity: bots.len() + 1,
            auto_start: AutoStart::FirstGame,
            turn_timer_secs: None,
            ..TableSettings::default()
        };
        Self { settings, own_name: Some(own_name), bots, secrets, date }
    }
}

impl TableSettings {
    pub fn turn_timer(&self) -> Option<u16> {
        self.turn_timer_secs.filter(|_| !self.relaxed)
    }

    pub fn spectator_delay(&self) -> Duration {
        Duration::from_secs(self.spectator_delay_secs.unwrap_or(0).into())
    }

    pub fn pace(&self) -> Duration {
        Duration::from_millis(self.pace_ms.into())
    }
}

mod rules_as_options {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
    use wildstack_game::Rules;

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        rules.changes().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let mut rules = Rules::default();
        for (option, value) in Vec::<(String, String)>::deserialize(deserializer)? {
            rules.set(&option, &value).map_err(D::Error::custom)?;
        }
        Ok(rules)
    }
}
