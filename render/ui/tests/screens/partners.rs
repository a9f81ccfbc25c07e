//! The teams in the lobby.

use egui::Key;
use wildstack_protocol::{PeopleCommand, PlayerId};
use wildstack_ui::state::TableModel;
use wildstack_ui::{Message, RuleAnnouncer};

use crate::samples::{ana, as_ben, ben, lobby_of, roster, rules, show};

pub fn four_in_pairs() -> TableModel {
    lobby_of(4, rules("teams=pairs"))
}

#[test]
fn everyone_reads_the_teams_and_only_the_host_picks_them() {
    let (host, guest) = (show(four_in_pairs()), show(as_ben(four_in_pairs())));
    for rig in [&host, &guest] {
        assert!(rig.shows("Team 1: Ben and Cleo") && rig.shows("Team 2: Ana and Dev"));
    }
    assert!(host.shows("Pick a partner for Ana") && !guest.shows_part("Pick a partner"));
    for table in [lobby_of(4, rules("")), lobby_of(5, rules("teams=pairs"))] {
        assert!(!show(table).shows_part("Team 1"));
    }
}

#[test]
fn two_presses_pair_two_players() {
    let mut rig = show(four_in_pairs());
    assert_eq!(rig.activate("Pick a partner for Cleo"), []);
    assert_eq!(rig.activate("Stop picking for Cleo"), []);
    assert_eq!(rig.activate("Pick a partner for Ana"), []);
    assert!(rig.shows("Now press the chain beside the partner for Ana."));
    assert_eq!(rig.activate("Pair Ana with Ben"), [PeopleCommand::Pair(ana(), ben()).into()]);
    assert_eq!(rig.activate("Draw new teams"), [PeopleCommand::DrawTeams.into()]);

    assert_eq!(rig.activate("Pick a partner for Ana"), []);
    ["Playing", "Players"].into_iter().for_each(|tab| rig.open(tab));
    assert!(rig.shows("Pick a partner for Ben"), "a pick is not kept out of sight");
}

#[test]
fn the_keys_pair_them_too() {
    let mut rig = show(four_in_pairs());
    let mut press = |label: &str| {
        let is_found = (0..60).any(|_| {
            rig.press(Key::Tab);
            rig.focused().as_deref() == Some(label)
        });
        assert!(is_found, "{label}");
        rig.press(Key::Enter)
    };
    assert_eq!(press("Pick a partner for Ben"), []);
    assert_eq!(press("Pair Ben with Dev"), [PeopleCommand::Pair(ben(), PlayerId::new(1, 1)).into()]);
}

#[test]
fn a_player_is_told_once_of_each_new_partner() {
    let (mut table, mut announcer) = (four_in_pairs(), RuleAnnouncer::default());
    let roster = roster(&mut table);
    assert_eq!(announcer.follow_partner(roster), Some(Message::NewPartner { name: "Dev".into() }));
    assert_eq!(announcer.follow_partner(roster), None);
    roster.players.swap(0, 3);
    assert_eq!(announcer.follow_partner(roster), Some(Message::NewPartner { name: "Ben".into() }));
}
