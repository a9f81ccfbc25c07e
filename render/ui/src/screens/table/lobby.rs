//! A table between games: the room with those who have sat down, and a panel beside it.

use egui::{Align2, Rect, Ui, vec2};
use wildstack_game::MIN_SEATS;
use wildstack_protocol::{HostCommand, Roster};

use super::page::{Navigation, Page};
use super::{briefing, details, group, invite, join_request, latecomers, players, start, voice};
use crate::output::Output;
use crate::parts::bad_mix::Mix;
use crate::parts::pictures::character;
use crate::parts::{corner, fields, rule_picker, standings};
use crate::state::{AppState, TableModel};
use crate::theme::{MUTED, Type};
use crate::tr;
use crate::widgets::{
    Button, Icon, RADIUS, ROW, Stage, button, cells, describe, is_low, is_upright, note, paint_glass,
    paint_text, scrolled, sheet, tabs,
};
use crate::wording::dotted;
use crate::wording::rules::{groups, preset_of};

pub fn stage(ui: &Ui) -> Stage {
    Stage::beside_a_sheet(ui, [0.0; 2])
}

pub fn show(
    ui: &Ui,
    app: AppState,
    table: &TableModel,
    roster: &Roster,
    has_new_rules: bool,
    out: &mut Output,
) -> Option<Navigation> {
    let stage = stage(ui);
    let from_the_room = over_the_room(ui, stage.clear, app, table, out);
    let is_roomy = stage.menu.height() >= 660.0;
    let from_the_panel = sheet(ui, "lobby", stage, |ui| {
        let to_invite =
            invite::header(ui, app, table, is_roomy, out).then_some(Navigation::Open(Page::Invite));
        // A shared screen needs that room for its QR code.
        let are_presets_pinned = is_roomy && table.is_host() && !table.is_shared_screen();
        let mut to_saved = are_presets_pinned && rule_picker::presets(ui, roster.rules(), app.prefs, out);
        join_request::show(ui, table, out);
        let [playing, drawing, winning] = groups();
        let tab = tabs(ui, "lobby", &[tr!("lobby-players"), playing, drawing, winning]);
        let from_the_tab = scrolled(ui, tab, |ui| {
            let Some(group) = tab.checked_sub(1) else { return people(ui, app, table, roster, out) };
            if !are_presets_pinned && group == 0 {
                to_saved = match table.is_host() {
                    true => rule_picker::presets(ui, roster.rules(), app.prefs, out),
                    false => {
                        button(Page::SavedRules, &tr!("saved-rules")).with_icon(Icon::Folder).glass().wide(ui)
                    }
                };
            }
            rule_picker::options(ui, roster.rules(), group, table.is_host(), out);
            None
        });
        let from_the_footer = match table.is_host() {
            true => hosts_footer(ui, app, roster, out),
            false => guests_footer(ui, table, roster, has_new_rules),
        };
        from_the_footer
            .or(to_invite)
            .or(from_the_tab)
            .or(to_saved.then_some(Navigation::Open(Page::SavedRules)))
    });
    from_the_panel.or(from_the_room)
}

/// The way out, and what concerns only this player.
fn over_the_room(
    ui: &Ui,
    clear: Rect,
    app: AppState,
    table: &TableModel,
    out: &mut Output,
) -> Option<Navigation> {
    let mut row = corner::row(ui, clear);
    let (has_room, mut page) = (!is_upright(ui) && !is_low(ui), None);
    let pages = [
        (Page::Settings, tr!("settings"), Icon::Gear, true),
        (Page::Connection, tr!("connection"), Icon::Signal, !table.is_solo()),
        (Page::Rules, tr!("rules"), Icon::Book, true),
        (Page::Look, tr!("look-change"), Icon::Hat, table.state.seated && !has_room),
    ];
    for (leads_to, name, icon, _) in pages.into_iter().filter(|page| page.3) {
        if button(leads_to, &name)
            .icon(icon)
            .glass()
            .hint(&name)
            .at(ui, corner::take_last(ui, &mut row))
            .clicked()
        {
            page = Some(leads_to);
        }
    }
    if table.has_voice() {
        voice::mic_button(ui, corner::take_last(ui, &mut row), &table.state, out);
    }
    let way_out = if table.is_host() { tr!("table-close") } else { tr!("table-leave") };
    let leave = button("leave", &way_out).glass();
    let (leave, width) = if row.width() >= 150.0 {
        (leave.with_icon(Icon::Door), 150.0)
    } else {
        (leave.icon(Icon::Door), ROW)
    };
    if leave.at(ui, row.with_max_x(row.left() + width)).clicked() {
        return Some(Navigation::way_out(table));
    }
    if table.state.seated && has_room {
        let chip = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(248.0, 64.0), clear.shrink(20.0));
        let (portrait, action) = chip.shrink(9.0).split_left_right_at_x(chip.left() + 62.0);
        paint_glass(ui.painter(), chip, RADIUS + 6);
        character::paint(ui.painter(), portrait, table.my_costume(app.prefs));
        page =
            page.or(button(Page::Look, &tr!("look-change")).at(ui, action).clicked().then_some(Page::Look));
    }
    page.map(Navigation::Open)
}

