//! Groups, and saved rules.

use wildstack_game::Rules;
use wildstack_net_types::ConnectError;
use wildstack_protocol::{Group, GroupEntry, GroupHosting, HostCommand, Regular, Score, Status};
use wildstack_ui::screens::MenuScreen;
use wildstack_ui::state::{MenuModel, PrefChange, SavedRules, TableModel};
use wildstack_ui::{Fault, GroupIntent, Intent, Message, RulesFault};

use crate::menu::menu;
use crate::rig::Rig;
use crate::samples::{ana, as_ben, ben, hosted_lobby, show, table_id, visited};

/// Ben has come on a new device.
fn friday() -> Group {
    let regular = |name: &str, key, games, players| Regular {
        name: name.into(),
        keys: vec![key],
        before: Score { games, wins: games / 2, points: 10 },
        players,
        ..Regular::default()
    };
    let regulars = vec![
        regular("Ana", 1, 4, vec![ana()]),
        regular("Ben", 2, 2, vec![]),
        regular("Ben", 3, 0, vec![ben()]),
    ];
    Group { name: "Friday".into(), evening: 7, evenings_before: 2, regulars }
}

pub fn lobby() -> TableModel {
    let mut table = hosted_lobby();
    table.state.group = Some(friday());
    table
}

fn menu_of(hosting: Option<GroupHosting>) -> Rig {
    let (link, visit) = (Some("http://a/".into()), Some(("KQ7P".parse().unwrap(), "Ana".into())));
    let groups = [GroupEntry { table: table_id(), group: friday(), last_met: 0, link, hosting, visit }];
    let mut screen = MenuScreen::default();
    Rig::new(move |ui, app| screen.show(ui, app, MenuModel { groups: &groups, ..MenuModel::default() }))
}

pub fn with_a_group() -> Rig {
    menu_of(Some(GroupHosting::Due))
}

fn saved(name: &str, option: &str) -> SavedRules {
    SavedRules { name: name.into(), options: vec![(option.into(), "true".into())] }
}

fn save_two(rig: &mut Rig) {
    rig.change(|program| {
        program.prefs.saved_rules = vec![saved("Wild", "jump_in"), saved("Newer", "auction")]
    });
}

pub fn with_saved_rules() -> Rig {
    let mut rig = menu(Vec::new(), Vec::new());
    save_two(&mut rig);
    rig
}

#[test]
fn the_menu_offers_the_usual_way_into_a_group() {
    for (hosting, label, intent) in [
        (Some(GroupHosting::Due), "Open Friday", GroupIntent::Open(table_id())),
        (Some(GroupHosting::Interrupted), "Go on with Friday", GroupIntent::Resume(table_id())),
        (Some(GroupHosting::Possible), "Join Friday", GroupIntent::Join(table_id())),
        (None, "Join Friday", GroupIntent::Join(table_id())),
    ] {
        assert_eq!(menu_of(hosting).activate(label), [intent.into()]);
    }
}

#[test]
fn a_group_is_started_renamed_and_after_a_question_forgotten() {
    let mut rig = with_a_group();
    rig.open("All groups");
    assert_eq!(rig.click("Start a group"), []);
    rig.fill("Group name", " Sunday\u{202e} ");
    assert_eq!(rig.click("Start a group"), [GroupIntent::Found("Sunday".into()).into()]);
    rig.open("More about Friday");
    assert!(rig.shows("2 evenings") && rig.shows_part("Ben"));
    rig.fill("Group name", &"x".repeat(50));
    assert_eq!(rig.activate("Rename"), [GroupIntent::Rename(table_id(), "x".repeat(40)).into()]);
    assert_eq!(rig.activate("Forget this group"), []);
    assert_eq!(rig.click("Forget"), [GroupIntent::Forget(table_id()).into()]);
}

#[test]
fn only_a_host_keeps_a_table_as_a_group_or_says_who_is_who() {
    let mut rig = show(hosted_lobby());
    rig.activate("Keep this table as a group");
    rig.fill("Group name", "Friday");
    assert_eq!(rig.click("Keep as a group"), [HostCommand::NameGroup("Friday".into()).into()]);
    assert_eq!(show(lobby()).activate("It is the same Ben"), [HostCommand::MergeWithNamesake(ben()).into()]);

    assert!(!show(as_ben(hosted_lobby())).shows("Keep this table as a group"));
    let mut rig = show(as_ben(lobby()));
    assert!(!rig.shows("It is the same Ben"));
    rig.activate("All-time standings");
    assert!(rig.shows("2 evenings") && !rig.shows("Rename"));
}

#[test]
fn a_guest_who_has_come_first_is_told_so() {
    let mut table = TableModel::new(visited(true));
    table.state.status = Status::Early(ConnectError::NoSuchRoom);
    let mut rig = show(table);
    assert!(rig.shows("The host hasn't opened the table yet"));
    assert_eq!(rig.click("Cancel"), [Intent::ShowMenu]);
}

#[test]
fn rules_are_saved_picked_shared_and_deleted_in_the_lobby() {
    let mut rig = show(hosted_lobby());
    save_two(&mut rig);
    rig.open("Saved rules");
    rig.fill("Name for these rules", "wild");
    assert_eq!(
        rig.click("Replace"),
        [PrefChange::SaveRules(SavedRules::new("wild", Rules::default())).into()]
    );
    let wild = saved("Wild", "jump_in");
    assert_eq!(rig.click("Play by Wild"), [Intent::SetRules(wild.rules().unwrap())]);
    assert_eq!(rig.click("Link to Wild"), [Intent::ShareRules(wild)]);
    let fault = Fault::Rules(RulesFault::UnknownOption("auction".into()));
    assert_eq!(rig.click("Play by Newer"), [Message::Fault(fault).into()]);
    rig.open("Delete Wild");
    assert_eq!(rig.click("Really delete Wild"), [PrefChange::DeleteRules("Wild".into()).into()]);
}

#[test]
fn a_guest_saves_the_tables_rules_and_picks_none() {
    let mut rig = show(as_ben(hosted_lobby()));
    save_two(&mut rig);
    ["Playing", "Saved rules", "Play by Wild"].into_iter().for_each(|label| rig.open(label));
    rig.fill("Name for these rules", "Ana's");
    assert_eq!(rig.click("Save"), [PrefChange::SaveRules(SavedRules::new("Ana's", Rules::default())).into()]);
}
