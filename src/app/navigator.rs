//! Going from screen to screen. One that needs storage is loaded in a task, and the last stays up meanwhile.

use wildstack_game::Level;
use wildstack_platform::MaybeSend;
use wildstack_protocol::{AutoStart, GroupEntry, Look, StoreFault};
use wildstack_session::{Hosting, Joining, Opening};
use wildstack_table::{Person, SavedTable, TableSettings, TableSetup};
use wildstack_ui::state::{LibraryModel, OpenedReplay, SavedRules, UnfinishedGame};
use wildstack_ui::{Fault, MenuIntent};

use super::context::Context;
use super::join_plan::{JoinPlan, plan_join, plan_usual_join, plan_visit};
use super::launch::{Launch, table_setup};
use super::library::{LibraryController, read_library};
use super::menu::MenuController;
use super::problem::ProblemController;
use super::record::RecordController;
use super::replay::ReplayController;
use super::screen::Screen;
use super::table::TableController;
use super::table_client::TableClient;
use super::tutorial::TutorialController;
use super::unfinished::find_unfinished;
use super::{daily, groups};
use crate::platform::{self, EmbeddedServer, ResumeTarget};
use crate::task::Task;

pub struct Navigator {
    pub screen: Screen,
    loading: Task<Loaded>,
    /// Whether the screen before this one was the library.
    came_from_library: bool,
}

enum Loaded {
    Menu(Vec<UnfinishedGame>, Vec<GroupEntry>, Option<SavedRules>),
    Library(LibraryModel),
    Daily(Opening),
    Table(Result<JoinPlan, Fault>),
}

impl Navigator {
    pub fn new(launch: Launch, context: &mut Context) -> Self {
        let mut navigator =
            Self { screen: Screen::Blank, loading: Task::default(), came_from_library: false };
        navigator.open(launch, context);
        navigator
    }

    pub fn open(&mut self, launch: Launch, context: &mut Context) {
        self.loading.forget();
        let (store, usual_name) = (context.store.clone(), context.prefs.name.clone());
        let screen = match launch {
            Launch::Menu | Launch::SharedRules(_) => {
                let rules = if let Launch::SharedRules(rules) = launch { Some(rules) } else { None };
                return self.load(context, async move {
                    Loaded::Menu(find_unfinished(&store).await, store.groups().await, rules)
                });
            }
            Launch::Library => {
                return self
                    .load(context, async move { Loaded::Library(read_library(&store.replays()).await) });
            }
            Launch::Continue(_, table) | Launch::OpenGroup(table) if platform::is_hosted_elsewhere(table) => {
                Err(StoreFault::InUse.into())
            }
            Launch::Continue(kind, table) => {
                return self.load(context, async move {
                    let saved = store.table(kind, table).await;
                    Loaded::Table(saved.map(|saved| JoinPlan::Host(Box::new(saved))).map_err(Fault::Store))
                });
            }
            Launch::Join { address, name, wait } => {
                return self.load(context, async move {
                    Loaded::Table(Ok(plan_join(address, name, &usual_name, wait, &store).await))
                });
            }
            Launch::OpenGroup(table) => {
                return self.load(context, async move {
                    let saved = groups::reopen(&store, table, usual_name).await;
                    Loaded::Table(saved.map(|saved| JoinPlan::Host(Box::new(saved))).map_err(Fault::Store))
                });
            }
            Launch::VisitGroup { address, name, wait } => {
                return self.load(context, async move {
                    Loaded::Table(Ok(plan_visit(address, name, wait, &store).await))
                });
            }
            Launch::JoinAsUsual(address) => {
                return self.load(context, async move {
                    Loaded::Table(Ok(plan_usual_join(address, &usual_name, &store).await))
                });
            }
            Launch::Daily => {
                let pace_ms = context.settings.pace_ms;
                return self.load(context, async move {
                    Loaded::Daily(daily::open(&store, pace_ms, usual_name).await)
                });
            }
            Launch::Tutorial(course) => {
                Ok(Screen::Tutorial(Box::new(TutorialController::new(course, context))))
            }
            Launch::Record => {
                prepare(Some(ResumeTarget::Record), context);
                Ok(Screen::Record(Box::new(RecordController::new(context))))
            }
            Launch::Solo(bots) => solo(bots, context),
            Launch::FirstGame(rules) => {
                let own = std::mem::replace(&mut context.settings.rules, rules);
                let screen = solo(vec![Level::Easy; 3], context);
                context.settings.rules = own;
                screen
            }
            #[cfg(not(target_arch = "wasm32"))]
            Launch::SoloOutside(bots, feed) => solo_outside(bots, feed, context),
            Launch::Host(table) => Ok(host(table.0, Some(table.1), context)),
            Launch::Resume(saved) => resume(saved, context),
            Launch::Replay(opened) => replay(*opened, context),
            Launch::Review(retry) => replay(retry.into_replay(), context).map(|screen| match screen {
                Screen::Replay(replay) => Screen::Replay(Box::new(replay.at_a_choice())),
                other => other,
            }),
            Launch::Retry(saved, retry) => resume(saved, context).map(|mut screen| {
                if let Screen::Table(table) = &mut screen {
                    table.set_retry(retry);
                }
                screen
            }),
            Launch::AskName(address) => {
                prepare(None, context);
                Ok(Screen::NamePrompt(address))
            }
            Launch::Problem(fault) => Err(fault),
        };
        self.arrive(screen, context);
    }

