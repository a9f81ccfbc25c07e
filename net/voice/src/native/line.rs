//! One call's audio, in and out of RTP.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use bytes::Bytes;
use ropus::{Channels, DecodeMode, Decoder};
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

use super::jitter::{Due, JitterBuffer};
use super::{FRAME_SAMPLES, PACKET_SAMPLES, SAMPLE_RATE, level_of, lock};

/// Opus allows 120 ms in a packet.
const LONGEST_PACKET_SAMPLES: usize = 5760;

fn opus() -> RTCRtpCodec {
    // SDP names Opus with two channels, whatever it carries.
    let sdp_fmtp_line = "minptime=10;useinbandfec=1".into();
    RTCRtpCodec {
        mime_type: MIME_TYPE_OPUS.into(),
        clock_rate: SAMPLE_RATE,
        channels: 2,
        sdp_fmtp_line,
        rtcp_feedback: Vec::new(),
    }
}

/// This end of one call.
#[derive(Clone)]
pub struct Line {
    pub(super) ear: Arc<Mutex<Ear>>,
    pub(super) packets: broadcast::Sender<(u32, Bytes)>,
}

impl Line {
    pub fn codecs() -> Result<MediaEngine> {
        let mut codecs = MediaEngine::default();
        codecs.register_codec(
            RTCRtpCodecParameters { rtp_codec: opus(), payload_type: 111 },
            RtpCodecKind::Audio,
        )?;
        Ok(codecs)
    }

    pub fn set_muted(&self, muted: bool) {
        lock(&self.ear).muted = muted;
    }

    /// The loudest since it was last asked.
    pub fn level(&self) -> f32 {
        std::mem::take(&mut lock(&self.ear).level)
    }

    pub fn listen_to(&self, track: Arc<dyn TrackRemote>) {
        let ear = Arc::downgrade(&self.ear);
        tokio::spawn(async move {
            while let (Some(event), Some(ear)) = (track.poll().await, ear.upgrade()) {
                if let TrackRemoteEvent::OnRtpPacket(packet) = event {
                    lock(&ear).packets.push(packet.header.sequence_number, packet.payload);
                }
            }
        });
    }

    /// Sends the microphone's packets until what it gives is dropped.
    pub async fn speak_into(&self, connection: &impl PeerConnection) -> Result<JoinSet<()>> {
        let ssrc = crate::ids::random_secrets().below(u32::MAX);
        let rtp_coding_parameters = RTCRtpCodingParameters { ssrc: Some(ssrc), ..Default::default() };
        let encodings =
            vec![RTCRtpEncodingParameters { rtp_coding_parameters, codec: opus(), ..Default::default() }];
        let [stream, id, label] = ["voice"; 3].map(String::from);
        let track = Arc::new(TrackLocalStaticRTP::new(MediaStreamTrack::new(
            stream,
            id,
            label,
            RtpCodecKind::Audio,
            encodings,
        )));
        let (sender, mut packets) = (connection.add_track(track.clone()).await?, self.packets.subscribe());
        let mut task = JoinSet::new();
        task.spawn(async move {
            for sequence_number in (0..=u16::MAX).cycle() {
                let (timestamp, payload) = match packets.recv().await {
                    Ok(packet) => packet,
                    Err(RecvError::Lagged(_)) => continue,
                    Err(RecvError::Closed) => return,
                };
                // The caller picks the number for Opus.
                let codecs =
                    sender.get_parameters().await.map(|it| it.rtp_parameters.codecs).unwrap_or_default();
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
}

/// Turns one player's packets into sound.
pub struct Ear {
    packets: JitterBuffer<Bytes>,
    decoder: Decoder,
    decoded: VecDeque<f32>,
    muted: bool,
    level: f32,
}

impl Default for Ear {
    fn default() -> Self {
        let decoder = Decoder::new(SAMPLE_RATE, Channels::Mono).expect("the settings are valid");
        Self { packets: JitterBuffer::default(), decoder, decoded: VecDeque::new(), muted: false, level: 0.0 }
    }
}

impl Ear {
    pub fn add_to(&mut self, mixed: &mut [f32; FRAME_SAMPLES]) {
        while self.decoded.len() < FRAME_SAMPLES {
            let mut samples = [0.0; LONGEST_PACKET_SAMPLES];
            let one_packet = &mut samples[..PACKET_SAMPLES];
            let decoded = match self.packets.pop() {
                Due::Packet(packet) => {
                    self.decoder.decode_float(&packet, &mut samples, DecodeMode::Normal).ok()
                }
                // Each packet has a rough copy of the one before it.
                Due::Missing { next: Some(next) } => {
                    self.decoder.decode_float(next, one_packet, DecodeMode::Fec).ok()
                }
                Due::Missing { next: None } => {
                    self.decoder.decode_float(&[], one_packet, DecodeMode::Normal).ok()
                }
                Due::Silence => None,
            };
            self.decoded.extend(&samples[..decoded.filter(|&count| count > 0).unwrap_or(FRAME_SAMPLES)]);
        }
        let frame = &self.decoded.make_contiguous()[..FRAME_SAMPLES];
        self.level = self.level.max(level_of(frame));
        if !self.muted {
            mixed.iter_mut().zip(frame).for_each(|(mixed, sample)| *mixed += sample);
        }
        self.decoded.drain(..FRAME_SAMPLES);
    }
}
