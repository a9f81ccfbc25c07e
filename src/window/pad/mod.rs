//! A gamepad works the screens through the keys that they already take. These come with no text, so
//! nothing is ever typed.

mod keys;

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Context, Event, Id, Key, RawInput};

use self::keys::{PadKeys, Stroke};
use crate::platform::PadState;

/// A list is measured in one frame, shown in the next, and known in the one after.
const FRAMES_TO_OPEN: u8 = 3;

#[derive(Default)]
pub struct PadInput {
    keys: PadKeys,
    /// A screen heeds one key in a frame.
    waiting: VecDeque<Stroke>,
    /// The key of this frame, if it came while no control had the focus.
    unaimed: Option<Key>,
    /// What was on top before the emotes were asked for, and for how many more frames they are awaited.
    before_emotes: Option<(Id, u8)>,
}

impl PadInput {
    pub fn right_stick(&self) -> glam::Vec2 {
        self.keys.state().right_stick
    }

    /// Takes the states that the pads have been through since the last frame. Says whether they press a key.
    pub fn before_frame(
        &mut self,
        states: &[PadState],
        now: Duration,
        context: &Context,
        input: &mut RawInput,
    ) -> bool {
        for &state in states {
            self.waiting.extend(self.keys.follow(state, now));
        }
        if self.waiting.is_empty() {
            self.waiting.extend(self.keys.follow(self.keys.state(), now));
        }
        let Some((key, modifiers)) = self.waiting.pop_front() else { return false };
        self.unaimed = context.memory(|memory| memory.focused().is_none()).then_some(key);
        if key == Key::E {
            self.before_emotes = first_control(context).map(|id| (id, FRAMES_TO_OPEN));
        }
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        input.events.extend([true, false].map(event));
        true
    }

    /// For the end of the frame. Gives how soon it needs another.
    pub fn after_screen(&mut self, context: &Context, now: Duration) -> Option<Duration> {
        use Key::*;
        // A direction that the screen had no use for is the way into its controls.
        let mut wants_focus = matches!(self.unaimed.take(), Some(key @ (ArrowUp | ArrowDown | ArrowLeft | ArrowRight))
            if context.input(|input| input.key_pressed(key)) && context.memory(|it| it.focused().is_none()));
        // The hand would keep the arrows from the emotes, so these get the focus as they appear.
        if let Some((before, frames)) = self.before_emotes.take() {
            let is_still_there = context.viewport(|viewport| viewport.prev_pass.widgets.contains(before));
            let have_opened = is_still_there && first_control(context) != Some(before);
            self.before_emotes = (!have_opened && frames > 0).then(|| (before, frames - 1));
            wants_focus |= have_opened;
        }
        if let Some(first) = wants_focus.then(|| first_control(context)).flatten() {
            context.memory_mut(|memory| {
                memory.request_focus(first);
                memory.move_focus(egui::FocusDirection::None);
            });
        }
        let is_busy = wants_focus || self.before_emotes.is_some() || !self.waiting.is_empty();
        if is_busy || self.right_stick() != glam::Vec2::ZERO {
            return Some(Duration::ZERO);
        }
        self.keys.next_repeat().map(|at| at.saturating_sub(now))
    }
}

/// That of the highest layer that had any in the last frame.
fn first_control(context: &Context) -> Option<Id> {
    let layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    context.viewport(|viewport| {
        let mut widgets = layers.iter().rev().flat_map(|&layer| viewport.prev_pass.widgets.get_layer(layer));
        widgets.find(|widget| widget.enabled && widget.sense.is_focusable()).map(|widget| widget.id)
    })
}
