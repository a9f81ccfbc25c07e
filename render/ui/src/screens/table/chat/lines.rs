//! The lines of chat that this player gets to see.

use wildstack_assets::Costume;
use wildstack_protocol::ChatEntry;

use super::list::Row;
use crate::state::TableModel;
use crate::theme::{self, MUTED, PAPER};
use crate::wording::chat::{chat_line, said};

/// A mute hides what its player has said before, too.
pub fn audible(table: &TableModel) -> impl DoubleEndedIterator<Item = &ChatEntry> {
    table.state.chat.entries().iter().filter(|entry| !table.state.voice.muted.contains(&entry.line.from))
}

pub fn rows(table: &TableModel) -> Vec<Row> {
    let Some(roster) = table.state.roster.as_ref().filter(|_| !table.state.chat.entries().is_empty()) else {
        return Vec::new();
    };
    let (looks, mut last_speaker) = (roster.looks(), None);
    let row = |ChatEntry { serial, line, heard_at, .. }: &ChatEntry| {
        let color = roster.players.iter().position(|player| player.id == line.from).map_or(MUTED, |place| {
            theme::of_costume(Costume::from_numbers(looks[place].0)).lerp_to_gamma(PAPER, 0.3)
        });
        Row {
            id: (*serial as usize, 0),
            heading: (last_speaker.replace(line.from) != Some(line.from)).then(|| (line.name.clone(), color)),
            dot: None,
            spoken: chat_line(line),
            text: said(&line.words),
            is_announced: heard_at.is_some(),
        }
    };
    audible(table).map(row).collect()
}
