//! What the speakers and a microphone have in common.

use std::sync::Mutex;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Error, ErrorKind, Stream, StreamConfig};

use super::mixer::lock;
use crate::setup::{Device, Devices};

/// ALSA lists every way to reach a card, and every filter. Of a card, only `plughw` takes any format.
const ALSA_PLUMBING: &str = "null default sysdefault hw front rear side center_lfe surround iec958 hdmi dmix \
    dsnoop usbstream lavrate samplerate speexrate speex upmix vdownmix oss";

type Watcher = Box<dyn Fn(&str) + Send>;

/// The id of the chosen microphone, and who is told of it.
static MICROPHONE: Mutex<(String, Option<Watcher>)> = Mutex::new((String::new(), None));

#[derive(Clone, Copy)]
pub enum Direction {
    In,
    Out,
}

/// Gives the id of the chosen microphone, and tells `changed` of later ones until it is called again.
pub fn chosen_microphone(changed: impl Fn(&str) + Send + 'static) -> String {
    let (id, watcher) = &mut *lock(&MICROPHONE);
    *watcher = Some(Box::new(changed));
    id.clone()
}

pub(super) fn choose_microphone(id: String) {
    let (chosen, watcher) = &mut *lock(&MICROPHONE);
    if *chosen != id {
        watcher.iter().for_each(|changed| changed(&id));
        *chosen = id;
    }
}

fn devices(direction: Direction) -> impl Iterator<Item = cpal::Device> {
    cpal::default_host().devices().into_iter().flatten().filter(move |device| match direction {
        Direction::In => device.supports_input(),
        Direction::Out => device.supports_output(),
    })
}

fn is_plumbing(id: &str) -> bool {
    let plugin = id.strip_prefix("alsa:").and_then(|name| name.split(':').next()).unwrap_or_default();
    ALSA_PLUMBING.split_whitespace().any(|it| it == plugin) || plugin.starts_with("surround")
}

/// Asking the system can take a second, so that is done on a thread of its own.
pub async fn list_devices() -> Devices {
    let list = |direction| {
        let named = devices(direction).filter_map(|device| {
            Some(Device {
                id: device.id().ok()?.to_string(),
                name: device.description().ok()?.name().to_owned(),
            })
        });
        let mut listed = Vec::<Device>::new();
        for device in named.filter(|device| !is_plumbing(&device.id)) {
            // ALSA has each card again by its number, which changes from day to day.
            let is_repeat = cfg!(target_os = "linux") && listed.iter().any(|it| it.name == device.name);
            listed.extend((!is_repeat).then_some(device));
        }
        listed
    };
    let (sender, listed) = futures::channel::oneshot::channel();
    std::thread::spawn(move || {
        sender.send(Devices { microphones: list(Direction::In), speakers: list(Direction::Out) }).ok()
    });
    listed.await.unwrap_or_default()
}

/// Opens the device with this `id`, or failing that the system's choice. Says whether it was the first.
pub fn open_device(
    direction: Direction,
    id: &str,
    open: impl Fn(cpal::Device) -> Result<Stream, Error>,
) -> Result<(Stream, bool), Error> {
    let is_chosen = |device: &cpal::Device| device.id().is_ok_and(|it| it.to_string() == id);
    if !id.is_empty()
        && let Some(Ok(stream)) = devices(direction).find(is_chosen).map(&open)
    {
        return Ok((stream, true));
    }
    let usual = match direction {
        Direction::In => cpal::default_host().default_input_device(),
        Direction::Out => cpal::default_host().default_output_device(),
    };
    Ok((open(usual.ok_or(ErrorKind::DeviceNotAvailable)?)?, false))
}

/// A gap in the sound is no failure, and a failure is told once.
pub fn on_failure(tell: impl Fn(Error)) -> impl FnMut(Error) {
    let mut has_told = false;
    move |error| {
        let has_ended = matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
        if has_ended && !std::mem::replace(&mut has_told, true) {
            tell(error);
        }
    }
}

/// With a buffer of 20 ms if the device allows, since its own may be long.
pub fn start_stream(
    config: StreamConfig,
    build: impl Fn(StreamConfig) -> Result<Stream, Error>,
) -> Result<Stream, Error> {
    let short = StreamConfig { buffer_size: BufferSize::Fixed(config.sample_rate / 50), ..config };
    let stream = build(short).or_else(|_| build(config))?;
    stream.play().map(|()| stream)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_cards_servers_and_the_players_own_devices_are_on_offer() {
        let plumbing = ["alsa:null", "alsa:hw:CARD=PCH,DEV=0", "alsa:surround51:CARD=PCH", "alsa:upmix"];
        let offered = ["alsa:plughw:CARD=PCH,DEV=0", "alsa:pipewire", "alsa:headset", "wasapi:{0.0.1}"];
        assert_eq!([plumbing, offered].map(|ids| ids.map(super::is_plumbing)), [[true; 4], [false; 4]]);
    }
}
