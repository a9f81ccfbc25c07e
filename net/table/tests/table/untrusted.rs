use std::time::Duration;

use wildstack_game::{Action, Level};
use wildstack_net_types::JoinRoute;
use wildstack_net_types::limits::MAX_STRANGERS;
use wildstack_protocol::limits::MAX_GUEST_MESSAGE_BYTES;
use wildstack_protocol::{Denial, Ending, Hello, HostCommand, ToHost, VERSION, WireAction};
use wildstack_table::{Host, HostOutput, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, secs, untimed};

fn act(id: u32, decision: u32, action: WireAction) -> Vec<u8> {
    ToHost::Act { id, decision, action }.encode()
}

#[test]
fn a_guest_acts_only_for_its_own_seat_in_its_phase_and_on_the_current_decision() {
    let mut world = dealt(2, untimed());
    assert_eq!(world.refusal(1, Action::Draw), "it is not your turn");
    assert_eq!(world.refusal(0, Action::Take), "play a card or draw one");
    assert_eq!(world.refusal(1, Action::Timeout), "only the host can do that");
    world.inject(0, act(9, world.clients[0].view().decision() + 1, WireAction::Draw));
    assert_eq!(world.last_refusal(0), "too late: the game has moved on");
    assert_eq!(world.truth().steps().len(), 1);

    let mut world = lobby(2, untimed());
    world.inject(0, act(1, 0, WireAction::Draw));
    assert_eq!(world.last_refusal(0), "you have no seat in a game yet");
}

#[test]
fn a_duplicate_is_dropped() {
    let mut world = dealt(2, untimed());
    (0..3).for_each(|_| world.inject(1, act(1, 0, WireAction::Catch)));
    world.run_for(secs(1));
    assert_eq!(world.last_refusal(1), "there is nobody to catch");
}

#[test]
fn a_malformed_oversized_or_flooding_guest_is_told_and_harms_no_game() {
    let bad_face = act(1, 1, WireAction::Play { face: 250, color: None, swap: None });
    let offences = [
        (vec![vec![0xff, 0xfe]], Denial::Malformed),
        (vec![Vec::new()], Denial::Malformed),
        (vec![bad_face], Denial::Malformed),
        (vec![vec![1; MAX_GUEST_MESSAGE_BYTES + 1]], Denial::Malformed),
        (vec![ToHost::Pong.encode(); 100], Denial::Flooding),
    ];
    for (messages, denial) in offences {
        let mut world = dealt(3, untimed());
        messages.into_iter().for_each(|message| world.inject(2, message));
        assert_eq!(world.denial(2), Some(denial));
        world.restart(2);
        world.run_for(secs(1));
        world.finish_the_round();
        assert!(world.clients.iter().all(|client| client.view().winner().is_some()));
    }
}

#[test]
fn a_table_that_is_full_started_or_locked_says_so() {
    let denial = |mut world: World| {
        let late = world.join("Eve", None);
        world.denial(late)
    };
    assert_eq!(denial(lobby(2, TableSettings { capacity: 2, ..untimed() })), Some(Denial::Full));
    assert_eq!(denial(dealt(2, untimed())), Some(Denial::Started));
    assert_eq!(denial(lobby(2, untimed())), None);

    let mut world = lobby(2, untimed());
    world.command(HostCommand::SetLocked(true));
    world.restart(1);
    assert_eq!(world.denial(1), None, "a lock keeps nobody from their own seat");
    assert_eq!(denial(world), Some(Denial::Locked));
}

#[test]
fn another_version_is_asked_to_update_whatever_else_it_sends() {
    let mut world = lobby(1, untimed());
    let (now, host) = (world.now, world.host());
    host.handle_open(99, JoinRoute::Invite, Duration::ZERO, now);
    host.handle_message(99, &[Hello::of_version(VERSION + 1), vec![7; 2000]].concat(), now);
    let outputs: Vec<_> = std::iter::from_fn(|| host.poll_output()).collect();
    let refusal = [&b"WSTK"[..], &VERSION.to_le_bytes()].concat();
    assert_eq!(outputs, [HostOutput::Send(99, refusal), HostOutput::Close(99)]);

    world.clients[0].guest.handle_message(&Hello::of_version(VERSION + 1), now);
    world.flush();
    assert_eq!(world.clients[0].ending(), Some(&Ending::OtherVersion(VERSION + 1)));
    assert!(Ending::OtherVersion(VERSION + 1).to_string().starts_with("please update Wildstack"));
}

#[test]
fn links_that_never_greet_are_few_and_soon_closed() {
    let mut world = dealt(2, untimed());
    let (now, host) = (world.now, world.host());
    (1000..2000).for_each(|link| host.handle_open(link, JoinRoute::Invite, Duration::ZERO, now));
    let closed = |host: &mut Host| {
        std::iter::from_fn(|| host.poll_output()).filter(|it| matches!(it, HostOutput::Close(1000..))).count()
    };
    assert_eq!(closed(host), 1000 - MAX_STRANGERS);
    while let Some(due) = host.poll_timeout().filter(|&due| due <= now + secs(8)) {
        host.handle_timeout(due);
    }
    assert_eq!(closed(host), MAX_STRANGERS);
}

#[test]
fn names_are_plain_short_and_distinct() {
    let mut world = World::new(1, untimed(), 0);
    let names = ["\u{1b}[2J<b>Eve</b>\n\u{202e}", "", "ana", "A\u{200d}na", "\u{3164}", &"Ж".repeat(500)];
    for name in names {
        world.join(name, Some(Level::Random));
        world.run_for(secs(1));
    }
    let players = &world.clients[0].state().roster.as_ref().unwrap().players;
    let shown: Vec<_> = players.iter().map(|player| player.name.as_str()).collect();
    assert_eq!(shown, ["[2J<b>Eve</b>", "Player", "ana", "A\u{200d}na 2", "Player 2", &"Ж".repeat(20)]);
}
