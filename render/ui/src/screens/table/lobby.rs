//! A table between games: who is there, and how others get in.

use egui::{Align2, Ui};
use wildstack_game::MIN_SEATS;
use wildstack_protocol::{HostCommand, Roster};

use super::page::{Navigation, Page};
use super::{details, invite, join_request, players, voice};
use crate::output::Output;
use crate::parts::fields;
use crate::state::{AppState, TableModel};
use crate::theme::{self, MUTED, PAPER};
use crate::widgets::{ROW, button, cells, describe, note, paint_text, panel_with_footer};
use crate::wording::rules::preset_of;

pub fn show(
    ui: &Ui,
    app: AppState,
    table: &TableModel,
    roster: &Roster,
    out: &mut Output,
) -> Option<Navigation> {
    let screen = ui.ctx().content_rect();
    let wide = screen.width() >= 740.0 && !table.is_solo();
    let qr_side = match wide {
        // A phone on the sofa must be able to read the QR code.
        true if table.is_shared_screen() => (screen.height() - 290.0).clamp(168.0, 320.0),
        true => 168.0,
        false => 140.0,
    };
    let invite = |ui: &mut Ui, out: &mut Output| {
        if !table.is_solo() {
            invite::show(ui, app, table, qr_side, out);
            details::findings(ui, app, &table.state);
        }
    };
    let people =
        |ui: &mut Ui, out: &mut Output| seats(ui, app, table, roster, out).or(pages(ui, table, roster));
    let content = |ui: &mut Ui, out: &mut Output| {
        if !wide {
            invite(ui, out);
            return people(ui, out);
        }
        ui.spacing_mut().item_spacing.x = 32.0;
        ui.columns(2, |columns| {
            invite(&mut columns[0], out);
            people(&mut columns[1], out)
        })
    };
    let width = if wide { 404.0 + 2.0 * qr_side } else { 400.0 };
    let [above, below] =
        panel_with_footer(ui, "lobby", width, out, content, |ui, out| actions(ui, table, roster, out));
    above.or(below)
}

fn seats(
    ui: &mut Ui,
    app: AppState,
    table: &TableModel,
    roster: &Roster,
    out: &mut Output,
) -> Option<Navigation> {
    let [row] = cells(ui, 32.0, [1.0]);
    paint_text(ui, row, Align2::LEFT_CENTER, "Players", theme::bold(24.0), PAPER);
    let watching =
        if roster.watching > 0 { format!(" · {} watching", roster.watching) } else { String::new() };
    let seeded = if roster.seeded { " · seeded" } else { "" };
    let count = format!("{} of {}{watching}{seeded}", roster.players.len(), roster.capacity);
    paint_text(ui, row, Align2::RIGHT_CENTER, &count, theme::regular(16.0), MUTED);
    describe(ui, row, "player count", &format!("Players: {count}"));
    join_request::show(ui, table, out);
    let navigation = players::list(ui, table, roster, out);
    if table.is_host() && roster.players.len() < roster.capacity.into() {
        let [add, level] = cells(ui, 44.0, [1.0, 0.7]);
        if button("add bot", "Add a bot").at(ui, add).clicked() {
            out.push(HostCommand::AddBot(app.prefs.level()));
        }
        fields::bot_level(ui, level, app.prefs, out);
    }
    navigation
}

fn pages(ui: &mut Ui, table: &TableModel, roster: &Roster) -> Option<Navigation> {
    ui.separator();
    match table.is_host() {
        true if roster.players.len() >= MIN_SEATS => {}
        true => note(ui, "Waiting for a friend to join. Or add a bot."),
        false if let Some(delay) = table.state.delay() => {
            note(ui, &format!("You see this table {} s late, as its host has chosen.", delay.as_secs()))
        }
        false => {
            note(ui, &format!("{} rules. Waiting for the host to start the game.", preset_of(roster.rules())))
        }
    }
    let [rules, options, settings] = cells(ui, 44.0, [0.8, 0.8 * f32::from(table.is_host()), 1.0]);
    let [connection] = cells(ui, 44.0 * f32::from(!table.is_solo()), [f32::from(!table.is_solo())]);
    let pages = [
        ("Rules", rules, if table.is_host() { Page::RulePicker } else { Page::Rules }),
        ("Table", options, Page::Table),
        ("Settings", settings, Page::Settings),
        ("Connection", connection, Page::Connection),
    ];
    let opened = pages
        .into_iter()
        .filter(|&(name, cell, page)| cell.width() > 0.0 && button(page, name).at(ui, cell).clicked());
    opened.map(|(.., page)| Navigation::Open(page)).reduce(|first, _| first)
}

fn actions(ui: &mut Ui, table: &TableModel, roster: &Roster, out: &mut Output) -> Option<Navigation> {
    let [mic, leave, start] =
        cells(ui, ROW + 4.0, [50.0 * f32::from(table.has_voice()), 0.7, f32::from(table.is_host())]);
    if table.has_voice() {
        voice::mic_button(ui, mic, &table.state, out);
    }
    let leaves =
        button("leave", if table.is_host() { "Close table" } else { "Leave table" }).at(ui, leave).clicked();
    let has_enough = roster.players.len() >= MIN_SEATS;
    if table.is_host() && button("start", "Start game").primary().enabled(has_enough).at(ui, start).clicked()
    {
        out.push(HostCommand::Start);
    }
    leaves.then(|| Navigation::way_out(table))
}
