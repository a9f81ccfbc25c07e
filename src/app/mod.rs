//! The program behind the window. Each screen has a controller here, which owns the state that the
//! screen shows and carries out its intents.

mod analysis;
mod archive;
mod audio;
mod context;
mod diagnostics;
mod importer;
mod join_plan;
mod launch;
mod library;
mod menu;
mod navigator;
mod prefs_file;
mod problem;
mod relay_tester;
mod replay;
mod screen;
mod storage_queue;
mod table;
mod table_client;
mod unfinished;

use std::time::Duration;

use egui::{Ui, Vec2};
use wildstack_game::Rules;
use wildstack_platform::now;
use wildstack_protocol::HostCommand;
use wildstack_scene::DrawList;
use wildstack_ui::state::{Abilities, PrefChange, Prefs, TableModel};
use wildstack_ui::{Copied, Fault, Intent, MenuIntent, Message, Output, Presenter};

use self::audio::Audio;
use self::context::Context;
use self::importer::Importer;
#[cfg(not(target_arch = "wasm32"))]
pub use self::join_plan::{JoinPlan, plan_join, watching};
#[cfg(target_arch = "wasm32")]
pub use self::join_plan::{own_name_at, own_screen};
#[cfg(not(target_arch = "wasm32"))]
pub use self::launch::new_table;
pub use self::launch::{Launch, Startup};
use self::navigator::Navigator;
use self::prefs_file::PrefsWriter;
pub use self::prefs_file::load_prefs;
use self::relay_tester::RelayTester;
use self::screen::Screen;
use self::storage_queue::StorageQueue;
use crate::opened_file::OpenedFile;
use crate::platform::{self, Attention};
use crate::signal::Waker;

pub struct App {
    context: Context,
    navigator: Navigator,
    prefs_writer: PrefsWriter,
    importer: Importer,
    audio: Audio,
    /// The window's size and the screen's footer, as of the last frame.
    size: Vec2,
    footer: f32,
    /// When the last frame was, if anything was moving in it.
    last_moving_frame: Option<Duration>,
}

impl App {
    pub fn new(startup: Startup, launch: Launch, waker: Waker) -> Self {
        let Startup { store, prefs, prefs_faults, settings, network, moment } = startup;
        let prefs_writer = PrefsWriter::start(store.clone(), prefs.clone(), waker.clone());
        let abilities = Abilities {
            has_own_server: network.has_own_server(),
            has_web_client: network.has_web_client(),
            has_share_sheet: platform::sharer().is_some(),
            can_vibrate: false,
            can_fill_screen: platform::can_fill_screen(),
        };
        let mut context = Context {
            store,
            storage_queue: StorageQueue::start(waker.clone()),
            prefs,
            settings,
            network,
            abilities,
            presenter: Presenter::default(),
            waker,
            next: None,
            relay_tester: RelayTester::default(),
            diagnostics: Default::default(),
            audio_devices: Default::default(),
            typed_code: String::new(),
            moment,
        };
        let navigator = Navigator::new(launch, &mut context);
        // What a command or an address asks for has their rules alone, and the menu after it has its own.
        if context.settings.rules == Rules::default() {
            context.settings.rules = Rules::with_changes(&context.prefs.rules);
        }
        if !prefs_faults.is_empty() {
            context.notify(Message::Prefs(prefs_faults));
        }
        Self {
            context,
            navigator,
            prefs_writer,
            importer: Importer::default(),
            audio: Audio::default(),
            size: Vec2::ZERO,
            footer: 0.0,
            last_moving_frame: None,
        }
    }

    /// How many logical pixels a point is in a window of this size.
    pub fn zoom(&self, window: Vec2) -> f32 {
        let is_shared_screen = self.navigator.screen.table().is_some_and(TableModel::is_shared_screen);
        wildstack_ui::zoom(window, self.context.prefs.scale_percent, is_shared_screen)
    }

