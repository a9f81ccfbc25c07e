//! What holds for every screen and dialog, on phones and in the smallest windows.

use std::collections::BTreeSet;

use egui::{Key, vec2};
use wildstack_game::Viewer;
use wildstack_net_types::{Address, ConnectError, NearbyTable};
use wildstack_protocol::{Ending, FailoverStatus, Halt, PlayerId, PlayerInfo, Status};
use wildstack_ui::Fault;
use wildstack_ui::screens::NamePromptScreen;
use wildstack_ui::state::{Origin, Remedy, TableModel, UnfinishedGame};

use crate::evening::after_three_games;
use crate::library::library;
use crate::menu::menu;
use crate::mixes::title_with;
use crate::people::{pip, with_a_latecomer};
use crate::playing::holding;
use crate::problem::problem;
use crate::replay::paused_at_step_5;
use crate::results::finished;
use crate::rig::Rig;
use crate::rules_page::mercy;
use crate::samples::{as_ben, ben, code, hosted_lobby, lobby_of, roster, rules, show, table_id, visited};

const WINDOWS: [[f32; 2]; 5] =
    [[390.0, 844.0], [844.0, 390.0], [360.0, 640.0], [360.0, 620.0], [760.0, 420.0]];

/// A screen, the buttons that lead to a menu of it, and what must be in sight there.
pub type Case = (fn() -> Rig, &'static [&'static str], &'static [&'static str]);

pub const CASES: &[Case] = &[
    (busy_title, &[], &["Play against bots", "Settings"]),
    (busy_title, &["Rules"], &["Close"]),
    (busy_title, &["Rules: Party"], &["Close", "Winning"]),
    (busy_title, &["Rules: Party", "Winning"], &["Close"]),
    (|| title_with(mercy()), &["Rules"], &["Close", "How to play"]),
    (|| title_with(mercy()), &["Rules", "The cards"], &["Close"]),
    (
        || title_with(rules("hand_size=12 mercy=10")),
        &["Rules: Custom", "Winning"],
        &["Raise the limit to 22"],
    ),
    (
        || title_with(rules("hand_size=12 mercy=10")),
        &["Play against bots"],
        &["Close", "Raise the limit to 22"],
    ),
    (|| show(crate::partners::four_in_pairs()), &[], &["Start game"]),
    (|| show(lobby_of(3, rules("teams=open"))), &[], &["Add 1 bot", "Table"]),
    (|| show(as_ben(lobby_of(3, rules("teams=open")))), &[], &["See the new rules"]),
    (busy_title, &["Change your look"], &["Close", "Done"]),
    (busy_title, &["All unfinished games"], &["Close"]),
    (busy_title, &["Language"], &["Close"]),
    (busy_title, &["Settings"], &["Close", "Internet"]),
    (busy_title, &["Settings", "Sound"], &["Close"]),
    (busy_title, &["Settings", "Game"], &["Close"]),
    (busy_title, &["Settings", "Internet"], &["Close"]),
    (crate::groups::with_saved_rules, &["Rules: Party", "Saved rules"], &["Close"]),
    (crate::groups::with_a_group, &["All groups"], &["Close"]),
    (crate::groups::with_a_group, &["All groups", "More about Friday"], &["Close"]),
    (|| show(crate::groups::lobby()), &["All-time standings"], &["Close"]),
    (busy_title, &["Learn to play"], &["Close"]),
    (crate::daily::menu_after_todays_deal, &["Daily deal: 1 day in a row"], &["Close"]),
    (crate::tutorial::after_the_flip_course, &[], &["Close", "Play against bots"]),
    (name_prompt, &[], &["Join", "Back to the menu"]),
    (|| library(4), &[], &["Close", "Search the replays", "Save all replays"]),
    (crate::record::after_four_games, &[], &["Close"]),
    (wrong_code, &[], &["Change the code", "Back to the menu"]),
    (wrong_code, &["Can't connect?"], &["Close", "Copy diagnostics"]),
    (|| show(TableModel::new(visited(true))), &[], &["Cancel"]),
    (lost_host, &[], &["Wait 2 more minutes", "Leave"]),
    (full_lobby, &[], &["Start game", "Close table", "Copy invite", "Let Cleo in"]),
    (full_lobby, &["Drawing"], &["Start game", "Close table"]),
    (full_lobby, &["Show the QR code"], &["Close", "Copy invite"]),
    (full_lobby, &["Table"], &["Close"]),
    (full_lobby, &["Table", "Spectators: Welcome"], &["Close", "Turn away"]),
    (full_lobby, &["Connection"], &["Close", "Copy connection details"]),
    (full_lobby, &["Options for Ben"], &["Close"]),
    (full_lobby, &["Remove Ben"], &["Close", "Remove"]),
    (full_lobby, &["Close table"], &["Close", "Close table"]),
    (|| show(as_ben(hosted_lobby())), &[], &["Leave table", "Change your look"]),
    (|| show(crowded(holding("wild"))), &["Menu"], &["Close", "Back to the game"]),
    (
        || show(TableModel { origin: Origin::Solo, ..holding("wild") }),
        &["Menu", "Restart"],
        &["Close", "Restart"],
    ),
    (paused, &[], &["Resume", "Menu"]),
    (|| show(finished(hosted_lobby(), "0", Viewer::Seat(0))), &[], &["Play again", "Lobby", "Menu"]),
    (|| show(finished(as_ben(hosted_lobby()), "500", Viewer::Seat(1))), &[], &["Ready", "Menu"]),
    (
        || show(finished(after_three_games(), "0", Viewer::Seat(0))),
        &["The evening"],
        &["Play again", "Lobby"],
    ),
    (paused_at_step_5, &["Menu"], &["Close", "Share this moment"]),
    (paused_at_step_5, &["Menu", "Play from here"], &["Close"]),
    (paused_at_step_5, &["Viewpoint: All hands"], &["Close"]),
    (crate::review::of_ana, &[], &["Close the review", "Cards"]),
    (crate::review::of_ana, &["Choices"], &["Close the review", "Try it again"]),
    (crate::review::of_ana, &["Cards"], &["Close the review"]),
    (|| show(with_a_latecomer("Zoe", vec![pip(), ben()], None)), &["Find Zoe a seat"], &["Close"]),
    (full_lobby, &["Change your name"], &["Close", "Use this name"]),
];

