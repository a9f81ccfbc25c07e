//! Between the devices and the calls. What is played is shown to the echo canceller, which takes
//! it out of what the microphone hears, and converts between sample rates on the way.

use std::sync::{Arc, Mutex, Weak};

use bytes::Bytes;
use ropus::{Application, Bitrate, Channels, Encoder, InbandFec};
use sonora::{AudioProcessing, Config, StreamConfig};
use tokio::sync::broadcast;
use wildstack_sound::{FRAME_SAMPLES, SAMPLE_RATE, Voices, lock};

use super::line::{Ear, Line, PACKET_SAMPLES, level_of};

const BITS_PER_SECOND: u32 = 32_000;
/// A call that falls further behind than this skips ahead.
const PACKETS_QUEUED: usize = 16;

pub struct VoiceProcessor {
    processing: AudioProcessing,
    encoder: Encoder,
    ears: Vec<Weak<Mutex<Ear>>>,
    /// Each with its RTP timestamp. One encoding serves every call.
    packets: broadcast::Sender<(u32, Bytes)>,
    /// The next packet's timestamp, while the microphone is on.
    timestamp: Option<u32>,
    unsent: Vec<f32>,
    pub mic_level: f32,
}

impl Default for VoiceProcessor {
    fn default() -> Self {
        let config = Config {
            echo_canceller: Some(Default::default()),
            noise_suppression: Some(Default::default()),
            ..Config::default()
        };
        let encoder = Encoder::builder(SAMPLE_RATE, Channels::Mono, Application::Voip)
            .bitrate(Bitrate::Bits(BITS_PER_SECOND))
            .complexity(5)
            .inband_fec(InbandFec::Enabled)
            .packet_loss_perc(10);
        Self {
            processing: AudioProcessing::builder().config(config).build(),
            encoder: encoder.build().expect("the settings are valid"),
            ears: Vec::new(),
            packets: broadcast::Sender::new(PACKETS_QUEUED),
            timestamp: None,
            unsent: Vec::new(),
            mic_level: 0.0,
        }
    }
}

impl VoiceProcessor {
    pub fn add_line(&mut self) -> Line {
        let ear = Arc::default();
        self.ears.retain(|ear| ear.strong_count() > 0);
        self.ears.push(Arc::downgrade(&ear));
        Line { ear, packets: self.packets.clone() }
    }

    pub fn set_sending(&mut self, on: bool) {
        // Timestamps run on through a pause, as listeners expect.
        let samples = wildstack_platform::now().as_millis() * u128::from(SAMPLE_RATE / 1000);
        self.timestamp = on.then_some(samples as u32);
        self.unsent.clear();
    }

    /// Takes 10 ms from a microphone that runs at `rate`.
    pub fn capture(&mut self, input: &[f32], rate: u32) {
        let Some(timestamp) = &mut self.timestamp else { return };
        let (mut cleaned, [from, to]) =
            ([0.0; FRAME_SAMPLES], [rate, SAMPLE_RATE].map(|rate| StreamConfig::new(rate, 1)));
        self.processing.process_capture_f32_with_config(&[input], &from, &to, &mut [&mut cleaned]).ok();
        self.mic_level = self.mic_level.max(level_of(&cleaned));
        self.unsent.extend(cleaned);
        if self.unsent.len() == PACKET_SAMPLES {
            let mut packet = [0; 400];
            if let Ok(length) = self.encoder.encode_float(&self.unsent, &mut packet) {
                self.packets.send((*timestamp, Bytes::copy_from_slice(&packet[..length]))).ok();
            }
            *timestamp = timestamp.wrapping_add(PACKET_SAMPLES as u32);
            self.unsent.clear();
        }
    }
}

impl Voices for VoiceProcessor {
    fn play(&mut self, mut mixed: [f32; FRAME_SAMPLES], rate: u32) -> Vec<f32> {
        self.ears.iter().filter_map(Weak::upgrade).for_each(|ear| lock(&ear).add_to(&mut mixed));
        let (mixed, mut output) =
            (mixed.map(|sample| sample.clamp(-1.0, 1.0)), vec![0.0; rate as usize / 100]);
        let [from, to] = [SAMPLE_RATE, rate].map(|rate| StreamConfig::new(rate, 1));
        self.processing.process_render_f32_with_config(&[&mixed], &from, &to, &mut [&mut output]).ok();
        output
    }
}
