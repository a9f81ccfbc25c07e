use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use rtc::ice::mdns::MulticastDnsMode;
use tokio::sync::mpsc;
use webrtc::data_channel::{DataChannel, DataChannelEvent};
use webrtc::error::Result;
use webrtc::media_stream::track_remote::TrackRemote;
use webrtc::peer_connection::{
    PeerConnection, PeerConnectionBuilder, PeerConnectionEventHandler, RTCConfigurationBuilder,
    RTCIceCandidateInit, RTCIceConnectionState, RTCIceServer, RTCPeerConnectionIceEvent,
    RTCPeerConnectionState, RTCSessionDescription, SettingEngineBuilder,
};
use wildstack_net_types::limits::MAX_UNSENT_BYTES;
use wildstack_net_types::{Candidate, CandidatePair, IceServer, Signal};

use super::audio::{self, SharedAudioLine};
use crate::transport::{EventSink, Link, LinkEvent};

/// How long a link that is dropped may take to deliver its last messages.
const FLUSH_TIME: Duration = Duration::from_secs(2);
/// Finding a route waits for up to two of these, and the library's own is 200 ms.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// For each pair of candidates: two seconds' worth.
const MOST_CHECKS: u16 = 40;
/// What a handshake's end has to send, the library leaves lying until its next timer, twice for 200 ms. So a
/// caller wakes it this often between the two handshakes.
const NUDGE_INTERVAL: Duration = Duration::from_millis(5);
/// The library doesn't repeat a refresh that a TURN server answers with "stale nonce", so the next one
/// must come well within any server's lifetime of an allocation, and of the new nonce.
const TURN_REFRESH: Duration = Duration::from_secs(5);
/// For saving, the window, sound and the signalling sockets.
const FILES_RESERVED: usize = 48;

/// A WebRTC connection with a reliable, ordered data channel, or else with a voice each way.
pub struct RtcConnection(mpsc::UnboundedSender<Job>);

enum Job {
    Signal(Signal),
    Send(Vec<u8>),
    Inspect,
    Close,
    /// These come from the connection.
    Candidate(String),
    Channel(Arc<dyn DataChannel>),
    State(RTCPeerConnectionState),
    RouteFound,
}

impl RtcConnection {
    /// Whether it can reach a TURN server over TCP or TLS.
    pub const HAS_TCP: bool = false;

    /// Starts a link: as the side that calls, or as the side that answers `offer`.
    pub fn new(
        ice: &[IceServer],
        offer: Option<String>,
        voice: Option<SharedAudioLine>,
        report: EventSink<LinkEvent>,
    ) -> Self {
        let (link, task) = Self::with_task(ice, offer, voice, report);
        wildstack_platform::spawn(task);
        link
    }

    /// Answers `offer`, away from the thread that carries the players.
    pub fn for_spectator(ice: &[IceServer], offer: String, report: EventSink<LinkEvent>) -> Self {
        let (link, task) = Self::with_task(ice, Some(offer), None, report);
        wildstack_platform::spawn_aside(task);
        link
    }

    fn with_task(
        ice: &[IceServer],
        offer: Option<String>,
        voice: Option<SharedAudioLine>,
        report: EventSink<LinkEvent>,
    ) -> (Self, impl Future<Output = ()> + use<>) {
        let (sender, jobs) = mpsc::unbounded_channel();
        let (ice, handler) = (ice.to_vec(), Handler(sender.clone(), voice));
        let task = async move {
            if let Err(error) = connect_and_run(ice, offer, handler, jobs, &report).await {
                tracing::debug!("a link failed: {error}");
            }
            report(LinkEvent::Closed);
        };
        (Self(sender), task)
    }
}

impl Link for RtcConnection {
    fn signal(&self, signal: Signal) {
        self.0.send(Job::Signal(signal)).ok();
    }

    fn inspect(&self) {
        self.0.send(Job::Inspect).ok();
    }

    fn send(&self, message: Vec<u8>) {
        self.0.send(Job::Send(message)).ok();
    }
}

impl Drop for RtcConnection {
    fn drop(&mut self) {
        self.0.send(Job::Close).ok();
    }
}

/// The connection waits for its handler, so this only queues.
struct Handler(mpsc::UnboundedSender<Job>, Option<SharedAudioLine>);

