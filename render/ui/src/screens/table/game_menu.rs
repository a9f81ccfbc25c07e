//! The menu of a table, and the dialogs that it leads to.

use egui::Ui;
use wildstack_protocol::{Command, GameLog, HostCommand};

use super::page::{Navigation, Page};
use super::{details, group, host_settings, invite, latecomers, people, player_dialogs, players};
use crate::intent::TableIntent;
use crate::output::Output;
use crate::parts::bad_mix::Mix;
use crate::parts::{rule_picker, rules, saved_rules, settings, standings, wardrobe};
use crate::state::{AppState, TableModel};
use crate::tr;
use crate::widgets::{
    Icon, ROW, button, cells, confirm, dialog, dialog_in_parts, is_low, is_upright, scrolled,
};

pub fn show(ui: &Ui, page: Page, app: AppState, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let mut navigation = None;
    let mix = || table.state.roster.as_ref().map_or(Mix::for_anyone(table.next_rules()), Mix::of);
    let closed = match page {
        Page::Main => dialog_in_parts(ui, page, &tr!("menu"), (460.0, None), |ui| {
            navigation = main_page(ui, table, out)
        }),
        Page::Look => wardrobe::show(ui, table.my_costume(app.prefs), out),
        Page::Invite => invite::show(ui, app, table, out),
        Page::ConfirmRestart => {
            let (question, consequence) = (tr!("game-restart-question"), tr!("game-restart-meaning"));
            if confirm(ui, page, &question, &consequence, &tr!("game-restart"))? {
                out.push(TableIntent::Restart);
            }
            true
        }
        Page::Rules => rules::show(ui, &table.rules_to_explain()),
        Page::RulePicker => match rule_picker::show(ui, mix(), app.prefs, out)? {
            rule_picker::Exit::Close => true,
            rule_picker::Exit::ToSavedRules => return Some(Navigation::Open(Page::SavedRules)),
        },
        Page::SavedRules => saved_rules::show(ui, app, mix(), table.is_host(), out),
        Page::Group => group::show(ui, table, out),
        Page::Settings => settings::show(ui, app, out),
        Page::Connection => details::show(ui, app, &table.state, out),
        Page::Table => {
            dialog(ui, page, &tr!("table"), 520.0, |ui| navigation = host_settings::show(ui, app, table, out))
        }
        Page::Player(player) => player_dialogs::options(ui, table, player, out),
        Page::Latecomer(link) => latecomers::show(ui, table, link, out),
        Page::Rename => people::rename(ui, table, out),
        Page::ConfirmEnding => people::confirm_ending(ui, table, out),
        Page::ConfirmRemoving(player) => player_dialogs::confirm_removing(ui, table, player, out),
        Page::ConfirmLeaving => {
            return confirm_leaving(ui, table)
                .map(|leaves| if leaves { Navigation::Leave } else { Navigation::Close });
        }
        Page::ConfirmNoSpectators => {
            if confirm(
                ui,
                page,
                &tr!("host-no-spectators-question"),
                &tr!("host-no-spectators-meaning"),
                &tr!("host-no-spectators-confirm"),
            )? {
                out.push(HostCommand::SetSpectating(None));
            }
            return Some(Navigation::Open(Page::Table));
        }
    };
    navigation.or(closed.then_some(Navigation::Close))
}

fn confirm_leaving(ui: &Ui, table: &TableModel) -> Option<bool> {
    let (question, consequence, verb) = match table.is_host() {
        true => (tr!("game-close-question"), tr!("game-close-meaning"), tr!("table-close")),
        false => (tr!("game-leave-question"), tr!("game-leave-meaning"), tr!("game-leave")),
    };
    confirm(ui, (Page::ConfirmLeaving, table.is_host()), &question, &consequence, &verb)
}

