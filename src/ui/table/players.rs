//! Who is at the table, and the host's controls over it.

use super::{Choice, Page};
use crate::ui::rule_picker::preset_name;
use egui::{Align2, Ui, vec2};
use wildstack_net::{Contact, HostCommand, PlayerInfo, Role, Roster};

use crate::app::Live;
use crate::ui::icons::Icon;
use crate::ui::plates::paint_avatar;
use crate::ui::theme::{self, MUTED, PAPER};
use crate::ui::widgets::{button, cells, describe, next_of, paint_text, setting};

fn remark(player: &PlayerInfo, is_me: bool) -> String {
    let role = match &player.role {
        Role::Host => Some("host".to_owned()),
        Role::Bot(level) => Some(format!("{} bot", wildstack_net::clean_name(level))),
        Role::Guest => None,
    };
    let contact = match player.contact {
        _ if player.stand_in => Some("a bot plays"),
        Contact::Connected => None,
        Contact::Reconnecting => Some("offline"),
        Contact::Away { .. } => Some("away"),
        Contact::Gone => Some("left"),
    };
    [is_me.then_some("you"), role.as_deref(), contact].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn list(ui: &mut Ui, live: &Live, roster: &Roster) {
    let players = roster.players.iter().enumerate().filter(|(_, player)| player.contact != Contact::Gone);
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 4.0);
    for (index, player) in players {
        let removable = live.is_host() && player.role != Role::Host;
        let coverable = removable
            && live.state.game.is_some()
            && player.contact != Contact::Connected
            && !player.stand_in;
        let is_me = roster.you == Some(index as u8);
        let talks = player.speaker.is_some_and(|speaker| speaker.mic)
            || live.state.voice.muted.contains(&player.name);
        let mutable = live.has_voice() && talks && !is_me;
        let width = |shown: bool, width: f32| if shown { width } else { 0.0 };
        let [avatar, text, cover, mute, remove] = cells(
            ui,
            38.0,
            [32.0, 1.0, width(coverable, 96.0), width(mutable, 44.0), width(removable, 44.0)],
        );
        if mutable {
            super::voice::mute_button(ui, mute, live, &player.name);
        }
        paint_avatar(ui, avatar.center(), 15.0, index, &player.name);
        let remark = remark(player, is_me);
        let name = paint_text(ui, text, Align2::LEFT_CENTER, &player.name, theme::bold(17.0), PAPER);
        let rest = text.with_min_x(name.right() + 8.0).translate(vec2(0.0, 1.0));
        if rest.width() > 30.0 {
            paint_text(ui, rest, Align2::LEFT_CENTER, &remark, theme::regular(14.0), MUTED);
        }
        describe(ui, text, ("player", index), format!("{}, {remark}", player.name).trim_end_matches(", "));
        if coverable
            && button(&format!("Let a bot play for {}", player.name))
                .caption("Use bot")
                .at(ui, cover)
                .clicked()
        {
            live.command(HostCommand::Cover(index));
        }
        if removable && button(&format!("Remove {}", player.name)).icon(Icon::Cross).at(ui, remove).clicked()
        {
            live.command(HostCommand::Remove(index));
        }
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing - 4.0);
}

/// Shows nothing to a guest.
pub fn host_settings(ui: &mut Ui, live: &Live, roster: &Roster) -> Option<Choice> {
    if !live.is_host() {
        return None;
    }
    let title = if live.state.game.is_some() { "Next game's rules" } else { "Rules" };
    let choice = setting(ui, title, preset_name(live.next_rules())).then_some(Choice::Open(Page::RulePicker));
    if setting(ui, "Turn timer", &roster.turn_timer_secs.map_or("Off".to_owned(), |secs| format!("{secs} s")))
    {
        live.command(HostCommand::SetTurnTimer(next_of(
            &[Some(60), Some(120), None, Some(15), Some(30)],
            roster.turn_timer_secs,
        )));
    }
    if live.is_solo() {
        return choice;
    }
    let spectating = match roster.spectator_delay_secs {
        None => "Off".to_owned(),
        Some(0) => "Live".to_owned(),
        Some(secs) => format!("{secs} s behind"),
    };
    if setting(ui, "Spectators", &spectating) {
        live.command(HostCommand::SetSpectating(next_of(
            &[Some(0), Some(30), Some(120), None],
            roster.spectator_delay_secs,
        )));
    }
    if setting(ui, "New players", if roster.locked { "Locked out" } else { "Welcome" }) {
        live.command(HostCommand::SetLocked(!roster.locked));
    }
    choice
}
