//! What a player is told, in a toast or through a screen reader. `wording/message.rs` has the words.

use std::time::Duration;

use wildstack_game::{Color, Event, Glimpse, Rules};
use wildstack_protocol::{
    ChatRefusal, Emote, Fairness, GameLog, Halt, Notice, Refusal, StoreAction, StoreFault, TableNews,
};
use wildstack_replay::Damage;

use crate::fault::{Fault, PrefsFault};
use crate::stakes::winning_team;
use crate::storage_news::{ImportReport, NotSaved, Unsaved};
use crate::upshot::Upshot;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// With the name of each seat.
    Event {
        event: Event<Glimpse>,
        names: Vec<String>,
    },
    Upshot {
        upshot: Upshot,
        names: Vec<String>,
    },
    YourTurn,
    /// The color that the cards picked so far would set, and whether there are more to add.
    Picked {
        color: Color,
        has_more: bool,
    },
    NearLimit {
        held: usize,
        limit: usize,
    },
    TeamWonMatch {
        winners: [String; 2],
        total: u32,
    },
    /// With the name of each seat.
    Advice {
        advice: wildstack_game::coach::Advice,
        names: Vec<String>,
    },
    Unplayable(crate::unplayable::Unplayable),
    Lesson(crate::tutorial::Say),
    /// With what the lesson asks for instead.
    NotThatMove(crate::tutorial::Say),
    MatchWon {
        winner: String,
        total: u32,
    },
    /// For a player who was away when a game ended. An abandoned one has no winner.
    GameMissed {
        winner: Option<String>,
    },
    Judged(Fairness),
    Emote {
        from: String,
        emote: Emote,
    },

    Joined {
        name: String,
    },
    Departed {
        name: String,
    },
    WantsAgain {
        name: String,
    },
    NewHost {
        name: String,
    },
    /// For a seat.
    Waits {
        name: String,
    },
    News(TableNews),
    /// Those of the next game.
    RulesChanged {
        before: Rules,
        after: Rules,
    },
    /// In the next game.
    NewPartner {
        name: String,
    },
    EndedEarly,
    Halted(Halt),
    Resumed,
    /// How far behind the game this spectator is kept from now on.
    Delay(Option<Duration>),
    InviteReplaced,
    /// This guest has come before a group's host.
    Early,
    RulesArrived,

    ChatSwitched(bool),
    ChatRefused(ChatRefusal),
    Refused(Refusal),
    Notice(Notice),
    Fault(Fault),
    Prefs(Vec<PrefsFault>),
    /// The system has no font for something on the screen.
    NoFont(wildstack_text::Writing),

    Copied(Copied),
    Saved {
        path: String,
    },
    NotSaved(NotSaved),
    Clip(crate::clip::ClipNews),
    Importing,
    Imported(Box<ImportReport>),
    /// Of an archive, with the cause for the first of them.
    LeftOut {
        count: usize,
        cause: StoreFault,
    },
    ReplayDamaged(Damage),
    ReplayHasUnknownRule,
    LeaveTableFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Copied {
    InviteLink,
    WatchLink,
    ReplayLink,
    RulesLink,
    DailyResult,
    ConnectionDetails,
    Diagnostics,
}

impl Message {
    /// Who has won a match, if `game` is one and is decided.
    pub fn match_result(game: &GameLog) -> Option<Self> {
        let (header, winner) = (game.replay.header(), game.standings.winner()?);
        let (name, total) = (|seat: usize| header.names[seat].clone(), game.standings.scores()[winner]);
        header.rules.is_match().then(|| match winning_team(&game.standings, game.view()) {
            Some(team) => Self::TeamWonMatch { winners: team.map(name), total },
            None => Self::MatchWon { winner: name(winner), total },
        })
    }

    pub fn missed(game: &GameLog) -> Self {
        Self::GameMissed {
            winner: game.standings.winner().map(|seat| game.replay.header().names[seat].clone()),
        }
    }
}

impl Unsaved {
    /// For a host's table or a guest's seat.
    pub fn note_place_at_table(&mut self, fault: StoreFault, place: String) -> Message {
        let is_table = matches!(fault, StoreFault::Io { doing: StoreAction::SaveTable, .. });
        *if is_table { &mut self.game } else { &mut self.seat } = true;
        self.message(fault, place)
    }

    pub fn note_replay(&mut self, fault: StoreFault, place: String) -> Message {
        self.replay = true;
        self.message(fault, place)
    }

    fn message(self, fault: StoreFault, place: String) -> Message {
        match fault {
            StoreFault::Io { cause, .. } => Message::NotSaved(NotSaved { what: self, place, cause }),
            fault => Fault::Store(fault).into(),
        }
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
