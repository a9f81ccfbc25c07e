//! The mercy deck, teams and several cards at once, on a phone.

use serde_json::json;
use wildstack_test_kit::program::{Backend, Browser, Home, take_the_gpu, wait_for, wait_until};

use crate::phones::spot;

#[test]
fn a_mercy_game_with_24_cards_and_an_open_team_game_are_played_on_a_phone() {
    let _gpu = take_the_gpu();
    let flags = ["--force-prefers-reduced-motion", Browser::SHARP];
    let (home, phone) = (Home::new(), Browser::with(Backend::WebGl2, [390, 844], None, &flags));
    let server = home.serve();
    phone.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    let solo = |rest: &str| phone.open(&format!("{}?solo=3&pace=0&quality=low&{rest}", server.line(0)));
    let tap_twice = |name: &str| {
        phone.settled(name);
        let card = wait_for(name, || spot(&phone, name));
        (0..2).for_each(|_| phone.touch(&[card]));
    };
    // A tap that comes too soon after the last is taken for its second half.
    let tap_until_gone = |name: &str| {
        phone.settled(name);
        wait_until(name, || spot(&phone, name).inspect(|&place| phone.touch(&[place])).is_none());
    };

    // With this seed, the first card that fits is the ninth of the pile.
    solo("seed=183&rules=mercy&set=hand_size:15");
    phone.press("Draw");
    phone.read("24/25 cards: 1 more puts you out");
    assert_eq!(phone.read("Your hand: ").split(", ").count(), 24);
    assert!(phone.settled("Play green 9").size().min_element() >= 44.0);
    phone.picture().keep("phone-24-cards");
    tap_twice("Play green 9");
    wait_until("the card to go", || !phone.says("Play the card you drew"));
    phone.play_to_the_end();
    phone.find("Watch replay");
    phone.picture().keep("phone-mercy-results");

    solo("seed=4&set=teams:open,multi_play:true");
    assert_eq!(phone.read("Your partner ").split(", ").count(), 7);
    phone.find("Draw");
    tap_twice("Play red 4");
    ["Add yellow 4", "Add green 4"].into_iter().for_each(tap_until_gone);
    phone.read("Picked, in this order: red 4, yellow 4, green 4");
    phone.picture().keep("phone-several-cards");
    tap_until_gone("Play red 4, yellow 4, green 4");
    wait_until("the last of them to go", || !phone.read("Your hand: ").contains("green 4"));
    phone.play_to_the_end();
    ["Team 1: ", "Team 2: ", " win!"].into_iter().for_each(|words| drop(phone.read(words)));
    phone.picture().keep("phone-team-results");
}
