//! The program behind the window: which screen is up, and what all screens share.

mod launch;
mod live;
mod narrator;
mod opened;
mod prefs;
mod reach;
mod report;
mod stage;
mod way_in;

use std::time::Duration;

use anyhow::Result;
use wildstack_game::{Bot, Game, Level, Rules, Seed, Viewer};
use wildstack_net::platform::now;
use wildstack_net::{AutoStart, Hosting, Opening, SavedTable, Settings, Store, StoreError};
use wildstack_render::{DrawList, Offer};

pub use self::launch::{Launch, Setup, Whereabouts, new_table, table_setup};
pub use self::live::Live;
pub use self::narrator::{RosterAnnouncer, cards, sentence_for, spoken};
pub use self::opened::{Opened, link_to};
#[cfg(target_arch = "wasm32")]
pub use self::opened::{moment_fragment, moment_of, replay_field};
pub use self::prefs::Prefs;
pub use self::reach::{PUBLIC_SERVER, PUBLIC_STUN};
pub use self::report::{connection_report, connection_text, explain};
pub use self::stage::{BUBBLE_TIME, Bubble, Stage, Tone};
pub use self::way_in::{Way, find_way, own_name_at, own_screen};
#[cfg(not(target_arch = "wasm32"))]
pub use self::{narrator::match_result, opened::parse_viewer, way_in::visit};
use crate::platform::{self, Network, HostedServer};
use crate::ui::{self, Library, Menu, NamePrompt, Problem, RelayTest, ReplayScreen, TableScreen};
use crate::window::Waker;

/// What every screen can reach.
pub struct Env {
    pub store: Store,
    pub prefs: Prefs,
    pub settings: Settings,
    pub network: Network,
    pub stage: Stage,
    pub waker: Waker,
    /// The height of the bar at the bottom, if the screen has one.
    pub footer: f32,
    /// The screen to change to after this frame.
    pub next: Option<Launch>,
    pub relay_test: RelayTest,
    /// What the menu's field holds, so that a wrong code can be mended.
    pub typed_code: String,
    /// Where the replay of a table's last game was, until it is open again after a reload.
    pub moment: Option<(usize, Viewer)>,
}

/// How much the game needs its player.
#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    Idle,
    AtTable,
    MyTurn,
}

enum Screen {
    Menu(Menu),
    Library(Library),
    Name(NamePrompt),
    Table(Box<TableScreen>),
    Replay(Box<ReplayScreen>),
    Problem(Problem),
}

pub struct App {
    env: Env,
    screen: Screen,
    /// As they were after the last change.
    saved_prefs: Prefs,
    /// Whether the replay on show was picked in the library.
    came_from_library: bool,
    last_size: egui::Vec2,
    /// When the last frame was, if anything was moving in it.
    last_moving_frame: Option<Duration>,
}

impl App {
    pub fn new(setup: Setup, launch: Launch, waker: Waker) -> Self {
        let Setup { store, settings, name, internet, network, moment } = setup;
        let (mut prefs, faults) = Prefs::load(&store);
        prefs.name = name.unwrap_or(prefs.name);
        prefs.internet |= internet;
        let saved_prefs = prefs.clone();
        let mut env = Env {
            store,
            prefs,
            settings,
            network,
            stage: Stage::default(),
            waker,
            footer: 0.0,
            next: None,
            relay_test: RelayTest::default(),
            typed_code: String::new(),
            moment,
        };
        let screen = env.open(launch);
        // What a command or an address asks for has their rules alone, and the menu after it has its own.
        if env.settings.rules == Rules::default() {
            env.settings.rules = Rules::with_changes(&env.prefs.rules);
        }
        if !faults.is_empty() {
            env.stage.notify(&faults.join(". "));
        }
        Self {
            screen,
            came_from_library: false,
            env,
            saved_prefs,
            last_size: egui::Vec2::ZERO,
            last_moving_frame: None,
        }
    }

    /// How many logical pixels a point is in a window of this size.
    pub fn zoom(&self, window: egui::Vec2) -> f32 {
        let (least, roomy) = if window.x >= window.y {
            ([760.0, 420.0], [1280.0, 800.0])
        } else {
            ([360.0, 620.0], [560.0, 900.0])
        };
        let fit = |size: [f32; 2]| (window / egui::Vec2::from(size)).min_elem();
        let from_a_sofa = matches!(&self.screen, Screen::Table(table) if table.live.is_shared_screen());
        let wanted = fit(roomy).max(1.0)
            * if from_a_sofa { 1.3 } else { 1.0 }
            * f32::from(self.env.prefs.scale_percent)
            / 100.0;
        // In steps, because every new size has its text drawn afresh.
        ((wanted.min(fit(least)) * 32.0).floor() / 32.0).max(0.25)
    }

