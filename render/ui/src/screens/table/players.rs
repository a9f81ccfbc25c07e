//! Who is at the table, and what the host can do with each.

use egui::{Align2, Ui, vec2};
use wildstack_net::{Contact, HostCommand, PlayerId, PlayerInfo, Role, Roster};

use super::{Choice, Page};
use crate::app::Live;
use crate::ui::icons::Icon;
use crate::ui::plates::paint_avatar;
use crate::ui::theme::{self, MUTED, PAPER};
use crate::ui::widgets::{button, cells, confirm, describe, dialog, note, paint_text, setting};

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
    [is_me.then_some("you"), role.as_deref(), player.auto_uno.then_some("auto UNO!"), contact]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn list(ui: &mut Ui, live: &Live, roster: &Roster) -> Option<Choice> {
    let mut choice = None;
    let players = roster.players.iter().enumerate().filter(|(_, player)| player.contact != Contact::Gone);
    let gap = crate::ui::touch::gap(ui, 4.0);
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, gap);
    for (index, player) in players {
        let removable = live.is_host() && player.role != Role::Host;
        let (movable, has_options) = (
            live.is_host() && live.state.game.is_none() && index > 0,
            live.is_host() && !matches!(player.role, Role::Bot(_)),
        );
        let is_me = roster.you == Some(index as u8);
        let talks = player.speaker.is_some_and(|speaker| speaker.mic)
            || live.state.voice.muted.contains(&player.name);
        let mutable = live.has_voice() && talks && !is_me;
        let width = |shown: bool, width: f32| if shown { width } else { 0.0 };
        let [avatar, text, mute, options, up, remove] = cells(
            ui,
            44.0,
            [
                32.0,
                1.0,
                width(mutable, 44.0),
                width(has_options, 44.0),
                width(movable, 44.0),
                width(removable, 44.0),
            ],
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
        if has_options
            && button(&format!("Options for {}", player.name)).icon(Icon::More).at(ui, options).clicked()
        {
            choice = Some(Choice::Open(Page::Player(player.id)));
        }
        if movable && button(&format!("Move {} up", player.name)).icon(Icon::Up).at(ui, up).clicked() {
            live.command(HostCommand::MoveUp(player.id));
        }
        if removable && button(&format!("Remove {}", player.name)).icon(Icon::Cross).at(ui, remove).clicked()
        {
            // A bot that has no game yet is added again with one press.
            match (&player.role, &live.state.game) {
                (Role::Bot(_), None) => live.command(HostCommand::Remove(player.id)),
                _ => choice = Some(Choice::Open(Page::ConfirmRemoving(player.id))),
            }
        }
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing - gap);
    choice
}

/// The player whom a dialog of the host's is about, for as long as they are at the table.
fn subject(live: &Live, id: PlayerId) -> Option<&PlayerInfo> {
    let (_, player) = live.state.roster.as_ref()?.find(id)?;
    (live.is_host() && player.contact != Contact::Gone).then_some(player)
}

/// Says whether it should close.
pub fn confirm_removing(ui: &Ui, live: &Live, id: PlayerId) -> bool {
    let Some(player) = subject(live, id) else { return true };
    let consequence = match player.role {
        Role::Bot(_) => "It leaves this game for good.",
        _ => "They lose their seat, and can come back only if you let them.",
    };
    let answer = confirm(ui, &format!("Remove {}?", player.name), consequence, "Remove");
    if answer == Some(true) {
        live.command(HostCommand::Remove(id));
    }
    answer.is_some()
}

/// Says whether it should close.
pub fn options(ui: &Ui, live: &Live, id: PlayerId) -> bool {
    let Some(player) = subject(live, id) else { return true };
    let mut command = None;
    let closed = dialog(ui, &player.name, 400.0, |ui| {
        if setting(ui, "Automatic UNO!", if player.auto_uno { "On" } else { "Off" }) {
            live.command(HostCommand::SetAutoUno(id, !player.auto_uno));
        }
        let is_missed = live.state.game.is_some() && player.contact != Contact::Connected && !player.stand_in;
        if is_missed && button(&format!("Let a bot play for {}", player.name)).wide(ui) {
            command = Some(HostCommand::Cover(id));
        }
        if player.role == Role::Guest && player.contact == Contact::Connected {
            ui.separator();
            note(ui, &format!("{} can take over as host, and will then hold all the cards.", player.name));
            if button("Hand over and leave").wide(ui) {
                command = Some(HostCommand::HandOver { to: id, bot_stays: false });
            }
            if live.state.seated && button("Hand over, and let a bot take my seat").wide(ui) {
                command = Some(HostCommand::HandOver { to: id, bot_stays: true });
            }
        }
    });
    command.iter().for_each(|command| live.command(command.clone()));
    closed || command.is_some()
}

/// Asks the host about the first of those who wait to be let in.
pub fn knock(ui: &mut Ui, live: &Live) {
    let Some((link, name)) = live.state.roster.as_ref().and_then(|roster| roster.knocking.first()) else {
        return;
    };
    let [text, admit, refuse] = cells(ui, 44.0, [1.0, 84.0, 44.0]);
    paint_text(
        ui,
        text,
        Align2::LEFT_CENTER,
        &format!("{name} asks to join"),
        theme::bold(17.0),
        theme::GOLD,
    );
    if button(&format!("Let {name} in"))
        .id(("admit", link))
        .caption("Let in")
        .primary()
        .at(ui, admit)
        .clicked()
    {
        live.command(HostCommand::AnswerKnock(*link, true));
    }
    if button(&format!("Turn {name} away")).id(("refuse", link)).icon(Icon::Cross).at(ui, refuse).clicked() {
        live.command(HostCommand::AnswerKnock(*link, false));
    }
}
