//! Who waits for a seat, and the ways in that the host can open for them.

use egui::{Align2, Ui};
use wildstack_net_types::LinkId;
use wildstack_protocol::{Contact, Hindrance, HostCommand, Latecomer, PeopleCommand, PlayerInfo, Role};

use super::page::Page;
use crate::output::Output;
use crate::state::TableModel;
use crate::theme::{GOOD, PAPER, Type};
use crate::tr;
use crate::widgets::{button, cells, describe, dialog, mirrored, note, paint_text, subheading};
use crate::wording::people;

/// Gives the page to open.
pub fn list(ui: &mut Ui, table: &TableModel) -> Option<Page> {
    let (latecomers, mut page) = (&table.state.latecomers, None);
    if !latecomers.is_empty() {
        subheading(ui, &tr!("people-waiting-heading"));
    }
    for Latecomer { link, name, .. } in latecomers {
        let [text, open] = cells(ui, 44.0, [1.0, 110.0]);
        paint_text(ui, text, mirrored(Align2::LEFT_CENTER), name, Type::Label.font(), PAPER);
        describe(ui, text, ("latecomer", link), &tr!("people-waits", name = name.as_str()));
        let (label, caption) = (tr!("people-find-seat", name = name.as_str()), tr!("people-find-seat-short"));
        if button(("listed latecomer", link), &label).caption(&caption).at(ui, open).clicked() {
            page = Some(Page::Latecomer(*link));
        }
    }
    page
}

/// For the one who asks to be let in on `link`, if they have the name of a player who is missed.
pub fn offer_own_seat(ui: &mut Ui, table: &TableModel, link: LinkId, out: &mut Output) {
    let latecomer = table.state.latecomers.iter().find(|it| it.link == link);
    let namesake = latecomer.and_then(|it| table.state.player(it.namesake?));
    if let Some(player) = namesake.filter(|it| it.contact != Contact::Connected)
        && own_seat_button(ui, link, player)
    {
        out.push(PeopleCommand::GiveSeat(link, player.id));
    }
}

fn own_seat_button(ui: &mut Ui, link: LinkId, player: &PlayerInfo) -> bool {
    button(("own seat", link), &tr!("people-give-own-seat", name = player.name.as_str())).fill(GOOD).wide(ui)
}

/// Says whether it should close, as it does once they wait no longer.
pub fn show(ui: &Ui, table: &TableModel, link: LinkId, out: &mut Output) -> bool {
    let Some(latecomer) = table.state.latecomers.iter().find(|it| it.link == link) else { return true };
    let mut command = None;
    let closed = dialog(ui, Page::Latecomer(link), &latecomer.name, 420.0, |ui| {
        command = ways_in(ui, table, latecomer).map(HostCommand::People);
        note(ui, &tr!("people-next-game"));
        if button("turn away", &tr!("people-turn-away")).glass().wide(ui) {
            command = Some(HostCommand::AnswerJoinRequest(link, false));
        }
    });
    command.map(|command| out.push(command)).is_some() || closed
}

fn ways_in(ui: &mut Ui, table: &TableModel, latecomer: &Latecomer) -> Option<PeopleCommand> {
    let (link, mut command) = (latecomer.link, None);
    let holders = || latecomer.seats.iter().filter_map(|&id| table.state.player(id));
    let is_bot = |player: &&PlayerInfo| matches!(player.role, Role::Bot(_));
    for person in holders().filter(|it| !is_bot(it)) {
        let name = person.name.as_str();
        let is_picked = match latecomer.namesake == Some(person.id) {
            true => own_seat_button(ui, link, person),
            false => button(("seat", person.id), &tr!("people-take-offline-seat", player = name)).wide(ui),
        };
        note(ui, &tr!("people-own-seat-meaning", name = name));
        command = command.or(is_picked.then_some(PeopleCommand::GiveSeat(link, person.id)));
    }
    for bot in holders().filter(is_bot) {
        if button(("seat", bot.id), &tr!("people-take-bot-seat", bot = bot.name.as_str())).wide(ui) {
            command = Some(PeopleCommand::GiveSeat(link, bot.id));
        }
    }
    if latecomer.knows_a_hand && latecomer.namesake.is_none() {
        note(ui, &people::hindrance(Hindrance::KnowsAHand));
    } else if holders().any(|it| is_bot(&it)) && table.is_playing() {
        note(ui, &tr!("people-bot-seat-meaning"));
    }
    match latecomer.no_next_round {
        Some(Hindrance::NoNextRound) => {}
        no_next_round => {
            if button("deal in", &tr!("people-deal-in")).enabled(no_next_round.is_none()).wide(ui) {
                command = Some(PeopleCommand::DealIn(link));
            }
            note(ui, &no_next_round.map_or_else(|| tr!("people-deal-in-meaning"), people::hindrance));
        }
    }
    command
}
