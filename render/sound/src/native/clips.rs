use std::sync::{Arc, Mutex};

use wildstack_assets::Clip;

use super::mixer::lock;

static KEPT: Mutex<Vec<(Clip, Arc<[f32]>)>> = Mutex::new(Vec::new());

/// The first call for a clip synthesises it, with no lock held that the speakers wait for.
pub fn samples_of(clip: Clip) -> Arc<[f32]> {
    let kept = lock(&KEPT).iter().find(|(other, _)| *other == clip).map(|(_, samples)| samples.clone());
    kept.unwrap_or_else(|| {
        let samples: Arc<[f32]> = clip.samples().into();
        lock(&KEPT).push((clip, samples.clone()));
        samples
    })
}
