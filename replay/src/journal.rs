use serde::{Serialize, de::DeserializeOwned};

use crate::{Damage, Malformed, Unreadable, codec};

/// A kind of file that holds checksummed records and can be appended to: four bytes of magic, a
/// version, and then for each record its length, its bytes and their CRC-32.
#[derive(Clone, Copy, Debug)]
pub struct Journal {
    magic: [u8; 4],
    version: u8,
}

impl Journal {
    /// The kind of file that starts with `magic`, as this program writes it.
    pub const fn new(magic: [u8; 4], version: u8) -> Self {
        Self { magic, version }
    }

    /// A file that holds `records`.
    pub fn write<T: Serialize>(self, records: impl IntoIterator<Item = T>) -> Vec<u8> {
        let mut bytes = self.magic.to_vec();
        bytes.push(self.version);
        records.into_iter().for_each(|record| bytes.extend(Self::entry(&record)));
        bytes
    }

    /// The bytes that add `record` to the end of a file.
    pub fn entry<T: Serialize>(record: &T) -> Vec<u8> {
        let mut bytes = codec::encode(&codec::encode(record));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Each record in turn, ending with the damage if the rest can't be read.
    pub fn read<T: DeserializeOwned>(
        self,
        bytes: &[u8],
    ) -> Result<impl Iterator<Item = Result<T, Damage>>, Unreadable> {
        self.read_with(bytes, codec::decode)
    }

    pub(crate) fn read_with<T>(
        self,
        bytes: &[u8],
        decode: fn(&[u8]) -> Result<T, Malformed>,
    ) -> Result<impl Iterator<Item = Result<T, Damage>>, Unreadable> {
        let mut rest = match bytes.strip_prefix(&self.magic).ok_or(Unreadable::WrongKind)? {
            [] => return Err(Damage::CutOff.into()),
            [0, ..] => return Err(Damage::Corrupt.into()),
            &[version, ..] if version > self.version => return Err(Unreadable::Newer(version)),
            [_, rest @ ..] => rest,
        };
        Ok(std::iter::from_fn(move || {
            let entry = (!rest.is_empty()).then(|| read_entry(rest, decode))?;
            rest = entry.as_ref().map_or(&[], |&(_, after)| after);
            Some(entry.map(|(record, _)| record))
        }))
    }
}

fn read_entry<T>(bytes: &[u8], decode: fn(&[u8]) -> Result<T, Malformed>) -> Result<(T, &[u8]), Damage> {
    let (length, rest) = codec::decode_start::<u32>(bytes).map_err(|_| Damage::CutOff)?;
    let (record, rest) = rest.split_at_checked(length as usize).ok_or(Damage::CutOff)?;
    let (checksum, after) = rest.split_first_chunk().ok_or(Damage::CutOff)?;
    if crc32fast::hash(&bytes[..bytes.len() - rest.len()]) != u32::from_le_bytes(*checksum) {
        return Err(Damage::Corrupt);
    }
    Ok((decode(record).map_err(|_| Damage::Corrupt)?, after))
}
