use serde::{Deserialize, Serialize};

/// Who is at the table, and how it is set up. During a game, player `n` has seat `n`; any players
/// past the seats wait for the next game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub players: Vec<PlayerInfo>,
    /// Which player the receiver is.
    pub you: Option<u8>,
    pub capacity: u8,
    /// The options of the next game that differ from the `party` preset.
    pub options: Vec<(String, String)>,
    pub seeded: bool,
    pub locked: bool,
    pub turn_timer_secs: Option<u16>,
    /// How far behind the game spectators are; `None` if there may be none.
    pub spectator_delay_secs: Option<u16>,
    pub watching: u16,
    /// How long the seat on turn had left when this was sent.
    pub turn_ticks_left: Option<u32>,
    pub halt: Option<Halt>,
    pub relaxed: bool,
    pub asks_approval: bool,
    /// Whether the host shows the table to the whole room.
    pub shared_screen: bool,
    /// Only players are told it.
    pub code: Option<crate::RoomCode>,
    /// Who waits to be let in, and on which link. Only the host's own screen is told.
    pub knocking: Vec<(u64, String)>,
}

/// Why all of a table's timers stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Halt {
    #[error("the host has paused the table")]
    Paused,
    #[error("the table is being handed over")]
    HandingOver,
    /// So many are missing that they may be playing on under another host.
    #[error("the table waits for at least half of its guests")]
    AwaitingGuests,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerInfo {
    pub name: String,
    pub role: Role,
    pub contact: Contact,
    /// Whether a bot plays this person's seat for now.
    pub stand_in: bool,
    /// Whether the host calls UNO! for this seat.
    pub auto_uno: bool,
    /// Games won at this table.
    pub wins: u32,
    pub speaker: Option<Speaker>,
}

/// A player's program that takes part in voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speaker {
    /// New with each connection, so that the others call again after a rejoin.
    pub id: u32,
    pub mic: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Host,
    Guest,
    /// With the name of its level.
    Bot(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contact {
    Connected,
    /// The link is down, but the grace has not run out.
    Reconnecting,
    /// With the time left until removal when this was sent, unless a bot holds the seat.
    Away {
        removal_ticks_left: Option<u32>,
    },
    /// Out of this game, and not connected.
    Gone,
}
