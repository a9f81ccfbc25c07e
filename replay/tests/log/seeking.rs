use wildstack_game::{View, Viewer};
use wildstack_replay::{Replay, Round};

use crate::playout::Playout;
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
fn a_seen_round_gives_no_other_hand_until_a_full_log_that_agrees_replaces_it() {
    let (playout, me) = (Playout::deal(3).finish(), Viewer::Seat(1));
    let mut replay = Replay::new(header_for(&playout));
    playout.steps.iter().for_each(|step| replay.record(me, step.seen_by(me)));
    let shown = |replay: &Replay, wanted| replay.timeline(wanted).unwrap().latest().viewer();
    assert_eq!(
        [Viewer::All, me, Viewer::Seat(0)].map(|wanted| shown(&replay, wanted)),
        [me, me, Viewer::Public]
    );

    assert!(!replay.reveal(0, Playout::deal(4).finish().steps));
    assert!(replay.reveal(0, playout.steps.clone()));
    assert_eq!(replay.rounds(), [Round::Full(playout.steps)]);
    assert_eq!(shown(&replay, Viewer::Seat(0)), Viewer::Seat(0));
}
