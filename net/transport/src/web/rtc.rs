use std::rc::Rc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    MessageEvent, RtcConfiguration, RtcDataChannel, RtcDataChannelEvent, RtcDataChannelState,
    RtcDataChannelType, RtcIceCandidateInit, RtcIceConnectionState, RtcPeerConnection,
    RtcPeerConnectionIceEvent, RtcSdpType, RtcSessionDescriptionInit,
};
use wildstack_net_types::limits::MAX_UNSENT_BYTES;
use wildstack_net_types::{Candidate, CandidatePair, IceServer, Signal};
use wildstack_platform::{describe, listen, sleep};

use crate::transport::{EventSink, Link, LinkEvent};

/// How long a link that is dropped may take to deliver its last messages.
const FLUSH_TIME: Duration = Duration::from_secs(2);

/// Chromium allows a page 500 connections.
pub fn link_room() -> usize {
    400
}

/// This end of a call's sound.
pub trait AudioLine {
    /// Takes the audio that an offer has set up, or adds some to be offered.
    fn attach(&self, connection: &RtcPeerConnection) -> Result<(), JsValue>;
}

pub type SharedAudioLine = Rc<dyn AudioLine>;

/// A WebRTC connection with a reliable, ordered data channel, or else with a voice each way.
pub struct RtcConnection(mpsc::UnboundedSender<Job>);

enum Job {
    Signal(Signal),
    Send(Vec<u8>),
    Inspect,
    Close,
    /// These come from the connection.
    Report(LinkEvent),
    Channel(RtcDataChannel),
}

enum Start {
    Negotiate { offer: Option<String>, voice: Option<SharedAudioLine> },
    Adopt(RtcDataChannel),
}

impl RtcConnection {
    /// Whether it can reach a TURN server over TCP or TLS.
    pub const HAS_TCP: bool = true;

    /// Starts a link: as the side that calls, or as the side that answers `offer`.
    pub fn new(
        ice: &[IceServer],
        offer: Option<String>,
        voice: Option<SharedAudioLine>,
        report: EventSink<LinkEvent>,
    ) -> Self {
        Self::start(connect(ice), Start::Negotiate { offer, voice }, report)
    }

    /// Answers `offer`. A page has only the one thread.
    pub fn for_spectator(ice: &[IceServer], offer: String, report: EventSink<LinkEvent>) -> Self {
        Self::new(ice, Some(offer), None, report)
    }

    /// Goes on with a connection whose `channel` is open.
    pub(super) fn adopt(
        connection: RtcPeerConnection,
        channel: RtcDataChannel,
        report: EventSink<LinkEvent>,
    ) -> Self {
        Self::start(Ok(connection), Start::Adopt(channel), report)
    }

    fn start(
        connection: Result<RtcPeerConnection, JsValue>,
        start: Start,
        report: EventSink<LinkEvent>,
    ) -> Self {
        let (sender, jobs) = mpsc::unbounded();
        let own_jobs = sender.clone();
        wildstack_platform::spawn(async move {
            let outcome = async {
                let connection = connection?;
                let outcome = run(&connection, start, own_jobs, jobs, &report).await;
                connection.close();
                outcome
            };
            if let Err(error) = outcome.await {
                tracing::debug!("a link failed: {}", describe(error));
            }
            report(LinkEvent::Closed);
        });
        Self(sender)
    }
}

impl Link for RtcConnection {
    fn signal(&self, signal: Signal) {
        self.0.unbounded_send(Job::Signal(signal)).ok();
    }

    fn inspect(&self) {
        self.0.unbounded_send(Job::Inspect).ok();
    }

    fn send(&self, message: Vec<u8>) {
        self.0.unbounded_send(Job::Send(message)).ok();
    }
}

impl Drop for RtcConnection {
    fn drop(&mut self) {
        self.0.unbounded_send(Job::Close).ok();
    }
}

fn connect(ice: &[IceServer]) -> Result<RtcPeerConnection, JsValue> {
    let config = serde_json::json!({ "iceServers": ice }).to_string();
    RtcPeerConnection::new_with_configuration(
        &js_sys::JSON::parse(&config)?.unchecked_into::<RtcConfiguration>(),
    )
}

