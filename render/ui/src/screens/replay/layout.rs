//! How the replay's screen is shared among the table, the playback bar, the chart and the review.

use egui::{Rect, Ui, vec2};

use super::chart;
use crate::parts::playback::PlaybackBar;
use crate::state::ReplayModel;
use crate::widgets::{Stage, is_low, is_upright};

const TOP_BAR: f32 = 62.0;
/// Between the chart and the edge of its pane.
pub const CHART_MARGIN: f32 = 8.0;

pub struct Layout {
    pub has_bar: bool,
    /// The chart's pane above the bar, where that has room for one.
    pub chart: Option<Rect>,
    /// The review's sheet, while it is open. On an upright screen, that covers the table.
    pub review: Option<Stage>,
}

impl Layout {
    pub fn new(ui: &Ui, replay: &ReplayModel, has_review: bool) -> Self {
        let (screen, has_bar) = (ui.ctx().content_rect(), !(has_review && is_low(ui)));
        let floor = screen.bottom() - if has_bar { PlaybackBar::height(ui) } else { 0.0 };
        let review = has_review.then(|| {
            let mut stage = Stage::beside_a_sheet(ui, [TOP_BAR, screen.bottom() - floor]);
            stage.menu.min.y = TOP_BAR;
            stage.menu.max.y = floor - if has_bar { -4.0 } else { 6.0 };
            stage
        });
        let is_narrow = screen.width() < 760.0;
        // On a small phone, a full table needs the room.
        let least_height = if is_narrow && replay.names.len() > 6 { 740.0 } else { 520.0 };
        let has_chart = has_bar && screen.height() >= least_height && !(has_review && is_upright(ui));
        let chart = has_chart.then(|| {
            let mut pane = screen.shrink2(vec2(if is_narrow { 6.0 } else { 16.0 }, 0.0));
            pane.max.x = review.map_or(pane.right(), |stage| stage.menu.left() - 8.0);
            let plot = (0.25 * (screen.height() - 400.0)).clamp(48.0, 120.0).round();
            let height = chart::height(replay, pane.width() - 2.0 * CHART_MARGIN, plot);
            pane.with_min_y(floor + 4.0 - height).with_max_y(floor + 4.0)
        });
        Self { has_bar, chart, review }
    }

    /// What the table keeps clear of. It is never 0, which would lay the table out for playing.
    pub fn footer(&self, ui: &Ui) -> f32 {
        match self.chart {
            Some(chart) => ui.ctx().content_rect().bottom() - chart.top(),
            None if self.has_bar => PlaybackBar::height(ui),
            None => 4.0,
        }
    }
}
