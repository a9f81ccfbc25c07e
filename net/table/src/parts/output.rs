use wildstack_net_types::LinkId;
use wildstack_protocol::{BotNews, Notice, PlayerId};
use wildstack_replay::Replay;

/// Work for the host's driver.
#[derive(Clone, Debug, PartialEq)]
pub enum HostOutput {
    /// Nothing more comes out until [`Host::handle_saved`](crate::Host::handle_saved) answers this. So
    /// a move is saved before it is sent, and nothing that a guest has seen is lost in a crash.
    Save(TableWrite),
    Send(LinkId, Vec<u8>),
    /// End the link once what was sent on it has gone out.
    Close(LinkId),
    /// A round has ended: here is game number `.0` so far, in full.
    Record(u32, Replay),
    /// Another program hosts this table, or will, so this one is to come as a guest.
    StepDown,
    /// For the person who runs the table.
    Notice(Notice),
    /// For the program that plays this bot.
    ForBot(PlayerId, BotNews),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TableWrite {
    /// Of the whole saved table, atomically.
    Replace(Vec<u8>),
    Append(Vec<u8>),
}
