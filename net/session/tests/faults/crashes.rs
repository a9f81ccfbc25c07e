//! Games with one host, under faults that a seed picks.

use std::time::Duration;

use wildstack_game::{Level, Seed, Shuffle, Side, Stream, Viewer};
use wildstack_protocol::{AutoStart, Ending, HostCommand, Look, LossCause, Notice, Update};
use wildstack_replay::Round;
use wildstack_table::{Host, Person, RunningMatch, TableSettings};
use wildstack_test_kit::playout::any_rules;

use crate::chat;
use crate::evening::{Evening, secs};
use crate::network::Node;
use crate::seeds::{Happenings, for_each_seed, rules_for};

#[test]
fn soak_every_game_finishes_once_the_faults_stop() {
    for_each_seed(run);
}

fn truth(evening: &Evening) -> Option<&RunningMatch> {
    evening.programs[0].host().and_then(Host::game)
}

fn run(seed: u64) -> Happenings {
    let mut dice = Seed::from_number(seed).dice(Stream::Shuffle);
    let mut rules = any_rules(&mut dice);
    rules.set("points_to_win", dice.pick(&["0", "0", "0", "80"]).unwrap()).unwrap();
    crate::standings::vary(&mut rules, seed);
    let (people, bots, is_seated) = (dice.within(2..=4) as usize, dice.below(3) as usize, dice.chance(0.3));
    let settings = TableSettings {
        rules: rules_for(seed, people + bots, rules),
        capacity: people + bots,
        auto_start: AutoStart::FirstGame,
        turn_timer_secs: dice.pick(&[None, Some(15), Some(60)]).unwrap(),
        spectator_delay_secs: dice.pick(&[0, 0, 10]),
        // With a server of its own, a host can't be replaced.
        listen: Some(([127, 0, 0, 1], 7747).into()),
        ..TableSettings::default()
    };
    let delay = settings.spectator_delay();
    let mut evening = Evening::open(seed, settings, is_seated.then_some(Level::Normal), bots);
    evening.network.lock().delay_ms =
        dice.pick(&[(1, 3), (20, 80), (5, 400), (300, 900)]).map(|(low, high)| low..=high).unwrap();
    evening.network.lock().without_udp.extend(dice.chance(0.3).then_some(1));
    evening.person = seed.is_multiple_of(2).then_some(Person { look: Some(Look([1, 2, 3])) });
    for _ in usize::from(is_seated)..people {
        evening.join(dice.pick(&[Level::Random, Level::Easy, Level::Normal]));
    }
    let spectator = evening.watch();
    evening.programs.iter_mut().for_each(|program| program.disk_ms = dice.pick(&[0, 5, 300]).unwrap());

    // When the disk fills up, if it does, and how long the game was at each fault.
    let (faults, fills_at, mut lengths) = (dice.within(1..=14), dice.below(30), Vec::new());
    for fault in 0..faults {
        let calm_ms = dice.pick(&[200, 4000, 20_000]).unwrap();
        evening.run_for(Duration::from_millis(dice.below(calm_ms).into()));
        if fault == fills_at {
            evening.programs[0].disk.set_full(true);
        }
        lengths.extend(
            evening.programs[0].host().map(|it| (evening.now, it.game().map_or(0, |it| it.steps().len()))),
        );
        if fault < fills_at {
            assert_is_not_early(&evening, spectator, delay, &lengths);
        }
        chat::chatter(&mut evening);
        strike(&mut evening);
        assert_no_card_is_lost(&evening);
    }
    evening.programs.iter_mut().for_each(|program| program.writes_to_live = None);
    let has_finished = (0..400).any(|_| {
        persist(&mut evening);
        evening.run_until(secs(60), all_have_seen_the_end)
    });
    assert!(has_finished, "the game does not finish {}", evening.describe());
    assert_no_card_is_lost(&evening);
    crate::standings::assert_they_agree(&mut evening);
    let may_be_stale = fills_at < faults;
    (0..evening.programs.len())
        .for_each(|node| assert_was_told_its_own_view_only(&evening, node, may_be_stale));
    evening.assert_nobody_is_accused();

    chat::assert_all_hear_each_other(&mut evening, !may_be_stale);

    let notices = || {
        evening.updates().filter_map(|it| if let Update::Notice(notice) = it { Some(notice) } else { None })
    };
    let has_lost_moves =
        notices().any(|it| matches!(it, Notice::SaveBehindPlayer { .. } | Notice::HostLostMoves { .. }));
    assert!(may_be_stale || !has_lost_moves, "a move was sent before it was saved");
    if !may_be_stale {
        evening.programs.iter().for_each(|program| assert_eq!(program.replays().len(), 1));
        let record = &evening.programs[0].replays()[0];
        assert_eq!(*record, truth(&evening).unwrap().replay());
        assert!(
            (0..record.rounds().len())
                .all(|round| matches!(record.audit(round), Some(Ok(Shuffle::Shared(_)))))
        );
    }
    vec![
        ("lost moves", has_lost_moves),
        ("missed chat", chat::was_caught_up_on(&evening)),
        (
            "torn write",
            notices().any(|it| matches!(it, Notice::SaveIncomplete { cause: LossCause::Damaged, .. })),
        ),
        ("resumed", evening.updates().filter(|it| **it == Update::Hosting(true)).count() > 1),
    ]
}

