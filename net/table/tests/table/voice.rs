use wildstack_net_types::{Signal, VoiceSignal};
use wildstack_protocol::{Denial, Emote, ToGuest, ToHost, Update};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, secs, untimed};

fn id_of(world: &World, player: usize) -> Option<u32> {
    world.clients[0].state().player_in(player)?.speaker.map(|speaker| speaker.id)
}

fn offer(peer: u32) -> VoiceSignal {
    VoiceSignal { peer, call: 1, signal: Signal::Offer("x".repeat(3000)) }
}

fn heard(world: &World, client: usize) -> Vec<VoiceSignal> {
    let messages =
        world.clients[client].received.iter().flat_map(|message| ToGuest::decode(message).unwrap());
    messages
        .filter_map(|message| if let ToGuest::Voice(signal) = message { Some(signal) } else { None })
        .collect()
}

#[test]
fn signals_pass_between_players_with_their_true_sender_and_never_reach_or_leave_a_spectator() {
    let mut world = dealt(2, untimed());
    let spectator = world.watch();
    world.run_for(secs(1));
    (0..3).for_each(|client| world.inject(client, ToHost::Mic(true).encode()));
    world.run_for(secs(1));
    let [ana, ben] = [0, 1].map(|player| id_of(&world, player).unwrap());
    for (client, to) in [(0, ben), (0, world.clients[spectator].link.unwrap() as u32), (spectator, ana)] {
        world.inject(client, ToHost::Voice(offer(to)).encode());
    }
    world.run_for(secs(1));
    assert_eq!([0, 1, spectator].map(|client| heard(&world, client)), [vec![], vec![offer(ana)], vec![]]);
}

#[test]
fn nobody_can_fill_anothers_link_with_signals() {
    let mut world = dealt(2, untimed());
    world.inject(1, ToHost::Mic(false).encode());
    world.run_for(secs(1));
    (0..1000).for_each(|_| world.inject(0, ToHost::Voice(offer(id_of(&world, 1).unwrap())).encode()));
    assert_eq!(world.denial(0), Some(Denial::Flooding));
    assert_eq!(heard(&world, 1).len(), 34);
}

#[test]
fn emotes_reach_the_players_at_most_every_two_seconds() {
    let mut world = dealt(2, untimed());
    for _ in 0..10 {
        world.inject(0, ToHost::Emote(Emote::Nice).encode());
        world.run_for(secs(1) / 2);
    }
    let seen =
        world.clients[1].updates.iter().filter(|update| **update == Update::Emote(world.id(0), Emote::Nice));
    assert_eq!(seen.count(), 3);
}
