//! The field in which a message is written. While it has the focus, no key reaches the game.

use egui::accesskit::{Action, ActionData, ActionRequest};
use egui::{Event, Id, ImeEvent, Key, Rangef, Rect, Ui, WidgetInfo};

use super::field::{field, field_id, types_on_the_page};
use super::plain::{is_plain, unseen};
use super::touch::reach;

const NAME: &str = "chat";
/// Far past what can be sent. A longer paste would only make every frame slow.
const MAX_DRAFT_BYTES: usize = 6000;

#[derive(Clone, Copy)]
struct AboveTheKeyboard(Option<Rangef>);

/// The part of the screen's height that a phone's keyboard leaves in sight, while it is up.
pub fn note_keyboard(context: &egui::Context, in_sight: Option<Rangef>) {
    context.data_mut(|data| data.insert_temp(Id::NULL, AboveTheKeyboard(in_sight)));
}

pub fn above_the_keyboard(ui: &Ui) -> Option<Rangef> {
    ui.data(|data| data.get_temp::<AboveTheKeyboard>(Id::NULL))?.0
}

#[derive(Default)]
pub struct Composer {
    draft: String,
    /// What Enter has finished, until it is taken.
    finished: Vec<String>,
    /// This frame's keys, which only the field gets, and whether Enter came after them.
    keys: Vec<Event>,
    is_entered: bool,
    /// Those that wait until the field has had these: all after that Enter, or from an Escape on.
    later_keys: Vec<Event>,
    had_focus: bool,
    /// Whether an input method is in the middle of a word, so that Enter and Escape are its own.
    is_composing: bool,
}

fn is_press_of(wanted: Key, event: &Event) -> bool {
    matches!(event, Event::Key { key, pressed: true, .. } if *key == wanted)
}

fn is_typed(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { .. } | Event::Text(_) | Event::Ime(_) | Event::Copy | Event::Cut | Event::Paste(_)
    )
}

impl Composer {
    pub fn draft(&self) -> &str {
        &self.draft
    }

    pub fn had_focus(&self) -> bool {
        self.had_focus
    }

    pub fn set_focus(&mut self, ui: &Ui, has_focus: bool) {
        let id = field_id(NAME);
        ui.memory_mut(|it| if has_focus { it.request_focus(id) } else { it.surrender_focus(id) });
        self.had_focus = has_focus;
        self.is_composing &= has_focus;
    }

    /// Takes the field's share of this frame's input, before anything else can. `opener` is the key that
    /// leads to it. Says whether the player has asked for the field.
    pub fn listen(&mut self, ui: &Ui, opener: Key) -> bool {
        let mut events = std::mem::take(&mut self.later_keys);
        ui.input_mut(|input| events.append(&mut input.events));
        // By now, an Escape has taken the focus away.
        let mut is_typing = ui.memory(|memory| memory.has_focus(field_id(NAME)))
            || self.had_focus && events.iter().any(|event| is_press_of(Key::Escape, event));
        // The key that ends a composition may come just after its text.
        let (mut is_asked_for, mut has_composed) = (false, self.is_composing);
        let (mut events, mut for_the_game) = (events.into_iter().peekable(), Vec::new());
        self.keys.clear();
        while let Some(event) = events.next() {
            match event {
                Event::AccessKitActionRequest(it) if it.target_node == field_id(NAME).accesskit_id() => {
                    is_asked_for |= it.action != Action::Blur;
                    self.obey(ui, it);
                }
                Event::Key { key, pressed: true, modifiers, .. }
                    if key == opener
                        && modifiers.is_none()
                        && !is_typing
                        && !ui.ctx().text_edit_focused() =>
                {
                    events.next_if(|event| matches!(event, Event::Text(_)));
                    (is_typing, is_asked_for) = (true, true);
                    self.set_focus(ui, true);
                }
                _ if !is_typing || !is_typed(&event) => for_the_game.push(event),
                _ if self.is_entered || !self.later_keys.is_empty() => self.later_keys.push(event),
                _ if is_press_of(Key::Enter, &event) => self.is_entered = !has_composed,
                _ if is_press_of(Key::Escape, &event) && has_composed => self.set_focus(ui, true),
                _ if is_press_of(Key::Escape, &event) && !self.keys.is_empty() => self.later_keys.push(event),
                _ if is_press_of(Key::Escape, &event) => {
                    is_typing = false;
                    for_the_game.push(event);
                }
                // The page's input has yet to be given the focus.
                Event::Text(text) if types_on_the_page(ui) => self.draft.push_str(&text),
                _ => {
                    match &event {
                        Event::Ime(ImeEvent::Preedit { text, .. }) => self.is_composing = !text.is_empty(),
                        Event::Ime(ImeEvent::Commit(_)) => self.is_composing = false,
                        _ => {}
                    }
                    has_composed |= self.is_composing;
                    self.keys.push(event);
                }
            }
        }
        if !self.later_keys.is_empty() {
            self.set_focus(ui, true);
            ui.ctx().request_repaint();
        }
        ui.input_mut(|input| input.events = for_the_game);
        is_asked_for
    }

