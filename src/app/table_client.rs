use wildstack_game::Action;
use wildstack_net::platform::now;
use wildstack_net::{
    Command, Ending, GameLog, HostCommand, Hosting, JoinPurpose, Joining, Session, TableState, Update,
};

use super::narrator::{match_result, missed_result};
use super::{RosterAnnouncer, Env, Whereabouts};
use crate::platform::{self, HostedServer};
use crate::window::{Signal, Waker};

/// A table that this program is at, as host or guest.
pub struct Live {
    session: Session,
    pub state: TableState,
    /// How a guest came; a host has none.
    pub joining: Option<Joining>,
    /// A host's, unless the game is solo.
    venue: Option<HostedServer>,
    /// The decision that the player has answered, until the host has had its say.
    answered: Option<u32>,
    /// Whether the stage keeps up with the game. It doesn't while the player looks back.
    pub following: bool,
    /// A game that has left the table while this spectator was looking back in it.
    lingering: Option<GameLog>,
    /// The last warning, until the table is in order again.
    pub warning: Option<String>,
    /// The host has closed the table, whose last game is still on show.
    pub closed: bool,
    announcer: RosterAnnouncer,
}

impl Live {
    pub fn host(hosting: Hosting, venue: Option<HostedServer>, waker: &Waker) -> Self {
        let mut live = Self { venue, ..Self::new(Session::host(hosting, wake(waker))) };
        live.state.is_host = true;
        live
    }

    pub fn join(joining: Joining, waker: &Waker) -> Self {
        Self { joining: Some(joining.clone()), ..Self::new(Session::join(joining, wake(waker))) }
    }

    fn new(session: Session) -> Self {
        let (state, announcer) = Default::default();
        Self {
            session,
            state,
            joining: None,
            venue: None,
            answered: None,
            following: true,
            lingering: None,
            warning: None,
            closed: false,
            announcer,
        }
    }

    pub fn is_host(&self) -> bool {
        self.state.is_host
    }

    pub fn is_solo(&self) -> bool {
        self.joining.is_none() && self.venue.is_none()
    }

    pub fn is_shared_screen(&self) -> bool {
        self.is_host() && self.state.roster.as_ref().is_some_and(|roster| roster.shared_screen)
    }

    /// Every room code that the screen might name.
    pub fn codes(&self) -> Vec<String> {
        (self.joining.iter().filter_map(Joining::code))
            .chain(&self.state.invite.code)
            .chain(self.state.roster.iter().flat_map(|it| &it.code))
            .map(ToString::to_string)
            .collect()
    }

    /// The game that the stage is in.
    pub fn game_on_show(&self) -> Option<&GameLog> {
        self.lingering.as_ref().or(self.state.game.as_ref())
    }

    pub fn is_lingering(&self) -> bool {
        self.lingering.is_some()
    }

    /// Whether it is a spectator's, who can go back and forth in it.
    pub fn can_look_back(&self) -> bool {
        let is_watched = |game: &GameLog| game.viewer.seat().is_none() && !game.timeline.is_empty();
        self.game_on_show().is_some_and(is_watched) && !self.is_shared_screen()
    }

    /// Has the stage keep up with the table again. A closed one has nothing newer to show.
    pub fn go_live(&mut self, env: &mut Env) {
        if self.closed && self.lingering.is_some() {
            self.state.game = self.lingering.take();
        }
        (self.following, self.lingering) = (true, None);
        match self.state.game.as_ref().filter(|game| !game.timeline.is_empty()) {
            Some(game) => env.stage.jump(&game.timeline, game.timeline.len()),
            None => env.dress_the_table(self.state.seated),
        }
    }

    /// Before the table goes on to a game with `seat` for this program, or to its lobby.
    fn leave_game(&mut self, seat: Option<usize>, env: &mut Env) {
        let missed = self.state.game.as_ref().filter(|game| self.state.is_catching_up && game.is_complete());
        if let Some(game) = missed.filter(|game| game.viewer.seat().is_some() && !self.state.is_host) {
            env.stage.notify(&missed_result(game));
        }
        self.answered = None;
        if seat.is_none() && !self.following && self.can_look_back() {
            self.lingering = self.lingering.take().or(self.state.game.take());
        } else {
            (self.following, self.lingering) = (true, None);
        }
    }

    /// Whether this program watches now, and will play when it can.
    pub fn awaits_seat(&self) -> bool {
        self.joining.as_ref().is_some_and(|joining| joining.intent != JoinPurpose::Watch)
    }

    /// Those of the next game.
    pub fn next_rules(&self) -> wildstack_game::Rules {
        self.state
            .roster
            .as_ref()
            .map(|roster| wildstack_game::Rules::with_changes(&roster.options))
            .unwrap_or_default()
    }

    pub fn has_voice(&self) -> bool {
        self.state.seated && !self.is_solo() && !self.closed
    }

    pub fn send(&self, command: Command) {
        self.session.send(command);
    }

    pub fn command(&self, command: HostCommand) {
        self.send(Command::Host(command));
    }

    /// Whether the player's answer to `decision` is on its way.
    pub fn has_answered(&self, decision: u32) -> bool {
        self.answered == Some(decision)
    }

