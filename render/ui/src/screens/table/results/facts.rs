//! What stood out in the round, and whether its deal was fair.

use egui::{Align2, Ui, vec2};
use wildstack_game::{DrawCause, Event, Step};
use wildstack_protocol::{Fairness, GameLog};

use crate::theme::{ALARM, GOLD, GOOD, MUTED, PAPER, TILE, Type};
use crate::tr;
use crate::widgets::{RADIUS, cells, describe, finding, fitted, paint_text, place_text, share_out};
use crate::wording::{self, clock};

/// Awards have the whole game's biggest stack, so with them the round's gets no tile.
pub fn show(ui: &mut Ui, game: &GameLog, has_awards: bool) {
    let (steps, names) = (game.round_so_far(), &game.replay.header().names);
    let events = || steps.iter().flat_map(Step::events);
    let stacks = events().filter_map(|event| match event {
        Event::Drew { seat, cards, cause: DrawCause::Stack } => Some((cards.len(), names.get(*seat)?)),
        _ => None,
    });
    let laid = |event: &Event<_>| match event {
        Event::Discarded { cards, .. } => cards.len(),
        _ => usize::from(matches!(event, Event::Played { .. })),
    };
    let played: usize = events().map(laid).sum();
    let caught = events().filter(|event| matches!(event, Event::Caught { .. })).count();
    let time = steps.first().zip(steps.last()).map(|(first, last)| last.time().saturating_sub(first.time()));
    let (time, stack) = (clock(time.unwrap_or_default()), stacks.max());
    let detail = tr!("results-time-and-catches", time = &time, catches = caught);

    let mut tiles = vec![(GOLD, played.to_string(), tr!("results-cards-played"), detail)];
    let alarm = ALARM.lerp_to_gamma(PAPER, 0.3);
    tiles.extend(stack.filter(|_| !has_awards).map(|(size, name)| {
        (alarm, format!("+{size}"), tr!("results-biggest-stack"), tr!("results-stack-on", name = name))
    }));
    let [row] = cells(ui, 92.0, [1.0]);
    for ((color, figure, title, detail), cell) in tiles.iter().zip(share_out(row, tiles.len(), 8.0)) {
        ui.painter().rect_filled(cell, RADIUS, TILE);
        let text = cell.shrink2(vec2(6.0, 10.0));
        paint_text(ui, text, Align2::CENTER_TOP, figure, Type::Title.font(), *color);
        let title = fitted(ui, title, &[Type::Tag], PAPER, text.width(), 1);
        place_text(ui, text.translate(vec2(0.0, 9.0)), Align2::CENTER_CENTER, title);
        paint_text(ui, text, Align2::CENTER_BOTTOM, detail, Type::Caption.font(), MUTED);
    }
    let spoken = match stack {
        Some((size, name)) => {
            tr!(
                "results-facts-with-stack",
                cards = played,
                catches = caught,
                time = time,
                size = size,
                name = name
            )
        }
        None => tr!("results-facts", cards = played, catches = caught, time = time),
    };
    describe(ui, row, "facts", &spoken);

    if let Some(fairness) = &game.fairness {
        let dot = match fairness {
            Fairness::Verified => GOOD,
            Fairness::Seeded | Fairness::Unchecked => MUTED,
            Fairness::Doubted(_) => ALARM,
        };
        finding(ui, dot, &wording::fairness(fairness));
    }
}
