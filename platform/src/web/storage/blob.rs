use std::io;

/// What either store keeps under a key.
#[derive(Clone, PartialEq)]
pub struct Blob {
    /// When it last changed, in milliseconds since 1970.
    pub changed: u64,
    pub bytes: Vec<u8>,
}

impl Blob {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { changed: crate::clock::date().as_millis() as u64, bytes }
    }
}

/// A way to change a blob, which both stores carry out alike.
#[derive(Clone, Copy)]
pub enum Change {
    Replace,
    Create,
    Append,
}

impl Change {
    pub fn apply(self, old: Option<Blob>, new: &Blob) -> io::Result<Blob> {
        match (self, old) {
            (Self::Replace, _) | (Self::Create, None) => Ok(new.clone()),
            (Self::Create, Some(_)) => Err(io::ErrorKind::AlreadyExists.into()),
            (Self::Append, None) => Err(io::ErrorKind::NotFound.into()),
            (Self::Append, Some(old)) => Ok(Blob { bytes: [&old.bytes[..], &new.bytes].concat(), ..*new }),
        }
    }
}

pub fn forbidden() -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, "the browser doesn't allow it")
}
