use egui::{Align2, Ui, vec2};
use wildstack_game::Level;
use wildstack_net::{Address, DEFAULT_NAME, Endpoint, NearbyTable, Target, clean_name, within_name_limit};

use super::icons::paint_emblem;
use super::theme::{self, ALARM, MUTED, PAPER};
use super::unfinished::Unfinished;
use super::widgets::{ROW, button, cells, describe, field, line, next_of, paint_text, panel, stepper};
use super::{rules, sentence, settings};
use crate::app::{Env, Launch, Opened, new_table, own_name_at, own_screen};
use crate::platform::Nearby;
use crate::window::Signal;

const NEARBY_SHOWN: usize = 4;

pub struct Menu {
    unfinished: Unfinished,
    nearby: Nearby,
    /// What is wrong with the code.
    complaint: Option<String>,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Dialog {
    Rules,
    RulePicker,
    Settings,
    Unfinished,
}

impl Menu {
    pub fn new(env: &Env) -> Self {
        let waker = env.waker.clone();
        let nearby = Nearby::new(move || waker.signal(Signal::Wake));
        Self { unfinished: Unfinished::read(env), nearby, complaint: None, dialog: None }
    }

    pub fn look_for_games(&mut self, env: &Env) {
        self.unfinished = Unfinished::read(env);
    }

    /// Says whether one was open.
    pub fn close_dialog(&mut self) -> bool {
        self.dialog.take().is_some()
    }

    pub fn show(&mut self, ui: &Ui, env: &mut Env) {
        // Another window may have played meanwhile.
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.look_for_games(env);
        }
        let closed = match self.dialog {
            Some(Dialog::Rules) => rules::show(ui, &env.settings.rules),
            Some(Dialog::RulePicker) => {
                let before = env.settings.rules;
                let closed = super::rule_picker::show(ui, &mut env.settings.rules);
                if env.settings.rules != before {
                    env.prefs.rules = env.settings.rules.changes();
                }
                closed
            }
            Some(Dialog::Settings) => settings::show(ui, env),
            Some(Dialog::Unfinished) => self.unfinished.show_all(ui, env),
            None => {
                panel(ui, "menu", 380.0, |ui| self.choices(ui, env));
                return self.dialog.iter().for_each(|_| crate::platform::expect_back());
            }
        };
        self.dialog.take_if(|_| closed);
    }

    fn choices(&mut self, ui: &mut Ui, env: &mut Env) {
        title(ui);
        name_field(ui, &mut env.prefs.name);
        if self.unfinished.show_newest(ui, env) {
            (self.unfinished, self.dialog) = (Unfinished::read(env), Some(Dialog::Unfinished));
        }
        if solo(ui, env) {
            self.dialog = Some(Dialog::RulePicker);
        }
        ui.separator();
        host(ui, env);
        self.join(ui, env);
        self.nearby.tables().iter().take(NEARBY_SHOWN).for_each(|table| offer_nearby(ui, table, env));
        ui.separator();
        let [replays, rules, settings] = cells(ui, 44.0, [1.0; 3]);
        if button("Replays").fill(theme::PANEL).at(ui, replays).clicked() {
            env.next = Some(Launch::Library);
        }
        for (name, cell, dialog) in
            [("Rules", rules, Dialog::Rules), ("Settings", settings, Dialog::Settings)]
        {
            if button(name).fill(theme::PANEL).at(ui, cell).clicked() {
                self.dialog = Some(dialog);
            }
        }
    }

    fn join(&mut self, ui: &mut Ui, env: &mut Env) {
        let [code, join] = cells(ui, ROW, [1.0, 96.0]);
        let before = env.typed_code.clone();
        let entered = field(ui, code, "Room code or link", "Code or link", &mut env.typed_code);
        self.complaint.take_if(|_| env.typed_code != before);
        if button("Join").at(ui, join).clicked() || entered {
            let join = |address: Address| {
                let is_meant = |table: &NearbyTable| address.target == Target::Room(table.code.clone());
                let nearby = self
                    .nearby
                    .tables()
                    .into_iter()
                    .filter(|_| address.endpoint.site.is_none())
                    .find(is_meant);
                joining(nearby.as_ref().map_or(address, address_of), env)
            };
            let launch = match Opened::from_link(&env.typed_code) {
                Some(opened) => opened.map(|opened| Launch::Replay(Box::new(opened))),
                None => env.typed_code.parse::<Address>().map_err(Into::into).and_then(join),
            };
            match launch {
                Ok(launch) => env.next = Some(launch),
                Err(error) => env
                    .stage
                    .narration
                    .push_back(self.complaint.insert(sentence(&crate::app::explain(&error))).clone()),
            }
        }
        if let Some(complaint) = &self.complaint {
            ui.label(
                egui::RichText::new(super::secrets::shown(ui, complaint))
                    .font(theme::regular(15.0))
                    .color(ALARM.lerp_to_gamma(PAPER, 0.35)),
            );
        }
    }
}

