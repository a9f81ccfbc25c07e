//! What came of trying STUN and TURN servers.

use std::fmt;

use crate::details::Candidate;
use crate::fault::IceFault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IceVerdict {
    Works(Candidate),
    Silent,
    /// It needs TCP or TLS, which only browsers have.
    NotNative,
}

/// What came of trying one URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IceTrial {
    pub url: String,
    pub verdict: IceVerdict,
}

impl IceTrial {
    pub fn is_relay(&self) -> bool {
        self.url.starts_with("turn")
    }

    pub fn works(&self) -> bool {
        matches!(self.verdict, IceVerdict::Works(_))
    }
}

impl fmt::Display for IceTrial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = &self.url;
        match &self.verdict {
            IceVerdict::Works(candidate) => write!(f, "{url} works, and gives {}", candidate.address),
            IceVerdict::Silent if self.is_relay() => write!(f, "{url} does not answer, or refuses the login"),
            IceVerdict::Silent => write!(f, "{url} does not answer"),
            IceVerdict::NotNative => {
                write!(f, "{url} needs TCP or TLS, so browsers can use it and the native build can't")
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IceCheck {
    pub trials: Vec<IceTrial>,
    /// What is wrong with the sources that gave no servers.
    pub faults: Vec<IceFault>,
}

impl IceCheck {
    pub fn has_relay(&self) -> bool {
        self.trials.iter().any(|trial| trial.is_relay() && trial.works())
    }

    /// The relays that this program can't use.
    pub fn failed_relays(&self) -> impl Iterator<Item = &IceTrial> {
        self.trials.iter().filter(|trial| trial.is_relay() && !trial.works())
    }
}