#[async_trait::async_trait]
impl PeerConnectionEventHandler for Handler {
    async fn on_ice_candidate(&self, event: RTCPeerConnectionIceEvent) {
        if let Ok(candidate) = event.candidate.to_json() {
            self.0.send(Job::Candidate(candidate.candidate)).ok();
        }
    }

    async fn on_connection_state_change(&self, state: RTCPeerConnectionState) {
        self.0.send(Job::State(state)).ok();
    }

    async fn on_ice_connection_state_change(&self, state: RTCIceConnectionState) {
        if state == RTCIceConnectionState::Connected {
            self.0.send(Job::RouteFound).ok();
        }
    }

    async fn on_track(&self, track: Arc<dyn TrackRemote>) {
        if let Some(line) = &self.1 {
            audio::listen_to(track, line);
        }
    }

    async fn on_data_channel(&self, channel: Arc<dyn DataChannel>) {
        self.0.send(Job::Channel(channel)).ok();
    }
}

/// A wildcard skips loopback, and gives a useless candidate where it has nothing to stand for.
fn local_addresses() -> Vec<&'static str> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let outward =
        || interfaces.iter().filter(|it| !it.is_loopback() && !it.is_link_local()).map(|it| it.ip());
    let wildcards = [
        (outward().any(|ip| ip.is_ipv4()), "0.0.0.0:0"),
        (outward().any(|ip: IpAddr| ip.is_ipv6()), "[::]:0"),
    ];
    wildcards
        .into_iter()
        .filter_map(|(present, address)| present.then_some(address))
        .chain(["127.0.0.1:0"])
        .collect()
}

/// How many links this machine can have at once. A quarter of its files are for its own server.
pub fn link_room() -> usize {
    (wildstack_platform::file_limit() * 3 / 4).saturating_sub(FILES_RESERVED) / sockets_per_link()
}

fn sockets_per_link() -> usize {
    local_addresses()
        .len()
        .max(if_addrs::get_if_addrs().map_or(0, |all| all.iter().filter(|it| !it.is_link_local()).count()))
}

async fn connect_and_run(
    ice: Vec<IceServer>,
    offer: Option<String>,
    handler: Handler,
    jobs: mpsc::UnboundedReceiver<Job>,
    report: &EventSink<LinkEvent>,
) -> Result<()> {
    let servers = ice.into_iter().map(|it| RTCIceServer {
        urls: it.urls,
        username: it.username,
        credential: it.credential,
    });
    // A browser hides its addresses behind mDNS names. They need no resolving: its own checks reach
    // our candidates and show where it is, also on networks without multicast.
    let settings = SettingEngineBuilder::new()
        .with_multicast_dns_mode(MulticastDnsMode::Disabled)
        .with_prflx_acceptance_min_wait(Some(Duration::ZERO))
        .with_ice_connection_attempts(Some(CHECK_INTERVAL), Some(MOST_CHECKS))
        .with_turn_allocation_refresh_interval_cap(TURN_REFRESH)
        .with_include_loopback_candidate(true);
    let voice = handler.1.clone();
    let connection = PeerConnectionBuilder::new()
        .with_media_engine(audio::codecs()?)
        .with_configuration(RTCConfigurationBuilder::new().with_ice_servers(servers.collect()).build())
        .with_setting_engine(settings.build())
        .with_handler(Arc::new(handler))
        .with_udp_addrs(local_addresses())
        .with_data_channel_send_buffer_limit(MAX_UNSENT_BYTES)
        .build()
        .await?;
    let outcome = run(&connection, offer, voice, jobs, report).await;
    // A connection that is dropped without this leaks.
    connection.close().await.and(outcome)
}

