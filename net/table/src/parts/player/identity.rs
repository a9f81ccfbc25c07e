//! A player's name and device, either of which can change.

use std::time::Duration;

use wildstack_protocol::limits::{PAUSE_REQUEST_INTERVAL, REQUEST_INTERVAL};
use wildstack_protocol::{Fingerprint, Token, look_alike};

use super::Player;

const OTHER_NAMES_KEPT: usize = 8;

/// What everyone is told of, and so must not come too often.
#[derive(Clone, Copy)]
pub enum Request {
    Rename,
    Pause,
    Nudge,
    Farewells,
}

impl Player {
    /// Whether this is a name that they have or have had in this game, or have come back under.
    pub fn goes_by(&self, name: &str) -> bool {
        look_alike(self.name(), name) || self.saved.other_names.iter().any(|other| look_alike(other, name))
    }

    pub fn note_other_name(&mut self, name: String) {
        self.saved.other_names.insert(0, name);
        self.saved.other_names.truncate(OTHER_NAMES_KEPT);
    }

    pub fn set_name(&mut self, name: String) {
        let former = std::mem::replace(&mut self.saved.name, name);
        self.note_other_name(former);
    }

    /// Gives all that their seat has answered to, and no longer does.
    pub fn take_fingerprints(&mut self) -> impl Iterator<Item = Fingerprint> + use<> {
        self.saved.token.take().map(Token::fingerprint).into_iter().chain(self.saved.former.take())
    }

    pub fn move_to_device(&mut self, token: Token) {
        self.saved.token = Some(token);
        self.wake();
    }

    pub fn follows_new_seats(&self) -> bool {
        self.saved.follows_new_seats
    }

    pub fn set_follows_new_seats(&mut self, follows: bool) {
        self.saved.follows_new_seats = follows;
    }

    /// Says whether the last of its kind is long enough ago. `now` is on the table's clock.
    pub fn take_request(&mut self, request: Request, now: Duration) -> bool {
        let next = &mut self.next_requests[request as usize];
        let is_due = *next <= now;
        if is_due {
            *next =
                now + if let Request::Pause = request { PAUSE_REQUEST_INTERVAL } else { REQUEST_INTERVAL };
        }
        is_due
    }
}
