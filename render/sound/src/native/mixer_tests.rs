use std::sync::{Arc, Mutex};

use wildstack_assets::{Effect, Sound, Tune};

use super::mixer::*;
use crate::{Music, Volumes};

fn record(mixer: &mut Mixer, secs: f32, rate: u32) -> Stereo {
    let mut all = Stereo::default();
    for _ in 0..(secs * 100.0).round() as u32 {
        all.iter_mut().zip(mixer.next_frame(rate)).for_each(|(all, frame)| all.extend(frame));
    }
    all
}

/// Keeps the music going meanwhile, as a player would.
fn record_music(mixer: &mut Mixer, music: Music, secs: u32) -> Vec<f32> {
    let second = |_| {
        mixer.ask_for(Some(music), true);
        let [left, _] = record(mixer, 1.0, SAMPLE_RATE);
        left
    };
    (0..secs).flat_map(second).collect()
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn add(mixer: &mut Mixer, effect: Effect, pan: f32) {
    mixer.add_effect(Sound { effect, pan }.note(0));
}

/// Keeps what it is shown, as an echo canceller would, and hums.
#[derive(Default)]
struct Hum(Stereo);

impl Voices for Hum {
    fn speech(&mut self) -> [f32; FRAME_SAMPLES] {
        [0.125; FRAME_SAMPLES]
    }

    fn pass_on(&mut self, heard: Stereo, _: u32) -> Stereo {
        self.0.iter_mut().zip(&heard).for_each(|(all, frame)| all.extend(frame));
        heard
    }
}

#[test]
fn the_echo_canceller_is_shown_effects_music_and_voices_at_their_volumes() {
    let busy_mixer = || {
        let mut mixer = Mixer::default();
        mixer.volumes = Volumes { music: 0.3, effects: 0.7, voices: 0.5 };
        mixer.ask_for(Some(Music::default()), true);
        add(&mut mixer, Effect::Uno, -1.0);
        mixer
    };
    let (mut mixer, hum) = (busy_mixer(), Arc::new(Mutex::new(Hum::default())));
    mixer.set_voices(Arc::downgrade(&hum) as _);
    let (heard, alone) = (record(&mut mixer, 2.0, SAMPLE_RATE), record(&mut busy_mixer(), 2.0, SAMPLE_RATE));
    assert!(heard == lock(&hum).0);
    assert!(heard.concat().iter().zip(alone.concat()).all(|(heard, alone)| *heard == alone + 0.0625));

    drop(hum);
    assert_eq!(mixer.next_frame(44_100).map(|channel| channel.len()), [441; 2]);
}

#[test]
fn an_effect_starts_in_the_next_frame_on_its_own_side_and_lasts_as_long_at_any_rate() {
    for (rate, pan, near) in [(44_100, -1.0, 0), (96_000, 1.0, 1)] {
        let mut mixer = Mixer::default();
        add(&mut mixer, Effect::Shuffle, pan);
        let heard = record(&mut mixer, 1.0, rate);
        assert!(peak(&heard[near][..rate as usize / 100]) > 0.02);
        assert!(level(&heard[near]) > 4.0 * level(&heard[1 - near]));
        let end = heard[near].iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!((end as f32 / rate as f32 - 0.7).abs() < 0.01);
    }
}

#[test]
fn many_effects_at_once_do_not_clip_and_the_next_is_as_loud_as_ever() {
    let (mut mixer, mut fresh) = (Mixer::default(), Mixer::default());
    (0..500).for_each(|_| add(&mut mixer, Effect::Slam, 0.5));
    assert!((0.8..0.91).contains(&peak(&record(&mut mixer, 2.0, SAMPLE_RATE).concat())));
    let [after, alone] = [&mut mixer, &mut fresh].map(|mixer| {
        add(mixer, Effect::Land, 0.0);
        level(&record(mixer, 0.5, SAMPLE_RATE)[0])
    });
    assert!(after > 0.99 * alone);
}

#[test]
fn every_tune_keeps_an_even_level_with_no_gap_or_click_from_chorus_to_chorus() {
    for tune in Tune::ALL {
        let heard = &record_music(&mut Mixer::default(), Music { tune, ..Music::default() }, 90)[144_000..];
        let (whole, steepest) =
            (level(heard), heard.windows(2).map(|it| (it[1] - it[0]).abs()).fold(0.0, f32::max));
        assert!((0.05..0.1).contains(&whole) && peak(heard) < 0.7, "{tune:?}: {whole}, {}", peak(heard));
        assert!(steepest < 0.1, "{tune:?}: {steepest}");
        for stretch in heard.chunks_exact(72_000).map(level) {
            assert!((0.5..1.6).contains(&(stretch / whole)), "{tune:?}: {stretch} of {whole}");
        }
    }
}

#[test]
fn the_music_ducks_fast_under_speech_and_tightens_gradually() {
    let calm = Music::default();
    let [plain, ducked, tense] =
        [calm, Music { is_under_speech: true, ..calm }, Music { is_tense: true, ..calm }].map(|music| {
            let mut mixer = Mixer::default();
            record_music(&mut mixer, calm, 5);
            record_music(&mut mixer, music, 6)
        });
    assert!(level(&ducked[12_000..24_000]) < 0.3 * level(&plain[12_000..24_000]));
    let added: Vec<_> = tense.iter().zip(&plain).map(|(tense, plain)| tense - plain).collect();
    let (at_first, later) = (level(&added[..12_000]), level(&added[144_000..]));
    assert!(at_first < 0.5 * later && (0.35..1.0).contains(&(later / level(&plain))), "{at_first}, {later}");
}

#[test]
fn the_speakers_are_let_go_once_the_music_has_faded() {
    let mut mixer = Mixer::default();
    assert!(!mixer.needs_speakers());
    mixer.ask_for(Some(Music::default()), true);
    let [left, _] = record(&mut mixer, 29.9, SAMPLE_RATE);
    assert!(mixer.needs_speakers() && level(&left[25 * 48_000..][..48_000]) > 0.02);
    assert!(peak(&record(&mut mixer, 0.2, SAMPLE_RATE)[0]) < 0.001 && !mixer.needs_speakers());

    assert!(level(&record_music(&mut mixer, Music::default(), 3)) > 0.02);
    mixer.ask_for(None, true);
    record(&mut mixer, 3.1, SAMPLE_RATE);
    assert!(!mixer.needs_speakers());
}
