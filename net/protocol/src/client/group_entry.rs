use wildstack_net_types::{Address, LongId};

use crate::wire::Group;

/// A group as this program has stored it.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupEntry {
    pub table: LongId,
    pub group: Group,
    /// In seconds since 1970.
    pub last_met: u64,
    pub link: Option<String>,
    /// There if it has hosted the group.
    pub hosting: Option<GroupHosting>,
    /// Where it has been a guest, and under which name.
    pub visit: Option<(Address, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupHosting {
    /// Its table is running, or has stopped in the middle of this evening.
    Interrupted,
    /// The group looks to this program for the next evening.
    Due,
    /// It can open the table, though another usually does.
    Possible,
}
