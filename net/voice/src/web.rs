//! Voice in a browser, which has the codec, the jitter buffer and the echo canceller built in.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AnalyserNode, AudioContext, HtmlAudioElement, MediaStream, MediaStreamAudioSourceNode, MediaStreamTrack,
    RtcPeerConnection, RtcRtpSender, RtcRtpTransceiver, RtcRtpTransceiverDirection,
};
use wildstack_net_types::SoundFault;
use wildstack_platform::{describe, listen, property, spawn};
use wildstack_sound::{send_to_speakers, setup, watch_setup};
use wildstack_transport::{AudioLine, EventSink, SharedAudioLine};

use crate::event::SoundEvent;

const CONSTRAINTS: &str = r#"{"audio":{"echoCancellation":true,"noiseSuppression":true,"autoGainControl":true,
    "deviceId":{}}}"#;

/// The microphone and the speakers. Dropping it frees both.
pub struct Sound {
    shared: Rc<Shared>,
    _gestures: Vec<EventListener>,
}

struct Shared {
    report: EventSink<SoundEvent>,
    /// Only for the meters.
    context: Option<AudioContext>,
    wants_mic: Cell<bool>,
    /// The id of the microphone that the player has chosen.
    chosen_mic: RefCell<String>,
    /// Counts the requests for one, of which only the last is heeded.
    mic_requests: Cell<u32>,
    mic: RefCell<Option<Microphone>>,
    lines: RefCell<Vec<Weak<Ends>>>,
    asked_for_gesture: Cell<bool>,
}

struct Microphone {
    track: MediaStreamTrack,
    meter: Option<Meter>,
    _ending: EventListener,
}

impl Drop for Microphone {
    fn drop(&mut self) {
        self.track.stop();
    }
}

struct Meter(MediaStreamAudioSourceNode, AnalyserNode);

impl Meter {
    fn new(context: Option<&AudioContext>, stream: &MediaStream) -> Option<Self> {
        let meter = Self(context?.create_media_stream_source(stream).ok()?, context?.create_analyser().ok()?);
        meter.0.connect_with_audio_node(&meter.1).ok()?;
        Some(meter)
    }

    fn level(&self) -> f32 {
        let mut samples = [0.0; 2048];
        self.1.get_float_time_domain_data(&mut samples);
        (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
    }
}

impl Sound {
    pub fn new(report: EventSink<SoundEvent>) -> Self {
        let (wants_mic, mic_requests, mic, lines, asked_for_gesture) = Default::default();
        let shared = Rc::new(Shared {
            report,
            context: AudioContext::new().ok(),
            wants_mic,
            chosen_mic: setup().microphone.into(),
            mic_requests,
            mic,
            lines,
            asked_for_gesture,
        });
        let watching = Rc::downgrade(&shared);
        watch_setup(move || watching.upgrade().iter().for_each(Shared::follow_setup));
        // A browser lets sound start only after a gesture.
        let mut gestures = Vec::new();
        for (window, event) in web_sys::window()
            .iter()
            .flat_map(|window| [(window, "pointerup"), (window, "click"), (window, "keydown")])
        {
            let shared = shared.clone();
            gestures.push(listen(window, event, move |_: JsValue| shared.play()));
        }
        Self { shared, _gestures: gestures }
    }

    pub fn set_mic(&self, on: bool) {
        self.shared.wants_mic.set(on);
        self.shared.replace_mic(self.shared.chosen_mic.borrow().clone());
    }

    pub fn mic_level(&self) -> f32 {
        self.shared.mic.borrow().as_ref().and_then(|mic| mic.meter.as_ref()).map_or(0.0, Meter::level)
    }

    pub fn line(&self) -> Line {
        let ends = Rc::new(Ends {
            shared: self.shared.clone(),
            player: HtmlAudioElement::new().ok(),
            attached: RefCell::default(),
        });
        ends.follow_setup();
        let mut lines = self.shared.lines.borrow_mut();
        lines.retain(|line| line.strong_count() > 0);
        lines.push(Rc::downgrade(&ends));
        Line(ends)
    }
}

impl Drop for Sound {
    fn drop(&mut self) {
        self.set_mic(false);
        self.shared.context.iter().for_each(|context| drop(context.close()));
    }
}

fn explain(error: JsValue) -> SoundFault {
    match js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
        Some("NotAllowedError" | "SecurityError") => SoundFault::SiteForbidden,
        Some("NotFoundError" | "OverconstrainedError") => SoundFault::NoMicrophone,
        Some("NotReadableError" | "AbortError") => SoundFault::Unreadable,
        _ => SoundFault::Other(describe(error)),
    }
}

impl Shared {
    fn follow_setup(self: &Rc<Self>) {
        self.lines.borrow().iter().filter_map(Weak::upgrade).for_each(|line| line.follow_setup());
        let chosen = setup().microphone;
        if self.chosen_mic.replace(chosen.clone()) != chosen {
            self.replace_mic(chosen);
        }
    }

