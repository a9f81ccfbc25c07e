//! A tile for each seat or each team, the best first.

use std::cmp::Reverse;

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use wildstack_assets::Costume;
use wildstack_game::{Presence, Seat, View};
use wildstack_protocol::{GameLog, TableState};

use crate::parts::pictures::character;
use crate::parts::team_badge;
use crate::stakes::{points_given, team_of};
use crate::theme::{self, GOLD, GOOD, MUTED, PANEL, PAPER, TILE, Type};
use crate::tr;
use crate::widgets::{Icon, RADIUS, cells, describe, divide, is_low, mirrored, mirrored_in, paint_text};
use crate::wording::{cards, dotted, labelled, list};

/// The seats of each team, or each seat by itself. In a knockout, whoever has lasted longer comes first. Of
/// two with the same score, the one who was left with less does.
fn ranked_teams(game: &GameLog, view: &View, points_held: &[u32]) -> Vec<Vec<Seat>> {
    let rank = |team: &[Seat]| {
        let seats = || team.iter().copied();
        let knocked_out = |seat| game.standings.knocked_out().iter().rev().position(|&out| out == seat);
        let left_with: (u32, usize, usize) = (
            seats().filter_map(|seat| points_given(view, points_held, seat)).sum(),
            seats().filter(|&seat| view.is_out(seat)).count(),
            seats().map(|seat| view.hand(seat).len()).sum(),
        );
        (
            seats().all(|seat| game.standings.winner() != Some(seat)),
            seats().map(knocked_out).min(),
            Reverse(score_of(game, team)),
            seats().all(|seat| view.presence(seat) == Presence::Left),
            // What a hand is worth may not be known yet, but none is worth more than being out.
            if points_held.is_empty() { (0, left_with.1, left_with.2) } else { left_with },
        )
    };
    let firsts = (0..view.seats()).filter(|&seat| view.partner(seat).is_none_or(|partner| seat < partner));
    let mut teams: Vec<Vec<_>> =
        firsts.map(|seat| [seat].into_iter().chain(view.partner(seat)).collect()).collect();
    teams.iter_mut().for_each(|team| team.sort_by_key(|&seat| rank(&[seat])));
    teams.sort_by_key(|team| rank(team));
    teams
}

/// A partner who has left has fewer points than the team.
fn score_of(game: &GameLog, team: &[Seat]) -> u32 {
    team.iter().filter_map(|&seat| game.standings.scores().get(seat).copied()).max().unwrap_or(0)
}

/// One seat of each team that has not left.
pub fn ranking(game: &GameLog, view: &View, points_held: &[u32]) -> impl Iterator<Item = Seat> {
    let teams = ranked_teams(game, view, points_held).into_iter();
    teams.filter_map(|team| team.into_iter().find(|&seat| view.presence(seat) != Presence::Left))
}

/// `points_held` is empty until it is known.
pub fn show(ui: &mut Ui, state: &TableState, game: &GameLog, view: &View, points_held: &[u32]) {
    let winners = if game.has_ended_early() { game.standings.winners() } else { view.winners() };
    let height = if is_low(ui) { 44.0 } else { 52.0 };
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 6.0);
    for seats in ranked_teams(game, view, points_held) {
        let (has_won, team) = (seats.iter().any(|seat| winners.contains(seat)), team_of(view, seats[0]));
        let score = score_of(game, &seats);
        let tally = match view.rules().is_match() || team.is_some() {
            false => tr!("results-wins", count = wins_of(state, game, seats[0])),
            true => tr!("points-short", points = score),
        };

        let [tile] = cells(ui, height * seats.len() as f32, [1.0]);
        let fill = if has_won { PANEL.lerp_to_gamma(GOLD, 0.22) } else { TILE };
        let edge = team.map_or(Stroke::NONE, |team| Stroke::new(2.0, theme::of_team(team)));
        ui.painter().rect(tile, RADIUS, fill, edge, StrokeKind::Inside);
        let [players, total] = divide(ui, tile.shrink2(vec2(10.0, 0.0)), [1.0, 84.0]);
        paint_text(
            ui,
            total,
            mirrored(Align2::RIGHT_CENTER),
            &tally,
            Type::Label.font(),
            if has_won { GOLD } else { PAPER },
        );
        if let Some(team) = team {
            let corner = Rect::from_pos(tile.right_top() + vec2(-18.0, 18.0));
            team_badge::paint(ui, mirrored_in(tile, corner).center(), team);
            describe(ui, tile, ("team", team), &tr!("results-team", number = team + 1, points = score));
        }
        for (index, &seat) in seats.iter().enumerate() {
            let top = tile.top() + height * index as f32;
            let row = players.with_min_y(top).with_max_y(top + height);
            let own_tally = team.is_none().then_some(&*tally);
            show_player(ui, row, (state, game), seat, &outcome(game, view, points_held, seat), own_tally);
        }
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing - 6.0);
}

fn wins_of(state: &TableState, game: &GameLog, seat: Seat) -> u32 {
    let row = game.info.as_ref().and_then(|info| state.standings()?.of(info.seating.player_in(seat)?));
    row.map(|row| row.wins).or(state.player_in(seat).map(|player| player.wins)).unwrap_or(0)
}

/// What a seat was left with, and what that came to.
fn outcome(game: &GameLog, view: &View, points_held: &[u32], seat: Seat) -> String {
    let held = match view.hand(seat).len() {
        _ if game.standings.knocked_out().contains(&seat) => tr!("evening-seat-knocked-out"),
        _ if view.presence(seat) == Presence::Left => tr!("seat-left"),
        _ if view.is_out(seat) => tr!("results-at-the-limit"),
        // In a knockout or under a mercy limit, "out" would say the opposite.
        0 if !view.rules().knockout() && view.rules().mercy().is_none() => tr!("results-out"),
        count => cards(count),
    };
    let points = match points_given(view, points_held, seat) {
        _ if view.winner() == Some(seat) => Some(tr!("results-takes", points = view.points())),
        given => given.map(|points| tr!("results-gives", points = points)),
    };
    dotted([held].into_iter().chain(points))
}

/// `tally` is only spoken.
fn show_player(
    ui: &Ui,
    row: Rect,
    (state, game): (&TableState, &GameLog),
    seat: Seat,
    outcome: &str,
    tally: Option<&str>,
) {
    let looks = state.looks_by_seat();
    let Some((name, look)) = game.replay.header().names.get(seat).zip(looks.get(seat)) else { return };
    let is_ready = state.player_in(seat).is_some_and(|player| player.ready);
    let [face, text] = divide(ui, row.shrink2(vec2(0.0, 3.0)), [36.0, 1.0]);
    character::paint(ui.painter(), face, Costume::from_numbers(look.0));
    if is_ready {
        let badge = face.center() + vec2(12.0, 10.0);
        ui.painter().circle(badge, 7.5, GOOD, (1.5, TILE));
        Icon::Check.paint(ui.painter(), badge, 4.5, PAPER);
    }
    let text = text.shrink2(vec2(0.0, (text.height() - 38.0) / 2.0));
    paint_text(ui, text, mirrored(Align2::LEFT_TOP), name, Type::Label.font(), PAPER);
    paint_text(ui, text, mirrored(Align2::LEFT_BOTTOM), outcome, Type::Caption.font(), MUTED);
    let ready = is_ready.then(|| tr!("results-is-ready"));
    let words = list([Some(outcome), tally, ready.as_deref()].into_iter().flatten());
    describe(ui, row, ("score", seat), &labelled(name, &words));
}
