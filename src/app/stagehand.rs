//! Keeps the scene in step with the window, the settings and the screen in front of it.

use std::time::Duration;

use egui::{Event, Ui};
use glam::Vec2;
use wildstack_platform::now;
use wildstack_scene::Framing;
use wildstack_ui::state::TableModel;
use wildstack_ui::{Output, Presenter};

use super::context::Context;
use super::screen::Screen;
use crate::platform;

/// What a movement's first frame counts as, however long the table lay still before it.
const FIRST_FRAME: Duration = Duration::from_millis(16);
/// A stick that is pushed all the way is as a drag of this many points a second.
const STICK_SPEED: f32 = 420.0;

/// What the scene needs in the way of frames.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Busy,
    /// A few a second, for breathing and blinking.
    Idle,
    Still,
}

#[derive(Default)]
pub struct Stagehand {
    /// These are as of the last frame.
    size: egui::Vec2,
    footer: f32,
    framing: Framing,
    frame_at: Duration,
    was_busy: bool,
    /// A gamepad's, for looking around.
    pub stick: Vec2,
}

impl Stagehand {
    pub fn before_screen(&self, ui: &Ui, screen: &Screen, context: &mut Context) {
        let (table, has_a_player) =
            (screen.table(), matches!(screen, Screen::Table(_) | Screen::Tutorial(_)));
        let (size, prefs, scene) =
            (ui.ctx().content_rect().size(), &context.prefs, &mut context.presenter.scene);
        scene.resize(glam::vec2(size.x, size.y), self.footer);
        let is_reduced = prefs.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion);
        scene.set_reduced_motion(is_reduced || wildstack_ui::is_plain(ui.ctx()));
        wildstack_ui::set_reduced_motion(ui.ctx(), is_reduced);
        let is_played = has_a_player && self.footer == 0.0;
        scene.set_finger(if is_played { wildstack_ui::finger(ui) } else { 0.0 });
        let is_upright_phone = size.min_elem() < 600.0 && size.y > size.x;
        scene.set_hand_only(is_upright_phone && table.is_some_and(TableModel::is_remote_control));
        scene.set_interface_scale(f32::from(prefs.scale_percent) / 100.0);
        scene.set_speed(f32::from(prefs.speed_percent) / 100.0);
        scene.set_room(prefs.room());
        scene.idle(now().saturating_sub(self.frame_at).as_secs_f32());
    }

    /// Says whether the screen should be shown again: what floats is placed by the last frame's sizes,
    /// and a hand by the last offer.
    pub fn after_screen(&mut self, ui: &Ui, output: Output, screen: &Screen, context: &mut Context) -> bool {
        let (size, Output { footer, offer, framing, look, .. }) = (ui.ctx().content_rect().size(), output);
        let ((cast, is_watching), presenter) = (screen.cast(context), &mut context.presenter);
        let shot = presenter.scene.shot();
        presenter.set_stage(framing, cast, is_watching);
        let is_typing = ui.ctx().text_edit_focused();
        let is_press = |event: &Event| match event {
            Event::PointerButton { pressed, .. } => *pressed,
            Event::Key { pressed, .. } => *pressed && !is_typing,
            _ => false,
        };
        let has_press = ui.input(|input| input.raw.events.iter().any(is_press));
        if has_press {
            if presenter.skip(now()) {
                wildstack_ui::spend_the_press(ui);
            }
            presenter.scene.stir();
        }
        let by_stick =
            (self.stick != Vec2::ZERO).then(|| self.stick * STICK_SPEED * self.elapsed().as_secs_f32());
        presenter.scene.look_around(look.or(by_stick));
        let has_changed = (size, footer, framing, shot)
            != (self.size, self.footer, self.framing, presenter.scene.shot())
            || (&offer.playable, &offer.picked)
                != (&presenter.scene.offer().playable, &presenter.scene.offer().picked);
        (self.size, self.footer, self.framing) = (size, footer, framing);
        presenter.scene.set_offer(offer);
        has_changed || has_press
    }

    fn elapsed(&self) -> Duration {
        if self.was_busy { now().saturating_sub(self.frame_at) } else { FIRST_FRAME }
    }

    pub fn animate(&mut self, presenter: &mut Presenter) -> Motion {
        self.was_busy = presenter.animate(self.elapsed().as_secs_f32(), now());
        self.frame_at = now();
        match self.was_busy {
            true => Motion::Busy,
            false if presenter.scene.is_idling() => Motion::Idle,
            false => Motion::Still,
        }
    }

    pub fn skip(&mut self, presenter: &mut Presenter) {
        presenter.scene.skip_ahead();
        presenter.scene.take_announcements();
        self.was_busy = false;
    }
}
