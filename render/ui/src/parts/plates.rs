//! What is written on the table for anyone who looks: the seats' plates, the stack, and bubbles.

use std::time::Duration;

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use wildstack_game::{Phase, Presence, Seat, View};
use wildstack_protocol::{Contact, PlayerInfo, Roster, TableState};
use wildstack_scene::{Actor, Shot};

use super::{bubbles, tally, team_badge};
use crate::stakes::{near_limit, points_given, team_of};
use crate::state::AppState;
use crate::theme::{self, ALARM, EDGE, GLASS, GLINT, GOLD, GOOD, MUTED, PANEL, PAPER, RAISED};
use crate::tr;
use crate::widgets::{
    Icon, countdown, describe, describe_as, line, plain_fill, pos_of, rect_of, shrunk, steady_width,
};
use crate::wording::{self, Form, cards, dotted, labelled, list, spoken};

pub struct Seats<'a> {
    pub names: &'a [String],
    /// It is there if the view is the live one.
    pub live: Option<&'a TableState>,
    /// In a match.
    pub scores: &'a [u32],
}

/// `own_plate` is false while the prompt has its place.
pub fn show(ui: &Ui, app: AppState, seats: &Seats, own_plate: bool) {
    // Until the deal, the cards on show are a backdrop.
    let scene = &app.presenter.scene;
    if app.presenter.position() == 0 || !matches!(scene.shot(), Shot::Play | Shot::Tally) {
        return;
    }
    let (view, places) = (scene.view(), scene.places());
    for seat in 0..seats.names.len().min(view.seats()) {
        let beside_the_hand =
            (scene.seat_with_the_hand() == Some(seat)).then(|| rect_of(scene.layout().prompt));
        let room = match places.get(seat).copied().flatten() {
            Some(place) => rect_of(place.plate),
            None if beside_the_hand.is_some() && !own_plate => continue,
            // A seat that is out of sight is still described.
            None => beside_the_hand.unwrap_or(Rect::from_min_size(egui::pos2(0.0, -99.0), vec2(120.0, 32.0))),
        };
        let remark = seats.live.and_then(|table| remark(ui, table, view, seat, app.now));
        let points = points_given(view, app.presenter.points_held(), seat)
            .filter(|&points| points > 0)
            .map(|points| match view.is_out(seat) {
                true => tr!("results-gives", points = points),
                false => tr!("seat-holds", points = points),
            })
            .or(seats.scores.get(seat).map(|score| tr!("points-short", points = score)));
        let rect = plate(ui, room, view, seat, seats.names, [remark, points], app);
        if let Some((table, player)) = seats.live.and_then(|table| Some((table, table.player_in(seat)?))) {
            mark_voice(ui, rect, table, player);
        }
    }
    if scene.stack() > 0 {
        let (center, card_length) = scene.stack_badge();
        bubbles::shout(ui, pos_of(center), &format!("+{}", scene.stack()), GOLD, card_length > 55.0, 1.0);
    }
    if let Some(top) = view.top() {
        let (card, count) = (spoken(top), view.draw_count());
        let piles = match view.color().map(|color| wording::color(color, Form::Plain)) {
            Some(color) => tr!("piles", card = card, color = color, count = count),
            None => tr!("piles-without-color", card = card, count = count),
        };
        let words = describe_as(ui, "top-card", rect_of(scene.top_card()), "piles", &piles);
        plain_fill(ui, words, view.color().map_or(RAISED, theme::of_card));
    }
    bubbles::show(ui, app);
    tally::show(ui, app);
}

/// Only for the eye: the lobby's list describes the players.
pub fn show_in_lobby(ui: &Ui, app: AppState, table: &TableState, roster: &Roster) {
    let places =
        app.presenter.scene.places().into_iter().filter(|_| app.presenter.scene.shot() == Shot::Lobby);
    let pairs = roster.pairs();
    for (player, place) in
        roster.players.iter().zip(places).filter_map(|(player, place)| Some((player, place?)))
    {
        let (room, is_me) = (rect_of(place.plate), Some(player.id) == roster.you);
        let name =
            line(ui, &player.name, theme::bold(15.0), if is_me { PANEL } else { PAPER }, room.width() - 20.0);
        let rect = Rect::from_center_size(room.center(), vec2(name.size().x + 20.0, room.height() - 2.0));
        ui.painter().rect(rect, 15, if is_me { PAPER } else { GLASS }, (1.0, GLINT), StrokeKind::Inside);
        ui.painter().galley(rect.center() - name.size() / 2.0, name, PAPER);
        if let Some(team) = pairs.iter().position(|pair| pair.iter().any(|it| it.id == player.id)) {
            ui.painter().rect_stroke(rect, 15, Stroke::new(3.0, theme::of_team(team)), StrokeKind::Outside);
        }
        if table.voice.speaking.contains(&player.id) {
            ui.painter().rect_stroke(rect, 15, Stroke::new(3.0, GOOD), StrokeKind::Outside);
        }
    }
}

