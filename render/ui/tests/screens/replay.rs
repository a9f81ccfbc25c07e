use std::time::Duration;

use egui::Key;
use wildstack_game::Viewer;
use wildstack_replay::{Replay, Round};
use wildstack_ui::screens::ReplayScreen;
use wildstack_ui::state::{Moment, OpenedReplay, ReplayModel};
use wildstack_ui::{Playback, Presenter, ReplayIntent};

use crate::rig::Rig;
use crate::samples::{header, whole_round};

pub fn paused_at_step_5() -> Rig {
    let mut replay = Replay::new(header());
    replay.push(Round::Full(whole_round().into()));
    let moment = Some(Moment::new(5, Viewer::All));
    let replay = ReplayModel::new(OpenedReplay { replay, damage: None, moment }).unwrap();
    let (mut presenter, mut screen) = (Presenter::default(), ReplayScreen::new(&replay, Duration::ZERO));
    presenter.jump(&replay.timeline, 5);
    Rig::with(presenter, move |ui, app| screen.show(ui, app, &replay))
}

#[test]
fn the_bar_steps_both_ways_and_plays_by_the_time_that_it_is_given() {
    let mut rig = paused_at_step_5();
    assert_eq!(rig.click("Step back"), [Playback::Seek(4).into()]);
    assert_eq!(rig.click("Step forward"), [Playback::Advance.into()]);
    rig.open("Play");
    assert_eq!(rig.change(|program| program.now = Duration::from_millis(400)), []);
    assert_eq!(rig.change(|program| program.now = Duration::from_millis(500)), [Playback::Advance.into()]);
}

#[test]
fn the_arrows_step_until_down_has_brought_the_focus_to_the_bar() {
    let mut rig = paused_at_step_5();
    assert_eq!(rig.press(Key::ArrowRight), [Playback::Advance.into()]);
    assert_eq!([rig.press(Key::ArrowDown), rig.press(Key::ArrowRight)], [[], []]);
    assert_eq!(rig.focused().as_deref(), Some("Play"));
    rig.press(Key::ArrowUp);
    assert_eq!(rig.press(Key::ArrowLeft), [Playback::Seek(4).into()]);
}

#[test]
fn a_speed_is_picked_from_all_of_them() {
    let mut rig = paused_at_step_5();
    rig.open("Speed: 1×");
    rig.open("Speed 4×");
    assert!(rig.shows("Speed: 4×") && !rig.shows("Speed 8×"));
}

#[test]
fn the_dialogs_change_the_viewpoint_share_and_take_a_seat() {
    let mut rig = paused_at_step_5();
    rig.open("Viewpoint: All hands");
    assert_eq!(rig.click("Seat 2: Ben"), [ReplayIntent::SeeAs(Viewer::Seat(1)).into()]);
    rig.open("Menu");
    assert_eq!(rig.click("Share this moment"), [ReplayIntent::ShareMoment.into()]);
    rig.open("Menu");
    rig.open("Play from here");
    assert_eq!(rig.click("Take seat 2: Ben"), [ReplayIntent::PlayFromHere(1).into()]);
}
