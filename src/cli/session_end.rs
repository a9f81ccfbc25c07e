//! What a lost host or the end of a session means for a command.

use std::process::ExitCode;

use anyhow::{Result, bail};
use wildstack_net_types::ConnectError;
use wildstack_protocol::{Denial, Ending, Status};

use super::output::note;

/// The exit of a program that followed a table until `ending`.
pub fn exit_after(ending: Ending) -> Result<ExitCode> {
    match ending {
        Ending::Left | Ending::Denied(Denial::Closed) => Ok(ExitCode::SUCCESS),
        Ending::Denied(Denial::HandedOver) => {
            note(ending);
            Ok(ExitCode::SUCCESS)
        }
        Ending::Denied(Denial::Full | Denial::Started) => {
            bail!("{ending}; `wildstack watch` shows it, and --wait takes the next free seat")
        }
        Ending::Denied(Denial::Removed | Denial::Moved) => {
            bail!("{ending}; --wait asks the host to have you back")
        }
        _ => Err(ending.into()),
    }
}

/// Tells of a lost host, and fails once the guest has stopped retrying: nobody is there to ask.
pub fn follow_status(status: &Status, before: &Status) -> Result<()> {
    match (status, before) {
        (Status::Stalled, _) => bail!("the host has been unreachable for 3 minutes"),
        (Status::Reconnecting(_), Status::Connecting | Status::Seeking(_) | Status::Connected) => {
            note("can't reach the host; retrying for 3 minutes")
        }
        (Status::Seeking(error), Status::Connecting) => note(format_args!("{error}; calling for a minute")),
        (Status::Early(ConnectError::OtherTable), _) => note(
            "someone who doesn't have the group's link answers in its place, and has learned nothing; waiting for the host",
        ),
        (Status::Early(_), Status::Early(_)) => {}
        (Status::Early(_), _) => {
            note("the host hasn't opened the group's table yet; waiting for up to 3 hours")
        }
        (Status::AwaitingApproval, _) => note("waiting for the host to let you in"),
        (Status::Connected, Status::Reconnecting(_)) => note("connected again"),
        _ => {}
    }
    Ok(())
}
