//! The points of a round, counted across from each hand to its winner.

use egui::{Ui, vec2};
use wildstack_scene::COUNTING_SECS;

use super::bubbles::{anchor, shout};
use crate::stakes::points_given;
use crate::state::AppState;
use crate::theme::{GOLD, PAPER};

pub fn show(ui: &Ui, app: AppState) {
    let (presenter, view) = (app.presenter, app.presenter.view());
    let (Some(secs), Some(winner)) = (presenter.applause_secs(app.now), view.winner()) else { return };
    if secs < 0.6 * COUNTING_SECS.start || view.points() == 0 {
        return ui.ctx().request_repaint();
    }
    let progress = (secs - COUNTING_SECS.start) / (COUNTING_SECS.end - COUNTING_SECS.start);
    let progress = if presenter.scene.has_reduced_motion() { 1.0 } else { progress };
    let goal = anchor(&presenter.scene, Some(winner));
    let given = |seat| Some((seat, points_given(view, presenter.points_held(), seat).filter(|&it| it > 0)?));
    let losers: Vec<_> = (0..view.seats()).filter_map(given).collect();
    for (turn, &(seat, points)) in losers.iter().enumerate() {
        // They set off one after another, and the last arrives as the count ends.
        let way = ((progress - 0.55 * turn as f32 / losers.len() as f32) / 0.45).clamp(0.0, 1.0);
        let eased = way * way * (3.0 - 2.0 * way);
        let center =
            anchor(&presenter.scene, Some(seat)).lerp(goal, eased) + vec2(0.0, 160.0 * eased * (1.0 - eased));
        if way < 1.0 {
            shout(ui, center, &points.to_string(), PAPER, false, 1.0 - way.powi(6));
        }
    }
    if progress > 0.2 {
        let total = (view.points() as f32 * ((progress - 0.2) / 0.8).min(1.0)).round();
        shout(ui, goal, &format!("+{total}"), GOLD, true, 1.0);
    }
    if progress < 1.0 {
        ui.ctx().request_repaint();
    }
}
