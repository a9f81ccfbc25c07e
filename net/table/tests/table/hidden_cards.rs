//! With the same actions and clock, permuting the cards that a viewer never sees changes no byte
//! that is sent to that viewer before the round ends.
//!
//! What a viewer has seen is worked out here from the rules, apart from the projection under test.

mod more_rules;
mod take_overs;

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::time::Duration;

use wildstack_game::{
    Action, Card, Dice, DrawCause, Event, Face, Game, Position, Rank, Rules, Seat, Seed, Side, Step, Stream,
    Teams, Viewer,
};
use wildstack_net_types::JoinRoute;
use wildstack_protocol::{ToGuest, Words};
use wildstack_server::Publisher;
use wildstack_table::{JoinPurpose, TableSettings};
use wildstack_test_kit::playout::{any_move, any_rules};
use wildstack_test_kit::world::World;

use crate::script::{Script, lobby, secs, untimed};

const SEATS: usize = 3;
const GOSSIP: &str = "I was dealt";
const SEED: Seed = Seed::from_bytes([7; 32]);

/// No face occurs twice, so a face names its card.
fn deal_of_distinct_faces(rules: Rules, seats: usize, dice: &mut Dice) -> Position {
    let [mut light, mut dark] = [Side::Light, Side::Dark].map(|side| rules.deck().faces(side));
    dark.retain(|face| face.rank() != Rank::Wild);
    for faces in [&mut light, &mut dark] {
        faces.dedup();
        dice.shuffle(faces);
    }
    light.truncate(if dark.is_empty() { light.len() } else { dark.len() });
    let mut cards: Vec<_> = light.into_iter().map(|face| Card::new(face, dark.pop())).collect();
    let opening = cards.iter().position(|card| !card.front().is_wild()).unwrap();
    let mut position = Position::default();
    position.discards = vec![cards.remove(opening)];
    position.hands = (0..seats).map(|_| cards.split_off(cards.len() - 6)).collect();
    position.draw = cards;
    position
}

/// What `viewer` sees after `step`, and has seen of cards that it only passed through a hand.
fn faces_shown(rules: Rules, game: &Game, step: &Step, viewer: Viewer) -> Vec<Face> {
    let of_held = |holder: Seat, cards: &[Card]| -> Vec<Face> {
        let Some(own) = viewer.seat() else { return Vec::new() };
        let seats = game.hands().len();
        let is_open = rules.teams() == Teams::Open && holder == (own + seats / 2) % seats;
        let fronts = cards.iter().map(|card| card.front()).filter(|_| holder == own || is_open);
        fronts.chain(cards.iter().filter_map(|card| card.back()).filter(|_| holder != own)).collect()
    };
    let in_passing = step.events().iter().flat_map(|event| match event {
        Event::Played { card, .. } => vec![card.front()],
        Event::Discarded { cards, .. } | Event::Drew { cards, cause: DrawCause::Roulette, .. } => {
            cards.iter().map(|card| card.front()).collect()
        }
        Event::Drew { seat, cards, .. } => of_held(*seat, cards),
        _ => Vec::new(),
    });
    let held = game.hands().enumerate().flat_map(|(seat, hand)| of_held(seat, hand));
    in_passing.chain(held).chain(game.discard_pile().last().map(|card| card.front())).collect()
}

/// Moves that players can make, short of the round's end, and the faces that they show `viewer`.
fn script(
    rules: Rules,
    deal: &Position,
    viewer: Viewer,
    dice: &mut Dice,
) -> (Vec<(Seat, Action)>, HashSet<Face>) {
    let (mut game, first) = Game::from_position(rules, deal, SEED).unwrap();
    let (mut moves, mut seen) = (Vec::new(), HashSet::from_iter(faces_shown(rules, &game, &first, viewer)));
    let length = dice.within(6..=30) as usize;
    while moves.len() < length {
        let (seat, action) = any_move(&game, dice);
        if !(action.is_turn_action() || matches!(action, Action::Uno | Action::Catch)) {
            continue;
        }
        match game.apply(seat, action, secs(moves.len() as u64)) {
            Ok(step) if step.ends_round() => break,
            Ok(step) => seen.extend(faces_shown(rules, &game, &step, viewer)),
            Err(_) => continue,
        }
        moves.push((seat, action));
    }
    (moves, seen)
}

fn permuted(deal: &Position, seen: &HashSet<Face>, dice: &mut Dice) -> Position {
    let cards: Vec<_> =
        deal.hands.iter().flatten().chain(&deal.draw).chain(&deal.discards).copied().collect();
    let mut swaps = HashMap::new();
    for side in [|card: Card| Some(card.front()), Card::back] {
        let unseen: Vec<_> =
            cards.iter().copied().filter_map(side).filter(|face| !seen.contains(face)).collect();
        let mut shuffled = unseen.clone();
        dice.shuffle(&mut shuffled);
        swaps.extend(unseen.into_iter().zip(shuffled));
    }
    let swap = |face| swaps.get(&face).copied().unwrap_or(face);
    let mut other = deal.clone();
    for card in other.hands.iter_mut().flatten().chain(&mut other.draw).chain(&mut other.discards) {
        *card = Card::new(swap(card.front()), card.back().map(swap));
    }
    other
}

