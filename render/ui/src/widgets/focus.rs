//! Moving the focus through a menu with the arrows alone, as a gamepad does.
//!
//! Controls count in the order in which they are shown, not by where they are, so those that are
//! scrolled away or stand askew are reached too. Up and down go from row to row. Left and right go
//! along a row, and on into the next as a reader would.

use egui::{FocusDirection, Id, Key, Modifiers, Order, Rect, Response, Stroke, StrokeKind, Ui, vec2};

use crate::theme::PAPER;
use crate::wording::language;

/// How far an arrow scrolls text when there is no control left to go to.
const NUDGE: f32 = 110.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Button,
    /// Where the focus begins.
    Primary,
    /// It has its own use for left and right.
    Sideways,
}

#[derive(Clone, Copy)]
struct Stop {
    id: Id,
    rect: Rect,
    /// What is scrolled is in no row with what stays.
    clip: Rect,
    kind: Kind,
    is_in_a_panel: bool,
}

#[derive(Clone, Default)]
struct Stops {
    pass: u64,
    of_this_pass: Vec<Stop>,
    of_the_last: Vec<Stop>,
    nudge: f32,
}

fn with_stops<R>(ui: &Ui, read: impl FnOnce(&mut Stops) -> R) -> R {
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| {
        let stops = data.get_temp_mut_or_default::<Stops>(Id::NULL);
        if stops.pass != pass {
            std::mem::swap(&mut stops.of_the_last, &mut stops.of_this_pass);
            stops.of_this_pass.clear();
            (stops.pass, stops.nudge) = (pass, 0.0);
        }
        read(stops)
    })
}

/// Lets the arrows reach a control, and scrolls to it when they or Tab do.
pub fn add_stop(ui: &Ui, response: &Response, kind: Kind) {
    let is_in_a_panel = ui.layer_id().order == Order::Foreground;
    let stop = Stop { id: response.id, rect: response.rect, clip: ui.clip_rect(), kind, is_in_a_panel };
    with_stops(ui, |stops| stops.of_this_pass.push(stop));
    if response.gained_focus() {
        // With the name that may stand over it.
        ui.scroll_to_rect(response.rect.expand2(vec2(0.0, 40.0)), None);
    }
}

pub fn paint_mark(ui: &Ui, id: Id, rect: Rect, radius: u8) {
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.painter().rect_stroke(rect.expand(1.5), radius + 2, Stroke::new(2.5, PAPER), StrokeKind::Outside);
    }
}

pub fn is_in_a_panel(ui: &Ui) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    with_stops(ui, |stops| {
        stops.of_the_last.iter().any(|stop| Some(stop.id) == focused && stop.is_in_a_panel)
    })
}

/// How far the arrows ask to scroll in this frame.
pub fn nudge(ui: &Ui) -> f32 {
    with_stops(ui, |stops| stops.nudge)
}

/// Takes this frame's arrows. It comes before a panel's controls.
pub fn steer(ui: &Ui) {
    for key in [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight] {
        for _ in 0..ui.input(|input| input.num_presses(key)) {
            follow(ui, key);
        }
    }
}

/// Lets Enter find the main button too, while nothing has the focus.
pub fn begin_at_enter(ui: &Ui) {
    if ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(Key::Enter)) {
        follow(ui, Key::Enter);
    }
}

/// For a bar whose left and right mean something else until up or down has brought the focus to it.
/// Going past either end lets go of it again.
pub fn steer_on_request(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    if focused.is_some() || ui.input(|it| it.key_pressed(Key::ArrowUp) || it.key_pressed(Key::ArrowDown)) {
        steer(ui);
    }
    if let Some(focused) = focused.filter(|_| nudge(ui) != 0.0 && !is_in_a_panel(ui)) {
        ui.memory_mut(|memory| memory.surrender_focus(focused));
    }
}

fn follow(ui: &Ui, key: Key) {
    let stops = in_rows(with_stops(ui, |stops| stops.of_the_last.clone()));
    let focused = ui.memory(|memory| memory.focused());
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    let onward = if language().is_right_to_left { Key::ArrowLeft } else { Key::ArrowRight };
    let (is_forward, is_sideways) =
        (key == Key::ArrowDown || key == onward, matches!(key, Key::ArrowLeft | Key::ArrowRight));
    let next = match stops.iter().position(|(_, stop)| Some(stop.id) == focused) {
        Some(at) if is_sideways && stops[at].1.kind == Kind::Sideways => return,
        // Along the row, so that a field's own button isn't passed over.
        Some(at) if is_sideways || stops[at].1.kind == Kind::Sideways => {
            stops.get(if is_forward { at + 1 } else { at.wrapping_sub(1) })
        }
        Some(at) => {
            let (row, from) = stops[at];
            let wanted = if is_forward { row + 1 } else { row.wrapping_sub(1) };
            let distance = |stop: &Stop| (stop.rect.center().x - from.rect.center().x).abs() as u32;
            stops.iter().filter(|(row, _)| *row == wanted).min_by_key(|(_, stop)| distance(stop))
        }
        None => stops.iter().min_by_key(|(_, stop)| (!stop.is_in_a_panel, stop.kind != Kind::Primary)),
    };
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    match next {
        Some((_, stop)) => ui.memory_mut(|memory| memory.request_focus(stop.id)),
        None => with_stops(ui, |stops| stops.nudge += if is_forward { NUDGE } else { -NUDGE }),
    }
}

/// Each with the number of its row, in the order of reading within that.
fn in_rows(stops: Vec<Stop>) -> Vec<(usize, Stop)> {
    let mut rows: Vec<(usize, Stop)> = Vec::new();
    let start = |stop: &Stop| if language().is_right_to_left { -stop.rect.right() } else { stop.rect.left() };
    for stop in stops {
        let row = rows.last().map_or(0, |&(row, last)| {
            let is_beside =
                last.clip == stop.clip && (last.rect.center().y - stop.rect.center().y).abs() < 16.0;
            row + usize::from(!is_beside)
        });
        let before = rows.partition_point(|(its_row, it)| *its_row < row || start(it) <= start(&stop));
        rows.insert(before, (row, stop));
    }
    rows
}
