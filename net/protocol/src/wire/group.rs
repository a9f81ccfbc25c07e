//! A table that keeps its link and its standings from one evening to the next.

use data_encoding::BASE64;
use minicbor::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use wildstack_net_types::RoomCode;

use super::token::Token;
use crate::ids::PlayerId;
use crate::limits::{KEYS_OF_A_REGULAR, MAX_REGULARS};
use crate::name::{clean_name, clean_title, unique_name};
use crate::standings::{Standing, Standings};

/// All of a group that its players may know, which is all that a new host needs.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Group {
    #[n(0)]
    pub name: String,
    /// When this evening began, in seconds since 1970. It is later than the last, whatever the clock says.
    #[n(1)]
    pub evening: u64,
    /// On how many before it a game was finished.
    #[n(2)]
    pub evenings_before: u32,
    #[n(3)]
    pub regulars: Vec<Regular>,
}

/// A person or a bot that has played with a group, or is at its table.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Regular {
    /// The last that they went by.
    #[n(0)]
    pub name: String,
    /// The fingerprints of their devices' keys. A bot or an older program has none, and goes by its name.
    #[n(1)]
    pub keys: Vec<u64>,
    #[n(2)]
    pub before: Score,
    #[n(3)]
    pub tonight: Score,
    /// Who they have been this evening.
    #[n(4)]
    pub players: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Score {
    #[n(0)]
    pub games: u32,
    #[n(1)]
    pub wins: u32,
    #[n(2)]
    pub points: u32,
}

impl From<&Standing> for Score {
    fn from(&Standing { games, wins, points, .. }: &Standing) -> Self {
        Self { games, wins, points }
    }
}

impl Score {
    pub fn plus(self, other: Self) -> Self {
        Self {
            games: self.games.saturating_add(other.games),
            wins: self.wins.saturating_add(other.wins),
            points: self.points.saturating_add(other.points),
        }
    }
}

impl Regular {
    pub fn total(&self) -> Score {
        self.before.plus(self.tonight)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        match self.keys.is_empty() && other.keys.is_empty() {
            true => self.name == other.name,
            false => self.keys.iter().any(|key| other.keys.contains(key)),
        }
    }

    /// The oldest makes way.
    pub fn add_key(&mut self, key: u64) {
        self.keys.retain(|&known| known != key);
        self.keys.push(key);
        self.keys.drain(..self.keys.len().saturating_sub(KEYS_OF_A_REGULAR));
    }
}

impl Group {
    /// Safe to show and to keep, whoever sent it.
    pub fn cleaned(mut self) -> Self {
        self.name = clean_title(&self.name);
        self.regulars.truncate(MAX_REGULARS);
        for regular in &mut self.regulars {
            regular.name = clean_name(&regular.name);
            regular.keys.truncate(KEYS_OF_A_REGULAR);
        }
        self
    }

    /// On how many a game was finished, this one too.
    pub fn evenings(&self) -> u32 {
        self.evenings_before.saturating_add(self.regulars.iter().any(|it| it.tonight.games > 0).into())
    }

    /// With this evening among those before.
    pub fn closed(mut self) -> Self {
        self.evenings_before = self.evenings();
        for regular in &mut self.regulars {
            (regular.before, regular.tonight, regular.players) =
                (regular.total(), Score::default(), Vec::new());
        }
        self.regulars.retain(|regular| regular.before.games > 0);
        self
    }

    /// Of all time, with the id that `player` has in them. The later of two with one name has a number.
    pub fn standings(&self, player: Option<PlayerId>) -> (Standings, Option<PlayerId>) {
        let (mut rows, id_at) = (Vec::<Standing>::new(), |place: usize| PlayerId::new(0, place as u32));
        for (place, regular) in self.regulars.iter().enumerate().filter(|(_, it)| it.total().games > 0) {
            let name = unique_name(&regular.name, |name| rows.iter().any(|row| row.name == name));
            let Score { games, wins, points } = regular.total();
            rows.push(Standing { player: id_at(place), name, games, wins, points });
        }
        let mut standings = Standings::default();
        standings.add(&rows);
        (standings, player.and_then(|player| self.place_of(player)).map(id_at))
    }

    pub fn place_of(&self, player: PlayerId) -> Option<usize> {
        self.regulars.iter().position(|regular| regular.players.contains(&player))
    }

    /// The place of an earlier regular who has this player's name and hasn't come. It may be the same person
    /// on a new device, which only the host can say.
    pub fn namesake_of(&self, player: PlayerId) -> Option<usize> {
        let (earlier, later) = self.regulars.split_at(self.place_of(player)?);
        let name = later.first().filter(|own| !own.keys.is_empty())?.name.to_lowercase();
        earlier.iter().position(|other| other.players.is_empty() && other.name.to_lowercase() == name)
    }
}

/// It is stored as it is sent, in base64.
impl Serialize for Group {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64.encode(&minicbor::to_vec(self).expect("a group always encodes")))
    }
}

impl<'de> Deserialize<'de> for Group {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64.decode(String::deserialize(deserializer)?.as_bytes()).ok();
        bytes
            .and_then(|bytes| minicbor::decode(&bytes).ok())
            .ok_or_else(|| D::Error::custom("a damaged group"))
    }
}

/// What each end signs with, to show that it has the whole of a group's code.
pub struct LinkKeys {
    pub host: Token,
    pub guest: Token,
}

impl LinkKeys {
    pub fn of(code: &RoomCode) -> Self {
        let [host, guest] = [b"host".as_slice(), b"guest"].map(|end| Token::derived(end, &code.to_string()));
        Self { host, guest }
    }
}
