use wildstack_net_types::{SoundFault, VoiceSignal};
use wildstack_transport::LinkEvent;

/// What the devices and the connections report, for [`Calls::handle_event`](crate::Calls::handle_event).
#[derive(Debug)]
pub enum VoiceEvent {
    Call(u32, LinkEvent),
    Sound(SoundEvent),
}

#[derive(Debug)]
pub enum SoundEvent {
    MicOpened,
    MicFailed(SoundFault),
    SpeakersFailed(SoundFault),
}

#[derive(Debug)]
pub enum CallsOutput {
    /// To be passed to another speaker.
    Signal(VoiceSignal),
    Sound(SoundEvent),
    /// The first call to this speaker has come to nothing.
    NoRoute(u32),
}
