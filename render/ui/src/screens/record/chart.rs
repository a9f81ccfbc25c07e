//! How far the player's wins have been above or below chance, game by game.

use egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::tenths;
use crate::theme::{ALARM, GOOD, MUTED, PAPER, TILE, Type};
use crate::tr;
use crate::widgets::{RADIUS, cells, describe, paint_text, subheading};

const MOST_POINTS: usize = 200;
/// The room for the scale's figures.
const MARGIN: f32 = 44.0;

/// `lead` has a number for each game, and there is at least one.
pub fn show(ui: &mut Ui, lead: &[f32]) {
    subheading(ui, &tr!("record-chart"));
    let after = |games: usize| games.checked_sub(1).map_or(0.0, |last| lead[last]);
    let games = lead.len();
    let extreme = |sign: f32| (1..=games).max_by(|&a, &b| (sign * after(a)).total_cmp(&(sign * after(b))));
    let [best, worst] = [1.0, -1.0].map(|sign| extreme(sign).unwrap_or_default());
    let (top, bottom) = (after(best).max(1.0).ceil(), after(worst).min(-1.0).floor());

    let [room] = cells(ui, 150.0, [1.0]);
    let plot = Rect::from_min_max(room.min + vec2(MARGIN + 8.0, 16.0), room.max - vec2(16.0, 32.0));
    let y_of = |lead: f32| plot.top() + plot.height() * (top - lead) / (top - bottom);
    let point =
        |game: usize| pos2(plot.left() + plot.width() * game as f32 / games as f32, y_of(after(game)));
    let painter = ui.painter();
    painter.rect_filled(room, RADIUS, TILE);
    painter.hline(plot.x_range(), y_of(0.0), Stroke::new(1.0, MUTED));
    for (value, figure) in [(top, format!("+{top}")), (0.0, "0".to_owned()), (bottom, bottom.to_string())] {
        // A figure that would run into the zero is left out.
        if value == 0.0 || (y_of(value) - y_of(0.0)).abs() > 14.0 {
            let cell = Rect::from_min_size(pos2(room.left(), y_of(value) - 10.0), vec2(MARGIN, 20.0));
            paint_text(ui, cell, Align2::RIGHT_CENTER, &figure, Type::Caption.font(), MUTED);
        }
    }
    let steps = games.min(MOST_POINTS);
    let color = if after(games) < 0.0 { ALARM.lerp_to_gamma(PAPER, 0.3) } else { GOOD };
    painter.add(Shape::line(
        (0..=steps).map(|step| point(step * games / steps)).collect(),
        Stroke::new(2.2, color),
    ));
    painter.circle_filled(point(games), 4.0, color);
    let foot = Rect::from_x_y_ranges(plot.x_range(), plot.bottom() + 6.0..=room.bottom() - 6.0);
    let [first, last] = [foot.with_max_x(foot.center().x), foot.with_min_x(foot.center().x)];
    paint_text(ui, first, Align2::LEFT_CENTER, &tr!("record-chart-start"), Type::Caption.font(), MUTED);
    paint_text(
        ui,
        last,
        Align2::RIGHT_CENTER,
        &tr!("record-chart-end", game = games),
        Type::Caption.font(),
        MUTED,
    );

    let [now, high, low] = [games, best, worst].map(|game| tenths(after(game).into()));
    let words = tr!(
        "record-chart-words",
        games = games,
        now = now,
        high = high,
        best = best,
        low = low,
        worst = worst
    );
    describe(ui, room, "record chart", &words);
}
