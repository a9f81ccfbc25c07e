//! A team's color, with its number for those who can't tell colors apart.

use egui::{Pos2, Ui};

use crate::theme::{self, PANEL};
use crate::widgets::line;

/// `team` counts from 0.
pub fn paint(ui: &Ui, center: Pos2, team: usize) {
    let number = line(ui, &(team + 1).to_string(), theme::bold(12.0), PANEL, 20.0);
    ui.painter().circle(center, 8.5, theme::of_team(team), (1.5, PANEL));
    ui.painter().galley(center - number.size() / 2.0, number, PANEL);
}
