//! The first screen: the ways to begin a game, and to go on with one.

mod alone;
mod groups;
mod solo;
mod unfinished;

use egui::Ui;
use wildstack_net_types::{LongId, NearbyTable};

use crate::intent::{Intent, MenuIntent};
use crate::output::Output;
use crate::parts::bad_mix::Mix;
use crate::parts::pictures::character;
use crate::parts::{
    corner, fields, language_picker, rule_picker, rules, saved_rules, settings, title, wardrobe,
};
use crate::state::{AppState, MenuModel, PrefChange};
use crate::theme::{self, ALARM, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Button, Icon, RADIUS, ROW, Stage, button, cells, field, is_low, is_upright, paint_glass, paragraph,
    scrolled, shown_code, stepper, switch_chip, title_column,
};
use crate::wording::{self, labelled};

const NEARBY_SHOWN: usize = 4;

#[derive(Default)]
pub struct MenuScreen {
    dialog: Option<Dialog>,
    /// The table whose deletion waits to be confirmed.
    doomed: Option<LongId>,
    /// For rules that have come by a link, until their dialog has taken it.
    suggested_name: Option<String>,
}

#[derive(Clone, Copy, Debug, Hash)]
enum Dialog {
    Rules,
    RulePicker,
    SavedRules,
    BadMix,
    Groups(groups::Page),
    Look,
    Settings,
    Language,
    Unfinished,
    Courses,
    Daily,
}

impl MenuScreen {
    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn offer_to_save_rules(&mut self, name: String) {
        (self.dialog, self.suggested_name) = (Some(Dialog::SavedRules), Some(name));
    }

    /// Says whether one was open.
    pub fn close_dialog(&mut self) -> bool {
        self.dialog.take().is_some()
    }

    pub fn show(&mut self, ui: &Ui, app: AppState, menu: MenuModel) -> Output {
        let mut out = Output { framing: Stage::title_framing(ui), ..Output::default() };
        // Another window may have played meanwhile.
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            out.push(MenuIntent::Refresh);
        }
        let closed = match self.dialog {
            Some(Dialog::Rules) => rules::show(ui, &app.rules),
            Some(Dialog::RulePicker) => {
                let exit = rule_picker::show(ui, Mix::for_anyone(app.rules), app.prefs, &mut out);
                if exit == Some(rule_picker::Exit::ToSavedRules) {
                    self.dialog = Some(Dialog::SavedRules);
                }
                exit == Some(rule_picker::Exit::Close)
            }
            Some(Dialog::SavedRules) => {
                self.suggested_name.take().into_iter().for_each(|name| saved_rules::suggest_name(ui, name));
                saved_rules::show(ui, app, Mix::for_anyone(app.rules), true, &mut out)
            }
            Some(Dialog::BadMix) => solo::mend(ui, app, &mut out),
            Some(Dialog::Groups(page)) => {
                self.dialog = groups::show(ui, page, menu.groups, &mut out).map(Dialog::Groups);
                false
            }
            Some(Dialog::Courses) => alone::show_courses(ui, &mut out),
            Some(Dialog::Daily) => alone::show_daily(ui, app.prefs, &mut out),
            Some(Dialog::Look) => wardrobe::show(ui, app.prefs.costume(), &mut out),
            Some(Dialog::Settings) => settings::show(ui, app, &mut out),
            Some(Dialog::Language) => language_picker::show(ui, app.prefs, &mut out),
            Some(Dialog::Unfinished) => unfinished::show_all(ui, menu.unfinished, &mut self.doomed, &mut out),
            None => {
                title_column(ui, "menu", |ui| self.choices(ui, app, menu, &mut out));
                self.top_row(ui, app, &mut out);
                false
            }
        };
        self.dialog.take_if(|_| closed);
        out
    }

    fn choices(&mut self, ui: &mut Ui, app: AppState, menu: MenuModel, out: &mut Output) {
        title::show(ui);
        if unfinished::show_newest(ui, menu.unfinished, out) {
            out.push(MenuIntent::Refresh);
            (self.dialog, self.doomed) = (Some(Dialog::Unfinished), None);
        }
        if button("solo", &tr!("title-solo")).with_icon(Icon::Play).primary().wide(ui) {
            match solo::mix(app).fault() {
                Some(_) => self.dialog = Some(Dialog::BadMix),
                None => out.push(MenuIntent::PlaySolo),
            }
        }
        scrolled(ui, 0, |ui| {
            let pause = if ui.ctx().content_rect().height() < 720.0 || is_upright(ui) { 0.0 } else { 10.0 };
            bots(ui, app, out);
            solo::remark(ui, app);
            ui.add_space(pause);
            host(ui, app, out);
            join(ui, menu, out);
            if groups::show_newest(ui, menu.groups, out) {
                self.dialog = Some(Dialog::Groups(groups::Page::List));
            }
            menu.nearby.iter().take(NEARBY_SHOWN).for_each(|table| offer_nearby(ui, table, out));
            ui.add_space(pause);
            // One row for both, or a small window's menu would have to scroll.
            if alone::is_tutorial_on_offer(app.prefs) && menu.unfinished.is_empty() {
                alone::offer_tutorial(ui, out);
            } else {
                self.dialog = alone::row(ui, app.prefs, menu.today, out).or(self.dialog);
            }
            self.tiles(ui, app, out);
        });
    }

    fn tiles(&mut self, ui: &mut Ui, app: AppState, out: &mut Output) {
        let [rules, look, record, replays] = cells(ui, if is_low(ui) { 44.0 } else { 76.0 }, [1.0; 4]);
        let preset =
            app.prefs.name_of(app.rules).map_or_else(|| wording::rules::preset_of(app.rules), str::to_owned);
        let (name, caption) = (labelled(&tr!("rules"), &preset), tr!("title-preset", preset = &preset));
        let dialogs = [
            (Dialog::RulePicker, name, caption, Icon::Cards, rules),
            (Dialog::Look, tr!("look-change"), tr!("look"), Icon::Hat, look),
        ];
        // In a low row, only some would have room for their icons.
        let is_clicked = |button: Button, icon, cell| {
            if is_low(ui) { button } else { button.with_icon(icon) }.glass().at(ui, cell).clicked()
        };
        for (dialog, name, caption, icon, cell) in dialogs {
            if is_clicked(button(dialog, &name).caption(&caption), icon, cell) {
                self.dialog = Some(dialog);
            }
        }
        if is_clicked(button("record", &tr!("record-title")), Icon::Chart, record) {
            out.push(Intent::ShowRecord);
        }
        if is_clicked(button("library", &tr!("replays")), Icon::Film, replays) {
            out.push(Intent::ShowLibrary);
        }
    }

    /// The player's name, and the pages that few need before they play.
    fn top_row(&mut self, ui: &Ui, app: AppState, out: &mut Output) {
        let row = corner::row(ui, ui.ctx().content_rect());
        // A tall column beside it reaches up this far.
        let left = if is_upright(ui) { row.left() } else { Stage::of_the_title(ui).menu.right() + 16.0 };
        let row = row.with_min_x(left.max(row.right() - 428.0));
        let area = egui::Area::new(egui::Id::unique("top row")).order(egui::Order::Foreground).fade_in(false);
        area.fixed_pos(row.min).constrain(false).show(ui.ctx(), |ui| {
            ui.set_width(row.width());
            let [portrait, name, language, rules, settings] = cells(ui, ROW, [ROW, 1.0, ROW, ROW, ROW]);
            paint_glass(ui.painter(), portrait, RADIUS);
            character::paint(ui.painter(), portrait.shrink(5.0), app.prefs.costume());
            fields::name(ui, name, app.prefs, out);
            for (dialog, name, icon, cell) in [
                (Dialog::Language, tr!("language"), Icon::Globe, language),
                (Dialog::Rules, tr!("rules"), Icon::Book, rules),
                (Dialog::Settings, tr!("settings"), Icon::Gear, settings),
            ] {
                if button(dialog, &name).icon(icon).glass().hint(&name).at(ui, cell).clicked() {
                    self.dialog = Some(dialog);
                }
            }
        });
    }
}

