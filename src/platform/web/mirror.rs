//! The screen's accessibility tree as real elements of the page, laid over the canvas. Screen
//! readers, phone keyboards and scripts all work through them. With no GPU they are shown as they are.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use egui::accesskit::{
    Action, ActionData, ActionRequest, Color, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, HtmlInputElement, KeyboardEvent, PointerEvent};
use wildstack_ui::Press;

use super::dom::{document, listen};
use crate::signal::{Signal, Waker};

pub struct Mirror {
    root: HtmlElement,
    /// Each element, with the attributes and text that it was last given.
    shown: HashMap<NodeId, (HtmlElement, Looks)>,
    heard: Rc<RefCell<Heard>>,
    is_plain: bool,
    /// Where the game's own focus was in the last frame.
    focus: Option<NodeId>,
}

/// What has been done to the elements since the last frame.
#[derive(Default)]
pub struct Heard {
    pub requests: Vec<ActionRequest>,
    /// The game's own keys, which an element with the focus would keep from the canvas.
    pub keys: Vec<egui::Key>,
    /// If a click came from a real pointer. It is in CSS pixels.
    pub press: Option<Press>,
    /// Whether a double click has ended, also on the canvas.
    pub is_second_click: bool,
}

/// Whether `element` is the chat's input, whose text and focus the game follows at every step.
fn is_chat(element: &web_sys::Element) -> bool {
    element.class_name().starts_with("chat")
}

/// Whether the key is an input method's. Safari ends the composition first, and tells only by the code.
fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// The key of `event`, unless its element or the browser has a use for that.
fn key_for_the_game(event: &KeyboardEvent) -> Option<egui::Key> {
    use egui::Key::*;
    let key = egui::Key::from_name(&event.key()).filter(|_| !is_composing(event))?;
    let element: HtmlElement = event.target()?.unchecked_into();
    let is_free = match &*element.get_attribute("type").unwrap_or_default() {
        _ if is_chat(&element) => key == Escape,
        "text" | "password" => matches!(key, Escape | ArrowUp | ArrowDown),
        "range" => !matches!(key, Tab | ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Home | End),
        _ => !matches!(key, Tab | Enter | Space),
    };
    (is_free && !event.ctrl_key() && !event.alt_key() && !event.meta_key()).then_some(key)
}

pub fn is_arrow(key: egui::Key) -> bool {
    use egui::Key::*;
    matches!(key, ArrowLeft | ArrowRight | ArrowUp | ArrowDown)
}

fn listen_to_pointers_and_keys(root: &HtmlElement, heard: &Rc<RefCell<Heard>>) {
    let (last_down, for_keys, for_clicks) = (Rc::new(Cell::new(None)), heard.clone(), heard.clone());
    listen(root, "keydown", move |event: KeyboardEvent| {
        for_keys.borrow_mut().keys.extend(key_for_the_game(&event))
    });
    let down = last_down.clone();
    listen(root, "pointerdown", move |event: PointerEvent| {
        let at = egui::pos2(event.client_x() as f32, event.client_y() as f32);
        // A phone's screen reader sends a touch too, but one with no size.
        down.set((event.width() > 0).then(|| Press { at, is_touch: event.pointer_type() == "touch" }));
    });
    listen(root, "click", move |event: web_sys::UiEvent| {
        for_clicks.borrow_mut().press = last_down.take().filter(|_| event.detail() > 0);
    });
    let for_doubles = heard.clone();
    listen(&document(), "click", move |event: web_sys::UiEvent| {
        for_doubles.borrow_mut().is_second_click = event.detail() == 2;
    });
}

/// What an event of an element asks of its widget.
type Translation = fn(&Event, &HtmlInputElement) -> Option<(Action, Option<ActionData>)>;

#[derive(Clone, Default, PartialEq)]
struct Looks {
    tag: &'static str,
    attributes: Vec<(&'static str, Option<String>)>,
    text: String,
    value: Option<String>,
    /// Whether it is a line of the log that comes before it.
    is_in_a_log: bool,
}

impl Mirror {
    pub fn new(root: HtmlElement, waker: Waker) -> Self {
        let heard = Rc::new(RefCell::new(Heard::default()));
        listen_to_pointers_and_keys(&root, &heard);
        let forward = |name: &'static str, request: Translation| {
            let (heard, waker) = (heard.clone(), waker.clone());
            listen(&root, name, move |event: Event| {
                let asked = || {
                    let element: HtmlInputElement = event.target()?.unchecked_into();
                    let target_node = NodeId(element.get_attribute("data-node")?.parse().ok()?);
                    request(&event, &element).map(|(action, data)| ActionRequest {
                        action,
                        target_tree: TreeId::ROOT,
                        target_node,
                        data,
                    })
                };
                heard.borrow_mut().requests.extend(asked());
                waker.signal(Signal::Wake);
            });
        };
        forward("click", |_, element| (element.tag_name() == "BUTTON").then_some((Action::Click, None)));
        forward("focusin", |_, element| {
            element.matches(":focus-visible").ok()?.then_some((Action::ScrollIntoView, None))
        });
        forward("focusout", |_, element| is_chat(element).then_some((Action::Blur, None)));
        forward("keydown", |event, element| {
            let event: &KeyboardEvent = event.unchecked_ref();
            let is_entered = element.tag_name() == "INPUT" && event.key() == "Enter" && !is_composing(event);
            // The next message may be begun before the next frame.
            if is_entered && is_chat(element) {
                element.set_value("");
            }
            is_entered.then_some((Action::Click, None))
        });
        forward("input", |_, input| {
            let data = if input.type_() == "range" {
                ActionData::NumericValue(input.value_as_number())
            } else {
                ActionData::Value(input.value().into())
            };
            Some((Action::SetValue, Some(data)))
        });
        Self { root, shown: HashMap::new(), heard, is_plain: false, focus: None }
    }

