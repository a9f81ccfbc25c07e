//! The two ways that a link can take, and the choice between them.

use std::fmt;
use std::str::FromStr;

use crate::text::plain_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    WebRtc,
    /// A tunnel through the signalling server.
    WebSocket,
}

/// Names the keys of one tunnel. Its two ends have the same exactly if nobody stands between them.
pub type ChannelBinding = [u8; 32];

/// What `--transport` says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TransportChoice {
    #[default]
    Auto,
    Only(LinkKind),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the transport is auto, webrtc or websocket, and not {0:?}")]
pub struct BadTransport(pub String);

impl TransportChoice {
    pub fn allows(self, kind: LinkKind) -> bool {
        self == Self::Auto || self == Self::Only(kind)
    }

    /// `self`, unless it leaves the choice open.
    pub fn or(self, other: Self) -> Self {
        if self == Self::Auto { other } else { self }
    }
}

impl FromStr for TransportChoice {
    type Err = BadTransport;

    fn from_str(typed: &str) -> Result<Self, BadTransport> {
        match &*typed.trim().to_ascii_lowercase() {
            "auto" => Ok(Self::Auto),
            "webrtc" => Ok(Self::Only(LinkKind::WebRtc)),
            "websocket" => Ok(Self::Only(LinkKind::WebSocket)),
            _ => Err(BadTransport(plain_text(typed))),
        }
    }
}

impl fmt::Display for LinkKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WebRtc => "webrtc",
            Self::WebSocket => "websocket",
        })
    }
}
