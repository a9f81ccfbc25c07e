//! A table with a game on it: the hand, the menu, a pause, and watching.

use wildstack_game::{Action, Color, Play, Viewer};
use wildstack_protocol::{Command, Emote, Halt, HostCommand};
use wildstack_ui::state::{Origin, PrefChange, TableModel};
use wildstack_ui::{Intent, Playback, TableIntent};

use crate::samples::{deal, hosted_lobby, play, roster, show, visited, whole_round};

pub fn holding(hand: &str) -> TableModel {
    let mut table = hosted_lobby();
    play(&mut table, &deal(hand), Viewer::Seat(0));
    table
}

/// Each action, and whether a card flies ahead of it.
pub fn actions(intents: Vec<Intent>) -> Vec<(Action, bool)> {
    let action = |intent| match intent {
        Intent::Table(TableIntent::Act { action, card, .. }) => Some((action, card.is_some())),
        _ => None,
    };
    intents.into_iter().filter_map(action).collect()
}

#[test]
fn only_what_fits_is_offered_and_a_wild_waits_for_its_color() {
    let mut rig = show(holding("blue-5 red-7 wild"));
    let play = |face: &str| Play::new(face.parse().unwrap());
    assert!(!rig.shows("Play red 7"));
    assert_eq!(actions(rig.click("Play blue 5")), [(play("blue-5").into(), true)]);
    assert_eq!(actions(rig.click("Draw")), [(Action::Draw, false)]);
    rig.open("Play wild");
    assert_eq!(
        actions(rig.click("Choose green")),
        [(play("wild").with_color(Some(Color::Green)).into(), true)]
    );
}

#[test]
fn an_answer_on_its_way_takes_the_choices_away_and_leaves_the_calls() {
    let mut table = holding("blue-5 red-7");
    table.answered = table.state.game.as_ref().map(|game| game.view().decision());
    let mut rig = show(table);
    assert!(!rig.shows("Play blue 5") && !rig.shows("Draw"));
    assert_eq!(actions(rig.click("UNO!")), [(Action::Uno, false)]);
}

#[test]
fn a_hint_an_emote_and_the_microphone_are_within_reach() {
    let mut rig = show(holding("blue-5 red-7 wild"));
    assert_eq!(rig.click("Dismiss the hint"), [PrefChange::Learned("play").into()]);
    rig.open("Emotes");
    assert_eq!(rig.click("Say Nice!"), [Command::Emote(Emote::Nice).into()]);
    assert_eq!(rig.click("Turn microphone on"), [Command::Mic(true).into()]);
}

#[test]
fn the_host_pauses_from_the_menu_and_resumes_from_the_halt() {
    let mut table = holding("blue-5 red-7 wild");
    let mut rig = show(table.clone());
    rig.open("Menu");
    assert_eq!(rig.click("Pause"), [HostCommand::SetPaused(true).into()]);

    roster(&mut table).halt = Some(Halt::Paused);
    assert_eq!(show(table).click("Resume"), [HostCommand::SetPaused(false).into()]);
}

#[test]
fn a_plate_tells_of_the_player_in_its_seat() {
    let mut table = holding("blue-5 red-7 wild");
    roster(&mut table).players[0].stand_in = true;
    assert!(show(table).shows("Ben: 3 cards, bot plays"));
}

#[test]
fn a_spectator_looks_back_and_goes_live_again() {
    let mut table = TableModel { origin: visited(false), ..hosted_lobby() };
    (table.state.is_host, table.state.seated) = (false, false);
    play(&mut table, &whole_round()[..5], Viewer::Public);
    assert_eq!(
        show(table.clone()).click("Step back"),
        [Playback::Seek(4).into(), TableIntent::LookBack.into()]
    );

    table.is_following = false;
    let mut rig = show(table.clone());
    let timeline = table.state.game.unwrap().timeline;
    assert_eq!(rig.change(|program| program.presenter.jump(&timeline, 2)), []);
    assert_eq!(rig.click("Jump to live"), [TableIntent::GoLive.into()]);
}

#[test]
fn a_solo_game_is_restarted_after_a_question() {
    let mut rig = show(TableModel { origin: Origin::Solo, ..holding("blue-5 red-7 wild") });
    rig.open("Menu");
    rig.open("Restart");
    assert_eq!(rig.click("Restart"), [TableIntent::Restart.into()]);
}