fn bots(ui: &mut Ui, app: AppState, out: &mut Output) {
    let ([count, level], bots) = (cells(ui, 44.0, [1.0; 2]), app.prefs.bots);
    let caption = tr!("title-bots", count = bots);
    let step = stepper(
        ui,
        "bots",
        count,
        &caption,
        [&tr!("title-fewer-bots"), &tr!("title-more-bots")],
        [bots > 1, bots < 9],
    );
    if step != 0 {
        out.push(PrefChange::Bots(bots.saturating_add_signed(step.into())));
    }
    fields::bot_level(ui, level, app.prefs, out);
}

fn row_height(ui: &Ui) -> f32 {
    if is_low(ui) { ROW } else { 52.0 }
}

fn host(ui: &mut Ui, app: AppState, out: &mut Output) {
    let (has_choice, height) = (app.abilities.has_own_server, row_height(ui));
    let [host, screen, reach] = cells(ui, height, [1.0, height, 120.0 * f32::from(has_choice)]);
    let hosts = button("host", &tr!("title-host")).with_icon(Icon::People).at(ui, host).clicked();
    let shared_screen = button("shared screen", &tr!("title-shared-screen"))
        .icon(Icon::Screen)
        .hint(&tr!("title-shared-screen-hint"))
        .at(ui, screen)
        .clicked();
    if hosts || shared_screen {
        out.push(MenuIntent::Host { shared_screen });
    }
    if has_choice
        && switch_chip(ui, reach, &tr!("title-internet-play"), &tr!("title-internet"), app.prefs.internet)
    {
        out.push(PrefChange::Internet(!app.prefs.internet));
    }
}

fn join(ui: &mut Ui, menu: MenuModel, out: &mut Output) {
    let [code, join] = cells(ui, row_height(ui), [1.0, 120.0]);
    let typed = field("code", &tr!("title-code"), &tr!("title-code-hint")).at(ui, code, menu.typed_code);
    if let Some(code) = typed.changed {
        out.push(MenuIntent::TypeCode(code));
    }
    if button("join", &tr!("join")).at(ui, join).clicked() || typed.is_entered {
        out.push(MenuIntent::JoinTypedCode);
    }
    if let Some(fault) = menu.code_fault {
        paragraph(ui, &wording::fault(fault), Type::Caption, ALARM.lerp_to_gamma(PAPER, 0.35));
    }
}

fn offer_nearby(ui: &mut Ui, table: &NearbyTable, out: &mut Output) {
    let name = match (&table.host, shown_code(ui, &table.code)) {
        (Some(name), code) => tr!("title-join-nearby", name = name, code = code),
        (None, code) => tr!("title-join-nameless", code = code),
    };
    if button(("nearby", table.code.to_string(), &table.site), &name).fill(theme::GOOD).wide(ui) {
        out.push(MenuIntent::JoinNearby(table.clone()));
    }
}
