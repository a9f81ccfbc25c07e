use wildstack_net_types::ConnectError;
use wildstack_protocol::{Denial, Ending};

use crate::fault::Fault;

#[derive(Clone, Debug)]
pub struct ProblemModel {
    pub fault: Fault,
    /// The likeliest first.
    pub remedies: &'static [Remedy],
    /// What to copy for a bug report, if a connection is what failed.
    pub connection_details: Option<String>,
}

/// What a guest can try after a session has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    WaitForSeat,
    Watch,
    PlayHere,
    ChangeName,
    AskToComeBack,
    Rejoin,
    ChangeCode,
    Retry,
}

impl Remedy {
    pub fn after(ending: &Ending) -> &'static [Self] {
        match ending {
            Ending::Denied(Denial::Full | Denial::Started) | Ending::DamagedSeat { .. } => {
                &[Self::WaitForSeat, Self::Watch]
            }
            Ending::Denied(Denial::Replaced) => &[Self::PlayHere, Self::ChangeName],
            Ending::Denied(Denial::Removed | Denial::Moved) => &[Self::AskToComeBack],
            // Its host may open it again.
            Ending::Denied(Denial::Closed) => &[Self::Rejoin],
            Ending::Unreachable(ConnectError::NoSuchRoom | ConnectError::NotOnThisNetwork) => {
                &[Self::ChangeCode, Self::Retry]
            }
            Ending::OtherVersion(_) | Ending::UnknownRule(_) | Ending::Left => &[],
            _ => &[Self::Retry],
        }
    }
}
