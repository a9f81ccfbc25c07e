//! The log of moves. It is read from the steps that this viewer was sent, and keeps none of its own.

use egui::{Rect, Ui};
use wildstack_game::Event;
use wildstack_protocol::GameLog;

use super::list::{self, Row};
use crate::state::{AppState, TableModel};
use crate::theme::{self, EDGE, GOLD, PAPER};
use crate::upshot::Upshot;
use crate::{tr, wording};

/// How many steps are listed at first, and how many more each time that earlier ones are asked for.
const PAGE: usize = 60;

#[derive(Default)]
pub struct MoveLog {
    /// The first step that is listed, while the player has scrolled away from the end.
    first: Option<usize>,
    /// How far from its end the list is to stay, as earlier steps are put before it.
    below: Option<f32>,
}

impl MoveLog {
    pub fn show(&mut self, ui: &mut Ui, room: Rect, app: AppState, table: &TableModel, shows_the_end: bool) {
        let Some(game) = table.game_on_show().filter(|game| !game.timeline.is_empty()) else {
            return list::placeholder(ui, room, &tr!("chat-no-moves-yet"));
        };
        // For a spectator who looks back, it ends at the moment on show.
        let end = app.presenter.position().min(game.timeline.len());
        let first =
            self.first.filter(|&first| first < end && !shows_the_end).unwrap_or(end.saturating_sub(PAGE));
        let (rows, earlier) = (rows(game, first, end), (first > 0).then(|| tr!("chat-earlier-moves")));
        let below = if shows_the_end { Some(0.0) } else { self.below };
        let shown = list::show(ui, room, "moves", &rows, below, earlier.as_deref());
        // The moves are narrated already.
        list::speak(ui, room, "moves", &tr!("chat-tab-moves"), &rows, false);
        // A screen reader asks for earlier moves without scrolling.
        let stays = shown.below > 1.0 || first + PAGE + PAGE / 2 < end;
        self.first =
            if shown.wants_earlier { Some(first.saturating_sub(PAGE)) } else { stays.then_some(first) };
        self.below = shown.wants_earlier.then_some(shown.below);
        if shown.wants_earlier {
            ui.ctx().request_repaint();
        }
    }
}

fn rows(game: &GameLog, first: usize, end: usize) -> Vec<Row> {
    let (header, mut rows) = (game.replay.header(), Vec::new());
    for (position, step) in (first..end).zip(game.timeline.steps_after(first)) {
        let round = game.timeline.round_starts().binary_search(&position).ok();
        let mut heading =
            round.filter(|_| header.rules.is_match()).map(|round| tr!("chat-round", number = round + 1));
        for (index, event) in step.events().iter().enumerate() {
            // A match that its host has ended early does count, whatever its last round's log says.
            let is_untrue = matches!(event, Event::Abandoned) && game.has_ended_early();
            let Some(text) = wording::event(event, &header.names).filter(|_| !is_untrue) else { continue };
            let color = match *event {
                Event::Played { card, color, .. } => color.or(card.front().and_then(|face| face.color())),
                Event::Opened { card } => card.front().and_then(|face| face.color()),
                Event::Named { color, .. } => Some(color),
                _ => None,
            };
            let stands_out =
                matches!(event, Event::Won { .. } | Event::Called { .. } | Event::WentOut { .. });
            let other = if stands_out { PAPER } else { EDGE };
            rows.push(Row {
                id: (position, index),
                heading: heading.take().map(|heading| (heading, GOLD)),
                dot: Some(color.map_or(other, theme::of_card)),
                spoken: text.clone(),
                text,
                is_announced: false,
            });
        }
        for (upshot, index) in
            Upshot::all_of(step.events(), game.view()).into_iter().zip(step.events().len()..)
        {
            let (id, text) = ((position, index), wording::upshot(upshot, &header.names));
            rows.push(Row {
                id,
                heading: None,
                dot: Some(EDGE),
                spoken: text.clone(),
                text,
                is_announced: false,
            });
        }
    }
    rows
}
