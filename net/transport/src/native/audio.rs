//! A call's Opus packets, in and out of RTP.

use std::sync::Arc;

use bytes::Bytes;
use rtc::media_stream::MediaStreamTrack;
use rtc::peer_connection::configuration::media_engine::MIME_TYPE_OPUS;
use rtc::rtp;
use rtc::rtp_transceiver::rtp_sender::{
    RTCRtpCodec, RTCRtpCodecParameters, RTCRtpCodingParameters, RTCRtpEncodingParameters, RtpCodecKind,
};
use tokio::sync::broadcast::{self, error::RecvError};
use tokio::task::JoinSet;
use webrtc::error::Result;
use webrtc::media_stream::track_local::{TrackLocal, static_rtp::TrackLocalStaticRTP};
use webrtc::media_stream::track_remote::{TrackRemote, TrackRemoteEvent};
use webrtc::peer_connection::{MediaEngine, PeerConnection};
use wildstack_net_types::Secrets;

/// This end of a call's sound.
pub trait AudioLine: Send + Sync {
    fn hear(&self, sequence: u16, packet: Bytes);
    /// The packets to send, each with its RTP timestamp.
    fn speech(&self) -> broadcast::Receiver<(u32, Bytes)>;
}

pub type SharedAudioLine = Arc<dyn AudioLine>;

fn opus() -> RTCRtpCodec {
    // SDP names Opus with this rate and two channels, whatever it carries.
    RTCRtpCodec {
        mime_type: MIME_TYPE_OPUS.into(),
        clock_rate: 48_000,
        channels: 2,
        sdp_fmtp_line: "minptime=10;useinbandfec=1".into(),
        rtcp_feedback: Vec::new(),
    }
}

pub(super) fn codecs() -> Result<MediaEngine> {
    let mut codecs = MediaEngine::default();
    codecs.register_codec(
        RTCRtpCodecParameters { rtp_codec: opus(), payload_type: 111 },
        RtpCodecKind::Audio,
    )?;
    Ok(codecs)
}

pub(super) fn listen_to(track: Arc<dyn TrackRemote>, line: &SharedAudioLine) {
    let line = Arc::downgrade(line);
    tokio::spawn(async move {
        while let (Some(event), Some(line)) = (track.poll().await, line.upgrade()) {
            if let TrackRemoteEvent::OnRtpPacket(packet) = event {
                line.hear(packet.header.sequence_number, packet.payload);
            }
        }
    });
}

/// Sends the line's speech until what it gives is dropped.
pub(super) async fn speak_into(
    connection: &impl PeerConnection,
    line: &SharedAudioLine,
) -> Result<JoinSet<()>> {
    let ssrc = u32::from_le_bytes(Secrets::new(wildstack_platform::entropy()).bytes());
    let rtp_coding_parameters = RTCRtpCodingParameters { ssrc: Some(ssrc), ..Default::default() };
    let encodings =
        vec![RTCRtpEncodingParameters { rtp_coding_parameters, codec: opus(), ..Default::default() }];
    let [stream, id, label] = ["voice"; 3].map(String::from);
    let track = MediaStreamTrack::new(stream, id, label, RtpCodecKind::Audio, encodings);
    let track = Arc::new(TrackLocalStaticRTP::new(track));
    let (sender, mut packets) = (connection.add_track(track.clone()).await?, line.speech());
    let mut task = JoinSet::new();
    task.spawn(async move {
        for sequence_number in (0..=u16::MAX).cycle() {
            let (timestamp, payload) = match packets.recv().await {
                Ok(packet) => packet,
                Err(RecvError::Lagged(_)) => continue,
                Err(RecvError::Closed) => return,
            };
            // The caller picks the number for Opus.
            let codecs = sender.get_parameters().await.map(|it| it.rtp_parameters.codecs).unwrap_or_default();
            let Some(payload_type) = codecs.first().map(|codec| codec.payload_type) else { continue };
            let header = rtp::Header {
                version: 2,
                payload_type,
                sequence_number,
                timestamp,
                ssrc,
                ..Default::default()
            };
            track.write_rtp(rtp::Packet { header, payload }).await.ok();
        }
    });
    Ok(task)
}
