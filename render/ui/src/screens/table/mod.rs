//! Being at a table: connecting, the lobby, the game, and its results.

mod briefing;
mod calls;
mod card_buttons;
mod chat;
mod chooser;
mod coach;
mod connection;
mod details;
mod draft;
mod emotes;
mod game_menu;
mod group;
mod halt;
mod hand;
mod hints;
mod host_settings;
mod invite;
mod join_request;
mod latecomers;
mod lobby;
mod notes;
mod page;
mod pairing;
mod partner;
mod people;
mod player_dialogs;
mod players;
mod prompt;
mod qr;
mod requests;
mod results;
mod several;
mod start;
mod tutorial;
mod voice;

use std::time::Duration;

use egui::{Key, Ui};
use wildstack_protocol::{GameLog, daily_of};
use wildstack_scene::Shot;

use self::briefing::Briefing;
use self::chat::Chat;
use self::hand::Hand;
use self::page::{Navigation, Page};
use self::requests::Requests;
use self::results::Results;
pub use self::tutorial::TutorialScreen;
use crate::intent::{Intent, TableIntent};
use crate::output::Output;
use crate::parts::bad_mix::Mix;
use crate::parts::plates::{self, Seats};
use crate::parts::playback::{Broadcast, PlaybackBar};
use crate::parts::{blitz_clock, camera};
use crate::state::{AppState, TableModel};
use crate::tr;
use crate::widgets::{Stage, pressed, top_bar};
use crate::wording::dotted;

/// A solo game deals by itself, so its lobby shows only if that can't be done, or hasn't happened in this time.
const SOLO_START: Duration = Duration::from_secs(10);

pub struct TableScreen {
    opened_at: Duration,
    /// Whether it is a solo game whose rules could not be dealt.
    is_stuck: bool,
    briefing: Briefing,
    chat: Chat,
    hand: Hand,
    /// A spectator's way back in time.
    playback: PlaybackBar,
    results: Results,
    requests: Requests,
    page: Option<Page>,
    emotes_are_open: bool,
    help_is_open: bool,
}

impl TableScreen {
    pub fn new(now: Duration) -> Self {
        Self {
            opened_at: now,
            is_stuck: false,
            briefing: Briefing::default(),
            chat: Chat::default(),
            hand: Hand::default(),
            playback: PlaybackBar::new(true, now),
            results: Results::default(),
            requests: Requests::default(),
            page: None,
            emotes_are_open: false,
            help_is_open: false,
        }
    }

    pub fn show(&mut self, ui: &Ui, app: AppState, table: &TableModel) -> Output {
        let mut out = Output::default();
        self.briefing.follow(ui, app.now, table, &mut self.page, self.chat.is_open());
        let is_covered = self.is_covered();
        self.chat.take_keys(ui, table, is_covered);
        if let Some(navigation) = self.show_panels(ui, app, table, &mut out) {
            self.navigate(navigation, table, &mut out);
        }
        self.chat.show(ui, app, table, is_covered, &mut out);
        out
    }

    /// Whether a page is open over the table.
    pub fn is_covered(&self) -> bool {
        self.page.is_some()
    }

    /// All that stays of a table while a replay has the screen, which may be `covered` by a panel.
    pub fn show_over_replay(ui: &Ui, table: &TableModel, covered: bool) -> Output {
        let mut out = Output::default();
        voice::corner_button(ui, table, covered, &mut out);
        out
    }

    /// The browser's Back, which closes what is open, or else is the way out.
    pub fn go_back(&mut self, table: &TableModel) -> Option<Intent> {
        if std::mem::take(&mut self.help_is_open) || self.page.take().is_some() || self.chat.close() {
            return None;
        }
        // It is too easily done to give up a seat by.
        match Navigation::way_out(table) {
            Navigation::Open(question) if !table.is_lost() => self.page = Some(question),
            _ => return Some(Intent::ShowMenu),
        }
        None
    }

    fn navigate(&mut self, navigation: Navigation, table: &TableModel, out: &mut Output) {
        match navigation {
            Navigation::Open(page) => self.page = Some(page),
            Navigation::Close => self.page = None,
            Navigation::Leave => {
                self.page.take_if(|page| *page == Page::ConfirmLeaving);
                // A solo game is saved, and can be continued from the menu.
                out.push(if table.has_company() { TableIntent::Leave.into() } else { Intent::ShowMenu });
            }
        }
    }

    fn show_panels(
        &mut self,
        ui: &Ui,
        app: AppState,
        table: &TableModel,
        out: &mut Output,
    ) -> Option<Navigation> {
        // What has become of the table doesn't interrupt a spectator who is looking back.
        let (state, is_present) = (&table.state, table.is_following);
        let is_waiting = table.is_lost() && is_present;
        self.help_is_open &= is_waiting;
        let game = table.game_on_show().filter(|game| state.roster.is_some() && !game.timeline.is_empty());
        // Nobody misses the deal for a hat.
        self.page.take_if(|page| *page == Page::Look && game.is_some());
        let covered = self.page.is_some() || is_waiting;
        self.is_stuck = game.is_none()
            && (self.is_stuck || state.roster.as_ref().is_some_and(|it| Mix::of(it).fault().is_some()));
        let deals_by_itself = table.is_solo() && !self.is_stuck;
        if state.roster.is_none() {
            out.framing = Stage::title_framing(ui);
        } else if game.is_none() && !deals_by_itself {
            out.framing = lobby::stage(ui).framing(Shot::Lobby);
        }
        let mut navigation = None;
        if let Some(halt) = state.halt().filter(|_| is_present && !covered && !table.is_closed) {
            let names = state.game.as_ref().map_or(&[][..], |game| &game.replay.header().names);
            plates::show(
                ui,
                app,
                &Seats { names, live: Some(state), scores: state.game.as_ref().map_or(&[], scores_of) },
                false,
            );
            blitz_clock::show(ui, state.blitz_time_left(app.now), false);
            navigation = halt::show(ui, table, halt, out);
        } else if let Some(game) = game {
            navigation = self.show_game(ui, app, table, game, covered, out);
        } else if let Some(wait) =
            (self.opened_at + SOLO_START).checked_sub(app.now).filter(|_| deals_by_itself)
        {
            ui.ctx().request_repaint_after(wait);
        } else if let Some(roster) = state.roster.as_ref().filter(|_| !covered) {
            plates::show_in_lobby(ui, app, state, roster);
            // It has the microphone's switch among its own.
            return lobby::show(ui, app, table, roster, self.briefing.is_due(table), out);
        }
        voice::corner_button(ui, table, covered, out);
        if is_waiting {
            if connection::show(ui, app, table, &mut self.help_is_open, out) {
                self.playback.pause();
                out.push(TableIntent::LookBack);
            }
        } else if let Some(page) = self.page {
            navigation = game_menu::show(ui, page, app, table, out);
        }
        navigation
    }

