//! The end of a round or a game: who won over the room, and the scores beside it.

mod awards;
mod facts;
mod next;
mod reasons;
mod review;
mod scoreboard;

use egui::{Align2, Id, Rect, Ui, vec2};
use wildstack_game::{Presence, View};
use wildstack_protocol::{GameLog, RoundId};
use wildstack_scene::{Framing, Shot};

use super::page::Navigation;
use crate::awards::Award;
use crate::output::Output;
use crate::parts::standings;
use crate::state::{AppState, TableModel};
use crate::theme::{MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Stage, cells, describe, describe_as, entrance, fitted, is_low, is_upright, mirrored, place_raised_text,
    place_text, scrolled, sheet, tabs,
};

pub fn are_due(ui: &Ui, app: AppState) -> bool {
    let wait = app.presenter.applause_left(app.now);
    wait.into_iter().for_each(|wait| ui.ctx().request_repaint_after(wait));
    app.presenter.view().is_over() && wait.is_none()
}

/// The top bar's buttons stay in reach above the panel.
const TOP_BAR: f32 = 62.0;

fn stage(ui: &Ui, footer: f32) -> Stage {
    Stage::beside_a_sheet(ui, [TOP_BAR, footer])
}

#[derive(Default)]
pub struct Results {
    /// What each hand was worth, which takes a whole round's replay to find out.
    points_held: Option<(RoundId, Vec<u32>)>,
    /// They take the whole game's.
    awards: Option<(RoundId, Vec<Award>)>,
}

impl Results {
    /// Empty until it is known.
    fn points_held(&mut self, game: &GameLog) -> &[u32] {
        if self.points_held.as_ref().map(|(round, _)| *round) != game.finished_round() {
            self.points_held = game.finished_round().zip(game.points_held());
        }
        self.points_held.as_ref().map_or(&[], |(_, points)| points)
    }

    /// None until the game has a winner.
    fn awards(&mut self, game: &GameLog) -> Vec<Award> {
        let round = game.finished_round().filter(|_| game.standings.winner().is_some());
        if self.awards.as_ref().map(|(round, _)| *round) != round {
            self.awards = round.map(|round| (round, crate::awards::of_game(&game.timeline)));
        }
        self.awards.as_ref().map(|(_, awards)| awards.clone()).unwrap_or_default()
    }

    pub fn framing(&mut self, ui: &Ui, game: &GameLog, view: &View, footer: f32) -> Framing {
        let shot = match game.standings.winner().or(view.winner()) {
            None => Shot::Play,
            Some(_) if !game.standings.is_over() => Shot::Tally,
            Some(_) => {
                let mut seats = scoreboard::ranking(game, view, self.points_held(game));
                Shot::Podium(std::array::from_fn(|_| seats.next()))
            }
        };
        stage(ui, footer).framing(shot)
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        app: AppState,
        table: &TableModel,
        out: &mut Output,
    ) -> Option<Navigation> {
        let (game, view) = (table.state.game.as_ref()?, app.presenter.view());
        let (awards, points_held) = (self.awards(game), self.points_held(game));
        let (stage, (title, subtitle)) = (stage(ui, out.footer), headline(game, view));
        banner(ui, stage.clear, &title, game.standings.is_over());
        sheet(ui, "results", stage, |ui| {
            header(ui, game, &subtitle);
            scrolled(ui, 0, |ui| {
                if let Some(standings) = table.state.standings().filter(|_| game.standings.is_over()) {
                    let names = [&*tr!("evening-tab-game"), &tr!("evening-tab-evening")];
                    if tabs(ui, &format!("results {}", game.number), &names) == 1 {
                        return standings::list(ui, standings, table.state.me().map(|me| me.id));
                    }
                }
                if table.daily() == Some(app.prefs.daily.day) {
                    crate::parts::daily::show_result(ui, &app.prefs.daily, out);
                }
                reasons::show(ui, game);
                scoreboard::show(ui, &table.state, game, view, points_held);
                awards::show(ui, &table.state, game, &awards);
                facts::show(ui, game, !awards.is_empty());
            });
            next::show(ui, app, table, game, out)
        })
    }
}

