//! One call's audio: the microphone's packets out, and another player's in.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use bytes::Bytes;
use ropus::{Channels, DecodeMode, Decoder};
use tokio::sync::broadcast;
use wildstack_sound::{FRAME_SAMPLES, SAMPLE_RATE, lock};
use wildstack_transport::{AudioLine, SharedAudioLine};

use super::jitter::{Due, JitterBuffer};

/// A packet holds 20 ms, and Opus allows 120.
pub const PACKET_SAMPLES: usize = 960;
const LONGEST_PACKET_SAMPLES: usize = 5760;

pub fn level_of(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// This end of one call.
#[derive(Clone)]
pub struct Line {
    pub(super) ear: Arc<Mutex<Ear>>,
    pub(super) packets: broadcast::Sender<(u32, Bytes)>,
}

impl AudioLine for Line {
    fn hear(&self, sequence: u16, packet: Bytes) {
        lock(&self.ear).packets.push(sequence, packet);
    }

    fn speech(&self) -> broadcast::Receiver<(u32, Bytes)> {
        self.packets.subscribe()
    }
}

impl Line {
    pub fn audio(&self) -> SharedAudioLine {
        Arc::new(self.clone())
    }

    pub fn set_muted(&self, muted: bool) {
        lock(&self.ear).muted = muted;
    }

    /// The loudest since it was last asked.
    pub fn level(&self) -> f32 {
        std::mem::take(&mut lock(&self.ear).level)
    }
}

/// Turns one player's packets into sound.
pub struct Ear {
    packets: JitterBuffer<Bytes>,
    decoder: Decoder,
    decoded: VecDeque<f32>,
    muted: bool,
    level: f32,
}

impl Default for Ear {
    fn default() -> Self {
        let decoder = Decoder::new(SAMPLE_RATE, Channels::Mono).expect("the settings are valid");
        Self { packets: JitterBuffer::default(), decoder, decoded: VecDeque::new(), muted: false, level: 0.0 }
    }
}

impl Ear {
    pub fn add_to(&mut self, mixed: &mut [f32; FRAME_SAMPLES]) {
        while self.decoded.len() < FRAME_SAMPLES {
            let mut samples = [0.0; LONGEST_PACKET_SAMPLES];
            let one_packet = &mut samples[..PACKET_SAMPLES];
            let decoded = match self.packets.pop() {
                Due::Packet(packet) => {
                    self.decoder.decode_float(&packet, &mut samples, DecodeMode::Normal).ok()
                }
                // Each packet has a rough copy of the one before it.
                Due::Missing { next: Some(next) } => {
                    self.decoder.decode_float(next, one_packet, DecodeMode::Fec).ok()
                }
                Due::Missing { next: None } => {
                    self.decoder.decode_float(&[], one_packet, DecodeMode::Normal).ok()
                }
                Due::Silence => None,
            };
            self.decoded.extend(&samples[..decoded.filter(|&count| count > 0).unwrap_or(FRAME_SAMPLES)]);
        }
        let frame = &self.decoded.make_contiguous()[..FRAME_SAMPLES];
        self.level = self.level.max(level_of(frame));
        if !self.muted {
            mixed.iter_mut().zip(frame).for_each(|(mixed, sample)| *mixed += sample);
        }
        self.decoded.drain(..FRAME_SAMPLES);
    }
}
