//! When the music plays, and how loud. Times are seconds on the clock of the speakers.

use wildstack_assets::{Layer, Note, Tune};

/// Music that isn't asked for again has faded away, and lets the speakers sleep, 30 s later.
const PLAYS_FOR: f64 = 27.0;
const FADES_FOR: f64 = 3.0;
const UNDER_SPEECH: f32 = 0.22;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Music {
    pub tune: Tune,
    pub is_tense: bool,
    pub is_under_speech: bool,
}

/// A level to make for, and the time in which to come two thirds of the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glide {
    pub level: f32,
    pub secs: f32,
}

impl Glide {
    /// For a volume that the player has changed.
    pub fn quickly_to(level: f32) -> Self {
        Self { level, secs: 0.02 }
    }
}

pub(crate) struct Conductor {
    music: Music,
    fades_at: f64,
    step: u32,
    step_at: f64,
}

impl Default for Conductor {
    fn default() -> Self {
        Self { music: Music::default(), fades_at: f64::MIN, step: 0, step_at: 0.0 }
    }
}

impl Conductor {
    /// Unless it `renews`, the music ends when it would have.
    pub fn ask_for(&mut self, music: Option<Music>, renews: bool, now: f64) {
        let Some(music) = music else { return self.fades_at = self.fades_at.min(now) };
        if music.tune != self.music.tune {
            self.step = 0;
        }
        (self.music, self.fades_at) = (music, if renews { now + PLAYS_FOR } else { self.fades_at });
    }

    pub fn is_playing(&self, now: f64) -> bool {
        now < self.fades_at + FADES_FOR
    }

    /// The level of all the music.
    pub fn whole(&self, now: f64) -> Glide {
        match self.music.is_under_speech {
            _ if now >= self.fades_at => Glide { level: 0.0, secs: 0.4 },
            true => Glide { level: UNDER_SPEECH, secs: 0.06 },
            false => Glide { level: 1.0, secs: 0.9 },
        }
    }

    /// The level of the tense layer within it.
    pub fn tension(&self) -> Glide {
        Glide { level: f32::from(self.music.is_tense), secs: 0.6 }
    }

    /// The notes of the steps that begin before `horizon` and haven't been given yet, with their times.
    pub fn take_notes(&mut self, now: f64, horizon: f64) -> Vec<(f64, Layer, Note)> {
        let mut notes = Vec::new();
        // After a pause it goes on where it was, and doesn't make up for lost time.
        self.step_at = self.step_at.max(now);
        while self.step_at < horizon && self.is_playing(self.step_at) {
            let of_step = self.music.tune.notes(self.step).into_iter();
            let heard = of_step.filter(|it| it.layer == Layer::Calm || self.music.is_tense);
            notes.extend(heard.map(|it| (self.step_at + f64::from(it.delay), it.layer, it.note)));
            self.step = self.step.wrapping_add(1);
            self.step_at += f64::from(self.music.tune.step_secs());
        }
        notes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn playing(music: Music) -> Conductor {
        let mut conductor = Conductor::default();
        conductor.ask_for(Some(music), true, 0.0);
        conductor
    }

    #[test]
    fn tension_adds_notes_and_moves_none() {
        let calm = playing(Music::default()).take_notes(0.0, 20.0);
        let mut tense = playing(Music { is_tense: true, ..Music::default() }).take_notes(0.0, 20.0);
        assert!(tense.len() > calm.len() + 100);
        tense.retain(|&(_, layer, _)| layer == Layer::Calm);
        assert_eq!(tense, calm);
    }

    #[test]
    fn a_stall_brings_no_burst_of_missed_notes() {
        let mut conductor = playing(Music::default());
        conductor.take_notes(0.0, 1.0);
        let notes = conductor.take_notes(20.0, 21.0);
        assert!((1..20).contains(&notes.len()) && notes.iter().all(|&(at, ..)| at >= 20.0));
    }
}
