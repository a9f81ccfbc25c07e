//! The page that teaches a table's rules, and when a guest is shown it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use wildstack_game::{Rules, Viewer};
use wildstack_protocol::Command;
use wildstack_ui::screens::TableScreen;
use wildstack_ui::state::TableModel;

use crate::mixes::title_with;
use crate::results::finished;
use crate::rig::Rig;
use crate::samples::{as_ben, deal, lobby_of, play_by, roster, rules, show};

const PAGE: &str = "The cards";

pub fn mercy() -> Rules {
    Rules::preset("mercy").unwrap()
}

fn page_of(rules: Rules) -> Rig {
    let mut rig = title_with(rules);
    rig.open("Rules");
    rig
}

/// Among the texts of the page, from the top.
fn place_of(rig: &Rig, part: &str) -> usize {
    rig.painted_texts().iter().position(|(text, _)| text.contains(part)).unwrap_or_else(|| panic!("{part}"))
}

type Change = fn(&mut TableModel);

/// With a way to change the table under the screen.
fn follow(table: TableModel) -> (Rig, impl Fn(&mut Rig, Change)) {
    let (table, mut screen) = (Rc::new(RefCell::new(table)), TableScreen::new(Duration::ZERO));
    let shown = table.clone();
    let rig = Rig::new(move |ui, app| screen.show(ui, app, &shown.borrow()));
    (rig, move |rig: &mut Rig, change: Change| {
        change(&mut table.borrow_mut());
        rig.settle();
        rig.change(|program| program.now += Duration::from_secs(2));
    })
}

#[test]
fn what_is_different_comes_first() {
    let mut rig = page_of(mercy());
    assert!(place_of(&rig, "The mercy deck") < place_of(&rig, "With 25 cards in your hand"));
    assert!(!rig.shows("Get rid of your cards"));
    rig.open(PAGE);
    assert!(place_of(&rig, "Wild roulette") < place_of(&rig, " skip: "));
    assert!(rig.shows_part("+10: you name the color, and the next player takes 10 cards. · 50 points"));
    assert!(rig.shows_part("7: you swap hands with someone. · 7 points"));
    rig.open("How to play");
    assert!(rig.shows("Get rid of your cards") && !rig.shows("Wild + cards"));

    let usual = page_of(Rules::default());
    assert!(usual.shows("Get rid of your cards") && !usual.shows("What's different"));
}

#[test]
fn every_kind_of_card_has_a_line_and_its_points_on_either_side() {
    for (deck, kinds) in [("classic", 6), ("modern", 8), ("flip", 14), ("mercy", 11)] {
        let mut rig = page_of(rules(&format!("deck={deck}")));
        rig.open(PAGE);
        let is_worth = |text: &str| text.ends_with("0 points") || text == "Worth its number";
        assert_eq!(rig.painted_texts().iter().filter(|(text, _)| is_worth(text)).count(), kinds, "{deck}");
    }
    let mut rig = page_of(rules("deck=flip"));
    rig.open(PAGE);
    assert!(rig.shows("The dark side") && rig.shows_part("draws until it comes. · 60 points"));
}

#[test]
fn a_guest_is_shown_unusual_rules_once_and_then_offered_what_changes() {
    let (mut rig, change) = follow(as_ben(lobby_of(2, Rules::default())));
    assert!(rig.shows("See the rules") && !rig.shows(PAGE));
    change(&mut rig, |table| roster(table).options = mercy().changes());
    assert!(rig.shows("The mercy deck"));
    rig.open("Close");
    assert!(rig.shows("See the rules"));

    change(&mut rig, |table| roster(table).options = rules("deflect=true").changes());
    assert!(!rig.shows(PAGE));
    rig.open("See the new rules");
    assert!(rig.shows("Deflect"));
    rig.open("Close");
    assert!(rig.shows("See the rules"));

    let (mut host, change) = follow(lobby_of(2, Rules::default()));
    change(&mut host, |table| roster(table).options = mercy().changes());
    assert!(!host.shows(PAGE));
}

#[test]
fn the_page_makes_way_for_the_deal_and_then_explains_the_game_that_is_running() {
    let (mut rig, change) = follow(as_ben(lobby_of(2, rules("jump_in=true"))));
    assert!(!rig.shows(PAGE), "the deal may be on its way");
    change(&mut rig, |_| {});
    assert!(rig.shows(PAGE));
    change(&mut rig, |table| play_by(rules("jump_in=true"), table, &deal("wild"), Viewer::Seat(1)));
    assert!(!rig.shows(PAGE));
    change(&mut rig, |table| roster(table).options = mercy().changes());
    ["Menu", "Rules"].into_iter().for_each(|label| rig.open(label));
    assert!(rig.shows("Jump in") && !rig.shows("The mercy deck"));
}

#[test]
fn new_rules_are_offered_beside_the_results_and_keep_nobody_from_being_ready() {
    let mut rig = show(finished(as_ben(lobby_of(2, mercy())), "0", Viewer::Seat(1)));
    assert_eq!(rig.click("Again!"), [Command::Ready.into()]);
    rig.open("See the new rules");
    assert!(rig.shows("The mercy deck"));
}
