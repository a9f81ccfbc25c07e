use wildstack_game::{Action, Glimpse, Seat, Step};
use wildstack_net_types::Invite;
use wildstack_platform::now;
use wildstack_protocol::{Command, Emote, Ending, Notice, PlayerId, Roster, Status, Update};
use wildstack_session::{Hosting, Joining, Session};
use wildstack_table::JoinPurpose;
use wildstack_ui::state::{Origin, TableModel};
use wildstack_ui::{Message, RosterAnnouncer, Unsaved, wording};

use super::context::Context;
use super::launch::BotFeed;
use super::table_news::NewsDesk;
use crate::platform::{self, EmbeddedServer, ResumeTarget};
use crate::signal::{Signal, Waker};

/// The window's end of a session. It folds updates into a model, and has the presenter show them.
pub struct TableClient {
    pub model: TableModel,
    pub bot_feed: Option<BotFeed>,
    session: Session,
    /// How a guest came; a host has none.
    joining: Option<Joining>,
    /// A host's, unless the game is solo.
    server: Option<EmbeddedServer>,
    announcer: RosterAnnouncer,
    news: NewsDesk,
    unsaved: Unsaved,
}

impl TableClient {
    pub fn host(hosting: Hosting, server: Option<EmbeddedServer>, waker: &Waker) -> Self {
        Self {
            model: TableModel::new(if server.is_some() { Origin::Opened } else { Origin::Solo }),
            session: Session::host(hosting, waker.callback()),
            bot_feed: None,
            joining: None,
            server,
            announcer: RosterAnnouncer::default(),
            news: NewsDesk::default(),
            unsaved: Unsaved::default(),
        }
    }

    pub fn join(joining: Joining, waker: &Waker) -> Self {
        let (target, wants_seat) = (joining.address.target.clone(), joining.purpose != JoinPurpose::Watch);
        Self {
            model: TableModel::new(Origin::Joined { target, wants_seat }),
            session: Session::join(joining.clone(), waker.callback()),
            bot_feed: None,
            joining: Some(joining),
            server: None,
            announcer: RosterAnnouncer::default(),
            news: NewsDesk::default(),
            unsaved: Unsaved::default(),
        }
    }

    pub fn joining(&self) -> Option<&Joining> {
        self.joining.as_ref()
    }

    pub fn send(&self, command: Command) {
        self.session.send(command);
    }

    pub fn act(&mut self, action: Action, decision: u32) {
        if action.is_turn_action() {
            self.model.answered = Some(decision);
        }
        self.send(Command::Act { action, decision });
    }

    /// Has the presenter keep up with the table again. A closed one has nothing newer to show.
    pub fn go_live(&mut self, context: &mut Context) {
        let model = &mut self.model;
        if model.is_closed && model.lingering.is_some() {
            model.state.game = model.lingering.take();
        }
        (model.is_following, model.lingering) = (true, None);
        match model.state.game.as_ref().filter(|game| !game.timeline.is_empty()) {
            Some(game) => context.presenter.jump(&game.timeline, game.timeline.len()),
            None => context.presenter.show_lobby(),
        }
    }

    /// Stops without a word, and signals once its table or its seat is free to be taken up again.
    pub fn detach(self, waker: Waker) {
        let (mut session, server) = (self.session, self.server);
        session.send(Command::Quit);
        wildstack_platform::spawn(async move {
            // It has yet to carry the last messages to the guests in its tunnels.
            let _server = server;
            while session.next().await.is_some() {}
            waker.signal(Signal::SessionEnded);
        });
    }

    /// A closing window closes its table, but only drops its seat at another's, to come back to. This
    /// waits until the last messages have gone out.
    pub async fn quit(mut self) {
        self.send(if self.model.is_host() { Command::Leave } else { Command::Quit });
        while self.session.next().await.is_some() {}
    }

    /// Follows all waiting updates, and gives the ending if the session is over.
    pub fn catch_up(&mut self, context: &mut Context) -> Option<Ending> {
        while let Some(update) = self.session.try_next() {
            match update {
                Update::Ended(ending) => return Some(ending),
                Update::ForBot(bot, news) => {
                    if let Some(feed) = &mut self.bot_feed {
                        feed(bot, news, self.session.commands());
                    }
                    continue;
                }
                Update::Game { seat, .. } => self.leave_game(seat, context),
                Update::Lobby => self.leave_game(None, context),
                _ => {}
            }
            self.model.state.apply(&update, now()).ok();
            self.news.follow(&update, &self.model, context);
            self.present(update, context);
        }
        None
    }

    /// Before the table goes on to a game with `seat` for this program, or to its lobby.
    fn leave_game(&mut self, seat: Option<Seat>, context: &mut Context) {
        let model = &mut self.model;
        let missed =
            model.state.game.as_ref().filter(|game| model.state.is_catching_up && game.is_complete());
        if let Some(game) = missed.filter(|game| game.viewer.seat().is_some() && !model.is_host()) {
            context.notify(Message::missed(game));
        }
        model.answered = None;
        if seat.is_none() && !model.is_following && model.can_look_back() {
            model.lingering = model.lingering.take().or(model.state.game.take());
        } else {
            (model.is_following, model.lingering) = (true, None);
        }
    }

