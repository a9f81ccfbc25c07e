//! Picking a clip, and what its frames have in them.

use std::time::Duration;

use egui::Key;
use wildstack_game::{Card, Game, Position, Rules, Seed, Side, Viewer};
use wildstack_replay::{Replay, Round};
use wildstack_scene::DrawList;
use wildstack_ui::clip::{ClipNews, Film, LONGEST, Stretch};
use wildstack_ui::screens::ReplayScreen;
use wildstack_ui::state::{OpenedReplay, Prefs, ReplayModel};
use wildstack_ui::{Intent, Message, Presenter};

use crate::results::finished;
use crate::rig::Rig;
use crate::samples::{header, hosted_lobby, show, whole_round};

fn model() -> ReplayModel {
    let mut replay = Replay::new(header());
    (0..2).for_each(|_| replay.push(Round::Full(whole_round().into())));
    ReplayModel::new(OpenedReplay { replay, damage: None, moment: None }).unwrap()
}

fn picking() -> Rig {
    let (replay, mut presenter) = (model(), Presenter::default());
    let mut screen = ReplayScreen::new(&replay, Duration::ZERO);
    presenter.jump(&replay.timeline, 5);
    let mut rig = Rig::with(presenter, move |ui, app| screen.show(ui, app, &replay));
    rig.open("Menu");
    rig.open("Make a clip");
    rig
}

fn seek(rig: &mut Rig, position: usize) {
    rig.change(|program| program.presenter.jump(&model().timeline, position));
}

#[test]
fn the_ends_are_picked_where_the_viewer_stands() {
    let mut rig = picking();
    assert!(rig.shows_part("Moves 6 to "));
    seek(&mut rig, 9);
    rig.open("End here");
    seek(&mut rig, 7);
    rig.press(Key::I);
    assert!(rig.shows("Moves 8 to 9: 4 s of at most 20 s"));
    assert_eq!(rig.click("Save clip"), [Intent::MakeClip(Stretch { from: 7, to: 9 })]);
    assert!(!rig.shows("Save clip"));
}

#[test]
fn the_bar_is_in_sight_on_a_phone_and_the_arrows_find_its_main_button() {
    let mut rig = picking();
    for window in [[360.0, 620.0], [844.0, 390.0]] {
        rig.resize(window.into());
        assert!(
            ["Start here", "End here", "Save clip", "Close the clip bar"]
                .iter()
                .all(|it| rig.has_in_sight(it))
        );
    }
    rig.press(Key::ArrowDown);
    assert_eq!(rig.focused().as_deref(), Some("Save clip"));
}

#[test]
fn an_end_that_passes_the_other_takes_it_along() {
    let mut rig = picking();
    seek(&mut rig, 3);
    rig.open("End here");
    assert!(rig.shows_part("Moves 2 to 3"));
    seek(&mut rig, usize::MAX);
    rig.open("Start here");
    assert!(rig.shows_part(&format!(" to {}: ", model().timeline.len())));
    rig.press(Key::Escape);
    assert!(!rig.shows("Save clip") && !rig.shows("Close replay"));
}

#[test]
fn a_clip_that_is_too_long_is_refused_before_any_of_it_is_drawn() {
    let (mut rig, model) = (picking(), model());
    let stretch = Stretch { from: 5, to: model.timeline.len() };
    let refusal = ClipNews::TooLong(stretch.seconds(&model.timeline));
    assert!(stretch.length(&model.timeline) > LONGEST);
    seek(&mut rig, stretch.to);
    rig.open("End here");
    assert_eq!(rig.click("Save clip"), [Message::Clip(refusal).into()]);
    assert!(rig.shows("Save clip"));
    assert_eq!(Film::new(&model.opened.replay, Viewer::All, stretch, &Prefs::default()).err(), Some(refusal));
}

/// Ana plays a 5 and Ben a 6, each adds a +2, and Ben takes the stack.
fn with_a_stack(bens_last_card: &str) -> Replay {
    let cards = |names: &str| names.split(' ').map(|name| Card::parse(name, Side::Light).unwrap()).collect();
    let mut position = Position::default();
    position.hands = vec![
        cards("blue-5 blue+2 green+2 red-1 red-2"),
        cards(&format!("blue-6 red+2 yellow-3 {bens_last_card}")),
    ];
    (position.discards, position.draw) =
        (cards("blue-0"), cards("green-1 green-2 green-3 green-4 green-5 green-6 green-7"));
    let (mut game, deal) = Game::from_position(Rules::default(), &position, Seed::from_number(1)).unwrap();
    let mut steps = vec![deal];
    for _ in 0..6 {
        // Plays come first, and of those the one that the hand has held longest.
        steps.push(game.apply(game.turn(), game.legal()[0], Duration::ZERO).unwrap());
    }
    let mut replay = Replay::new(header());
    replay.push(Round::Full(steps.into()));
    replay
}

#[test]
fn the_last_stack_runs_from_its_first_card_until_it_is_taken() {
    let timeline = with_a_stack("yellow-4").timeline(Viewer::Public).unwrap();
    let Stretch { from, to } = Stretch::of_the_last_stack(&timeline).unwrap();
    assert_eq!((from..=to).map(|at| timeline.view_at(at).pending()).collect::<Vec<_>>(), [0, 2, 4, 6, 0]);
}

#[test]
fn the_results_of_a_game_with_no_stack_offer_its_last_moves() {
    let table = finished(hosted_lobby(), "0", Viewer::Seat(0));
    let end = table.state.game.as_ref().unwrap().timeline.len();
    let intents = show(table).activate("Save the last moves as a clip");
    assert!(matches!(intents[..], [Intent::MakeClip(Stretch { from, to })] if to == end && from + 3 < to));
}

#[test]
fn no_frame_depends_on_a_card_that_the_viewpoint_hides() {
    let frames = |card, viewer| -> Vec<DrawList> {
        let mut film =
            Film::new(&with_a_stack(card), viewer, Stretch { from: 2, to: 3 }, &Prefs::default()).unwrap();
        let frame = |_| {
            let mut take = film.take()?;
            take.textures.clear();
            Some(take.table.clone())
        };
        (0..).map_while(frame).collect()
    };
    for (viewer, is_hidden) in [(Viewer::Public, true), (Viewer::Seat(0), true), (Viewer::All, false)] {
        assert_eq!(frames("yellow-4", viewer) == frames("yellow-9", viewer), is_hidden, "{viewer:?}");
    }
}
