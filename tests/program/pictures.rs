//! What the table looks like.

use wildstack_game::{Card, Game, Position, Rules, Seed, Side};
use wildstack_replay::{Header, Replay, Round};
use wildstack_test_kit::program::{
    Backend, Browser, Home, Picture, Screen, in_repository, take_the_gpu, wait_for, wait_until,
};

use crate::window::SIZE;

#[test]
fn the_window_webgpu_and_webgl2_show_the_same_colors() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    let server = home.serve();
    std::fs::write(home.path("settings.json"), r#"{"reduced_motion":true}"#).unwrap();
    let browsers = [(Backend::WebGpu, "webgpu"), (Backend::WebGl2, "webgl2")].map(|(it, name)| {
        (Browser::with(it, SIZE, None, &["--force-prefers-reduced-motion", Browser::SHARP]), name)
    });
    let mut natives = Vec::new();
    for quality in ["low", "high"] {
        let window = screen.open(&home, &format!("solo --bots 3 --seed 5 --quality {quality}"));
        window.wait_for_note("Your turn");
        for (browser, name) in &browsers {
            assert_eq!(browser.open(&format!("{}?solo=3&seed=5&quality={quality}", server.line(0))), *name);
            browser.find("Draw");
            let picture = wait_for("the same picture", || {
                let picture = browser.picture();
                picture.keep(&format!("{name}-{quality}"));
                screen.picture().keep(&format!("native-{quality}"));
                // Drivers place their samples differently, which shows along edges.
                Some(picture).filter(|it| it.difference(&screen.picture()) < 0.01)
            });
            assert_eq!(picture.color_in(browser.discards()), Some(wildstack_game::Color::Red));
        }
        natives.push(screen.picture());
    }
    assert!(natives[0].difference(&natives[1]) > 0.01, "the levels differ");
    assert!(!std::fs::read_to_string(home.path("settings.json")).unwrap().contains("quality"));
    browsers[0].0.open(&format!("{}?solo=3&quality=ultra", server.line(0)));
    wait_until("the choices", || browsers[0].0.says("auto, low, medium and high"));
}

/// Waits until no pixel of the window differs visibly from `tests/pictures/NAME.png`.
/// `WILDSTACK_BLESS=1` rewrites that instead.
fn assert_looks_like(name: &str, size: [u32; 2], home: &Home, arguments: &str) {
    let settings = r#"{"version":1,"name":"Ana","reduced_motion":true,"sounds":false,"learned":["play"]}"#;
    std::fs::write(home.path("settings.json"), settings).unwrap();
    let (screen, reference) = (Screen::new(size), in_repository(&format!("tests/pictures/{name}.png")));
    let _window = screen.open(home, arguments);
    let shrunk =
        |picture: &Picture| Picture(image::imageops::thumbnail(&picture.0, size[0] / 4, size[1] / 4));
    if std::env::var_os("WILDSTACK_BLESS").is_some() {
        let (blank, start) = (screen.picture(), std::time::Instant::now());
        wait_until("a first frame", || {
            screen.picture().difference(&blank) > 0.2 && start.elapsed().as_secs() > 3
        });
        shrunk(&screen.picture()).0.save(&reference).unwrap();
    }
    let reference = Picture::from_png(&std::fs::read(reference).unwrap());
    wait_until(name, || {
        let picture = screen.picture();
        picture.keep(name);
        shrunk(&picture).difference(&reference) == 0.0
    });
}

#[test]
fn tables_of_every_size_look_as_they_did() {
    let _gpu = take_the_gpu();
    let tables = [("2-seats", 1, [1280, 800]), ("4-seats", 3, [1280, 800]), ("10-seats", 9, [1280, 800])];
    let phones = [
        ("phone-4-seats", 3, [392, 844]),
        ("phone-10-seats", 9, [360, 640]),
        ("phone-on-its-side", 9, [844, 392]),
    ];
    for (name, bots, size) in tables.into_iter().chain(phones) {
        assert_looks_like(name, size, &Home::new(), &format!("solo --bots {bots} --seed 5"));
    }
}

#[test]
fn a_hand_of_30_and_the_dark_side_look_as_they_did() {
    let _gpu = take_the_gpu();
    let cases = [
        ("30-cards", "party", Side::Light, 30, [1280, 800]),
        ("phone-30-cards", "party", Side::Light, 30, [360, 640]),
        ("dark-side", "flip", Side::Dark, 9, [1280, 800]),
    ];
    for (name, preset, side, held, size) in cases {
        let (home, rules, seed) = (Home::new(), Rules::preset(preset).unwrap(), Seed::from_number(3));
        let [mut fronts, mut backs] = [side, side.other()].map(|side| rules.deck().faces(side));
        [&mut fronts, &mut backs].into_iter().zip(0..).for_each(|(faces, index)| {
            seed.child(index).dice(wildstack_game::Stream::Shuffle).shuffle(faces)
        });
        let (mut cards, mut position) =
            (fronts.into_iter().map(|front| Card::new(front, backs.pop())), Position::default());
        position.hands = [held, 6, 3, 8].map(|count| cards.by_ref().take(count).collect()).to_vec();
        (position.draw, position.side) = (cards.collect(), side);

        let mut replay =
            Replay::new(Header::new(rules, ["Ana", "Zoë", "Νίκος", "Дарья"].map(String::from).to_vec()));
        replay.push(Round::Full(vec![Game::from_position(rules, &position, seed).unwrap().1].into()));
        let link =
            format!("#move=1&as=0&round={}", data_encoding::BASE64URL_NOPAD.encode(&replay.to_bytes()));
        assert_looks_like(name, size, &home, &format!("replay '{link}'"));
    }
}

#[test]
fn a_focus_ring_and_a_dialog_leave_no_pixel_behind() {
    let _gpu = take_the_gpu();
    let [(untouched, ..), (used, ..)] = &[(); 2].map(|()| {
        let (home, screen) = (Home::new(), Screen::new([860, 640]));
        let settings = r#"{"version":1,"name":"Ana","reduced_motion":true,"sounds":false}"#;
        std::fs::write(home.path("settings.json"), settings).unwrap();
        let (blank, window) = (screen.picture(), screen.open(&home, ""));
        wait_until("a first frame", || screen.picture().difference(&blank) > 0.2);
        (screen, window, home)
    });
    let are_alike = || used.picture().0 == untouched.picture().0;
    wait_until("two menus", are_alike);
    used.press("shift+Tab");
    wait_until("a ring round the focus", || !are_alike());
    used.press("Escape");
    wait_until("the ring to go", are_alike);
    // Within one frame, the Return would come before the focus.
    used.press("shift+Tab");
    wait_until("the ring again", || !are_alike());
    used.press("Return");
    wait_until("the settings", || used.picture().difference(&untouched.picture()) > 0.1);
    used.press("Escape");
    wait_until("the menu as it was", are_alike);
}