    /// What the page's input or a screen reader has done.
    fn obey(&mut self, ui: &Ui, request: ActionRequest) {
        match (request.action, request.data) {
            (Action::SetValue, Some(ActionData::Value(text))) => self.draft = text.into(),
            (Action::Click, _) if types_on_the_page(ui) => self.finish(),
            (action, _) => self.set_focus(ui, action != Action::Blur),
        }
    }

    pub fn at(&mut self, ui: &mut Ui, rect: Rect, name: &str, hint: &str) {
        let for_the_game =
            ui.input_mut(|input| std::mem::replace(&mut input.events, std::mem::take(&mut self.keys)));
        let typed = field(NAME, name, hint).public().at(ui, rect, &self.draft);
        ui.input_mut(|input| input.events = for_the_game);
        typed.changed.into_iter().for_each(|text| self.draft = text);
        if self.draft.len() > MAX_DRAFT_BYTES {
            let end = (0..=MAX_DRAFT_BYTES).rfind(|&end| self.draft.is_char_boundary(end));
            self.draft.truncate(end.unwrap_or(0));
        }
        if std::mem::take(&mut self.is_entered) {
            self.finish();
            ui.ctx().request_repaint();
        }
        self.had_focus = ui.memory(|memory| memory.has_focus(field_id(NAME)));
        self.is_composing &= self.had_focus;
        mark_for_the_page(ui, "chat");
    }

    /// While its panel is closed, a page keeps the input out of sight in `rect`, where screen readers and
    /// scripts find it.
    pub fn tuck_away(&self, ui: &Ui, rect: Rect, name: &str, hint: &str) {
        if types_on_the_page(ui) {
            let info = WidgetInfo::text_edit(true, &self.draft, &self.draft, hint);
            unseen(ui, reach(ui, rect), field_id(NAME), WidgetInfo { label: Some(name.to_owned()), ..info });
            mark_for_the_page(ui, if is_plain(ui.ctx()) { "chat" } else { "chat tucked" });
        }
    }

    /// As Enter does.
    pub fn finish(&mut self) {
        let text = std::mem::take(&mut self.draft);
        self.finished.extend((!text.trim().is_empty()).then_some(text));
    }

    pub fn take_finished(&mut self) -> Vec<String> {
        std::mem::take(&mut self.finished)
    }

    /// Puts a message that was refused before whatever has been written since.
    pub fn give_back(&mut self, ui: &Ui, text: &str) {
        self.draft = if self.draft.is_empty() { text.to_owned() } else { format!("{text} {}", self.draft) };
        // With no cursor of its own, a field has it at the end.
        ui.data_mut(|data| data.remove::<egui::text_edit::TextEditState>(field_id(NAME)));
    }
}

fn mark_for_the_page(ui: &Ui, class: &str) {
    ui.ctx().accesskit_node_builder(field_id(NAME), |node| node.set_class_name(class));
}
