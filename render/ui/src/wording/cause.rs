//! What the system or a server has to do with a fault.

use wildstack_net_types::{IoFault, NetFault};

use crate::tr;

pub fn io(fault: &IoFault) -> String {
    match fault {
        IoFault::NothingListens => tr!("io-nothing-listens"),
        IoFault::NoSpace => tr!("io-no-space"),
        IoFault::Other(words) if words == "the browser doesn't allow it" => tr!("io-browser-forbids"),
        IoFault::Other(words) => words.clone(),
    }
}

pub fn net(fault: &NetFault) -> String {
    match fault {
        NetFault::Silent => tr!("net-silent"),
        NetFault::Failed => tr!("net-failed"),
        NetFault::Closed => tr!("net-closed"),
        NetFault::TooLarge => tr!("net-too-large"),
        NetFault::HttpStatus(status) => tr!("net-status", status = status),
        NetFault::BadConfig(cause) => tr!("net-bad-config", cause = cause),
        NetFault::Refused(words) => words.clone(),
        NetFault::Io(fault) => io(fault),
    }
}

/// A place as the storage names it: a path, or in a browser a few words of English.
pub fn place(place: &str) -> String {
    match place.strip_suffix("the browser's storage").map(|start| start.strip_suffix(" in ")) {
        Some(Some(file)) => tr!("place-in-browser", file = file),
        Some(None) => tr!("place-browser"),
        None => place.to_owned(),
    }
}
