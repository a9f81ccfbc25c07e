//! The one place that knows bincode and zstd. Every decoder here has a size limit.

use std::cell::Cell;
use std::io::{Read, Write};

use serde::{Serialize, de::DeserializeOwned};

pub use crate::faces::{color_code, color_of_code, face_code, face_of_code};

/// The most bytes that anything is decoded from, or decompressed to.
pub const MAX_PLAIN_BYTES: usize = 4 << 20;

/// The most bytes in one step or header. Decoded, each of them may take some tens of bytes.
pub const MAX_STEP_BYTES: usize = 16 << 10;

/// A frame that asks for a larger window would allocate it before any limit applies.
const MAX_WINDOW_LOG: u32 = 23;
const LEVEL: i32 = 19;
/// A decoder that has grown past this for some long round is not kept.
const MAX_SPARE_BYTES: usize = 512 << 10;

thread_local! {
    /// Setting zstd up takes longer than expanding a round, so each thread does it once.
    static SPARE_DECODER: Cell<Option<zstd::zstd_safe::DCtx<'static>>> = const { Cell::new(None) };
}

/// Bytes that are not what they should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Malformed {
    /// They don't decode.
    #[error("the data is malformed")]
    Garbled,
    /// They expand past the limit.
    #[error("the data expands past the limit of 4 MiB")]
    TooLarge,
}

/// Encodes `value` with bincode's standard configuration. Enum variants go by index, so a stored
/// enum may only grow at its end, and a stored struct not at all.
pub fn encode<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).expect("derived types always encode")
}

/// As [`encode`], at the end of `bytes`.
pub(crate) fn encode_onto<T: Serialize>(bytes: &mut Vec<u8>, value: &T) {
    bincode::serde::encode_into_std_write(value, bytes, bincode::config::standard())
        .expect("derived types always encode");
}

/// Decodes a `T` that fills `bytes` exactly.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    match decode_start(bytes)? {
        (value, []) => Ok(value),
        _ => Err(Malformed::Garbled),
    }
}

/// Decodes a `T` from the start of `bytes`, and gives the rest too.
pub(crate) fn decode_start<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), Malformed> {
    // bincode counts a number at its full width, which is up to eight times its encoded size.
    let config = bincode::config::standard().with_limit::<{ 8 * MAX_PLAIN_BYTES }>();
    let (value, used) =
        bincode::serde::borrow_decode_from_slice(bytes, config).map_err(|_| Malformed::Garbled)?;
    Ok((value, &bytes[used..]))
}

/// Makes one zstd frame.
pub fn compress(plain: &[u8]) -> Vec<u8> {
    compress_in_blocks(plain, &[])
}

/// Makes one zstd frame, in which a block ends at each of the rising `cuts`.
pub(crate) fn compress_in_blocks(plain: &[u8], cuts: &[usize]) -> Vec<u8> {
    let write = || {
        let (mut encoder, mut start) = (zstd::Encoder::new(Vec::new(), LEVEL)?, 0);
        encoder.set_pledged_src_size(Some(plain.len() as u64))?;
        for &cut in cuts {
            encoder.write_all(&plain[std::mem::replace(&mut start, cut)..cut])?;
            encoder.flush()?;
        }
        encoder.write_all(&plain[start..])?;
        encoder.finish()
    };
    write().expect("compressing in memory can't fail")
}

/// Expands zstd data, giving up as soon as it passes `limit` bytes.
pub fn decompress(packed: &[u8], limit: usize) -> Result<Vec<u8>, Malformed> {
    let limit = limit.min(MAX_PLAIN_BYTES);
    let (mut context, mut plain) = (SPARE_DECODER.take().unwrap_or_default(), Vec::new());
    let mut expand = || {
        let mut decoder = zstd::Decoder::with_context(packed, &mut context);
        decoder.window_log_max(MAX_WINDOW_LOG)?;
        decoder.take(limit as u64 + 1).read_to_end(&mut plain)
    };
    if expand().map_err(|_| Malformed::Garbled)? > limit {
        return Err(Malformed::TooLarge);
    }
    // Only now is it between two frames.
    SPARE_DECODER.set((context.sizeof() <= MAX_SPARE_BYTES).then_some(context));
    Ok(plain)
}
