//! The clip that is being made. It outlasts the screen that asked for it.

use std::time::Duration;

use egui::Ui;
use wildstack_platform::now;
use wildstack_ui::clip::{ClipNews, Film, Stretch};
use wildstack_ui::{Message, show_clip_progress};

use super::context::Context;
use super::screen::Screen;
use crate::clip::{ClipMaker, Studio};
use crate::platform;

/// A clip gets as much time as the window's last frame took, within these.
const LEAST_WORK: Duration = Duration::from_millis(20);
const MOST_WORK: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Clips(Option<Job>);

struct Job {
    maker: ClipMaker,
    /// The file's, without its ending.
    stem: String,
    paused_at: Duration,
}

impl Clips {
    pub fn start(&mut self, stretch: Stretch, screen: &Screen, context: &mut Context) {
        let Some((replay, viewer)) = screen.replay_on_show() else { return };
        let stem = format!("wildstack-{}-moves-{}-{}", replay.header().began, stretch.from + 1, stretch.to);
        match &self.0 {
            // The second half of a double tap.
            Some(job) if job.stem == stem => {}
            Some(_) => context.notify(Message::Clip(ClipNews::Busy)),
            None => match Film::new(replay, viewer, stretch, &context.prefs) {
                Ok(film) => {
                    self.0 = Some(Job { maker: ClipMaker::new(film), stem, paused_at: now() });
                    context.presenter.narrate(Message::Clip(ClipNews::Begun));
                }
                Err(refusal) => context.notify(Message::Clip(refusal)),
            },
        }
    }

    pub fn show(&mut self, ui: &Ui, context: &mut Context) {
        let Some(job) = &self.0 else { return };
        ui.ctx().request_repaint();
        if show_clip_progress(ui, job.maker.progress()) {
            self.give_up(ClipNews::Cancelled, context);
        }
    }

    pub fn give_up(&mut self, why: ClipNews, context: &mut Context) {
        if self.0.take().is_some() {
            context.notify(Message::Clip(why));
        }
    }

    pub fn work(&mut self, studio: Studio, context: &mut Context) {
        let Some(mut job) = self.0.take() else { return };
        match job.maker.work(studio, now().saturating_sub(job.paused_at).clamp(LEAST_WORK, MOST_WORK)) {
            Ok(false) => self.0 = Some(Job { paused_at: now(), ..job }),
            Ok(true) => {
                platform::save_clip(&job.stem, job.maker.into_gif(), &context.store, context.waker.clone())
            }
            Err(failure) => context.notify(Message::Clip(failure)),
        }
    }
}
