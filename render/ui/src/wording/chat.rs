use wildstack_protocol::limits::{CHAT_BURST, CHAT_WINDOW, MAX_CHAT_CHARS};
use wildstack_protocol::{ChatLine, ChatRefusal, Words};

use crate::tr;

/// What was said, as this player reads it.
pub fn said(words: &Words) -> String {
    match words {
        Words::Text(text) => text.clone(),
        Words::Phrase(0) => tr!("chat-phrase-good-luck"),
        Words::Phrase(1) => tr!("chat-phrase-well-played"),
        Words::Phrase(2) => tr!("chat-phrase-thanks"),
        Words::Phrase(3) => tr!("chat-phrase-sorry"),
        Words::Phrase(4) => tr!("chat-phrase-yes"),
        Words::Phrase(5) => tr!("chat-phrase-no"),
        Words::Phrase(6) => tr!("chat-phrase-one-moment"),
        Words::Phrase(7) => tr!("chat-phrase-your-turn"),
        Words::Phrase(8) => tr!("chat-phrase-one-more"),
        Words::Phrase(9) => tr!("chat-phrase-must-go"),
        Words::Phrase(_) => tr!("chat-phrase-unknown"),
    }
}

/// With the speaker's name.
pub fn chat_line(line: &ChatLine) -> String {
    tr!("chat-line", name = line.name.as_str(), text = said(&line.words))
}

pub fn refusal(why: ChatRefusal) -> String {
    match why {
        ChatRefusal::TooLong => tr!("chat-too-long", limit = MAX_CHAT_CHARS),
        ChatRefusal::TooFast => tr!("chat-too-fast", count = CHAT_BURST, seconds = CHAT_WINDOW.as_secs()),
        ChatRefusal::Off => tr!("chat-off"),
        ChatRefusal::Empty => tr!("chat-empty"),
        ChatRefusal::NoSeat => tr!("chat-no-seat"),
        ChatRefusal::NotConnected => tr!("chat-not-connected"),
        ChatRefusal::OlderHost => tr!("chat-older-host"),
        ChatRefusal::Newer => tr!("chat-refused"),
    }
}