/// A plate's edge has its team's color, or else its character's, which tells whose it is at a crowded table.
fn edge_of(app: AppState, seat: Seat, on_turn: bool) -> Stroke {
    let scene = &app.presenter.scene;
    let own_color = |actor: &Actor| theme::of_costume(actor.costume).gamma_multiply(0.75);
    match team_of(scene.view(), seat) {
        _ if on_turn => Stroke::new(1.5, GOLD),
        Some(team) => Stroke::new(2.5, theme::of_team(team)),
        None => Stroke::new(1.5, scene.cast().actors.get(seat).map_or(GLINT, own_color)),
    }
}

/// For a screen reader.
fn team_in_words(view: &View, seat: Seat, names: &[String]) -> Option<String> {
    let (number, partner) = (team_of(view, seat)? + 1, view.partner(seat)?);
    Some(match view.viewer().seat() == Some(partner) {
        true => tr!("seat-team-with-you", number = number),
        false => tr!("seat-team", number = number, name = names.get(partner)?),
    })
}

fn remark(ui: &Ui, table: &TableState, view: &View, seat: Seat, now: Duration) -> Option<String> {
    let player = table.player_in(seat)?;
    let turn = table.turn_time_left(now).filter(|_| view.turn() == seat && view.phase() != Phase::Over);
    let clock = |time: Option<Duration>| time.map(|time| countdown(ui, time));
    match player.contact {
        _ if table.game.as_ref()?.sits_out(seat) => Some(crate::tr!("evening-seat-knocked-out")),
        _ if !view.is_in_round(seat) => None,
        _ if player.stand_in => Some(tr!("seat-stand-in")),
        Contact::Away { .. } if turn.is_some() => Some(tr!("seat-skip-in", time = clock(turn)?)),
        Contact::Away { .. } => Some(match clock(table.removal_time_left(player.id, now)) {
            Some(time) => tr!("seat-away-for", time = time),
            None => tr!("seat-away"),
        }),
        Contact::Reconnecting => Some(tr!("seat-offline")),
        Contact::Connected | Contact::Gone => clock(turn).or(player.auto_uno.then(|| tr!("seat-auto-uno"))),
    }
}

fn mark_voice(ui: &Ui, plate: Rect, table: &TableState, player: &PlayerInfo) {
    if !player.speaker.is_some_and(|speaker| speaker.mic) {
        return;
    }
    let (icon, fill, state) =
        match (table.voice.muted.contains(&player.id), table.voice.speaking.contains(&player.id)) {
            (true, _) => (Icon::SoundOff, RAISED, tr!("voice-muted", name = &player.name)),
            (false, true) => (Icon::Mic, GOOD, tr!("voice-speaking", name = &player.name)),
            (false, false) => (Icon::Mic, RAISED, tr!("voice-open", name = &player.name)),
        };
    if fill == GOOD {
        ui.painter().rect_stroke(plate, plate.height() / 2.0, Stroke::new(3.0, GOOD), StrokeKind::Outside);
    }
    let badge = Rect::from_center_size(plate.left_top() + vec2(6.0, -8.0), vec2(22.0, 22.0));
    ui.painter().circle(badge.center(), 11.0, fill, Stroke::new(1.5, PANEL));
    icon.paint(ui.painter(), badge.center(), 6.0, PAPER);
    describe(ui, badge, ("voice", player.id), &state);
}

