//! The ways from the results back into the game: its replay, its review, and another try.

use egui::{Rect, Ui};
use wildstack_game::Viewer;
use wildstack_protocol::GameLog;

use crate::intent::TableIntent;
use crate::output::Output;
use crate::tr;
use crate::widgets::{Icon, ROW, button, divide};

/// Both buttons share `cell`. A spectator's recording has no hand to judge.
pub fn offer(ui: &Ui, cell: Rect, game: &GameLog, out: &mut Output) {
    let has_review = game.replay.rounds().last().is_some_and(|round| round.viewer() != Viewer::Public);
    let (name, is_tight) = (tr!("results-watch-replay"), has_review && game.standings.is_over());
    let [replay, review] = divide(ui, cell, [if is_tight { ROW } else { 1.0 }, f32::from(has_review)]);
    let watch = button("replay", &name).with_icon(Icon::Film);
    if if is_tight { watch.caption("").hint(&name) } else { watch }.at(ui, replay).clicked() {
        out.push(TableIntent::WatchReplay);
    }
    if has_review && button("review", &tr!("review")).with_icon(Icon::Chart).at(ui, review).clicked() {
        out.push(TableIntent::Review);
    }
}

pub fn offer_another_try(ui: &mut Ui, out: &mut Output) {
    if button("try again", &tr!("review-try-again")).with_icon(Icon::Restart).primary().wide(ui) {
        out.push(TableIntent::TryAgain);
    }
}
