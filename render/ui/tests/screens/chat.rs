//! The panel with the chat and the move log.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use egui::{Event, ImeEvent, Key, Modifiers, vec2};
use wildstack_game::Viewer;
use wildstack_protocol::{ChatLine, ChatRefusal, Command, Halt, PHRASES, PlayerId, Update, Words};
use wildstack_ui::screens::TableScreen;
use wildstack_ui::state::TableModel;
use wildstack_ui::{Intent, Presenter, note_keyboard};

use crate::playing::holding;
use crate::results::finished;
use crate::rig::Rig;
use crate::samples::{ana, ben, hosted_lobby, play, roster, show, visited, whole_round};

type Shared = Rc<RefCell<TableModel>>;

/// A table that goes on changing behind its screen.
fn live(table: TableModel) -> (Rig, Shared) {
    let (mut presenter, mut screen) = (Presenter::default(), TableScreen::new(Duration::ZERO));
    table.state.game.iter().for_each(|game| presenter.jump(&game.timeline, game.timeline.len()));
    let table = Rc::new(RefCell::new(table));
    let shown = table.clone();
    (Rig::with(presenter, move |ui, app| screen.show(ui, app, &shown.borrow())), table)
}

fn tell(rig: &mut Rig, table: &Shared, update: Update) {
    table.borrow_mut().state.apply(&update, Duration::ZERO).unwrap();
    rig.settle();
}

fn line(from: PlayerId, name: &str, text: &str) -> Update {
    Update::Chat {
        line: ChatLine { from, id: 0, name: name.into(), words: Words::Text(text.into()) },
        live: true,
    }
}

fn said(text: &str) -> Intent {
    Command::Chat(Words::Text(text.into())).into()
}

