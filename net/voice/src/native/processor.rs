//! Between the devices and the calls. What is played is shown to the echo canceller, which takes
//! it out of what the microphone hears, and converts between sample rates on the way.

use std::sync::{Arc, Mutex, Weak};

use bytes::Bytes;
use ropus::{Application, Bitrate, Channels, Encoder, InbandFec};
use sonora::config::Pipeline;
use sonora::{AudioProcessing, Config, StreamConfig};
use tokio::sync::broadcast;
use wildstack_sound::{FRAME_SAMPLES, SAMPLE_RATE, Stereo, Voices, lock};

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
            // It goes by the sum of both channels. Otherwise it would start afresh whenever music does.
            pipeline: Pipeline { multi_channel_render: false, ..Pipeline::default() },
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
    fn speech(&mut self) -> [f32; FRAME_SAMPLES] {
        let mut mixed = [0.0; FRAME_SAMPLES];
        self.ears.iter().filter_map(Weak::upgrade).for_each(|ear| lock(&ear).add_to(&mut mixed));
        mixed
    }

    fn pass_on(&mut self, [left, right]: Stereo, rate: u32) -> Stereo {
        let mut output = [(); 2].map(|()| vec![0.0; rate as usize / 100]);
        let [from, to] = [SAMPLE_RATE, rate].map(|rate| StreamConfig::new(rate, 2));
        let channels = &mut output.each_mut().map(Vec::as_mut_slice);
        self.processing.process_render_f32_with_config(&[&left, &right], &from, &to, channels).ok();
        output
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How loud the microphone is to the others, in the last of 8 s in which it hears bursts of noise
    /// from one of the speakers.
    fn echo_from(side: usize, is_shown: bool) -> f32 {
        let (mut processor, mut noise) = (VoiceProcessor::default(), 1u32);
        let mut room = std::collections::VecDeque::from(vec![vec![0.0; 441]; 4]);
        processor.set_sending(true);
        for frame in 0..800 {
            let mut heard = [(); 2].map(|()| vec![0.0; FRAME_SAMPLES]);
            for sample in heard[side].iter_mut().filter(|_| frame % 40 < 15) {
                noise = noise.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
                *sample = 0.3 * (noise as i32 as f32 / i32::MAX as f32);
            }
            let played = match is_shown {
                true => processor.pass_on(heard, 44_100),
                false => heard.map(|channel| channel[..441].to_vec()),
            };
            assert!(played[1 - side].iter().all(|&sample| sample == 0.0));
            room.push_back(played[side].clone());
            processor.capture(&room.pop_front().unwrap(), 44_100);
            processor.mic_level *= f32::from(frame != 700);
        }
        processor.mic_level
    }

    #[test]
    fn what_only_one_speaker_plays_stays_on_its_side_and_is_not_sent_back() {
        let (echoes, uncancelled) = ([0, 1].map(|side| echo_from(side, true)), echo_from(0, false));
        assert!(echoes.iter().all(|&echo| echo < 0.03 * uncancelled), "{echoes:?} of {uncancelled}");
    }
}
