//! A row for each seat, the best first.

use std::cmp::Reverse;

use egui::{Align2, Ui, vec2};
use wildstack_assets::Costume;
use wildstack_game::{Presence, Seat, View};
use wildstack_protocol::{GameLog, TableState};

use crate::parts::pictures::character;
use crate::theme::{GOLD, GOOD, MUTED, PANEL, PAPER, TILE, Type};
use crate::tr;
use crate::widgets::{Icon, RADIUS, cells, describe, divide, is_low, mirrored, paint_text};
use crate::wording::{cards, dotted, labelled, list};

/// In a knockout, whoever has lasted longer comes first. Of two with the same score, the one who was left
/// with less does.
pub fn ranking(game: &GameLog, view: &View, points_held: &[u32]) -> Vec<Seat> {
    let (mut seats, scores): (Vec<_>, _) = ((0..view.seats()).collect(), game.standings.scores());
    seats.sort_by_key(|&seat| {
        let has_left = view.presence(seat) == Presence::Left;
        let left_with = (points_held.get(seat), view.hand(seat).len());
        let knocked_out = game.standings.knocked_out().iter().rev().position(|&out| out == seat);
        (game.standings.winner() != Some(seat), knocked_out, Reverse(scores.get(seat)), has_left, left_with)
    });
    seats
}

/// `points_held` is empty until it is known.
pub fn show(ui: &mut Ui, state: &TableState, game: &GameLog, view: &View, points_held: &[u32]) {
    let (names, scores, looks) =
        (&game.replay.header().names, game.standings.scores(), state.looks_by_seat());
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 6.0);
    for seat in ranking(game, view, points_held) {
        let (Some(name), Some(score), Some(look)) = (names.get(seat), scores.get(seat), looks.get(seat))
        else {
            continue;
        };
        let (player, has_the_round) = (state.player_in(seat), view.winner() == Some(seat));
        let has_won =
            if game.has_ended_early() { game.standings.winners().contains(&seat) } else { has_the_round };
        let held = match view.hand(seat).len() {
            _ if game.standings.knocked_out().contains(&seat) => tr!("evening-seat-knocked-out"),
            _ if view.presence(seat) == Presence::Left => tr!("seat-left"),
            // In a knockout, "out" would say the opposite.
            0 if !view.rules().knockout() => tr!("results-out"),
            count => cards(count),
        };
        let points = match points_held.get(seat) {
            _ if has_the_round => Some(tr!("results-takes", points = view.points())),
            Some(points) if view.winner().is_some() && !view.hand(seat).is_empty() => {
                Some(tr!("results-gives", points = points))
            }
            _ => None,
        };
        let outcome = dotted([held].into_iter().chain(points));
        let row = game.info.as_ref().and_then(|info| state.standings()?.of(info.seating.player_in(seat)?));
        let wins = row.map(|row| row.wins).or(player.map(|player| player.wins)).unwrap_or(0);
        let tally = match view.rules().is_match() {
            false => tr!("results-wins", count = wins),
            true => tr!("points-short", points = score),
        };
        let is_ready = player.is_some_and(|player| player.ready);

        let [row] = cells(ui, if is_low(ui) { 44.0 } else { 52.0 }, [1.0]);
        ui.painter().rect_filled(row, RADIUS, if has_won { PANEL.lerp_to_gamma(GOLD, 0.22) } else { TILE });
        let [face, text, total] = divide(ui, row.shrink2(vec2(10.0, 3.0)), [36.0, 1.0, 84.0]);
        character::paint(ui.painter(), face, Costume::from_numbers(look.0));
        if is_ready {
            let badge = face.center() + vec2(12.0, 10.0);
            ui.painter().circle(badge, 7.5, GOOD, (1.5, TILE));
            Icon::Check.paint(ui.painter(), badge, 4.5, PAPER);
        }
        let (text, ink) =
            (text.shrink2(vec2(0.0, (text.height() - 38.0) / 2.0)), if has_won { GOLD } else { PAPER });
        paint_text(ui, text, mirrored(Align2::LEFT_TOP), name, Type::Label.font(), PAPER);
        paint_text(ui, text, mirrored(Align2::LEFT_BOTTOM), &outcome, Type::Caption.font(), MUTED);
        paint_text(ui, total, mirrored(Align2::RIGHT_CENTER), &tally, Type::Label.font(), ink);
        let state = list([outcome, tally].into_iter().chain(is_ready.then(|| tr!("results-is-ready"))));
        describe(ui, row, ("score", seat), &labelled(name, &state));
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing - 6.0);
}
