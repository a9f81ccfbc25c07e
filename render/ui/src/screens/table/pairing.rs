//! The teams in the list of players, and the host's way of picking them.

use egui::{Align2, Id, Rect, Ui, vec2};
use wildstack_game::Teams;
use wildstack_protocol::{PeopleCommand, PlayerId, PlayerInfo, Roster, opposites};

use crate::output::Output;
use crate::state::TableModel;
use crate::theme::{self, GOLD, MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{Icon, button, cells, describe, describe_as, fitted, mirrored, mirrored_in, place_text};

/// Those of the game that is being played, or else of the next.
pub fn teams<'a>(table: &'a TableModel, roster: &'a Roster) -> Vec<[&'a PlayerInfo; 2]> {
    let Some(game) = table.state.game.as_ref().filter(|_| table.is_playing()) else { return roster.pairs() };
    let header = game.replay.header();
    let seated: Option<Vec<_>> = (0..header.names.len()).map(|seat| table.state.player_in(seat)).collect();
    seated.filter(|_| header.rules.teams() != Teams::Off).map_or_else(Vec::new, |seated| opposites(&seated))
}

pub fn heading(ui: &mut Ui, team: usize, [one, other]: [&PlayerInfo; 2]) {
    let words = tr!("pairs-team", number = team + 1, one = &one.name, other = &other.name);
    let [row] = cells(ui, 24.0, [1.0]);
    let (dot, text) = row.with_min_y(row.top() + 4.0).split_left_right_at_x(row.left() + 22.0);
    ui.painter().circle_filled(mirrored_in(row, dot).center(), 6.0, theme::of_team(team));
    let galley = fitted(ui, &words, &[Type::Tag], PAPER, text.width(), 1);
    place_text(ui, mirrored_in(row, text), mirrored(Align2::LEFT_CENTER), galley);
    describe_as(ui, "subheading", row, ("team", team), &words);
}

/// The host presses one player's button, and then another's.
pub struct Picking<'a> {
    first: Option<&'a PlayerInfo>,
}

impl<'a> Picking<'a> {
    fn memory() -> Id {
        Id::unique("picking partners")
    }

    /// Says what to do next.
    pub fn begin(ui: &mut Ui, roster: &'a Roster) -> Self {
        // A pick is forgotten once the list has been out of sight.
        let pass = ui.ctx().cumulative_pass_nr();
        let kept = ui.data(|data| data.get_temp::<(PlayerId, u64)>(Self::memory()));
        let first = kept.filter(|&(_, seen)| seen + 1 >= pass).and_then(|(id, _)| roster.player(id));
        Self::remember(ui, first.map(|it| it.id));
        let (words, color) =
            first.map_or_else(|| (tr!("pairs-how"), MUTED), |it| (tr!("pairs-next", name = &it.name), GOLD));
        let [row] = cells(ui, 36.0, [1.0]);
        place_text(
            ui,
            row,
            mirrored(Align2::LEFT_CENTER),
            fitted(ui, &words, &[Type::Caption], color, row.width(), 2),
        );
        describe(ui, row, "how to pair", &words);
        Self { first }
    }

    fn remember(ui: &Ui, first: Option<PlayerId>) {
        let pass = ui.ctx().cumulative_pass_nr();
        ui.data_mut(|data| match first {
            Some(id) => _ = data.insert_temp(Self::memory(), (id, pass)),
            None => data.remove::<(PlayerId, u64)>(Self::memory()),
        });
    }

    pub fn button(&self, ui: &Ui, cell: Rect, player: &PlayerInfo, out: &mut Output) {
        let (id, is_first) = (player.id, self.first.is_some_and(|it| it.id == player.id));
        let name = match self.first {
            None => tr!("pairs-pick", name = &player.name),
            Some(_) if is_first => tr!("pairs-cancel", name = &player.name),
            Some(first) => tr!("pairs-join", one = &first.name, other = &player.name),
        };
        let offer = button(("pair", id), &name).icon(Icon::Link).hint(&name).bare().pressed(is_first);
        if offer.at(ui, cell.shrink2(vec2(2.0, 3.0))).clicked() {
            Self::remember(ui, self.first.is_none().then_some(id));
            self.first.iter().filter(|_| !is_first).for_each(|it| out.push(PeopleCommand::Pair(it.id, id)));
        }
    }
}