    /// Takes in the table's news and the results of tasks. This needs no frame.
    pub fn catch_up(&mut self) {
        self.context.relay_tester.catch_up();
        self.navigator.catch_up(&mut self.context);
        if self.importer.catch_up(&mut self.context) {
            self.navigator.show_new_replays(&mut self.context);
        }
        self.settle();
    }

    /// Whether its first screen has yet to be loaded.
    pub fn is_blank(&self) -> bool {
        matches!(self.navigator.screen, Screen::Blank)
    }

    pub fn show(&mut self, ui: &Ui) {
        let size = ui.ctx().content_rect().size();
        self.audio.note_input(ui);
        self.begin_frame(ui, size);
        let Output { intents, footer, offer, .. } = self.navigator.screen.show(ui, &mut self.context);

        // What floats is placed by the size that it had in the last frame, and a hand by the last offer.
        let scene = &mut self.context.presenter.scene;
        if !intents.is_empty()
            || (size, footer) != (self.size, self.footer)
            || offer.playable != scene.offer().playable
        {
            ui.ctx().request_repaint();
        }
        (self.size, self.footer) = (size, footer);
        scene.set_offer(offer);
        intents.into_iter().for_each(|intent| self.carry_out(intent, ui));
        wildstack_ui::show_toast(ui, self.context.state());
        self.settle();
    }