/// How many moves come out alike by the rules. They part where hidden cards rightly decide: in a
/// verdict, in whether a move is allowed, or in how far a draw or a discard-all goes.
fn moves_alike(rules: Rules, deals: [&Position; 2], moves: &[(Seat, Action)]) -> usize {
    let outline = |step: Step| {
        let line = |event: &Event| match event {
            Event::Drew { cards, .. } | Event::Discarded { cards, .. } => (discriminant(event), cards.len()),
            Event::Challenged { guilty, .. } => (discriminant(event), usize::from(*guilty)),
            _ => (discriminant(event), 0),
        };
        step.events().iter().map(line).collect::<Vec<_>>()
    };
    let mut games = deals.map(|deal| Game::from_position(rules, deal, SEED).unwrap().0);
    let alike = moves.iter().zip(0..).take_while(|&(&(seat, action), time)| {
        let [one, other] = games.each_mut().map(|game| game.apply(seat, action, secs(time)).map(outline));
        one == other
    });
    alike.count()
}

/// All that a real host sends `viewer`, who also loses the link once and is restarted once. The
/// public is an early spectator, a shared screen, a late spectator, and a relay's files.
fn bytes_sent(
    rules: Rules,
    deal: &Position,
    moves: &[(Seat, Action)],
    viewer: Viewer,
    leak: Leak,
) -> Vec<Vec<u8>> {
    let seats = deal.hands.len();
    // At this pace the host makes no move by itself, so the players make them all.
    let mut world = lobby(
        seats,
        TableSettings { rules, pace_ms: 600_000, endpoint: Some(Default::default()), ..untimed() },
    );
    let watcher = viewer.seat().unwrap_or_else(|| world.watch());
    world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None);
    world.run_for(secs(1));
    let (game, step) = Game::from_position(rules, deal, SEED).unwrap();
    let (now, host) = (world.now, world.host());
    let shares = wildstack_game::Shares::new([1; 16], rules, step.seats().unwrap(), vec![None; seats]);
    host.rig((game, step), SEED, Some(shares), now);
    world.flush();
    for (index, &(seat, action)) in moves.iter().enumerate() {
        world.run_for(Duration::from_millis(100));
        world.act(seat, action);
        world.run_for(Duration::from_millis(100));
        // Players tell each other their hands, which only a player may get to read.
        if viewer == Viewer::Public && index < 5 {
            let (words, now) = (Words::Text(format!("{GOSSIP} {:?}", deal.hands[seat][0])), world.now);
            world.clients[seat].guest.say(words, now);
            world.flush();
        }
        match index {
            2 => world.cut(watcher, false),
            4 => world.restart(watcher),
            5 => _ = world.watch(),
            _ => {}
        }
        world.run_for(Duration::from_millis(800));
    }
    leak(&mut world, watcher);
    world.run_for(secs(1));
    assert!(world.truth().steps().len() > moves.len() * 3 / 4 && !world.truth().round_is_over());

    let has_gossiped = viewer == Viewer::Public && !moves.is_empty();
    assert_eq!(world.clients[0].received.iter().any(|it| holds_gossip(it)), has_gossiped);
    assert!(!format!("{:?}", world.truth().replay()).contains(GOSSIP));

    let mut relay = Publisher::default();
    for update in &world.clients[watcher].updates {
        relay.follow(update, Duration::ZERO);
        relay.publish(Duration::ZERO);
    }
    let listeners = if viewer == Viewer::Public { seats..world.clients.len() } else { watcher..watcher + 1 };
    let direct = world.clients[listeners].iter().flat_map(|client| client.received.clone());
    let sent: Vec<_> = direct.chain(relay.files().into_iter().map(|(_, bytes)| bytes.to_vec())).collect();
    assert!(!sent.iter().any(|it| holds_gossip(it)));
    sent
}

fn holds_gossip(bytes: &[u8]) -> bool {
    bytes.windows(GOSSIP.len()).any(|window| window == GOSSIP.as_bytes())
}

/// Something more for the host to do at the end, with the client of the viewer.
type Leak = fn(&mut World, usize);

/// How many of the seeds tell the two deals apart, and how many moves were compared.
fn compare(seeds: u64, viewer: Viewer, leak: Leak) -> (u64, usize) {
    let (mut told_apart, mut compared) = (0, 0);
    for seed in 0..seeds {
        let mut dice = Seed::from_number(seed).dice(Stream::Shuffle);
        let rules = any_rules(&mut dice);
        let deal = deal_of_distinct_faces(rules, SEATS, &mut dice);
        let (mut moves, seen) = script(rules, &deal, viewer, &mut dice);
        let other = permuted(&deal, &seen, &mut dice);
        moves.truncate(moves_alike(rules, [&deal, &other], &moves));
        let [one, other] = [&deal, &other].map(|deal| bytes_sent(rules, deal, &moves, viewer, leak));
        told_apart += u64::from(one != other);
        compared += moves.len();
    }
    (told_apart, compared)
}

#[test]
fn no_seat_and_no_spectator_can_tell_the_deals_apart() {
    for viewer in (0..SEATS).map(Viewer::Seat).chain([Viewer::Public]) {
        let (told_apart, compared) = compare(120, viewer, |_, _| {});
        assert_eq!(told_apart, 0, "{viewer:?}");
        assert!(compared > 1500, "only {compared} moves were compared");
    }
}

#[test]
fn a_planted_leak_is_found() {
    // The classic mistake: a rejoin that is answered with the unprojected log.
    let leak: Leak = |world, client| {
        let steps: Vec<_> = world.truth().steps().iter().map(|step| step.seen_by(Viewer::All)).collect();
        ToGuest::catch_up(&steps, 0).iter().for_each(|message| world.tell(client, message.encode()));
    };
    for viewer in [Viewer::Seat(1), Viewer::Public] {
        let (told_apart, _) = compare(20, viewer, leak);
        assert!(told_apart >= 18, "{viewer:?}: {told_apart} of 20");
    }
}
