//! What came of storing things. `wording/storage.rs` has the words.

use wildstack_net_types::IoFault;
use wildstack_protocol::StoreFault;

use crate::fault::ReplayFault;

/// What came of adding an archive's replays to the library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportReport {
    pub added: usize,
    /// Those that the library had already.
    pub known: usize,
    pub unreadable: usize,
    pub first_unreadable: Option<(String, ReplayFault)>,
    /// Why the rest weren't tried.
    pub stopped_by: Option<StoreFault>,
}

/// What has failed to be saved at one table. These mostly fail together, and a toast replaces the one
/// before it, so each message names them all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Unsaved {
    pub(crate) game: bool,
    pub(crate) seat: bool,
    pub(crate) replay: bool,
}

/// A failure to save in `place`.
#[derive(Clone, Debug, PartialEq)]
pub struct NotSaved {
    pub(crate) what: Unsaved,
    pub(crate) place: String,
    pub(crate) cause: IoFault,
}
