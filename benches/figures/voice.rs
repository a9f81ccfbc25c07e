//! Voice between real PulseAudio servers, on loopback.

use std::process::Command;
use std::time::Instant;

use serde_json::json;
use wildstack_test_kit::program::{Browser, Home, Program, SoundCard, wait_for, wait_until, web};

use crate::{percentile, report};

/// Someone at the table, for as long as this lasts.
fn seat(link: &str, card: &SoundCard, in_browser: bool, talks: bool) -> Box<dyn std::any::Any> {
    if in_browser {
        let browser = Browser::with_sound(card);
        browser.open(&format!("{link}&name=Web"));
        browser.find("Turn microphone on");
        browser.click(glam::vec2(200.0, 300.0));
        if talks {
            browser.press("Turn microphone on");
        }
        return Box::new(browser);
    }
    let home = Home::new();
    let mut program = card.start(home.command(&format!("join {link} --json --voice")));
    program.send(json!({ "mic": talks }));
    Box::new((program, home))
}

fn open_table(home: &Home) -> Program {
    home.start(&format!("host --headless --players 10 --listen 127.0.0.1:0 {}", web()))
}

fn wait_until_heard(speaker: &SoundCard, listener: &SoundCard) {
    let _beeping = speaker.beep(440);
    wait_until("the call", || listener.speakers.pitch() == Some(440));
}

pub fn delay() {
    for (from_browser, to_browser) in [(false, false), (false, true), (true, false), (true, true)] {
        let (home, speaker, listener) = (Home::new(), SoundCard::new(), SoundCard::new());
        let (host, room) = (open_table(&home), speaker.record_room());
        let _seats = [
            seat(&host.line(0), &speaker, from_browser, true),
            seat(&host.line(0), &listener, to_browser, false),
        ];
        wait_until_heard(&speaker, &listener);
        let delays = [(); 11].map(|()| {
            wait_until("silence", || listener.speakers.level(1.0).is_some_and(|level| level < 0.002));
            let (start, _beeping) = (Instant::now(), speaker.beep(440));
            let [spoken, heard] =
                [&room, &listener.speakers].map(|it| wait_for("a beep", || it.onset_after(start)));
            (heard - spoken).as_secs_f64() * 1000.0
        });
        let [from, to] =
            [from_browser, to_browser].map(|is_browser| if is_browser { "Chromium" } else { "native" });
        report(
            &format!("microphone to speakers, {from} to {to}, median of 11"),
            percentile(&delays, 50),
            "ms",
        );
    }
}

/// The listener's microphone hears their own speakers at full level.
pub fn echo() {
    let (home, speaker, listener) =
        (Home::new(), SoundCard::new(), SoundCard::with_microphone_at("speakers"));
    let text =
        "I have one card left, so somebody had better do something about it before my turn comes round. "
            .repeat(5);
    assert!(
        Command::new("espeak-ng")
            .arg("-w")
            .arg(home.path("speech.wav"))
            .arg(text)
            .status()
            .unwrap()
            .success()
    );
    let host = open_table(&home);
    let _seats = [&speaker, &listener].map(|card| seat(&host.line(0), card, false, true));
    wait_until_heard(&speaker, &listener);
    assert_eq!(speaker.play(&home.path("speech.wav")).exit_code(), 0);
    let [fed_back, returned] =
        [&listener, &speaker].map(|card| f64::from(card.speakers.level(20.0).unwrap()));
    // A 16-bit sample can't show less than this.
    let floor = 1.0 / 65536.0;
    report(
        "echo reduction on the last 20 s of synthetic speech",
        20.0 * (fed_back / returned.max(floor)).log10(),
        "dB",
    );
    wait_until_heard_back(&listener, &speaker);
}

/// A call that carried nothing back would look like a perfect canceller.
fn wait_until_heard_back(listener: &SoundCard, speaker: &SoundCard) {
    let _beeping = listener.beep_into("speakers", 660);
    wait_until("the listener's own sound", || speaker.speakers.pitch() == Some(660));
}
