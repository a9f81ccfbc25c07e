//! What the host can change about the whole table.

use egui::Ui;
use wildstack_protocol::{HostCommand, Roster};

use super::page::{Navigation, Page};
use crate::intent::TableIntent;
use crate::message::Message;
use crate::output::Output;
use crate::parts::fields;
use crate::state::{AppState, TableModel};
use crate::widgets::{Icon, button, cells, segments, setting};
use crate::wording::rules::preset_of;

/// In seconds. No timer is the longest of all.
const TURN_TIMERS: [u32; 5] = [15, 30, 60, 120, NO_TIMER];
const NO_TIMER: u32 = u32::MAX;
const DELAYS: [u16; 3] = [0, 30, 120];

pub fn show(ui: &mut Ui, app: AppState, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let roster = table.state.roster.as_ref()?;
    let title = if table.state.game.is_some() { "Next game's rules" } else { "Rules" };
    let to_rules = setting(title, "Preset or your own.").link(ui, preset_of(roster.rules()));
    let to_rules = to_rules.then_some(Navigation::Open(Page::RulePicker));
    if setting("Relaxed", "No timer, and nobody is passed over or removed for being away.")
        .switch(ui, roster.relaxed)
    {
        out.push(HostCommand::SetRelaxed(!roster.relaxed));
    }
    let timer = roster.turn_timer_secs.filter(|_| !roster.relaxed);
    let caption = timer.map_or("Off".to_owned(), |secs| format!("{secs} s"));
    let row = setting("Turn timer", "The time for a turn.").enabled(!roster.relaxed);
    if let Some(secs) = row.stepper(
        ui,
        &TURN_TIMERS,
        timer.map_or(NO_TIMER, u32::from),
        &caption,
        ["Shorter turns", "Longer turns"],
    ) {
        out.push(HostCommand::SetTurnTimer(secs.try_into().ok()));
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
    let row = setting("Spectators", "They watch, and see no hand.");
    if row.switch_saying(ui, delay.is_some(), if delay.is_some() { "Welcome" } else { "Off" }) {
        if delay.is_some() {
            return Some(Navigation::Open(Page::ConfirmNoSpectators));
        }
        out.push(HostCommand::SetSpectating(Some(0)));
    }
    // No stepper, since the way from one to another must not lead through a third.
    let (delay, [row]) = (delay?, cells(ui, 44.0, [1.0]));
    let chosen = DELAYS.iter().position(|&secs| secs == delay);
    let picked = segments(ui, row, "", &["No delay", "30 s delay", "120 s delay"], chosen, true)?;
    out.push(HostCommand::SetSpectating(Some(DELAYS[picked])));
    None
}

fn admission(ui: &mut Ui, app: AppState, table: &TableModel, roster: &Roster, out: &mut Output) {
    let chosen = if roster.locked { 2 } else { usize::from(roster.asks_approval) };
    let row = setting("New players", "Who gets in with the invite.");
    if let Some(picked) = row.choice(ui, &["Welcome", "Ask me", "Locked out"], Some(chosen)) {
        out.push(HostCommand::SetLocked(picked == 2));
        out.push(HostCommand::SetAsksApproval(picked > 0));
    }
    fields::streaming(ui, app.prefs, out);
    if button("new invite", "Replace the invite").with_icon(Icon::Restart).wide(ui) {
        out.push(HostCommand::ReplaceInvite);
        out.push(Message::InviteReplaced);
    }
    let watch_link = table.state.invite.watch_link.as_ref().filter(|_| roster.spectator_delay_secs.is_some());
    let public_view = button("public view", "Open the public view in a window").with_icon(Icon::Screen);
    if public_view.enabled(watch_link.is_some()).wide(ui)
        && let Some(link) = watch_link
    {
        out.push(TableIntent::OpenPublicView { watch_link: link.clone() });
    }
}