    /// Takes in what has happened since the last time. This needs no frame.
    pub fn catch_up(&mut self, context: &mut Context) {
        if let Some(problem) = self.screen.catch_up(context) {
            context.presenter.show_backdrop(false);
            platform::let_go();
            self.change_to(problem, context);
        }
        let screen = match self.loading.take_result() {
            None => return,
            Some(Loaded::Menu(unfinished, groups, rules)) => {
                if matches!(self.screen, Screen::Table(_)) {
                    context.store.ask_to_persist();
                }
                prepare(Some(ResumeTarget::Menu), context);
                context.record_keeper.refresh(&context.store, &context.waker);
                let mut menu = MenuController::new(unfinished, groups, context);
                rules.into_iter().for_each(|rules| menu.take_rules(rules, context));
                Ok(Screen::Menu(Box::new(menu)))
            }
            Some(Loaded::Library(model)) => {
                if !model.entries.is_empty() {
                    context.store.ask_to_persist();
                }
                prepare(Some(ResumeTarget::Library), context);
                Ok(Screen::Library(LibraryController::new(model)))
            }
            Some(Loaded::Daily(opening)) => Ok(host(opening, None, context)),
            Some(Loaded::Table(Ok(JoinPlan::Guest(joining)))) => Ok(join(*joining, context)),
            Some(Loaded::Table(Ok(JoinPlan::Host(saved)))) => resume(saved, context),
            Some(Loaded::Table(Err(fault))) => Err(fault),
        };
        self.arrive(screen, context);
    }

    /// The browser's Back. Says whether there was anything in the game to go back from.
    pub fn go_back(&mut self, context: &mut Context) -> bool {
        match &mut self.screen {
            Screen::Menu(menu) => return menu.close_dialog(),
            Screen::Table(table) => table.go_back(context),
            Screen::Replay(_) if self.came_from_library => self.open(Launch::Library, context),
            _ => self.open(Launch::Menu, context),
        }
        true
    }

    /// Has the menu look for unfinished games again, unless it is being left: reading a table locks it
    /// for a moment, in which it could not be opened.
    pub fn refresh_menu(&mut self, context: &mut Context) {
        if let Screen::Menu(menu) = &mut self.screen
            && !self.loading.is_pending()
        {
            menu.carry_out(MenuIntent::Refresh, context);
        }
    }

    /// Unless that would take the player away from something.
    pub fn show_new_replays(&mut self, context: &mut Context) {
        match self.screen {
            _ if self.loading.is_pending() => {}
            Screen::Menu(_) | Screen::Library(_) => self.open(Launch::Library, context),
            _ => {}
        }
    }

    fn load(&mut self, context: &Context, work: impl Future<Output = Loaded> + MaybeSend + 'static) {
        context.storage_queue.run(&mut self.loading, work);
    }

