//! What a table is opened with, and what of it is kept across a restart.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::{Level, MAX_SEATS, Rules, Seed, Stream};

use super::endings::OwedEnding;
use super::player::Player;
use crate::guest::SeatHistory;
use crate::limits::{DEFAULT_PACE, DEFAULT_TURN_TIMER_SECS};
use crate::name::{look_alike, unique_name};
use crate::protocol::{AutoStart, Fingerprint, PlayerId, Token};
use crate::{Endpoint, LongId, RoomCode, SeatPass};

const BOT_NAMES: [&str; MAX_SEATS] =
    ["Pip", "Mina", "Otto", "Juno", "Ravi", "Lena", "Bo", "Suki", "Finn", "Zara"];

#[derive(Clone, Debug)]
pub struct TableSetup {
    pub settings: Settings,
    /// The name of the host's own player, if it takes a seat.
    pub own_name: Option<String>,
    pub bots: Vec<Level>,
    /// The source of the table's ids and, unless the settings name a seed, of its deals.
    pub entropy: Seed,
    /// The time of day, in seconds since 1970.
    pub date: u64,
}

/// Saved as JSON, where a missing field takes its default, so fields can be added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(with = "rules_as_options")]
    pub rules: Rules,
    /// Makes every game repeatable. The table shows that it is seeded.
    pub seed: Option<u64>,
    pub pace_ms: u32,
    pub capacity: usize,
    pub auto_start: AutoStart,
    /// The table closes after this many games.
    pub game_limit: Option<u32>,
    pub locked: bool,
    /// Whether each new player waits for the host to let them in.
    pub asks_approval: bool,
    /// No turn timer, and nobody is passed over or removed for being away.
    pub relaxed: bool,
    /// Whether the host has no seat, and shows the table to the room.
    pub shared_screen: bool,
    pub turn_timer_secs: Option<u16>,
    /// How far behind the game spectators are; `None` lets none in.
    pub spectator_delay_secs: Option<u16>,
    /// Where guests find the table; a solo game has no such place.
    pub endpoint: Option<Endpoint>,
    /// Where the embedded server listens, if the table has one.
    pub listen: Option<SocketAddr>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            seed: None,
            pace_ms: DEFAULT_PACE.as_millis() as u32,
            capacity: MAX_SEATS,
            auto_start: AutoStart::Never,
            game_limit: None,
            locked: false,
            asks_approval: false,
            relaxed: false,
            shared_screen: false,
            turn_timer_secs: Some(DEFAULT_TURN_TIMER_SECS),
            spectator_delay_secs: Some(0),
            endpoint: None,
            listen: None,
        }
    }
}

impl Settings {
    pub fn turn_timer(&self) -> Option<u16> {
        self.turn_timer_secs.filter(|_| !self.relaxed)
    }

    pub fn pace(&self) -> Duration {
        Duration::from_millis(self.pace_ms.into())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TableRecord {
    pub id: LongId,
    pub watch: LongId,
    pub code: RoomCode,
    #[serde(default)]
    pub former_code: Option<RoomCode>,
    pub deals: [u8; 32],
    pub settings: Settings,
    pub players: Vec<Player>,
    pub revoked: Vec<Fingerprint>,
    pub games_dealt: u32,
    /// The time of day at which the table's clock read zero.
    #[serde(skip)]
    pub date: u64,
    /// Whether the host closed it on purpose.
    pub closed: bool,
    #[serde(default)]
    pub paused: bool,
    /// Whether another program has become its host. Then it never runs here again.
    #[serde(default)]
    pub retired: bool,
    #[serde(default)]
    pub term: u32,
    /// Whether a round that was lost with its host is to be dealt afresh.
    #[serde(default)]
    pub owes_deal: bool,
    /// The host's own seat has no stored pass, so its part in the shuffle is kept here.
    #[serde(default)]
    pub own_pledge: Option<crate::guest::ShuffleReceipt>,
    #[serde(default)]
    pub own_history: SeatHistory,
    /// How many ids this table has given out.
    #[serde(default)]
    players_seen: u32,
    /// The place in `players` of whoever leads the next game.
    #[serde(default)]
    pub next_lead: usize,
    /// Those who have asked for the next free seat, in order, whether or not they are connected now.
    #[serde(default)]
    pub queue: Vec<Fingerprint>,
    #[serde(default)]
    pub endings: Vec<OwedEnding>,
}

impl TableRecord {
    pub fn new(setup: TableSetup) -> Self {
        let mut dice = setup.entropy.dice(Stream::Pauses);
        let deals = setup.settings.seed.map_or(setup.entropy.child(0), Seed::from_number);
        let mut table = Self {
            id: LongId::random(&mut dice),
            watch: LongId::random(&mut dice),
            code: RoomCode::random(&mut dice),
            deals: deals.to_bytes(),
            settings: setup.settings,
            players: Vec::new(),
            revoked: Vec::new(),
            games_dealt: 0,
            date: setup.date,
            closed: false,
            former_code: None,
            paused: false,
            retired: false,
            term: 0,
            owes_deal: false,
            own_pledge: None,
            own_history: SeatHistory::default(),
            players_seen: 0,
            next_lead: 0,
            queue: Vec::new(),
            endings: Vec::new(),
        };
        if let Some(name) = setup.own_name {
            let host = table.add_person(&name, Token::random(&mut dice));
            table.players[host].is_host = true;
        }
        setup.bots.into_iter().for_each(|level| table.add_bot(level));
        table
    }

    pub fn round_seed(&self, game: u32, round: usize) -> Seed {
        Seed::from_bytes(self.deals).child(game).child(round as u32)
    }

    /// The players who would be dealt into a game that began now.
    pub fn staying(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_gone())
    }

    pub fn is_full(&self) -> bool {
        self.staying().count() >= self.settings.capacity.min(MAX_SEATS)
    }

    /// Whether nobody but the host's own player can be at it.
    pub fn is_solo(&self) -> bool {
        self.settings.endpoint.is_none() && self.players.iter().any(|player| player.is_host)
    }

    pub fn own_seat(&self) -> Option<(String, SeatPass)> {
        let host = self.players.iter().find(|player| player.is_host)?;
        let (pledge, history) = (self.own_pledge.clone(), self.own_history.clone());
        Some((
            host.name.clone(),
            SeatPass { pledge, history, term: self.term, ..SeatPass::new(self.id, host.token?) },
        ))
    }

    pub fn index_of(&self, id: PlayerId) -> Option<usize> {
        self.players.iter().position(|player| player.id == id)
    }

    pub fn player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    /// Gives an id to each player who has none, as in a table of the first format.
    pub fn identify_players(&mut self) {
        for player in self.players.iter_mut().filter(|player| player.id == PlayerId::default()) {
            self.players_seen = self.players_seen.saturating_add(1);
            player.id = PlayerId::new(self.term, self.players_seen);
        }
    }

    /// A player who is out but still has a token can come back under their name.
    fn is_taken(&self, name: &str) -> bool {
        let mut holders = self.players.iter().filter(|player| !player.is_gone() || player.token.is_some());
        holders.any(|player| look_alike(&player.name, name))
    }

    pub fn add_person(&mut self, name: &str, token: Token) -> usize {
        self.players.push(Player::person(unique_name(name, |name| self.is_taken(name)), token));
        self.identify_players();
        self.players.len() - 1
    }

    pub fn add_bot(&mut self, level: Level) {
        if let Some(name) =
            BOT_NAMES.into_iter().find(|name| !self.is_taken(name)).filter(|_| !self.is_full())
        {
            self.players.push(Player::bot(name.to_owned(), level));
            self.identify_players();
        }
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
