//! What each player's character looks like: their own pick, or else what follows from the names.

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use wildstack_game::MAX_SEATS;
use wildstack_replay::Header;

/// A shape, a color and a hat. Numbers that only a newer version knows are passed on as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Encode, Decode, Serialize, Deserialize)]
#[cbor(transparent)]
pub struct Look(#[cbor(n(0), with = "minicbor::bytes")] pub [u8; 3]);

// A replay holds only the looks that differ from those worked out here, so none of this may change.
const SHAPES: u32 = 4;
const COLORS: u32 = 10;
const HATS: u32 = 10;

/// The bots, in the order in which they sit down.
pub const BOTS: [(&str, Look); MAX_SEATS] = [
    ("Pip", Look([1, 2, 2])),
    ("Mina", Look([0, 5, 8])),
    ("Otto", Look([3, 9, 9])),
    ("Juno", Look([2, 3, 4])),
    ("Ravi", Look([0, 1, 7])),
    ("Lena", Look([1, 4, 1])),
    ("Bo", Look([2, 8, 3])),
    ("Suki", Look([3, 6, 5])),
    ("Finn", Look([0, 0, 6])),
    ("Zara", Look([1, 7, 3])),
];

/// The key of the header's note. Its value has each seat's look in hex, between commas.
const NOTE: &str = "look";

impl Look {
    /// That of someone who hasn't picked, and sits alone.
    pub fn of_name(name: &str) -> Self {
        unpicked(name, |_| false)
    }

    fn color(self) -> u32 {
        u32::from(self.0[1]) % COLORS
    }

    /// One digit for each number, or two if any needs them.
    fn to_hex(self) -> String {
        let width = if self.0.iter().all(|&number| number < 16) { 1 } else { 2 };
        self.0.map(|number| format!("{number:0width$x}")).concat()
    }

    fn from_hex(text: &str) -> Option<Self> {
        let width = [1, 2].into_iter().find(|width| text.len() == 3 * width)?;
        let number = |index: usize| u8::from_str_radix(text.get(index * width..)?.get(..width)?, 16).ok();
        Some(Self([number(0)?, number(1)?, number(2)?]))
    }
}

fn bots_look(name: &str) -> Option<Look> {
    BOTS.iter().find(|(bot, _)| *bot == name).map(|&(_, look)| look)
}

fn unpicked(name: &str, is_taken: impl Fn(u32) -> bool) -> Look {
    let hash = crc32fast::hash(name.as_bytes());
    let (shape, hat, favorite) = (hash % SHAPES, hash / SHAPES % HATS, hash / SHAPES / HATS % COLORS);
    let color = (0..COLORS).map(|step| (favorite + step) % COLORS).find(|&color| !is_taken(color));
    bots_look(name).unwrap_or(Look([shape as u8, color.unwrap_or(favorite) as u8, hat as u8]))
}

/// Has `choose` settle each place's look in turn, given the one that it has without a pick: from its
/// name, in a color that neither a bot nor anyone before it has.
pub(crate) fn dress(names: &[&str], choose: &mut dyn FnMut(usize, Look) -> Look) -> Vec<Look> {
    let mut looks: Vec<Look> = Vec::new();
    for (place, name) in names.iter().enumerate() {
        let bots = names.iter().filter_map(|name| bots_look(name));
        let is_taken = |color| bots.clone().chain(looks.iter().copied()).any(|look| look.color() == color);
        looks.push(choose(place, unpicked(name, is_taken)));
    }
    looks
}

fn names_in(header: &Header) -> Vec<&str> {
    header.names.iter().map(String::as_str).collect()
}

/// Each seat's look when the game was dealt. A game that has none noted gets them from its names.
pub fn looks_of(header: &Header) -> Vec<Look> {
    let mut noted = header.note(NOTE).unwrap_or_default().split(',');
    dress(&names_in(header), &mut |_, unpicked| noted.next().and_then(Look::from_hex).unwrap_or(unpicked))
}

/// Notes each seat's pick, unless [`looks_of`] would give that anyway.
pub fn note_looks(header: &mut Header, picks: &[Option<Look>]) {
    let mut note = String::new();
    dress(&names_in(header), &mut |seat, unpicked| {
        let pick = picks.get(seat).copied().flatten().filter(|&pick| pick != unpicked);
        note += &pick.map(Look::to_hex).unwrap_or_default();
        note.push(',');
        pick.unwrap_or(unpicked)
    });
    let note = note.trim_end_matches(',');
    header.set_note(NOTE, (!note.is_empty()).then(|| note.to_owned()));
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use wildstack_game::Rules;

    use super::*;

    fn header(names: &[&str]) -> Header {
        Header::new(Rules::default(), names.iter().map(|&name| name.to_owned()).collect())
    }

    fn colors(looks: &[Look]) -> usize {
        looks.iter().map(|look| look.color()).collect::<HashSet<_>>().len()
    }

    #[test]
    fn every_bot_has_a_hat_and_a_color_of_its_own_wherever_it_sits() {
        let (mut names, mut looks): (Vec<_>, Vec<_>) = BOTS.into_iter().unzip();
        assert!(colors(&looks) == MAX_SEATS && looks.iter().all(|look| look.0[2] != 0));
        names.reverse();
        looks.reverse();
        assert_eq!(looks_of(&header(&names)), looks);
    }

    #[test]
    fn those_who_have_not_picked_differ_in_color_and_keep_their_look_as_others_come() {
        let names = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Pip", "Mina"];
        assert_eq!(colors(&looks_of(&header(&names))), MAX_SEATS);
        assert_eq!(looks_of(&header(&names[..8]))[..3], looks_of(&header(&names[..3])));
        assert_eq!(looks_of(&header(&names[..2]))[0], Look::of_name("Ana"));
    }

    #[test]
    fn a_name_gives_the_look_that_replays_count_on() {
        assert_eq!(
            looks_of(&header(&["Ana", "Ben", "李明", "Pip"])),
            [[2, 8, 0], [1, 9, 2], [2, 0, 2], [1, 2, 2]].map(Look)
        );
    }

    #[test]
    fn only_a_pick_that_makes_a_difference_is_noted() {
        let mut header = header(&["Ana", "Ben", "Cleo", "Pip"]);
        note_looks(&mut header, &[Some(Look::of_name("Ana")), None, None, Some(BOTS[0].1)]);
        assert_eq!(header.note(NOTE), None);

        let (known, newer) = (Look([3, 9, 1]), Look([4, 200, 17]));
        note_looks(&mut header, &[None, Some(known), Some(newer), None]);
        assert_eq!(header.note(NOTE), Some(",391,04c811"));
        assert_eq!(looks_of(&header), [Look::of_name("Ana"), known, newer, BOTS[0].1]);
    }

    #[test]
    fn a_note_that_cannot_be_read_leaves_the_looks_to_the_names() {
        let mut header = header(&["Ana", "Ben"]);
        let unpicked = looks_of(&header);
        for note in ["xyz,12", "é1,1é", ",,123,456", "1234567"] {
            header.set_note(NOTE, Some(note.to_owned()));
            assert_eq!(looks_of(&header), unpicked, "{note}");
        }
    }
}
