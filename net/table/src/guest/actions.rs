use wildstack_protocol::{ToHost, WireAction};

/// Numbers a guest's actions, so that one which is sent twice counts once.
#[derive(Debug, Default)]
pub(super) struct ActionLog {
    last: u32,
    /// The last that the host had got when it welcomed us.
    acknowledged: u32,
    /// A turn action that the host has not yet been seen to apply or refuse.
    unanswered: Option<Unanswered>,
}

#[derive(Clone, Copy, Debug)]
struct Unanswered {
    id: u32,
    decision: u32,
    action: WireAction,
}

/// What became of a move that the game has not passed by, though the guest has caught up.
pub(super) enum Outstanding {
    /// It never arrived, and this sends it again.
    Lost(ToHost),
    /// It was refused, and the reason is lost.
    Refused,
}

impl ActionLog {
    /// Only a turn action waits for the next link. A catch that came late would hit someone else.
    pub fn number(&mut self, action: WireAction, decision: u32, is_turn_action: bool) -> ToHost {
        self.last = self.last.saturating_add(1);
        if is_turn_action {
            self.unanswered = Some(Unanswered { id: self.last, decision, action });
        }
        ToHost::Act { id: self.last, decision, action }
    }

    pub fn handle_welcome(&mut self, acknowledged: u32) {
        (self.acknowledged, self.last) = (acknowledged, self.last.max(acknowledged));
    }

    pub fn handle_refusal(&mut self, id: u32) {
        self.unanswered.take_if(|action| action.id == id);
    }

    /// The game is now at `decision`. `None` is for a new round or game.
    pub fn handle_decision(&mut self, decision: Option<u32>) {
        self.unanswered.take_if(|action| Some(action.decision) != decision);
    }

    pub fn outstanding(&mut self) -> Option<Outstanding> {
        let Unanswered { id, decision, action } = self.unanswered?;
        if id > self.acknowledged {
            return Some(Outstanding::Lost(ToHost::Act { id, decision, action }));
        }
        self.unanswered = None;
        Some(Outstanding::Refused)
    }
}
