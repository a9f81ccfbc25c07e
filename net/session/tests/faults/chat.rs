//! Chat across changes of host, and what the soaks say and check.

use std::collections::BTreeSet;

use wildstack_game::Level;
use wildstack_protocol::{Command, HostCommand, Status, Update, Words};
use wildstack_table::JoinPurpose;

use crate::evening::{Evening, match_to, secs};
use crate::network::Node;

fn say(evening: &mut Evening, node: Node, text: &str) {
    evening.programs[node].command(Command::Chat(Words::Text(format!("P{node} {text}"))));
}

fn heard(evening: &Evening, node: Node) -> Vec<String> {
    evening.state(node).chat.entries().iter().map(|entry| entry.line.words.to_string()).collect()
}

/// Someone says what nobody has said before, just as a fault is about to strike. Spectators try too.
pub fn chatter(evening: &mut Evening) {
    let (now, count) = (evening.now.as_millis(), evening.updates().count());
    let number = evening.dice.below(u32::MAX);
    say(evening, count % evening.programs.len(), &format!("says {number} at {now}"));
}

pub fn was_caught_up_on(evening: &Evening) -> bool {
    evening.updates().any(|update| matches!(update, Update::Chat { live: false, .. }))
}

/// For when the faults have stopped. With `loses_nothing`, each has every line that any was ever told.
pub fn assert_all_hear_each_other(evening: &mut Evening, loses_nothing: bool) {
    let is_there = |evening: &Evening, node: Node| {
        let state = evening.state(node);
        state.seated && state.status == Status::Connected && evening.programs[node].ending().is_none()
    };
    let players = Vec::from_iter((0..evening.programs.len()).filter(|&node| is_there(evening, node)));
    evening.run_for(secs(10));
    players.iter().for_each(|&node| say(evening, node, "says goodbye"));
    let has_heard_all = |evening: &Evening, node| {
        let heard = heard(evening, node);
        players.iter().all(|speaker| heard.contains(&format!("P{speaker} says goodbye")))
    };
    let is_heard = evening.run_until(secs(30), |it| players.iter().all(|&node| has_heard_all(it, node)));
    assert!(is_heard, "a line is lost {}", evening.describe());

    let line =
        |update: &Update| if let Update::Chat { line, .. } = update { Some(line.clone()) } else { None };
    let told = Vec::from_iter(evening.updates().filter_map(line));
    assert!(told.iter().all(|line| line.words.to_string().get(..2) == line.name.get(..2)), "a wrong speaker");
    let all = BTreeSet::from_iter(told.iter().map(|line| line.words.to_string()));
    for &node in &players {
        let distinct = BTreeSet::from_iter(heard(evening, node));
        assert_eq!(distinct.len(), heard(evening, node).len(), "program {node} has a line twice");
        assert!(!loses_nothing || distinct == all, "program {node} lacks a line");
    }
    for program in evening.programs.iter().filter(|it| it.purpose == JoinPurpose::Watch && !it.state().seated)
    {
        let was_seated = program.updates.iter().any(|it| matches!(it, Update::Welcomed { seated: true, .. }));
        assert!(was_seated || program.updates.iter().filter_map(line).count() == 0, "a spectator reads chat");
    }
}

#[test]
fn the_history_and_the_hosts_switch_outlast_a_hand_over_and_an_election() {
    let mut evening = Evening::dealt(1, 3, Some(Level::Normal), match_to("5000"));
    say(&mut evening, 0, "first");
    evening.run_for(secs(1));
    evening.command(0, HostCommand::HandOver { to: evening.id(1), bot_stays: true });
    say(&mut evening, 2, "second");
    evening.run_for(secs(10));
    evening.restart(0);
    evening.run_for(secs(10));
    assert_eq!([0, 1, 2, 3].map(|node| heard(&evening, node)), [["P0 first", "P2 second"]; 4]);

    evening.command(1, HostCommand::SetChat(false));
    evening.run_for(secs(1));
    evening.kill(1, true);
    assert!(evening.run_until(secs(120), |evening| evening.live_host().is_some()));
    evening.start(1);
    evening.run_for(secs(60));
    assert_eq!(evening.state(1).roster.as_ref().unwrap().has_chat, Some(false));
    evening.command(evening.live_host().unwrap(), HostCommand::SetChat(true));
    evening.run_for(secs(2));
    assert_eq!([0, 1, 2, 3].map(|node| heard(&evening, node)), [["P0 first", "P2 second"]; 4]);
}

#[test]
fn a_mute_is_known_again_before_the_history_comes() {
    let mut evening = Evening::dealt(1, 2, None, match_to("5000"));
    let muted = evening.id(2);
    evening.programs[1].command(Command::Mute(muted, true));
    say(&mut evening, 2, "is rude");
    evening.run_for(secs(1));
    let earlier = evening.programs[1].updates.len();
    evening.restart(1);
    evening.run_for(secs(10));
    let mut updates = evening.programs[1].updates[earlier..].iter();
    assert!(updates.any(|update| matches!(update, Update::Voice(voice) if voice.muted.contains(&muted))));
    assert!(updates.any(|update| matches!(update, Update::Chat { .. })));
}
