//! A guest's part as people come and go.

use wildstack_game::Seat;
use wildstack_protocol::{
    Capabilities, Hindrance, NewsKind, Refusal, Status, TableNews, ToHost, Update, clean_name,
};
use wildstack_replay::{Header, Malformed};

use super::machine::{Guest, LinkState};
use super::output::GuestOutput;

impl Guest {
    pub fn rename(&mut self, name: &str) {
        self.request(&ToHost::Rename(clean_name(name)));
    }

    pub fn ask_for_pause(&mut self) {
        self.request(&ToHost::AskPause);
    }

    fn request(&mut self, message: &ToHost) {
        let why = if !self.state.seated {
            Refusal::NoSeat
        } else if !self.hosts_capabilities.contains(message.needs()) {
            Refusal::Hindered(Hindrance::OlderHost)
        } else if !self.tell(message) {
            Refusal::NotConnected
        } else {
            return;
        };
        self.update(Update::Refused(why));
    }

    pub(super) fn take_news(&mut self, TableNews { kind, name, former_name }: TableNews) {
        let clean = |name: String| if name.is_empty() { name } else { clean_name(&name) };
        self.update(Update::News(TableNews { kind, name: clean(name), former_name: clean(former_name) }));
    }

    /// With nothing to see. It has found its table, so from now on it gets over a lost link as a player does.
    pub(super) fn wait_for_approval(&mut self) {
        (self.link, self.has_been_heard) = (LinkState::Waiting, true);
        self.stop_retrying();
        self.update(Update::Status(Status::AwaitingApproval));
    }

    /// As a guest who wants a seat is first let in to watch.
    pub(super) fn note_waiting(&mut self) {
        if self.wants_a_seat() && self.hosts_capabilities.contains(Capabilities::PEOPLE) {
            self.update(Update::News(TableNews::new(NewsKind::Waiting, "")));
        }
    }

    /// One that doesn't fit the game that this guest holds has that game told afresh.
    pub(super) fn take_amendment(
        &mut self,
        number: u32,
        mut header: Header,
        seat: Option<Seat>,
    ) -> Result<(), Malformed> {
        header.names.iter_mut().for_each(|name| *name = clean_name(name));
        let game = self.state.game.as_ref().ok_or(Malformed::Garbled)?;
        let held = game.replay.header();
        let is_same_game = (game.number, game.viewer.seat(), held.rules) == (number, seat, header.rules);
        if !is_same_game || header.names.len() < held.names.len() {
            return Err(Malformed::Garbled);
        }
        if header != *held {
            let update = Update::Amended(header);
            self.state.apply(&update, self.now).map_err(|_| Malformed::Garbled)?;
            self.outputs.push_back(GuestOutput::Update(update));
        }
        Ok(())
    }
}