/// The heading, and the line under it.
fn headline(game: &GameLog, view: &View) -> (String, String) {
    if game.has_ended_early() {
        return (crate::wording::people::early_result(game), tr!("people-ended-scores"));
    }
    let Some(winner) = view.winner() else {
        return (tr!("results-none"), tr!("results-abandoned"));
    };
    let (header, goal) = (game.replay.header(), view.rules().points_to_win());
    let (name, points) = (&header.names[winner], view.points());
    let title = match (game.viewer.seat() == Some(winner), game.standings.is_over()) {
        (true, _) if header.practice => tr!("results-you-win-try"),
        (false, _) if header.practice => tr!("results-they-win-try", name = name),
        (true, false) => tr!("results-you-win-round"),
        (false, false) => tr!("results-they-win-round", name = name),
        (true, true) if !header.rules.is_match() => tr!("results-you-win"),
        (false, true) if !header.rules.is_match() => tr!("results-they-win", name = name),
        (true, true) => tr!("results-you-win-match"),
        (false, true) => tr!("results-they-win-match", name = name),
    };
    let title = view.winners().try_into().map_or(title, |winners| team_title(game, winners));
    let is_in = |&seat: &usize| view.presence(seat) != Presence::Left && view.knocked_out() != Some(seat);
    let still_in = (0..view.seats()).filter(is_in).count();
    let subtitle = match game.standings.is_over() {
        _ if header.practice => tr!("results-practice"),
        false if header.rules.knockout() => tr!("evening-still-in", points = points, count = still_in),
        true if header.rules.knockout() && still_in == 1 => tr!("evening-last-one-in"),
        true if header.rules.knockout() && still_in == view.winners().len() => tr!("evening-last-team-in"),
        false => tr!("results-points-to-goal", points = points, goal = goal),
        true if !header.rules.is_match() => tr!("results-points", points = points),
        true => tr!("results-points-in-all", points = game.standings.scores()[winner]),
    };
    (title, subtitle)
}

fn team_title(game: &GameLog, winners: [usize; 2]) -> String {
    let header = game.replay.header();
    let [one, other] = winners.map(|seat| &header.names[seat]);
    let partner =
        winners.iter().position(|&seat| game.viewer.seat() == Some(seat)).map(|me| [other, one][me]);
    let is_only_a_round = !game.standings.is_over() || header.practice;
    match (partner, header.rules.is_match()) {
        (Some(name), _) if is_only_a_round => tr!("results-your-team-wins-round", name = name),
        (None, _) if is_only_a_round => tr!("results-their-team-wins-round", name = one, other = other),
        (Some(name), false) => tr!("results-your-team-wins", name = name),
        (None, false) => tr!("results-their-team-wins", name = one, other = other),
        (Some(name), true) => tr!("results-your-team-wins-match", name = name),
        (None, true) => tr!("results-their-team-wins-match", name = one, other = other),
    }
}

fn banner(ui: &Ui, clear: Rect, title: &str, is_decided: bool) {
    let is_tight = is_low(ui) || is_upright(ui);
    let steps_down = [is_tight, !is_decided, clear.height() < 280.0].into_iter().filter(|&it| it).count();
    let types = &[Type::Display, Type::Hero, Type::Title, Type::Heading][steps_down..];
    let words = fitted(ui, title, types, PAPER, clear.width() - 32.0, 2);
    let drop = 28.0 * (1.0 - entrance(ui, Id::unique("banner")));
    let room = clear.with_min_y(TOP_BAR - 6.0).translate(vec2(0.0, -drop));
    describe_as(ui, "heading", place_raised_text(ui, room, Align2::CENTER_TOP, words), "winner", title);
}

fn header(ui: &mut Ui, game: &GameLog, subtitle: &str) {
    let name = match game.standings.is_over() {
        true => tr!("results"),
        false => tr!("round-number", number = game.timeline.round_starts().len()),
    };
    let name = fitted(ui, &name, &[Type::Title], PAPER, ui.available_width() / 2.0, 1);
    let words = fitted(ui, subtitle, &[Type::Caption], MUTED, ui.available_width() - name.size().x - 16.0, 3);
    let [row] = cells(ui, name.size().y.max(words.size().y), [1.0]);
    place_text(ui, row, mirrored(Align2::LEFT_CENTER), name);
    describe(ui, place_text(ui, row, mirrored(Align2::RIGHT_CENTER), words), "points", subtitle);
}
