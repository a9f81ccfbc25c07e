use std::f32::consts::TAU;

use super::Effect::*;
use super::*;

const RATE: f32 = CLIP_RATE as f32;
const EFFECTS: [Effect; 31] = [
    Throw,
    Land,
    Slide,
    Shuffle,
    Skip,
    Reverse,
    Wild,
    Swap,
    Flip,
    Stack(4),
    Slam,
    Uno,
    Caught,
    Count,
    Win,
    Sit,
    YourTurn,
    Run(1),
    SkipAll,
    Pour,
    Heavy(4),
    Heavy(6),
    Heavy(10),
    Boomerang,
    Deflect,
    Roulette,
    Reveal,
    Trade,
    Whirl,
    Out,
    HighFive,
];

fn note(effect: Effect, count: u32) -> Note {
    Sound { effect, pan: 0.0 }.note(count)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn strength_at(samples: &[f32], hertz: f32) -> f32 {
    let (mut x, mut y) = (0.0f32, 0.0f32);
    for (index, sample) in samples.iter().enumerate() {
        let (sin, cos) = (TAU * hertz * index as f32 / RATE).sin_cos();
        (x, y) = (x + sample * cos, y + sample * sin);
    }
    x.hypot(y)
}

/// Roughly the pitch around which its energy lies, by how steep it is for its size.
fn brightness(samples: &[f32]) -> f32 {
    let slopes: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
    (slopes / samples.iter().map(|sample| sample * sample).sum::<f32>()).sqrt() * RATE / TAU
}

#[test]
fn every_clip_starts_and_ends_without_a_click_and_has_no_offset() {
    let effects = EFFECTS.into_iter().flat_map(|effect| (0..8).map(move |count| note(effect, count).clip));
    for clip in effects.chain(Instrument::ALL.map(Clip::Instrument)) {
        let samples = clip.samples();
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(samples.len() < 2 * CLIP_RATE as usize && offset.abs() < 0.02 * peak(&samples), "{clip:?}");
        assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.001, "{clip:?}");
    }
}

#[test]
fn every_effect_is_heard_at_once_and_is_neither_loud_nor_shrill() {
    for effect in EFFECTS {
        let samples = note(effect, 0).clip.samples();
        assert!((0.1..0.61).contains(&peak(&samples)), "{effect:?}");
        assert!(peak(&samples[..480]) > 0.1 * peak(&samples), "{effect:?} is late");
        assert!((100.0..4500.0).contains(&brightness(&samples)), "{effect:?}: {}", brightness(&samples));
    }
    assert!((note(Shuffle, 0).clip.samples().len() as f32 / RATE - 0.7).abs() < 0.01);
}

#[test]
fn cards_never_sound_the_same_and_need_few_clips() {
    let notes: Vec<_> = (0..200).map(|count| note(Slide, count)).collect();
    assert!(notes.windows(2).all(|pair| pair[0] != pair[1]));
    let mut takes = Vec::new();
    for clip in notes.iter().map(|note| note.clip) {
        takes.extend((!takes.contains(&clip)).then_some(clip));
    }
    assert!(takes.len() == 4 && takes[0].samples() != takes[1].samples());
}

#[test]
fn a_stack_rises_with_its_size_up_to_a_limit() {
    let speed = |size| note(Stack(size), 0).speed;
    assert!((1..28).all(|size| speed(size) < speed(size + 1)) && speed(u8::MAX) < 3.0);
}

#[test]
fn a_card_that_is_worth_more_sounds_louder_and_longer() {
    let clips = [4, 6, 10].map(|cards| note(Heavy(cards), 0).clip.samples());
    assert!(clips.windows(2).all(|pair| peak(&pair[0]) < peak(&pair[1]) && pair[0].len() < pair[1].len()));
}

#[test]
fn any_pan_leaves_something_for_both_ears() {
    let pans = [-9.0, -0.5, f32::NAN, f32::INFINITY].map(|pan| Sound { effect: Land, pan }.note(0).pan);
    assert_eq!(pans, [-0.8, -0.4, 0.0, 0.8]);
}

#[test]
fn the_instruments_are_in_tune_within_five_cents() {
    for (instrument, pitch) in Instrument::ALL.into_iter().filter_map(|it| Some((it, it.pitch()?))) {
        let samples = instrument.samples();
        let at = |cents: i16| 440.0 * synth::ratio(f32::from(pitch) - 69.0 + f32::from(cents) / 100.0);
        let strengths = [-100, -10, 0, 10, 100].map(|cents| strength_at(&samples, at(cents)));
        assert!(strengths.iter().all(|&strength| strength <= strengths[2]), "{instrument:?}: {strengths:?}");
    }
}

#[test]
fn both_layers_of_every_tune_keep_to_the_white_keys() {
    for tune in Tune::ALL {
        for TuneNote { note, .. } in (0..400).flat_map(|step| tune.notes(step)) {
            let Clip::Instrument(instrument) = note.clip else { panic!("{note:?}") };
            let Some(own) = instrument.pitch() else { continue };
            let pitch = f32::from(own) + 12.0 * note.speed.log2();
            assert!((pitch - pitch.round()).abs() < 0.01, "{tune:?}: {note:?}");
            assert!([0, 2, 4, 5, 7, 9, 11].contains(&(pitch.round() as u8 % 12)), "{tune:?}: {note:?}");
        }
    }
}