    fn begin_frame(&mut self, ui: &Ui, size: Vec2) {
        let (table, prefs) = (self.navigator.screen.table(), &self.context.prefs);
        let scene = &mut self.context.presenter.scene;
        scene.resize(glam::vec2(size.x, size.y), self.footer);
        let is_reduced = prefs.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion);
        scene.set_reduced_motion(is_reduced || wildstack_ui::is_plain(ui.ctx()));
        wildstack_ui::set_reduced_motion(ui.ctx(), is_reduced);
        let is_played = table.is_some() && self.footer == 0.0;
        scene.set_finger(if is_played { wildstack_ui::finger(ui) } else { 0.0 });
        let is_upright_phone = size.min_elem() < 600.0 && size.y > size.x;
        scene.set_hand_only(is_upright_phone && table.is_some_and(TableModel::is_remote_control));
        wildstack_ui::hide_secrets(ui, prefs.streaming, &table.map(TableModel::codes).unwrap_or_default());
        wildstack_ui::let_the_last_press_settle(ui);
    }

    fn carry_out(&mut self, intent: Intent, ui: &Ui) {
        let context = &mut self.context;
        match intent {
            Intent::ShowMenu => context.next = Some(Launch::Menu),
            Intent::ShowLibrary => context.next = Some(Launch::Library),
            Intent::JoinAs { address, name } => {
                context.next = Some(Launch::Join { address, name: Some(name), wait: false })
            }
            Intent::SetPref(change) => {
                if matches!(change, PrefChange::Relay(_)) {
                    context.relay_tester = RelayTester::default();
                }
                context.prefs.apply(change);
            }
            Intent::SetRules(rules) => {
                (context.settings.rules, context.prefs.rules) = (rules, rules.changes());
                self.navigator.screen.carry_out(HostCommand::SetRules(rules).into(), ui, context);
            }
            Intent::TestRelay => context.relay_tester.start(&context.prefs.relay, &context.waker),
            Intent::ListAudioDevices => self.audio.list_devices(&context.waker),
            Intent::Copy { text, what } => {
                ui.ctx().copy_text(text);
                context.notify(Message::Copied(what));
            }
            Intent::CopyDiagnostics => {
                let text = context.diagnostics.report(&platform::device(), now());
                self.carry_out(Intent::Copy { text, what: Copied::Diagnostics }, ui);
            }
            Intent::Share(link) => platform::sharer().into_iter().for_each(|share| share(&link)),
            Intent::Notify(message) => context.notify(message),
            Intent::Menu(MenuIntent::Refresh) => self.navigator.refresh_menu(context),
            of_the_screen => self.navigator.screen.carry_out(of_the_screen, ui, context),
        }
    }

    /// Changes screens and saves the settings, if anything has asked for that.
    fn settle(&mut self) {
        if let Some(launch) = self.context.next.take() {
            self.navigator.open(launch, &mut self.context);
        }
        if self.prefs_writer.save(&self.context.prefs)
            && let Screen::Table(table) = &self.navigator.screen
        {
            table.client.remember(&self.context);
        }
    }

    /// A session that has ended leaves its game free to be gone on with.
    pub fn look_for_games(&mut self) {
        self.navigator.refresh_menu(&mut self.context);
    }

    /// The browser's Back. Says whether there was anything in the game to go back from.
    pub fn go_back(&mut self) -> bool {
        self.navigator.go_back(&mut self.context)
    }

    /// Moves the scene on to now, and says whether it needs another frame.
    pub fn animate(&mut self) -> bool {
        let elapsed = self.last_moving_frame.map_or(Duration::from_millis(16), |last| now() - last);
        self.last_moving_frame = self.context.presenter.scene.update(elapsed.as_secs_f32()).then(now);
        self.last_moving_frame.is_some()
    }

    pub fn draw_list(&self) -> &DrawList {
        self.context.presenter.scene.draw_list()
    }

    pub fn attention(&self) -> Attention {
        match self.navigator.screen.table() {
            None => Attention::Idle,
            Some(table) if table.is_my_turn() => Attention::MyTurn,
            Some(_) => Attention::AtTable,
        }
    }

    pub fn play_sounds(&mut self) {
        self.audio.play(&self.navigator.screen, &mut self.context);
    }

    /// Whether the window is minimised or covered.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.audio.is_hidden = is_hidden;
        self.play_sounds();
    }

    pub fn set_can_vibrate(&mut self, can_vibrate: bool) {
        self.context.abilities.can_vibrate = can_vibrate;
    }

    /// Where a gamepad's right stick is, from -1 to 1 to the right and downwards. It is called before each
    /// frame while the stick is tilted, and once with zero when it is let go.
    pub fn look_around(&mut self, _stick: glam::Vec2) {}

    pub fn prefs(&self) -> &Prefs {
        &self.context.prefs
    }

    /// For a change that no screen has made.
    pub fn set_pref(&mut self, change: PrefChange) {
        self.context.prefs.apply(change);
        self.settle();
    }

    pub fn take_narration(&mut self) -> Vec<Message> {
        let messages = self.context.presenter.take_narration();
        messages.iter().for_each(|message| self.context.diagnostics.follow_message(message, now()));
        messages
    }

    /// What draws the window from now on, if anything does.
    pub fn name_gpu(&mut self, name: Option<String>) {
        self.context.diagnostics.gpu = name;
    }

    pub fn notify(&mut self, message: Message) {
        self.context.notify(message);
    }

    /// Shows a file that was picked or dropped, or a link. A table with others at it isn't given up for that.
    pub fn open_replay(&mut self, opened: Result<OpenedFile, Fault>) {
        match (opened, &self.navigator.screen) {
            (Err(fault), _) => self.context.notify(fault),
            (Ok(OpenedFile::Archive { place, bytes }), _) => {
                self.importer.start(place, bytes, &mut self.context)
            }
            (Ok(_), Screen::Table(table)) if table.client.model.has_company() => {
                table.client.remember(&self.context);
                self.context.notify(Message::LeaveTableFirst);
            }
            (Ok(OpenedFile::Replay(opened)), _) => {
                self.navigator.open(Launch::Replay(Box::new(opened)), &mut self.context)
            }
        }
    }

    /// For a window that has closed: waits until the table has been told and the settings are written.
    pub async fn quit(self) {
        if let Screen::Table(table) = self.navigator.screen {
            table.client.quit().await;
        }
        self.prefs_writer.finish().await;
    }
}
