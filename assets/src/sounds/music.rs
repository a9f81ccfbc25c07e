//! The score: eight bars for each room, all on the white keys. Pitches are MIDI numbers, and time goes
//! in steps of an eighth.

use super::instruments::Instrument::{self, *};
use super::synth::{ratio, scatter};
use super::{Clip, Note};

const BAR: u32 = 8;
const CHORUS: u32 = 8 * BAR;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    /// An electric piano and vibes, with a swing.
    #[default]
    Lounge,
    /// A slow guitar and a music box.
    Fireside,
    /// A guitar and a marimba.
    Bossa,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Calm,
    /// A pulse that joins in while someone is about to go out.
    Tense,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TuneNote {
    /// Seconds after the start of its step.
    pub delay: f32,
    pub layer: Layer,
    pub note: Note,
}

/// The bass's root, and what is played above it.
type Chord = (u8, [u8; 4]);

const C_6: Chord = (36, [52, 55, 57, 64]);
const C_MAJOR_9: Chord = (36, [52, 55, 59, 62]);
const D_MINOR_9: Chord = (38, [53, 57, 60, 64]);
const E_MINOR_7: Chord = (40, [52, 55, 59, 62]);
const F_MAJOR_7: Chord = (41, [53, 57, 60, 64]);
const G_13: Chord = (43, [53, 57, 59, 64]);
const G_SUSPENDED: Chord = (43, [53, 57, 60, 62]);
const A_MINOR_7: Chord = (45, [52, 55, 60, 64]);

struct Score {
    beats_a_minute: f32,
    /// The share of a step by which each offbeat comes late.
    swing: f32,
    chords: [Chord; 8],
    accompanist: Instrument,
    /// The steps of a bar on which the chord is struck, and the seconds between its notes.
    strikes: &'static [u8],
    roll: f32,
    /// The steps of a bar on which the bass plays, each with its semitones above the root.
    bass: &'static [(u8, u8)],
    soloist: Instrument,
    /// Steps of the chorus, each with its pitch.
    melody: &'static [(u8, u8)],
}

#[rustfmt::skip]
const LOUNGE: Score = Score {
    beats_a_minute: 84.0,
    swing: 0.28,
    chords: [D_MINOR_9, G_13, C_MAJOR_9, A_MINOR_7, F_MAJOR_7, E_MINOR_7, D_MINOR_9, G_SUSPENDED],
    accompanist: Piano,
    strikes: &[0, 3],
    roll: 0.012,
    bass: &[(0, 0), (4, 7), (7, 0)],
    soloist: Vibes,
    melody: &[
        (2, 69), (3, 72), (4, 76), (11, 74), (12, 71), (18, 67), (19, 71), (20, 74), (27, 72), (28, 69),
        (34, 69), (35, 72), (36, 76), (39, 79), (43, 76), (44, 74), (50, 72), (52, 69), (56, 67),
    ],
};

#[rustfmt::skip]
const FIRESIDE: Score = Score {
    beats_a_minute: 72.0,
    swing: 0.0,
    chords: [C_MAJOR_9, A_MINOR_7, F_MAJOR_7, G_SUSPENDED, C_6, E_MINOR_7, F_MAJOR_7, G_13],
    accompanist: Guitar,
    strikes: &[0, 4],
    roll: 30.0 / 72.0 / 2.0,
    bass: &[(0, 0), (4, 7)],
    soloist: MusicBox,
    melody: &[
        (0, 76), (4, 79), (8, 76), (11, 74), (12, 72), (16, 69), (20, 72), (24, 74),
        (32, 76), (36, 81), (40, 79), (43, 76), (44, 74), (48, 72), (52, 76), (56, 74),
    ],
};