    fn arrive(&mut self, screen: Result<Screen, Fault>, context: &mut Context) {
        // Only the first screen can be the one that a reload returns to.
        if !matches!(self.screen, Screen::Blank) {
            context.moment = None;
            platform::remember_moment(None);
        }
        self.came_from_library = matches!(self.screen, Screen::Library(_));
        let screen = screen.unwrap_or_else(|fault| {
            prepare(None, context);
            Screen::Problem(Box::new(ProblemController::new(fault, context)))
        });
        self.change_to(screen, context);
    }

    fn change_to(&mut self, screen: Screen, context: &Context) {
        if let Screen::Table(table) = std::mem::replace(&mut self.screen, screen) {
            table.client.detach(context.waker.clone());
        }
    }
}

/// For a screen with no game of its own. Without a `target`, a reload doesn't lead back to it.
fn prepare(target: Option<ResumeTarget>, context: &mut Context) {
    target.map_or_else(platform::expect_back, |target| platform::remember(&target, false));
    context.presenter.show_backdrop(true);
}

fn solo(bots: Vec<Level>, context: &mut Context) -> Result<Screen, Fault> {
    let setup = solo_setup(bots, context)?;
    Ok(run(Opening::New(setup.into()), None, context))
}

#[cfg(not(target_arch = "wasm32"))]
fn solo_outside(bots: usize, feed: super::launch::BotFeed, context: &mut Context) -> Result<Screen, Fault> {
    let table = SavedTable::with_outside_bots(solo_setup(vec![Level::default(); bots], context)?);
    let mut screen = run(Opening::Resumed(table.into()), None, context);
    if let Screen::Table(table) = &mut screen {
        table.client.bot_feed = Some(feed);
    }
    Ok(screen)
}

fn solo_setup(bots: Vec<Level>, context: &mut Context) -> Result<TableSetup, Fault> {
    context.settings.rules.check_for(bots.len() + 1).map_err(Fault::Undealable)?;
    let settings = TableSettings {
        capacity: bots.len() + 1,
        auto_start: AutoStart::FirstGame,
        turn_timer_secs: None,
        ..context.settings.clone()
    };
    platform::expect_back();
    context.presenter.rewind();
    Ok(table_setup(settings, Some(context.prefs.name.clone()), bots))
}

fn resume(mut saved: Box<SavedTable>, context: &mut Context) -> Result<Screen, Fault> {
    let is_online = saved.settings().endpoint.is_some();
    let server = is_online.then(|| context.network.reopen(saved.settings_mut())).transpose()?;
    Ok(host(Opening::Resumed(saved), server, context))
}

fn host(opening: Opening, server: Option<EmbeddedServer>, context: &mut Context) -> Screen {
    prepare(None, context);
    run(opening, server, context)
}

/// A solo game has no server.
fn run(opening: Opening, server: Option<EmbeddedServer>, context: &Context) -> Screen {
    // Playing on from a replay, the player is whoever had that seat.
    let is_practice = matches!(&opening, Opening::Resumed(saved) if saved.game().is_some_and(|game| game.header().practice));
    let hosting = Hosting {
        opening,
        store: context.store.clone(),
        attended: true,
        person: Some(Person { look: context.prefs.look.filter(|_| !is_practice).map(Look) }),
        voice: true,
        replays: context.store.replays(),
    };
    Screen::Table(Box::new(TableController::new(
        TableClient::host(hosting, server, &context.waker),
        &context.prefs,
    )))
}

fn join(joining: Joining, context: &mut Context) -> Screen {
    platform::expect_back();
    context.presenter.show_backdrop(false);
    let joining = Joining {
        server_factory: context.network.server_factory(),
        is_patient: true,
        person: Some(Person { look: context.prefs.look.map(Look) }),
        ..joining
    };
    Screen::Table(Box::new(TableController::new(TableClient::join(joining, &context.waker), &context.prefs)))
}

fn replay(opened: OpenedReplay, context: &mut Context) -> Result<Screen, Fault> {
    platform::remember(&ResumeTarget::Replay(&opened.replay), false);
    Ok(Screen::Replay(Box::new(ReplayController::new(opened, false, context)?)))
}
