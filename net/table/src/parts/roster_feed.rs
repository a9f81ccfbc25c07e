use wildstack_net_types::LinkId;
use wildstack_protocol::Roster;

/// Knows who is owed a roster. It is the last that a newcomer is sent, and so tells it that it has
/// caught up.
#[derive(Debug, Default)]
pub struct RosterFeed {
    /// With its countdowns from the clock's zero, so that passing time is no change.
    last: Option<Roster>,
    newcomers: Vec<LinkId>,
    /// Changes in the count of spectators wait for the next ping, or a crowd that arrives would cost
    /// the square of its size.
    watching: u16,
}

impl RosterFeed {
    pub fn watching(&self) -> u16 {
        self.watching
    }

    pub fn set_watching(&mut self, count: usize) {
        self.watching = count as u16;
    }

    /// Has `link` sent the next roster, whether or not that has changed.
    pub fn owe(&mut self, link: LinkId) {
        self.newcomers.push(link);
    }

    pub fn repeat(&mut self) {
        self.last = None;
    }

    /// Says whether `timeless` is news to everyone, and who is owed it anyway.
    pub fn update(&mut self, timeless: Roster) -> (bool, Vec<LinkId>) {
        let has_changed = self.last.as_ref() != Some(&timeless);
        self.last = Some(timeless);
        (has_changed, std::mem::take(&mut self.newcomers))
    }
}
