//! What the host can change about the whole table.

use egui::Ui;
use wildstack_game::Stream;
use wildstack_net::{HostCommand, RoomCode, Roster, random_seed};

use super::{Choice, Page};
use crate::app::{Env, Live};
use crate::platform;
use crate::ui::rule_picker::preset_name;
use crate::ui::theme::MUTED;
use crate::ui::widgets::{button, cells, finding, next_of, setting};

pub fn show(ui: &mut Ui, live: &Live, roster: &Roster, env: &mut Env) -> Option<Choice> {
    let title = if live.state.game.is_some() { "Next game's rules" } else { "Rules" };
    let choice = setting(ui, title, preset_name(live.next_rules())).then_some(Choice::Open(Page::RulePicker));
    if setting(ui, "Relaxed", if roster.relaxed { "On" } else { "Off" }) {
        live.command(HostCommand::SetRelaxed(!roster.relaxed));
    }
    if roster.relaxed {
        finding(ui, MUTED, "No turn timer, and nobody is passed over or removed for being away.");
    } else if setting(
        ui,
        "Turn timer",
        &roster.turn_timer_secs.map_or("Off".to_owned(), |secs| format!("{secs} s")),
    ) {
        live.command(HostCommand::SetTurnTimer(next_of(
            &[Some(60), Some(120), None, Some(15), Some(30)],
            roster.turn_timer_secs,
        )));
    }
    if live.is_solo() {
        return choice;
    }
    let about_spectators = spectators(ui, live, roster);
    doors(ui, live, roster, env);
    choice.or(about_spectators)
}

fn spectators(ui: &mut Ui, live: &Live, roster: &Roster) -> Option<Choice> {
    let delay = roster.spectator_delay_secs;
    if setting(ui, "Spectators", if delay.is_some() { "Welcome" } else { "Off" }) {
        if delay.is_some() {
            return Some(Choice::Open(Page::ConfirmNoSpectators));
        }
        live.command(HostCommand::SetSpectating(Some(0)));
    }
    // A button each, since the way from one to another must not lead through a third.
    let (current, choices) = (delay?, [(0, "No delay"), (30, "30 s delay"), (120, "120 s delay")]);
    for ((secs, name), cell) in choices.into_iter().zip(cells(ui, 44.0, [1.0; 3])) {
        if button(name).pressed(secs == current).at(ui, cell).clicked() {
            live.command(HostCommand::SetSpectating(Some(secs)));
        }
    }
    None
}

fn doors(ui: &mut Ui, live: &Live, roster: &Roster, env: &mut Env) {
    let (welcome, next) = match (roster.locked, roster.asks_approval) {
        (true, _) => ("Locked out", [false, false]),
        (false, true) => ("Ask me", [true, true]),
        (false, false) => ("Welcome", [false, true]),
    };
    if setting(ui, "New players", welcome) {
        live.command(HostCommand::SetLocked(next[0]));
        live.command(HostCommand::SetAsksApproval(next[1]));
    }
    env.prefs.streaming ^=
        setting(ui, "Codes and links", if env.prefs.streaming { "Hidden" } else { "Shown" });
    if button("Replace the invite").wide(ui) {
        live.command(HostCommand::ReplaceInvite(RoomCode::random(&mut random_seed().dice(Stream::Pauses))));
        env.stage.notify("the old invite lets nobody new in");
    }
    let watch_link = live.state.invite.watch_link.as_ref().filter(|_| roster.spectator_delay_secs.is_some());
    if let Some(link) = button("Open the public view in a window")
        .enabled(watch_link.is_some())
        .wide(ui)
        .then_some(watch_link)
        .flatten()
    {
        platform::open_second_window(link, &env.store)
            .unwrap_or_else(|error| env.stage.notify(&crate::app::explain(&error)));
    }
}
