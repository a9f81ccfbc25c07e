//! Voice through real sound servers: tones go into microphones, and are measured at speakers.

use serde_json::json;
use wildstack_test_kit::program::{
    Backend, Browser, Firefox, Home, Program, Screen, SoundCard, take_the_gpu, take_the_whole_gpu, wait_for,
    wait_until, web,
};

use crate::window::SIZE;

#[track_caller]
fn assert_heard(speaker: &SoundCard, hertz: u32, listeners: &[&SoundCard]) {
    let _beeping = speaker.beep(hertz);
    for (index, listener) in listeners.iter().enumerate() {
        wait_until(&format!("{hertz} Hz at listener {index}"), || listener.speakers.pitch() == Some(hertz));
    }
}

fn wait_for_voice(program: &Program, field: &str, value: serde_json::Value) {
    let last = || program.json().into_iter().rfind(|line| line["voice"].is_object());
    wait_until(field, || last().is_some_and(|line| line["voice"][field] == value));
}

#[test]
fn four_seats_hear_each_other_between_browsers_and_native_programs() {
    let _gpu = take_the_whole_gpu();
    let (home, dev_home, screen) = (Home::new(), Home::new(), Screen::new(SIZE));
    let [ana_card, ben_card, cleo_card, dev_card] = &[(); 4].map(|()| SoundCard::new());
    let server = home.serve();
    let [ana, ben] = [ana_card, ben_card].map(Browser::with_sound);
    ana.open(&format!("{}?name=Ana&seed=2", server.line(0)));
    ana.press("Host a table");
    let link = ana.read("?room=");
    ben.open(&format!("{link}&name=Ben"));
    let join = |name: &str| format!("join {link} --name {name}");
    let mut cleo = cleo_card.start(home.command(&format!("{} --json --voice", join("Cleo"))));
    let settings = r#"{"version":1,"reduced_motion":true,"music_volume":0}"#;
    std::fs::write(dev_home.path("settings.json"), settings).unwrap();
    let _dev = dev_card.start(screen.command(&dev_home, &join("Dev")));
    ana.read("Players: 4 of 10");

    // The others listen with their own microphones off.
    [&ana, &ben].into_iter().for_each(|browser| browser.click(glam::vec2(200.0, 300.0)));
    ana.press("Turn microphone on");
    assert_heard(ana_card, 440, &[ben_card, cleo_card, dev_card]);
    ben.press("Turn microphone on");
    assert_heard(ben_card, 550, &[ana_card, cleo_card, dev_card]);
    cleo.send(json!({ "mic": true }));
    assert_heard(cleo_card, 660, &[ana_card, ben_card, dev_card]);
    screen.press("m");
    assert_heard(dev_card, 770, &[ana_card, ben_card, cleo_card]);

    ana.press("Start game");
    let beeping = ben_card.beep(500);
    ana.read("Ben is speaking");
    ana.picture().keep("voice");
    wait_for_voice(&cleo, "speaking", json!(["Ben"]));
    // An open microphone sends faint comfort noise, which would spoil the silences below.
    ana.press("Turn microphone off");
    cleo.send(json!({ "mic": false }));
    ana.press("Menu");
    for name in ["Ben", "Dev"] {
        ana.press(&format!("Mute {name}"));
        cleo.send(json!({ "mute": name }));
    }
    wait_until("Ben to be heard by Dev alone", || {
        ana_card.speakers.is_silent()
            && cleo_card.speakers.is_silent()
            && dev_card.speakers.pitch() == Some(500)
    });
    ben.press("Turn microphone off");
    wait_until("silence from a browser", || dev_card.speakers.is_silent());
    drop(beeping);
    let beeping = dev_card.beep(600);
    wait_until("Dev's tone", || ben_card.speakers.pitch() == Some(600));
    screen.press("m");
    wait_until("silence from a window", || ben_card.speakers.is_silent());
    drop(beeping);

    // Cleo's microphone stays on while the host and Ben come back.
    cleo.send(json!({ "mic": true }));
    assert_heard(cleo_card, 700, &[dev_card]);
    ana.reload();
    ben.reload();
    ben.read("Your hand:");
    [&ana, &ben].into_iter().for_each(|browser| browser.click(glam::vec2(200.0, 300.0)));
    assert_heard(cleo_card, 880, &[ana_card, ben_card, dev_card]);
}

#[test]
fn firefox_plays_a_game_and_talks() {
    let _gpu = take_the_whole_gpu();
    let (home, fox_card, ben_card) = (Home::new(), SoundCard::new(), SoundCard::new());
    let host = home.start(&format!(
        "host --headless --players 2 --pace 0 --seed 2 --turn-timer 0 --listen 127.0.0.1:0 {}",
        web()
    ));
    let mut firefox = Firefox::open(&format!("{}&name=Fox", host.line(0)), &fox_card);
    wait_until("the lobby", || firefox.call("press", "Turn microphone on") == true);
    let mut ben =
        ben_card.start(home.command(&format!("join {} --json --voice --bot normal --pace 0", host.line(0))));
    assert_heard(&fox_card, 440, &[&ben_card]);
    ben.send(json!({ "mic": true }));
    assert_heard(&ben_card, 660, &[&fox_card]);
    let won = wait_for("the end", || {
        firefox.call("makeAMove", ());
        ben.events("won").pop()
    });
    wait_until("the result", || {
        firefox.call("lines", ()).to_string().contains(&format!("wins with {} points", won["points"]))
    });
}

#[test]
fn a_microphone_that_cannot_be_had_is_explained_and_the_game_goes_on() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let host =
        home.start(&format!("host --headless --players 2 --pace 0 --seed 2 --listen 127.0.0.1:0 {}", web()));
    std::fs::write(home.path(".asoundrc"), "pcm.!default { type hw; card 99 }").unwrap();
    let mut ben = Program::start(
        home.command(&format!("join {} --json --voice --bot normal --pace 0", host.line(0)))
            .env("HOME", home.path("")),
    );
    ben.send(json!({ "mic": true }));
    ben.wait_for_note("no working microphone can be found");

    browser.open(&format!("{}&name=Ana", host.line(0).replace("127.0.0.1", "table.test")));
    // The lobby's button would go with the deal, and take the press along.
    browser.find("Your hand:");
    browser.press("Turn microphone on");
    browser.read("gives the microphone only to a page on HTTPS; you can still listen");
    browser.play_to_the_end();

    let host = home.start(&format!("host --headless --listen 127.0.0.1:0 {}", web()));
    let (link, site) = (host.line(0), host.line(0).split('?').next().unwrap().to_owned());
    let browser = Browser::with(
        Backend::WebGl2,
        SIZE,
        None,
        &["--use-fake-device-for-media-stream", "--deny-permission-prompts"],
    );
    browser.open(&format!("{link}&name=Ana"));
    browser.press("Turn microphone on");
    browser.read("allow it in this site's permissions");
    for (page, sign) in [(host.line(1), "Players: 1"), (format!("{site}?solo=1&seed=2"), "Your hand")] {
        browser.open(&page);
        browser.read(sign);
        assert!(!browser.says("microphone"), "{page}");
    }
}
