//! Tables at which the programs are of different versions.

use std::time::Duration;

use wildstack_net_types::JoinRoute;
use wildstack_protocol::{
    Capabilities, Denial, Emote, Ending, Fairness, Greeting, JoinRequest, Look, ToGuest, ToHost, Token,
};
use wildstack_table::HostOutput;

use crate::script::{Script, dealt, lobby, secs, untimed};

/// `message` as a newer version might send it, with a field of its own at the end.
fn with_one_more_field(message: Vec<u8>) -> Vec<u8> {
    [message, minicbor::to_vec(("new", [1, 2])).unwrap()].concat()
}

#[test]
fn a_round_is_played_between_peers_that_add_a_field_to_every_message() {
    let mut world = dealt(2, untimed());
    // The null keeps the place of a last field that was left out.
    world.tamper = |message| with_one_more_field([message, vec![0xf6]].concat());
    world.cut(0, false);
    world.run_for(secs(1));
    world.finish_the_round();
    assert!(
        world.clients.iter().all(|it| it.state().game.as_ref().unwrap().fairness == Some(Fairness::Verified))
    );
}

#[test]
fn nobody_is_sent_what_they_have_not_said_that_they_can_do() {
    let mut world = lobby(2, untimed());
    let token = Token::random(&mut world.secrets());
    let (now, host) = (world.now, world.host());
    host.handle_open(99, JoinRoute::Invite, Duration::ZERO, now);
    let request = JoinRequest { name: "Old".into(), token, wait: false, was_removed: false, look: None };
    host.handle_message(99, &Greeting::Join(request).encode(Capabilities::VOICE), now);
    world.flush();
    let (ana, host) = (world.clients[0].link.unwrap(), world.host());
    host.handle_message(ana, &ToHost::Emote(Emote::Nice).encode(), now);
    let outputs = std::iter::from_fn(|| host.poll_output());
    assert_eq!(Vec::from_iter(outputs.map(|it| matches!(it, HostOutput::Send(99, _)))), [false; 2]);

    let (table, watch) = (host.id(), host.watch_id());
    let welcome = ToGuest::Welcome {
        table,
        watch,
        seated: true,
        last_action: 0,
        term: 0,
        capabilities: Capabilities::VOICE,
    };
    let ben = &mut world.clients[1];
    ben.guest.handle_message(&welcome.encode(), now);
    ben.sent.clear();
    [ToHost::Emote(Emote::Nice), ToHost::Mic(true)].iter().for_each(|message| _ = ben.guest.tell(message));
    world.flush();
    assert_eq!(world.clients[1].sent, [ToHost::Mic(true).encode()]);
}

#[test]
fn an_older_host_is_told_neither_looks_nor_readiness_and_waits_for_nobody() {
    let mut world = dealt(2, untimed());
    world.tamper = |message| match ToGuest::decode(&message) {
        Ok(Some(ToGuest::Welcome { table, watch, seated, last_action, term, .. })) => {
            ToGuest::Welcome { table, watch, seated, last_action, term, capabilities: Capabilities::VOICE }
                .encode()
        }
        _ => message,
    };
    world.person = Some(Default::default());
    world.restart(0);
    world.run_for(secs(1));
    world.finish_the_round();
    let ana = &mut world.clients[0];
    ana.sent.clear();
    ana.guest.set_look(Look([1, 2, 3]));
    ana.guest.be_ready();
    world.flush();
    assert!(world.clients[0].sent.is_empty() && world.clients[0].state().me().unwrap().ready);
}

#[test]
fn a_game_goes_on_across_a_message_from_a_newer_version_either_way() {
    let (mut world, newer) = (dealt(2, untimed()), with_one_more_field(vec![0x18, 200]));
    world.inject(0, newer.clone());
    world.clients[1].guest.handle_message(&newer, world.now);
    let links = [0, 1].map(|client| world.clients[client].link);
    world.finish_the_round();
    assert_eq!([0, 1].map(|client| world.clients[client].link), links);

    world.clients[1].guest.handle_message(&[12, 0x18, 200], world.now);
    world.flush();
    assert_eq!(world.denial(1), Some(Denial::Newer), "but an unknown reason still ends the link");
}

#[test]
fn a_guest_refuses_a_seat_under_a_rule_that_it_lacks() {
    let mut world = lobby(2, untimed());
    let mut roster = world.clients[0].state().roster.clone().unwrap();
    roster.options.push(("duels".into(), "true".into()));
    world.clients[0].guest.handle_message(&ToGuest::Roster(roster).encode(), world.now);
    world.flush();
    world.run_for(secs(1));
    let ending = world.clients[0].ending().unwrap().to_string();
    assert!(ending.starts_with("please update") && ending.contains("duels=true"), "{ending}");
    assert_eq!(world.clients[1].state().roster.as_ref().unwrap().players.len(), 1);
}

#[test]
fn a_program_of_protocol_2_and_this_one_ask_each_other_to_update() {
    // As `wildstack join --name Ana` of protocol 2 sent it, and as its host answered ours.
    let (hello, refusal) = (
        data_encoding::HEXLOWER.decode(b"5753544b02000003416e6155efd526620b8ac9070dcd2f8d0cfcee00").unwrap(),
        b"WSTK\x02\x00",
    );
    let mut world = lobby(1, untimed());
    let (now, host) = (world.now, world.host());
    host.handle_open(99, JoinRoute::Invite, Duration::ZERO, now);
    host.handle_message(99, &hello, now);
    let outputs: Vec<_> = std::iter::from_fn(|| host.poll_output()).collect();
    assert_eq!(outputs, [HostOutput::Send(99, b"WSTK\x03\x00".to_vec()), HostOutput::Close(99)]);

    world.clients[0].guest.handle_message(refusal, now);
    world.flush();
    assert_eq!(world.clients[0].ending(), Some(&Ending::OtherVersion(2)));
}