fn main_page(ui: &mut Ui, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let roster = table.state.roster.as_ref()?;
    let navigation = scrolled(ui, 0, |ui| {
        let navigation = pages(ui, table).or(game_actions(ui, table, out));
        let is_watched = |game: &GameLog| game.viewer.seat().is_none() && !game.timeline.is_empty();
        if table.game_on_show().is_some_and(is_watched)
            && button("save", &tr!("game-save-watched")).with_icon(Icon::Download).wide(ui)
        {
            out.push(TableIntent::SaveReplay);
        }
        let navigation = navigation.or(players::list(ui, table, roster, out));
        let navigation = navigation.or(latecomers::list(ui, table).map(Navigation::Open));
        let navigation = navigation.or(people::actions(ui, table, roster, out));
        standings::section(ui, &table.state);
        let navigation = navigation.or(group::offer(ui, table, out));
        if table.is_solo() { navigation } else { navigation.or(others(ui, table)) }
    });
    navigation.or(button("back", &tr!("game-back")).primary().wide(ui).then_some(Navigation::Close))
}

fn tile_height(ui: &Ui) -> f32 {
    if is_low(ui) && !is_upright(ui) { ROW } else { 76.0 }
}

fn pages(ui: &mut Ui, table: &TableModel) -> Option<Navigation> {
    let way_out = match table.is_host() {
        _ if table.is_solo() => tr!("game-save-and-quit"),
        true => tr!("table-close"),
        false => tr!("table-leave"),
    };
    let (rules, settings) = (tr!("rules"), tr!("settings"));
    let choices = [
        (button(Page::Rules, &rules).with_icon(Icon::Book), Navigation::Open(Page::Rules)),
        (button(Page::Settings, &settings).with_icon(Icon::Gear), Navigation::Open(Page::Settings)),
        (button("leave", &way_out).with_icon(Icon::Door), Navigation::way_out(table)),
    ];
    let row = cells(ui, tile_height(ui), [1.0; 3]);
    let clicked = choices.into_iter().zip(row).filter(|((button, _), cell)| button.at(ui, *cell).clicked());
    clicked.fold(None, |_, ((_, navigation), _)| Some(navigation))
}

fn game_actions(ui: &mut Ui, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let can_pause = table.is_host() && table.game_on_show().is_some_and(|game| !game.standings.is_over());
    let can_restart = table.is_solo() && table.daily().is_none();
    let offered = [table.is_host(), can_pause, table.has_a_stake(), can_restart];
    if !offered.contains(&true) {
        return None;
    }
    let height = if table.is_host() { tile_height(ui) } else { ROW };
    let ([options, pause, rest, restart], mut navigation) = (cells(ui, height, offered.map(f32::from)), None);
    if table.is_host()
        && button(Page::Table, &tr!("table")).with_icon(Icon::Sliders).at(ui, options).clicked()
    {
        navigation = Some(Navigation::Open(Page::Table));
    }
    if can_pause && button("pause", &tr!("game-pause")).with_icon(Icon::Pause).at(ui, pause).clicked() {
        out.push(HostCommand::SetPaused(true));
        navigation = Some(Navigation::Close);
    }
    let (name, hint) = (tr!("game-back-soon"), tr!("game-back-soon-hint"));
    let step_away = button("step away", &name).hint(&hint);
    if table.has_a_stake() && step_away.with_icon(Icon::Clock).at(ui, rest).clicked() {
        out.push(Command::BackSoon);
        navigation = Some(Navigation::Close);
    }
    if can_restart
        && button("restart", &tr!("game-restart")).with_icon(Icon::Restart).at(ui, restart).clicked()
    {
        navigation = Some(Navigation::Open(Page::ConfirmRestart));
    }
    navigation
}

/// The pages that a solo game has no use for.
fn others(ui: &mut Ui, table: &TableModel) -> Option<Navigation> {
    let has_links = table.state.invite.link.is_some() || table.state.invite.watch_link.is_some();
    invite::link(ui, table);
    let [invite, connection] = cells(ui, ROW, [0.7 * f32::from(has_links), 1.0]);
    let invites = has_links
        && button(Page::Invite, &tr!("invite")).with_icon(Icon::Link).glass().at(ui, invite).clicked();
    let inspects = button(Page::Connection, &tr!("connection-details"))
        .with_icon(Icon::Signal)
        .glass()
        .at(ui, connection)
        .clicked();
    invites.then_some(Page::Invite).or(inspects.then_some(Page::Connection)).map(Navigation::Open)
}