/// Turns events of the page into jobs.
struct Watcher {
    jobs: mpsc::UnboundedSender<Job>,
    listeners: Vec<EventListener>,
}

impl Watcher {
    fn on<E: JsCast>(
        &mut self,
        target: &web_sys::EventTarget,
        event: &'static str,
        job: impl Fn(E) -> Option<Job> + 'static,
    ) {
        let jobs = self.jobs.clone();
        self.listeners
            .push(listen(target, event, move |event| drop(job(event).map(|job| jobs.unbounded_send(job)))));
    }

    fn watch_connection(&mut self, connection: &RtcPeerConnection) {
        self.on(connection, "icecandidate", |event: RtcPeerConnectionIceEvent| {
            let candidate = Some(event.candidate()?.candidate()).filter(|candidate| !candidate.is_empty())?;
            Some(Job::Report(LinkEvent::Signal(Signal::Candidate(candidate))))
        });
        self.on(connection, "datachannel", |event: RtcDataChannelEvent| Some(Job::Channel(event.channel())));
        let watched = connection.clone();
        self.on(connection, "iceconnectionstatechange", move |_: JsValue| {
            Some(Job::Report(match watched.ice_connection_state() {
                RtcIceConnectionState::Connected | RtcIceConnectionState::Completed => {
                    LinkEvent::Reachable(true)
                }
                RtcIceConnectionState::Disconnected => LinkEvent::Reachable(false),
                RtcIceConnectionState::Failed | RtcIceConnectionState::Closed => LinkEvent::Closed,
                _ => return None,
            }))
        });
    }

    fn watch_channel(&mut self, channel: &RtcDataChannel) {
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);
        self.on(channel, "open", |_: JsValue| Some(Job::Report(LinkEvent::Open)));
        self.on(channel, "close", |_: JsValue| Some(Job::Report(LinkEvent::Closed)));
        self.on(channel, "message", |event: MessageEvent| {
            // Text is no message of ours, and goes on as an empty one, which is malformed.
            let bytes = event
                .data()
                .dyn_ref::<js_sys::ArrayBuffer>()
                .map(|buffer| js_sys::Uint8Array::new(buffer).to_vec());
            Some(Job::Report(LinkEvent::Message(bytes.unwrap_or_default())))
        });
        if channel.ready_state() == RtcDataChannelState::Open {
            self.jobs.unbounded_send(Job::Report(LinkEvent::Open)).ok();
        }
    }
}

async fn set_remote(connection: &RtcPeerConnection, kind: RtcSdpType, sdp: &str) -> Result<(), JsValue> {
    let description = RtcSessionDescriptionInit::new(kind);
    description.set_sdp(sdp);
    JsFuture::from(connection.set_remote_description(&description)).await.map(drop)
}

async fn report_pair(connection: &RtcPeerConnection, report: &EventSink<LinkEvent>) -> Option<()> {
    let stats: js_sys::Map = JsFuture::from(connection.get_stats()).await.ok()?.unchecked_into();
    let json = String::from(js_sys::JSON::stringify(&js_sys::Array::from(&stats.values())).ok()?);
    let stats: Vec<serde_json::Value> = serde_json::from_str(&json).ok()?;
    let by_id = |id: &serde_json::Value| stats.iter().find(|entry| entry["id"] == *id);
    // Firefox marks the pair itself.
    let named = stats.iter().find_map(|entry| by_id(entry.get("selectedCandidatePairId")?));
    let pair = named.or_else(|| stats.iter().find(|entry| entry["selected"] == true))?;
    let [local, remote] = ["localCandidateId", "remoteCandidateId"].map(|end| {
        let it = by_id(&pair[end])?;
        let kind = if it["relayProtocol"].is_string() { "relay" } else { it["candidateType"].as_str()? };
        Some(Candidate::new(
            kind,
            it["address"].as_str().filter(|it| !it.is_empty()).unwrap_or("hidden"),
            &it["port"],
        ))
    });
    report(LinkEvent::CandidatePair(CandidatePair { local: local?, remote: remote? }));
    Some(())
}

