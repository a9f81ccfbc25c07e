//! Notes that are sounding, and the faders that they go through.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use wildstack_assets::{CLIP_RATE, Note};

use super::clips::samples_of;
use super::mixer::Stereo;
use crate::conductor::Glide;

/// More than this at once are a din, in which no further one is missed.
const MOST_NOTES: usize = 48;

struct Sounding {
    samples: Arc<[f32]>,
    /// In samples of the clip. Below 0, it has yet to begin.
    position: f64,
    speed: f64,
    gains: [f32; 2],
}

#[derive(Default)]
pub struct Player(Vec<Sounding>);

impl Player {
    pub fn start(&mut self, note: Note, delay_secs: f64) {
        let (speed, (right, left)) = (f64::from(note.speed), ((note.pan + 1.0) * FRAC_PI_4).sin_cos());
        self.0.extend((self.0.len() < MOST_NOTES).then(|| Sounding {
            samples: samples_of(note.clip),
            position: -delay_secs * speed * f64::from(CLIP_RATE),
            speed,
            gains: [left * note.gain, right * note.gain],
        }));
    }

    /// Adds what comes next to `frame`, which is for speakers that run at `rate`.
    pub fn add_to(&mut self, [left, right]: &mut Stereo, rate: u32) {
        self.0.retain_mut(|note| {
            let step = note.speed * f64::from(CLIP_RATE) / f64::from(rate);
            for (left, right) in left.iter_mut().zip(right.iter_mut()) {
                if note.position >= 0.0 {
                    let index = note.position as usize;
                    let Some(&[from, to]) = note.samples.get(index..index + 2) else { return false };
                    let sample = from + (to - from) * (note.position - index as f64) as f32;
                    *left += sample * note.gains[0];
                    *right += sample * note.gains[1];
                }
                note.position += step;
            }
            true
        });
    }
}

#[derive(Default)]
pub struct Fader(f32);

impl Fader {
    /// Scales a frame of 10 ms, along a ramp so that no step is heard.
    pub fn apply(&mut self, glide: Glide, frame: &mut Stereo) {
        let (from, gap) = (self.0, (self.0 - glide.level) * (-0.01 / glide.secs).exp());
        self.0 = if gap.abs() < 1e-5 { glide.level } else { glide.level + gap };
        for channel in frame {
            let slope = (self.0 - from) / channel.len() as f32;
            channel.iter_mut().enumerate().for_each(|(index, sample)| *sample *= from + slope * index as f32);
        }
    }
}
