//! The newer options in the picker, and rules that can't be dealt.

use wildstack_game::{Level, Rules, Viewer};
use wildstack_protocol::HostCommand;
use wildstack_ui::state::{Origin, PrefChange, TableModel};
use wildstack_ui::{Intent, MenuIntent};

use crate::menu::menu;
use crate::results::finished;
use crate::rig::Rig;
use crate::samples::{as_ben, lobby_of, roster, rules, show};

const TOO_MANY: &str = "A starting hand of 12 cards already reaches the mercy limit of 10.";

pub fn title_with(rules: Rules) -> Rig {
    let mut rig = menu(Vec::new(), Vec::new());
    rig.change(|program| program.rules = rules);
    rig
}

fn set(options: &str) -> Intent {
    Intent::SetRules(rules(options))
}

#[test]
fn the_picker_has_the_mercy_preset_and_every_new_option() {
    let mut rig = title_with(Rules::default());
    rig.open("Rules: Party");
    assert_eq!(rig.click("Mercy"), [Intent::SetRules(Rules::preset("mercy").unwrap())]);
    let tabs: [(_, &[_]); 3] = [
        (
            "Playing",
            &[
                ("Deck: Modern", "deck=modern"),
                ("Teams: Open", "teams=open"),
                ("Several at once: Off", "multi_play=true"),
            ],
        ),
        (
            "Drawing",
            &[
                ("Stacking: Rising", "stacking=rising"),
                ("Deflect: Off", "deflect=true"),
                ("Must play: Off", "must_play=true"),
            ],
        ),
        ("Winning", &[("Mercy limit: Off", "mercy=25"), ("Last card: Number", "finish=number")]),
    ];
    for (tab, options) in tabs {
        rig.open(tab);
        options.iter().for_each(|(label, option)| assert_eq!(rig.activate(label), [set(option)]));
    }
}

#[test]
fn a_number_steps_through_all_of_its_range() {
    let numbers = [
        ("Playing", "Starting hand: more", "hand_size", 2..=15),
        ("Winning", "Catch penalty: more", "catch_penalty", 0..=6),
        ("Winning", "Mercy limit: more", "mercy", 10..=50),
    ];
    for (tab, more, option, range) in numbers {
        let mut rig = title_with(rules(&format!("{option}={}", range.start())));
        ["Rules: Custom", tab].into_iter().for_each(|label| rig.open(label));
        for value in range.skip(1) {
            let next = rules(&format!("{option}={value}"));
            assert_eq!(rig.activate(more), [Intent::SetRules(next)]);
            rig.change(|program| program.rules = next);
        }
        assert_eq!(rig.activate(more), []);
    }
}

#[test]
fn the_title_the_picker_and_the_saved_rules_say_why_options_clash() {
    let mut rig = title_with(rules("hand_size=12 mercy=10"));
    assert!(rig.shows(TOO_MANY));
    for page in ["Rules: Custom", "Saved rules"] {
        rig.open(page);
        assert!(rig.shows(TOO_MANY));
        assert_eq!(rig.click("Raise the limit to 22"), [set("hand_size=12 mercy=22")]);
    }
}

#[test]
fn a_solo_game_begins_once_its_teams_come_out_even() {
    let mut rig = title_with(rules("teams=pairs"));
    assert!(rig.shows("Your partner is the bot opposite."));
    rig.change(|program| program.prefs.bots = 1);
    rig.open("Play against bots");
    assert!(rig.shows("Teams need 4, 6, 8 or 10 players, not 2."));
    assert_eq!(rig.click("Add 2 bots"), [PrefChange::Bots(3).into(), MenuIntent::PlaySolo.into()]);
    assert_eq!(rig.click("Turn teams off"), [set(""), MenuIntent::PlaySolo.into()]);

    rig.change(|program| (program.prefs.bots, program.rules) = (8, rules("teams=pairs hand_size=8")));
    assert_eq!(rig.click("Add 1 bot"), [PrefChange::Bots(9).into()]);
    rig.change(|program| program.prefs.bots = 9);
    assert!(rig.shows("The deck is too small to deal 10 hands of 8."));
    assert_eq!(rig.click("Deal 7 cards each"), [set("teams=pairs"), MenuIntent::PlaySolo.into()]);
}

#[test]
fn the_hosts_main_button_mends_what_cannot_be_dealt() {
    let (uneven, bot) =
        (lobby_of(3, rules("teams=open")), Intent::from(HostCommand::AddBot(Level::default())));
    let solo = TableModel { origin: Origin::Solo, ..uneven.clone() };
    for table in [uneven.clone(), solo, finished(uneven.clone(), "0", Viewer::Seat(0))] {
        let mut rig = show(table);
        assert!(rig.shows("Teams need 4, 6, 8 or 10 players, not 3."));
        assert!(!rig.shows("Start game") && !rig.shows("Play again"));
        assert_eq!(rig.click("Add 1 bot"), std::slice::from_ref(&bot));
    }
    let mut full = uneven.clone();
    roster(&mut full).capacity = 3;
    assert_eq!(show(full).click("Turn teams off"), [set("")]);

    let rig = show(as_ben(uneven));
    assert!(rig.shows("Teams need 4, 6, 8 or 10 players, not 3.") && !rig.shows("Add 1 bot"));
}
