use wildstack_game::{Level, Seed, View, Viewer, win_chances};
use wildstack_test_kit::coaching::{BotRound, Calibration};
use wildstack_test_kit::playout::Playout;

use crate::coach::set_up;

fn chances(options: &str, hands: &[&str], viewer: Viewer) -> Vec<f32> {
    let draw = "green-1 green-2 green-3 green-4 green-6 green-7";
    let view = set_up(options, hands, "red-5", draw).0.view(viewer);
    win_chances(&view, &[], 1000, Seed::from_number(1))
}

#[test]
fn an_open_position_that_can_still_be_lost_is_not_given_for_certain() {
    // Seat 1 goes out on a red card, and a careful seat 0 plays the red 9. The blue 5 would stop that.
    let open = chances("", &["red-9 blue-5 blue-6 blue-7", "red-1"], Viewer::All);
    let sure = chances("", &["red-9 red-8 red-7", "red-1"], Viewer::All);
    assert!((0.05..0.95).contains(&open[1]), "{open:?}");
    assert!((0.95..0.995).contains(&sure[1]), "seat 0 may yet draw: {sure:?}");
}

#[test]
fn a_last_card_that_fits_is_certain_unless_somebody_can_catch_or_jump_in() {
    assert!(chances("", &["red-1", "blue-5 blue-2"], Viewer::All)[0] < 1.0);
    assert_eq!(chances("jump_in=true catch_penalty=0", &["red-1", "blue-5 blue-2"], Viewer::All), [1.0, 0.0]);
    assert!(chances("jump_in=true catch_penalty=0", &["red-1", "red-5 blue-2"], Viewer::All)[0] < 1.0);
    assert!(chances("jump_in=true catch_penalty=0", &["red-1", "blue-5 blue-2"], Viewer::Seat(0))[0] < 1.0);
}

#[test]
fn under_any_rules_partners_share_a_chance_and_the_sides_add_up_to_one() {
    for number in 0..40 {
        let playout = Playout::deal(number).finish();
        for viewer in [Viewer::All, Viewer::Seat(0)] {
            let steps: Vec<_> = playout.steps.iter().map(|step| step.seen_by(viewer)).collect();
            let (mut view, history) = (View::new(playout.rules, viewer), &steps[..steps.len().div_ceil(2)]);
            history.iter().for_each(|step| view.apply(step).unwrap());
            let chances = win_chances(&view, history, 20, playout.seed);
            let mut sides = vec![0.0_f32; view.seats()];
            for seat in (0..view.seats()).filter(|&seat| view.is_in_round(seat)) {
                let side = &mut sides[playout.rules.team(seat, view.seats())];
                assert!(*side == 0.0 || *side == chances[seat], "seed {number}: {chances:?}");
                *side = chances[seat];
            }
            assert!((sides.iter().sum::<f32>() - 1.0).abs() < 1e-4, "seed {number}: {chances:?}");
        }
    }
}

#[test]
fn positions_are_won_about_as_often_as_their_chances_say() {
    let mut calibration = Calibration::default();
    for number in 0..150 {
        calibration.add(&BotRound::mixed(number, &Level::ALL[..3]), Viewer::All, 12, 60);
    }
    // So few rounds only tell the low chances from the middle and the high ones.
    let tenths = calibration.tenths();
    for band in [&tenths[..3], &tenths[3..6], &tenths[6..]] {
        let count: f64 = band.iter().map(|tenth| f64::from(tenth.0)).sum();
        let excess: f64 = band.iter().map(|&(count, given, won)| f64::from(count) * (given - won)).sum();
        assert!((excess / count).abs() < 0.1, "{tenths:.2?}");
    }
}
