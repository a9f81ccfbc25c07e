//! The coach at the table.

use egui::Key;
use wildstack_game::coach::Adviser;
use wildstack_ui::state::{Origin, TableModel};
use wildstack_ui::wording::sentence_of;
use wildstack_ui::{Intent, Message, TableIntent};

use crate::playing::holding;
use crate::samples::show;

fn solo(hand: &str) -> TableModel {
    TableModel { origin: Origin::Solo, ..holding(hand) }
}

#[test]
fn only_a_solo_game_that_is_no_daily_deal_has_hints() {
    let mut rig = show(solo("blue-5 red-7 wild"));
    assert_eq!([rig.click("Hint"), rig.press(Key::H)], [0; 2].map(|_| vec![TableIntent::AskForHint.into()]));
    for table in
        [holding("blue-5 red-7 wild"), crate::daily::of_day(solo("blue-5 red-7 wild"), crate::menu::TODAY)]
    {
        let mut rig = show(table);
        assert!(!rig.shows("Hint") && rig.shows("Draw"));
        assert_eq!(rig.press(Key::H), []);
    }
}

#[test]
fn up_and_down_reach_a_card_that_does_not_fit_and_enter_says_why() {
    let mut rig = show(holding("red-7 blue-1"));
    let [_, told] = [Key::ArrowDown, Key::Enter].map(|key| rig.press(key));
    let [Intent::Notify(message)] = &told[..] else { panic!("{told:?}") };
    assert!(sentence_of(message).unwrap().starts_with("Red 7 doesn't fit on "));
}

#[test]
fn a_hint_is_a_move_and_its_reason() {
    let game = solo("blue-5").state.game.unwrap();
    let advice = Adviser::new(game.view(), game.round_so_far()).finish().unwrap();
    let words = sentence_of(&Message::Advice { advice, names: game.replay.header().names.clone() });
    assert_eq!(words.unwrap(), "Play blue 5. That wins the round.");
}