    pub fn act(&mut self, action: Action, decision: u32) {
        if action.is_turn_action() {
            self.answered = Some(decision);
        }
        self.send(Command::Act { action, decision });
    }

    /// Stops without a word, and signals once its table or its seat is free to be taken up again.
    pub fn part(self, waker: Waker) {
        let mut session = self.session;
        session.send(Command::Quit);
        wildstack_net::platform::spawn(async move {
            while session.next().await.is_some() {}
            waker.signal(Signal::Parted);
        });
    }

    /// A closing window closes its table, but only drops its seat at another's, to come back to.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn quit(self) -> Session {
        self.send(if self.is_host() { Command::Leave } else { Command::Quit });
        self.session
    }

    /// Follows all waiting updates, and gives the ending if the session is over.
    pub fn catch_up(&mut self, env: &mut Env) -> Option<Ending> {
        while let Some(update) = self.session.try_next() {
            match update {
                Update::Game { seat, .. } => self.leave_game(seat, env),
                Update::Lobby => self.leave_game(None, env),
                _ => {}
            }
            self.state.apply(&update, now()).ok();
            match (update, &self.state.game) {
                (Update::Ended(ending), _) => return Some(ending),
                (Update::Game { .. }, _) if self.following => env.stage.rewind(),
                (Update::Lobby, _) if self.following => env.dress_the_table(self.state.seated),
                (Update::Steps { live, steps }, Some(game)) if self.following => {
                    self.answered.take_if(|decision| {
                        *decision != game.view().decision() || steps.iter().any(|step| step.begins_round())
                    });
                    match live || steps.len() == 1 {
                        true => env.stage.advance(&game.timeline, &game.replay.header().names),
                        false if steps.is_empty() => {}
                        false => env.stage.jump(&game.timeline, game.timeline.len()),
                    }
                    env.stage.narration.extend(match_result(game).filter(|_| live));
                }
                (Update::Refused(why), _) => {
                    self.answered = None;
                    env.stage.scene.take_back();
                    env.stage.notify(&why);
                }
                (Update::Warning(warning), _) => env.stage.notify(self.warning.insert(warning)),
                (Update::Judged(verdict), _) => {
                    env.stage.narration.push_back(crate::ui::sentence(&verdict.to_string()))
                }
                (Update::Emote(seat, emote), _) if env.prefs.emotes => {
                    if let Some(player) = self
                        .state
                        .player(seat)
                        .filter(|player| !self.state.voice.muted.contains(&player.name))
                    {
                        env.stage.narration.push_back(format!("{} says: {emote}", player.name));
                        env.stage.pop_up(Some(seat), emote.to_string(), super::Tone::Plain);
                    }
                }
                (Update::Notice(notice) | Update::Unrecorded(notice), _) => env.stage.notify(&notice),
                (Update::Roster(roster), _) => {
                    self.announcer.delay_news(&self.state).into_iter().for_each(|news| env.stage.notify(&news));
                    env.stage.narration.extend(self.announcer.news(&roster));
                    for news in self.announcer.table_news(&roster) {
                        if news.contains("holds the cards") {
                            env.stage.notify(&news)
                        } else {
                            env.stage.narration.push_back(crate::ui::sentence(&news))
                        }
                    }
                }
                (Update::Invite(invite), _) => {
                    self.warning = None;
                    let own_name = self.state.me().map(|me| me.name.as_str());
                    self.venue.iter_mut().for_each(|venue| venue.announce(&invite, own_name));
                    let link = invite.watch_link.as_ref().filter(|_| !invite.needs_program);
                    env.prefs.site = link.and_then(|link| Some(link.split_once('?')?.0.to_owned()));
                    self.remember(env);
                }
                (Update::Welcomed { .. } | Update::Hosting(_), _) => {
                    (self.answered, self.warning) = (None, None);
                    if self.state.table.is_some() {
                        env.typed_code.clear();
                    }
                    self.remember(env);
                }
                _ => {}
            }
        }
        None
    }

    pub fn remember(&self, env: &Env) {
        let (invite, me) = (&self.state.invite, self.state.me().map(|me| me.name.as_str()));
        let name = self.joining.as_ref().map_or(me, Joining::name);
        let asks_to_wait = |it: &Joining| matches!(it.intent, JoinPurpose::Play { wait: true, .. });
        let is_waiting = !self.state.seated && self.joining.as_ref().is_some_and(asks_to_wait);
        let whereabouts = match (self.state.table.filter(|_| self.is_host()), name) {
            (Some(table), _) => Some(Whereabouts::Hosting { table, link: invite.link.clone() }),
            (None, Some(name)) => invite.link.clone().map(|link| Whereabouts::Visiting {
                link,
                seat: invite.code.clone().map(|code| (code, name.to_owned())),
                is_waiting,
            }),
            (None, None) => {
                invite.watch_link.clone().map(|link| Whereabouts::Visiting { link, seat: None, is_waiting })
            }
        };
        whereabouts.iter().for_each(|whereabouts| platform::remember(whereabouts, env.prefs.streaming));
    }
}

fn wake(waker: &Waker) -> impl Fn() + use<> {
    let waker = waker.clone();
    move || waker.signal(Signal::Wake)
}
