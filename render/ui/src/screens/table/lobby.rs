use egui::{Align2, Ui};
use wildstack_game::{Level, MIN_SEATS};
use wildstack_net::{HostCommand, Roster};

use super::game_menu::Page;
use super::{Choice, details, invite, players, voice};
use crate::app::{Env, Live};
use crate::ui::menu::level_button;
use crate::ui::theme::{self, MUTED, PAPER};
use crate::ui::widgets::{ROW, button, cells, describe, next_of, note, paint_text, panel_with_footer};

pub fn show(ui: &Ui, live: &Live, env: &mut Env) -> Option<Choice> {
    let (roster, screen) = (live.state.roster.as_ref()?, ui.ctx().content_rect());
    let wide = screen.width() >= 740.0 && !live.is_solo();
    // A phone on the sofa must be able to read the QR code.
    let qr_side = if live.is_shared_screen() && wide {
        (screen.height() - 290.0).clamp(168.0, 320.0)
    } else if wide {
        168.0
    } else {
        140.0
    };
    let invite = |ui: &mut Ui, env: &mut Env| {
        if !live.is_solo() {
            invite::show(ui, live, env, qr_side);
            details::findings(ui, live, env);
        }
    };
    let people = |ui: &mut Ui, env: &mut Env| seats(ui, live, roster, env).or(pages(ui, live, roster));
    let content = |ui: &mut Ui| {
        if !wide {
            invite(ui, env);
            return people(ui, env);
        }
        ui.spacing_mut().item_spacing.x = 32.0;
        ui.columns(2, |columns| {
            invite(&mut columns[0], env);
            people(&mut columns[1], env)
        })
    };
    let width = if wide { 404.0 + 2.0 * qr_side } else { 400.0 };
    panel_with_footer(ui, "lobby", width, content, |ui| actions(ui, live, roster))
        .into_iter()
        .flatten()
        .next()
}

fn seats(ui: &mut Ui, live: &Live, roster: &Roster, env: &mut Env) -> Option<Choice> {
    let [row] = cells(ui, 32.0, [1.0]);
    paint_text(ui, row, Align2::LEFT_CENTER, "Players", theme::bold(24.0), PAPER);
    let watching =
        if roster.watching > 0 { format!(" · {} watching", roster.watching) } else { String::new() };
    let count = format!(
        "{} of {}{watching}{}",
        roster.players.len(),
        roster.capacity,
        if roster.seeded { " · seeded" } else { "" }
    );
    paint_text(ui, row, Align2::RIGHT_CENTER, &count, theme::regular(16.0), MUTED);
    describe(ui, row, "player count", &format!("Players: {count}"));
    players::knock(ui, live);
    let choice = players::list(ui, live, roster);
    if live.is_host() && roster.players.len() < roster.capacity.into() {
        let [add, level] = cells(ui, 44.0, [1.0, 0.7]);
        if button("Add a bot").at(ui, add).clicked() {
            live.command(HostCommand::AddBot(env.prefs.level()));
        }
        if level_button(ui, level, env.prefs.level()) {
            env.prefs.set_level(next_of(Level::ALL, env.prefs.level()));
        }
    }
    choice
}

fn pages(ui: &mut Ui, live: &Live, roster: &Roster) -> Option<Choice> {
    ui.separator();
    let enough = roster.players.len() >= MIN_SEATS;
    match live.is_host() {
        true if enough => {}
        true => note(ui, "Waiting for a friend to join. Or add a bot."),
        false if let Some(delay) = live.state.delay() => {
            note(ui, &format!("You see this table {} s late, as its host has chosen.", delay.as_secs()))
        }
        false => note(
            ui,
            &format!(
                "{} rules. Waiting for the host to start the game.",
                crate::ui::rule_picker::preset_name(live.next_rules())
            ),
        ),
    }
    let [rules, table, settings] = cells(ui, 44.0, [0.8, 0.8 * f32::from(live.is_host()), 1.0]);
    let [connection] = cells(ui, 44.0 * f32::from(!live.is_solo()), [f32::from(!live.is_solo())]);
    let pages = [
        ("Rules", rules, if live.is_host() { Page::RulePicker } else { Page::Rules }),
        ("Table", table, Page::Table),
        ("Settings", settings, Page::Settings),
        ("Connection", connection, Page::Connection),
    ];
    let opened = pages
        .into_iter()
        .filter(|&(name, cell, _)| cell.width() > 0.0 && button(name).at(ui, cell).clicked());
    opened.map(|(.., page)| Choice::Open(page)).reduce(|first, _| first)
}

fn actions(ui: &mut Ui, live: &Live, roster: &Roster) -> Option<Choice> {
    let enough = roster.players.len() >= MIN_SEATS;
    let [mic, leave, start] =
        cells(ui, ROW + 4.0, [50.0 * f32::from(live.has_voice()), 0.7, f32::from(live.is_host())]);
    if live.has_voice() {
        voice::mic_button(ui, mic, live);
    }
    let leaves = button(if live.is_host() { "Close table" } else { "Leave table" }).at(ui, leave).clicked();
    if live.is_host() && button("Start game").primary().enabled(enough).at(ui, start).clicked() {
        live.command(HostCommand::Start);
    }
    leaves.then(|| super::game_menu::leaving(live))
}
