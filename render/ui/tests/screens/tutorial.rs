//! Every course, played to its end on the real hand.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use egui::Key;
use wildstack_game::Action;
use wildstack_ui::screens::TutorialScreen;
use wildstack_ui::state::PrefChange;
use wildstack_ui::tutorial::{Course, Say, Task, Tutor};
use wildstack_ui::{Intent, MenuIntent, Message, Presenter, TableIntent, TutorialIntent};

use crate::menu::menu;
use crate::rig::Rig;

struct Class(Rig, Rc<RefCell<Tutor>>);

impl Class {
    fn new(course: Course) -> Self {
        let (mut presenter, mut screen) = (Presenter::default(), TutorialScreen::default());
        let tutor = Rc::new(RefCell::new(Tutor::new(course, ["Ana".into(), "Pip".into()], &mut presenter)));
        let shown = tutor.clone();
        let mut class =
            Self(Rig::with(presenter, move |ui, app| screen.show(ui, app, &shown.borrow())), tutor);
        class.carry_out(Vec::new());
        class
    }

    fn task(&self) -> Task {
        self.1.borrow().task()
    }

    /// As the program does, and then lets the teacher move.
    fn carry_out(&mut self, intents: Vec<Intent>) {
        let tutor = self.1.clone();
        self.0.change(|program| {
            let mut tutor = tutor.borrow_mut();
            for intent in intents {
                match intent {
                    Intent::Table(TableIntent::Act { action, .. }) => {
                        tutor.attempt(action, &mut program.presenter, program.now)
                    }
                    Intent::Tutorial(TutorialIntent::GoOn) => tutor.go_on(&mut program.presenter),
                    _ => {}
                }
            }
            program.now += Duration::from_secs(2);
            tutor.handle_timeout(&mut program.presenter, program.now);
        });
        self.0.fit_the_scene();
    }

    fn press(&mut self, key: Key) {
        let intents = self.0.press(key);
        self.carry_out(intents);
    }

    /// Tries the cards that fit from left to right, and for a wild each color, as a player might.
    fn make_the_move_by_keys(&mut self) {
        let task = self.task();
        for (card, color) in (1..=6).flat_map(|card| (1..=4).map(move |color| (card, color))) {
            match task {
                Task::Move(Action::Draw) => self.press(Key::D),
                Task::Move(Action::Uno) => self.press(Key::U),
                Task::Move(Action::Catch) => self.press(Key::C),
                Task::Move(_) => {
                    (0..card).for_each(|_| _ = self.0.press(Key::ArrowRight));
                    self.press(Key::Enter);
                    if self.0.shows("Choose red") {
                        self.press([Key::Num1, Key::Num2, Key::Num3, Key::Num4][color - 1]);
                    }
                }
                _ => self.press(Key::Enter),
            }
            if self.task() != task {
                return;
            }
        }
        panic!("no keys lead to {task:?}");
    }

    fn finished(course: Course) -> Self {
        let mut class = Self::new(course);
        while class.task() != Task::Finished {
            class.make_the_move_by_keys();
        }
        class
    }
}

pub fn after_the_flip_course() -> Rig {
    Class::finished(Course::Flip).0
}

#[test]
fn every_course_is_finished_by_keys_alone() {
    for course in Course::ALL {
        let mut class = Class::finished(course);
        let view = class.0.view();
        assert_eq!(view.winner().is_some(), matches!(course, Course::Basics | Course::Mercy), "{course:?}");
        assert_eq!(class.0.click("Play against bots"), [TutorialIntent::Play.into()]);
    }
}

#[test]
fn another_move_changes_nothing_and_the_lesson_is_said_again() {
    let mut class = Class::new(Course::Basics);
    let (before, intents) = (class.0.view(), class.0.click("Draw"));
    class.carry_out(intents);
    assert_eq!(class.0.view(), before);
    class.0.change(|program| {
        assert_eq!(program.presenter.take_narration().last(), Some(&Message::NotThatMove(Say::MatchColor)))
    });
    assert_eq!(class.0.click("Skip the tutorial"), [Intent::ShowMenu]);
}

#[test]
fn the_menu_offers_it_until_it_is_declined_or_a_game_is_played() {
    const OFFER: &str = "New? Learn in two minutes";
    for change in [PrefChange::TutorialOffered, PrefChange::Learned("play")] {
        let mut rig = menu(Vec::new(), Vec::new());
        assert_eq!(rig.click(OFFER), [Intent::Learn(Course::Basics)]);
        assert_eq!(rig.click("No, thanks"), [PrefChange::TutorialOffered.into()]);
        rig.change(|program| program.prefs.apply(change));
        assert!(!rig.shows(OFFER));
        assert_eq!(rig.click("Daily deal"), [MenuIntent::PlayDaily.into()]);
        rig.open("Learn to play");
        assert_eq!(rig.click("The mercy deck"), [Intent::Learn(Course::Mercy)]);
    }
}
