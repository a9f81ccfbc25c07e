/// A microphone, or a pair of speakers.
#[derive(Clone, Debug, PartialEq)]
pub struct AudioDevice {
    /// What the settings remember it by.
    pub id: String,
    pub name: String,
}

/// What there is to choose from besides the system's own choice, as of the last look.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AudioDevices {
    pub microphones: Vec<AudioDevice>,
    pub speakers: Vec<AudioDevice>,
}
