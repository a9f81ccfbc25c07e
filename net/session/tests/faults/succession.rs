//! Tables that change hosts, under faults that a seed picks.

use std::time::Duration;

use wildstack_game::{Level, Seed, Stream, Teams};
use wildstack_protocol::{Denial, Ending, Halt, HostCommand, Status, TableState, Update, elections_in};
use wildstack_table::TableSettings;
use wildstack_test_kit::playout::any_rules;

use crate::chat;
use crate::evening::{Evening, secs};
use crate::network::Node;
use crate::seeds::{Happenings, for_each_seed, rules_for};

/// How long people look at a table that waits for its guests, before they let bots play for those.
pub const PATIENCE: Duration = secs(240);

#[test]
fn soak_exactly_one_host_finishes_the_game_whatever_happens() {
    for_each_seed(run);
}

fn run(seed: u64) -> Happenings {
    let mut dice = Seed::from_number(seed).dice(Stream::Shuffle);
    let mut rules = any_rules(&mut dice);
    rules.set("points_to_win", dice.pick(&["0", "0", "100"]).unwrap()).unwrap();
    crate::standings::vary(&mut rules, seed);
    let (guests, host) = (dice.within(1..=5) as usize, dice.chance(0.6).then_some(Level::Normal));
    let rules = rules_for(seed, guests + 1 + usize::from(host.is_some()), rules);
    let mut evening = Evening::dealt(seed, guests, host, TableSettings { rules, ..TableSettings::default() });
    evening.network.lock().delay_ms =
        dice.pick(&[(1, 3), (20, 80), (5, 400)]).map(|(low, high)| low..=high).unwrap();
    evening.programs.iter_mut().for_each(|program| program.disk_ms = dice.pick(&[0, 5, 300]).unwrap());
    evening.network.lock().without_udp.extend(dice.chance(0.3).then_some(1));
    for _ in 0..dice.within(1..=7) {
        chat::chatter(&mut evening);
        strike(&mut evening, guests);
        evening.run_for(secs(dice.pick(&[0, 2, 12, 22, 45]).unwrap()));
    }

    let calm_since = evening.now;
    let has_finished = (0..500).any(|_| {
        persist(&mut evening);
        if evening.live_host().is_none() && evening.now > calm_since + PATIENCE {
            help_out(&mut evening);
            assert!(evening.now < calm_since + 10 * PATIENCE, "no host is left {}", evening.describe());
        }
        evening.run_until(secs(10), all_have_seen_the_end)
    });
    assert!(has_finished, "the game does not finish {}", evening.describe());
    evening.programs.iter().for_each(|program| assert_sees_no_other_hand(&program.updates));
    evening.assert_nobody_is_accused();
    crate::standings::assert_they_agree(&mut evening);

    chat::assert_all_hear_each_other(&mut evening, false);

    let terms = || evening.reigns.iter().map(|&(_, term)| term);
    vec![
        ("election", terms().any(|term| elections_in(term) > 0)),
        ("hand-over", terms().any(|term| term as u16 > 0)),
        ("three hosts", evening.reigns.len() > 2),
        (
            "halt",
            evening
                .updates()
                .any(|it| matches!(it, Update::Roster(it) if it.halt == Some(Halt::AwaitingGuests))),
        ),
    ]
}

