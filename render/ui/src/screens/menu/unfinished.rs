//! The games that can be gone on with: solo games, this player's own tables, and seats at others'.

use egui::{Align2, Ui, vec2};
use wildstack_net::platform::date;
use wildstack_net::{Address, KeptSeat, RoomCode, SavedTable, StoreError, TableKind, Target};

use super::secrets::shown_code;
use super::theme::{self, MUTED, PAPER};
use super::widgets::{ROW, button, cells, delete_with_care, describe, dialog, paint_text};
use crate::app::{Env, Launch, explain};
use crate::platform;

/// A table whose seat has lain unused for longer is taken to be over.
const SEAT_LIFE_SECS: u64 = 12 * 3600;

enum Game {
    Hosted(Box<SavedTable>),
    Visited(RoomCode, Box<KeptSeat>),
}

impl Game {
    fn verb(&self, ui: &Ui) -> String {
        match self {
            Self::Hosted(table) if table.settings().endpoint.is_none() => "Continue game".to_owned(),
            Self::Hosted(table) => format!("Reopen {}", shown_code(ui, table.code())),
            Self::Visited(code, _) => format!("Rejoin {}", shown_code(ui, code)),
        }
    }

    fn details(&self) -> String {
        let table = match self {
            Self::Hosted(table) => table,
            Self::Visited(_, seat) => {
                return format!("as {}", seat.given_name.as_ref().unwrap_or(&seat.name));
            }
        };
        let game = table.game().map(|(header, round)| {
            let practice = if header.practice { "Practice · " } else { "" };
            format!("{practice}Round {round}{} · ", super::dated(header.began))
        });
        game.unwrap_or_default() + &table.names().collect::<Vec<_>>().join(", ")
    }

    fn launch(&self, env: &Env) -> Launch {
        let (code, seat) = match self {
            Self::Hosted(table) => return Launch::Continue(TableKind::of(table.settings()), table.id()),
            Self::Visited(code, seat) => (code.clone(), seat),
        };
        let address = Address {
            target: Target::Room(code),
            endpoint: seat.endpoint.clone().unwrap_or_default(),
            watch: false,
        };
        match env.network.complete(address, &env.prefs) {
            Ok(address) => Launch::Join { address, name: Some(seat.name.clone()), wait: false },
            Err(error) => Launch::Problem(explain(&error)),
        }
    }
}

pub struct Unfinished {
    games: Vec<Game>,
    /// The one whose deletion waits to be confirmed.
    doomed: Option<usize>,
}

impl Unfinished {
    pub fn read(env: &Env) -> Self {
        let store = &env.store;
        let tables =
            [TableKind::Solo, TableKind::Online].into_iter().flat_map(|kind| store.tables(kind).flatten());
        let hosted =
            tables.filter(|table| table.is_unfinished() && !platform::is_hosted_elsewhere(table.id()));
        let is_a_guests = |(code, seat): &(RoomCode, KeptSeat)| {
            let own = store.table(TableKind::Online, seat.pass.table);
            let is_own =
                own.map_or_else(|error| matches!(error, StoreError::InUse), |table| !table.is_retired());
            seat.endpoint.is_some() && !is_own && !platform::is_played_elsewhere(store, code, seat)
        };
        let seats = store
            .seats_since(date().as_secs().saturating_sub(SEAT_LIFE_SECS))
            .into_iter()
            .filter(is_a_guests);
        let games = hosted
            .map(|table| Game::Hosted(table.into()))
            .chain(seats.map(|(code, seat)| Game::Visited(code, seat.into())));
        Self { games: games.collect(), doomed: None }
    }

    /// The newest solo game and the newest of the others. Says whether the whole list is asked for.
    pub fn show_newest(&self, ui: &mut Ui, env: &mut Env) -> bool {
        let is_solo =
            |game: &&Game| matches!(game, Game::Hosted(table) if table.settings().endpoint.is_none());
        let newest = [self.games.iter().find(is_solo), self.games.iter().find(|game| !is_solo(game))];
        if self.games.is_empty() {
            return false;
        }
        let [solo, other, all] =
            cells(ui, ROW, [f32::from(newest[0].is_some()), f32::from(newest[1].is_some()), ROW]);
        for (game, cell) in newest.into_iter().zip([solo, other]) {
            if let Some(game) = game.filter(|game| button(&game.verb(ui)).fill(PAPER).at(ui, cell).clicked())
            {
                env.next = Some(game.launch(env));
            }
        }
        button("All unfinished games")
            .icon(super::icons::Icon::List)
            .hint("All unfinished games")
            .at(ui, all)
            .clicked()
    }

    /// Says whether it should close.
    pub fn show_all(&mut self, ui: &Ui, env: &mut Env) -> bool {
        let mut has_changed = false;
        let closed = dialog(ui, "Unfinished games", 560.0, |ui| {
            (0..self.games.len()).for_each(|index| has_changed |= self.row(ui, index, env));
        });
        if has_changed {
            *self = Self::read(env);
        }
        closed || self.games.is_empty()
    }

    /// Says whether the game was deleted.
    fn row(&mut self, ui: &mut Ui, index: usize, env: &mut Env) -> bool {
        let (game, number, mut is_doomed) = (&self.games[index], index + 1, self.doomed == Some(index));
        let table = if let Game::Hosted(table) = game { Some(table) } else { None };
        let [play, text, sure, delete] = cells(
            ui,
            ROW,
            [ROW, 1.0, if is_doomed { 96.0 } else { 0.0 }, if table.is_some() { ROW } else { 0.0 }],
        );
        let (verb, details) = (game.verb(ui), game.details());
        paint_text(ui, text, Align2::LEFT_TOP, &verb, theme::bold(16.0), PAPER);
        paint_text(
            ui,
            text.shrink2(vec2(0.0, 2.0)),
            Align2::LEFT_BOTTOM,
            &details,
            theme::regular(15.0),
            MUTED,
        );
        describe(ui, text, ("unfinished", index), &format!("{verb}: {details}"));
        if button(&format!("Go on with game {number}"))
            .icon(super::icons::Icon::Play)
            .primary()
            .at(ui, play)
            .clicked()
        {
            env.next = Some(game.launch(env));
        }
        let Some(table) = table else { return false };
        let deletes = delete_with_care(ui, [sure, delete], &format!("game {number}"), &mut is_doomed);
        self.doomed = if is_doomed { Some(index) } else { self.doomed.filter(|&doomed| doomed != index) };
        if deletes && let Err(error) = env.store.discard_table(TableKind::of(table.settings()), table.id()) {
            env.stage.notify(&error.to_string());
        }
        deletes
    }
}
