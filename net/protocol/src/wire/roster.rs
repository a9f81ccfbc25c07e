use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use wildstack_game::{OUT_POINTS, Rules, View};
use wildstack_net_types::{LinkId, RoomCode};

use crate::ids::PlayerId;
use crate::look::{Look, dress};
use crate::standings::ScoreSheet;

/// Who is at the table, and how it is set up. The players come in the order in which they sit, or
/// will in the next game.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Roster {
    #[n(0)]
    pub players: Vec<PlayerInfo>,
    /// Which player the receiver is.
    #[n(1)]
    pub you: Option<PlayerId>,
    #[n(2)]
    pub capacity: u8,
    /// The options of the next game that differ from the `party` preset.
    #[n(3)]
    pub options: Vec<(String, String)>,
    #[n(4)]
    pub seeded: bool,
    #[n(5)]
    pub locked: bool,
    #[n(6)]
    pub turn_timer_secs: Option<u16>,
    /// How far behind the game spectators are; `None` if there may be none.
    #[n(7)]
    pub spectator_delay_secs: Option<u16>,
    #[n(8)]
    pub watching: u16,
    /// How long the seat on turn had left when this was sent.
    #[n(9)]
    pub turn_ticks_left: Option<u32>,
    #[n(10)]
    pub halt: Option<Halt>,
    #[n(11)]
    pub relaxed: bool,
    #[n(12)]
    pub asks_approval: bool,
    /// Whether the host shows the table to the whole room.
    #[n(13)]
    pub shared_screen: bool,
    /// Only players are told it.
    #[n(14)]
    pub code: Option<RoomCode>,
    /// Who waits to be let in, and on which link. Only the host's own screen is told.
    #[n(15)]
    pub join_requests: Vec<(LinkId, String)>,
    #[n(16)]
    pub schedule: Schedule,
    /// Of the round that has just ended. Only those without a seat are told, as players have its full log.
    #[n(17)]
    pub tally: Option<Tally>,
    /// There once a game has ended.
    #[n(18)]
    pub score_sheet: Option<ScoreSheet>,
    /// How long a blitz round had left when this was sent.
    #[n(19)]
    pub blitz_ticks_left: Option<u32>,
    /// Whether players may chat. An older host doesn't say.
    #[n(20)]
    pub has_chat: Option<bool>,
}

impl Roster {
    pub fn player(&self, id: PlayerId) -> Option<&PlayerInfo> {
        self.players.iter().find(|player| player.id == id)
    }

    /// The receiver's own player.
    pub fn me(&self) -> Option<&PlayerInfo> {
        self.player(self.you?)
    }

    /// The host's own player, if it has one.
    pub fn host(&self) -> Option<&PlayerInfo> {
        self.players.iter().find(|player| player.role == Role::Host)
    }

    /// Those of the next game.
    pub fn rules(&self) -> Rules {
        Rules::with_changes(&self.options)
    }

    /// Everyone's look, picked or not, in the order of `players`.
    pub fn looks(&self) -> Vec<Look> {
        let names: Vec<_> = self.players.iter().map(|player| player.name.as_str()).collect();
        dress(&names, &mut |place, unpicked| self.players[place].look.unwrap_or(unpicked))
    }
}

/// Names one round at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct RoundId {
    /// The game's number.
    #[n(0)]
    pub game: u32,
    /// Counted from 1.
    #[n(1)]
    pub round: u32,
}

/// What each seat's hand was worth when a round ended.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Tally {
    #[n(0)]
    pub round: RoundId,
    #[n(1)]
    pub points: Vec<u32>,
}

impl Tally {
    /// The points in each hand of a view that shows them all. A seat that is out has its fixed worth.
    pub fn points_in(view: &View) -> Vec<u32> {
        let faces = |seat| view.hand(seat).iter().filter_map(|card| card.front());
        let held = |seat| faces(seat).map(|face| face.points(view.rules().deck())).sum();
        (0..view.seats()).map(|seat| if view.is_out(seat) { OUT_POINTS } else { held(seat) }).collect()
    }
}

/// How a table goes from game to game, which a guest who replaces its host keeps to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub struct Schedule {
    #[n(0)]
    pub pace_ms: u32,
    #[n(1)]
    pub auto_start: AutoStart,
    #[n(2)]
    pub games_dealt: u32,
    #[n(3)]
    pub game_limit: Option<u32>,
    /// Before each game.
    #[cbor(n(4), skip_if = "is_false")]
    pub shuffles_seats: bool,
}

/// Whether a game starts by itself once every seat is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cbor(index_only)]
pub enum AutoStart {
    #[n(0)]
    #[default]
    Never,
    #[n(1)]
    FirstGame,
    #[n(2)]
    EveryGame,
    /// The same, but after the first game it takes only two players.
    #[n(3)]
    WithWhoeverStays,
}

/// Why all of a table's timers stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, thiserror::Error)]
#[cbor(index_only)]
pub enum Halt {
    #[n(0)]
    #[error("the host has paused the table")]
    Paused,
    #[n(1)]
    #[error("the table is being handed over")]
    HandingOver,
    /// So many are missing that they may be playing on under another host.
    #[n(2)]
    #[error("the table waits for at least half of its guests")]
    AwaitingGuests,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct PlayerInfo {
    #[n(0)]
    pub id: PlayerId,
    #[n(1)]
    pub name: String,
    #[n(2)]
    pub role: Role,
    #[n(3)]
    pub contact: Contact,
    /// Whether a bot plays this person's seat for now.
    #[n(4)]
    pub stand_in: bool,
    /// Whether the host calls UNO! for this seat.
    #[n(5)]
    pub auto_uno: bool,
    /// Games won at this table.
    #[n(6)]
    pub wins: u32,
    #[n(7)]
    pub speaker: Option<Speaker>,
    /// What they have picked. [`Roster::looks`] has one for everyone.
    #[n(8)]
    pub look: Option<Look>,
    /// Whether this person is done with the results that are up: they have said so, or their program has
    /// no way to. Nobody waits for a bot, a stand-in or someone who is away, whatever this says of them.
    #[cbor(n(9), skip_if = "is_false")]
    pub ready: bool,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

/// A player's program that takes part in voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Speaker {
    /// New with each connection, so that the others call again after a rejoin.
    #[n(0)]
    pub id: u32,
    #[n(1)]
    pub mic: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Role {
    #[n(0)]
    Host,
    #[n(1)]
    Guest,
    /// With the name of its level.
    #[n(2)]
    Bot(#[n(0)] String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Contact {
    #[n(0)]
    Connected,
    /// The link is down, but the grace has not run out.
    #[n(1)]
    Reconnecting,
    #[n(2)]
    Away {
        /// The time left until removal when this was sent, unless a bot holds the seat.
        #[n(0)]
        removal_ticks_left: Option<u32>,
    },
    /// Out of this game, and not connected.
    #[n(3)]
    Gone,
}
