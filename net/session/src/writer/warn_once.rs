use wildstack_protocol::StoreFault;

/// Tells of a failure to store, but only of the first in a row: play goes on regardless.
#[derive(Default)]
pub(super) struct WarnOnce {
    is_failing: bool,
}

impl WarnOnce {
    pub fn about(&mut self, outcome: Result<(), StoreFault>) -> Option<StoreFault> {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        outcome.err().filter(|_| !was_failing)
    }
}
