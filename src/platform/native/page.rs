//! What surrounds the game in a native window: its title, and the system's screen reader.

use std::collections::VecDeque;

use egui::accesskit::{Live, Node, NodeId, Role};
use egui_winit::accesskit_winit::{Event, WindowEvent};
use wildstack_ui::wording::{in_english, sentence_of};
use wildstack_ui::{Message, tr};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, UserAttentionType, Window, WindowAttributes};

use crate::platform::attention::Attention;
use crate::signal::{Signal, Waker};

const LINES_ANNOUNCED: usize = 12;

impl From<Event> for Signal {
    fn from(event: Event) -> Self {
        Self::ScreenReader(event)
    }
}

pub struct Page {
    context: egui::Context,
    /// The last of the narration, each line with its number.
    lines: VecDeque<(u64, String)>,
}

impl Page {
    pub fn new(_waker: &Waker, context: &egui::Context) -> Self {
        Self { context: context.clone(), lines: VecDeque::new() }
    }

    /// A screen reader can attach only to a window that has never been shown.
    pub fn window_attributes(&self, attributes: WindowAttributes) -> WindowAttributes {
        let side = wildstack_assets::CELL_PIXELS as u32;
        // By this name a desktop finds `wildstack.desktop`, which on Wayland is the only way to an icon.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes,
            "wildstack",
            "wildstack",
        );
        attributes
            .with_visible(false)
            .with_window_icon(Icon::from_rgba(wildstack_assets::icon(), side, side).ok())
    }

    pub fn attach(
        &self,
        input: &mut egui_winit::State,
        event_loop: &ActiveEventLoop,
        window: &Window,
        waker: &Waker,
    ) {
        input.init_accesskit(event_loop, window, waker.0.clone());
        window.set_visible(true);
    }

    pub fn hear_reader(&self, event: Event, input: &mut egui_winit::State) {
        match event.window_event {
            WindowEvent::InitialTreeRequested => self.context.enable_accesskit(),
            WindowEvent::ActionRequested(request) => input.on_accesskit_action_request(request),
            WindowEvent::AccessibilityDeactivated => self.context.disable_accesskit(),
        }
    }

    pub fn before_frame(&mut self, _input: &mut egui::RawInput) {}

    pub fn after_frame(&mut self, output: &mut egui::PlatformOutput, _zoom: f32, _: Option<wgpu::Backend>) {
        let Some(update) = &mut output.accesskit_update else { return };
        let root = update.tree.as_ref().map(|tree| tree.root);
        let window = update.nodes.iter_mut().filter(|(id, _)| Some(*id) == root);
        window.for_each(|(_, window)| window.set_label("Wildstack"));
        for (number, line) in &self.lines {
            let (id, mut node) =
                (NodeId(egui::Id::unique(("narration", number)).value()), Node::new(Role::Label));
            node.set_value(line.as_str());
            node.set_live(Live::Polite);
            update
                .nodes
                .iter_mut()
                .filter(|(id, _)| Some(*id) == root)
                .for_each(|(_, root)| root.push_child(id));
            update.nodes.push((id, node));
        }
    }

    pub fn narrate(&mut self, message: &Message) {
        let Some(line) = sentence_of(message) else { return };
        tracing::debug!("{}", in_english(|| sentence_of(message)).unwrap_or_default());
        self.lines.push_back((self.lines.back().map_or(0, |(last, _)| last + 1), line));
        self.lines.drain(..self.lines.len().saturating_sub(LINES_ANNOUNCED));
    }

    pub fn set_attention(&self, attention: Attention, window: &Window) {
        let is_my_turn = attention == Attention::MyTurn;
        window.set_title(&if is_my_turn { tr!("window-your-turn") } else { "Wildstack".to_owned() });
        window.request_user_attention(
            (is_my_turn && !window.has_focus()).then_some(UserAttentionType::Informational),
        );
    }
}