    /// The model has taken `update` in already.
    fn present(&mut self, update: Update, context: &mut Context) {
        let model = &mut self.model;
        match update {
            Update::Game { .. } if model.is_following => context.presenter.rewind(),
            Update::Lobby if model.is_following => context.presenter.show_lobby(),
            Update::Steps { steps, live } if model.is_following => self.present_steps(&steps, live, context),
            Update::Refused(refusal) => {
                model.answered = None;
                context.presenter.scene.take_back();
                context.notify(Message::Refused(refusal));
            }
            Update::Warning(Notice::Store(fault)) => {
                model.warning = Some(Notice::Store(fault.clone()));
                context.notify(self.unsaved.note_place_at_table(fault, context.store.place()));
            }
            Update::Warning(warning) => {
                context.notify(Message::Notice(model.warning.insert(warning).clone()))
            }
            Update::Notice(notice) => context.notify(Message::Notice(notice)),
            Update::Unrecorded(fault) => {
                context.notify(self.unsaved.note_replay(fault, context.store.place()))
            }
            Update::Judged(fairness) => context.presenter.narrate(Message::Judged(fairness)),
            Update::Emote(player, emote) if context.prefs.emotes => {
                self.present_emote(player, emote, context)
            }
            // A screen reader has the line from the chat's own log.
            Update::Chat { line, live: true } if !model.state.voice.muted.contains(&line.from) => {
                tracing::debug!("{}", wording::in_english(|| wording::chat_line(&line)))
            }
            Update::ChatRefused(_, why) => context.presenter.narrate(Message::ChatRefused(why)),
            Update::Details(_) | Update::RoundTrips(_) => context.diagnostics.follow_table(&model.state),
            Update::Status(status @ (Status::Seeking(_) | Status::Reconnecting(_) | Status::Stalled)) => {
                context.diagnostics.note_error(&status, now())
            }
            Update::Status(Status::Early(_)) => context.presenter.narrate(Message::Early),
            // A browser would otherwise feel free to clear it before next week.
            Update::Group(_) if model.state.game.is_none() => context.store.ask_to_persist(),
            Update::Roster(roster) => self.present_roster(&roster, context),
            Update::Invite(invite) => self.pass_on(&invite, context),
            Update::Welcomed { .. } | Update::Hosting(_) => {
                (model.answered, model.warning) = (None, None);
                context.diagnostics.follow_table(&model.state);
                if model.state.table.is_some() {
                    context.typed_code.clear();
                }
                self.remember(context);
            }
            _ => {}
        }
    }

    fn present_steps(&mut self, steps: &[Step<Glimpse>], live: bool, context: &mut Context) {
        let Some(game) = &self.model.state.game else { return };
        self.model
            .answered
            .take_if(|decision| *decision != game.view().decision() || steps.iter().any(Step::begins_round));
        // The log calls the round abandoned, which is not what an early end makes of the match.
        match (live || steps.len() == 1) && !game.has_ended_early() {
            true => context.presenter.advance(&game.timeline, &game.replay.header().names, now()),
            false if steps.is_empty() => {}
            false => context.presenter.jump(&game.timeline, game.timeline.len()),
        }
        if let Some(result) = Message::match_result(game).filter(|_| live) {
            context.presenter.narrate(result);
        }
    }

    fn present_emote(&self, id: PlayerId, emote: Emote, context: &mut Context) {
        let state = &self.model.state;
        let Some(player) = state.player(id).filter(|_| !state.voice.muted.contains(&id)) else { return };
        context.presenter.narrate(Message::Emote { from: player.name.clone(), emote });
        if let Some(seat) = state.seat_of(id) {
            context.presenter.show_emote(seat, emote, now());
        }
    }

    fn present_roster(&mut self, roster: &Roster, context: &mut Context) {
        let announcer = &mut self.announcer;
        announcer.new_delay(&self.model.state).into_iter().for_each(|news| context.notify(news));
        announcer
            .arrivals_and_departures(roster)
            .into_iter()
            .for_each(|news| context.presenter.narrate(news));
        let wishes = announcer.new_wishes_to_play_again(&self.model.state);
        wishes.into_iter().for_each(|news| context.presenter.narrate(news));
        announcer.new_chat_setting(roster).into_iter().for_each(|news| context.notify(news));
        announcer.new_host(roster).into_iter().for_each(|news| context.notify(news));
        announcer.new_halt(roster).into_iter().for_each(|news| context.presenter.narrate(news));
    }

    fn pass_on(&mut self, invite: &Invite, context: &mut Context) {
        self.model.warning = None;
        let own_name = self.model.state.me().map(|me| me.name.as_str());
        self.server.iter_mut().for_each(|server| server.announce(invite, own_name));
        let link = invite.watch_link.as_ref().filter(|_| !invite.needs_program);
        context.prefs.site = link.and_then(|link| Some(link.split_once('?')?.0.to_owned()));
        self.remember(context);
    }

    /// Has a reload lead back to this table.
    pub fn remember(&self, context: &Context) {
        let state = &self.model.state;
        let (invite, me) = (&state.invite, state.me().map(|me| me.name.as_str()));
        let name = self.joining.as_ref().map_or(me, Joining::name);
        let asks_to_wait = |it: &Joining| matches!(it.purpose, JoinPurpose::Play { wait: true, .. });
        let is_waiting = !state.seated && self.joining.as_ref().is_some_and(asks_to_wait);
        let target = match (state.table.filter(|_| state.is_host), name) {
            (Some(table), _) => Some(ResumeTarget::Hosting { table, link: invite.link.clone() }),
            (None, Some(name)) => invite.link.clone().map(|link| ResumeTarget::Visiting {
                link,
                seat: invite.code.clone().map(|code| (code, name.to_owned())),
                is_waiting,
            }),
            (None, None) => {
                invite.watch_link.clone().map(|link| ResumeTarget::Visiting { link, seat: None, is_waiting })
            }
        };
        target.iter().for_each(|target| platform::remember(target, context.prefs.streaming));
    }
}
