//! The games that can be gone on with: solo games, this player's own tables, and seats at others'.

use egui::{Align2, Ui, vec2};
use wildstack_net_types::LongId;

use crate::intent::MenuIntent;
use crate::output::Output;
use crate::state::UnfinishedGame;
use crate::theme::{MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Icon, ROW, button, cells, delete_with_care, describe, dialog, mirrored, paint_text, shown_code,
};
use crate::wording::{date, dotted, labelled, list};

/// The newest solo game and the newest of the others. Says whether the whole list is asked for.
pub fn show_newest(ui: &mut Ui, games: &[UnfinishedGame], out: &mut Output) -> bool {
    if games.is_empty() {
        return false;
    }
    let newest = [true, false].map(|is_solo| games.iter().find(|game| game.is_solo() == is_solo));
    let [solo, other, all] =
        cells(ui, ROW, [f32::from(newest[0].is_some()), f32::from(newest[1].is_some()), ROW]);
    for (game, cell) in newest.into_iter().zip([solo, other]) {
        if let Some(game) = game
            && button(("newest", game.is_solo()), &verb(ui, game)).fill(PAPER).at(ui, cell).clicked()
        {
            out.push(MenuIntent::Continue(game.clone()));
        }
    }
    button("unfinished", &tr!("unfinished-all"))
        .icon(Icon::List)
        .hint(&tr!("unfinished-all"))
        .at(ui, all)
        .clicked()
}

/// Says whether it should close.
pub fn show_all(ui: &Ui, games: &[UnfinishedGame], doomed: &mut Option<LongId>, out: &mut Output) -> bool {
    let closed = dialog(ui, "unfinished", &tr!("unfinished"), 560.0, |ui| {
        games.iter().zip(1..).for_each(|(game, number)| row(ui, game, number, doomed, out));
    });
    closed || games.is_empty()
}

fn row(ui: &mut Ui, game: &UnfinishedGame, number: usize, doomed: &mut Option<LongId>, out: &mut Output) {
    let table = if let UnfinishedGame::Hosted { table, .. } = game { Some(*table) } else { None };
    let is_doomed = table.is_some() && *doomed == table;
    let [play, text, sure, delete] = cells(
        ui,
        ROW,
        [ROW, 1.0, if is_doomed { 96.0 } else { 0.0 }, if table.is_some() { ROW } else { 0.0 }],
    );
    let (verb, details) = (verb(ui, game), details(game));
    paint_text(ui, text, mirrored(Align2::LEFT_TOP), &verb, Type::Label.font(), PAPER);
    paint_text(
        ui,
        text.shrink2(vec2(0.0, 2.0)),
        mirrored(Align2::LEFT_BOTTOM),
        &details,
        Type::Caption.font(),
        MUTED,
    );
    describe(ui, text, ("unfinished", number), &labelled(&verb, &details));
    if button(("continue", number), &tr!("unfinished-go-on", number = number))
        .icon(Icon::Play)
        .fill(PAPER)
        .at(ui, play)
        .clicked()
    {
        out.push(MenuIntent::Continue(game.clone()));
    }
    let names = [
        tr!("unfinished-delete", number = number),
        tr!("unfinished-really-delete", number = number),
        tr!("unfinished-keep", number = number),
    ];
    if table.is_some_and(|table| delete_with_care(ui, [sure, delete], &table, names, doomed)) {
        out.push(MenuIntent::Discard(game.clone()));
    }
}

fn verb(ui: &Ui, game: &UnfinishedGame) -> String {
    match game {
        UnfinishedGame::Hosted { code: None, .. } => tr!("unfinished-continue"),
        UnfinishedGame::Hosted { code: Some(code), .. } => {
            tr!("unfinished-reopen", code = shown_code(ui, code))
        }
        UnfinishedGame::Visited { code, .. } => tr!("unfinished-rejoin", code = shown_code(ui, code)),
    }
}

fn details(game: &UnfinishedGame) -> String {
    match game {
        UnfinishedGame::Visited { name, given_name, .. } => {
            tr!("unfinished-as", name = given_name.as_ref().unwrap_or(name))
        }
        UnfinishedGame::Hosted { round, names, .. } => {
            let facts = [
                round.filter(|round| round.is_practice).map(|_| tr!("replay-practice")),
                round.map(|round| tr!("round-number", number = round.number)),
                round.and_then(|round| date(round.began)),
                Some(list(names)),
            ];
            dotted(facts.into_iter().flatten())
        }
    }
}