pub fn strike(evening: &mut Evening, guests: usize) {
    let hosts: Vec<_> = evening.hosts().filter(|(_, host)| !host.is_closed()).map(|(node, _)| node).collect();
    let dice = &mut evening.dice;
    let (time, heads) = (secs(dice.pick(&[3, 25, 70]).unwrap()), dice.chance(0.6));
    let (other, lost) =
        (dice.within(0..=guests as u32) as Node, Vec::from_iter((0..=guests).filter(|_| dice.chance(0.6))));
    match (dice.below(8), dice.pick(&hosts)) {
        (0 | 1, Some(host)) => {
            let Some(to) = evening.state(other).me().map(|me| me.id) else { return };
            evening.command(host, HostCommand::HandOver { to, bot_stays: heads });
            let moment = Duration::from_millis(evening.dice.below(1200).into());
            evening.run_for(moment);
            if evening.dice.chance(0.25) {
                evening.kill(other, heads);
            }
        }
        (2 | 3, Some(host)) => evening.kill(host, heads),
        (4, Some(host)) => {
            evening.split(host, &Vec::from_iter(lost.into_iter().filter(|&it| it != host)), time, heads)
        }
        (5, Some(host)) => evening.freeze(host, time),
        (6, Some(host)) => evening.command(host, HostCommand::SetPaused(heads)),
        _ => (0..=guests)
            .rfind(|&node| !evening.programs[node].is_running())
            .into_iter()
            .for_each(|it| evening.start(it)),
    }
}

/// What people do: start a program that has died, come back after a hand-over, and lift a pause.
fn persist(evening: &mut Evening) {
    for node in 0..evening.programs.len() {
        match evening.programs[node].ending() {
            _ if !evening.programs[node].is_running() => evening.start(node),
            Some(Ending::Denied(Denial::HandedOver) | Ending::Unreachable(_)) => evening.restart(node),
            // Its seat was given to another while it was away.
            Some(Ending::Denied(Denial::Full)) => {}
            Some(ending) => panic!("program {node} was put out: {ending:?}"),
            None if evening.state(node).halt() == Some(Halt::Paused) => {
                evening.command(node, HostCommand::SetPaused(false))
            }
            None => {}
        }
    }
}

/// A host that waits for its guests lets bots play for them. With none, those who once hosted resume.
pub fn help_out(evening: &mut Evening) {
    let latest = evening.hosts().filter(|(_, host)| !host.is_closed()).max_by_key(|(_, host)| host.term());
    match latest.map(|(node, host)| (node, host.is_candidate(), host.roster())) {
        Some((_, true, _)) => {}
        Some((node, _, roster)) => {
            roster.players.iter().for_each(|it| evening.command(node, HostCommand::Cover(it.id)))
        }
        None => {
            let former_hosts = Vec::from_iter(
                (0..evening.programs.len())
                    .filter(|&node| evening.programs[node].updates.contains(&Update::Hosting(true))),
            );
            evening.dice.pick(&former_hosts).into_iter().for_each(|node| evening.restart(node));
        }
    }
}

fn all_have_seen_the_end(evening: &Evening) -> bool {
    let Some(host) = evening.live_host().and_then(|node| evening.programs[node].host()) else { return false };
    let steps = host.game().map(|game| game.steps().len());
    let is_with_it = |state: &TableState| {
        state.status == Status::Connected && state.game.as_ref().map(|game| game.timeline.len()) == steps
    };
    !host.is_playing()
        && evening.hosts().count() == 1
        && evening
            .programs
            .iter()
            .all(|program| is_with_it(program.state()) || program.ending() == Some(&Denial::Full.into()))
}

/// Steps hold no other's cards, and a full log comes only after its round.
pub fn assert_sees_no_other_hand(updates: &[Update]) {
    let mut state = TableState::default();
    for update in updates {
        state.apply(update, Duration::ZERO).unwrap();
        let Some(game) = &state.game else { continue };
        let (view, own) = (game.view(), game.viewer.seat());
        let open = own.and_then(|own| view.partner(own)).filter(|_| view.rules().teams() == Teams::Open);
        let mut others = (0..view.seats())
            .filter(|&seat| ![own, open].contains(&Some(seat)))
            .flat_map(|seat| view.hand(seat));
        assert!(others.all(|card| card.front().is_none()), "another's card is seen");
        if let Update::Revealed { steps, .. } = update {
            assert!(own.is_some() && steps.last().unwrap().ends_round());
        }
    }
}
