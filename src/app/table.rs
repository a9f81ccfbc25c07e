use egui::Ui;
use wildstack_game::Viewer;
use wildstack_platform::now;
use wildstack_protocol::{Command, Denial, Ending, GameLog, HostCommand, Look};
use wildstack_replay::Replay;
use wildstack_scene::Cast;
use wildstack_ui::screens::TableScreen;
use wildstack_ui::state::{Moment, OpenedReplay, Prefs};
use wildstack_ui::{Fault, Intent, Output, Playback, ReplayIntent, TableIntent, cast};

use super::context::Context;
use super::hints::HintDesk;
use super::launch::Launch;
use super::replay::ReplayController;
use super::retry::Retry;
use super::table_client::TableClient;
use crate::platform;

pub struct TableController {
    pub client: TableClient,
    screen: TableScreen,
    /// The finished game, while it is watched from its results.
    replay: Option<ReplayController>,
    /// Whether that was opened for its review, which then leads back to the results.
    is_reviewing: bool,
    /// The choice that this game goes on from.
    retry: Option<Box<Retry>>,
    /// Whether the player has asked to go, so that the session's end needs no explaining.
    is_leaving: bool,
    told: Told,
    hints: HintDesk,
}

/// What the session has last been told of the settings and the screen.
#[derive(Default)]
struct Told {
    look: Option<[u8; 3]>,
    /// Only a host has any to tell.
    speed_percent: Option<u16>,
    is_held: bool,
}

impl TableController {
    /// The session has been opened with the look in `prefs`.
    pub fn new(client: TableClient, prefs: &Prefs) -> Self {
        let told = Told { look: prefs.look, ..Told::default() };
        Self {
            client,
            screen: TableScreen::new(now()),
            replay: None,
            is_reviewing: false,
            retry: None,
            is_leaving: false,
            told,
            hints: HintDesk::default(),
        }
    }

    pub fn set_retry(&mut self, retry: Box<Retry>) {
        (self.retry, self.client.model.is_a_retry) = (Some(retry), true);
    }

    fn tell_what_has_changed(&mut self, prefs: &Prefs) {
        let (client, model) = (&self.client, &self.client.model);
        let current = Told {
            look: prefs.look,
            speed_percent: model.is_host().then_some(prefs.speed_percent),
            is_held: model.is_solo() && self.screen.is_covered(),
        };
        if let Some(look) = current.look.filter(|_| current.look != self.told.look) {
            client.send(Command::SetLook(Look(look)));
        }
        if let Some(percent) =
            current.speed_percent.filter(|_| current.speed_percent != self.told.speed_percent)
        {
            client.send(Command::Host(HostCommand::SetSpeed(percent)));
        }
        if current.is_held != self.told.is_held {
            client.send(Command::Host(HostCommand::SetHeld(current.is_held)));
        }
        self.told = current;
    }

    /// Takes in the table's news, and gives the session's ending if that needs a screen of its own.
    pub fn catch_up(&mut self, context: &mut Context) -> Option<Ending> {
        let ending = self.client.catch_up(context);
        self.hints.catch_up(&mut self.client.model, context);
        if let Some(game) = self.client.model.state.game.as_ref().filter(|game| game.view().is_over()) {
            context.prefs.daily.count(game, super::daily::today());
        }
        self.tell_what_has_changed(&context.prefs);
        let (ending, model) = (ending?, &mut self.client.model);
        match ending {
            Ending::Left | Ending::Denied(Denial::Closed) if self.is_leaving => {
                context.next = Some(Launch::Menu)
            }
            Ending::Denied(Denial::HandedOver) => {
                context.notify(Fault::Ended(ending));
                context.next = Some(Launch::Menu);
            }
            // What a spectator saw, or the results, are still worth looking at.
            Ending::Denied(Denial::Closed | Denial::NoSpectators) if model.can_look_back() => {
                context.notify(Fault::Ended(ending));
                model.is_closed = true;
            }
            Ending::Denied(Denial::Closed)
                if model.state.game.as_ref().is_some_and(|game| game.view().is_over()) =>
            {
                model.is_closed = true
            }
            ending => return Some(ending),
        }
        None
    }

    pub fn show(&mut self, ui: &Ui, context: &mut Context) -> Output {
        self.open_or_close_replay(context);
        let Some(replay) = &mut self.replay else {
            if let Some(game) = self.client.model.game_on_show() {
                context.presenter.show_what_was_held(game);
            }
            let output = self.screen.show(ui, context.state(), &self.client.model);
            self.tell_what_has_changed(&context.prefs);
            return output;
        };
        let mut output = replay.show(ui, context);
        output
            .intents
            .extend(TableScreen::show_over_replay(ui, &self.client.model, replay.has_dialog()).intents);
        output
    }

    /// With whether the player only watches.
    pub fn cast(&self, context: &Context) -> Option<(Cast, bool)> {
        let of_table =
            || cast::of_table(&self.client.model, &context.prefs).map(|cast| (cast.own.is_none(), cast));
        let (is_watching, cast) =
            self.replay.as_ref().map(|replay| (true, replay.cast())).or_else(of_table)?;
        Some((cast, is_watching))
    }

