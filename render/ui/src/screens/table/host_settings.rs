//! What the host can change about the whole table.

use egui::Ui;
use wildstack_protocol::{HostCommand, Roster};

use super::page::{Navigation, Page};
use crate::intent::TableIntent;
use crate::message::Message;
use crate::output::Output;
use crate::parts::fields;
use crate::state::{AppState, TableModel};
use crate::theme::MUTED;
use crate::widgets::{button, cells, finding, next_of, setting};
use crate::wording::on_or_off;
use crate::wording::rules::preset_of;

const TURN_TIMERS: [Option<u16>; 5] = [Some(60), Some(120), None, Some(15), Some(30)];

pub fn show(ui: &mut Ui, app: AppState, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let roster = table.state.roster.as_ref()?;
    let title = if table.state.game.is_some() { "Next game's rules" } else { "Rules" };
    let to_rules =
        setting(ui, "rules", title, preset_of(roster.rules())).then_some(Navigation::Open(Page::RulePicker));
    if setting(ui, "relaxed", "Relaxed", on_or_off(roster.relaxed)) {
        out.push(HostCommand::SetRelaxed(!roster.relaxed));
    }
    let timer = roster.turn_timer_secs.map_or("Off".to_owned(), |secs| format!("{secs} s"));
    if roster.relaxed {
        finding(ui, MUTED, "No turn timer, and nobody is passed over or removed for being away.");
    } else if setting(ui, "timer", "Turn timer", &timer) {
        out.push(HostCommand::SetTurnTimer(next_of(&TURN_TIMERS, roster.turn_timer_secs)));
    }
    if table.is_solo() {
        return to_rules;
    }
    let about_spectators = spectators(ui, roster, out);
    admission(ui, app, table, roster, out);
    to_rules.or(about_spectators)
}

fn spectators(ui: &mut Ui, roster: &Roster, out: &mut Output) -> Option<Navigation> {
    let delay = roster.spectator_delay_secs;
    if setting(ui, "spectators", "Spectators", if delay.is_some() { "Welcome" } else { "Off" }) {
        if delay.is_some() {
            return Some(Navigation::Open(Page::ConfirmNoSpectators));
        }
        out.push(HostCommand::SetSpectating(Some(0)));
    }
    // A button each, since the way from one to another must not lead through a third.
    let (current, choices) = (delay?, [(0, "No delay"), (30, "30 s delay"), (120, "120 s delay")]);
    for ((secs, name), cell) in choices.into_iter().zip(cells(ui, 44.0, [1.0; 3])) {
        if button(("delay", secs), name).pressed(secs == current).at(ui, cell).clicked() {
            out.push(HostCommand::SetSpectating(Some(secs)));
        }
    }
    None
}

fn admission(ui: &mut Ui, app: AppState, table: &TableModel, roster: &Roster, out: &mut Output) {
    let (welcome, [locks, asks]) = match (roster.locked, roster.asks_approval) {
        (true, _) => ("Locked out", [false, false]),
        (false, true) => ("Ask me", [true, true]),
        (false, false) => ("Welcome", [false, true]),
    };
    if setting(ui, "admission", "New players", welcome) {
        out.push(HostCommand::SetLocked(locks));
        out.push(HostCommand::SetAsksApproval(asks));
    }
    fields::streaming(ui, app.prefs, out);
    if button("new invite", "Replace the invite").wide(ui) {
        out.push(HostCommand::ReplaceInvite);
        out.push(Message::InviteReplaced);
    }
    let watch_link = table.state.invite.watch_link.as_ref().filter(|_| roster.spectator_delay_secs.is_some());
    if button("public view", "Open the public view in a window").enabled(watch_link.is_some()).wide(ui)
        && let Some(link) = watch_link
    {
        out.push(TableIntent::OpenPublicView { watch_link: link.clone() });
    }
}
