use wildstack_ui::Intent;
use wildstack_ui::state::PrefChange;

use crate::menu::menu;

#[test]
fn a_setting_asks_for_its_next_value() {
    let mut rig = menu(Vec::new(), Vec::new());
    rig.open("Settings");
    assert_eq!(rig.click("Sound effects: On"), [PrefChange::Sounds(false).into()]);
    assert_eq!(rig.click("Interface size: 100%"), [PrefChange::ScalePercent(115).into()]);
    assert_eq!(rig.fill("STUN", "stun:a.test"), [PrefChange::Stun("stun:a.test".into()).into()]);
}

#[test]
fn a_relay_can_be_tested_once_there_is_one() {
    let mut rig = menu(Vec::new(), Vec::new());
    rig.open("Settings");
    assert_eq!(rig.click("Test the relay"), []);
    rig.change(|program| program.prefs.relay = "turn:u:p@a.test".into());
    assert_eq!(rig.click("Test the relay"), [Intent::TestRelay]);
}
