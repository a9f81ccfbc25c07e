//! Being at a table: connecting, the lobby, the game, and its results.

mod connection;
mod details;
mod emotes;
mod game_menu;
mod halt;
mod hand;
mod hints;
mod host_settings;
mod invite;
mod lobby;
mod players;
mod prompt;
mod results;
mod voice;

use egui::{Key, Ui};
use wildstack_net::{Command, Denial, Ending, GameLog, Status};

use self::game_menu::Page;
use self::hand::Hand;
use super::replay::{Broadcast, Transport};
use super::widgets::{pressed, top_bar};
use super::{Problem, ReplayScreen, plates};
use crate::app::{Env, Launch, Live, Opened};

pub struct TableScreen {
    pub live: Live,
    hand: Hand,
    /// A spectator's way back in time.
    transport: Transport,
    menu: Option<Page>,
    emotes_are_open: bool,
    /// The finished game, while it is watched from its results.
    replay: Option<ReplayScreen>,
    /// Whether the player has asked to go, so that the session's end needs no explaining.
    leaving: bool,
}

impl TableScreen {
    pub fn new(live: Live) -> Self {
        Self {
            live,
            hand: Hand::default(),
            transport: Transport::default(),
            menu: None,
            emotes_are_open: false,
            replay: None,
            leaving: false,
        }
    }

    /// Takes in the table's news, and gives what to show instead if the session has ended badly.
    pub fn catch_up(&mut self, env: &mut Env) -> Option<Problem> {
        match self.live.catch_up(env)? {
            Ending::Left | Ending::Denied(Denial::Closed) if self.leaving => env.next = Some(Launch::Menu),
            Ending::Denied(Denial::HandedOver) => {
                env.stage.notify(&Denial::HandedOver.to_string());
                env.next = Some(Launch::Menu);
            }
            // What a spectator saw, or the results, are still worth looking at.
            Ending::Denied(why @ (Denial::Closed | Denial::NoSpectators)) if self.live.can_look_back() => {
                env.stage.notify(&why.to_string());
                self.live.closed = true;
            }
            Ending::Denied(Denial::Closed)
                if self.live.state.game.as_ref().is_some_and(|game| game.view().is_over()) =>
            {
                self.live.closed = true;
            }
            ending => return Some(Problem::after(&ending, &self.live, env)),
        }
        None
    }

    /// The browser's Back, which closes what is open, or else is the way out.
    pub fn go_back(&mut self, env: &mut Env) {
        if self.replay.is_some() {
            self.close_replay(env);
        } else if self.menu.take().is_none() {
            // It is too easily done to give up a seat by.
            match game_menu::leaving(&self.live) {
                question @ Choice::Open(_) if !self.is_lost() => self.take(question, env),
                _ => self.take(Choice::StepOut, env),
            }
        }
    }

    fn is_lost(&self) -> bool {
        self.live.state.roster.is_none() || self.live.state.status != Status::Connected && !self.live.closed
    }

    pub fn show(&mut self, ui: &Ui, env: &mut Env) {
        match self.show_replay(ui, env) {
            Some(is_covered) => voice::corner_button(ui, &self.live, is_covered),
            None => self.show_table(ui, env),
        }
    }

    fn show_table(&mut self, ui: &Ui, env: &mut Env) {
        // What has become of the table doesn't interrupt a spectator who is looking back.
        let (state, is_present) = (&self.live.state, self.live.following);
        let is_waiting = self.is_lost() && is_present;
        let covered = self.menu.is_some() || is_waiting;
        let mut choice = None;
        if state.halt().is_some() && is_present && !covered && !self.live.closed {
            let names =
                state.game.as_ref().map(|game| game.replay.header().names.clone()).unwrap_or_default();
            plates::show(ui, &mut env.stage, &names, Some(state), false);
            choice = halt::show(ui, &self.live);
        } else if state.roster.is_some()
            && self.live.game_on_show().is_some_and(|game| !game.timeline.is_empty())
        {
            choice = self.show_game(ui, env, covered);
        } else if state.roster.is_some() && !covered {
            // It has the microphone's switch among its own.
            return lobby::show(ui, &self.live, env).into_iter().for_each(|choice| self.take(choice, env));
        }
        voice::corner_button(ui, &self.live, covered);
        if is_waiting {
            choice = connection::show(ui, &self.live);
        } else if let Some(page) = self.menu {
            (self.menu, choice) = game_menu::show(ui, page, &self.live, env);
        }
        choice.into_iter().for_each(|choice| self.take(choice, env));
    }

    fn take(&mut self, choice: Choice, env: &mut Env) {
        match choice {
            // A solo game is saved, and can be continued from the menu.
            Choice::Leave if self.live.is_solo() || self.live.closed => env.next = Some(Launch::Menu),
            Choice::StepOut => env.next = Some(Launch::Menu),
            Choice::Leave => {
                self.leaving = true;
                self.live.send(Command::Leave);
            }
            Choice::Open(page) => self.menu = Some(page),
            Choice::Close => self.menu = None,
            Choice::LookBack => {
                self.live.following = false;
                self.transport.pause();
            }
            Choice::WatchReplay => self.open_replay(env),
        }
    }

