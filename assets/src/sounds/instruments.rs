//! The band. Each player has one clip, which is sped up or slowed down for other pitches.

use super::synth::{BELL, Timbre, Track, WOOD};

/// Two partials that are slightly apart beat, as a tremolo would.
const ELECTRIC_PIANO: Timbre =
    &[[1.0, 1.0, 0.6], [2.0, 0.3, 0.9], [2.012, 0.12, 0.9], [3.0, 0.1, 1.6], [7.0, 0.025, 7.0]];
const NYLON_STRING: Timbre = &[
    [1.0, 1.0, 0.7],
    [2.0, 0.55, 1.0],
    [3.0, 0.3, 1.5],
    [4.0, 0.12, 2.2],
    [5.0, 0.08, 3.0],
    [6.0, 0.04, 4.5],
];
const BASS_STRING: Timbre = &[[1.0, 1.0, 0.6], [2.0, 0.55, 0.9], [3.0, 0.25, 1.5], [4.0, 0.1, 2.5]];
const VIBRAPHONE: Timbre = &[[0.9985, 0.2, 0.7], [1.0, 1.0, 0.7], [4.0, 0.14, 2.5], [10.0, 0.015, 8.0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Piano,
    Guitar,
    Bass,
    Vibes,
    MusicBox,
    Marimba,
    Pizzicato,
    /// A brush that is stirred on a drum's head.
    Swish,
    /// A brush that taps it.
    Tap,
    Kick,
}

impl Instrument {
    pub const ALL: [Self; 10] = [
        Self::Piano,
        Self::Guitar,
        Self::Bass,
        Self::Vibes,
        Self::MusicBox,
        Self::Marimba,
        Self::Pizzicato,
        Self::Swish,
        Self::Tap,
        Self::Kick,
    ];

    /// That of its clip, as a MIDI number. A drum has none.
    pub(super) fn pitch(self) -> Option<u8> {
        match self {
            Self::Bass => Some(45),
            Self::Piano | Self::Guitar | Self::Pizzicato => Some(57),
            Self::Vibes | Self::MusicBox | Self::Marimba => Some(72),
            Self::Swish | Self::Tap | Self::Kick => None,
        }
    }

    pub(super) fn samples(self) -> Vec<f32> {
        let (mut track, pitch) = (Track::new(0), self.pitch().unwrap_or_default());
        match self {
            Self::Piano => track.tone(0.0, 1.9, pitch, ELECTRIC_PIANO, 1.0),
            Self::Guitar => track.tone(0.0, 1.5, pitch, NYLON_STRING, 1.0),
            Self::Bass => track.tone(0.0, 0.9, pitch, BASS_STRING, 1.0),
            Self::Vibes => track.tone(0.0, 1.8, pitch, VIBRAPHONE, 1.0),
            Self::MusicBox => track.tone(0.0, 1.8, pitch, BELL, 1.0),
            Self::Marimba => track.tone(0.0, 0.8, pitch, WOOD, 1.0),
            Self::Pizzicato => track.tone(0.0, 0.26, pitch, NYLON_STRING, 1.0),
            Self::Swish => track.rustle(0.0, 0.5, [2400.0, 4000.0], 0.35, 1.0),
            Self::Tap => track.rustle(0.0, 0.09, [5200.0, 4000.0], 0.06, 1.0),
            Self::Kick => track.thump(0.0, 0.2, [110.0, 55.0], 1.0),
        }
        track.with_peak(1.0)
    }
}
