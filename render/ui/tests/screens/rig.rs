use std::time::Duration;

use egui::accesskit::Role;
use egui::{Key, Rect, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use wildstack_game::Rules;
use wildstack_scene::Framing;
use wildstack_ui::state::{Abilities, AppState, AudioDevices, Prefs, RelayTest};
use wildstack_ui::{Intent, Output, Presenter, hide_secrets, theme};

/// What the program would own.
#[derive(Default)]
pub struct Program {
    pub now: Duration,
    pub prefs: Prefs,
    pub rules: Rules,
    pub presenter: Presenter,
    pub audio_devices: AudioDevices,
    pub can_vibrate: bool,
    framing: Framing,
    footer: f32,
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
                rules: program.rules,
                presenter: &program.presenter,
                relay_test: &RelayTest::Untested,
                audio_devices: &program.audio_devices,
                abilities: Abilities {
                    has_own_server: true,
                    has_web_client: true,
                    has_share_sheet: false,
                    can_vibrate: program.can_vibrate,
                    can_fill_screen: true,
                },
            };
            hide_secrets(ui, program.prefs.streaming, &[]);
            let output = show(ui, app);
            program.intents.extend(output.intents);
            (program.framing, program.footer) = (output.framing, output.footer);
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

    #[track_caller]
    pub fn slide(&mut self, label: &str, value: f64) -> Vec<Intent> {
        self.0.get_by_role_and_label(Role::Slider, label).set_value_accesskit(value);
        self.settle()
    }

    /// Presses a button as a screen reader does, wherever it is scrolled to.
    #[track_caller]
    pub fn activate(&mut self, label: &str) -> Vec<Intent> {
        self.0.get_by_role_and_label(Role::Button, label).click_accesskit();
        self.settle()
    }

    pub fn press(&mut self, key: Key) -> Vec<Intent> {
        self.0.key_press(key);
        self.settle()
    }

    /// All within one frame.
    pub fn input(&mut self, events: Vec<egui::Event>) -> Vec<Intent> {
        self.0.input_mut().events.extend(events);
        self.settle()
    }

    pub fn context(&self) -> &egui::Context {
        &self.0.ctx
    }

    pub fn typed_in(&self, field: &str) -> Option<String> {
        self.0.query_by_role_and_label(Role::TextInput, field)?.value()
    }

    /// Gives it the points that a window of this size has.
    pub fn resize(&mut self, window: Vec2) {
        self.0.set_size(window / wildstack_ui::zoom(window, 100, false));
        self.settle();
    }

    /// Lays the table out for the window, as the program does in every frame.
    pub fn fit_the_scene(&mut self) {
        let size = self.0.ctx.content_rect().size();
        self.change(|program| {
            program.presenter.scene.resize(glam::vec2(size.x, size.y), program.footer);
            program.presenter.scene.skip_ahead();
        });
    }

    /// Turns the wheel over the lower half of the screen, where every panel has its list.
    pub fn scroll_down(&mut self) {
        let screen = self.0.ctx.content_rect();
        self.0.hover_at(screen.lerp_inside([0.5, 0.66]));
        self.0.event(egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: egui::vec2(0.0, -240.0),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Trackpad,
            modifiers: egui::Modifiers::NONE,
        });
        self.settle();
    }

    /// Each with whether it is whole: it has no ellipsis, and runs over no side of its panel or the screen.
    pub fn painted_texts(&self) -> Vec<(String, bool)> {
        let texts = self.0.output().shapes.iter().filter_map(|clipped| {
            let egui::Shape::Text(text) = &clipped.shape else { return None };
            let room = clipped.clip_rect.intersect(self.0.ctx.content_rect()).expand(1.0);
            let place = text.galley.rect.translate(text.pos.to_vec2());
            let is_inside = room.left() <= place.left() && place.right() <= room.right();
            Some((text.galley.text().to_owned(), is_inside && !text.galley.elided))
        });
        texts.collect()
    }

    /// Each text with the places of its rows.
    pub fn painted_rows(&self) -> Vec<(String, Vec<Rect>)> {
        let texts = self.0.output().shapes.iter().filter_map(|clipped| {
            let egui::Shape::Text(text) = &clipped.shape else { return None };
            let rows = text.galley.rows.iter().map(|row| row.rect().translate(text.pos.to_vec2()));
            Some((text.galley.text().to_owned(), rows.collect()))
        });
        texts.collect()
    }

    pub fn view(&self) -> wildstack_game::View {
        self.0.state().presenter.view().clone()
    }

    pub fn framing(&self) -> Framing {
        self.0.state().framing
    }

    /// The name of each control that can be used, its place, and whether it has the focus.
    pub fn controls(&self) -> Vec<(String, Rect, bool)> {
        let roles = [Role::Button, Role::Slider, Role::TextInput];
        let controls = self.0.query_all_by(|node| roles.contains(&node.role()) && !node.is_disabled());
        controls
            .map(|it| (it.accesskit_node().label().unwrap_or_default(), it.rect(), it.is_focused()))
            .collect()
    }

    pub fn focused(&self) -> Option<String> {
        self.controls().into_iter().find_map(|(name, _, has_focus)| has_focus.then_some(name))
    }

    /// Whether all of that control is on the screen, and not scrolled away.
    pub fn has_in_sight(&self, label: &str) -> bool {
        let (screen, unclipped) = (self.0.ctx.content_rect(), self.0.ctx.interactive_rects_last_pass());
        let is_whole = |rect: Rect| {
            unclipped.iter().any(|it| it.min.distance(rect.min) + it.max.distance(rect.max) < 1.0)
        };
        self.controls()
            .into_iter()
            .any(|(name, rect, _)| name == label && screen.contains_rect(rect) && is_whole(rect))
    }

    pub fn shows_part(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    pub fn shows(&self, label: &str) -> bool {
        self.0.query_all_by_label(label).next().is_some()
    }

    pub fn hides_what_is_typed_in(&self, label: &str) -> bool {
        self.0.query_by_role_and_label(Role::PasswordInput, label).is_some()
    }
}
