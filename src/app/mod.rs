//! The program behind the window. Each screen has a controller here, which owns the state that the
//! screen shows and carries out its intents.

mod analysis;
mod archive;
mod audio;
mod clips;
mod context;
mod daily;
mod diagnostics;
mod groups;
mod hints;
mod importer;
mod join_plan;
mod language;
mod launch;
mod library;
mod menu;
mod navigator;
mod prefs_file;
mod problem;
mod record;
mod record_keeper;
mod relay_tester;
mod replay;
mod retry;
mod reviewing;
mod screen;
mod stagehand;
mod storage_queue;
mod table;
mod table_client;
mod table_news;
mod tutorial;
mod unfinished;

use egui::{Ui, Vec2};
use wildstack_game::Rules;
use wildstack_platform::now;
use wildstack_protocol::HostCommand;
use wildstack_scene::DrawList;
use wildstack_ui::clip::ClipNews;
use wildstack_ui::state::{Abilities, PrefChange, Prefs, TableModel};
use wildstack_ui::{Copied, Fault, Intent, MenuIntent, Message, Presenter};

use self::audio::Audio;
use self::clips::Clips;
use self::context::Context;
#[cfg(target_arch = "wasm32")]
pub use self::groups::as_of_tonight;
use self::importer::Importer;
#[cfg(not(target_arch = "wasm32"))]
pub use self::join_plan::{JoinPlan, plan_join, plan_visit, watching};
#[cfg(target_arch = "wasm32")]
pub use self::join_plan::{own_name_at, own_screen};
use self::language::LanguageSwitch;
#[cfg(target_arch = "wasm32")]
pub use self::language::{speak, wanted_language};

pub use self::launch::{Launch, Startup};
#[cfg(not(target_arch = "wasm32"))]
pub use self::launch::{new_table, table_setup};
use self::navigator::Navigator;
use self::prefs_file::PrefsWriter;
pub use self::prefs_file::load_prefs;
#[cfg(not(target_arch = "wasm32"))]
pub use self::prefs_file::write_saved_rules;
use self::relay_tester::RelayTester;
use self::screen::Screen;
pub use self::stagehand::Motion;
use self::stagehand::Stagehand;
use self::storage_queue::StorageQueue;
use crate::clip::Studio;
use crate::opened_file::OpenedFile;
use crate::platform::{self, Attention};
use crate::rules_link;
use crate::signal::Waker;

pub struct App {
    context: Context,
    navigator: Navigator,
    prefs_writer: PrefsWriter,
    importer: Importer,
    clips: Clips,
    language: LanguageSwitch,
    audio: Audio,
    stage: Stagehand,
}

