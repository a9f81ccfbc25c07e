//! Failures of the system, in words for a player.

use std::io::{self, ErrorKind};

/// Why a server gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetFault {
    /// Only this one may be down to lost packets.
    #[error("it does not answer")]
    Silent,
    #[error("the connection failed")]
    Failed,
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for NetFault {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::TimedOut { Self::Silent } else { Self::Other(in_plain_words(&error)) }
    }
}

/// What went wrong, without the system's error number.
pub fn in_plain_words(error: &io::Error) -> String {
    let words = match error.kind() {
        ErrorKind::ConnectionRefused => "nothing is listening there",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "there is no space left",
        _ => {
            let text = error.to_string();
            let number = error.raw_os_error().map(|code| format!(" (os error {code})")).unwrap_or_default();
            return text.strip_suffix(&number).unwrap_or(&text).to_owned();
        }
    };
    words.to_owned()
}
