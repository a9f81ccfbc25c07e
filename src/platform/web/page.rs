//! The page around the canvas: its loading screen, its status region, and the clipboard.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement};
use wildstack_ui::wording::sentence_of;
use wildstack_ui::{Message, Press, tr};
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::WindowAttributes;

use super::dom::{document, window};
use super::mirror::{Heard, Mirror, is_arrow};
use super::{files, history, keyboard, system};
use crate::explain::explain;
use crate::platform::attention::Attention;
use crate::signal::{ScreenReaderEvent, Waker};

/// How many lines the status region holds.
const STATUS_LINES: u32 = 12;

pub struct Page {
    mirror: Mirror,
    context: egui::Context,
    /// The arrows that have come from the mirror for this frame.
    arrows: Vec<egui::Key>,
    /// What `data-backend` says, from the first frame on.
    backend: Option<&'static str>,
}

fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

impl Page {
    pub fn new(waker: &Waker, context: &egui::Context) -> Self {
        context.enable_accesskit();
        files::accept_files(waker);
        history::listen_for_steps(waker);
        keyboard::watch(waker);
        wildstack_sound::wake_on_gestures();
        wildstack_ui::type_on_the_page(context);
        Self {
            mirror: Mirror::new(element("mirror").expect("index.html has a mirror"), waker.clone()),
            context: context.clone(),
            arrows: Vec::new(),
            backend: None,
        }
    }

    pub fn window_attributes(&self, attributes: WindowAttributes) -> WindowAttributes {
        // The style sheet sizes the canvas, and the browser keeps its own keys.
        let mut attributes =
            attributes.with_canvas(element("table").map(JsCast::unchecked_into)).with_prevent_default(false);
        (attributes.inner_size, attributes.min_inner_size) = (None, None);
        attributes
    }

    pub fn attach(
        &self,
        _: &mut egui_winit::State,
        _: &winit::event_loop::ActiveEventLoop,
        _: &winit::window::Window,
        _: &Waker,
    ) {
    }

    /// A screen reader works through the mirror instead.
    pub fn hear_reader(&self, _: ScreenReaderEvent, _: &mut egui_winit::State) {}

    /// `phone.js` acts on it.
    pub fn set_attention(&self, attention: Attention, _: &winit::window::Window) {
        let state = match attention {
            Attention::Idle => "idle",
            Attention::AtTable => "table",
            Attention::MyTurn => "turn",
        };
        document().document_element().and_then(|html| html.set_attribute("data-attention", state).ok());
        let is_my_turn = attention == Attention::MyTurn;
        document().set_title(&if is_my_turn { tr!("window-your-turn") } else { "Wildstack".to_owned() });
    }

    pub fn before_frame(&mut self, input: &mut egui::RawInput) {
        // Tab belongs to the browser, which takes it through the mirror's elements.
        input.events.retain(|event| !matches!(event, egui::Event::Key { key: egui::Key::Tab, .. }));
        // egui learns of a touch screen only from a touch, and a phone shouldn't be told to click until then.
        if self.backend.is_none() && system::is_for_fingers() {
            let (device_id, id, phase) = (egui::TouchDeviceId(0), egui::TouchId(0), egui::TouchPhase::Cancel);
            input
                .events
                .insert(0, egui::Event::Touch { device_id, id, phase, pos: egui::Pos2::ZERO, force: None });
        }
        let Heard { requests, keys, press, is_second_click } = self.mirror.take_heard();
        input.events.extend(requests.into_iter().map(egui::Event::AccessKitActionRequest));
        let stroke = |key| {
            let modifiers = egui::Modifiers::NONE;
            [true, false].map(|pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
        };
        input.events.extend(keys.iter().copied().flat_map(stroke));
        self.arrows = keys;
        self.arrows.retain(|&key| is_arrow(key));
        let (in_sight, zoom) =
            (element("table").as_ref().and_then(keyboard::in_sight), self.context.zoom_factor());
        wildstack_ui::note_keyboard(&self.context, in_sight.map(|it| (it.min / zoom..=it.max / zoom).into()));
        let in_points = |press: Press| Press { at: press.at / self.context.zoom_factor(), ..press };
        wildstack_ui::note_press_on_the_page(&self.context, press.map(in_points), is_second_click);
    }

    /// `zoom` is how many CSS pixels a point is. With no `backend`, the mirror is all that there is to see.
    pub fn after_frame(
        &mut self,
        output: &mut egui::PlatformOutput,
        zoom: f32,
        backend: Option<wgpu::Backend>,
    ) {
        self.set_backend(backend);
        // The game has used an arrow to pick something, so the next Enter is for that.
        if self.arrows.iter().any(|&arrow| !self.context.input(|input| input.key_pressed(arrow))) {
            element("table").and_then(|canvas| canvas.focus().ok());
        }
        output.accesskit_update.take().into_iter().for_each(|tree| self.mirror.show(&tree, zoom));
        for command in output.commands.drain(..) {
            if let egui::OutputCommand::CopyText(text) = command {
                copy(&text).ok();
            }
        }
    }

    fn set_backend(&mut self, backend: Option<wgpu::Backend>) {
        let name = match backend {
            Some(wgpu::Backend::BrowserWebGpu) => "webgpu",
            Some(_) => "webgl2",
            None => "none",
        };
        if self.backend.replace(name) == Some(name) {
            return;
        }
        document().document_element().and_then(|html| html.set_attribute("data-backend", name).ok());
        element("loading").into_iter().for_each(|loading| loading.set_hidden(true));
        if backend.is_none() {
            self.mirror.make_plain();
        }
    }

    pub fn narrate(&mut self, message: &Message) {
        let Some(line) = sentence_of(message) else { return };
        let (Some(status), Ok(paragraph)) = (element("status"), document().create_element("p")) else {
            return;
        };
        // The space keeps lines apart for whoever reads the region as one text.
        paragraph.set_text_content(Some(&format!("{line} ")));
        status.append_child(&paragraph).ok();
        if status.child_element_count() > STATUS_LINES {
            status.first_element_child().into_iter().for_each(|oldest| oldest.remove());
        }
    }
}

fn copy(text: &str) -> Result<(), JsValue> {
    if window().is_secure_context() {
        drop(window().navigator().clipboard().write_text(text));
        return Ok(());
    }
    // A page on plain HTTP has no clipboard API, but may still copy a selection.
    let input: HtmlInputElement = document().create_element("input")?.unchecked_into();
    input.set_value(text);
    input.set_read_only(true);
    document().body().ok_or(JsValue::NULL)?.append_child(&input)?;
    input.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    input.remove();
    copied.map(drop)
}

pub fn show_failure(error: &anyhow::Error) {
    let text = explain(error);
    web_sys::console::error_1(&text.as_str().into());
    element("message").into_iter().for_each(|message| message.set_text_content(Some(&text)));
    element("progress").into_iter().for_each(|progress| progress.set_hidden(true));
    element("loading").into_iter().for_each(|loading| loading.set_hidden(false));
}
