//! Which seat of a game was the player's. A library may also hold files that others have made.

use std::collections::BTreeSet;

use wildstack_game::Seat;

use crate::summary::{Source, Summary};

pub struct Owner<'a> {
    name: &'a str,
    /// The people who have sat across from that name, and so are somebody else.
    others: BTreeSet<&'a str>,
}

impl<'a> Owner<'a> {
    pub fn new(name: &'a str, games: &[&'a Summary]) -> Self {
        let mut owner = Self { name, others: BTreeSet::new() };
        for game in games {
            let Source::Player(own) = game.source else { continue };
            if game.seats.get(own).is_some_and(|seat| seat.name == name) {
                for seat in game.seats.iter().filter(|seat| seat.bot.is_none()) {
                    if !owner.could_be_called(&seat.name) {
                        owner.others.insert(&seat.name);
                    }
                }
            }
        }
        owner
    }

    /// A table numbers a name that it already has.
    fn could_be_called(&self, name: &str) -> bool {
        let is_number = |rest: &str| rest.strip_prefix(' ').is_some_and(|it| it.parse::<u8>().is_ok());
        name.strip_prefix(self.name).is_some_and(|rest| rest.is_empty() || is_number(rest))
    }

    /// A file that a player made counts for its seat under any name but another person's. In any other
    /// file, the seat is found by name.
    pub fn seat_in(&self, game: &Summary) -> Option<Seat> {
        let is_own = |seat: Seat| game.seats.get(seat).is_some_and(|it| !self.others.contains(&*it.name));
        let seat = match game.source {
            Source::Spectator => return None,
            Source::Player(seat) if is_own(seat) => seat,
            _ => game.seats.iter().position(|seat| seat.name == self.name)?,
        };
        game.seats[seat].was_dealt_in.then_some(seat)
    }
}
