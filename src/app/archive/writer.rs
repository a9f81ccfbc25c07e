use std::io::Write;

use rawzip::time::UtcDateTime;
use rawzip::{DataDescriptorOutput, ZipArchiveWriter};

/// What an entry takes beside its bytes and its name, which is there twice. It is an upper bound.
const ENTRY_BYTES: usize = 160;

/// A file's name and its bytes.
pub type File = (String, Vec<u8>);

/// Zips `files` into as few archives as keep each within `limit` bytes. `date` is in seconds since 1970.
pub fn pack(mut files: &[File], date: u64, limit: usize) -> Vec<Vec<u8>> {
    let mut archives = Vec::new();
    while !files.is_empty() {
        let mut size = ENTRY_BYTES;
        let fitting = files.iter().take_while(|(name, bytes)| {
            size += ENTRY_BYTES + 2 * name.len() + bytes.len();
            size <= limit
        });
        let (part, rest) = files.split_at(fitting.count().max(1));
        archives.push(zip(part, date).expect("memory takes every write, and no file's name is too long"));
        files = rest;
    }
    archives
}

/// Replays are compressed already, so they are stored as they are.
fn zip(files: &[File], date: u64) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let dated = archive.new_file(name.as_str()).last_modified(UtcDateTime::from_unix(date as i64));
        let (mut entry, _) = dated.start()?;
        entry.write_all(bytes)?;
        // With rawzip's own checksum, a browser would download a second table of 16 KiB.
        entry.finish(DataDescriptorOutput::new(crc32fast::hash(bytes), bytes.len() as u64))?;
    }
    archive.finish()
}
