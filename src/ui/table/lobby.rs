use egui::{Align2, Ui};
use wildstack_game::{Level, MIN_SEATS};
use wildstack_net::{HostCommand, Roster};

use super::game_menu::Page;
use super::{Choice, details, invite, players, voice};
use crate::app::{Env, Live};
use crate::ui::menu::level_button;
use crate::ui::theme::{self, MUTED, PAPER};
use crate::ui::widgets::{ROW, button, cells, describe, next_of, note, paint_text, panel};

pub fn show(ui: &Ui, live: &Live, env: &mut Env) -> Option<Choice> {
    let roster = live.state.roster.as_ref()?;
    let wide = ui.ctx().content_rect().width() >= 800.0 && !live.is_solo();
    panel(ui, "lobby", if wide { 740.0 } else { 400.0 }, |ui| {
        if wide {
            ui.spacing_mut().item_spacing.x = 32.0;
            let chosen = ui.columns(2, |columns| {
                invite::show(&mut columns[0], live, env, 168.0);
                details::findings(&mut columns[0], live);
                seats(&mut columns[1], live, roster, env);
                players::host_settings(&mut columns[1], live, roster)
            });
            return actions(ui, live, roster).or(chosen);
        }
        if !live.is_solo() {
            invite::show(ui, live, env, 140.0);
            details::findings(ui, live);
        }
        seats(ui, live, roster, env);
        actions(ui, live, roster).or(players::host_settings(ui, live, roster))
    })
}

fn seats(ui: &mut Ui, live: &Live, roster: &Roster, env: &mut Env) {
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
    players::list(ui, live, roster);
    if live.is_host() && roster.players.len() < roster.capacity.into() {
        let [add, level] = cells(ui, 44.0, [1.0, 0.7]);
        if button("Add a bot").at(ui, add).clicked() {
            live.command(HostCommand::AddBot(env.prefs.level()));
        }
        if level_button(ui, level, env.prefs.level()) {
            env.prefs.set_level(next_of(Level::ALL, env.prefs.level()));
        }
    }
}

fn actions(ui: &mut Ui, live: &Live, roster: &Roster) -> Option<Choice> {
    ui.separator();
    let enough = roster.players.len() >= MIN_SEATS;
    match live.is_host() {
        true if enough => {}
        true => note(ui, "Waiting for a friend to join. Or add a bot."),
        false => note(
            ui,
            &format!(
                "{} rules. Waiting for the host to start the game.",
                crate::ui::rule_picker::preset_name(live.next_rules())
            ),
        ),
    }
    let [mic, rules, settings, connection] =
        cells(ui, 44.0, [if live.has_voice() { 48.0 } else { 0.0 }, 0.6, 0.8, f32::from(!live.is_solo())]);
    if live.has_voice() {
        voice::mic_button(ui, mic, live);
    }
    let pages = [
        ("Rules", rules, Page::Rules),
        ("Settings", settings, Page::Settings),
        ("Connection", connection, Page::Connection),
    ];
    let opened = pages
        .into_iter()
        .filter(|&(name, cell, _)| cell.width() > 0.0 && button(name).at(ui, cell).clicked());
    let opened = opened.last().map(|(.., page)| Choice::Open(page));
    let [leave, start] = cells(ui, ROW + 4.0, [0.6, f32::from(live.is_host())]);
    let leaves = button(if live.is_host() { "Close table" } else { "Leave table" }).at(ui, leave).clicked();
    if live.is_host() && button("Start game").primary().enabled(enough).at(ui, start).clicked() {
        live.command(HostCommand::Start);
    }
    opened.or(leaves.then_some(Choice::Leave))
}