    /// Turns it from an unseen layer over the canvas into a page of its own.
    pub fn make_plain(&mut self) {
        self.is_plain = true;
        self.root.set_class_name("plain");
        self.root.set_tab_index(-1);
    }

    pub fn take_heard(&mut self) -> Heard {
        let mut heard = self.heard.take();
        if self.is_plain {
            // A first tap or an arrow would lift a card that nobody sees.
            heard.press.iter_mut().for_each(|press| press.is_touch = false);
            heard.keys.retain(|key| !is_arrow(*key));
        }
        heard
    }

    /// `tree` must hold every node, as egui's always do.
    pub fn show(&mut self, tree: &TreeUpdate, zoom: f32) {
        let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let mut unvisited: Vec<_> = tree.tree.iter().map(|tree| (tree.root, false)).collect();
        let mut wanted = Vec::new();
        while let Some((id, is_in_a_log)) = unvisited.pop() {
            let Some(node) = nodes.get(&id) else { continue };
            unvisited.extend(
                node.children().iter().rev().map(|&it| (it, is_in_a_log || node.role() == Role::Log)),
            );
            let Some(mut looks) = looks_of(id, node, (!self.is_plain).then_some(zoom.into())) else {
                continue;
            };
            if is_in_a_log {
                // The space keeps lines apart for whoever reads the log as one text.
                looks = Looks { attributes: Vec::new(), text: looks.text + " ", is_in_a_log, ..looks };
            }
            if self.is_plain && looks.tag == "input" {
                // Ids are hashes, so the inverse of one is as free as any.
                wanted.push((NodeId(!id.0), caption_of(node)));
            }
            wanted.push((id, looks));
        }
        let had_focus = document().active_element().is_some_and(|focused| self.root.contains(Some(&focused)));
        self.shown.retain(|id, (element, old)| {
            let stays = wanted.iter().any(|(other, looks)| other == id && looks.tag == old.tag);
            if !stays {
                element.remove();
            }
            stays
        });
        let root = self.root.clone();
        let (mut next, mut log) = (root.first_element_child(), None);
        for (id, looks) in wanted {
            match &mut log {
                Some((log, next_line)) if looks.is_in_a_log => _ = self.place(id, looks, log, next_line),
                _ => {
                    let element = self.place(id, looks, &root, &mut next).ok();
                    log = element.map(|element| (element.clone(), element.first_element_child()));
                }
            }
        }
        // The game's keys work on the canvas, so that is where a lost focus goes.
        let is_lost = |it: web_sys::Element| !root.contains(Some(&it)) || it.class_name() == "chat tucked";
        if had_focus && document().active_element().is_none_or(is_lost) {
            let canvas = document().get_element_by_id("table").filter(|_| !self.is_plain);
            canvas.map_or_else(|| self.root.clone(), JsCast::unchecked_into).focus().ok();
        }
        // The arrows can lead to a field, which is typed into here, or to a button that only the page shows.
        let has_moved = self.focus.replace(tree.focus) != Some(tree.focus);
        if let Some((element, looks)) = self.shown.get(&tree.focus)
            && (has_moved || is_chat(element) && document().active_element().as_ref() != Some(&**element))
            && (self.is_plain || looks.tag == "input" && nodes[&tree.focus].role() != Role::Slider)
        {
            element.focus().ok();
        }
    }

