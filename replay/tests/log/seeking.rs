use wildstack_game::{DrawCause, Event, Glimpse, Step, View, Viewer};
use wildstack_replay::{Log, Mark, Replay, Round, Timeline};
use wildstack_test_kit::playout::Playout;

use crate::{full_replay, header_for};

#[test]
fn seeking_to_any_step_of_a_file_gives_the_view_of_playing_up_to_it() {
    for number in 0..40 {
        let mut playout = Playout::deal(number);
        let look = |playout: &Playout| playout.viewers().map(|viewer| playout.game.view(viewer)).collect();
        let mut played: Vec<Vec<View>> = vec![look(&playout)];
        while playout.step().is_some() {
            played.push(look(&playout));
        }
        let (replay, damage) = Replay::read(&full_replay(&playout).to_bytes()).unwrap();
        assert_eq!((&replay, damage), (&full_replay(&playout), None));
        for (index, viewer) in playout.viewers().enumerate() {
            let timeline = replay.timeline(viewer).unwrap();
            for (step, views) in played.iter().enumerate().rev() {
                assert_eq!(timeline.view_at(step + 1), views[index], "seed {number}, step {step}");
            }
        }
    }
}

#[test]
fn a_long_game_with_changing_viewers_can_be_entered_at_any_step() {
    let rules = Playout::deal(0).rules;
    let (mut timeline, mut view) = (Timeline::new(rules), View::new(rules, Viewer::Public));
    let (mut steps, mut views) = (Vec::<Step<Glimpse>>::new(), vec![view.clone()]);
    for (number, viewer) in (0..30).zip([Viewer::All, Viewer::Seat(1), Viewer::Public].into_iter().cycle()) {
        let began = timeline.steps().last_tick();
        view = View::new(rules, viewer);
        for step in Playout::deal(number).finish().steps {
            let step = Step::new(began + step.tick(), step.seen_by(viewer).events().to_vec());
            timeline.push(viewer, &step).unwrap();
            view.apply(&step).unwrap();
            steps.push(step);
            views.push(view.clone());
        }
    }
    assert!(steps.len() > 1000, "it spans several keyframes");
    assert_eq!(timeline.steps().to_vec(), steps);
    for (position, view) in views.iter().enumerate() {
        let (before, after) = steps.split_at(position);
        assert_eq!(timeline.view_at(position), *view, "at {position}");
        assert_eq!(timeline.step_before(position).as_ref(), before.last());
        assert_eq!(timeline.steps_after(position).next().as_ref(), after.first());
        let round_start = before.iter().rposition(Step::begins_round).unwrap_or(0);
        assert_eq!(timeline.round_until(position), before[round_start..]);
    }
    assert_eq!(timeline.view_at(usize::MAX), view);
    assert_eq!(timeline.step_before(steps.len() + 1), None);

    let ends = timeline.marks().iter().filter(|&&(_, mark)| mark == Mark::RoundEnd).map(|&(at, _)| at);
    assert_eq!(ends.collect::<Vec<_>>(), [&timeline.round_starts()[1..], &[steps.len()]].concat());
}

#[test]
fn stacks_catches_calls_and_wins_are_marked() {
    let drew = |cause| Event::<Glimpse>::Drew { seat: 0, cards: Vec::new(), cause };
    let mark = |events: &[Event<Glimpse>]| Mark::of(&Step::new(0, events.to_vec()));
    assert_eq!(mark(&[drew(DrawCause::Choice)]), None);
    assert_eq!(mark(&[drew(DrawCause::Stack)]), Some(Mark::Stack));
    assert_eq!(mark(&[Event::Caught { seat: 1, victim: 0 }, drew(DrawCause::Caught)]), Some(Mark::Catch));
    assert_eq!(mark(&[Event::Called { seat: 0 }]), Some(Mark::Call));
    assert_eq!(mark(&[drew(DrawCause::Stack), Event::Won { seat: 1, points: 9 }]), Some(Mark::RoundEnd));
}

#[test]
fn a_step_that_does_not_fit_changes_nothing() {
    let mut timeline = full_replay(&Playout::deal(1)).timeline(Viewer::All).unwrap();
    let before = timeline.clone();
    let half_right = Step::new(9, vec![Event::Called { seat: 0 }, Event::Called { seat: 99 }]);
    assert!(timeline.push(Viewer::All, &half_right).is_err());
    assert_eq!(
        (timeline.latest(), timeline.steps(), timeline.marks()),
        (before.latest(), before.steps(), before.marks())
    );
}

#[test]
fn time_in_a_log_never_runs_backward() {
    let log: Log = [5, 3, 7].into_iter().map(|tick| Step::new(tick, vec![Event::Reversed])).collect();
    assert_eq!(log.iter().map(|step| step.tick()).collect::<Vec<_>>(), [5, 5, 7]);
    assert_eq!((log.len(), log.last_tick()), (3, 7));
}

#[test]
fn a_seen_round_gives_no_other_hand_until_a_full_log_that_agrees_replaces_it() {
    let (playout, me) = (Playout::deal(3).finish(), Viewer::Seat(1));
    let mut replay = Replay::new(header_for(&playout));
    playout.steps.iter().for_each(|step| replay.record(me, &step.seen_by(me)));
    let shown = |replay: &Replay, wanted| replay.timeline(wanted).unwrap().latest().viewer();
    assert_eq!(
        [Viewer::All, me, Viewer::Seat(0)].map(|wanted| shown(&replay, wanted)),
        [me, me, Viewer::Public]
    );

    assert!(!replay.reveal(0, &Playout::deal(4).finish().steps));
    assert!(replay.reveal(0, &playout.steps));
    assert_eq!(replay.rounds(), [Round::Full(playout.steps.into())]);
    assert_eq!(shown(&replay, Viewer::Seat(0)), Viewer::Seat(0));
}
