use std::time::Duration;

use wildstack_net_types::JoinRoute;
use wildstack_protocol::{Capabilities, ChatLine, ChatRefusal, HostCommand, ToGuest, ToHost, Update, Words};
use wildstack_table::JoinPurpose;
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, secs, untimed};

fn say(world: &mut World, client: usize, text: &str) {
    let now = world.now;
    world.clients[client].guest.say(Words::Text(text.into()), now);
    world.flush();
}

/// As a program that checks nothing would.
fn inject(world: &mut World, client: usize, id: u32, words: Words) {
    world.inject(client, ToHost::Chat { id, words }.encode());
}

fn heard(world: &mut World, client: usize) -> Vec<String> {
    world.run_for(secs(1));
    let entries = world.clients[client].state().chat.entries().iter();
    entries.map(|entry| format!("{}: {}", entry.line.name, entry.line.words)).collect()
}

fn refusals(world: &mut World, client: usize) -> Vec<ChatRefusal> {
    world.run_for(secs(1));
    let why = |update: &Update| if let Update::ChatRefused(_, why) = update { Some(*why) } else { None };
    world.clients[client].updates.iter().filter_map(why).collect()
}

#[test]
fn players_hear_each_other_also_in_a_pause_and_nobody_else_hears_or_is_heard() {
    let mut world = dealt(2, untimed());
    let waiting = JoinPurpose::Play { name: "Cleo".into(), wait: true };
    let others = [
        world.watch(),
        world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None),
        world.arrive(waiting, JoinRoute::Invite, None, None),
    ];
    world.command(HostCommand::SetPaused(true));
    world.run_for(secs(1));
    say(&mut world, 0, "hello");
    for other in others {
        say(&mut world, other, "psst");
        inject(&mut world, other, 1, Words::Text("psst".into()));
        assert_eq!(
            (heard(&mut world, other), refusals(&mut world, other)),
            (vec![], vec![ChatRefusal::NoSeat])
        );
    }
    assert_eq!([0, 1].map(|client| heard(&mut world, client)), [["Ana: hello"]; 2]);
}

#[test]
fn five_lines_pass_in_any_ten_seconds_and_a_flood_costs_no_seat() {
    let mut world = lobby(2, untimed());
    (0..200).for_each(|number| say(&mut world, 0, &number.to_string()));
    assert_eq!(refusals(&mut world, 0), [ChatRefusal::TooFast; 195]);
    // The host counts too, and a restart doesn't make it forget.
    world.restart(0);
    world.run_for(secs(7));
    say(&mut world, 0, "too soon");
    assert_eq!((heard(&mut world, 1).len(), refusals(&mut world, 0).len()), (5, 196));
    world.run_for(secs(1));
    say(&mut world, 0, "again");
    assert_eq!(heard(&mut world, 1)[5..], ["Ana: again"]);
}

#[test]
fn neither_end_takes_the_others_word_that_a_line_is_safe() {
    let mut world = lobby(2, untimed());
    inject(&mut world, 0, 1, Words::Text("a".repeat(301)));
    inject(&mut world, 0, 2, Words::Text("\u{1b}c\u{202e}".into()));
    inject(&mut world, 0, 3, Words::Phrase(999));
    assert_eq!(heard(&mut world, 1), ["Ana: c", "Ana: (a phrase that this version lacks)"]);
    assert!(world.clients[1].received.iter().all(|bytes| !bytes.windows(2).any(|it| it == b"\x1bc")));
    let line =
        ChatLine { from: world.id(0), id: 4, name: "A\u{7}na".into(), words: Words::Text("\u{9b}x".into()) };
    world.tell(1, ToGuest::Chat(line).encode());
    assert_eq!(heard(&mut world, 1)[2..], ["Ana: x"]);
}

#[test]
fn a_rejoin_brings_the_last_fifty_lines_once_also_from_a_resumed_host() {
    let mut world = dealt(3, untimed());
    for number in 0..60 {
        say(&mut world, 2, &number.to_string());
        world.run_for(secs(2));
    }
    world.clients[2].guest.leave();
    world.flush();
    world.run_for(secs(1));
    world.crash_host();
    world.resume_host();
    world.restart(0);
    world.run_for(secs(20));
    let said =
        |numbers: std::ops::Range<u32>| Vec::from_iter(numbers.map(|number| format!("Cleo: {number}")));
    assert_eq!([0, 1].map(|client| heard(&mut world, client)), [said(10..60), said(0..60)]);
    assert!(world.clients[0].state().chat.entries().iter().all(|it| !it.is_news && it.heard_at.is_none()));

    world.unplug(0, secs(3));
    say(&mut world, 1, "missed");
    world.run_for(secs(10));
    let last = world.clients[0].state().chat.entries().last().unwrap();
    assert!(last.is_news && last.heard_at.is_none() && last.line.name == "Ben");
}

#[test]
fn a_line_is_heard_once_whether_it_or_its_echo_is_lost_with_the_link() {
    for lost_after_ms in [0, 15] {
        let mut world = lobby(2, untimed());
        say(&mut world, 0, "hello");
        world.run_for(Duration::from_millis(lost_after_ms));
        world.cut(0, false);
        world.run_for(secs(5));
        assert_eq!([0, 1].map(|client| heard(&mut world, client)), [["Ana: hello"]; 2]);
    }
    let mut world = lobby(1, untimed());
    world.unplug(0, secs(9));
    world.run_for(secs(1));
    say(&mut world, 0, "anyone?");
    assert_eq!(refusals(&mut world, 0), [ChatRefusal::NotConnected]);
}

#[test]
fn a_line_that_crosses_the_hosts_switch_is_given_back() {
    let mut world = dealt(2, untimed());
    say(&mut world, 0, "before");
    world.run_for(secs(1));
    say(&mut world, 0, "crossing");
    world.command(HostCommand::SetChat(false));
    world.restart(1);
    assert_eq!(heard(&mut world, 1), [""; 0]);
    let refusal = Update::ChatRefused(Words::Text("crossing".into()), ChatRefusal::Off);
    assert!(world.clients[0].updates.contains(&refusal));
    world.command(HostCommand::SetChat(true));
    assert_eq!([0, 1].map(|client| heard(&mut world, client)), [["Ana: before"]; 2]);
}

#[test]
fn under_an_older_host_a_line_is_refused_and_not_swallowed() {
    let mut world = lobby(1, untimed());
    say(&mut world, 0, "on its way");
    world.cut(0, false);
    world.tamper = |message| match ToGuest::decode(&message) {
        Ok(Some(ToGuest::Welcome { table, watch, seated, last_action, term, .. })) => {
            ToGuest::Welcome { table, watch, seated, last_action, term, capabilities: Capabilities::VOICE }
                .encode()
        }
        Ok(Some(ToGuest::Roster(mut roster))) => {
            roster.has_chat = None;
            ToGuest::Roster(roster).encode()
        }
        _ => message,
    };
    world.run_for(secs(5));
    say(&mut world, 0, "hello");
    assert_eq!(refusals(&mut world, 0), [ChatRefusal::OlderHost; 2]);
}
