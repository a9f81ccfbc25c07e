//! The same for a latecomer who takes over from a bot, and then moves to another device.

use wildstack_protocol::PeopleCommand;

use super::*;

fn take_seat(world: &mut World) -> usize {
    let purpose = JoinPurpose::Play { name: "Zoe".into(), wait: true };
    let client = world.arrive(purpose, JoinRoute::Invite, None, None);
    world.run_for(Duration::from_millis(200));
    let (link, holder) = (world.host().latecomers()[0].link, world.id(0));
    world.command(PeopleCommand::GiveSeat(link, holder).into());
    world.run_for(Duration::from_millis(100));
    assert_eq!(world.clients[client].view().viewer(), Viewer::Seat(0));
    client
}

/// All that both devices of seat 0 are sent, or with `is_public`, one who waits and gets no seat.
fn bytes_sent(rules: Rules, deal: &Position, moves: &[(Seat, Action)], is_public: bool) -> Vec<Vec<u8>> {
    let settings = TableSettings { rules, pace_ms: 600_000, endpoint: Some(Default::default()), ..untimed() };
    let mut world = World::new(1, settings, 1);
    for name in ["Ana", "Ben"] {
        world.join(name, None);
        world.run_for(secs(1));
    }
    let (game, step) = Game::from_position(rules, deal, SEED).unwrap();
    let shares = wildstack_game::Shares::new([1; 16], rules, step.seats().unwrap(), vec![None; SEATS]);
    let now = world.now;
    world.host().rig((game, step), SEED, Some(shares), now);
    world.flush();
    let mut zoe = None;
    for (index, &(seat, action)) in moves.iter().enumerate() {
        world.run_for(Duration::from_millis(100));
        // The bot would make other moves than the script's.
        if zoe.is_none() && (seat == 0 || index == 3) || index == 5 {
            zoe = Some(take_seat(&mut world));
        }
        world.act(seat.checked_sub(1).or(zoe).unwrap(), action);
        world.run_for(Duration::from_millis(900));
    }
    assert!(world.truth().steps().len() > moves.len() * 3 / 4 && !world.truth().round_is_over());
    let seated = world.clients.len();
    world.arrive(JoinPurpose::Play { name: "Zoe".into(), wait: true }, JoinRoute::Invite, None, None);
    world.run_for(secs(1));
    let listeners = if is_public { &world.clients[seated..] } else { &world.clients[2..seated] };
    listeners.iter().flat_map(|client| client.received.clone()).collect()
}

/// How many deals are told apart, where the cards differ that `viewer` never sees.
fn told_apart(seeds: u64, viewer: Viewer, is_public: bool) -> usize {
    let differs = |&seed: &u64| {
        let mut dice = Seed::from_number(seed).dice(Stream::Shuffle);
        let rules = any_rules(&mut dice);
        let mut deal = deal_of_distinct_faces(rules, SEATS, &mut dice);
        deal.turn = 1;
        let (mut moves, seen) = script(rules, &deal, viewer, &mut dice);
        let other = permuted(&deal, &seen, &mut dice);
        moves.truncate(moves_alike(rules, [&deal, &other], &moves));
        bytes_sent(rules, &deal, &moves, is_public) != bytes_sent(rules, &other, &moves, is_public)
    };
    (0..seeds).filter(differs).count()
}

#[test]
fn whoever_takes_a_seat_learns_its_hand_and_no_other_and_one_who_waits_learns_none() {
    assert_eq!(told_apart(80, Viewer::Seat(0), false), 0);
    assert_eq!(told_apart(20, Viewer::Public, true), 0);
    assert!(told_apart(20, Viewer::Public, false) >= 15, "the seat's own cards do come");
}
