//! A guest's part in chat. Each line that it takes is either heard once or refused, whatever becomes of
//! its link and its host.

use std::time::Duration;

use wildstack_protocol::{Capabilities, ChatLine, ChatRefusal, Status, ToHost, Update, Words, clean_name};

use super::machine::Guest;
use crate::parts::ChatPace;

#[derive(Debug, Default)]
pub(super) struct Outbox {
    /// By their ids, until the host has passed them on or turned them down.
    unanswered: Vec<(u32, Words)>,
    /// The host has one too. This keeps a script that says much at once from being put out for flooding.
    pace: ChatPace,
}

impl Guest {
    pub fn say(&mut self, words: Words, now: Duration) {
        self.now = now;
        match self.check_line(&words) {
            Ok(words) => {
                let id = u32::from_le_bytes(self.secrets.bytes());
                self.outbox.unanswered.push((id, words.clone()));
                self.tell(&ToHost::Chat { id, words });
            }
            Err(why) => self.update(Update::ChatRefused(words, why)),
        }
    }

    fn check_line(&mut self, words: &Words) -> Result<Words, ChatRefusal> {
        if self.state.status != Status::Connected {
            return Err(ChatRefusal::NotConnected);
        }
        self.state.chat_obstacle().map_or(Ok(()), Err)?;
        let words = words.checked()?;
        self.outbox.pace.spend(self.now).then_some(words).ok_or(ChatRefusal::TooFast)
    }

    pub(super) fn take_line(&mut self, line: ChatLine, live: bool) {
        self.outbox.unanswered.retain(|(id, _)| *id != line.id);
        // A host is no more trusted with a terminal than a guest is.
        if let (Ok(words), false) = (line.words.checked(), self.state.chat.holds(&line)) {
            self.update(Update::Chat {
                line: ChatLine { name: clean_name(&line.name), words, ..line },
                live,
            });
        }
    }

    pub(super) fn take_chat_refusal(&mut self, id: u32, why: ChatRefusal) {
        if let Some(place) = self.outbox.unanswered.iter().position(|(asked, _)| *asked == id) {
            let (_, words) = self.outbox.unanswered.remove(place);
            self.update(Update::ChatRefused(words, why));
        }
    }

    /// Once a new link has brought the history, which lacked these.
    pub(super) fn repeat_lost_lines(&mut self) {
        for (id, words) in self.outbox.unanswered.clone() {
            match self.hosts_capabilities.contains(Capabilities::CHAT) {
                true => self.send(&ToHost::Chat { id, words }),
                false => self.take_chat_refusal(id, ChatRefusal::OlderHost),
            }
        }
    }
}
