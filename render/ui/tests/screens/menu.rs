use egui::Key;
use wildstack_assets::{BodyShape, Costume, Hat};
use wildstack_game::Rules;
use wildstack_net_types::NearbyTable;
use wildstack_scene::Shot;
use wildstack_ui::screens::MenuScreen;
use wildstack_ui::state::{Day, MenuModel, PrefChange, UnfinishedGame};
use wildstack_ui::{Intent, MenuIntent};

use crate::rig::Rig;
use crate::samples::{code, table_id};

pub const TODAY: Day = Day(20260314);

pub fn menu(unfinished: Vec<UnfinishedGame>, nearby: Vec<NearbyTable>) -> Rig {
    let mut screen = MenuScreen::default();
    Rig::new(move |ui, app| {
        screen.show(
            ui,
            app,
            MenuModel { unfinished: &unfinished, nearby: &nearby, today: TODAY, ..MenuModel::default() },
        )
    })
}

#[test]
fn each_way_to_begin_has_its_intent() {
    let nearby = NearbyTable { code: code(), host: Some("Ana".into()), site: "http://10.0.0.1/".into() };
    let mut rig = menu(Vec::new(), vec![nearby.clone()]);
    assert_eq!(rig.click("More bots"), [PrefChange::Bots(4).into()]);
    assert_eq!(rig.click("Play against bots"), [MenuIntent::PlaySolo.into()]);
    assert_eq!(rig.click("Host a table"), [MenuIntent::Host { shared_screen: false }.into()]);
    assert_eq!(rig.click("Host on a shared screen"), [MenuIntent::Host { shared_screen: true }.into()]);
    assert_eq!(rig.fill("Room code or link", "kq7p"), [MenuIntent::TypeCode("kq7p".into()).into()]);
    assert_eq!(rig.click("Join"), [MenuIntent::JoinTypedCode.into()]);
    assert_eq!(rig.click("Join Ana's table, KQ7P"), [MenuIntent::JoinNearby(nearby).into()]);
    assert_eq!(rig.click("Replays"), [Intent::ShowLibrary]);
}

#[test]
fn an_unfinished_game_is_discarded_only_at_the_second_press() {
    let game = UnfinishedGame::Hosted { table: table_id(), code: None, round: None, names: Vec::new() };
    let mut rig = menu(vec![game.clone()], Vec::new());
    assert_eq!(rig.click("Continue game"), [MenuIntent::Continue(game.clone()).into()]);
    assert_eq!(rig.click("All unfinished games"), [MenuIntent::Refresh.into()]);
    rig.open("Delete game 1");
    assert_eq!(rig.click("Really delete game 1"), [MenuIntent::Discard(game).into()]);
}

#[test]
fn the_rule_picker_has_tiles_choices_steppers_and_sliders() {
    let mut rig = menu(Vec::new(), Vec::new());
    rig.open("Rules: Party");
    assert_eq!(rig.click("Flip"), [Intent::SetRules(Rules::preset("flip").unwrap())]);
    let with =
        |key: &str, value: &str| [Intent::SetRules(Rules::with_changes(&[(key.into(), value.into())]))];
    rig.open("Drawing");
    assert_eq!(rig.click("Stacking: Same kind"), with("stacking", "same"));
    rig.open("Winning");
    assert_eq!(rig.click("Match: less"), []);
    assert_eq!(rig.click("Match: more"), with("points_to_win", "100"));
    assert_eq!(rig.slide("Nudges", 2.0), with("hint_chance", "1"));
}

#[test]
fn a_tile_of_the_wardrobe_changes_one_thing_about_the_look() {
    let mut rig = menu(Vec::new(), Vec::new());
    let worn = Costume { shape: BodyShape::Pear, color: 3, hat: Hat::Cap };
    rig.change(|program| program.prefs.look = Some(worn.numbers()));
    assert_eq!(rig.framing().shot, Shot::Title);
    rig.open("Change your look");
    assert_eq!(rig.framing().shot, Shot::Wardrobe);
    assert_eq!(rig.click("Hat: Bow"), [PrefChange::Look(Costume { hat: Hat::Bow, ..worn }).into()]);
    assert_eq!(rig.click("Color: Mint"), [PrefChange::Look(Costume { color: 2, ..worn }).into()]);
    rig.open("Done");
    assert_eq!(rig.framing().shot, Shot::Title);
}

#[test]
fn the_first_key_finds_the_main_button_and_enter_presses_it() {
    for key in [Key::ArrowDown, Key::Enter] {
        let mut rig = menu(Vec::new(), Vec::new());
        assert_eq!(rig.press(key), []);
        assert_eq!(rig.press(Key::Enter), [MenuIntent::PlaySolo.into()]);
    }
}

#[test]
fn the_rules_page_explains_only_the_options_in_force() {
    let mut rig = menu(Vec::new(), Vec::new());
    rig.open("Rules");
    assert!(rig.shows("Stacks") && !rig.shows("Jump in"));
    rig.open("Close");
    assert!(rig.shows("Play against bots"));
}

#[test]
fn a_streamer_shows_a_name_and_no_code() {
    let mut rig = menu(Vec::new(), vec![NearbyTable { code: code(), host: None, site: String::new() }]);
    rig.change(|program| program.prefs.streaming = true);
    assert!(rig.shows("Join the table, ••••"));
    assert!(rig.hides_what_is_typed_in("Room code or link") && !rig.hides_what_is_typed_in("Your name"));
}
