use egui::Ui;
use wildstack_game::{Action, Rules};
use wildstack_platform::now;
use wildstack_protocol::{BOTS, clean_name};
use wildstack_ui::screens::TutorialScreen;
use wildstack_ui::state::PrefChange;
use wildstack_ui::tutorial::{Course, Tutor};
use wildstack_ui::{Output, TutorialIntent};

use super::context::Context;
use super::launch::Launch;
use crate::platform::{self, ResumeTarget};

pub struct TutorialController {
    screen: TutorialScreen,
    tutor: Tutor,
}

impl TutorialController {
    pub fn new(course: Course, context: &mut Context) -> Self {
        platform::remember(&ResumeTarget::Tutorial(course.key()), false);
        context.prefs.apply(PrefChange::TutorialOffered);
        let names = [clean_name(&context.prefs.name), BOTS[0].0.to_owned()];
        Self { screen: TutorialScreen::default(), tutor: Tutor::new(course, names, &mut context.presenter) }
    }

    pub fn show(&mut self, ui: &Ui, context: &mut Context) -> Output {
        self.tutor.handle_timeout(&mut context.presenter, now());
        self.screen.show(ui, context.state(), &self.tutor)
    }

    pub fn attempt(&mut self, action: Action, context: &mut Context) {
        self.tutor.attempt(action, &mut context.presenter, now());
    }

    pub fn carry_out(&mut self, intent: TutorialIntent, context: &mut Context) {
        match intent {
            TutorialIntent::GoOn => self.tutor.go_on(&mut context.presenter),
            TutorialIntent::Play => {
                let (course, own) = (self.tutor.course, context.settings.rules);
                let with_the_deck = || Rules::with_changes(&[("deck".into(), course.key().into())]);
                context.next = Some(Launch::FirstGame(match Course::of_deck(own.deck()) == course {
                    true => own,
                    false => Rules::preset(course.key()).unwrap_or_else(|_| with_the_deck()),
                }));
            }
        }
    }
}