fn stroke(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

/// Lowercase letters, and `\n` for Enter.
fn typing(text: &str) -> Vec<Event> {
    let events = |letter: char| match Key::from_name(&letter.to_string()) {
        Some(key) if letter != '\n' => vec![stroke(key), Event::Text(letter.into())],
        _ => vec![stroke(Key::Enter)],
    };
    text.chars().flat_map(events).collect()
}

#[test]
fn typing_sets_off_no_key_of_the_game_however_fast_it_comes() {
    let mut rig = show(holding("blue-5 red-7"));
    assert_eq!(rig.input(typing("tdume\nc\n\n")), [said("dume"), said("c")]);
    for key in [Key::ArrowRight, Key::ArrowUp, Key::Enter, Key::Space, Key::Escape] {
        assert_eq!(rig.press(key), []);
    }
    assert!(!rig.shows("Send") && !rig.shows("Back to the game"));
    assert_eq!(rig.press(Key::D).len(), 1);
}

#[test]
fn an_escape_in_the_same_frame_costs_no_letter_and_leaves_no_enter_behind() {
    let (mut rig, escape) = (show(hosted_lobby()), || vec![stroke(Key::Escape)]);
    rig.input(typing("tb"));
    assert_eq!(rig.input([typing("ye\n"), escape()].concat()), [said("bye")]);
    assert!(!rig.shows("Send"));

    rig.input(typing("ts"));
    assert_eq!(rig.input([typing("oon"), escape(), typing("\n")].concat()), []);
    assert_eq!(rig.input(typing("ter")), []);
    assert_eq!(rig.typed_in(&wildstack_ui::tr!("chat-field")).unwrap(), "sooner");
}

#[test]
fn the_enter_that_ends_a_composition_sends_nothing() {
    let mut rig = show(hosted_lobby());
    rig.press(Key::T);
    rig.input(vec![Event::Ime(ImeEvent::Preedit { text: "にほん".into(), active_range_chars: None })]);
    assert_eq!(rig.input(vec![stroke(Key::Enter)]), []);
    assert_eq!(rig.input(vec![Event::Ime(ImeEvent::Commit("日本".into())), stroke(Key::Enter)]), []);
    assert_eq!(rig.press(Key::Enter), [said("日本")]);
}

#[test]
fn a_draft_outlasts_a_refusal_a_pause_and_the_hosts_switch() {
    let (mut rig, table) = live(holding("blue-5 red-7"));
    assert_eq!(rig.input(typing("tone\ntwo")), [said("one")]);
    tell(&mut rig, &table, Update::ChatRefused(Words::Text("one".into()), ChatRefusal::TooFast));
    assert!(rig.shows_part("5 messages in 10 seconds"));
    for (halt, has_chat) in [(Some(Halt::Paused), true), (None, false)] {
        roster(&mut table.borrow_mut()).halt = halt;
        roster(&mut table.borrow_mut()).has_chat = Some(has_chat);
        assert_eq!(rig.input(typing("d")), []);
    }
    assert_eq!(rig.typed_in("Chat").unwrap(), "one twodd");
    assert!(rig.shows("The host has switched chat off."));
    rig.press(Key::Escape);
    rig.open("Show chat");
    assert_eq!(rig.typed_in("Chat"), None);
}

#[test]
fn only_lines_of_others_who_are_not_muted_count_as_unread_and_go_by_their_latest_names() {
    let (mut rig, table) = live(hosted_lobby());
    for update in
        [line(ben(), "Ben", "hi"), line(ana(), "Ana", "hello"), line(PlayerId::new(0, 9), "Cleo", "bye")]
    {
        tell(&mut rig, &table, update);
    }
    assert!(rig.shows("Show chat, 2 unread messages") && rig.shows("Ben: hi"));
    table.borrow_mut().state.voice.muted.insert(ben());
    rig.settle();
    assert!(!rig.shows("Ben: hi"));
    rig.open("Show chat, 1 unread message");
    rig.open("Close the panel");
    table.borrow_mut().state.voice.muted.clear();
    let mut renamed = roster(&mut table.borrow_mut()).clone();
    renamed.players[0].name = "Benji".into();
    tell(&mut rig, &table, Update::Roster(renamed));
    assert!(rig.shows("Show chat") && rig.shows("Benji: hi") && rig.shows("Cleo: bye"));
}

#[test]
fn each_quick_phrase_goes_as_the_number_by_which_scripts_know_it() {
    let mut rig = show(hosted_lobby());
    rig.open("Show chat");
    for (phrase, number) in PHRASES.into_iter().zip(0..) {
        rig.activate("Quick phrases");
        assert_eq!(rig.activate(&format!("Say “{phrase}”")), [Command::Chat(Words::Phrase(number)).into()]);
    }
}

#[test]
fn the_move_log_goes_back_to_the_deal_and_shows_a_spectator_no_drawn_card() {
    for (viewer, sees_own_cards) in [(Viewer::Seat(0), true), (Viewer::Public, false)] {
        let mut table = hosted_lobby();
        if viewer == Viewer::Public {
            (table.origin, table.state.seated, table.state.is_host) = (visited(false), false, false);
        }
        play(&mut table, &whole_round(), viewer);
        let mut rig = show(table);
        rig.press(Key::T);
        assert_eq!(rig.typed_in("Chat").is_some(), sees_own_cards);
        if sees_own_cards {
            rig.activate("Move log");
        }
        while rig.shows("Show earlier moves") {
            rig.activate("Show earlier moves");
        }
        assert!(rig.shows_part("The round opens on") && rig.shows_part("Ben draws 1 card"));
        assert_eq!(
            (rig.shows_part("Ana draws 1 card: "), rig.shows_part("Ben draws 1 card: ")),
            (sees_own_cards, false)
        );
    }
}

#[test]
fn the_panel_keeps_clear_of_the_hand_and_of_a_phones_keyboard() {
    let field = |rig: &Rig| rig.controls().into_iter().find(|(name, ..)| name == "Send").unwrap().1;
    for window in [[1280.0, 800.0], [800.0, 600.0], [760.0, 420.0], [390.0, 844.0], [360.0, 640.0]] {
        let (mut rig, mut hand) = (show(holding("blue-5 red-7")), None);
        rig.resize(window.into());
        let size = rig.context().content_rect().size();
        rig.change(|program| {
            program.presenter.scene.resize([size.x, size.y].into(), 0.0);
            hand = program.presenter.scene.layout().hand;
        });
        rig.press(Key::T);
        assert!(field(&rig).bottom() + 10.0 < hand.unwrap().min.y, "{window:?}");
    }
    for table in [hosted_lobby, || holding("wild"), || finished(hosted_lobby(), "0", Viewer::Seat(0))] {
        for (window, in_sight) in [(vec2(390.0, 844.0), 0.0..=400.0), (vec2(844.0, 390.0), 120.0..=220.0)] {
            let mut rig = show(table());
            rig.resize(window);
            rig.press(Key::T);
            assert!(rig.has_in_sight("Send") && rig.has_in_sight("Close the panel"));
            note_keyboard(rig.context(), Some(in_sight.clone().into()));
            rig.settle();
            assert!(in_sight.contains(&field(&rig).top()) && in_sight.contains(&field(&rig).bottom()));
        }
    }
}

#[test]
fn a_bubble_that_would_cover_another_stands_apart_with_its_name() {
    for (text, named) in [("hi", 0), ("these words are many enough to fill a bubble", 1)] {
        let (mut rig, table) = live(hosted_lobby());
        rig.resize(vec2(390.0, 844.0));
        let (framing, actors) = (rig.framing(), vec![wildstack_scene::Actor::default(); 2]);
        rig.change(|it| {
            it.presenter.scene.set_stage(framing, wildstack_scene::Cast { actors, own: Some(0) })
        });
        rig.fit_the_scene();
        tell(&mut rig, &table, line(ana(), "Ana", text));
        tell(&mut rig, &table, line(ben(), "Ben", text));
        let bubbles: Vec<_> = rig.painted_texts().into_iter().filter(|it| it.0.ends_with(text)).collect();
        assert_eq!((bubbles.len(), bubbles.iter().filter(|it| it.0 != text).count()), (2, named));
    }
}
