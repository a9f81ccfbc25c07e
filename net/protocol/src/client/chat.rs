//! A table's chat, as one player has it.

use std::time::Duration;

use crate::limits::{CHAT_LINES_KEPT, CHAT_LINES_SHOWN};
use crate::wire::{ChatLine, ChatRefusal, Roster, Words};

/// A screen takes them in at its next frame.
const REFUSALS_KEPT: usize = 8;

/// Lines and refusals each have a serial number, by which a screen knows how far it has read.
#[derive(Clone, Debug, Default)]
pub struct ChatLog {
    entries: Vec<ChatEntry>,
    refusals: Vec<(u32, Words, ChatRefusal)>,
    serial: u32,
}

#[derive(Clone, Debug)]
pub struct ChatEntry {
    pub serial: u32,
    pub line: ChatLine,
    /// When it came, if that was as it was said.
    pub heard_at: Option<Duration>,
    /// The history that a program finds on arriving is no news: after a reload, it has been read.
    pub is_news: bool,
}

impl ChatLog {
    /// Oldest first.
    pub fn entries(&self) -> &[ChatEntry] {
        &self.entries
    }

    pub fn refusals(&self) -> &[(u32, Words, ChatRefusal)] {
        &self.refusals
    }

    /// That of the last line or refusal.
    pub fn serial(&self) -> u32 {
        self.serial
    }

    pub fn holds(&self, line: &ChatLine) -> bool {
        self.entries.iter().any(|entry| entry.line.is(line.from, line.id))
    }

    /// As much of it as a host keeps.
    pub fn history(&self) -> Vec<ChatLine> {
        let first = self.entries.len().saturating_sub(CHAT_LINES_KEPT);
        self.entries[first..].iter().map(|entry| entry.line.clone()).collect()
    }

    pub(super) fn push(&mut self, line: ChatLine, heard_at: Option<Duration>, is_news: bool) {
        self.serial += 1;
        self.entries.push(ChatEntry { serial: self.serial, line, heard_at, is_news });
        self.entries.drain(..self.entries.len().saturating_sub(CHAT_LINES_SHOWN));
    }

    pub(super) fn refuse(&mut self, words: Words, why: ChatRefusal) {
        self.serial += 1;
        self.refusals.push((self.serial, words, why));
        self.refusals.drain(..self.refusals.len().saturating_sub(REFUSALS_KEPT));
    }

    /// A line goes by the last name that its speaker had.
    pub(super) fn follow_names(&mut self, roster: &Roster) {
        for ChatEntry { line, .. } in &mut self.entries {
            roster.player(line.from).into_iter().for_each(|player| line.name.clone_from(&player.name));
        }
    }
}