    pub fn replay_on_show(&self) -> Option<(&Replay, Viewer)> {
        let of_table = || self.client.model.game_on_show().map(|game| (&game.replay, game.viewer));
        self.replay.as_ref().map(ReplayController::on_show).or_else(of_table)
    }

    /// The browser's Back.
    pub fn go_back(&mut self, context: &mut Context) {
        if self.replay.is_some() {
            self.close_replay(context);
        } else if self.screen.go_back(&self.client.model) == Some(Intent::ShowMenu) {
            context.next = Some(Launch::Menu);
        }
        self.tell_what_has_changed(&context.prefs);
        self.client.remember(context);
    }

    pub fn carry_out(&mut self, intent: TableIntent, context: &mut Context) {
        match intent {
            TableIntent::Send(command) => self.client.send(command),
            TableIntent::Act { action, decision, card } => {
                card.into_iter().for_each(|card| context.presenter.scene.play_ahead(card));
                self.client.act(action, decision);
            }
            TableIntent::AskForHint => self.hints.ask(&self.client.model, context),
            TableIntent::Leave => {
                self.is_leaving = true;
                self.client.send(Command::Leave);
            }
            TableIntent::Restart => {
                (self.retry, self.client.model.is_a_retry) = (None, false);
                self.client.send(Command::Host(HostCommand::Restart));
                self.screen = TableScreen::new(now());
            }
            TableIntent::ChangeCode => {
                if context.typed_code.is_empty() {
                    context.typed_code =
                        self.client.model.joined_code().map(ToString::to_string).unwrap_or_default();
                }
                context.next = Some(Launch::Menu);
            }
            TableIntent::LookBack => self.client.model.is_following = false,
            TableIntent::GoLive => self.client.go_live(context),
            TableIntent::WatchReplay => self.open_replay(context),
            TableIntent::Review => match self.retry.clone() {
                Some(retry) => context.next = Some(Launch::Review(retry)),
                None => self.open_review(context),
            },
            TableIntent::TryAgain => self.retry.clone().into_iter().for_each(|retry| retry.begin(context)),
            TableIntent::SaveReplay => self
                .client
                .model
                .game_on_show()
                .into_iter()
                .for_each(|game| context.save_replay(&game.replay)),
            TableIntent::OpenPublicView { watch_link } => {
                platform::open_second_window(&watch_link, &context.store)
                    .unwrap_or_else(|fault| context.notify(fault))
            }
        }
    }

    pub fn carry_out_in_replay(&mut self, intent: ReplayIntent, ui: &Ui, context: &mut Context) {
        match intent {
            ReplayIntent::Close => self.close_replay(context),
            ReplayIntent::LeaveReview if self.is_reviewing => self.close_replay(context),
            intent => self.replay.iter_mut().for_each(|replay| replay.carry_out(intent, ui, context)),
        }
    }

    pub fn play_back(&mut self, playback: Playback, context: &mut Context) {
        if let Some(replay) = &mut self.replay {
            replay.play_back(playback, context);
        } else if let Some(game) = self.client.model.game_on_show() {
            context.presenter.play_back(playback, &game.timeline, &game.replay.header().names, now());
        }
    }

    /// A replay that was open before a reload opens again, and any gives way when its player's table goes on.
    fn open_or_close_replay(&mut self, context: &mut Context) {
        if context.moment.is_some() && self.client.model.state.roster.is_some() {
            self.open_replay(context);
        }
        let model = &self.client.model;
        let is_played_here = |game: &GameLog| game.viewer.seat().is_some() || model.is_shared_screen();
        let is_needed =
            model.state.game.as_ref().is_some_and(|game| is_played_here(game) && !game.view().is_over());
        if self.replay.is_some() && (model.is_following || is_needed) {
            self.close_replay(context);
        }
    }

    fn open_replay(&mut self, context: &mut Context) {
        let (model, moment) = (&mut self.client.model, context.moment.take());
        let game = model.state.game.as_ref().filter(|game| game.view().is_over());
        let opened = game.map(|game| OpenedReplay { replay: game.replay.clone(), damage: None, moment });
        self.replay =
            opened.and_then(|opened| ReplayController::new(opened, model.has_company(), context).ok());
        model.is_following = self.replay.is_none();
        self.is_reviewing = moment.is_some_and(|moment| moment.reviewed.is_some());
    }

    /// At the deal of the last round that the player was in, as they saw that.
    fn open_review(&mut self, context: &mut Context) {
        context.moment = self.client.model.state.game.as_ref().map(|game| {
            let starts = game.timeline.round_starts();
            let is_own =
                |&round: &usize| game.viewer.seat().is_some_and(|it| game.replay.can_review(round, it));
            let own = (0..starts.len()).rfind(is_own).map(|round| &starts[round]);
            let deal = own.or(starts.last()).map_or(1, |start| start + 1);
            Moment::new(deal, game.viewer.seat().map_or(Viewer::All, Viewer::Seat))
        });
        self.open_replay(context);
        (self.replay, self.is_reviewing) = (self.replay.take().map(|it| it.with_review(context)), true);
    }

    fn close_replay(&mut self, context: &mut Context) {
        self.replay = None;
        platform::remember_moment(None);
        self.client.go_live(context);
    }
}
