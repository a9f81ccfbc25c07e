//! Each player's last line, for a few seconds, over their character.

use std::time::Duration;

use egui::{Align2, Color32, Id, LayerId, Order, Pos2, Rect, Shape, Stroke, Ui, UiBuilder, pos2, vec2};
use wildstack_protocol::{ChatEntry, PlayerId, chat_length};
use wildstack_scene::Shot;

use super::lines;
use crate::state::{AppState, TableModel};
use crate::theme::{PANEL, PAPER, Type};
use crate::widgets::{RADIUS, fitted, place_text, pos_of, rect_of};
use crate::wording::chat::{chat_line, said};

const SHORTEST: Duration = Duration::from_secs(4);
const PER_CHARACTER: Duration = Duration::from_millis(60);
/// A bubble shows about this many characters, and the panel has the rest.
const CHARACTERS_READ: usize = 80;
const PADDING: egui::Vec2 = vec2(11.0, 7.0);
const TAIL: f32 = 8.0;
const BELOW_THE_TOP_BAR: f32 = 58.0;

/// Someone who is out of sight, or whose bubble would cover another, speaks by name from under `button`,
/// unless the `panel` is open.
pub fn show(ui: &Ui, app: AppState, table: &TableModel, button: Rect, panel: Option<Rect>) {
    let mut latest: Vec<&ChatEntry> = Vec::new();
    for entry in lines::audible(table).rev() {
        if latest.iter().all(|later| later.line.from != entry.line.from) {
            latest.push(entry);
        }
    }
    let (screen, id) = (ui.ctx().content_rect(), Id::unique("speech"));
    let layer = UiBuilder::new().layer_id(LayerId::new(Order::Middle, id)).max_rect(screen);
    let ui = &Ui::new(ui.ctx().clone(), id, layer);
    let width = (0.45 * screen.width()).min(240.0);
    // A lobby's button is at the foot of the room.
    let is_high = button.top() < BELOW_THE_TOP_BAR;
    let corner = pos2(button.right(), 8.0 + if is_high { button.bottom() } else { BELOW_THE_TOP_BAR });
    let mut placed: Vec<Rect> = Vec::new();
    for ChatEntry { line, heard_at, .. } in latest.into_iter().rev() {
        let text = said(&line.words);
        let lasts = SHORTEST + PER_CHARACTER * chat_length(&text).min(CHARACTERS_READ) as u32;
        let Some(left) = heard_at.and_then(|at| (at + lasts).checked_sub(app.now)) else { continue };
        ui.ctx().request_repaint_after(left);
        let written = |text: &str| fitted(ui, text, &[Type::Body, Type::Caption], PANEL, width, 3);
        let mut words = written(&text);
        let size = words.size() + 2.0 * PADDING;
        let over =
            |mouth| kept_in_sight(Align2::CENTER_BOTTOM.anchor_size(mouth - vec2(0.0, TAIL), size), screen);
        let covered = |rect: Rect| placed.iter().find(|other| other.intersects(rect));
        let mouth =
            mouth_of(app, table, line.from, panel.is_some()).filter(|&it| covered(over(it)).is_none());
        if panel.is_some_and(|panel| mouth.is_none_or(|mouth| panel.contains(mouth))) {
            continue;
        }
        let rect = mouth.map(over).unwrap_or_else(|| {
            words = written(&chat_line(line));
            let mut rect =
                kept_in_sight(Align2::RIGHT_TOP.anchor_size(corner, words.size() + 2.0 * PADDING), screen);
            while let Some(other) = covered(rect) {
                rect = rect.translate(vec2(0.0, other.bottom() + 4.0 - rect.top()));
            }
            rect
        });
        placed.push(rect);
        let shadow =
            egui::Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(90) };
        ui.painter().add(shadow.as_shape(rect, RADIUS));
        ui.painter().rect_filled(rect, RADIUS, PAPER);
        if let Some(mouth) = mouth {
            let x = mouth.x.min(rect.right() - 18.0).max(rect.left() + 18.0);
            let tail =
                [(-TAIL, -1.0), (TAIL, -1.0), (0.0, TAIL)].map(|(dx, dy)| pos2(x + dx, rect.bottom() + dy));
            ui.painter().add(Shape::convex_polygon(tail.to_vec(), PAPER, Stroke::NONE));
        }
        place_text(ui, rect, Align2::CENTER_CENTER, words);
    }
}

/// Where a bubble's tail points.
fn mouth_of(app: AppState, table: &TableModel, speaker: PlayerId, is_open: bool) -> Option<Pos2> {
    let scene = &app.presenter.scene;
    let seat = match scene.shot() {
        Shot::Lobby => table.state.roster.as_ref()?.players.iter().position(|player| player.id == speaker),
        _ => table.state.seat_of(speaker),
    }?;
    let layout = scene.layout();
    match layout.hand.map(rect_of).filter(|_| scene.seat_with_the_hand() == Some(seat)) {
        // With the panel open, the player has their own line before them, and needs to see the piles.
        Some(hand) => (!is_open).then(|| pos2(hand.center().x, hand.top().min(layout.prompt.min.y))),
        None => scene.above_the_head(seat).map(|point| pos_of(point) + vec2(0.0, 10.0)),
    }
}

/// The top corners have the table's name and the buttons.
fn kept_in_sight(rect: Rect, screen: Rect) -> Rect {
    let is_in_a_corner = rect.left() < 290.0 || rect.right() > screen.right() - 190.0;
    let top = rect.top().max(if is_in_a_corner { BELOW_THE_TOP_BAR } else { 4.0 });
    Rect::from_min_size(pos2(rect.left().min(screen.right() - 4.0 - rect.width()).max(4.0), top), rect.size())
}
