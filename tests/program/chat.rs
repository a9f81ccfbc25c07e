//! Chat between scripts, a terminal and a page.

use serde_json::{Value, json};
use wildstack_test_kit::program::{Backend, Browser, Home, Program, take_the_gpu, wait_until, web};

fn wait_for_line(program: &Program, line: Value) {
    wait_until(&line.to_string(), || program.json().contains(&line));
}

fn chat(from: &str, text: &str) -> Value {
    json!({ "chat": { "from": from, "text": text } })
}

#[test]
fn scripts_chat_within_the_limits_and_a_terminal_gets_only_text() {
    let (at_host, at_ana, at_bot) = (Home::new(), Home::new(), Home::new());
    let mut host = at_host.start("host --headless --players 3 --no-chat --listen 127.0.0.1:0");
    let bot = at_bot.start(&format!("join {} --bot easy", host.line(0)));
    let mut ana = at_ana.start(&format!("join {} --json --name Ana", host.line(0)));
    ana.send(json!({ "chat": "hello" }));
    wait_for_line(&ana, json!({ "refused": "the host has switched chat off" }));
    host.send("chat-on");
    ana.wait_for_note("switched chat on");
    for line in [json!({ "chat": "a".repeat(301) }), json!({ "chat": "\u{1b}[2Jhi" }), json!({ "phrase": 2 })]
    {
        ana.send(line);
    }
    wait_for_line(&ana, json!({ "refused": "the message is too long: it can have at most 300 characters" }));
    wait_for_line(&ana, chat("Ana", "[2Jhi"));
    wait_for_line(&ana, json!({ "chat": { "from": "Ana", "text": "Thanks!", "phrase": 2 } }));
    bot.wait_for_note("Ana says: [2Jhi");
}

#[test]
fn a_page_chats_through_its_text_box_and_has_the_lines_again_after_a_reload() {
    let _gpu = take_the_gpu();
    let (at_host, at_ana) = (Home::new(), Home::new());
    let host = at_host.start(&format!("host --headless --players 2 --listen 127.0.0.1:0 {}", web()));
    let mut ana = at_ana.start(&format!("join {} --json --name Ana", host.line(0)));
    let browser = Browser::with(Backend::WebGl2, [390, 664], None, &["--force-prefers-reduced-motion"]);
    browser.open(&format!("{}&name=Ben&quality=low", host.line(0)));
    browser.read("Your hand:");
    ana.send(json!({ "chat": "<b>hi</b>" }));
    browser.read("Ana: <b>hi</b>");
    browser.read("1 unread");

    browser.type_into("Chat", "duce\nme too\n");
    wait_for_line(&ana, chat("Ben", "duce"));
    wait_for_line(&ana, chat("Ben", "me too"));
    browser.read("Ben: me too");
    assert_eq!((browser.call("typed", "Chat"), browser.call("focused", ())), ("".into(), "Chat".into()));
    browser
        .devtools("Input.imeSetComposition", json!({ "text": "に", "selectionStart": 1, "selectionEnd": 1 }));
    browser.devtools("Input.dispatchKeyEvent", json!({ "type": "rawKeyDown", "key": "Enter" }));
    browser.devtools("Input.insertText", json!({ "text": "日本" }));
    browser.type_keys("\n");
    wait_for_line(&ana, chat("Ben", "日本"));

    browser.reload();
    browser.read("Ben: 日本");
    assert_eq!((browser.call("count", "[role=log] > p"), browser.says("unread")), (4.into(), false));
}
