//! The review's sheet, and the chart.

use std::time::Duration;

use egui::{Key, vec2};
use wildstack_game::coach::{Choice, Review, Weighed};
use wildstack_game::{Action, Play, Viewer};
use wildstack_replay::{Header, Replay, Round};
use wildstack_ui::screens::ReplayScreen;
use wildstack_ui::state::{Moment, OpenedReplay, ReplayModel, ReviewSoFar, WinChances};
use wildstack_ui::{Playback, Presenter, ReplayIntent};

use crate::rig::Rig;
use crate::samples::{header, whole_round};

fn choice(position: usize, loss: f32) -> Choice {
    let weighed = |name: &str, loss| {
        let action = name.parse().map_or(Action::Draw, |face| Play::new(face).into());
        Weighed { action, chance: 0.5 - loss, margin: 0.02, loss, loss_margin: 0.03 }
    };
    let moves = vec![weighed("red-skip", 0.0), weighed("red-1", loss), weighed("draw", 0.2)];
    Choice { position, time: Duration::from_secs(position as u64), played: moves[1], gain: -loss, moves }
}

fn model(header: Header, round: Round) -> ReplayModel {
    let mut replay = Replay::new(header);
    replay.push(round);
    let moment = Some(Moment::new(1, Viewer::All));
    ReplayModel::new(OpenedReplay { replay, damage: None, moment }).unwrap()
}

/// Ana has lost, after one mistake and one move that was close.
fn reviewed(choices_left: usize) -> ReplayModel {
    let mut replay = model(header(), Round::Full(whole_round().into()));
    let review =
        Review { choices: vec![choice(1, 0.02), choice(12, 0.08)], fair_share: 0.5, won: Some(false) };
    replay.review.seat = Some(0);
    replay.review.made.insert((0, 0), ReviewSoFar { review, choices_left });
    replay
}

fn show(replay: ReplayModel) -> Rig {
    let (mut presenter, mut screen) = (Presenter::default(), ReplayScreen::new(&replay, Duration::ZERO));
    presenter.jump(&replay.timeline, 1);
    Rig::with(presenter, move |ui, app| screen.show(ui, app, &replay))
}

pub fn of_ana() -> Rig {
    show(reviewed(0))
}

fn charted(mut replay: ReplayModel, by_seat: impl Fn(usize) -> Vec<f32>) -> ReplayModel {
    let point = |position| WinChances { position, by_seat: by_seat(position) };
    replay.chances = (1..=replay.timeline.len()).map(point).collect();
    replay
}

#[test]
fn one_press_opens_the_review_of_the_players_own_seat() {
    let mut rig = show(model(header(), Round::Full(whole_round().into())));
    rig.change(|program| program.prefs.name = "Ben".into());
    assert_eq!(rig.click("Review"), [ReplayIntent::Review(Some(1)).into()]);
    let mut rig = of_ana();
    assert_eq!(rig.click("Next player"), [ReplayIntent::Review(Some(1)).into()]);
    assert_eq!(rig.click("Review"), [ReplayIntent::Review(None).into()]);
    assert_eq!(rig.press(Key::Escape), [ReplayIntent::LeaveReview.into()]);
}

#[test]
fn the_summary_fills_in_and_tells_luck_only_at_the_end() {
    let rig = show(reviewed(3));
    assert!(rig.shows("Weighing the choices: 2 of 5…") && rig.shows("Accuracy: 50%"));
    assert!(!rig.shows_part("Luck: ") && !rig.shows_part("Moment 1"));
    let rig = of_ana();
    assert!(rig.shows("Mistakes: 1") && rig.shows("Luck: 80%") && !rig.shows_part("Weighing"));
    assert!(rig.shows_part("took 10% off the chance of winning."));
    assert!(rig.shows("The deal, the draws and the others' play took off 40%."));
}

#[test]
fn a_moment_leads_to_its_choice_which_can_be_tried_again() {
    let replay = reviewed(0);
    let (timeline, mut rig) = (replay.timeline.clone(), show(replay));
    assert_eq!(rig.activate("1. Red 1, at 0:12. Mistake: −8%"), [Playback::Seek(12).into()]);
    rig.change(|program| program.presenter.jump(&timeline, 12));
    assert!(rig.shows("Red skip: wins 50% ± 2 · Best") && rig.shows("Red 1: wins 42% ± 2 · Played"));
    assert!(rig.shows("It trails the best move by 8%, which is beyond the margin of 3%."));
    assert_eq!(rig.click("Try it again"), [ReplayIntent::TryAgain(12).into()]);
    assert_eq!(rig.click("Previous choice"), [Playback::Seek(1).into()]);
}

#[test]
fn what_cannot_be_judged_or_tried_says_why() {
    let mut rig = show(ReplayModel { is_at_a_table: true, ..reviewed(0) });
    rig.open("Choices");
    assert!(rig.shows("Leave the table to try this again.") && !rig.shows("Try it again"));

    let public = whole_round().iter().map(|step| step.seen_by(Viewer::Public)).collect();
    let mut watched = model(header(), Round::Seen(Viewer::Public, public));
    watched.review.seat = Some(0);
    assert!(show(watched).shows_part("doesn't hold the cards that Ana had"));
}

#[test]
fn a_seat_that_sat_the_round_out_is_told_so() {
    let mut header = header();
    header.names.push("Cy".into());
    let mut replay =
        model(header, Round::Full(whole_round().iter().map(|step| step.with_seats(3)).collect()));
    replay.review.seat = Some(2);
    assert!(show(replay).shows("Cy was not dealt into this round."));
}

#[test]
fn the_cards_count_what_the_viewpoint_has_not_seen() {
    let mut rig = of_ana();
    rig.open("Cards");
    assert!(
        rig.shows("93 cards are unseen")
            && rig.shows("1 card is in the discards")
            && rig.shows("Ben: 7 cards")
    );
    assert_eq!(rig.click("Show all hands: On"), [ReplayIntent::SeeAs(Viewer::Seat(0)).into()]);
}

#[test]
fn the_chart_names_its_lines_and_leads_to_its_turning_points_on_a_phone_too() {
    let replay = model(header(), Round::Full(whole_round().into()));
    let mut rig =
        show(charted(replay, |position| if position < 9 { vec![0.3, 0.7] } else { vec![0.8, 0.2] }));
    for window in [vec2(1280.0, 800.0), vec2(390.0, 844.0)] {
        rig.resize(window);
        assert!(rig.shows("Chance to win: 70% Ben, 30% Ana"));
        let names: Vec<_> =
            rig.controls().into_iter().map(|it| it.0).filter(|it| it.starts_with("Turning")).collect();
        assert_eq!((names.len(), rig.click(&names[0])), (1, vec![Playback::Seek(9).into()]));
    }
}

#[test]
fn partners_share_a_line() {
    let mut rules = wildstack_game::Rules::default();
    rules.set("teams", "pairs").unwrap();
    let (_, deal) = wildstack_game::Game::new(rules, 4, wildstack_game::Seed::from_number(1)).unwrap();
    let header = Header::new(rules, ["Ana", "Ben", "Cy", "Di"].map(String::from).to_vec());
    let rig = show(charted(model(header, Round::Full(vec![deal].into())), |_| vec![0.6, 0.4, 0.6, 0.4]));
    assert!(rig.shows("Chance to win: 60% Ana, Cy, 40% Ben, Di"));
}