fn host(ui: &mut Ui, env: &mut Env) {
    let has_choice = env.network.has_own_server();
    let [host, screen, reach] = cells(ui, ROW, [1.0, ROW, if has_choice { 1.0 } else { 0.0 }]);
    let shared_screen = button("Host on a shared screen")
        .icon(super::icons::Icon::Screen)
        .hint("For a TV: the others play on their phones")
        .at(ui, screen)
        .clicked();
    if button("Host a table").at(ui, host).clicked() || shared_screen {
        let mut settings = wildstack_net::Settings { shared_screen, ..env.settings.clone() };
        env.next = Some(match env.network.open(&mut settings, &env.prefs) {
            Ok(venue) => Launch::Host(Box::new((
                new_table(settings, (!shared_screen).then(|| env.prefs.name.clone()), Vec::new()),
                venue,
            ))),
            Err(error) => Launch::Problem(crate::app::explain(&error)),
        });
    }
    let choice = if env.prefs.internet { "Internet" } else { "This network" };
    env.prefs.internet ^= has_choice
        && button(&format!("Play on: {choice}"))
            .id("reach")
            .caption(choice)
            .fill(theme::WELL)
            .at(ui, reach)
            .clicked();
}

fn address_of(table: &NearbyTable) -> Address {
    let endpoint = Endpoint { site: Some(table.site.clone()), ..Endpoint::default() };
    Address { target: Target::Room(table.code.clone()), endpoint, watch: false }
}

fn joining(address: Address, env: &Env) -> anyhow::Result<Launch> {
    let address = env.network.complete(address, &env.prefs)?;
    let code =
        if let (Target::Room(code), false) = (&address.target, address.watch) { Some(code) } else { None };
    if let Some(screen) = code.and_then(|code| own_screen(&env.store, code)) {
        return Ok(Launch::Resume(screen));
    }
    let usual_name = clean_name(&env.prefs.name);
    let own = code.and_then(|code| own_name_at(&env.store, code, &usual_name));
    Ok(Launch::Join { address, name: own.or(Some(usual_name)), wait: false })
}

fn offer_nearby(ui: &mut Ui, table: &NearbyTable, env: &mut Env) {
    let whose = table.host.as_ref().map_or("the".to_owned(), |name| format!("{name}'s"));
    if button(&format!("Join {whose} table, {}", super::secrets::shown_code(ui, &table.code)))
        .fill(theme::GOOD)
        .wide(ui)
    {
        env.next = Some(
            joining(address_of(table), env)
                .unwrap_or_else(|error| Launch::Problem(crate::app::explain(&error))),
        );
    }
}

pub fn title(ui: &mut Ui) {
    let [row] = cells(ui, 62.0, [1.0]);
    let name = line(ui, "Wildstack", theme::bold(44.0), PAPER, row.width());
    let whole = egui::Rect::from_center_size(row.center(), name.size() + vec2(66.0, 0.0));
    paint_emblem(ui.painter(), whole.left_center() + vec2(26.0, 0.0), 26.0);
    ui.painter().galley(whole.min + vec2(66.0, 0.0), name, PAPER);
    describe(ui, whole, "game title", "Wildstack");
}

/// Says whether Enter was pressed in it.
pub fn name_field(ui: &mut Ui, name: &mut String) -> bool {
    let [label, entry] = cells(ui, ROW, [92.0, 1.0]);
    paint_text(ui, label, Align2::LEFT_CENTER, "Your name", theme::regular(16.0), MUTED);
    let entered = field(ui, entry, "Your name", DEFAULT_NAME, name);
    name.truncate(within_name_limit(name).len());
    entered
}

/// Says whether the rules are to be chosen.
fn solo(ui: &mut Ui, env: &mut Env) -> bool {
    let prefs = &mut env.prefs;
    let [play] = cells(ui, 54.0, [1.0]);
    if button("Play against bots").primary().at(ui, play).clicked() {
        env.next = Some(Launch::Solo(vec![prefs.level(); prefs.bots]));
    }
    let [count, level, rules] = cells(ui, 44.0, [1.0, 0.6, 0.6]);
    let bots = format!("{} bot{}", prefs.bots, if prefs.bots == 1 { "" } else { "s" });
    let step = stepper(ui, count, &bots, ["Fewer bots", "More bots"], [prefs.bots > 1, prefs.bots < 9]);
    prefs.bots = prefs.bots.saturating_add_signed(step.into());
    if level_button(ui, level, prefs.level()) {
        prefs.set_level(next_of(Level::ALL, prefs.level()));
    }
    let preset = super::rule_picker::preset_name(env.settings.rules);
    button(&format!("Rules: {preset}")).caption(preset).at(ui, rules).clicked()
}

pub fn level_button(ui: &Ui, cell: egui::Rect, level: Level) -> bool {
    button(&format!("Bot level: {level}"))
        .id("level")
        .caption(&sentence(&level.to_string()))
        .at(ui, cell)
        .clicked()
}
