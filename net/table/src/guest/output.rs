use wildstack_net_types::VoiceSignal;
use wildstack_protocol::Update;

use crate::pass::SeatPass;

/// Work for the guest's driver.
#[derive(Clone, Debug, PartialEq)]
pub enum GuestOutput {
    /// Make a new link. It replaces the present one, if any, when it opens.
    Dial,
    CancelDial,
    Send(Vec<u8>),
    /// End the present link once what was sent on it has gone out.
    HangUp,
    /// Keep this pass, or forget the one that was kept, before anything more is sent.
    Pass(Option<SeatPass>),
    Update(Update),
    /// From another player, for the calls.
    Voice(VoiceSignal),
    /// Dial this site from now on.
    Redirect(String),
    /// The host would hand over, and waits for [`answer_offer`](crate::Guest::answer_offer).
    Offered {
        needs_server: bool,
    },
    /// After these two, become the host and have the guest [`redial`](crate::Guest::redial).
    Inherit(Vec<u8>),
    StandForElection,
}
