//! The chart of each side's chance to win through the round on show.

use std::ops::RangeInclusive;

use egui::{Align2, Color32, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};
use wildstack_assets::Costume;
use wildstack_game::Seat;

use super::marker::Marker;
use crate::cast;
use crate::parts::pictures::character;
use crate::state::{ReplayModel, WinChances};
use crate::theme::{self, EDGE, MUTED, PANEL, PAPER, WELL};
use crate::tr;
use crate::widgets::{
    button, describe, finger, line, mirrored, mirrored_in, paint_text, place_text, share_out,
};
use crate::wording::{labelled, list, percent};

const LEGEND_ROW: f32 = 22.0;
const NARROWEST_ENTRY: f32 = 112.0;
/// For each of two partners, who share one figure.
const NARROWEST_IN_A_TEAM: f32 = 80.0;
const MARKER_ROW: f32 = 26.0;
/// Above the legend, and between it and the plot.
const GAP: f32 = 6.0;
const HEAD: f32 = 20.0;

/// A seat, or both seats of a team, with its line's color.
struct Side {
    seats: Vec<(Seat, Costume)>,
    color: Color32,
}

impl Side {
    fn chance(&self, point: &WinChances) -> f32 {
        self.seats.iter().filter_map(|&(seat, _)| point.by_seat.get(seat).copied()).fold(0.0, f32::max)
    }

    fn words(&self, point: Option<&WinChances>, names: &[String]) -> String {
        let name = list(self.seats.iter().map(|&(seat, _)| &names[seat]));
        match point {
            Some(it) => {
                tr!("replay-chance", percent = (100.0 * self.chance(it)).round_ties_even(), name = name)
            }
            None => name,
        }
    }
}

/// A line has its team's color, or else its character's unless another has taken that.
fn sides(replay: &ReplayModel) -> Vec<Side> {
    let (rules, actors) = (replay.opened.replay.header().rules, cast::of_replay(replay).actors);
    let mut sides = Vec::<Side>::new();
    for (seat, actor) in actors.iter().enumerate() {
        let own = theme::of_costume(actor.costume);
        let color = match rules.partner(seat, actors.len()) {
            Some(_) => theme::of_team(rules.team(seat, actors.len())),
            None if sides.iter().any(|side| side.color == own) => theme::of_seat(seat),
            None => own,
        };
        match sides.get_mut(rules.team(seat, actors.len())) {
            Some(side) => side.seats.push((seat, actor.costume)),
            None => sides.push(Side { seats: vec![(seat, actor.costume)], color }),
        }
    }
    sides
}

/// Its rows and its columns.
fn legend_shape(replay: &ReplayModel, width: f32) -> (usize, usize) {
    let (rules, seats) = (replay.opened.replay.header().rules, replay.names.len());
    let per_side = if rules.partner(0, seats).is_some() { 2 } else { 1 };
    let entry = if per_side > 1 { NARROWEST_IN_A_TEAM } else { NARROWEST_ENTRY };
    let (sides, fitting) = (seats / per_side, (width / entry) as usize / per_side);
    let rows = sides.div_ceil(fitting.max(1)).max(1);
    (rows, sides.div_ceil(rows).max(1))
}

/// Of a chart whose lines have `plot` to run in.
pub fn height(replay: &ReplayModel, width: f32, plot: f32) -> f32 {
    2.0 * GAP + LEGEND_ROW * legend_shape(replay, width).0 as f32 + plot + MARKER_ROW
}

struct Plot {
    rect: Rect,
    positions: RangeInclusive<usize>,
}

impl Plot {
    fn steps(&self) -> f32 {
        self.positions.end().saturating_sub(*self.positions.start()).max(1) as f32
    }

    fn point(&self, position: usize, chance: f32) -> Pos2 {
        let way = position.saturating_sub(*self.positions.start()) as f32 / self.steps();
        self.rect.lerp_inside([way, 1.0 - chance])
    }

