//! The first screen: the ways to begin a game, and to go on with one.

mod unfinished;

use egui::{RichText, Ui};
use wildstack_net_types::{LongId, NearbyTable};

use crate::intent::{Intent, MenuIntent};
use crate::output::Output;
use crate::parts::{fields, rule_picker, rules, settings, title};
use crate::state::{AppState, MenuModel, PrefChange};
use crate::theme::{self, ALARM, PAPER};
use crate::widgets::{Icon, ROW, button, cells, field, panel, shown, shown_code, stepper};
use crate::wording::{self, counted, sentence};

const NEARBY_SHOWN: usize = 4;

#[derive(Default)]
pub struct MenuScreen {
    dialog: Option<Dialog>,
    /// The table whose deletion waits to be confirmed.
    doomed: Option<LongId>,
}

#[derive(Clone, Copy, Debug, Hash)]
enum Dialog {
    Rules,
    RulePicker,
    Settings,
    Unfinished,
}

impl MenuScreen {
    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Says whether one was open.
    pub fn close_dialog(&mut self) -> bool {
        self.dialog.take().is_some()
    }

    pub fn show(&mut self, ui: &Ui, app: AppState, menu: MenuModel) -> Output {
        let mut out = Output::default();
        // Another window may have played meanwhile.
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            out.push(MenuIntent::Refresh);
        }
        let closed = match self.dialog {
            Some(Dialog::Rules) => rules::show(ui, &app.rules),
            Some(Dialog::RulePicker) => rule_picker::show(ui, app.rules, &mut out),
            Some(Dialog::Settings) => settings::show(ui, app, &mut out),
            Some(Dialog::Unfinished) => unfinished::show_all(ui, menu.unfinished, &mut self.doomed, &mut out),
            None => {
                panel(ui, "menu", 380.0, |ui| self.choices(ui, app, menu, &mut out));
                false
            }
        };
        self.dialog.take_if(|_| closed);
        out
    }

    fn choices(&mut self, ui: &mut Ui, app: AppState, menu: MenuModel, out: &mut Output) {
        title::show(ui);
        fields::name(ui, app.prefs, out);
        if unfinished::show_newest(ui, menu.unfinished, out) {
            out.push(MenuIntent::Refresh);
            (self.dialog, self.doomed) = (Some(Dialog::Unfinished), None);
        }
        if solo(ui, app, out) {
            self.dialog = Some(Dialog::RulePicker);
        }
        ui.separator();
        host(ui, app, out);
        join(ui, menu, out);
        menu.nearby.iter().take(NEARBY_SHOWN).for_each(|table| offer_nearby(ui, table, out));
        ui.separator();
        let [replays, rules, settings] = cells(ui, 44.0, [1.0; 3]);
        if button("library", "Replays").fill(theme::PANEL).at(ui, replays).clicked() {
            out.push(Intent::ShowLibrary);
        }
        for (name, cell, dialog) in
            [("Rules", rules, Dialog::Rules), ("Settings", settings, Dialog::Settings)]
        {
            if button(dialog, name).fill(theme::PANEL).at(ui, cell).clicked() {
                self.dialog = Some(dialog);
            }
        }
    }
}

/// Says whether the rules are to be chosen.
fn solo(ui: &mut Ui, app: AppState, out: &mut Output) -> bool {
    let [play] = cells(ui, 54.0, [1.0]);
    if button("solo", "Play against bots").primary().at(ui, play).clicked() {
        out.push(MenuIntent::PlaySolo);
    }
    let ([count, level, rules], bots) = (cells(ui, 44.0, [1.0, 0.6, 0.6]), app.prefs.bots);
    let step = stepper(
        ui,
        "bots",
        count,
        &counted(bots, "bot", "bots"),
        ["Fewer bots", "More bots"],
        [bots > 1, bots < 9],
    );
    if step != 0 {
        out.push(PrefChange::Bots(bots.saturating_add_signed(step.into())));
    }
    fields::bot_level(ui, level, app.prefs, out);
    let preset = wording::rules::preset_of(app.rules);
    button(Dialog::RulePicker, &format!("Rules: {preset}")).caption(preset).at(ui, rules).clicked()
}

fn host(ui: &mut Ui, app: AppState, out: &mut Output) {
    let has_choice = app.abilities.has_own_server;
    let [host, screen, reach] = cells(ui, ROW, [1.0, ROW, f32::from(has_choice)]);
    let shared_screen = button("shared screen", "Host on a shared screen")
        .icon(Icon::Screen)
        .hint("For a TV: the others play on their phones")
        .at(ui, screen)
        .clicked();
    if button("host", "Host a table").at(ui, host).clicked() || shared_screen {
        out.push(MenuIntent::Host { shared_screen });
    }
    let choice = if app.prefs.internet { "Internet" } else { "This network" };
    if has_choice
        && button("reach", &format!("Play on: {choice}"))
            .caption(choice)
            .fill(theme::WELL)
            .at(ui, reach)
            .clicked()
    {
        out.push(PrefChange::Internet(!app.prefs.internet));
    }
}

fn join(ui: &mut Ui, menu: MenuModel, out: &mut Output) {
    let [code, join] = cells(ui, ROW, [1.0, 96.0]);
    let typed = field("code", "Room code or link", "Code or link").at(ui, code, menu.typed_code);
    if let Some(code) = typed.changed {
        out.push(MenuIntent::TypeCode(code));
    }
    if button("join", "Join").at(ui, join).clicked() || typed.is_entered {
        out.push(MenuIntent::JoinTypedCode);
    }
    if let Some(fault) = menu.code_fault {
        let words = sentence(&fault.to_string());
        ui.label(
            RichText::new(shown(ui, &words))
                .font(theme::regular(15.0))
                .color(ALARM.lerp_to_gamma(PAPER, 0.35)),
        );
    }
}

fn offer_nearby(ui: &mut Ui, table: &NearbyTable, out: &mut Output) {
    let whose = table.host.as_ref().map_or("the".to_owned(), |name| format!("{name}'s"));
    let name = format!("Join {whose} table, {}", shown_code(ui, &table.code));
    if button(("nearby", table.code.to_string(), &table.site), &name).fill(theme::GOOD).wide(ui) {
        out.push(MenuIntent::JoinNearby(table.clone()));
    }
}
