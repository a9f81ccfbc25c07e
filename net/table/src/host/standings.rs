//! Keeping the table's score sheet.

use wildstack_protocol::Standing;

use super::table::Table;
use crate::parts::RunningMatch;

/// It goes by the game on the table and not by news of its end, so a host that has taken over counts
/// just what the last one hadn't.
pub(super) fn update(table: &mut Table) {
    let sheet = &mut table.info.score_sheet;
    let is_new = |game: &&RunningMatch| game.standings().is_over() && game.number() > sheet.last_game;
    if let Some(game) = table.runner.game().filter(is_new) {
        sheet.last_game = game.number();
        sheet.standings.add(&result_of(game));
    }
    if !sheet.standings.rows().is_empty() {
        let players: Vec<_> = table.members.iter().map(|player| (player.id(), player.name())).collect();
        sheet.standings.follow(&players);
    }
}

/// An abandoned game has none, and neither has one for practice.
fn result_of(game: &RunningMatch) -> Vec<Standing> {
    let (header, winners) = (game.header(), game.standings().winners());
    if winners.is_empty() || header.practice {
        return Vec::new();
    }
    let seats = game.info().seating.players().zip(&header.names).zip(game.standings().scores());
    let row = |(seat, ((player, name), &points)): (_, ((_, &String), _))| Standing {
        player,
        name: name.clone(),
        games: 1,
        wins: winners.contains(&seat).into(),
        points,
    };
    seats.enumerate().map(row).collect()
}
