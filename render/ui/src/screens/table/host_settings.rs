//! What the host can change about the whole table.

use egui::Ui;
use wildstack_protocol::{HostCommand, PeopleCommand, Roster};

use super::page::{Navigation, Page};
use crate::intent::TableIntent;
use crate::message::Message;
use crate::output::Output;
use crate::parts::fields;
use crate::state::{AppState, TableModel};
use crate::tr;
use crate::widgets::{Icon, button, cells, segments, setting};
use crate::wording::rules::preset_of;

/// In seconds. No timer is the longest of all.
const TURN_TIMERS: [u32; 5] = [15, 30, 60, 120, NO_TIMER];
const NO_TIMER: u32 = u32::MAX;
const DELAYS: [u16; 3] = [0, 30, 120];

pub fn show(ui: &mut Ui, app: AppState, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let roster = table.state.roster.as_ref()?;
    let title = &if table.state.game.is_some() { tr!("host-next-rules") } else { tr!("rules") };
    let to_rules = setting(title, &tr!("host-rules-meaning")).link(ui, &preset_of(roster.rules()));
    let to_rules = to_rules.then_some(Navigation::Open(Page::RulePicker));
    if setting(&tr!("host-relaxed"), &tr!("host-relaxed-meaning")).switch(ui, roster.relaxed) {
        out.push(HostCommand::SetRelaxed(!roster.relaxed));
    }
    let timer = roster.turn_timer_secs.filter(|_| !roster.relaxed);
    let caption = timer.map_or(tr!("off"), |secs| tr!("seconds", seconds = secs));
    let (title, meaning) = (tr!("host-timer"), tr!("host-timer-meaning"));
    let row = setting(&title, &meaning).enabled(!roster.relaxed);
    if let Some(secs) = row.stepper(
        ui,
        &TURN_TIMERS,
        timer.map_or(NO_TIMER, u32::from),
        &caption,
        [&tr!("host-timer-shorter"), &tr!("host-timer-longer")],
    ) {
        out.push(HostCommand::SetTurnTimer(secs.try_into().ok()));
    }
    let (title, meaning) = (tr!("people-shuffle-setting"), tr!("people-shuffle-meaning"));
    if setting(&title, &meaning).switch(ui, roster.schedule.shuffles_seats) {
        out.push(PeopleCommand::SetShufflesSeats(!roster.schedule.shuffles_seats));
    }
    if table.is_solo() {
        return to_rules;
    }
    let has_chat = roster.has_chat != Some(false);
    if setting(&tr!("chat-setting"), &tr!("chat-setting-meaning")).switch(ui, has_chat) {
        out.push(HostCommand::SetChat(!has_chat));
    }
    let about_spectators = spectators(ui, roster, out);
    admission(ui, app, table, roster, out);
    to_rules.or(about_spectators)
}

fn spectators(ui: &mut Ui, roster: &Roster, out: &mut Output) -> Option<Navigation> {
    let delay = roster.spectator_delay_secs;
    let state = if delay.is_some() { tr!("host-welcome") } else { tr!("off") };
    if setting(&tr!("host-spectators"), &tr!("host-spectators-meaning")).switch_saying(
        ui,
        delay.is_some(),
        &state,
    ) {
        if delay.is_some() {
            return Some(Navigation::Open(Page::ConfirmNoSpectators));
        }
        out.push(HostCommand::SetSpectating(Some(0)));
    }
    // No stepper, since the way from one to another must not lead through a third.
    let (delay, [row]) = (delay?, cells(ui, 44.0, [1.0]));
    let chosen = DELAYS.iter().position(|&secs| secs == delay);
    let captions =
        DELAYS.map(|secs| if secs == 0 { tr!("host-no-delay") } else { tr!("host-delay", seconds = secs) });
    let picked = segments(ui, row, "", &captions, chosen, true)?;
    out.push(HostCommand::SetSpectating(Some(DELAYS[picked])));
    None
}

fn admission(ui: &mut Ui, app: AppState, table: &TableModel, roster: &Roster, out: &mut Output) {
    let chosen = if roster.locked { 2 } else { usize::from(roster.asks_approval) };
    let choices = [tr!("host-welcome"), tr!("host-ask-me"), tr!("host-locked")];
    if let Some(picked) =
        setting(&tr!("host-admission"), &tr!("host-admission-meaning")).choice(ui, &choices, Some(chosen))
    {
        out.push(HostCommand::SetLocked(picked == 2));
        out.push(HostCommand::SetAsksApproval(picked > 0));
    }
    fields::streaming(ui, app.prefs, out);
    if button("new invite", &tr!("host-replace-invite")).with_icon(Icon::Restart).wide(ui) {
        out.push(HostCommand::ReplaceInvite);
        out.push(Message::InviteReplaced);
    }
    let watch_link = table.state.invite.watch_link.as_ref().filter(|_| roster.spectator_delay_secs.is_some());
    if button("public view", &tr!("host-public-view"))
        .with_icon(Icon::Screen)
        .enabled(watch_link.is_some())
        .wide(ui)
        && let Some(link) = watch_link
    {
        out.push(TableIntent::OpenPublicView { watch_link: link.clone() });
    }
}