    fn position_at(&self, x: f32) -> usize {
        let way = ((x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0);
        (self.positions.start() + (way * self.steps()).round() as usize).min(*self.positions.end())
    }
}

/// Gives the position that was asked for, and whether by one of the `markers`. `sense` is the plot's.
pub fn show(
    ui: &Ui,
    room: Rect,
    (replay, position): (&ReplayModel, usize),
    markers: &[Marker],
    sense: Sense,
) -> Option<(usize, bool)> {
    let (positions, sides) = (replay.positions_of(replay.round_at(position).0), sides(replay));
    let points: Vec<_> = replay.chances.iter().filter(|it| positions.contains(&it.position)).collect();
    let is_reached = points.last().is_some_and(|last| last.position >= position);
    let now = points.iter().copied().rfind(|point| point.position <= position).filter(|_| is_reached);

    let legend_end = show_legend(ui, room, replay, &sides, now);
    let well = room.with_min_y(legend_end + GAP).with_max_y(room.bottom() - MARKER_ROW);
    let plot = Plot { rect: well.shrink2(vec2(14.0, 7.0)), positions };
    paint_ground(ui, well, &plot);
    let pointed = ui.interact(well, Id::unique("chart"), sense).interact_pointer_pos();
    let pointed = pointed.filter(|_| sense.senses_drag() || ui.input(|input| input.pointer.any_click()));
    let marked = show_markers(ui, &plot, room.bottom() - MARKER_ROW / 2.0, markers);

    let painter = ui.painter();
    painter.vline(plot.point(position, 0.0).x, well.y_range(), Stroke::new(1.5, PAPER));
    for side in &sides {
        let line = points.iter().map(|point| plot.point(point.position, side.chance(point)));
        painter.add(Shape::line(line.collect(), Stroke::new(2.4, side.color)));
    }
    if let Some(now) = now {
        let mut ranked: Vec<_> = sides.iter().collect();
        ranked.sort_by(|a, b| b.chance(now).total_cmp(&a.chance(now)));
        for side in ranked.iter().rev() {
            let head = Rect::from_center_size(plot.point(position, side.chance(now)), Vec2::splat(HEAD));
            painter.circle(head.center(), 0.6 * HEAD, PANEL, Stroke::new(1.5, side.color));
            character::paint(painter, head.shrink(1.5), side.seats[0].1);
        }
        let lines = ranked.iter().map(|side| side.words(Some(now), &replay.names));
        describe(ui, well, "chances", &labelled(&tr!("replay-chances"), &list(lines)));
    }
    marked.map(|position| (position, true)).or(pointed.map(|at| (plot.position_at(at.x), false)))
}

/// Gives where it ends.
fn show_legend(ui: &Ui, room: Rect, replay: &ReplayModel, sides: &[Side], now: Option<&WinChances>) -> f32 {
    let (columns, mut top) = (legend_shape(replay, room.width()).1, room.top() + GAP);
    for sides in sides.chunks(columns) {
        let row = Rect::from_x_y_ranges(room.x_range(), top..=top + LEGEND_ROW);
        for (side, cell) in sides.iter().zip(share_out(row, columns, 4.0)) {
            let mut rest = cell;
            for &(_, costume) in &side.seats {
                let head = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(HEAD), rest);
                character::paint(ui.painter(), mirrored_in(cell, head), costume);
                rest.min.x += HEAD + 1.0;
            }
            let words =
                line(ui, &side.words(now, &replay.names), theme::bold(14.0), side.color, rest.width());
            place_text(ui, mirrored_in(cell, rest), mirrored(Align2::LEFT_CENTER), words);
        }
        top += LEGEND_ROW;
    }
    top
}

fn paint_ground(ui: &Ui, well: Rect, plot: &Plot) {
    ui.painter().rect_filled(well, 10, WELL);
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let color = EDGE.gamma_multiply(if share == 0.5 { 1.0 } else { 0.45 });
        ui.painter().hline(plot.rect.x_range(), plot.point(0, share).y, Stroke::new(1.0, color));
    }
    let (font, faint) = (theme::regular(12.0), MUTED.gamma_multiply(0.8));
    paint_text(ui, plot.rect, Align2::CENTER_TOP, &tr!("replay-chances"), font.clone(), faint);
    for (top, number) in [(plot.rect.top(), 100), (plot.rect.center().y, 50)] {
        paint_text(ui, plot.rect.with_min_y(top), Align2::LEFT_TOP, &percent(number), font.clone(), faint);
    }
}

/// One that a finger couldn't tell from a weightier one is left out.
fn show_markers(ui: &Ui, plot: &Plot, y: f32, markers: &[Marker]) -> Option<usize> {
    let (mut taken, mut clicked) = (Vec::<f32>::new(), None);
    for marker in markers {
        let center = pos2(plot.point(marker.position, 0.0).x, y);
        if taken.iter().any(|x| (x - center.x).abs() < finger(ui)) {
            continue;
        }
        taken.push(center.x);
        let rect = Rect::from_center_size(center, Vec2::splat(20.0));
        let shown = button(("marker", marker.position), &marker.name).hint(&marker.name).unpainted(ui, rect);
        ui.painter().vline(
            center.x,
            plot.rect.top()..=y,
            Stroke::new(1.0, marker.color.gamma_multiply(0.45)),
        );
        marker.paint(ui, center, 10.0, shown.lit(marker.color));
        shown.mark_focus(ui, rect, 10);
        clicked = clicked.or(shown.clicked().then_some(marker.position));
    }
    clicked
}
