//! Chat's bytes, on the wire and in a saved table, never change.

use wildstack_protocol::*;

fn line(words: Words) -> ChatLine {
    ChatLine { from: PlayerId::new(0, 1), id: 2, name: "A".into(), words }
}

fn text(text: &str) -> Words {
    Words::Text(text.into())
}

#[test]
fn its_messages_have_the_bytes_that_they_always_had() {
    use ChatRefusal::*;
    let hex = |bytes: Vec<u8>| data_encoding::HEXLOWER.encode(&bytes);
    assert_eq!(hex(ToHost::Chat { id: 2, words: text("hi") }.encode()), "11028200626869");
    assert_eq!(hex(ToGuest::Chat(line(text("hi"))).encode()), "181984010261418200626869");
    assert_eq!(hex(ToGuest::EarlierChat(line(Words::Phrase(3))).encode()), "181a8401026141820103");
    for (why, number) in [TooLong, TooFast, Off, Empty, NoSeat].into_iter().zip(0..) {
        assert_eq!(ToGuest::ChatRefused { id: 2, why }.encode(), [0x18, 27, 2, number]);
    }
    assert_eq!(ToGuest::decode(&[0x18, 27, 2, 23]), Ok(Some(ToGuest::ChatRefused { id: 2, why: Newer })));

    #[derive(minicbor::Decode)]
    struct Setting(#[n(20)] Option<bool>);
    let roster = minicbor::to_vec(Roster { has_chat: Some(false), ..Roster::default() }).unwrap();
    assert_eq!(minicbor::decode::<Setting>(&roster).unwrap().0, Some(false));
}

#[test]
fn saved_lines_are_read_as_they_were_written() {
    let saved = r#"[{"from":1,"id":2,"name":"A","words":{"text":"hi"}},{"from":1,"id":2,"name":"A","words":{"phrase":3}}]"#;
    assert_eq!(
        serde_json::from_str::<Vec<ChatLine>>(saved).unwrap(),
        [text("hi"), Words::Phrase(3)].map(line)
    );
}

#[test]
fn text_loses_what_would_command_a_terminal_and_keeps_every_script() {
    let hostile = "\u{1b}[2Ja\u{7}\u{9b}b\r\nc\u{202e}d\u{2066}\u{0}";
    assert_eq!(text(hostile).checked(), Ok(text("[2Jab cd")));
    for kept in [
        "<b>&amp;</b> { $name }",
        "👨\u{200d}👩\u{200d}👧 ❤\u{fe0f}",
        "می\u{200c}خواهم",
        "नमस्ते",
        "שָׁלוֹם",
        "น้ำ",
    ] {
        assert_eq!(text(kept).checked(), Ok(text(kept)));
    }
    assert_eq!(text(" \u{200b}\u{202e}\n").checked(), Err(ChatRefusal::Empty));
}

#[test]
fn characters_count_as_a_reader_counts_them_and_the_longest_line_fits_a_message() {
    for character in ["a", "李", "e\u{301}", "👍🏽"] {
        assert!(text(&character.repeat(300)).checked().is_ok());
        assert_eq!(text(&character.repeat(301)).checked(), Err(ChatRefusal::TooLong));
    }
    assert_eq!(text(&format!("a{}", "\u{301}".repeat(2000))).checked(), Err(ChatRefusal::TooLong));
    let longest = ToHost::Chat { id: u32::MAX, words: text(&"a".repeat(limits::MAX_CHAT_BYTES)) };
    assert!(longest.encode().len() <= limits::MAX_GUEST_MESSAGE_BYTES);
}
