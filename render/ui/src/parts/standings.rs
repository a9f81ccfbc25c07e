//! Wins and points over all of the table's games.

use egui::{Align2, Color32, Rect, Ui, vec2};
use wildstack_protocol::{PlayerId, Standings, TableState};

use crate::theme::{GOLD, MUTED, PAPER, RAISED, TILE, Type};
use crate::tr;
use crate::widgets::{RADIUS, cells, describe, fitted, mirrored, mirrored_in, place_text, subheading};

/// Under their heading, if the table has any yet.
pub fn section(ui: &mut Ui, state: &TableState) {
    if let Some(standings) = state.standings() {
        subheading(ui, &tr!("evening-standings"));
        list(ui, standings, state.me().map(|me| me.id));
    }
}

pub fn list(ui: &mut Ui, standings: &Standings, me: Option<PlayerId>) {
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 4.0);
    let [head] = cells(ui, 18.0, [1.0]);
    let titles = ["", "", &tr!("evening-games"), &tr!("evening-wins"), &tr!("evening-points")];
    paint_row(ui, head, titles, &[Type::Caption], MUTED);
    for row in standings.rows() {
        let ([rect], place) = (cells(ui, 38.0, [1.0]), standings.place_of(row));
        ui.painter().rect_filled(rect, RADIUS, if Some(row.player) == me { RAISED } else { TILE });
        let [rank, games, wins, points] =
            [place as u32, row.games, row.wins, row.points].map(|it| it.to_string());
        let ink = if place == 1 { GOLD } else { PAPER };
        paint_row(ui, rect, [&rank, &row.name, &games, &wins, &points], &[Type::Label, Type::Tag], ink);
        let words = tr!(
            "evening-row",
            place = place,
            name = row.name.as_str(),
            wins = row.wins,
            games = row.games,
            points = row.points
        );
        describe(ui, rect, ("standing", row.player), &words);
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing - 4.0);
}

/// The place, the name and three figures.
fn paint_row(ui: &Ui, row: Rect, texts: [&str; 5], types: &[Type], ink: Color32) {
    let inner = row.shrink2(vec2(10.0, 0.0));
    let figure = (0.19 * inner.width()).min(76.0);
    let (widths, mut left) =
        ([26.0, inner.width() - 26.0 - 3.0 * figure, figure, figure, figure], inner.left());
    for (column, (text, width)) in texts.into_iter().zip(widths).enumerate() {
        let align = if column < 2 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        let cell = Rect::from_x_y_ranges(left..=left + width, row.y_range());
        place_text(ui, mirrored_in(row, cell), mirrored(align), fitted(ui, text, types, ink, width - 2.0, 1));
        left += width;
    }
}