    fn show_game(
        &mut self,
        ui: &Ui,
        app: AppState,
        table: &TableModel,
        game: &GameLog,
        covered: bool,
        out: &mut Output,
    ) -> Option<Navigation> {
        let names = &game.replay.header().names;
        let results_due = table.is_following && results::are_due(ui, app);
        let has_camera = game.viewer.seat().is_none() && !covered && !results_due;
        if has_camera {
            camera::orbit_on_drag(ui, out);
        }
        let live = table.is_following.then_some(&table.state);
        let scores = if table.is_following { scores_of(game) } else { &[] };
        plates::show(ui, app, &Seats { names, live, scores }, false);
        if table.can_look_back() {
            out.footer = PlaybackBar::height(ui);
        }
        if results_due {
            out.framing = self.results.framing(ui, game, app.presenter.view(), out.footer);
        }
        if covered {
            return None;
        }
        if table.can_look_back() {
            let follows = self.playback.show_live(ui, app, &game.timeline, names, broadcast(table), out);
            if follows != table.is_following {
                out.push(if follows { TableIntent::GoLive } else { TableIntent::LookBack });
            }
        }
        // Until the deal, the cards on show are the lobby's, and nobody's hand.
        if game.viewer.seat().is_some()
            && !results_due
            && app.presenter.position() > 0
            && app.presenter.scene.layout().hand.is_some()
        {
            self.hand.show(ui, app, table, names, out);
            partner::show(ui, app, names);
            coach::show(ui, app, table, out);
            emotes::show(ui, app, table, &mut self.emotes_are_open, out);
        }
        if has_camera {
            camera::show_choice(ui, app, 2 + u8::from(table.has_voice()), out);
        }
        join_request::show_over_the_game(ui, table, out);
        let from_a_request = self.requests.show(ui, table, out);
        let clock = match live {
            Some(state) => blitz_clock::show(ui, state.blitz_time_left(app.now), true),
            None => blitz_clock::show(ui, game.timeline.blitz_left(app.presenter.position()), false),
        };
        if top_bar(ui, clock, &title(table, game)) || pressed(ui, Key::Escape) {
            return Some(Navigation::Open(Page::Main));
        }
        from_a_request.or(results_due.then(|| self.results.show(ui, app, table, out)).flatten())
    }
}

/// None in a single game.
fn scores_of(game: &GameLog) -> &[u32] {
    if game.replay.header().rules.is_match() { game.standings.scores() } else { &[] }
}

fn broadcast(table: &TableModel) -> Broadcast {
    match table.is_following {
        _ if table.is_closed => Broadcast::Ended,
        true => Broadcast::Followed(table.state.delay()),
        false if table.lingering.is_some() => Broadcast::MovedOn,
        false => Broadcast::LeftBehind,
    }
}

fn title(table: &TableModel, game: &GameLog) -> String {
    let (roster, header) = (table.state.roster.as_ref(), game.replay.header());
    let is_watching = game.viewer.seat().is_none() && !table.is_shared_screen();
    let partner = game.viewer.seat().and_then(|seat| header.names.get(game.view().partner(seat)?));
    let parts = [
        group::name_of(table)
            .or(table.state.invite.code.as_ref().map(ToString::to_string))
            .or(daily_of(header).map(|_| tr!("daily")))
            .or(table.is_solo().then(|| tr!("bar-solo"))),
        is_watching.then(|| if table.awaits_seat() { tr!("bar-awaits-seat") } else { tr!("bar-watching") }),
        partner.map(|name| tr!("bar-partner", name = name)),
        game.viewer.seat().filter(|_| header.rules.points_to_win() > 0).map(|seat| {
            tr!("bar-score", points = game.standings.scores()[seat], goal = header.rules.points_to_win())
        }),
        header.rules.is_match().then(|| tr!("bar-round", number = game.timeline.round_starts().len())),
        table.is_closed.then(|| tr!("bar-closed")),
        table.is_lost().then(|| tr!("bar-host-lost")),
        header.practice.then(|| tr!("bar-practice")),
        roster.filter(|roster| roster.relaxed).map(|_| tr!("bar-relaxed")),
        roster.filter(|roster| roster.seeded && daily_of(header).is_none()).map(|_| tr!("bar-seeded")),
        roster
            .filter(|roster| roster.watching > 0 && !table.is_closed)
            .map(|roster| tr!("bar-spectators", count = roster.watching)),
    ];
    dotted(parts.into_iter().flatten())
}
