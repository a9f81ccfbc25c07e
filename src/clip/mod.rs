//! Making a clip: each frame of a film is drawn off screen, read back and added to a GIF.

mod camera;

use std::time::Duration;

use wildstack_gif::{Gif, Plan};
use wildstack_platform::now;
use wildstack_scene::QualityLevel;
use wildstack_ui::clip::{ClipNews, FRAME_TIME, Film, PIXELS};

use self::camera::Camera;

/// Below the 10 MB at which some chat apps stop.
const MOST_BYTES: usize = 8_000_000;

/// What draws a clip.
#[derive(Clone, Copy)]
pub struct Studio<'a> {
    device: &'a wgpu::Device,
    queue: &'a wgpu::Queue,
    level: QualityLevel,
}

impl<'a> Studio<'a> {
    /// `level` is the player's choice, if they have made one.
    pub fn new(
        device: &'a wgpu::Device,
        queue: &'a wgpu::Queue,
        level: Option<QualityLevel>,
        is_software: bool,
    ) -> Self {
        // A bloom would spread each change over many pixels, all of which cost bytes.
        let usual = if is_software { QualityLevel::Low } else { QualityLevel::Medium };
        Self { device, queue, level: level.unwrap_or(usual).min(QualityLevel::Medium) }
    }
}

pub struct ClipMaker {
    film: Film,
    camera: Option<Camera>,
    gif: Gif,
}

impl ClipMaker {
    pub fn new(film: Film) -> Self {
        let delay = (FRAME_TIME.as_millis() / 10) as u16;
        Self {
            gif: Gif::new(Plan { size: PIXELS, frames: film.frames(), delay, bytes: MOST_BYTES }),
            film,
            camera: None,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.gif.frames() as f32 / self.film.frames() as f32
    }

    /// Goes on for about `time`, or in a browser until it would have to wait. Says whether the clip is whole.
    pub fn work(&mut self, studio: Studio, time: Duration) -> Result<bool, ClipNews> {
        let (until, camera) = (now() + time, self.camera.get_or_insert_with(|| Camera::new(studio)));
        while self.gif.frames() < self.film.frames() {
            while camera.has_room()
                && let Some(take) = self.film.take()
            {
                camera.shoot(studio.queue, take);
            }
            if now() > until || !camera.develop(&mut |rgba| self.gif.add(rgba))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn into_gif(self) -> Vec<u8> {
        self.gif.finish()
    }
}