fn people(
    ui: &mut Ui,
    app: AppState,
    table: &TableModel,
    roster: &Roster,
    out: &mut Output,
) -> Option<Navigation> {
    let facts = [
        Some(tr!("lobby-count", count = roster.players.len(), capacity = roster.capacity)),
        (roster.watching > 0).then(|| tr!("bar-spectators", count = roster.watching)),
        roster.seeded.then(|| tr!("bar-seeded")),
    ];
    let count = dotted(facts.into_iter().flatten());
    details::alarms(ui, app, &table.state);
    // A phone shows only the first few rows, and the room shows who is here.
    let standings_lead = is_upright(ui) || is_low(ui);
    if standings_lead {
        standings::section(ui, &table.state);
    }
    let navigation =
        players::list(ui, table, roster, out).or(latecomers::list(ui, table).map(Navigation::Open));
    if table.is_host() && roster.players.len() < roster.capacity.into() {
        let [add, level] = cells(ui, 44.0, [1.0, 0.95]);
        if button("add bot", &tr!("lobby-add-bot")).with_icon(Icon::Plus).at(ui, add).clicked() {
            out.push(HostCommand::AddBot(app.prefs.level()));
        }
        fields::bot_level(ui, level, app.prefs, out);
    }
    let [row] = cells(ui, 18.0, [1.0]);
    describe(
        ui,
        paint_text(ui, row, Align2::CENTER_CENTER, &count, Type::Caption.font(), MUTED),
        "player count",
        &count,
    );
    if table.is_host() && roster.players.len() < MIN_SEATS {
        note(ui, &tr!("lobby-alone"));
    }
    let navigation = navigation.or(super::people::actions(ui, table, roster, out));
    if !standings_lead {
        standings::section(ui, &table.state);
    }
    let navigation = navigation.or(group::offer(ui, table, out));
    if !table.is_solo() {
        ui.separator();
        invite::link(ui, table);
        details::findings(ui, app, &table.state);
        invite::buttons(ui, app, table, false, out);
    }
    navigation
}

fn guests_footer(
    ui: &mut Ui,
    table: &TableModel,
    roster: &Roster,
    has_new_rules: bool,
) -> Option<Navigation> {
    let to_rules = briefing::offer(ui, has_new_rules);
    match table.state.delay() {
        Some(delay) => note(ui, &tr!("lobby-delayed", seconds = delay.as_secs())),
        None if Mix::of(roster).explain(ui) => {}
        None => note(ui, &tr!("lobby-waiting", preset = preset_of(roster.rules()))),
    }
    to_rules
}

fn hosts_footer(ui: &mut Ui, app: AppState, roster: &Roster, out: &mut Output) -> Option<Navigation> {
    let mix = Mix::of(roster);
    let can_start = !mix.explain(ui) && roster.players.len() >= MIN_SEATS;
    let [options, main] = cells(ui, Button::main_height(ui), [0.55, 1.0]);
    let to_options = button(Page::Table, &tr!("table")).with_icon(Icon::Sliders).at(ui, options).clicked();
    if !start::offer_a_mend(ui, main, mix, app.prefs.level(), out)
        && button("start", &tr!("lobby-start")).primary().enabled(can_start).at(ui, main).clicked()
    {
        out.push(HostCommand::Start);
    }
    to_options.then_some(Navigation::Open(Page::Table))
}