    /// Takes in the table's news. This needs no frame.
    pub fn catch_up(&mut self) {
        if let Screen::Table(table) = &mut self.screen
            && let Some(problem) = table.catch_up(&mut self.env)
        {
            self.env.dress_the_table(false);
            platform::let_go();
            self.change_to(Screen::Problem(problem));
        }
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        let (env, size) = (&mut self.env, ui.ctx().content_rect().size());
        env.stage.scene.resize(glam::vec2(size.x, size.y), env.footer);
        env.stage.scene.set_reduced_motion(env.prefs.reduces_motion());
        env.stage.scene.set_offer(Offer::default());
        let live = if let Screen::Table(table) = &self.screen { Some(&table.live) } else { None };
        let is_played = live.is_some() && env.footer == 0.0;
        env.stage.scene.set_finger(if is_played { ui::finger(ui) } else { 0.0 });
        let is_remote_control = live.is_some_and(|live| {
            live.state.seated && live.state.roster.as_ref().is_some_and(|it| it.shared_screen)
        });
        env.stage.scene.set_hand_only(is_remote_control && size.min_elem() < 600.0 && size.y > size.x);
        ui::hide_secrets(ui, env.prefs.streaming, live.map(Live::codes).unwrap_or_default());
        ui::let_the_last_press_settle(ui);
        let footer_before = std::mem::take(&mut env.footer);
        match &mut self.screen {
            Screen::Menu(menu) => menu.show(ui, env),
            Screen::Library(library) => library.show(ui, env),
            Screen::Name(prompt) => prompt.show(ui, env),
            Screen::Table(table) => table.show(ui, env),
            Screen::Replay(replay) => {
                if replay.show(ui, env) {
                    env.next = Some(Launch::Library);
                }
            }
            Screen::Problem(problem) => problem.show(ui, env),
        }
        ui::toast(ui, &env.stage);
        // What floats is placed by the size that it had in the last frame.
        let was_resized = std::mem::replace(&mut self.last_size, size) != size;
        if env.next.is_some() || env.footer != footer_before || was_resized {
            ui.ctx().request_repaint();
        }
        env.next.take().into_iter().for_each(|launch| self.open(launch));
        let env = &mut self.env;
        if env.prefs != self.saved_prefs {
            if let Screen::Table(table) = &self.screen {
                table.live.remember(env);
            }
            ui.ctx().request_repaint();
            let before = std::mem::replace(&mut self.saved_prefs, env.prefs.clone());
            env.prefs
                .save_changes(&before, &env.store)
                .unwrap_or_else(|error| env.stage.notify(&explain(&error)));
        }
    }

    fn open(&mut self, launch: Launch) {
        self.came_from_library = matches!(self.screen, Screen::Library(_));
        self.env.moment = None;
        platform::remember_moment(None);
        let screen = self.env.open(launch);
        self.change_to(screen);
    }

    fn change_to(&mut self, screen: Screen) {
        if let Screen::Table(table) = std::mem::replace(&mut self.screen, screen) {
            table.live.part(self.env.waker.clone());
        }
    }

    pub fn look_for_games(&mut self) {
        if let Screen::Menu(menu) = &mut self.screen {
            menu.look_for_games(&self.env);
        }
    }

    /// The browser's Back. Says whether there was anything in the game to go back from.
    pub fn go_back(&mut self) -> bool {
        match &mut self.screen {
            Screen::Menu(menu) => return menu.close_dialog(),
            Screen::Table(table) => {
                table.go_back(&mut self.env);
                table.live.remember(&self.env);
            }
            Screen::Replay(_) if self.came_from_library => self.open(Launch::Library),
            _ => self.open(Launch::Menu),
        }
        true
    }

    /// Moves the scene on to now, and says whether it needs another frame.
    pub fn animate(&mut self) -> bool {
        let elapsed = self.last_moving_frame.map_or(Duration::from_millis(16), |last| now() - last);
        self.last_moving_frame = self.env.stage.scene.update(elapsed.as_secs_f32()).then(now);
        self.last_moving_frame.is_some()
    }

    pub fn draw_list(&self) -> &DrawList {
        self.env.stage.scene.draw_list()
    }

