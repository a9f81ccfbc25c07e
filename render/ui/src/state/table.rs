use wildstack_assets::Costume;
use wildstack_game::Rules;
use wildstack_game::coach::Advice;
use wildstack_net_types::{RoomCode, Target};
use wildstack_protocol::{GameLog, Notice, Roster, Status, TableState, daily_of};

use super::daily::Day;
use super::prefs::Prefs;

/// A table that this program is at, as host or guest.
#[derive(Clone, Debug)]
pub struct TableModel {
    pub state: TableState,
    pub origin: Origin,
    /// The decision that the player has answered, until the host has had its say.
    pub answered: Option<u32>,
    /// Whether the presenter keeps up with the game. It doesn't while the player looks back.
    pub is_following: bool,
    /// A game that has left the table while this spectator was looking back in it.
    pub lingering: Option<GameLog>,
    /// The last warning, until the table is in order again.
    pub warning: Option<Notice>,
    /// The host has closed the table, whose last game is still on show.
    pub is_closed: bool,
    /// Its game goes on from a choice in a review, and can be begun there again.
    pub is_a_retry: bool,
    /// The last that was asked for.
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    /// The [place](TableModel::place_for_a_hint) that it is for.
    pub place: (u32, usize, u32),
    pub advice: Advice,
}

/// How this program came to its table. It stays the same when the table changes hosts.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Solo,
    Opened,
    Joined { target: Target, wants_seat: bool },
}

impl TableModel {
    pub fn new(origin: Origin) -> Self {
        let mut state = TableState::default();
        state.is_host = !matches!(origin, Origin::Joined { .. });
        Self {
            state,
            origin,
            answered: None,
            is_following: true,
            lingering: None,
            warning: None,
            is_closed: false,
            is_a_retry: false,
            hint: None,
        }
    }

    pub fn is_host(&self) -> bool {
        self.state.is_host
    }

    pub fn is_solo(&self) -> bool {
        self.origin == Origin::Solo
    }

    /// The day whose deal is on the table, if a daily one is.
    pub fn daily(&self) -> Option<Day> {
        daily_of(self.state.game.as_ref()?.replay.header()).map(Day)
    }

    /// Nobody gets help against other people, or in a deal that others play too.
    pub fn offers_hints(&self) -> bool {
        self.is_solo() && self.daily().is_none()
    }

    /// The game, the round and the decision, if the player has one to make and may ask about it.
    pub fn place_for_a_hint(&self) -> Option<(u32, usize, u32)> {
        let game = self.state.game.as_ref().filter(|_| self.offers_hints() && self.is_my_turn())?;
        let (view, round) = (game.view(), game.replay.rounds().len());
        (view.forced().is_none() && !self.has_answered(view.decision())).then_some((
            game.number,
            round,
            view.decision(),
        ))
    }

    /// Whether others are there, whom leaving would concern.
    pub fn has_company(&self) -> bool {
        !self.is_solo() && !self.is_closed
    }

    pub fn is_shared_screen(&self) -> bool {
        self.is_host() && self.has_shared_screen()
    }

    /// Whether the player sits in front of a shared screen, which shows the others.
    pub fn is_remote_control(&self) -> bool {
        self.state.seated && self.has_shared_screen()
    }

    fn has_shared_screen(&self) -> bool {
        self.state.roster.as_ref().is_some_and(|roster| roster.shared_screen)
    }

    /// Whether there is no link to the host, or nothing has come over it yet.
    pub fn is_lost(&self) -> bool {
        self.state.roster.is_none() || self.state.status != Status::Connected && !self.is_closed
    }

    /// The code that a guest came by.
    pub fn joined_code(&self) -> Option<&RoomCode> {
        if let Origin::Joined { target: Target::Room(code), .. } = &self.origin { Some(code) } else { None }
    }

    /// Every room code that the screen might name.
    pub fn codes(&self) -> Vec<RoomCode> {
        let of_roster = self.state.roster.iter().flat_map(|roster| &roster.code);
        self.joined_code().into_iter().chain(&self.state.invite.code).chain(of_roster).cloned().collect()
    }

    /// The game that the presenter is in.
    pub fn game_on_show(&self) -> Option<&GameLog> {
        self.lingering.as_ref().or(self.state.game.as_ref())
    }

    /// Whether that is a spectator's, who can go back and forth in it.
    pub fn can_look_back(&self) -> bool {
        let is_watched = |game: &GameLog| game.viewer.seat().is_none() && !game.timeline.is_empty();
        self.game_on_show().is_some_and(is_watched) && !self.is_shared_screen()
    }

    /// Whether this program will play when it can.
    pub fn awaits_seat(&self) -> bool {
        matches!(self.origin, Origin::Joined { wants_seat: true, .. })
    }

    /// Whether a game is on the table, and undecided.
    pub fn is_playing(&self) -> bool {
        self.state.game.as_ref().is_some_and(|game| !game.standings.is_over())
    }

    /// Whether the player would give up a game against others by leaving.
    pub fn has_a_stake(&self) -> bool {
        let is_out =
            |game: &GameLog| game.viewer.seat().is_some_and(|it| game.standings.knocked_out().contains(&it));
        let is_running =
            self.state.game.as_ref().is_some_and(|game| !game.standings.is_over() && !is_out(game));
        is_running && self.state.seated && !self.is_solo()
    }

    pub fn is_my_turn(&self) -> bool {
        let view = self.state.game.as_ref().map(GameLog::view);
        view.is_some_and(|view| view.viewer().seat() == Some(view.turn()) && !view.is_over())
    }

    /// Those of the next game.
    pub fn next_rules(&self) -> Rules {
        self.state.roster.as_ref().map(Roster::rules).unwrap_or_default()
    }

    /// Those of the game on show, until that is over and done with.
    pub fn rules_to_explain(&self) -> Rules {
        let game = self.game_on_show().filter(|game| !game.standings.is_over() || !self.is_following);
        game.map_or_else(|| self.next_rules(), |game| game.replay.header().rules)
    }

    /// What the player has picked, or else what this table has given them.
    pub fn my_costume(&self, prefs: &Prefs) -> Costume {
        let given = self.state.roster.as_ref().filter(|_| prefs.look.is_none()).and_then(|roster| {
            let place = roster.players.iter().position(|player| Some(player.id) == roster.you)?;
            Some(Costume::from_numbers(roster.looks()[place].0))
        });
        given.unwrap_or_else(|| prefs.costume())
    }

    pub fn has_voice(&self) -> bool {
        self.state.seated && self.has_company()
    }

    /// Whether the player's answer to `decision` is on its way.
    pub fn has_answered(&self, decision: u32) -> bool {
        self.answered == Some(decision)
    }
}