#[rustfmt::skip]
const BOSSA: Score = Score {
    beats_a_minute: 108.0,
    swing: 0.0,
    chords: [A_MINOR_7, D_MINOR_9, G_13, C_MAJOR_9, F_MAJOR_7, D_MINOR_9, E_MINOR_7, E_MINOR_7],
    accompanist: Guitar,
    strikes: &[0, 2, 5],
    roll: 0.008,
    bass: &[(0, 0), (3, 7), (4, 7)],
    soloist: Marimba,
    melody: &[
        (0, 76), (3, 76), (5, 72), (7, 74), (13, 69), (16, 74), (19, 74), (21, 71), (23, 67), (29, 71),
        (32, 72), (35, 76), (37, 81), (39, 77), (45, 76), (48, 74), (51, 71), (54, 67), (56, 71),
    ],
};

impl Tune {
    pub const ALL: [Self; 3] = [Self::Lounge, Self::Fireside, Self::Bossa];

    fn score(self) -> &'static Score {
        match self {
            Self::Lounge => &LOUNGE,
            Self::Fireside => &FIRESIDE,
            Self::Bossa => &BOSSA,
        }
    }

    pub fn step_secs(self) -> f32 {
        30.0 / self.score().beats_a_minute
    }

    /// The notes that begin in a step. The tune has no end, and is never played quite the same way twice.
    pub fn notes(self, step: u32) -> Vec<TuneNote> {
        let (score, in_bar) = (self.score(), (step % BAR) as u8);
        let (root, voicing) = score.chords[(step % CHORUS / BAR) as usize];
        let is_offbeat = !in_bar.is_multiple_of(2);
        let swing = if is_offbeat { score.swing * self.step_secs() } else { 0.0 };
        let mut notes = Vec::new();
        let mut play = |layer, instrument: Instrument, pitch: u8, gain: f32, pan: f32, delay: f32| {
            let touch = scatter(step.wrapping_mul(16).wrapping_add(notes.len() as u32));
            let semitones = instrument.pitch().map_or(touch, |own| f32::from(pitch) - f32::from(own));
            let (clip, gain) = (Clip::Instrument(instrument), gain * (1.0 + 0.15 * touch));
            let note = Note { clip, speed: ratio(semitones), gain, pan };
            notes.push(TuneNote { delay: swing + delay, layer, note });
        };

        if score.strikes.contains(&in_bar) {
            let gain = if in_bar == 0 { 0.12 } else { 0.085 };
            for (finger, pitch) in voicing.into_iter().enumerate() {
                let finger = finger as f32;
                play(Layer::Calm, score.accompanist, pitch, gain, 0.15 * finger - 0.4, score.roll * finger);
            }
        }
        for &(_, interval) in score.bass.iter().filter(|&&(at, _)| at == in_bar) {
            play(Layer::Calm, Bass, root + interval, if is_offbeat { 0.13 } else { 0.24 }, 0.0, 0.0);
        }
        // The soloist sits out every third chorus, and half of the first.
        if step % (3 * CHORUS) < 2 * CHORUS && step >= CHORUS / 2 {
            for &(_, pitch) in score.melody.iter().filter(|&&(at, _)| u32::from(at) == step % CHORUS) {
                play(Layer::Calm, score.soloist, pitch, 0.15, 0.3, 0.0);
                // An echo from the other side gives the room a size.
                play(Layer::Calm, score.soloist, pitch, 0.035, -0.6, 2.0 * self.step_secs());
            }
        }
        match in_bar % 4 {
            0 => play(Layer::Calm, Swish, 0, 0.04, -0.3, 0.0),
            2 => play(Layer::Calm, Tap, 0, 0.07, 0.35, 0.0),
            3 => play(Layer::Calm, Tap, 0, 0.035, 0.35, 0.0),
            _ => {}
        }

        let climb = [12, 19, 24, 19][usize::from(in_bar % 4)];
        play(Layer::Tense, Pizzicato, root + climb + 12, if is_offbeat { 0.17 } else { 0.22 }, -0.2, 0.0);
        play(Layer::Tense, Tap, 0, 0.07, -0.5, 0.0);
        if !is_offbeat {
            play(Layer::Tense, Kick, 0, 0.26, 0.0, 0.0);
            play(Layer::Tense, Kick, 0, 0.14, 0.0, 0.5 * self.step_secs() * (1.0 + score.swing));
        }
        notes
    }
}
