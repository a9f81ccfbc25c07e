//! How a message becomes bytes: its kind and then its numbered fields, as a sequence of CBOR items.
//!
//! A reader skips the fields past those that it knows, and the messages of kinds that it doesn't.

use minicbor::{Decode, Decoder, Encode};
use wildstack_replay::Malformed;

/// CBOR's first byte of an array of up to [`MOST_ITEMS`], less their count.
const ARRAY: u8 = 0x80;
const MOST_ITEMS: u8 = 23;

/// `message` is a flat enum, which is an array. A message has a length of its own, so the array's
/// first byte is left out: that is a byte of every move and every ping.
pub(super) fn encode(message: &impl Encode<()>) -> Vec<u8> {
    minicbor::to_vec(message).expect("a message always encodes").split_off(1)
}

/// Gives `None` for a message that only a newer version knows.
pub(super) fn decode<T: for<'a> Decode<'a, ()>>(message: &[u8]) -> Result<Option<T>, Malformed> {
    let (mut items, mut count) = (Decoder::new(message), 0);
    while items.position() < message.len() && count < MOST_ITEMS {
        items.skip().map_err(|_| Malformed::Garbled)?;
        count += 1;
    }
    match minicbor::decode(&[&[ARRAY | count], message].concat()) {
        Ok(message) => Ok(Some(message)),
        Err(error) if error.is_unknown_variant() => Ok(None),
        Err(_) => Err(Malformed::Garbled),
    }
}

/// Reads a variant that only a newer version knows as `newer`, where its message can't be skipped.
pub(super) fn decode_or<'a, T: Decode<'a, ()>>(
    decoder: &mut Decoder<'a>,
    newer: T,
) -> Result<T, minicbor::decode::Error> {
    let known = decoder.probe().decode();
    decoder.skip()?;
    Ok(known.unwrap_or(newer))
}

/// For a field that travels in its stored form, which is bincode and never changes.
pub(super) mod stored {
    use minicbor::encode::{Error as EncodeError, Write};
    use minicbor::{Decoder, Encoder, decode::Error as DecodeError};
    use serde::{Serialize, de::DeserializeOwned};
    use wildstack_replay::codec;

    pub fn encode<C, W: Write>(
        value: &impl Serialize,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), EncodeError<W::Error>> {
        encoder.bytes(&codec::encode(value))?.ok()
    }

    pub fn decode<C, T: DeserializeOwned>(decoder: &mut Decoder<'_>, _: &mut C) -> Result<T, DecodeError> {
        codec::decode(decoder.bytes()?).map_err(DecodeError::message)
    }
}