async fn run(
    connection: &impl PeerConnection,
    offer: Option<String>,
    voice: Option<SharedAudioLine>,
    mut jobs: mpsc::UnboundedReceiver<Job>,
    report: &EventSink<LinkEvent>,
) -> Result<()> {
    let mut channel = None;
    let _speaking = match &voice {
        Some(line) => Some(audio::speak_into(connection, line).await?),
        None => None,
    };
    let (description, signal): (_, fn(String) -> Signal) = match offer {
        Some(sdp) => {
            connection.set_remote_description(RTCSessionDescription::offer(sdp)?).await?;
            (connection.create_answer(None).await?, Signal::Answer)
        }
        None => {
            if voice.is_none() {
                channel = Some(connection.create_data_channel("wildstack", None).await?);
            }
            (connection.create_offer(None).await?, Signal::Offer)
        }
    };
    report(LinkEvent::Signal(signal(description.sdp.clone())));
    connection.set_local_description(description).await?;
    let (mut is_connected, mut is_open) = (false, false);
    loop {
        let job = tokio::select! {
            () = nudge(channel.as_deref()), if is_connected && !is_open => continue,
            event = next_event(channel.as_deref()) => {
                match event {
                    Some(DataChannelEvent::OnOpen) => {
                        is_open = true;
                        report(LinkEvent::Open);
                    }
                    Some(DataChannelEvent::OnMessage(message)) => report(LinkEvent::Message(message.data.to_vec())),
                    Some(DataChannelEvent::OnClose) | None => return Ok(()),
                    Some(_) => {}
                }
                continue;
            }
            job = jobs.recv() => job.unwrap_or(Job::Close),
        };
        match (job, &channel) {
            (Job::Send(message), Some(channel)) => channel.try_send(message[..].into()).await?,
            (Job::Signal(Signal::Answer(sdp)), _) => {
                connection.set_remote_description(RTCSessionDescription::answer(sdp)?).await?
            }
            (Job::Signal(Signal::Candidate(candidate)), _) => {
                // One candidate that can't be used doesn't spoil the others.
                connection
                    .add_ice_candidate(RTCIceCandidateInit { candidate, ..Default::default() })
                    .await
                    .ok();
            }
            (Job::Candidate(candidate), _) => report(LinkEvent::Signal(Signal::Candidate(candidate))),
            (Job::Channel(opened), None) if voice.is_none() => channel = Some(opened),
            (Job::State(RTCPeerConnectionState::Connected), _) => {
                is_connected = true;
                report(LinkEvent::Reachable(true));
                report_pair(connection, report).await;
            }
            // A call waits longer for its handshakes once it has a route. A voice is there only after them.
            (Job::RouteFound, _) if voice.is_none() => report(LinkEvent::Reachable(true)),
            (Job::Inspect, _) => _ = report_pair(connection, report).await,
            (Job::State(RTCPeerConnectionState::Disconnected), _) => report(LinkEvent::Reachable(false)),
            (Job::Close, Some(channel)) => return flush_and_close(channel.as_ref()).await,
            // A link has one channel: a peer that opens more is up to no good.
            (
                Job::Close
                | Job::Channel(_)
                | Job::State(RTCPeerConnectionState::Failed | RTCPeerConnectionState::Closed),
                _,
            ) => {
                return Ok(());
            }
            (Job::Send(_) | Job::Signal(Signal::Offer(_)) | Job::State(_) | Job::RouteFound, _) => {}
        }
    }
}

async fn report_pair(connection: &impl PeerConnection, report: &EventSink<LinkEvent>) -> Option<()> {
    let pair =
        connection.sctp().await?.transport().ice_transport().get_selected_candidate_pair().await.ok()??;
    let [local, remote] =
        [pair.local(), pair.remote()].map(|it| Candidate::new(&it.typ.to_string(), &it.address, it.port));
    report(LinkEvent::CandidatePair(CandidatePair { local, remote }));
    Some(())
}

async fn nudge(channel: Option<&dyn DataChannel>) {
    let Some(channel) = channel else { return std::future::pending().await };
    tokio::time::sleep(NUDGE_INTERVAL).await;
    // This changes nothing, but has the library look for something to send.
    channel.set_buffered_amount_low_threshold(0).await.ok();
}

async fn next_event(channel: Option<&dyn DataChannel>) -> Option<DataChannelEvent> {
    match channel {
        Some(channel) => channel.poll().await,
        None => std::future::pending().await,
    }
}

async fn flush_and_close(channel: &dyn DataChannel) -> Result<()> {
    let flushed = async {
        while channel.outstanding_bytes().await.is_ok_and(|bytes| bytes > 0) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(FLUSH_TIME, flushed).await.ok();
    channel.close().await
}
