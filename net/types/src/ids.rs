//! The names by which a table is found.

use std::{fmt, str::FromStr};

use minicbor::{Decode, Decoder, Encode, decode};
use serde::{Deserialize, Serialize};

use crate::secrets::Secrets;

/// Without I, O, 0 and 1, which are mistaken for each other.
const CODE_ALPHABET: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 4;
/// Each half has 80 random bits.
const GROUP_CODE_LENGTH: usize = 32;
/// From this length on, what has only a code's characters is taken for a part of a group's.
const SHORTEST_PART: usize = 10;

/// The four characters that friends tell each other, or the 32 in a group's link.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Serialize, Deserialize)]
#[cbor(transparent)]
#[serde(try_from = "String")]
pub struct RoomCode(#[n(0)] String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    #[error("a room code never has I, O, 0 or 1, and this one has {0}; check it with the host")]
    Lookalike(char),
    #[error("a room code has only letters and digits, and this one has {0:?}")]
    Foreign(char),
    #[error("a room code has {CODE_LENGTH} characters, and this one has {0}")]
    Length(usize),
    #[error("that group's link is incomplete; copy all of it")]
    PartOfAGroups,
}

impl RoomCode {
    pub fn random(secrets: &mut Secrets) -> Self {
        Self::spelling(&secrets.bytes::<CODE_LENGTH>())
    }

    pub fn for_a_group(secrets: &mut Secrets) -> Self {
        Self::spelling(&secrets.bytes::<GROUP_CODE_LENGTH>())
    }

    /// A new one of the same kind.
    pub fn another(&self, secrets: &mut Secrets) -> Self {
        if self.is_of_a_group() { Self::for_a_group(secrets) } else { Self::random(secrets) }
    }

    fn spelling(bytes: &[u8]) -> Self {
        let letter = |&byte: &u8| char::from(CODE_ALPHABET[usize::from(byte) % CODE_ALPHABET.len()]);
        Self(bytes.iter().map(letter).collect())
    }

    pub fn is_of_a_group(&self) -> bool {
        self.0.len() == GROUP_CODE_LENGTH
    }

    /// What the signalling server and the local network are told: of a group's code, only the first half.
    pub fn public_part(&self) -> &str {
        &self.0[..self.0.len().min(GROUP_CODE_LENGTH / 2)]
    }
}

impl FromStr for RoomCode {
    type Err = BadCode;

    /// Reads a code as people type it: in any case, with spaces or dashes.
    fn from_str(typed: &str) -> Result<Self, BadCode> {
        let is_filler = |c: char| {
            c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{200b}' | '\u{feff}')
        };
        let code: String = typed.chars().filter(|&c| !is_filler(c)).map(|c| c.to_ascii_uppercase()).collect();
        let length = code.chars().count();
        match code.chars().find(|&c| !u8::try_from(c).is_ok_and(|byte| CODE_ALPHABET.contains(&byte))) {
            None if (SHORTEST_PART..GROUP_CODE_LENGTH).contains(&length) => Err(BadCode::PartOfAGroups),
            _ if length != CODE_LENGTH && length != GROUP_CODE_LENGTH => Err(BadCode::Length(length)),
            Some(lookalike @ ('I' | 'O' | '0' | '1')) => Err(BadCode::Lookalike(lookalike)),
            Some(other) => Err(BadCode::Foreign(other)),
            None => Ok(Self(code)),
        }
    }
}

impl TryFrom<String> for RoomCode {
    type Error = BadCode;

    fn try_from(code: String) -> Result<Self, BadCode> {
        code.parse()
    }
}

impl<C> Decode<'_, C> for RoomCode {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        decoder.str()?.parse().map_err(decode::Error::message)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// 80 random bits, written as 16 characters: a table's id, or the id that its spectators use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode, Serialize, Deserialize)]
#[cbor(transparent)]
pub struct LongId(#[cbor(n(0), with = "minicbor::bytes")] [u8; 10]);

impl LongId {
    pub fn random(secrets: &mut Secrets) -> Self {
        Self(secrets.bytes())
    }

    pub fn to_bytes(self) -> [u8; 10] {
        self.0
    }

    pub fn parse(text: &str) -> Option<Self> {
        let bytes = data_encoding::BASE32_NOPAD.decode(text.to_ascii_uppercase().as_bytes()).ok()?;
        bytes.try_into().ok().map(Self)
    }
}

impl fmt::Display for LongId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&data_encoding::BASE32_NOPAD.encode(&self.0).to_ascii_lowercase())
    }
}
