#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SoundDevice {
    #[error("microphone")]
    Microphone,
    #[error("speakers")]
    Speakers,
}

/// Why a player can't talk or hear. Those that name no device come from a browser.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SoundFault {
    #[error("the system refuses the {0}, so allow it in the privacy settings")]
    Forbidden(SoundDevice),
    #[error("another program has the {0}")]
    Busy(SoundDevice),
    #[error("no working {0} can be found, so check the system's sound settings")]
    Missing(SoundDevice),
    #[error("the browser was refused the microphone, so allow it in this site's permissions")]
    SiteForbidden,
    #[error("no microphone was found, so plug one in and press again")]
    NoMicrophone,
    #[error("the microphone can't be opened, maybe because another program has it")]
    Unreadable,
    #[error("a browser gives the microphone only to a page on HTTPS")]
    NeedsHttps,
    #[error("the microphone has gone")]
    Unplugged,
    #[error("tap anywhere to hear the others")]
    NeedsGesture,
    /// In the browser's own words.
    #[error("{0}")]
    Other(String),
}