    fn open_replay(&mut self, env: &mut Env) {
        let (moment, game) =
            (env.moment.take(), self.live.state.game.as_ref().filter(|game| game.view().is_over()));
        let opened = game.map(|game| Opened { moment, ..Opened::new(game.replay.clone()) });
        self.replay = opened.and_then(|opened| ReplayScreen::new(opened, env).ok());
        self.replay
            .iter_mut()
            .for_each(|replay| replay.at_a_table = !self.live.is_solo() && !self.live.closed);
        self.live.following = self.replay.is_none();
    }

    fn close_replay(&mut self, env: &mut Env) {
        self.replay = None;
        crate::platform::remember_moment(None);
        self.live.go_live(env);
    }

    /// If a replay is open, says whether a panel covers it. It gives way when its player's table goes on.
    fn show_replay(&mut self, ui: &Ui, env: &mut Env) -> Option<bool> {
        let state = &self.live.state;
        if env.moment.is_some() && state.roster.is_some() {
            self.open_replay(env);
        }
        let (replay, state) = (self.replay.as_mut()?, &self.live.state);
        let is_played_by = |game: &GameLog| game.viewer.seat().is_some() || self.live.is_shared_screen();
        let is_needed = state.game.as_ref().is_some_and(|game| is_played_by(game) && !game.view().is_over());
        if self.live.following || is_needed || replay.show(ui, env) {
            self.close_replay(env);
            return None;
        }
        Some(replay.has_dialog())
    }

    fn show_game(&mut self, ui: &Ui, env: &mut Env, covered: bool) -> Option<Choice> {
        let game = self.live.game_on_show()?;
        let (names, seated) = (game.replay.header().names.clone(), game.viewer.seat().is_some());
        let results_due = self.live.following && results::are_due(ui, &env.stage);
        let live_state = self.live.following.then_some(&self.live.state);
        plates::show(ui, &mut env.stage, &names, live_state, false);
        if self.live.can_look_back() {
            env.footer = Transport::height(ui);
        }
        if covered {
            return None;
        }
        if self.live.can_look_back() {
            let broadcast = match self.live.following {
                _ if self.live.closed => Broadcast::Ended,
                true => Broadcast::Followed(self.live.state.delay()),
                false if self.live.is_lingering() => Broadcast::MovedOn,
                false => Broadcast::LeftBehind,
            };
            match self.transport.show_live(ui, env, &game.timeline, &names, broadcast) {
                true if !self.live.following => self.live.go_live(env),
                follows => self.live.following = follows,
            }
        }
        // Until the deal, the cards on show are the lobby's, and nobody's hand.
        if seated && !results_due && env.stage.position() > 0 {
            self.hand.show(ui, &mut self.live, env, &names);
            emotes::show(ui, &self.live, env, &mut self.emotes_are_open);
        }
        halt::knock_over_the_game(ui, &self.live);
        if top_bar(ui, &self.title()) || pressed(ui, Key::Escape) {
            return Some(Choice::Open(Page::Main));
        }
        results_due.then(|| results::show(ui, &self.live, env.stage.view())).flatten()
    }

    fn title(&self) -> String {
        let (state, roster) = (&self.live.state, self.live.state.roster.as_ref());
        let game = self.live.game_on_show();
        let parts = [
            state
                .invite
                .code
                .as_ref()
                .map(ToString::to_string)
                .or(self.live.is_solo().then(|| "Solo".to_owned())),
            game.filter(|game| game.viewer.seat().is_none() && !self.live.is_shared_screen())
                .map(|_| if self.live.awaits_seat() { "Waiting for a seat" } else { "Watching" }.to_owned()),
            game.filter(|game| game.replay.header().rules.points_to_win() > 0)
                .map(|game| format!("round {}", game.timeline.round_starts().len())),
            self.live.closed.then(|| "closed".to_owned()),
            self.is_lost().then(|| "waiting for the host".to_owned()),
            game.filter(|game| game.replay.header().practice).map(|_| "practice".to_owned()),
            roster.filter(|roster| roster.relaxed).map(|_| "relaxed".to_owned()),
            roster.filter(|roster| roster.seeded).map(|_| "seeded".to_owned()),
            roster
                .filter(|roster| roster.watching > 0 && !self.live.closed)
                .map(|roster| format!("{} watching", roster.watching)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// What a panel asks the screen to do.
enum Choice {
    Leave,
    /// Goes to the menu, and keeps the seat.
    StepOut,
    /// For a spectator who has lost the host.
    LookBack,
    Open(Page),
    Close,
    WatchReplay,
}
