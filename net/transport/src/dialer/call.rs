//! One try at a link by WebRTC, or at reading a relay.

use std::time::Duration;

use wildstack_net_types::limits::grace;
use wildstack_net_types::{LinkId, LinkKind};

use crate::registration::Registration;
use crate::transport::{Link, NewLink};

pub(super) struct Call {
    pub id: LinkId,
    pub link: Box<dyn Link>,
    /// A relay is of no kind.
    pub kind: Option<LinkKind>,
    /// With the connection's name there. A relay needs none, nor does a link that the page has made.
    pub signalling: Option<(Registration, String)>,
    pub began: Duration,
    pub deadline: Duration,
    pub progress: Progress,
    pub is_second_try: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    Offering,
    Answered,
    /// The answer has named servers that the offer lacked. The deadline is the time to call again with them.
    LacksServers,
    /// Packets have got through both ways, so that only their loss can hold the link up.
    HasRoute,
}

impl Call {
    pub fn new((id, link): NewLink, kind: Option<LinkKind>, now: Duration) -> Self {
        Self {
            id,
            link,
            kind,
            signalling: None,
            began: now,
            deadline: now + grace(Duration::MAX),
            progress: Progress::Offering,
            is_second_try: false,
        }
    }

    pub fn registration(&self) -> Option<&Registration> {
        Some(&self.signalling.as_ref()?.0)
    }

    pub fn poll_timeout(&self) -> Duration {
        let sending = self.registration().and_then(Registration::poll_timeout);
        sending.map_or(self.deadline, |due| due.min(self.deadline))
    }
}
