//! The list of who is at the table.

use egui::{Align2, Ui, vec2};
use wildstack_assets::Costume;
use wildstack_protocol::{Contact, HostCommand, PlayerInfo, Role, Roster, clean_name};

use super::page::{Navigation, Page};
use super::pairing::{self, Picking};
use super::voice;
use crate::output::Output;
use crate::parts::pictures::character;
use crate::state::TableModel;
use crate::theme::{self, MUTED, PAPER, TILE, Type};
use crate::tr;
use crate::widgets::{Icon, RADIUS, button, cells, describe, finger, gap, mirrored, mirrored_in, paint_text};
use crate::wording;

pub fn list(ui: &mut Ui, table: &TableModel, roster: &Roster, out: &mut Output) -> Option<Navigation> {
    let gap = gap(ui, 6.0);
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, gap);
    let (teams, looks, mut page) = (pairing::teams(table, roster), roster.looks(), None);
    let can_pick = table.is_host() && !table.is_playing() && !teams.is_empty();
    let picking = can_pick.then(|| Picking::begin(ui, roster));
    let team_of =
        |player: &PlayerInfo| teams.iter().position(|pair| pair.iter().any(|it| it.id == player.id));
    let mut listed: Vec<_> =
        roster.players.iter().enumerate().filter(|(_, it)| it.contact != Contact::Gone).collect();
    listed.sort_by_key(|&(_, player)| team_of(player).unwrap_or(usize::MAX));
    let mut last_team = None;
    for (place, player) in listed {
        let team = team_of(player);
        if let Some(team) = team.filter(|_| team != last_team) {
            pairing::heading(ui, team, teams[team]);
        }
        last_team = team;
        let listing = Listing { place, team, costume: Costume::from_numbers(looks[place].0) };
        page = row(ui, table, player, listing, picking.as_ref(), out).or(page);
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing - gap);
    page.map(Navigation::Open)
}

struct Listing {
    /// Where in the roster the player is.
    place: usize,
    team: Option<usize>,
    costume: Costume,
}

/// Gives the page to open.
fn row(
    ui: &mut Ui,
    table: &TableModel,
    player: &PlayerInfo,
    Listing { place, team, costume }: Listing,
    picking: Option<&Picking>,
    out: &mut Output,
) -> Option<Page> {
    let (state, id, name) = (&table.state, player.id, &player.name);
    let (is_me, is_bot) = (state.me().is_some_and(|me| me.id == id), matches!(player.role, Role::Bot(_)));
    let mutable = table.has_voice() && !is_bot && !is_me;
    let has_options = table.is_host() && !is_bot;
    let movable = table.is_host() && state.game.is_none() && place > 0 && team.is_none();
    let removable = table.is_host() && player.role != Role::Host && table.daily().is_none();

    let [row] = cells(ui, 46.0, [1.0]);
    ui.painter().rect_filled(row, RADIUS, TILE);
    if let Some(team) = team {
        ui.painter().rect_stroke(row, RADIUS, (1.5, theme::of_team(team)), egui::StrokeKind::Inside);
    }
    let (face, mut text) = row.shrink2(vec2(0.0, 4.0)).split_left_right_at_x(row.left() + 50.0);
    // They touch, so that four leave room for a name.
    let shown = [picking.is_some(), removable, movable, has_options, mutable];
    let [pair, remove, up, options, mute] = shown.map(|is_shown| {
        let right = text.right();
        text.max.x -= if is_shown { finger(ui) } else { 0.0 };
        mirrored_in(row, row.with_min_x(text.right()).with_max_x(right))
    });
    let [face, text] = [face, text].map(|part| mirrored_in(row, part));
    character::paint(ui.painter(), face, costume);
    let remark = remark(player, is_me);
    let align = if remark.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_TOP };
    paint_text(ui, text, mirrored(align), name, Type::Label.font(), PAPER);
    paint_text(ui, text, mirrored(Align2::LEFT_BOTTOM), &remark, Type::Caption.font(), MUTED);
    describe(
        ui,
        text,
        ("player", id),
        &if remark.is_empty() { name.clone() } else { wording::list([name, &remark]) },
    );

    if mutable {
        voice::mute_button(ui, mute, &state.voice, player, out);
    }
    let is_clicked =
        |id, name: String, icon, cell| button(id, &name).icon(icon).bare().at(ui, cell).clicked();
    let mut page = None;
    if has_options && is_clicked(("options", id), tr!("player-options", name = name), Icon::More, options) {
        page = Some(Page::Player(id));
    }
    if movable && is_clicked(("move up", id), tr!("player-move-up", name = name), Icon::Up, up) {
        out.push(HostCommand::MoveUp(id));
    }
    if removable && is_clicked(("remove", id), tr!("player-remove", name = name), Icon::Cross, remove) {
        // A bot that has no game yet is added again with one press.
        if is_bot && state.game.is_none() {
            out.push(HostCommand::Remove(id));
        } else {
            page = Some(Page::ConfirmRemoving(id));
        }
    }
    picking.into_iter().for_each(|picking| picking.button(ui, pair, player, out));
    page
}

fn remark(player: &PlayerInfo, is_me: bool) -> String {
    let role = match &player.role {
        Role::Host => Some(tr!("player-host")),
        Role::Bot(level) => Some(tr!("player-bot", level = clean_name(level))),
        Role::Guest => None,
    };
    let contact = match player.contact {
        _ if player.stand_in => Some(tr!("player-stand-in")),
        Contact::Connected => None,
        Contact::Reconnecting => Some(tr!("seat-offline")),
        Contact::Away { .. } => Some(tr!("seat-away")),
        Contact::Gone => Some(tr!("seat-left")),
    };
    let remarks =
        [is_me.then(|| tr!("player-you")), role, player.auto_uno.then(|| tr!("seat-auto-uno")), contact];
    wording::list(remarks.into_iter().flatten())
}
