use std::time::Duration;

use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use wildstack_game::Rules;
use wildstack_ui::state::{Abilities, AppState, Prefs, RelayTest};
use wildstack_ui::{Intent, Output, Presenter, hide_secrets, theme};

/// What the program would own.
#[derive(Default)]
pub struct Program {
    pub now: Duration,
    pub prefs: Prefs,
    pub presenter: Presenter,
    intents: Vec<Intent>,
}

/// Shows one screen. No intent is carried out.
pub struct Rig(Harness<'static, Program>);

impl Rig {
    pub fn new(show: impl FnMut(&egui::Ui, AppState) -> Output + 'static) -> Self {
        Self::with(Presenter::default(), show)
    }

    pub fn with(presenter: Presenter, mut show: impl FnMut(&egui::Ui, AppState) -> Output + 'static) -> Self {
        let frame = move |ui: &mut egui::Ui, program: &mut Program| {
            let app = AppState {
                now: program.now,
                prefs: &program.prefs,
                rules: Rules::default(),
                presenter: &program.presenter,
                relay_test: &RelayTest::Untested,
                audio_devices: &Default::default(),
                abilities: Abilities { has_own_server: true, has_web_client: true, ..Abilities::default() },
            };
            hide_secrets(ui, program.prefs.streaming, &[]);
            program.intents.extend(show(ui, app).intents);
        };
        let builder = Harness::builder()
            .with_size([1280.0, 800.0])
            .allow_missing_glyphs()
            .with_context_setup(theme::install);
        let mut rig = Self(builder.build_ui_state(frame, Program { presenter, ..Program::default() }));
        rig.settle();
        rig
    }

    /// Gives the intents since the last time.
    pub fn settle(&mut self) -> Vec<Intent> {
        // Enough for a panel to find its place, and for a second click to be no double tap.
        self.0.run_steps(4);
        std::mem::take(&mut self.0.state_mut().intents)
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Program)) -> Vec<Intent> {
        change(self.0.state_mut());
        self.settle()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> Vec<Intent> {
        self.0.get_by_role_and_label(Role::Button, label).click();
        self.settle()
    }

    /// Clicks a button that only leads to another part of the screen.
    #[track_caller]
    pub fn open(&mut self, label: &str) {
        assert_eq!(self.click(label), []);
    }

    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> Vec<Intent> {
        self.0.get_by_label(label).set_text_value_accesskit(text);
        self.settle()
    }

    pub fn shows(&self, label: &str) -> bool {
        self.0.query_all_by_label(label).next().is_some()
    }

    pub fn hides_what_is_typed_in(&self, label: &str) -> bool {
        self.0.query_by_role_and_label(Role::PasswordInput, label).is_some()
    }
}
