//! Plays the effects. The device is open only while there is sound, so a waiting table costs nothing.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, PoisonError, mpsc};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use wildstack_assets::Effect;

const STAYS_OPEN: Duration = Duration::from_secs(5);

pub fn play(effect: Effect) {
    static EFFECTS: LazyLock<mpsc::Sender<Effect>> = LazyLock::new(|| {
        let (sender, effects) = mpsc::channel();
        // Without a device the thread ends, and the game is silent.
        std::thread::spawn(move || {
            while effects.recv().ok().and_then(|first| play_until_quiet(first, &effects)).is_some() {}
        });
        sender
    });
    EFFECTS.send(effect).ok();
}

fn play_until_quiet(first: Effect, more: &mpsc::Receiver<Effect>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
    let coming = Arc::new(Mutex::new(VecDeque::new()));
    let going = coming.clone();
    let fill = move |output: &mut [f32], _: &_| {
        let mut going = going.lock().unwrap_or_else(PoisonError::into_inner);
        output
            .chunks_mut(config.channels.into())
            .for_each(|channels| channels.fill(going.pop_front().unwrap_or_default()));
    };
    let short =
        cpal::StreamConfig { buffer_size: cpal::BufferSize::Fixed(config.sample_rate / 30), ..config };
    let open = |config| device.build_output_stream(config, fill.clone(), drop, None);
    let stream = open(short).or_else(|_| open(config)).ok()?;
    stream.play().ok()?;
    for effect in std::iter::once(first).chain(std::iter::from_fn(|| more.recv_timeout(STAYS_OPEN).ok())) {
        let (samples, mut coming) =
            (effect.samples(config.sample_rate), coming.lock().unwrap_or_else(PoisonError::into_inner));
        let length = coming.len().max(samples.len());
        coming.resize(length, 0.0);
        coming.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
    }
    Some(())
}
