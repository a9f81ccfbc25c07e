//! What is written on the table for anyone who looks: the seats' plates, the stack, and bubbles.

use std::time::Duration;

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use wildstack_game::{Phase, Presence, Seat, View};
use wildstack_protocol::{Contact, TableState};

use super::{avatar, bubbles};
use crate::state::AppState;
use crate::theme::{self, EDGE, GOLD, GOOD, MUTED, PANEL, PAPER, RAISED};
use crate::widgets::{
    Icon, countdown, describe, describe_as, line, pill, plain_fill, pos_of, rect_of, steady_width,
};
use crate::wording::{cards, spoken};

/// `table` is there if the view is the live one. `own_plate` is false while the prompt has its place.
pub fn show(ui: &Ui, app: AppState, names: &[String], table: Option<&TableState>, own_plate: bool) {
    // Until the deal, the cards on show are a backdrop.
    if app.presenter.position() == 0 {
        return;
    }
    let scene = &app.presenter.scene;
    let view = scene.view();
    for (seat, name) in names.iter().enumerate().take(view.seats()) {
        if own_plate || view.viewer().seat() != Some(seat) {
            let remark = table.and_then(|table| remark(ui, table, view, seat, app.now));
            let rect = plate(ui, rect_of(scene.place_of(seat).plate), view, seat, name, remark);
            table.into_iter().for_each(|table| mark_voice(ui, rect, table, seat));
        }
    }
    let layout = scene.layout();
    if view.pending() > 0 {
        pill(ui, pos_of(layout.badge()), &format!("+{}", view.pending()), 28.0, PAPER, 1.0);
    }
    if let Some(top) = view.top() {
        let color = view.color().map(|color| format!(", the color is {color}")).unwrap_or_default();
        let piles = Rect::from_center_size(pos_of(layout.center()), vec2(120.0, 80.0));
        let words = describe_as(
            ui,
            "top-card",
            piles,
            "piles",
            &format!("The top card is {}{color}. {} to draw.", spoken(top), cards(view.draw_count())),
        );
        plain_fill(ui, words, view.color().map_or(RAISED, theme::of_card));
    }
    bubbles::show(ui, app);
}

fn remark(ui: &Ui, table: &TableState, view: &View, seat: Seat, now: Duration) -> Option<String> {
    let player = table.player_in(seat)?;
    let turn = table.turn_time_left(now).filter(|_| view.turn() == seat && view.phase() != Phase::Over);
    let timed = |word: &str, time: Option<Duration>| {
        Some(format!("{word}{}", time.map(|time| format!(" {}", countdown(ui, time))).unwrap_or_default()))
    };
    match player.contact {
        _ if view.presence(seat) == Presence::Left => None,
        _ if player.stand_in => Some("bot plays".to_owned()),
        Contact::Away { .. } if turn.is_some() => timed("skip in", turn),
        Contact::Away { .. } => timed("away", table.removal_time_left(player.id, now)),
        Contact::Reconnecting => Some("offline".to_owned()),
        Contact::Connected | Contact::Gone => {
            turn.map(|time| countdown(ui, time)).or(player.auto_uno.then(|| "auto UNO!".to_owned()))
        }
    }
}

fn mark_voice(ui: &Ui, plate: Rect, table: &TableState, seat: Seat) {
    let Some(player) =
        table.player_in(seat).filter(|player| player.speaker.is_some_and(|speaker| speaker.mic))
    else {
        return;
    };
    let (icon, fill, state) =
        match (table.voice.muted.contains(&player.id), table.voice.speaking.contains(&player.id)) {
            (true, _) => (Icon::SoundOff, RAISED, "is muted"),
            (false, true) => (Icon::Mic, GOOD, "is speaking"),
            (false, false) => (Icon::Mic, RAISED, "has the microphone on"),
        };
    if fill == GOOD {
        ui.painter().rect_stroke(plate, plate.height() / 2.0, Stroke::new(3.0, GOOD), StrokeKind::Outside);
    }
    let badge = Rect::from_center_size(plate.left_top() + vec2(6.0, -2.0), vec2(22.0, 22.0));
    ui.painter().circle(badge.center(), 11.0, fill, Stroke::new(1.5, PANEL));
    icon.paint(ui.painter(), badge.center(), 6.0, PAPER);
    describe(ui, badge, ("voice", seat), &format!("{} {state}", player.name));
}

