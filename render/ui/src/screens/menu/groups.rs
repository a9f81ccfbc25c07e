//! The groups that this player has hosted or played with.

use egui::Ui;
use wildstack_net_types::LongId;
use wildstack_protocol::{GroupEntry, GroupHosting};

use crate::intent::{GroupIntent, Intent};
use crate::message::Copied;
use crate::output::Output;
use crate::parts::group::{all_time_standings, ask_for_name};
use crate::theme::PAPER;
use crate::tr;
use crate::widgets::{Icon, ROW, button, cells, confirm, dialog, note, passage};
use crate::wording::dotted;

#[derive(Clone, Copy, Debug, Hash)]
pub enum Page {
    List,
    Details(LongId),
    ConfirmForgetting(LongId),
}

/// The group that has met last. Says whether the whole list is asked for.
pub fn show_newest(ui: &mut Ui, groups: &[GroupEntry], out: &mut Output) -> bool {
    let Some(entry) = groups.first() else {
        return button("groups", &tr!("groups-offer")).with_icon(Icon::Link).glass().wide(ui);
    };
    let ([newest, all], (verb, intent)) = (cells(ui, ROW, [1.0, ROW]), usual_way_in(entry));
    if button("newest group", &verb).with_icon(Icon::People).at(ui, newest).clicked() {
        out.push(intent);
    }
    let name = tr!("groups-all");
    button("groups", &name).icon(Icon::List).hint(&name).at(ui, all).clicked()
}

fn usual_way_in(entry: &GroupEntry) -> (String, GroupIntent) {
    let (name, table) = (entry.group.name.as_str(), entry.table);
    match (entry.hosting, &entry.visit) {
        (Some(GroupHosting::Interrupted), _) => {
            (tr!("group-resume", group = name), GroupIntent::Resume(table))
        }
        (Some(GroupHosting::Due), _) | (_, None) => {
            (tr!("group-open", group = name), GroupIntent::Open(table))
        }
        (_, Some(_)) => (tr!("group-join", group = name), GroupIntent::Join(table)),
    }
}

/// Gives the page to show next, if any.
pub fn show(ui: &Ui, page: Page, groups: &[GroupEntry], out: &mut Output) -> Option<Page> {
    let (Page::Details(table) | Page::ConfirmForgetting(table)) = page else { return list(ui, groups, out) };
    let Some(entry) = groups.iter().find(|entry| entry.table == table) else { return Some(Page::List) };
    if let Page::Details(_) = page {
        return Some(details(ui, entry, out));
    }
    let consequence =
        if entry.hosting.is_some() { tr!("group-forget-as-host") } else { tr!("group-forget-as-guest") };
    let question = tr!("group-forget-question", group = entry.group.name.as_str());
    Some(match confirm(ui, page, &question, &consequence, &tr!("group-forget-confirm")) {
        None => page,
        Some(false) => Page::Details(table),
        Some(true) => {
            out.push(GroupIntent::Forget(table));
            Page::List
        }
    })
}

fn list(ui: &Ui, groups: &[GroupEntry], out: &mut Output) -> Option<Page> {
    let mut next = Page::List;
    let closed = dialog(ui, "groups", &tr!("groups"), 520.0, |ui| {
        note(ui, &tr!("groups-meaning"));
        if let Some(name) = ask_for_name(ui, "", &tr!("group-start")) {
            out.push(GroupIntent::Found(name));
        }
        for entry in groups {
            ui.separator();
            passage(ui, &entry.group.name, &summary(entry));
            let ([enter, more], (verb, intent)) = (cells(ui, ROW, [1.0, ROW]), usual_way_in(entry));
            if button(("enter group", entry.table), &verb).fill(PAPER).at(ui, enter).clicked() {
                out.push(intent);
            }
            let name = tr!("group-details", group = entry.group.name.as_str());
            if button(("group", entry.table), &name).icon(Icon::More).hint(&name).at(ui, more).clicked() {
                next = Page::Details(entry.table);
            }
        }
    });
    (!closed).then_some(next)
}

fn summary(entry: &GroupEntry) -> String {
    let (standings, _) = entry.group.standings(None);
    let leader = standings.rows().first().map(|row| tr!("group-leader", name = row.name.as_str()));
    dotted(std::iter::once(tr!("group-evenings", count = entry.group.evenings())).chain(leader))
}

fn details(ui: &Ui, entry: &GroupEntry, out: &mut Output) -> Page {
    let (table, name) = (entry.table, entry.group.name.as_str());
    let mut next = Page::Details(table);
    let closed = dialog(ui, next, name, 520.0, |ui| {
        if entry.hosting.is_some() && button("open", &tr!("group-open-new")).with_icon(Icon::People).wide(ui)
        {
            out.push(GroupIntent::Open(table));
        }
        if entry.visit.is_some() && button("join", &tr!("group-join-as-guest")).with_icon(Icon::Door).wide(ui)
        {
            out.push(GroupIntent::Join(table));
        }
        if let Some(link) = &entry.link
            && button("link", &tr!("group-copy-link")).with_icon(Icon::Link).wide(ui)
        {
            out.push(Intent::Copy { text: link.clone(), what: Copied::InviteLink });
        }
        all_time_standings(ui, &entry.group, None);
        ui.separator();
        if let Some(name) = entry.hosting.and_then(|_| ask_for_name(ui, name, &tr!("group-rename"))) {
            out.push(GroupIntent::Rename(table, name));
        }
        if button("forget", &tr!("group-forget")).with_icon(Icon::Bin).glass().wide(ui) {
            next = Page::ConfirmForgetting(table);
        }
    });
    if closed { Page::List } else { next }
}
