//! Names in scripts that the built-in font lacks, in the system's real fonts.
#![cfg(target_os = "linux")]

use egui::{Context, Event, FullOutput, ImeEvent, Key, Modifiers, Pos2, RawInput, Rect, Shape, vec2};
use wildstack_game::Rules;
use wildstack_ui::screens::NamePromptScreen;
use wildstack_ui::state::{Abilities, AppState, AudioDevices, PrefChange, Prefs, RelayTest};
use wildstack_ui::{Intent, Lettering, Presenter, theme};

/// The name prompt, drawn as the window does.
#[derive(Default)]
struct Window {
    context: Context,
    lettering: Lettering,
    prefs: Prefs,
    presenter: Presenter,
    seconds: f64,
    uploads: usize,
}

impl Window {
    fn typing(name: &str) -> Self {
        let mut window = Self::default();
        theme::install(&window.context);
        window.prefs.name.clear();
        let tab = window.settle(Vec::new()).platform_output.ime.is_none().then(|| key(Key::Tab));
        window.settle(tab.into_iter().collect());
        window.settle(vec![Event::Text(name.to_owned())]);
        assert_eq!(window.prefs.name, name);
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        self.seconds += 1.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(390.0, 844.0)));
        let input = RawInput { events, screen_rect, time: Some(self.seconds), ..RawInput::default() };
        let mut intents = Vec::new();
        let mut frame = self.context.run_ui(input, |ui| {
            let app = AppState {
                now: std::time::Duration::from_secs_f64(self.seconds),
                prefs: &self.prefs,
                rules: Rules::default(),
                presenter: &self.presenter,
                relay_test: &RelayTest::Untested,
                audio_devices: &AudioDevices::default(),
                abilities: Abilities::default(),
            };
            intents.extend(NamePromptScreen::show(ui, app, &"KQ7P".parse().unwrap()).intents);
        });
        for intent in intents {
            if let Intent::SetPref(PrefChange::Name(name)) = intent {
                self.prefs.name = name;
            }
        }
        assert_eq!(self.lettering.complete(&self.context, &mut frame), None);
        self.uploads += frame.textures_delta.set.keys().filter(|&&id| id != Default::default()).count();
        frame.textures_delta.clear();
        frame
    }

    fn settle(&mut self, events: Vec<Event>) -> FullOutput {
        self.frame(events);
        self.frame(Vec::new());
        self.frame(Vec::new())
    }

    /// Where the input method is told that the caret is, from the field's left end.
    fn caret_after(&mut self, events: Vec<Event>) -> f32 {
        let ime = self.settle(events).platform_output.ime.unwrap();
        ime.cursor_rect.center().x - ime.rect.left()
    }
}

fn key(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

#[test]
fn an_input_method_composes_at_the_caret() {
    let mut window = Window::typing("A");
    let start = window.caret_after(Vec::new());
    let composing = ImeEvent::Preedit { text: "りめい".to_owned(), active_range_chars: None };
    assert!((window.caret_after(vec![Event::Ime(composing)]) - start - 3.0 * 16.0).abs() < 1.5);
    assert!(
        (window.caret_after(vec![Event::Ime(ImeEvent::Commit("李明".to_owned()))]) - start - 32.0).abs()
            < 1.5
    );
    assert_eq!(window.prefs.name, "A李明");
}

#[test]
fn in_hebrew_the_caret_starts_at_the_right_and_follows_arrows_and_clicks() {
    let mut window = Window::typing("שרה");
    let (end, start) = (window.caret_after(Vec::new()), window.caret_after(vec![key(Key::Home)]));
    let field = window.settle(Vec::new()).platform_output.ime.unwrap().rect;
    assert!(end < start - 20.0 && (start - field.width()).abs() < 1.5, "{end} {start} {field}");
    let second = window.caret_after(vec![key(Key::ArrowLeft)]);
    assert!(end < second && second < start);

    window.settle(vec![key(Key::End)]);
    let (pos, button) = (field.left_center() + vec2(second + 1.0, 0.0), egui::PointerButton::Primary);
    window.settle(vec![Event::PointerMoved(pos)]);
    let click = [true, false].map(|pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    });
    assert_eq!(window.caret_after(click.into()), second);
    window.settle(vec![Event::Text("י".to_owned())]);
    assert_eq!(window.prefs.name, "שירה");
}

#[test]
fn keys_take_an_emoji_as_one_letter() {
    let mut window = Window::typing("🇧🇷👨\u{200d}👩\u{200d}👧👍🏽");
    for event in [key(Key::Backspace), key(Key::ArrowLeft), Event::Text("x".to_owned())] {
        window.settle(vec![event]);
    }
    assert_eq!(window.prefs.name, "🇧🇷x👨\u{200d}👩\u{200d}👧");
    window.settle(vec![key(Key::Delete)]);
    assert_eq!(window.prefs.name, "🇧🇷x");
}

#[test]
fn a_name_is_drawn_once_for_each_scale_and_pixel_for_pixel() {
    let mut window = Window::typing("李明🦊");
    for (scale, uploads) in [(1.0, 2), (1.0, 2), (2.5, 4)] {
        window.context.set_zoom_factor(scale);
        let shapes = window.settle(Vec::new()).shapes;
        let pictures = shapes.iter().filter_map(|it| match &it.shape {
            Shape::Mesh(mesh) if mesh.texture_id != Default::default() => Some(mesh),
            _ => None,
        });
        let [ink, emoji] = pictures.collect::<Vec<_>>()[..] else { panic!("not two pictures") };
        assert_eq!([ink, emoji].map(|it| it.vertices[0].color), [theme::PAPER, egui::Color32::WHITE]);
        let (pixels, textures) = (ink.calc_bounds() * scale, window.context.tex_manager());
        assert!(pixels.min.distance(pixels.min.round()) < 0.01, "{pixels}");
        let size = [pixels.width(), pixels.height()].map(|it| it.round() as usize);
        assert_eq!(
            (textures.read().meta(ink.texture_id).unwrap().resolution, window.uploads),
            (size, uploads)
        );
    }
}

#[test]
fn russian_turkish_and_the_marks_around_a_name_need_no_other_font() {
    let window = Window::typing("Ana");
    window.context.fonts_mut(|fonts| {
        let font = theme::bold(17.0);
        assert!(fonts.has_glyphs(&font, "«Ёжик», щъыэюя ĞğİıŞşÇçÖöÜü"));
        let mut width =
            |text: &str| fonts.layout_no_wrap(text.to_owned(), font.clone(), theme::PAPER).size().x;
        assert_eq!(width("\u{2068}Ana\u{2069}"), width("Ana"));
    });
}
