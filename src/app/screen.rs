//! The screen that is up, and the way to its controller.

use egui::Ui;
use wildstack_game::Viewer;
use wildstack_net_types::Address;
use wildstack_replay::Replay;
use wildstack_scene::Cast;
use wildstack_ui::screens::NamePromptScreen;
use wildstack_ui::state::TableModel;
use wildstack_ui::{Intent, Output, TableIntent, cast};

use super::context::Context;
use super::library::LibraryController;
use super::menu::MenuController;
use super::problem::ProblemController;
use super::record::RecordController;
use super::replay::ReplayController;
use super::table::TableController;
use super::tutorial::TutorialController;

pub enum Screen {
    /// Until the first one has been loaded.
    Blank,
    Menu(Box<MenuController>),
    Library(LibraryController),
    Record(Box<RecordController>),
    NamePrompt(Address),
    Table(Box<TableController>),
    Tutorial(Box<TutorialController>),
    Replay(Box<ReplayController>),
    Problem(Box<ProblemController>),
}

impl Screen {
    pub fn table(&self) -> Option<&TableModel> {
        if let Self::Table(table) = self { Some(&table.client.model) } else { None }
    }

    /// With the viewpoint that it is shown from.
    pub fn replay_on_show(&self) -> Option<(&Replay, Viewer)> {
        match self {
            Self::Table(table) => table.replay_on_show(),
            Self::Replay(replay) => Some(replay.on_show()),
            _ => None,
        }
    }

    /// Who is at the table, and whether the player only watches them.
    pub fn cast(&self, context: &Context) -> (Cast, bool) {
        let of_the_screen = match self {
            Self::Table(table) => table.cast(context),
            Self::Tutorial(_) => Some((cast::of_tutorial(&context.prefs), false)),
            Self::Replay(replay) => Some((replay.cast(), true)),
            _ => None,
        };
        of_the_screen.unwrap_or_else(|| (cast::behind_menus(&context.prefs), false))
    }

    /// Takes in news and finished work. Gives the screen to change to at once, if a session has failed.
    pub fn catch_up(&mut self, context: &mut Context) -> Option<Self> {
        match self {
            Self::Menu(menu) => menu.catch_up(),
            Self::Library(library) => library.catch_up(context),
            Self::Record(record) => record.catch_up(context),
            Self::Table(table) => {
                let ending = table.catch_up(context)?;
                return Some(Self::Problem(Box::new(ProblemController::after(
                    &ending,
                    &table.client,
                    context,
                ))));
            }
            Self::Blank | Self::NamePrompt(_) | Self::Tutorial(_) | Self::Replay(_) | Self::Problem(_) => {}
        }
        None
    }

    pub fn show(&mut self, ui: &Ui, context: &mut Context) -> Output {
        match self {
            Self::Blank => Output::default(),
            Self::Menu(menu) => menu.show(ui, context),
            Self::Library(library) => library.show(ui),
            Self::Record(record) => record.show(ui),
            Self::NamePrompt(address) => NamePromptScreen::show(ui, context.state(), address),
            Self::Table(table) => table.show(ui, context),
            Self::Tutorial(tutorial) => tutorial.show(ui, context),
            Self::Replay(replay) => replay.show(ui, context),
            Self::Problem(problem) => problem.show(ui),
        }
    }

    /// An intent that is for another screen does nothing.
    pub fn carry_out(&mut self, intent: Intent, ui: &Ui, context: &mut Context) {
        match (self, intent) {
            (Self::Menu(menu), Intent::Menu(intent)) => menu.carry_out(intent, context),
            (Self::Library(library), Intent::Library(intent)) => library.carry_out(intent, context),
            (Self::Table(table), Intent::Table(intent)) => table.carry_out(intent, context),
            (Self::Table(table), Intent::Replay(intent)) => table.carry_out_in_replay(intent, ui, context),
            (Self::Table(table), Intent::Playback(playback)) => table.play_back(playback, context),
            (Self::Replay(replay), Intent::Replay(intent)) => replay.carry_out(intent, ui, context),
            (Self::Replay(replay), Intent::Playback(playback)) => replay.play_back(playback, context),
            (Self::Tutorial(tutorial), Intent::Tutorial(intent)) => tutorial.carry_out(intent, context),
            (Self::Tutorial(tutorial), Intent::Table(TableIntent::Act { action, .. })) => {
                tutorial.attempt(action, context)
            }
            (Self::Problem(problem), Intent::Remedy(remedy)) => problem.carry_out(remedy, context),
            _ => {}
        }
    }
}
