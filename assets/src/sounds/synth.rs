//! What every clip is made of: struck tones, filtered noise and thumps.

use std::f32::consts::TAU;

/// Samples a second.
pub const CLIP_RATE: u32 = 48_000;
const RATE: f32 = CLIP_RATE as f32;
/// Any faster, and the start of a tone clicks.
const ATTACK_SECS: f32 = 0.004;

/// A tone's partials: each has a multiple of the pitch, a gain, and how fast it dies away.
pub type Timbre = &'static [[f32; 3]];

pub const WOOD: Timbre = &[[1.0, 1.0, 1.0], [3.98, 0.3, 3.5], [9.2, 0.06, 8.0]];
pub const BELL: Timbre = &[[1.0, 1.0, 0.9], [2.003, 0.22, 1.4], [4.0, 0.12, 3.0], [5.43, 0.04, 6.0]];
pub const HORN: Timbre =
    &[[1.0, 1.0, 0.6], [2.0, 0.6, 0.8], [3.0, 0.4, 1.0], [4.0, 0.2, 1.4], [5.0, 0.1, 2.0]];

/// How much faster a tone is that lies this many semitones higher.
pub fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A number from -1 to 1 that depends only on `seed`.
pub fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ seed >> 15).wrapping_add(0x9e37_79b9).wrapping_mul(0x2c1b_3c6d);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39);
    (mixed ^ mixed >> 16) as i32 as f32 / i32::MAX as f32
}

/// A clip in the making. Each part starts `at` a time, and lasts `secs`.
pub struct Track {
    samples: Vec<f32>,
    seed: u32,
}

impl Track {
    pub fn new(take: u8) -> Self {
        Self { samples: Vec::new(), seed: u32::from(take) << 24 }
    }

    /// From -1 to 1, and different in each take.
    pub fn chance(&mut self) -> f32 {
        self.seed += 1;
        scatter(self.seed)
    }

    /// Each sample of a stretch, with how far through the stretch it is.
    fn stretch(&mut self, at: f32, secs: f32) -> impl Iterator<Item = (&mut f32, f32)> {
        let (first, count) = ((at * RATE) as usize, (secs * RATE) as usize);
        self.samples.resize(self.samples.len().max(first + count), 0.0);
        let samples = self.samples[first..first + count].iter_mut().enumerate();
        samples.map(move |(index, sample)| (sample, index as f32 / count as f32))
    }

    /// Something struck or plucked. `pitch` is a MIDI number: 69 is the A of 440 Hz.
    pub fn tone(&mut self, at: f32, secs: f32, pitch: u8, timbre: Timbre, gain: f32) {
        for &[multiple, share, decay] in timbre {
            // A point that turns and shrinks gives a dying sine with no call of `sin` for each sample.
            let turn = TAU * 440.0 * ratio(f32::from(pitch) - 69.0) * multiple / RATE;
            let shrink = (-4.0 * decay / (secs * RATE)).exp();
            let (sin, cos, mut x, mut y) = (turn.sin() * shrink, turn.cos() * shrink, gain * share, 0.0);
            for (sample, done) in self.stretch(at, secs) {
                *sample += y * (done * secs / ATTACK_SECS).min(1.0) * (1.0 - done * done * done * done);
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
            }
        }
    }

    /// Tones that follow each other `gap` seconds apart.
    pub fn run(&mut self, at: f32, gap: f32, secs: f32, pitches: &[u8], timbre: Timbre, gain: f32) {
        for (index, &pitch) in pitches.iter().enumerate() {
            self.tone(at + gap * index as f32, secs, pitch, timbre, gain);
        }
    }

    /// Paper or felt: a band of noise that moves between two pitches in hertz, and is loudest when
    /// `swell` of it has gone by.
    pub fn rustle(&mut self, at: f32, secs: f32, [from, to]: [f32; 2], swell: f32, gain: f32) {
        let (mut seed, [mut low, mut band, mut soft, mut softer]) = (self.chance().to_bits(), [0.0; 4]);
        // A low band is narrower, and would be the quieter for it.
        let gain = gain * (6000.0 / (from + to)).sqrt();
        for (sample, done) in self.stretch(at, secs) {
            seed = seed.wrapping_add(1);
            // Cubed, the noise has the grain of fibres, and less of a hiss.
            let (noise, step) = (scatter(seed).powi(3), TAU * (from + (to - from) * done) / RATE);
            low += step * band;
            band += step * (noise - low - 0.8 * band);
            soft += (band - soft) * 1.4 * step / (1.0 + 0.7 * step);
            softer += (soft - softer) * 1.4 * step / (1.0 + 0.7 * step);
            let envelope = (done / swell).min((1.0 - done) / (1.0 - swell));
            *sample += 4.0 * gain * softer * envelope * envelope;
        }
    }

    /// A card's edge, or its face as it hits.
    pub fn snap(&mut self, at: f32, hertz: f32, gain: f32) {
        self.rustle(at, 0.022, [hertz, 0.6 * hertz], 0.05, gain);
    }

    /// The body of a blow: a sine that slides between two pitches in hertz as it dies.
    pub fn thump(&mut self, at: f32, secs: f32, [from, to]: [f32; 2], gain: f32) {
        let mut phase = 0.0f32;
        for (sample, done) in self.stretch(at, secs) {
            let left = 1.0 - done;
            phase += TAU * (to + (from - to) * left * left) / RATE;
            // The overtone is all that a phone's speaker gives of a low one.
            let wave = phase.sin() + 0.35 * left * (2.0 * phase).sin();
            *sample += gain * wave * (done * secs / 0.002).min(1.0) * left * left * left;
        }
    }

    pub fn with_peak(mut self, peak: f32) -> Vec<f32> {
        let scale = peak / self.samples.iter().fold(f32::MIN_POSITIVE, |most, sample| most.max(sample.abs()));
        self.samples.iter_mut().for_each(|sample| *sample *= scale);
        self.samples
    }
}