/// Where the two don't fit, the remark comes before the points. Gives where it went.
fn plate(
    ui: &Ui,
    room: Rect,
    view: &View,
    seat: Seat,
    names: &[String],
    [remark, points]: [Option<String>; 2],
    app: AppState,
) -> Rect {
    let (presence, count, called) =
        (view.presence(seat), view.hand(seat).len(), view.has_called(seat) && !view.is_over());
    // It lights up with its seat, as the card before lands.
    let (on_turn, name) = (app.presenter.scene.seat_on_turn() == Some(seat), &names[seat]);
    let (is_out, limit) = (view.is_out(seat), near_limit(view, seat));
    let remark = remark.or_else(|| match presence {
        Presence::Left => Some(tr!("seat-left")),
        _ if is_out => Some(tr!("seat-out")),
        Presence::Away => Some(tr!("seat-away")),
        _ => None,
    });
    let (fill, ink, soft_ink) = match (on_turn, presence) {
        (true, _) => (PAPER, PANEL, EDGE),
        (false, Presence::Here) if !is_out => (GLASS, PAPER, MUTED),
        (false, _) => (PANEL.gamma_multiply(0.85), MUTED, MUTED),
    };
    let roomy = room.width() >= 150.0;
    let tally = match limit {
        _ if is_out => String::new(),
        _ if called && roomy => tr!("seat-count-called", count = count),
        _ if called => format!("{count}!"),
        Some(limit) if room.width() >= 124.0 => format!("{count}/{limit}"),
        _ => count.to_string(),
    };
    // What matters least comes last, and goes first for want of room.
    let aside = match limit.filter(|_| !tally.contains('/')) {
        Some(limit) => Some(tr!("seat-limit", limit = limit)),
        None => {
            view.partner(seat).filter(|&it| view.viewer().seat() == Some(it)).map(|_| tr!("seat-partner"))
        }
    };
    let (tally_fill, tally_ink) = match on_turn {
        _ if called => (GOLD, PANEL),
        _ if limit.is_some() => (ALARM, Color32::WHITE),
        true => (PANEL.gamma_multiply(0.13), ink),
        false => (RAISED, ink),
    };
    let tally = line(ui, &tally, theme::bold(15.0), tally_ink, 80.0);
    let (margin, tally_width) = (10.0, (tally.size().x + 10.0).max(24.0));
    let text_room = room.width().min(172.0) - margin - tally_width - 8.0;
    // With a second line, the name moves up and the two share the plate's height.
    let second: Vec<_> = [&points, &remark, &aside].into_iter().flatten().collect();
    let is_whole = |text: &String| steady_width(ui, text, theme::regular(12.0)) <= text_room + 4.0;
    let second = Some(dotted(second))
        .filter(|both| !both.is_empty() && is_whole(both))
        .or(remark.clone())
        .or(points.clone())
        .or(aside.clone());
    let second = second.as_ref();
    let fitting = |size: &f32| line(ui, name, theme::bold(*size), ink, f32::INFINITY).size().x <= text_room;
    let name_size = [16.0].into_iter().find(|size| second.is_none() && fitting(size)).unwrap_or(14.0);
    let name_line = line(ui, name, theme::bold(name_size), ink, text_room);
    let remark_line =
        second.map(|remark| shrunk(ui, remark, theme::regular(12.0), soft_ink, text_room + 4.0));
    let remark_width = second.map(|remark| steady_width(ui, remark, theme::regular(12.0)) + 2.0);
    let text_width = name_line.size().x.max(remark_width.unwrap_or(0.0).min(text_room));
    let width = (margin + text_width + tally_width + 11.0).min(room.width());
    let rect = Rect::from_center_size(room.center(), vec2(width, 32.0));

    let (painter, radius) = (ui.painter(), rect.height() / 2.0);
    let halo = if on_turn { GOLD.gamma_multiply(0.45) } else { Color32::from_black_alpha(80) };
    painter.add(egui::Shadow { offset: [0, 1], blur: 18, spread: 1, color: halo }.as_shape(rect, radius));
    painter.rect(rect, radius, fill, edge_of(app, seat, on_turn), StrokeKind::Inside);
    let text_at = |y: f32, height: f32| rect.left_center() + vec2(margin, y - height / 2.0);
    painter.galley(text_at(if second.is_some() { -6.5 } else { 0.0 }, name_line.size().y), name_line, ink);
    remark_line.into_iter().for_each(|line| painter.galley(text_at(7.0, line.size().y), line, soft_ink));
    let badge = Align2::RIGHT_CENTER.align_size_within_rect(vec2(tally_width, 24.0), rect.shrink(4.0));
    painter.rect_filled(badge, 13.0, tally_fill);
    painter.galley(badge.center() - tally.size() / 2.0, tally, ink);
    if is_out {
        Icon::Cross.paint(painter, badge.center(), 5.5, ALARM);
    }
    team_of(view, seat)
        .into_iter()
        .for_each(|team| team_badge::paint(ui, rect.left_bottom() + vec2(0.0, -3.0), team));

    let state = [
        (!is_out).then(|| cards(count)),
        limit.map(|limit| tr!("seat-near-limit", limit = limit)),
        called.then(|| tr!("seat-called")),
        on_turn.then(|| tr!("seat-on-turn")),
        remark,
        points,
        team_in_words(view, seat, names),
    ];
    let state = list(state.into_iter().flatten());
    let words = describe_as(ui, "seat", rect, ("plate", seat), &labelled(name, &state));
    plain_fill(ui, words, if on_turn { PAPER } else { PANEL });
    rect
}
