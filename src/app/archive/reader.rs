use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};
use wildstack_replay::{MAX_FILE_BYTES, Unreadable};
use wildstack_ui::{ArchiveFault, ReplayFault};

use crate::opened_file::MAX_ARCHIVE_BYTES;

/// The replay files in a zip archive, in whichever folders they lie.
pub struct Archive {
    zip: ZipSliceArchive<Vec<u8>>,
    /// By name, which for this program's own names is the oldest first.
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// Without its folders.
    pub name: String,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

impl Archive {
    /// Unpacks nothing yet.
    pub fn open(bytes: Vec<u8>) -> Result<Self, ArchiveFault> {
        let zip = ZipArchive::from_slice(bytes).map_err(|_| ArchiveFault::Damaged)?;
        let (mut entries, mut size) = (Vec::new(), 0u64);
        for record in zip.entries() {
            let record = record.map_err(|_| ArchiveFault::Damaged)?;
            let Some(name) = replay_name(record.file_path().as_bytes()) else { continue };
            if record.flags().is_encrypted() {
                return Err(ArchiveFault::Encrypted);
            }
            // Entries may share their bytes, so the archive's own size is no limit on the work.
            size = size.saturating_add(record.uncompressed_size_hint().max(record.compressed_size_hint()));
            entries.push(Entry { name, place: record.wayfinder(), method: record.compression_method() });
        }
        if size > MAX_ARCHIVE_BYTES as u64 {
            return Err(ArchiveFault::TooLarge);
        }
        if entries.is_empty() {
            return Err(ArchiveFault::NoReplays);
        }
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { zip, entries })
    }

    pub fn unpack(&self, entry: &Entry) -> Result<Vec<u8>, ReplayFault> {
        let damaged = || ReplayFault::Archive(ArchiveFault::DamagedEntry);
        let packed = self.zip.get_entry(entry.place).map_err(|_| damaged())?;
        let claim = packed.claim_verifier();
        if claim.uncompressed_size > MAX_FILE_BYTES as u64 {
            return Err(ReplayFault::Unreadable(Unreadable::TooLarge));
        }
        let size = claim.uncompressed_size as usize;
        let bytes = match entry.method {
            CompressionMethod::STORE => packed.data().to_vec(),
            CompressionMethod::DEFLATE => {
                miniz_oxide::inflate::decompress_to_vec_with_limit(packed.data(), size)
                    .map_err(|_| damaged())?
            }
            _ => return Err(ReplayFault::Archive(ArchiveFault::UnknownCompression)),
        };
        (bytes.len() == size && crc32fast::hash(&bytes) == claim.crc).then_some(bytes).ok_or_else(damaged)
    }
}

/// Some Windows tools write `\` between folders, and macOS adds a `._NAME` of metadata for each file.
fn replay_name(path: &[u8]) -> Option<String> {
    let name = String::from_utf8_lossy(path.rsplit(|byte| b"/\\".contains(byte)).next()?);
    (name.to_ascii_lowercase().ends_with(".wsr") && !name.starts_with("._")).then(|| name.into_owned())
}
