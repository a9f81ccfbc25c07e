//! The browser's own nodes do the mixing, on its audio thread.

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioNode, GainNode};
use wildstack_assets::{CLIP_RATE, Clip, Note};

use crate::conductor::Glide;

/// A compressor raises everything by some of what it would take off a full-scale sound. This undoes that.
const BEFORE_LIMITER: f32 = 0.76;

pub struct Graph {
    pub context: AudioContext,
    pub effects_volume: Fader,
    pub music_volume: Fader,
    pub whole_music: Fader,
    pub tension: Fader,
    clips: Vec<(Clip, AudioBuffer)>,
}

pub struct Fader {
    pub node: GainNode,
    glide: Option<Glide>,
}

impl Fader {
    fn new(context: &AudioContext, level: f32, next: &AudioNode) -> Result<Self, JsValue> {
        let node = context.create_gain()?;
        node.gain().set_value(level);
        node.connect_with_audio_node(next)?;
        Ok(Self { node, glide: None })
    }

    pub fn follow(&mut self, glide: Glide, now: f64) {
        if self.glide.replace(glide) != Some(glide) {
            self.node.gain().set_target_at_time(glide.level, now, glide.secs.into()).ok();
        }
    }
}

impl Graph {
    pub fn new(effects_volume: f32) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-4.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.0);
        limiter.connect_with_audio_node(&context.destination())?;
        let all = Fader::new(&context, BEFORE_LIMITER, &limiter)?;
        let effects_volume = Fader::new(&context, effects_volume, &all.node)?;
        let music_volume = Fader::new(&context, 0.0, &all.node)?;
        let whole_music = Fader::new(&context, 0.0, &music_volume.node)?;
        let tension = Fader::new(&context, 0.0, &whole_music.node)?;
        Ok(Self { context, effects_volume, music_volume, whole_music, tension, clips: Vec::new() })
    }

    fn buffer_of(&mut self, clip: Clip) -> Result<AudioBuffer, JsValue> {
        if let Some((_, buffer)) = self.clips.iter().find(|(other, _)| *other == clip) {
            return Ok(buffer.clone());
        }
        let samples = clip.samples();
        let buffer = self.context.create_buffer(1, samples.len() as u32, CLIP_RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        self.clips.push((clip, buffer.clone()));
        Ok(buffer)
    }

    /// A time that has gone by means at once.
    pub fn start(&mut self, note: Note, at: f64, fader: &GainNode) -> Result<(), JsValue> {
        let (source, panner) = (self.context.create_buffer_source()?, self.context.create_stereo_panner()?);
        source.set_buffer(Some(&self.buffer_of(note.clip)?));
        source.playback_rate().set_value(note.speed);
        panner.pan().set_value(note.pan);
        source.connect_with_audio_node(&Fader::new(&self.context, note.gain, &panner)?.node)?;
        panner.connect_with_audio_node(fader)?;
        source.start_with_when(at)
    }
}