/// Sends the offer, or the answer to `offer`, and gives the channel if this side makes one.
async fn negotiate(
    connection: &RtcPeerConnection,
    offer: Option<String>,
    voice: &Option<SharedAudioLine>,
    watcher: &mut Watcher,
    report: &EventSink<LinkEvent>,
) -> Result<Option<RtcDataChannel>, JsValue> {
    let mut channel = None;
    let (description, signal): (JsValue, fn(String) -> Signal) = match offer {
        Some(sdp) => {
            set_remote(connection, RtcSdpType::Offer, &sdp).await?;
            voice.iter().try_for_each(|line| line.attach(connection))?;
            (JsFuture::from(connection.create_answer()).await?, Signal::Answer)
        }
        None => {
            match voice {
                Some(line) => line.attach(connection)?,
                None => watcher.watch_channel(channel.insert(connection.create_data_channel("wildstack"))),
            }
            (JsFuture::from(connection.create_offer()).await?, Signal::Offer)
        }
    };
    let description: RtcSessionDescriptionInit = description.unchecked_into();
    report(LinkEvent::Signal(signal(description.get_sdp().unwrap_or_default())));
    JsFuture::from(connection.set_local_description(&description)).await?;
    Ok(channel)
}

async fn run(
    connection: &RtcPeerConnection,
    start: Start,
    own_jobs: mpsc::UnboundedSender<Job>,
    mut jobs: mpsc::UnboundedReceiver<Job>,
    report: &EventSink<LinkEvent>,
) -> Result<(), JsValue> {
    let mut watcher = Watcher { jobs: own_jobs, listeners: Vec::new() };
    watcher.watch_connection(connection);
    let (mut channel, voice) = match start {
        Start::Negotiate { offer, voice } => {
            (negotiate(connection, offer, &voice, &mut watcher, report).await?, voice)
        }
        Start::Adopt(channel) => {
            watcher.watch_channel(&channel);
            watcher.jobs.unbounded_send(Job::Inspect).ok();
            (Some(channel), None)
        }
    };
    while let Some(job) = jobs.next().await {
        match (job, &channel) {
            (Job::Send(_), Some(channel)) if channel.buffered_amount() as usize > MAX_UNSENT_BYTES => break,
            (Job::Send(message), Some(channel)) => channel.send_with_u8_array(&message)?,
            (Job::Signal(Signal::Answer(sdp)), _) => set_remote(connection, RtcSdpType::Answer, &sdp).await?,
            (Job::Signal(Signal::Candidate(candidate)), _) => {
                let candidate = RtcIceCandidateInit::new(&candidate);
                candidate.set_sdp_m_line_index(Some(0));
                // One candidate that can't be used doesn't spoil the others.
                JsFuture::from(
                    connection.add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&candidate)),
                )
                .await
                .ok();
            }
            (Job::Inspect, _) => _ = report_pair(connection, report).await,
            (Job::Report(event @ LinkEvent::Reachable(true)), _) => {
                report(event);
                report_pair(connection, report).await;
            }
            (Job::Channel(opened), None) if voice.is_none() => watcher.watch_channel(channel.insert(opened)),
            (Job::Close, Some(channel)) => {
                // The channel sends what it holds before it closes; the connection would not wait.
                channel.close();
                let closed = async {
                    while !matches!(jobs.next().await, Some(Job::Report(LinkEvent::Closed)) | None) {}
                };
                futures::future::select(std::pin::pin!(closed), std::pin::pin!(sleep(FLUSH_TIME))).await;
                break;
            }
            // A link has one channel: a peer that opens more is up to no good.
            (Job::Close | Job::Channel(_) | Job::Report(LinkEvent::Closed), _) => break,
            (Job::Report(event), _) => report(event),
            (Job::Send(_) | Job::Signal(Signal::Offer(_)), _) => {}
        }
    }
    Ok(())
}
