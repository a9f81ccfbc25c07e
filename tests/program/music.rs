//! The music and the choice of devices, through a real sound server.

use wildstack_test_kit::program::{
    Browser, Home, Recording, Screen, SoundCard, take_the_gpu, wait_until, web,
};

use crate::window::SIZE;

fn wait_for_music(speakers: &Recording) {
    wait_until("the music", || speakers.level(3.0).is_some_and(|level| (0.008..0.05).contains(&level)));
}

#[test]
fn music_plays_in_a_window_and_a_page_until_nothing_has_happened_for_a_while() {
    let _gpu = take_the_gpu();
    let (home, screen, cards) = (Home::new(), Screen::new(SIZE), [(); 2].map(|()| SoundCard::new()));
    let (server, browser) = (home.serve(), Browser::with_music(&cards[0]));
    std::fs::write(home.path("settings.json"), r#"{"reduced_motion":true}"#).unwrap();
    let _window = cards[1].start(screen.command(&home, ""));
    browser.open(&server.line(0));
    let stir = || {
        browser.click(glam::Vec2::splat(5.0));
        screen.press("x");
        cards.iter().for_each(|card| wait_for_music(&card.speakers));
    };
    stir();
    wait_until("the speakers to be let go", || cards.iter().all(|card| !card.is_played_on()));
    wait_until("silence", || cards.iter().all(|card| card.speakers.is_silent()));
    stir();
}

#[test]
fn the_chosen_speakers_get_the_sound_and_the_usual_ones_stand_in_for_those_that_have_gone() {
    let _gpu = take_the_gpu();
    let (home, screen, card) = (Home::new(), Screen::new(SIZE), SoundCard::new());
    let room = card.record_room();
    for (id, heard, silent) in [("alsa:room", &room, &card.speakers), ("alsa:gone", &card.speakers, &room)] {
        let settings = format!(r#"{{"reduced_motion":true,"speakers":"{id}"}}"#);
        std::fs::write(home.path("settings.json"), settings).unwrap();
        let _window = card.start(screen.command(&home, ""));
        wait_for_music(heard);
        assert!(silent.is_silent(), "{id}");
    }
}

#[test]
fn a_page_whose_chosen_devices_have_gone_uses_the_usual_ones() {
    let _gpu = take_the_gpu();
    let (home, card, ben_card) = (Home::new(), SoundCard::new(), SoundCard::new());
    let host = home.start(&format!("host --headless --players 4 --listen 127.0.0.1:0 {}", web()));
    let browser = Browser::with_music(&card);
    browser.prepare_pages("startWithDevicesThatHaveGone");
    browser.open(&format!("{}&name=Ana", host.line(0)));
    browser.click(glam::vec2(200.0, 300.0));
    wait_for_music(&card.speakers);
    let _ben = ben_card.start(home.command(&format!("join {} --json --voice", host.line(0))));
    browser.press("Turn microphone on");
    let _beeping = card.beep(440);
    wait_until("Ana's tone", || ben_card.speakers.pitch() == Some(440));
}
