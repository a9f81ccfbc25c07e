use wildstack_platform::date;
use wildstack_protocol::StoreFault;
use wildstack_session::ReplayStore;

use super::writer::{File, pack};
use crate::opened_file::MAX_ARCHIVE_BYTES;

pub struct Export {
    /// One, unless it would be too large to be opened again.
    pub archives: Vec<File>,
    /// Why each replay that they lack couldn't be read.
    pub left_out: Vec<StoreFault>,
}

/// Every file goes in as it is, also one that is damaged or from a newer version.
pub async fn export(library: ReplayStore) -> Export {
    let (mut files, mut left_out) = (Vec::new(), Vec::new());
    for name in library.list().await {
        match library.read(&name).await {
            Ok(bytes) => files.push((name, bytes)),
            Err(fault) => left_out.push(fault),
        }
    }
    let named = |(archive, part)| match part {
        1 => ("wildstack-replays.zip".to_owned(), archive),
        _ => (format!("wildstack-replays-{part}.zip"), archive),
    };
    let archives =
        pack(&files, date().as_secs(), MAX_ARCHIVE_BYTES).into_iter().zip(1..).map(named).collect();
    Export { archives, left_out }
}
