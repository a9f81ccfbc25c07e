use wildstack_net_types::Address;
use wildstack_ui::Intent;
use wildstack_ui::screens::NamePromptScreen;
use wildstack_ui::state::PrefChange;

use crate::rig::Rig;

#[test]
fn it_joins_under_the_name_and_cuts_a_long_one_short() {
    let address = || "KQ7P".parse::<Address>().unwrap();
    let mut rig = Rig::new(move |ui, app| NamePromptScreen::show(ui, app, &address()));
    assert!(rig.shows("You are invited to table KQ7P."));
    assert_eq!(rig.fill("Your name", &"a".repeat(30)), [PrefChange::Name("a".repeat(20)).into()]);
    rig.change(|program| program.prefs.name = "Ana".into());
    assert_eq!(rig.click("Join"), [Intent::JoinAs { address: address(), name: "Ana".into() }]);
    assert_eq!(rig.click("Back to the menu"), [Intent::ShowMenu]);
}
