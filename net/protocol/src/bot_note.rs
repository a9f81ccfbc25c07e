//! Which seats of a recorded game were bots', and of which level.

use wildstack_game::Level;
use wildstack_replay::Header;

use crate::look::BOTS;

/// The key of the header's note. Its value has each seat's level between commas, and nothing for a person.
const NOTE: &str = "bots";

pub fn is_a_bots_name(name: &str) -> bool {
    BOTS.iter().any(|&(bot, _)| bot == name)
}

pub fn note_bots(header: &mut Header, levels: &[Option<Level>]) {
    let names = levels.iter().map(|level| level.map(|it| it.to_string()).unwrap_or_default());
    note_bots_by_name(header, &Vec::from_iter(names));
}

/// `names` are those of the levels, and empty for a person. A game in which nobody could be taken for
/// a bot gets no note.
pub fn note_bots_by_name(header: &mut Header, names: &[String]) {
    let is_needed =
        names.iter().any(|name| !name.is_empty()) || header.names.iter().any(|name| is_a_bots_name(name));
    header.set_note(NOTE, is_needed.then(|| names.join(",").trim_end_matches(',').to_owned()));
}

/// The name of the level of the bot that was dealt into `seat`, which is empty for a person. Older
/// hosts don't tell.
pub fn noted_bot(header: &Header, seat: usize) -> Option<&str> {
    Some(header.note(NOTE)?.split(',').nth(seat).unwrap_or_default())
}