    pub fn attention(&self) -> Attention {
        let Screen::Table(table) = &self.screen else { return Attention::Idle };
        let view = table.live.state.game.as_ref().map(|game| game.view());
        let is_my_turn =
            view.is_some_and(|view| view.viewer().seat() == Some(view.turn()) && !view.is_over());
        if is_my_turn { Attention::MyTurn } else { Attention::AtTable }
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = wildstack_assets::Effect> {
        self.env.stage.sounds.drain(..).filter(|_| self.env.prefs.sounds)
    }

    pub fn take_narration(&mut self) -> impl Iterator<Item = String> {
        self.env.stage.narration.drain(..)
    }

    pub fn notify(&mut self, message: &str) {
        self.env.stage.notify(message);
    }

    /// Shows a file that was picked or dropped, or a link. A table with others at it isn't given up for that.
    pub fn open_replay(&mut self, opened: Result<Opened>) {
        match (opened, &self.screen) {
            (Err(error), _) => self.notify(&explain(&error)),
            (Ok(_), Screen::Table(table)) if !table.live.is_solo() && !table.live.closed => {
                table.live.remember(&self.env);
                self.notify("leave the table first to open a replay");
            }
            (Ok(opened), _) => self.open(Launch::Replay(Box::new(opened))),
        }
    }

    /// Ends the session of a window that is closing, and gives it so that it can be waited for.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn quit(self) -> Option<wildstack_net::Session> {
        let Screen::Table(table) = self.screen else { return None };
        Some(table.live.quit())
    }
}

impl Env {
    fn open(&mut self, launch: Launch) -> Screen {
        self.stage.rewind();
        match &launch {
            Launch::Menu => platform::remember(&Whereabouts::Menu, false),
            Launch::Library => platform::remember(&Whereabouts::Library, false),
            Launch::Replay(opened) => platform::remember(&Whereabouts::Replay(opened), false),
            _ => platform::expect_back(),
        }
        if !matches!(launch, Launch::Solo(_) | Launch::Replay(_)) {
            self.dress_the_table(!matches!(launch, Launch::Join { .. }));
        }
        self.try_open(launch).unwrap_or_else(|error| {
            self.dress_the_table(true);
            Screen::Problem(Problem::new(&explain(&error), self))
        })
    }

    fn try_open(&mut self, launch: Launch) -> Result<Screen> {
        Ok(match launch {
            Launch::Menu => Screen::Menu(Menu::new(self)),
            Launch::Library => Screen::Library(Library::new(self)),
            Launch::AskName(address) => Screen::Name(NamePrompt::new(address)),
            Launch::Problem(message) => Screen::Problem(Problem::new(&message, self)),
            Launch::Replay(opened) => Screen::Replay(Box::new(ReplayScreen::new(*opened, self)?)),
            Launch::Solo(bots) => {
                let capacity = bots.len() + 1;
                let settings = Settings {
                    capacity,
                    auto_start: AutoStart::FirstGame,
                    turn_timer_secs: None,
                    ..self.settings.clone()
                };
                self.host(new_table(settings, Some(self.prefs.name.clone()), bots), None)
            }
            Launch::Host(table) => self.host(table.0, Some(table.1)),
            Launch::Continue(_, table) if platform::is_hosted_elsewhere(table) => {
                return Err(StoreError::InUse.into());
            }
            Launch::Continue(kind, table) => self.resume(Box::new(self.store.table(kind, table)?))?,
            Launch::Resume(saved) => self.resume(saved)?,
            Launch::Join { address, name, wait } => {
                match find_way(address, name, &self.prefs.name, wait, &self.store) {
                    Way::Host(saved) => self.resume(saved)?,
                    Way::Guest(mut joining) => {
                        joining.server_factory = self.network.server_factory();
                        Screen::Table(Box::new(TableScreen::new(Live::join(*joining, &self.waker))))
                    }
                }
            }
        })
    }

    fn resume(&self, mut saved: Box<SavedTable>) -> Result<Screen> {
        let is_online = saved.settings().endpoint.is_some();
        let venue = is_online.then(|| self.network.reopen(saved.settings_mut())).transpose()?;
        Ok(self.host(Opening::Resumed(saved), venue))
    }

    /// A solo game has no venue.
    fn host(&self, opening: Opening, venue: Option<HostedServer>) -> Screen {
        let hosting = Hosting {
            opening,
            store: self.store.clone(),
            attended: true,
            voice: true,
            replays: self.store.replays(),
        };
        Screen::Table(Box::new(TableScreen::new(Live::host(hosting, venue, &self.waker))))
    }

    /// Lays out a game in progress, as the backdrop of screens that have none of their own.
    /// A spectator could take a hand in it for a real one, and gets none.
    pub fn dress_the_table(&mut self, with_a_hand: bool) {
        self.stage.rewind();
        let seed = Seed::from_number(11);
        let Ok((mut game, _)) = Game::new(Rules::default(), 5, seed) else { return };
        let mut bot = Bot::new(Level::Normal, seed, 0);
        for _ in 0..4 {
            let action = bot.choose(&game.view(Viewer::Seat(game.turn())));
            action.and_then(|action| game.apply(game.turn(), action, Duration::ZERO).ok());
        }
        self.stage.scene.show(&game.view(if with_a_hand { Viewer::Seat(0) } else { Viewer::Public }));
    }
}
