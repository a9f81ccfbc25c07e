use std::fmt;

use minicbor::{Decode, Decoder, Encode, decode};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use wildstack_net_types::plain_text;

use super::codec::decode_or;
use crate::ids::PlayerId;
use crate::limits::{CHAT_BURST, CHAT_WINDOW, MAX_CHAT_BYTES, MAX_CHAT_CHARS};

/// The quick phrases by their numbers, as scripts and terminals get them. Only append.
pub const PHRASES: [&str; 10] = [
    "Good luck!",
    "Well played!",
    "Thanks!",
    "Sorry!",
    "Yes",
    "No",
    "One moment, please",
    "It's your turn",
    "One more game?",
    "I have to go",
];

/// What a player says.
#[derive(Clone, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
#[cbor(flat)]
#[serde(rename_all = "lowercase")]
pub enum Words {
    #[n(0)]
    Text(#[n(0)] String),
    /// Each reader gets it in their own language. A host also passes on one that it doesn't know.
    #[n(1)]
    Phrase(#[n(0)] u16),
}

impl Words {
    /// As they are safe to show anywhere, if they may be said.
    pub fn checked(&self) -> Result<Self, ChatRefusal> {
        let Self::Text(typed) = self else { return Ok(self.clone()) };
        match plain_text(typed) {
            text if text.is_empty() => Err(ChatRefusal::Empty),
            text if text.len() > MAX_CHAT_BYTES || chat_length(&text) > MAX_CHAT_CHARS => {
                Err(ChatRefusal::TooLong)
            }
            text => Ok(Self::Text(text)),
        }
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Text(text) => text,
            &Self::Phrase(number) => {
                PHRASES.get(usize::from(number)).unwrap_or(&"(a phrase that this version lacks)")
            }
        })
    }
}

/// How many characters a reader counts in `text`.
pub fn chat_length(text: &str) -> usize {
    text.graphemes(true).count()
}

#[derive(Clone, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
pub struct ChatLine {
    #[n(0)]
    pub from: PlayerId,
    /// The speaker picks it at random, so it names the line whoever hosts.
    #[n(1)]
    pub id: u32,
    /// It outlasts the speaker's place at the table.
    #[n(2)]
    pub name: String,
    #[n(3)]
    pub words: Words,
}

impl ChatLine {
    pub fn is(&self, from: PlayerId, id: u32) -> bool {
        (self.from, self.id) == (from, id)
    }
}

/// Why a line was turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, thiserror::Error)]
#[cbor(index_only)]
pub enum ChatRefusal {
    #[n(0)]
    #[error("the message is too long: it can have at most {MAX_CHAT_CHARS} characters")]
    TooLong,
    #[n(1)]
    #[error("too many messages: you can send {CHAT_BURST} in {} seconds", CHAT_WINDOW.as_secs())]
    TooFast,
    #[n(2)]
    #[error("the host has switched chat off")]
    Off,
    #[n(3)]
    #[error("the message is empty")]
    Empty,
    #[n(4)]
    #[error("spectators can't chat")]
    NoSeat,
    #[n(5)]
    #[error("you are not connected to the host")]
    NotConnected,
    #[n(6)]
    #[error("the host's version of Wildstack has no chat")]
    OlderHost,
    #[n(7)]
    #[error("the host has refused that message, for a reason that this version lacks")]
    Newer,
}

impl ChatRefusal {
    pub(super) fn decode_any<C>(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        decode_or(decoder, Self::Newer)
    }
}
