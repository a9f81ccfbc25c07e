//! What the player can choose.

/// Each is a factor of the samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
    pub voices: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0, voices: 1.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub volumes: Volumes,
    /// The ids of two [`Device`]s. The system's choice stands in for one that is empty, or has gone.
    pub microphone: String,
    pub speakers: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Device {
    pub id: String,
    pub name: String,
}

#[derive(Default)]
pub struct Devices {
    pub microphones: Vec<Device>,
    pub speakers: Vec<Device>,
}