/// A delayed spectator has no step that the game lacked less than its delay ago.
fn assert_is_not_early(evening: &Evening, spectator: Node, delay: Duration, lengths: &[(Duration, usize)]) {
    let held = evening.state(spectator).game.as_ref().map_or(0, |game| game.timeline.len());
    assert!(lengths.iter().all(|&(then, length)| then + delay <= evening.now || held <= length));
}

fn strike(evening: &mut Evening) {
    let guest = evening.dice.within(1..=evening.programs.len() as u32 - 1) as Node;
    let longest_ms = evening.dice.pick(&[3000, 30_000, 30_000, 260_000]).unwrap();
    let (time, heads) =
        (Duration::from_millis(evening.dice.below(longest_ms).into()), evening.dice.chance(0.6));
    match evening.dice.below(11) {
        _ if !evening.programs[0].is_running() && heads => evening.start(0),
        0 | 1 => evening.network.lock().cut(guest, heads),
        2 => evening.unplug(guest, time),
        // A tab that is busy, or hidden.
        3 => evening.programs[guest].frozen_until = evening.now + time,
        4 => evening.freeze(guest, time),
        5 => evening.restart(guest),
        6 => evening.kill(0, heads),
        7 => evening.programs[0].writes_to_live = Some(evening.dice.below(6)),
        8 => evening.programs[guest].writes_to_live = Some(evening.dice.below(2)),
        9 => evening.command(0, HostCommand::SetPaused(heads)),
        _ => evening.freeze(0, time),
    }
}

/// What people do: start a program that has died, or whose first attempt has failed, and lift a pause.
fn persist(evening: &mut Evening) {
    for node in 0..evening.programs.len() {
        match evening.programs[node].ending() {
            _ if !evening.programs[node].is_running() => evening.start(node),
            Some(Ending::Unreachable(_)) if !evening.state(node).seated => evening.restart(node),
            Some(ending) => panic!("program {node} was put out: {ending:?}"),
            None => {}
        }
    }
    evening.command(0, HostCommand::SetPaused(false));
}

fn all_have_seen_the_end(evening: &Evening) -> bool {
    let Some(game) = truth(evening).filter(|game| game.standings().is_over()) else { return false };
    // A short game can end before its last fault has.
    let is_calm = evening.programs.iter().all(|program| program.frozen_until <= evening.now);
    is_calm
        && evening.programs.iter().all(|program| {
            program.state().game.as_ref().filter(|_| !program.state().is_catching_up).is_some_and(|log| {
                let holds_all = |round: &Round| log.viewer == Viewer::Public || round.viewer() == Viewer::All;
                // One that has yet to come back to a stale host may hold another ending of the same length.
                let last = game.steps().last().map(|step| step.seen_by(log.viewer));
                (log.timeline.len(), log.round_so_far().last()) == (game.steps().len(), last.as_ref())
                    && log.replay.rounds().iter().all(holds_all)
            })
        })
}

fn assert_no_card_is_lost(evening: &Evening) {
    let Some(running) = truth(evening) else { return };
    let (game, side) = (running.round(), running.public().side());
    let cards = game
        .hands()
        .flatten()
        .chain(game.discard_pile())
        .chain(game.aside())
        .copied()
        .chain(game.draw_pile());
    let mut faces: Vec<_> =
        cards.filter_map(|card| if side == Side::Light { Some(card.front()) } else { card.back() }).collect();
    let mut deck = running.header().rules.deck().faces(Side::Light);
    faces.sort();
    deck.sort();
    assert_eq!(faces, deck);
}

/// Holds all that a program was ever told, in any of its lives, against the game as it ended. So a
/// move that it saw and the host then lost would show, as would a card of another seat.
/// After a stale save, that holds from the last time that it was told the game afresh.
fn assert_was_told_its_own_view_only(evening: &Evening, node: Node, may_be_stale: bool) {
    let (truth, program) = (truth(evening).unwrap(), &evening.programs[node]);
    let seat = program.state().me().and_then(|me| truth.seat_of(me.id));
    let viewer = seat.map_or(Viewer::Public, Viewer::Seat);
    let afresh =
        program.updates.iter().rposition(|update| may_be_stale && matches!(update, Update::Game { .. }));
    let mut told = 0;
    for update in &program.updates[afresh.unwrap_or(0)..] {
        match update {
            Update::Game { seat: given, .. } => {
                assert_eq!(*given, seat, "program {node} was given another's seat");
                told = 0;
            }
            Update::Steps { steps, .. } => {
                for step in steps {
                    assert_eq!(*step, truth.steps()[told].seen_by(viewer), "program {node}, step {told}");
                    told += 1;
                }
            }
            Update::Revealed { round, steps } => {
                assert!(
                    seat.is_some() && told >= truth.round_range(*round).end,
                    "program {node} was shown a round too soon"
                );
                assert_eq!(steps, truth.round_steps(*round));
            }
            _ => {}
        }
    }
    let log = program.state().game.as_ref().unwrap();
    assert_eq!(*log.view(), truth.round().view(viewer), "program {node}");
    assert_eq!(log.standings.scores(), truth.standings().scores());
}
