//! The dialogs of a table, and the ways between them.

use wildstack_net_types::LinkId;
use wildstack_protocol::PlayerId;

use crate::state::TableModel;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Page {
    Main,
    Rules,
    RulePicker,
    SavedRules,
    Group,
    Settings,
    Look,
    Invite,
    Connection,
    Table,
    Player(PlayerId),
    Latecomer(LinkId),
    Rename,
    ConfirmEnding,
    ConfirmLeaving,
    ConfirmRestart,
    ConfirmRemoving(PlayerId),
    ConfirmNoSpectators,
}

/// Where a panel asks the screen to go.
#[derive(Clone, Copy)]
pub enum Navigation {
    Open(Page),
    Close,
    Leave,
}

impl Navigation {
    /// What a press on the way out leads to: a question, unless nothing is lost by going.
    pub fn way_out(table: &TableModel) -> Self {
        let costs_something = table.has_company() && (table.has_a_stake() || table.is_host());
        if costs_something { Self::Open(Page::ConfirmLeaving) } else { Self::Leave }
    }
}
