//! Who sits at the table on each screen.

use wildstack_assets::{BodyShape, Costume, Hat};
use wildstack_protocol::{BOTS, Contact, Look, PlayerInfo, TableState, clean_name, looks_of};
use wildstack_scene::{Actor, Cast};

use crate::state::{Prefs, ReplayModel, TableModel};

fn actor(name: &str, Look(numbers): Look) -> Actor {
    Actor { name: name.to_owned(), costume: Costume::from_numbers(numbers), ..Actor::default() }
}

fn live(actor: Actor, player: Option<&PlayerInfo>, state: &TableState) -> Actor {
    let Some(player) = player else { return actor };
    Actor {
        is_away: player.contact != Contact::Connected && !player.stand_in,
        is_speaking: state.voice.speaking.contains(&player.id) && !state.voice.muted.contains(&player.id),
        ..actor
    }
}

/// The player, and three who keep them company behind the menus.
pub fn behind_menus(prefs: &Prefs) -> Cast {
    let company = [
        (BodyShape::Round, 1, Hat::Beanie),
        (BodyShape::Egg, 2, Hat::Sprout),
        (BodyShape::Pear, 3, Hat::Ears),
    ];
    let costumes =
        [prefs.costume()].into_iter().chain(company.map(|(shape, color, hat)| Costume { shape, color, hat }));
    Cast { actors: costumes.map(|costume| Actor { costume, ..Actor::default() }).collect(), own: Some(0) }
}

/// The player, and the first of the bots as their teacher.
pub fn of_tutorial(prefs: &Prefs) -> Cast {
    let (name, look) = BOTS[0];
    let player = Actor { name: clean_name(&prefs.name), costume: prefs.costume(), ..Actor::default() };
    Cast { actors: vec![player, actor(name, look)], own: Some(0) }
}

pub fn of_replay(replay: &ReplayModel) -> Cast {
    let looks = looks_of(replay.opened.replay.header());
    Cast { actors: replay.names.iter().zip(looks).map(|(name, look)| actor(name, look)).collect(), own: None }
}

/// `None` until the table is known.
pub fn of_table(table: &TableModel, prefs: &Prefs) -> Option<Cast> {
    let (state, roster) = (&table.state, table.state.roster.as_ref()?);
    let mut cast = match table.game_on_show().filter(|game| !game.timeline.is_empty()) {
        Some(game) => {
            let header = game.replay.header();
            let looks = if table.lingering.is_some() { looks_of(header) } else { state.looks_by_seat() };
            let seats = header.names.iter().zip(looks).enumerate().map(|(seat, (name, look))| {
                live(actor(name, look), state.player_in(seat).filter(|_| table.is_following), state)
            });
            Cast { actors: seats.collect(), own: game.viewer.seat() }
        }
        None => {
            let players = roster.players.iter().zip(roster.looks());
            Cast {
                actors: players
                    .map(|(player, look)| live(actor(&player.name, look), Some(player), state))
                    .collect(),
                own: roster.players.iter().position(|player| Some(player.id) == roster.you),
            }
        }
    };
    // The player's own pick shows before the host has passed it on.
    if let Some(own) = cast.own.and_then(|own| cast.actors.get_mut(own)).filter(|_| prefs.look.is_some()) {
        own.costume = prefs.costume();
    }
    Some(cast)
}