/// Gives where it went.
fn plate(ui: &Ui, room: Rect, view: &View, seat: Seat, name: &str, remark: Option<String>) -> Rect {
    let (presence, count, called) =
        (view.presence(seat), view.hand(seat).len(), view.has_called(seat) && !view.is_over());
    let on_turn = view.turn() == seat && view.phase() != Phase::Over;
    let remark = remark.or_else(|| {
        (presence != Presence::Here)
            .then(|| if presence == Presence::Left { "left" } else { "away" }.to_owned())
    });
    let (fill, ink, soft_ink) = match (on_turn, presence) {
        (true, _) => (PAPER, PANEL, EDGE),
        (false, Presence::Here) => (PANEL.gamma_multiply(0.94), PAPER, MUTED),
        (false, _) => (PANEL.gamma_multiply(0.85), MUTED, MUTED),
    };
    let roomy = room.width() >= 150.0;
    let tally = if called && roomy {
        format!("{count} UNO!")
    } else if called {
        format!("{count}!")
    } else {
        count.to_string()
    };
    let tally = line(ui, &tally, theme::bold(15.0), if called { PANEL } else { ink }, 80.0);
    let (avatar, tally_width) = (if roomy { 38.0 } else { 11.0 }, (tally.size().x + 14.0).max(26.0));
    let text_room = room.width() - avatar - tally_width - 11.0;
    // With a remark, the name moves up and the two share the plate's height.
    let name_line = line(ui, name, theme::bold(if remark.is_some() { 14.0 } else { 16.0 }), ink, text_room);
    let remark_line =
        remark.as_ref().map(|remark| line(ui, remark, theme::regular(12.0), soft_ink, text_room + 4.0));
    let remark_width = remark.as_ref().map(|remark| steady_width(ui, remark, theme::regular(12.0)) + 4.0);
    let text_width = name_line.size().x.max(remark_width.unwrap_or(0.0).min(text_room));
    let rect =
        Rect::from_center_size(room.center(), vec2(avatar + text_width + tally_width + 13.0, room.height()));

    let (painter, radius) = (ui.painter(), rect.height() / 2.0);
    let halo = if on_turn { GOLD.gamma_multiply(0.45) } else { Color32::from_black_alpha(80) };
    painter.add(egui::Shadow { offset: [0, 1], blur: 18, spread: 1, color: halo }.as_shape(rect, radius));
    painter.rect(rect, radius, fill, Stroke::new(1.0, if on_turn { GOLD } else { EDGE }), StrokeKind::Inside);
    if roomy {
        avatar::paint(ui, rect.left_center() + vec2(radius, 0.0), 14.0, seat, name);
    }
    let text_at = |y: f32, height: f32| rect.left_center() + vec2(avatar, y - height / 2.0);
    painter.galley(text_at(if remark.is_some() { -6.5 } else { 0.0 }, name_line.size().y), name_line, ink);
    remark_line.into_iter().for_each(|line| painter.galley(text_at(8.0, line.size().y), line, soft_ink));
    let badge = Align2::RIGHT_CENTER.align_size_within_rect(vec2(tally_width, 26.0), rect.shrink(5.0));
    painter.rect_filled(
        badge,
        13.0,
        if called {
            GOLD
        } else if on_turn {
            PANEL.gamma_multiply(0.13)
        } else {
            RAISED
        },
    );
    painter.galley(badge.center() - tally.size() / 2.0, tally, ink);

    let extras = [called.then_some("called UNO!"), on_turn.then_some("on turn"), remark.as_deref()];
    let extras: String = extras.into_iter().flatten().map(|extra| format!(", {extra}")).collect();
    let words = describe_as(ui, "seat", rect, ("plate", seat), &format!("{name}: {}{extras}", cards(count)));
    plain_fill(ui, words, if on_turn { PAPER } else { PANEL });
    rect
}
