use std::time::Duration;

use egui::{Align2, Ui};
use wildstack_game::{DrawCause, Event, Presence, Step, View};
use wildstack_protocol::{Fairness, GameLog, HostCommand, TableState};

use super::page::Navigation;
use crate::intent::TableIntent;
use crate::output::Output;
use crate::parts::avatar;
use crate::state::{AppState, TableModel};
use crate::theme::{self, GOLD, MUTED, PAPER};
use crate::widgets::{ROW, button, cells, describe, finding, heading, note, paint_text, panel};
use crate::wording::{cards, clock, counted};

/// How long the last card and the confetti have the table to themselves.
const APPLAUSE: Duration = Duration::from_millis(1500);

pub fn are_due(ui: &Ui, app: AppState) -> bool {
    let wait = app.presenter.won_at().and_then(|won_at| (won_at + APPLAUSE).checked_sub(app.now));
    wait.into_iter().for_each(|wait| ui.ctx().request_repaint_after(wait));
    app.presenter.view().is_over() && wait.is_none()
}

/// The heading, and the line under it.
fn headline(game: &GameLog, view: &View) -> (String, String) {
    let Some(winner) = view.winner() else {
        return ("No result".to_owned(), "The game was abandoned, and counts for nothing.".to_owned());
    };
    let (header, goal) = (game.replay.header(), view.rules().points_to_win());
    let who = if game.viewer.seat() == Some(winner) {
        "You win".to_owned()
    } else {
        format!("{} wins", header.names[winner])
    };
    match game.standings.is_over() {
        _ if header.practice => {
            (format!("{who} this try"), "It was played on from a replay, so it doesn't count.".to_owned())
        }
        false => (format!("{who} the round"), format!("{} points · playing to {goal}", view.points())),
        true if goal == 0 => (format!("{who}!"), format!("{} points", view.points())),
        true => (format!("{who} the match!"), format!("{} points in all", game.standings.scores()[winner])),
    }
}

pub fn show(ui: &Ui, table: &TableModel, view: &View, out: &mut Output) -> Option<Navigation> {
    let game = table.state.game.as_ref()?;
    let (decided, (title, subtitle)) = (game.standings.is_over(), headline(game, view));
    panel(ui, "results", 400.0, |ui| {
        heading(ui, &title);
        note(ui, &subtitle);
        scoreboard(ui, &table.state, game, view);
        note(ui, &facts(game));
        if let Some(fairness) = &game.fairness {
            let dot = match fairness {
                Fairness::Verified => theme::GOOD,
                Fairness::Seeded | Fairness::Unchecked => MUTED,
                Fairness::Doubted(_) => theme::ALARM,
            };
            finding(ui, dot, &fairness.to_string());
        }
        if table.is_closed {
            note(ui, "The host has closed the table.");
        } else if !table.is_host() {
            note(
                ui,
                if decided {
                    "Waiting for the host to start the next game."
                } else {
                    "The next round starts in a moment."
                },
            );
        } else if button(("start", decided), if decided { "Play again" } else { "Next round" })
            .primary()
            .wide(ui)
        {
            out.push(HostCommand::Start);
        }
        let has_lobby = decided && table.is_host() && table.has_company();
        let [replay, other] = cells(ui, ROW, [1.0, f32::from(decided)]);
        if has_lobby && button("to lobby", "Lobby").at(ui, other).clicked() {
            out.push(HostCommand::ToLobby);
        }
        let way_out = if table.is_solo() { "Back to the menu" } else { "Leave table" };
        let leaves = decided && !has_lobby && button("leave", way_out).at(ui, other).clicked();
        if button("replay", "Watch replay").at(ui, replay).clicked() {
            out.push(TableIntent::WatchReplay);
        }
        leaves.then_some(Navigation::Leave)
    })
}

fn scoreboard(ui: &mut Ui, state: &TableState, game: &GameLog, view: &View) {
    let (names, scores) = (&game.replay.header().names, game.standings.scores());
    let mut seats: Vec<_> = (0..view.seats()).collect();
    seats.sort_by_key(|&seat| {
        (std::cmp::Reverse(scores[seat]), view.presence(seat) == Presence::Left, view.hand(seat).len())
    });
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 2.0);
    for seat in seats {
        let [face, name, left, total] = cells(ui, 34.0, [30.0, 1.0, 76.0, 84.0]);
        let held = match view.hand(seat).len() {
            _ if view.presence(seat) == Presence::Left => "left".to_owned(),
            0 => "out".to_owned(),
            count => cards(count),
        };
        let wins = state.player_in(seat).map_or(0, |player| player.wins);
        let tally = if view.rules().points_to_win() > 0 {
            format!("{} pts", scores[seat])
        } else {
            counted(wins as usize, "win", "wins")
        };
        let ink = if view.winner() == Some(seat) { GOLD } else { PAPER };
        avatar::paint(ui, face.center(), 14.0, seat, &names[seat]);
        paint_text(ui, name, Align2::LEFT_CENTER, &names[seat], theme::bold(17.0), ink);
        paint_text(ui, left, Align2::RIGHT_CENTER, &held, theme::regular(15.0), MUTED);
        paint_text(ui, total, Align2::RIGHT_CENTER, &tally, theme::bold(16.0), ink);
        describe(ui, name.union(total), ("score", seat), &format!("{}: {held}, {tally}", names[seat]));
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing);
}

fn facts(game: &GameLog) -> String {
    let (steps, names) = (game.round_so_far(), &game.replay.header().names);
    let events = || steps.iter().flat_map(Step::events);
    let stacks = events().filter_map(|event| match event {
        Event::Drew { seat, cards, cause: DrawCause::Stack } => Some((cards.len(), names.get(*seat)?)),
        _ => None,
    });
    let played = events().filter(|event| matches!(event, Event::Played { .. })).count();
    let time = steps.first().zip(steps.last()).map(|(first, last)| last.time().saturating_sub(first.time()));
    let stack = stacks.max().map(|(size, name)| format!(" The biggest stack was +{size}, on {name}."));
    let catches = match events().filter(|event| matches!(event, Event::Caught { .. })).count() {
        0 => "no catches".to_owned(),
        count => counted(count, "catch", "catches"),
    };
    format!(
        "{} and {catches} in {}.{}",
        cards(played),
        clock(time.unwrap_or_default()),
        stack.unwrap_or_default()
    )
}
