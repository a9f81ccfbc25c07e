use egui::Ui;
use wildstack_net::{HostCommand, PlayerId};

use super::{Choice, details, invite, players};
use crate::app::{Env, Live};
use crate::platform;
use crate::ui::widgets::{ROW, button, cells, confirm, dialog};
use crate::ui::{rules, settings};

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Main,
    Rules,
    RulePicker,
    Settings,
    Connection,
    Table,
    Player(PlayerId),
    ConfirmLeaving,
    ConfirmRemoving(PlayerId),
    ConfirmNoSpectators,
}

fn has_a_stake(live: &Live) -> bool {
    let is_running = live.state.game.as_ref().is_some_and(|game| !game.standings.is_over());
    is_running && live.state.seated && !live.is_solo()
}

/// What a press on the way out leads to: a question, unless nothing is lost by going.
pub fn leaving(live: &Live) -> Choice {
    let costs_something = !live.closed && (has_a_stake(live) || live.is_host() && !live.is_solo());
    if costs_something { Choice::Open(Page::ConfirmLeaving) } else { Choice::Leave }
}

fn confirm_leaving(ui: &Ui, live: &Live) -> Option<bool> {
    match live.is_host() {
        true => confirm(
            ui,
            "Close the table?",
            "It ends for everyone. To let it go on, hand over from a player's options.",
            "Close table",
        ),
        false => confirm(
            ui,
            "Leave the game?",
            "Your cards go under the pile, and you can't come back to them.",
            "Leave",
        ),
    }
}

/// Gives the page to show next, if any, and what was chosen.
pub fn show(ui: &Ui, page: Page, live: &Live, env: &mut Env) -> (Option<Page>, Option<Choice>) {
    let mut choice = None;
    let closed = match page {
        Page::Main => dialog(ui, "Menu", 420.0, |ui| choice = main_page(ui, live, env)),
        Page::Rules => rules::show(
            ui,
            &live.state.game.as_ref().map_or(live.next_rules(), |game| game.replay.header().rules),
        ),
        Page::RulePicker => {
            let mut rules = live.next_rules();
            let closed = crate::ui::rule_picker::show(ui, &mut rules);
            if rules != live.next_rules() {
                (env.settings.rules, env.prefs.rules) = (rules, rules.changes());
                live.command(HostCommand::SetRules(rules));
            }
            closed
        }
        Page::Settings => settings::show(ui, env),
        Page::Connection => details::show(ui, live, env),
        Page::Table => dialog(ui, "Table", 420.0, |ui| {
            choice = live
                .state
                .roster
                .as_ref()
                .and_then(|roster| super::host_settings::show(ui, live, roster, env));
        }),
        Page::Player(player) => players::options(ui, live, player),
        Page::ConfirmLeaving => {
            let answer = confirm_leaving(ui, live);
            choice = (answer == Some(true)).then_some(Choice::Leave);
            answer.is_some()
        }
        Page::ConfirmRemoving(player) => players::confirm_removing(ui, live, player),
        Page::ConfirmNoSpectators => {
            let answer =
                confirm(ui, "Turn spectators away?", "Everyone who is watching now is put out.", "Turn away");
            if answer == Some(true) {
                live.command(HostCommand::SetSpectating(None));
            }
            choice = answer.map(|_| Choice::Open(Page::Table));
            false
        }
    };
    ((!closed).then_some(page), choice)
}

fn main_page(ui: &mut Ui, live: &Live, env: &mut Env) -> Option<Choice> {
    let (roster, game) = (live.state.roster.as_ref()?, live.game_on_show());
    let at_stake = has_a_stake(live);
    let [rules, settings, leave] = cells(ui, ROW, [0.8, 0.9, 1.0]);
    let way_out = if live.is_solo() {
        "Save and quit"
    } else if live.is_host() {
        "Close table"
    } else {
        "Leave table"
    };
    let choices = [
        (button("Rules").at(ui, rules), Choice::Open(Page::Rules)),
        (button("Settings").at(ui, settings), Choice::Open(Page::Settings)),
        (button(way_out).at(ui, leave), leaving(live)),
    ];
    if let Some(game) = game.filter(|game| game.viewer.seat().is_none() && !game.timeline.is_empty())
        && button("Save what I saw").wide(ui)
    {
        platform::save_replay(
            &format!("wildstack-{}.wsr", game.replay.header().began),
            game.replay.to_bytes(),
            env.waker.clone(),
        );
    }
    let is_running = game.is_some_and(|game| !game.standings.is_over());
    let [table, pause, rest] =
        cells(ui, ROW, [live.is_host(), live.is_host() && is_running, at_stake].map(f32::from));
    if live.is_host() && button("Table").at(ui, table).clicked() {
        return Some(Choice::Open(Page::Table));
    }
    if pause.width() > 0.0 && button("Pause").at(ui, pause).clicked() {
        live.command(HostCommand::SetPaused(true));
        return Some(Choice::Close);
    }
    if at_stake && button("Back soon").hint("A bot plays your seat until you are back").at(ui, rest).clicked()
    {
        live.send(wildstack_net::Command::BackSoon);
        return Some(Choice::Close);
    }
    ui.separator();
    if let Some(choice) = players::list(ui, live, roster) {
        return Some(choice);
    }
    if !live.is_solo() {
        ui.separator();
        invite::show(ui, live, env, 140.0);
        if button("Connection details").wide(ui) {
            return Some(Choice::Open(Page::Connection));
        }
    }
    choices.into_iter().find_map(|(response, choice)| response.clicked().then_some(choice))
}
