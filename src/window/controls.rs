//! What a player can do besides pointing and typing: gamepads and full screen. And how the device answers.

use egui::{Context, RawInput};
use glam::Vec2;
use wildstack_platform::now;
use wildstack_ui::state::PrefChange;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::keyboard::{Key, NamedKey};
use winit::window::Window;

use super::pad::PadInput;
use crate::app::App;
use crate::platform::{self, Attention, Pads};
use crate::signal::Waker;

pub struct Controls {
    pads: Pads,
    pad_input: PadInput,
    is_looking_around: bool,
    /// As of the last frame.
    wanted_full_screen: bool,
    was_full_screen: bool,
    is_occluded: bool,
}

impl Controls {
    pub fn new(waker: &Waker, window: &Window) -> Self {
        platform::watch_full_screen(waker);
        let pads = Pads::start(waker);
        pads.set_focused(window.has_focus());
        Self {
            pads,
            pad_input: PadInput::default(),
            is_looking_around: false,
            wanted_full_screen: false,
            was_full_screen: false,
            is_occluded: false,
        }
    }

    pub fn on_window_event(&mut self, event: &WindowEvent, window: &Window, app: &mut App) {
        match event {
            WindowEvent::KeyboardInput {
                event:
                    KeyEvent {
                        logical_key: Key::Named(NamedKey::F11),
                        state: ElementState::Pressed,
                        repeat: false,
                        ..
                    },
                is_synthetic: false,
                ..
            } if platform::HAS_FULL_SCREEN_KEY => {
                return app.set_pref(PrefChange::FullScreen(!app.prefs().full_screen));
            }
            &WindowEvent::Focused(is_focused) => self.pads.set_focused(is_focused),
            &WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Resized(_) => {}
            _ => return,
        }
        // Each system tells of a minimised window by another of these events.
        app.set_hidden(self.is_occluded || window.is_minimized() == Some(true));
    }

    pub fn before_frame(&mut self, context: &Context, input: &mut RawInput, app: &mut App) {
        app.set_can_vibrate(self.pads.can_vibrate());
        if self.pad_input.before_frame(&self.pads.take_states(), now(), context, input) {
            self.pads.note_press();
        }
        let stick = self.pad_input.right_stick();
        if std::mem::replace(&mut self.is_looking_around, stick != Vec2::ZERO) || self.is_looking_around {
            app.look_around(stick);
        }
    }

    pub fn after_screen(&mut self, context: &Context, window: &Window, app: &mut App) {
        self.pad_input
            .after_screen(context, now())
            .into_iter()
            .for_each(|wait| context.request_repaint_after(wait));
        let (is_wanted, is_full) = (app.prefs().full_screen, platform::is_full_screen(window));
        let has_changed = std::mem::replace(&mut self.was_full_screen, is_full) != is_full;
        if std::mem::replace(&mut self.wanted_full_screen, is_wanted) != is_wanted {
            platform::set_full_screen(window, is_wanted);
        } else if has_changed && is_full != is_wanted {
            // The player has gone the system's own way, such as Escape in a browser.
            app.set_pref(PrefChange::FullScreen(is_full));
            context.request_repaint();
        }
    }

    pub fn follow_attention(&self, attention: Attention, app: &App) {
        if attention == Attention::MyTurn && app.prefs().vibration {
            self.pads.vibrate();
        }
    }
}
