//! Which seat of a game was the player's. A library may also hold files that others have made.

use std::collections::{BTreeMap, BTreeSet};

use wildstack_game::Seat;

use crate::index::Entry;
use crate::summary::{Source, Summary};

pub struct Owner<'a> {
    name: &'a str,
    /// The people who have sat across from that name, and so are somebody else.
    others: BTreeSet<&'a str>,
    /// The archives whose newest game was played under none of the player's names.
    foreign: BTreeSet<usize>,
}

/// Each file that a player has made, with its archive and what they were called.
fn signed(entries: &[Entry]) -> impl Iterator<Item = (&Summary, Option<usize>, &str)> {
    entries.iter().filter_map(|entry| {
        let game = entry.summary.as_ref()?;
        let Source::Player(seat) = game.source else { return None };
        Some((game, entry.archive, &*game.seats.get(seat)?.name))
    })
}

impl<'a> Owner<'a> {
    pub fn new(name: &'a str, entries: &'a [Entry]) -> Self {
        let mut owner = Self { name, others: BTreeSet::new(), foreign: BTreeSet::new() };
        let (mut used_here, mut newest) = (BTreeSet::new(), BTreeMap::new());
        for (game, archive, maker) in signed(entries) {
            match archive {
                None => _ = used_here.insert(maker),
                Some(archive) => {
                    let last = newest.entry(archive).or_insert((game.began, maker));
                    *last = (game.began, maker).max(*last);
                }
            }
            for seat in game.seats.iter().filter(|seat| maker == name && seat.bot.is_none()) {
                if !owner.could_be_called(&seat.name) {
                    owner.others.insert(&seat.name);
                }
            }
        }
        for (archive, (_, maker)) in newest {
            if !owner.could_be_called(maker) && !used_here.contains(maker) {
                owner.foreign.insert(archive);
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
    /// file, and in all of somebody else's `archive`, the seat is found by name.
    pub fn seat_in(&self, game: &Summary, archive: Option<usize>) -> Option<Seat> {
        let is_foreign = archive.is_some_and(|archive| self.foreign.contains(&archive));
        let is_own = |seat: Seat| game.seats.get(seat).is_some_and(|it| !self.others.contains(&*it.name));
        let seat = match game.source {
            Source::Spectator => return None,
            Source::Player(seat) if !is_foreign && is_own(seat) => seat,
            // Someone else's bot may have any name.
            _ if is_foreign => game.seats.iter().position(|it| it.name == self.name && it.bot.is_none())?,
            _ => game.seats.iter().position(|seat| seat.name == self.name)?,
        };
        game.seats[seat].was_dealt_in.then_some(seat)
    }
}