impl App {
    pub fn new(startup: Startup, launch: Launch, waker: Waker) -> Self {
        let Startup { store, prefs, prefs_faults, language: asked, settings, network, moment } = startup;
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
            record_keeper: Default::default(),
            relay_tester: RelayTester::default(),
            diagnostics: Default::default(),
            audio_devices: Default::default(),
            typed_code: String::new(),
            moment,
        };
        let mut language = LanguageSwitch::default();
        language.change(asked, &context);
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
            clips: Clips::default(),
            language,
            audio: Audio::default(),
            stage: Stagehand::default(),
        }
    }

    /// How many logical pixels a point is in a window of this size.
    pub fn zoom(&self, window: Vec2) -> f32 {
        let is_shared_screen = self.navigator.screen.table().is_some_and(TableModel::is_shared_screen);
        wildstack_ui::zoom(window, self.context.prefs.scale_percent, is_shared_screen)
    }

    /// Takes in the table's news and the results of tasks. This needs no frame.
    pub fn catch_up(&mut self) {
        self.language.catch_up(&mut self.context);
        self.prefs_writer.catch_up(&mut self.context.prefs);
        self.context.relay_tester.catch_up();
        self.context.record_keeper.catch_up(&self.context.store, &self.context.waker);
        self.navigator.catch_up(&mut self.context);
        if self.importer.catch_up(&mut self.context) {
            self.context.record_keeper.refresh(&self.context.store, &self.context.waker);
            self.navigator.show_new_replays(&mut self.context);
        }
        self.settle();
    }

    /// Whether its first screen has yet to be loaded.
    pub fn is_blank(&self) -> bool {
        matches!(self.navigator.screen, Screen::Blank)
    }

    pub fn show(&mut self, ui: &Ui) {
        self.audio.note_input(ui);
        self.begin_frame(ui);
        let mut output = self.navigator.screen.show(ui, &mut self.context);
        let intents = std::mem::take(&mut output.intents);
        if self.stage.after_screen(ui, output, &self.navigator.screen, &mut self.context)
            || !intents.is_empty()
        {
            ui.ctx().request_repaint();
        }
        intents.into_iter().for_each(|intent| self.carry_out(intent, ui));
        self.clips.show(ui, &mut self.context);
        wildstack_ui::show_toast(ui, self.context.state());
        self.settle();
    }

    fn begin_frame(&mut self, ui: &Ui) {
        let table = self.navigator.screen.table();
        self.stage.before_screen(ui, &self.navigator.screen, &mut self.context);
        wildstack_ui::hide_secrets(
            ui,
            self.context.prefs.streaming,
            &table.map(TableModel::codes).unwrap_or_default(),
        );
        wildstack_ui::let_the_last_press_settle(ui);
    }

    fn carry_out(&mut self, intent: Intent, ui: &Ui) {
        let context = &mut self.context;
        match intent {
            Intent::ShowMenu => context.next = Some(Launch::Menu),
            Intent::ShowLibrary => context.next = Some(Launch::Library),
            Intent::ShowRecord => context.next = Some(Launch::Record),
            Intent::Learn(course) => context.next = Some(Launch::Tutorial(course)),
            Intent::ShareDaily => {
                let text = daily::line_to_share(context);
                self.carry_out(Intent::Copy { text, what: Copied::DailyResult }, ui);
            }
            Intent::MakeClip(stretch) => self.clips.start(stretch, &self.navigator.screen, context),
            Intent::JoinAs { address, name } => {
                context.next = Some(Launch::Join { address, name: Some(name), wait: false })
            }
            Intent::SetPref(change @ PrefChange::Language(_)) => {
                context.prefs.apply(change);
                platform::forget_asked_language();
                self.language.change(None, context);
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
            Intent::ShareRules(saved) => {
                let text = rules_link::link_to(&rules_link::site(&context.prefs, &context.network), &saved);
                let shares = context.abilities.has_share_sheet;
                self.carry_out(
                    if shares { Intent::Share(text) } else { Intent::Copy { text, what: Copied::RulesLink } },
                    ui,
                );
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
            Intent::SetCamera(mode) => context.presenter.choose_camera(mode),
            Intent::Notify(message) => context.notify(message),
            Intent::Narrate(message) => context.presenter.narrate(message),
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

    /// Moves the scene on to now.
    pub fn animate(&mut self) -> Motion {
        if self.is_hidden() {
            self.skip_animation();
            return Motion::Still;
        }
        self.stage.animate(&mut self.context.presenter)
    }

    /// For a window that gets no frames, so that its player still hears their turn come.
    pub fn skip_animation(&mut self) {
        self.stage.skip(&mut self.context.presenter);
    }

    pub fn is_hidden(&self) -> bool {
        self.audio.is_hidden
    }

    /// Gets on with the clip that is being made, if there is one.
    pub fn work_on_clip(&mut self, studio: Studio) {
        self.clips.work(studio, &mut self.context);
    }

    /// For a GPU that is about to be replaced.
    pub fn give_up_clip(&mut self) {
        self.clips.give_up(ClipNews::Failed, &mut self.context);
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
        if is_hidden {
            self.skip_animation();
        }
        self.play_sounds();
    }

    pub fn set_can_vibrate(&mut self, can_vibrate: bool) {
        self.context.abilities.can_vibrate = can_vibrate;
    }

    /// Where a gamepad's right stick is, from -1 to 1 to the right and downwards. It is called before each
    /// frame while the stick is tilted, and once with zero when it is let go.
    pub fn look_around(&mut self, stick: glam::Vec2) {
        self.stage.stick = stick;
    }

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
