//! The game in words: for screen readers, the list of moves, and the terminal.

use wildstack_game::{DrawCause, Event, Face, Glimpse, Seat};
use wildstack_net::{GameLog, TableState};

/// A face as it is spoken: "red 5", "wild +4".
pub fn spoken(face: Face) -> String {
    face.to_string().replace('-', " ").replace('+', " +").replace("skipall", "skip all")
}

pub fn cards(count: usize) -> String {
    if count == 1 { "1 card".to_owned() } else { format!("{count} cards") }
}

/// What happened, if it is worth a sentence.
pub fn sentence_for(event: &Event<Glimpse>, names: &[String]) -> Option<String> {
    let name = |seat: Seat| names.get(seat).map_or("Someone", String::as_str);
    Some(match *event {
        Event::Opened { card } => format!("The round opens on {}", spoken(card.front()?)),
        Event::Played { seat, card, color: None } => {
            format!("{} plays {}", name(seat), spoken(card.front()?))
        }
        Event::Played { seat, card, color: Some(color) } => {
            format!("{} plays {} and chooses {color}", name(seat), spoken(card.front()?))
        }
        Event::Named { seat, color } => format!("{} chooses {color}", name(seat)),
        Event::Drew { seat, cards: ref drawn, cause } => {
            let faces = drawn.iter().map(|card| card.front().map(spoken)).collect::<Option<Vec<_>>>();
            let verb = if cause == DrawCause::Stack { "takes" } else { "draws" };
            format!(
                "{} {verb} {}{}",
                name(seat),
                cards(drawn.len()),
                faces.map(|faces| format!(": {}", faces.join(", "))).unwrap_or_default()
            )
        }
        Event::Kept { seat } => format!("{} keeps it", name(seat)),
        Event::Passed { seat } => format!("{} finds no card to draw", name(seat)),
        Event::Skipped { seat } => format!("{} is skipped", name(seat)),
        Event::Reversed => "The direction turns".to_owned(),
        Event::Reshuffled => "The discards are shuffled into the pile".to_owned(),
        Event::Flipped { top, .. } => {
            format!("Everything flips, and the top card is {}", spoken(top.front()?))
        }
        Event::Swapped { seat, with, .. } => format!("{} swaps hands with {}", name(seat), name(with)),
        Event::Rotated { .. } => "Every hand moves one seat on".to_owned(),
        Event::Challenged { seat, accused, guilty } => {
            format!(
                "{} challenges {}, who {}",
                name(seat),
                name(accused),
                if guilty { "bluffed" } else { "played fair" }
            )
        }
        Event::Called { seat } => format!("{} calls UNO!", name(seat)),
        Event::Hinted => "Did someone forget to call?".to_owned(),
        Event::Caught { seat, victim } => format!("{} catches {}", name(seat), name(victim)),
        Event::TimedOut { seat } => format!("{} runs out of time", name(seat)),
        Event::WentAway { seat } => format!("{} is away", name(seat)),
        Event::CameBack { seat } => format!("{} is back", name(seat)),
        Event::Left { seat } => format!("{} leaves the game", name(seat)),
        Event::Won { seat, points } => format!("{} wins with {points} points", name(seat)),
        Event::Abandoned => "The game is abandoned, and counts for nothing".to_owned(),
        _ => return None,
    })
}

/// Who has won a match to points, and with which total.
pub fn match_result(game: &GameLog) -> Option<String> {
    let (header, winner) = (game.replay.header(), game.standings.winner()?);
    let total = game.standings.scores()[winner];
    (header.rules.points_to_win() > 0)
        .then(|| format!("{} takes the match with {total} points", header.names[winner]))
}

/// For a player who was away when `game` ended, and comes back to what has followed it.
pub fn missed_result(game: &GameLog) -> String {
    let winner = game.standings.winner().map(|seat| &game.replay.header().names[seat]);
    let outcome =
        winner.map_or("The last game was abandoned".to_owned(), |name| format!("{name} won the last game"));
    format!("{outcome}; it is in your replays")
}

/// Tells who comes and goes between games.
#[derive(Default)]
pub struct RosterAnnouncer {
    names: Option<Vec<String>>,
    /// The host's own player, if it has one.
    host: Option<Option<String>>,
    halt: Option<wildstack_net::Halt>,
    delay: Option<std::time::Duration>,
}

impl RosterAnnouncer {
    pub fn delay_news(&mut self, state: &TableState) -> Option<String> {
        (std::mem::replace(&mut self.delay, state.delay()) != self.delay).then(|| match self.delay {
            Some(delay) => format!("the host keeps spectators {} s behind the game", delay.as_secs()),
            None => "you see the game live".to_owned(),
        })
    }

    pub fn table_news(&mut self, roster: &wildstack_net::Roster) -> Vec<String> {
        let host = roster
            .players
            .iter()
            .find(|player| player.role == wildstack_net::Role::Host)
            .map(|it| it.name.clone());
        let has_changed = self.host.replace(host.clone()).is_some_and(|before| before != host);
        let halt = match (std::mem::replace(&mut self.halt, roster.halt), roster.halt) {
            (before, after) if before == after => None,
            (_, after) => Some(after.map_or("the game goes on".to_owned(), |halt| halt.to_string())),
        };
        host.filter(|_| has_changed)
            .map(|name| format!("{name} is now the host, and holds the cards"))
            .into_iter()
            .chain(halt)
            .collect()
    }

    pub fn news(&mut self, roster: &wildstack_net::Roster) -> Vec<String> {
        let names: Vec<_> = roster.players.iter().map(|player| player.name.clone()).collect();
        let Some(before) = self.names.replace(names.clone()) else { return Vec::new() };
        let came =
            names.iter().filter(|name| !before.contains(name)).map(|name| format!("{name} joins the table"));
        came.chain(
            before
                .iter()
                .filter(|name| !names.contains(name))
                .map(|name| format!("{name} is no longer at the table")),
        )
        .collect()
    }
}
