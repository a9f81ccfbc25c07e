//! The host's part in chat. Lines go to players' links alone, and so never come near the spectators'
//! feed or the game's log.

use wildstack_net_types::LinkId;
use wildstack_protocol::limits::CHAT_LINES_KEPT;
use wildstack_protocol::{ChatLine, ChatRefusal, PlayerId, ToGuest, Words};

use super::table::Table;
use crate::parts::Player;

pub(super) fn hear(table: &mut Table, link: LinkId, id: u32, words: &Words) {
    if let Err(why) = pass_on(table, link, id, words) {
        table.links.send(link, &ToGuest::ChatRefused { id, why });
    }
}

fn pass_on(table: &mut Table, link: LinkId, id: u32, words: &Words) -> Result<(), ChatRefusal> {
    let speaker =
        table.links.player_on(link).and_then(|id| table.members.get_mut(id)).ok_or(ChatRefusal::NoSeat)?;
    let (from, history) = (speaker.id(), &mut table.info.chat);
    if !table.info.settings.has_chat {
        return Err(ChatRefusal::Off);
    } else if history.iter().any(|line| line.is(from, id)) {
        // It was sent again after a lost link, and its speaker has been told the history since.
        return Ok(());
    }
    let line = ChatLine { from, id, name: speaker.name().to_owned(), words: words.checked()? };
    if !speaker.chat_pace.spend(table.clock.time()) {
        return Err(ChatRefusal::TooFast);
    }
    history.push(line.clone());
    history.drain(..history.len().saturating_sub(CHAT_LINES_KEPT));
    let message = ToGuest::Chat(line);
    table.members.iter().filter_map(Player::link).for_each(|link| table.links.send(link, &message));
    Ok(())
}

/// A guest drops the lines that it has already.
pub(super) fn send_history(table: &mut Table, link: LinkId) {
    if !table.info.settings.has_chat || table.links.player_on(link).is_none() {
        return;
    }
    let name_of = |id: PlayerId| table.members.get(id).map(Player::name);
    for line in &table.info.chat {
        let name = name_of(line.from).unwrap_or(&line.name).to_owned();
        table.links.send(link, &ToGuest::EarlierChat(ChatLine { name, ..line.clone() }));
    }
}

pub(super) fn switch(table: &mut Table, is_on: bool) {
    if std::mem::replace(&mut table.info.settings.has_chat, is_on) != is_on {
        table.links.ids().into_iter().for_each(|link| send_history(table, link));
    }
}