    /// Brings one element up to date, and puts it before `next` unless it is that.
    fn place(
        &mut self,
        id: NodeId,
        looks: Looks,
        parent: &HtmlElement,
        next: &mut Option<web_sys::Element>,
    ) -> Result<HtmlElement, JsValue> {
        let (element, old) = match self.shown.remove(&id) {
            Some(shown) => shown,
            None => (document().create_element(looks.tag)?.unchecked_into(), Looks::default()),
        };
        for attribute @ (name, value) in &looks.attributes {
            if !old.attributes.contains(attribute) {
                value.as_ref().map_or_else(
                    || element.remove_attribute(name),
                    |value| element.set_attribute(name, value),
                )?;
            }
        }
        if looks.text != old.text {
            element.set_text_content(Some(&looks.text));
        }
        let input = element.unchecked_ref::<HtmlInputElement>();
        let is_news =
            |value: &&String| (looks.value != old.value || is_chat(input)) && **value != input.value();
        looks.value.as_ref().filter(is_news).into_iter().for_each(|value| input.set_value(value));
        // An input that is moved loses its focus, so the others move around it.
        let stays = looks.tag == "input" && document().active_element().as_ref() == Some(&*element);
        if stays || next.as_ref() == Some(&*element) {
            *next = element.next_element_sibling();
        } else {
            parent.insert_before(&element, next.as_deref())?;
            if self.is_plain && looks.is_in_a_log && next.is_none() {
                parent.set_scroll_top(parent.scroll_height());
            }
        }
        self.shown.insert(id, (element.clone(), looks));
        Ok(element)
    }
}

/// An input shows no name of its own.
fn caption_of(input: &Node) -> Looks {
    Looks {
        tag: "label",
        attributes: vec![("aria-hidden", Some("true".to_owned()))],
        text: input.label().into_iter().chain(input.description()).collect::<Vec<_>>().join(": "),
        ..Looks::default()
    }
}

/// Over the canvas, which is drawn at `zoom`, an element has a place. Otherwise it has colors.
fn style_of(node: &Node, zoom: Option<f64>) -> Option<String> {
    let bounds = node.bounds()?;
    let Some(zoom) = zoom else {
        let variable = |name, color: Option<Color>| {
            let Color { red, green, blue, .. } = color?;
            Some(format!("--{name}:rgb({red},{green},{blue});"))
        };
        let colors = [variable("fill", node.background_color()), variable("ink", node.foreground_color())];
        return Some(colors.into_iter().flatten().collect());
    };
    let [left, top, width, height] =
        [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| (points * zoom).round());
    Some(format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px;--zoom:{zoom}"))
}

fn looks_of(id: NodeId, node: &Node, zoom: Option<f64>) -> Option<Looks> {
    let label = node.label().map(str::to_owned);
    let attributes = vec![
        ("data-node", Some(id.0.to_string())),
        ("style", Some(style_of(node, zoom)?)),
        ("class", node.class_name().map(str::to_owned)),
        ("aria-hidden", (zoom.is_none() && node.is_hidden()).then(|| "true".to_owned())),
    ];
    let mut looks = Looks { attributes, ..Looks::default() };
    let number = |number: Option<f64>| number.map(|number| number.to_string());
    match node.role() {
        Role::Button | Role::CheckBox => {
            let pressed = node.toggled().map(|toggled| (toggled == Toggled::True).to_string());
            looks
                .attributes
                .extend([("disabled", node.is_disabled().then(String::new)), ("aria-pressed", pressed)]);
            (looks.tag, looks.text) = ("button", label?);
        }
        role @ (Role::TextInput | Role::PasswordInput) => {
            let fixed = [
                ("type", if role == Role::TextInput { "text" } else { "password" }),
                ("autocomplete", "off"),
                ("spellcheck", "false"),
            ]
            .map(|(name, value)| (name, Some(value.to_owned())));
            looks.attributes.extend(
                fixed
                    .into_iter()
                    .chain([("aria-label", label), ("placeholder", node.placeholder().map(str::to_owned))]),
            );
            if let Some(class) = node.class_name().filter(|class| class.starts_with("chat")) {
                looks.attributes.extend([
                    ("enterkeyhint", Some("send".to_owned())),
                    ("dir", Some("auto".to_owned())),
                    ("tabindex", (class != "chat").then(|| "-1".to_owned())),
                ]);
            }
            (looks.tag, looks.value) = ("input", Some(node.value().unwrap_or_default().to_owned()));
        }
        Role::Slider => {
            looks.attributes.extend([
                ("type", Some("range".into())),
                ("aria-label", label),
                ("aria-valuetext", node.description().map(str::to_owned)),
            ]);
            looks.attributes.extend([
                ("min", number(node.min_numeric_value())),
                ("max", number(node.max_numeric_value())),
                ("step", number(node.numeric_value_step())),
                ("disabled", node.is_disabled().then(String::new)),
            ]);
            (looks.tag, looks.value) = ("input", number(node.numeric_value()));
        }
        Role::Log => {
            let live = (node.live() == Some(Live::Off)).then(|| "off".to_owned());
            looks.attributes.extend([
                ("role", Some("log".to_owned())),
                ("aria-label", label),
                ("aria-live", live),
            ]);
            looks.tag = "div";
        }
        Role::Label => (looks.tag, looks.text) = ("p", node.value()?.to_owned()),
        _ => return None,
    }
    Some(looks)
}