    /// Closes the one that is open, and if one is wanted, opens that with this `id` or else the usual one.
    fn replace_mic(self: &Rc<Self>, id: String) {
        let (shared, request) = (self.clone(), self.mic_requests.get() + 1);
        self.mic_requests.set(request);
        self.use_mic(None);
        if !self.wants_mic.get() {
            return;
        }
        spawn(async move {
            let mut opened = shared.open_mic(&id).await;
            if !id.is_empty() && matches!(opened, Err(SoundFault::NoMicrophone | SoundFault::Unreadable)) {
                opened = shared.open_mic("").await;
            }
            match opened {
                _ if shared.mic_requests.get() != request => {}
                Ok(mic) => {
                    shared.use_mic(Some(mic));
                    shared.play();
                    (shared.report)(SoundEvent::MicOpened);
                }
                Err(fault) => (shared.report)(SoundEvent::MicFailed(fault)),
            }
        });
    }

    async fn open_mic(self: &Rc<Self>, id: &str) -> Result<Microphone, SoundFault> {
        let window =
            web_sys::window().filter(web_sys::Window::is_secure_context).ok_or(SoundFault::NeedsHttps)?;
        let ask = || {
            let constraints = js_sys::JSON::parse(CONSTRAINTS)?;
            if !id.is_empty() {
                js_sys::Reflect::set(&property(&constraints, "audio.deviceId"), &"exact".into(), &id.into())?;
            }
            window.navigator().media_devices()?.get_user_media_with_constraints(constraints.unchecked_ref())
        };
        let stream: MediaStream =
            JsFuture::from(ask().map_err(explain)?).await.map_err(explain)?.unchecked_into();
        let track: MediaStreamTrack = stream.get_audio_tracks().get(0).unchecked_into();
        let (shared, is_chosen) = (Rc::downgrade(self), !id.is_empty());
        let ending = listen(&track, "ended", move |_: JsValue| match shared.upgrade() {
            Some(shared) if is_chosen => spawn(async move { shared.replace_mic(String::new()) }),
            Some(shared) => (shared.report)(SoundEvent::MicFailed(SoundFault::Unplugged)),
            None => {}
        });
        Ok(Microphone { track, meter: Meter::new(self.context.as_ref(), &stream), _ending: ending })
    }

    fn use_mic(&self, mic: Option<Microphone>) {
        self.mic.replace(mic);
        self.lines.borrow().iter().filter_map(Weak::upgrade).for_each(|line| line.send_mic());
    }

    fn play(self: &Rc<Self>) {
        self.context.iter().for_each(|context| drop(context.resume()));
        for line in self
            .lines
            .borrow()
            .iter()
            .filter_map(Weak::upgrade)
            .filter(|line| line.attached.borrow().is_some())
        {
            let Some(starting) = line.player.as_ref().filter(|it| it.paused()).and_then(|it| it.play().ok())
            else {
                continue;
            };
            let (shared, line) = (self.clone(), Rc::downgrade(&line));
            spawn(async move {
                let refused = JsFuture::from(starting).await.is_err() && line.strong_count() > 0;
                if refused && !shared.asked_for_gesture.replace(true) {
                    (shared.report)(SoundEvent::SpeakersFailed(SoundFault::NeedsGesture));
                }
            });
        }
    }
}

/// This end of one call.
pub struct Line(Rc<Ends>);

struct Ends {
    shared: Rc<Shared>,
    player: Option<HtmlAudioElement>,
    attached: RefCell<Option<(RtcRtpSender, Option<Meter>)>>,
}

impl Ends {
    fn follow_setup(&self) {
        let (Some(player), setup) = (&self.player, setup()) else { return };
        player.set_volume(setup.volumes.voices.clamp(0.0, 1.0).into());
        send_to_speakers(player, &setup.speakers);
    }

    fn send_mic(&self) {
        if let Some((sender, _)) = &*self.attached.borrow() {
            let replacing =
                JsFuture::from(sender.replace_track(self.shared.mic.borrow().as_ref().map(|mic| &mic.track)));
            // It fails only on a call that has ended.
            spawn(async move { drop(replacing.await) });
        }
    }
}

impl Drop for Ends {
    fn drop(&mut self) {
        self.player.iter().for_each(|player| player.set_src_object(None));
    }
}

impl AudioLine for Ends {
    fn attach(&self, connection: &RtcPeerConnection) -> Result<(), JsValue> {
        let offered = connection.get_transceivers().get(0).dyn_into::<RtcRtpTransceiver>();
        let transceiver = offered.unwrap_or_else(|_| connection.add_transceiver_with_str("audio"));
        transceiver.set_direction(RtcRtpTransceiverDirection::Sendrecv);
        let heard = MediaStream::new()?;
        heard.add_track(&transceiver.receiver().track());
        self.player.iter().for_each(|player| player.set_src_object(Some(&heard)));
        self.attached.replace(Some((transceiver.sender(), Meter::new(self.shared.context.as_ref(), &heard))));
        self.send_mic();
        self.shared.play();
        Ok(())
    }
}

impl Line {
    pub fn audio(&self) -> SharedAudioLine {
        self.0.clone()
    }

    pub fn set_muted(&self, muted: bool) {
        self.0.player.iter().for_each(|player| player.set_muted(muted));
    }

    pub fn level(&self) -> f32 {
        self.0.attached.borrow().as_ref().and_then(|(_, meter)| meter.as_ref()).map_or(0.0, Meter::level)
    }
}
