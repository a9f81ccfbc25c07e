use wildstack_net_types::IceCheck;
use wildstack_ui::state::RelayTest;

use crate::signal::Waker;
use crate::task::Task;

/// Tries the relay in the settings.
#[derive(Default)]
pub struct RelayTester {
    state: RelayTest,
    check: Task<IceCheck>,
}

impl RelayTester {
    pub fn state(&self) -> &RelayTest {
        &self.state
    }

    pub fn start(&mut self, url: &str, waker: &Waker) {
        self.state = url.parse().map_or_else(RelayTest::BadUrl, |source| {
            wildstack_platform::spawn(self.check.track(waker, wildstack_transport::check_source(source)));
            RelayTest::Running
        });
    }

    pub fn catch_up(&mut self) {
        if let Some(check) = self.check.take_result() {
            self.state = RelayTest::Done(check);
        }
    }
}