fn busy_title() -> Rig {
    let game = UnfinishedGame::Hosted { table: table_id(), code: None, round: None, names: Vec::new() };
    let nearby = |name: &str| NearbyTable { code: code(), host: Some(name.into()), site: name.into() };
    menu(vec![game], ["Ana", "Ben", "Cleo", "Dev"].map(nearby).to_vec())
}

fn name_prompt() -> Rig {
    Rig::new(|ui, app| NamePromptScreen::show(ui, app, &"KQ7P".parse::<Address>().unwrap()))
}

fn wrong_code() -> Rig {
    let ending = Ending::Unreachable(ConnectError::NoSuchRoom);
    problem(Fault::Ended(ending.clone()), Remedy::after(&ending))
}

fn lost_host() -> Rig {
    let mut table = TableModel::new(visited(true));
    (table.state.status, table.state.failover) = (Status::Stalled, FailoverStatus::Possible);
    show(table)
}

fn crowded(mut table: TableModel) -> TableModel {
    let invite = &mut table.state.invite;
    (invite.code, invite.link) = (Some(code()), Some("http://10.0.0.1/?room=KQ7P".into()));
    invite.watch_link = Some("http://10.0.0.1/?watch=ID".into());
    let roster = roster(&mut table);
    let ben = roster.players[0].clone();
    let guest =
        |number| PlayerInfo { id: PlayerId::new(1, number), name: format!("Guest {number}"), ..ben.clone() };
    roster.players.extend((0..8).map(guest));
    table
}

fn full_lobby() -> Rig {
    let mut table = crowded(hosted_lobby());
    roster(&mut table).join_requests = vec![(9, "Cleo".into())];
    show(table)
}

fn paused() -> Rig {
    let mut table = holding("wild");
    roster(&mut table).halt = Some(Halt::Paused);
    show(table)
}

pub fn arrive((screen, way, _): &Case, [width, height]: [f32; 2]) -> Rig {
    let mut rig = screen();
    rig.resize(vec2(width, height));
    way.iter().for_each(|button| _ = rig.activate(button));
    rig
}

#[test]
fn the_main_button_and_the_way_out_are_in_sight_without_scrolling() {
    let mut hidden = Vec::new();
    for case @ (_, way, wanted) in CASES {
        let mut rig = arrive(case, WINDOWS[0]);
        for window @ [width, height] in WINDOWS {
            rig.resize(vec2(width, height));
            hidden.extend(wanted.iter().filter(|it| !rig.has_in_sight(it)).map(|it| (it, way, window)));
        }
    }
    assert_eq!(hidden, []);
}

#[test]
fn the_arrows_alone_reach_every_control_and_bring_it_into_sight() {
    for (number, case) in CASES.iter().enumerate() {
        let mut rig = arrive(case, WINDOWS[1 + number % 2]);
        let mut missed: BTreeSet<_> = rig.controls().into_iter().map(|(name, ..)| name).collect();
        rig.press(Key::ArrowDown);
        // A slider keeps the arrows that go along its row.
        for keys in [[Key::ArrowLeft, Key::ArrowUp], [Key::ArrowRight, Key::ArrowDown]] {
            let mut is_moving = true;
            while is_moving {
                let name = rig.focused().unwrap_or_else(|| panic!("no focus in case {number}"));
                assert!(rig.has_in_sight(&name), "{name}, in case {number}");
                missed.remove(&name);
                is_moving = keys.into_iter().any(|key| {
                    rig.press(key);
                    rig.focused().as_ref() != Some(&name)
                });
            }
        }
        assert_eq!(missed, BTreeSet::new(), "case {number}");
    }
}

#[test]
fn no_control_of_a_panel_stands_in_the_part_that_it_calls_clear() {
    let panels: [Case; 3] = [
        (full_lobby, &[], &["Start game", "Players"]),
        (busy_title, &["Change your look"], &["Close", "Done"]),
        (|| show(finished(hosted_lobby(), "0", Viewer::Seat(0))), &[], &["Play again"]),
    ];
    for (case, window) in panels.iter().flat_map(|case| WINDOWS.map(|window| (case, window))) {
        let rig = arrive(case, window);
        let clear = rig.framing().clear.unwrap();
        assert!(clear.size().min_element() > 200.0, "{window:?}");
        for (name, place, _) in
            rig.controls().into_iter().filter(|(name, ..)| case.2.contains(&name.as_str()))
        {
            assert!(place.left() >= clear.max.x || place.top() >= clear.max.y, "{name}, {window:?}");
        }
    }
}
