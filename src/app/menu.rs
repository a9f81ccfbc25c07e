use egui::Ui;
use wildstack_game::Rules;
use wildstack_net_types::{Address, Endpoint, NearbyTable, Target};
use wildstack_protocol::GroupEntry;
use wildstack_session::TableKind;
use wildstack_table::TableSettings;
use wildstack_ui::screens::MenuScreen;
use wildstack_ui::state::{MenuModel, SavedRules, UnfinishedGame};
use wildstack_ui::{Fault, MenuIntent, Message, Output};

use super::context::Context;
use super::groups::Groups;
use super::launch::{Launch, new_table};
use super::unfinished::find_unfinished;
use crate::platform::{self, Nearby};
use crate::signal::Signal;
use crate::task::Task;
use crate::{replay_link, rules_link};

pub struct MenuController {
    screen: MenuScreen,
    unfinished: Vec<UnfinishedGame>,
    refresh: Task<Vec<UnfinishedGame>>,
    groups: Groups,
    nearby: Nearby,
    code_fault: Option<Fault>,
}

impl MenuController {
    pub fn new(unfinished: Vec<UnfinishedGame>, groups: Vec<GroupEntry>, context: &Context) -> Self {
        let nearby = Nearby::new(context.waker.callback());
        Self {
            screen: MenuScreen::default(),
            unfinished,
            refresh: Task::default(),
            groups: Groups::new(groups),
            nearby,
            code_fault: None,
        }
    }

    /// Chooses the rules of a link for the next game, and offers to save them.
    pub fn take_rules(&mut self, shared: SavedRules, context: &mut Context) {
        context.settings.rules = Rules::with_changes(&shared.options);
        context.typed_code.clear();
        context.notify(Message::RulesArrived);
        self.screen.offer_to_save_rules(shared.name);
        platform::expect_back();
    }

    pub fn catch_up(&mut self) {
        self.groups.catch_up();
        if let Some(unfinished) = self.refresh.take_result() {
            self.unfinished = unfinished;
        }
    }

    pub fn show(&mut self, ui: &Ui, context: &Context) -> Output {
        let menu = MenuModel {
            unfinished: &self.unfinished,
            groups: &self.groups.entries,
            nearby: &self.nearby.tables(),
            today: super::daily::today(),
            typed_code: &context.typed_code,
            code_fault: self.code_fault.as_ref(),
        };
        let had_dialog = self.screen.has_dialog();
        let output = self.screen.show(ui, context.state(), menu);
        if self.screen.has_dialog() && !had_dialog {
            platform::expect_back();
        }
        output
    }

    /// Says whether one was open.
    pub fn close_dialog(&mut self) -> bool {
        self.screen.close_dialog()
    }

    pub fn carry_out(&mut self, intent: MenuIntent, context: &mut Context) {
        let launch = match intent {
            MenuIntent::Refresh => {
                self.groups.refresh(None, context);
                return self.refresh(None, context);
            }
            MenuIntent::Group(intent) => return self.groups.carry_out(intent, context),
            MenuIntent::Discard(game) => return self.refresh(Some(game), context),
            MenuIntent::TypeCode(code) => return (context.typed_code, self.code_fault) = (code, None),
            MenuIntent::JoinTypedCode => match self.typed_launch(context) {
                Err(fault) => return context.presenter.narrate(self.code_fault.insert(fault).clone().into()),
                launch => launch,
            },
            MenuIntent::PlaySolo => Ok(Launch::Solo(vec![context.prefs.level(); context.prefs.bots])),
            MenuIntent::PlayDaily => Ok(Launch::Daily),
            MenuIntent::Host { shared_screen } => host(shared_screen, context),
            MenuIntent::JoinNearby(table) => join(address_of(table), context),
            MenuIntent::Continue(game) => go_on_with(game, context),
        };
        context.next = Some(launch.unwrap_or_else(Launch::Problem));
    }

    fn refresh(&mut self, discarded: Option<UnfinishedGame>, context: &Context) {
        let (store, waker) = (context.store.clone(), context.waker.clone());
        context.storage_queue.run(&mut self.refresh, async move {
            if let Some(game @ UnfinishedGame::Hosted { table, .. }) = &discarded
                && let Err(fault) = store.discard_table(kind_of(game), *table).await
            {
                waker.signal(Signal::Notify(Fault::Store(fault).into()));
            }
            find_unfinished(&store).await
        });
    }

    fn typed_launch(&self, context: &Context) -> Result<Launch, Fault> {
        if let Some(opened) = replay_link::open(&context.typed_code) {
            return Ok(Launch::Replay(Box::new(opened?)));
        }
        if let Some(rules) = rules_link::open(&context.typed_code) {
            return rules.map(Launch::SharedRules);
        }
        let address: Address = context.typed_code.parse()?;
        let is_meant = |table: &NearbyTable| {
            address.endpoint.site.is_none() && address.target == Target::Room(table.code.clone())
        };
        let nearby = self.nearby.tables().into_iter().find(is_meant);
        join(nearby.map_or(address, address_of), context)
    }
}

fn host(shared_screen: bool, context: &Context) -> Result<Launch, Fault> {
    let mut settings = TableSettings { shared_screen, ..context.settings.clone() };
    let server = context.network.open(&mut settings, &context.prefs)?;
    let own_name = (!shared_screen).then(|| context.prefs.name.clone());
    Ok(Launch::Host(Box::new((new_table(settings, own_name, Vec::new()), server))))
}

fn join(address: Address, context: &Context) -> Result<Launch, Fault> {
    context.network.complete(address, &context.prefs).map(Launch::JoinAsUsual)
}

fn go_on_with(game: UnfinishedGame, context: &Context) -> Result<Launch, Fault> {
    match game {
        UnfinishedGame::Hosted { table, .. } => Ok(Launch::Continue(kind_of(&game), table)),
        UnfinishedGame::Visited { code, endpoint, name, .. } => {
            let address = Address { target: Target::Room(code), endpoint, watch: false };
            Ok(Launch::Join {
                address: context.network.complete(address, &context.prefs)?,
                name: Some(name),
                wait: false,
            })
        }
    }
}

fn kind_of(game: &UnfinishedGame) -> TableKind {
    if game.is_solo() { TableKind::Solo } else { TableKind::Online }
}

fn address_of(table: NearbyTable) -> Address {
    let endpoint = Endpoint { site: Some(table.site), ..Endpoint::default() };
    Address { target: Target::Room(table.code), endpoint, watch: false }
}
